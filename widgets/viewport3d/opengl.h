#pragma once

#include <QString>

namespace yardwright {

/// Why 3D cannot be drawn here, in words for the user; empty if it can. The first call tries it out.
const QString& openGlProblem();

} // namespace yardwright
