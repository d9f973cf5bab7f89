#pragma once

#include <QIcon>

namespace yardwright {

/// An icon of resources/icons, by its name without ".svg". It takes the colour of the palette's text at any size.
QIcon iconNamed(const QString& name);

} // namespace yardwright
