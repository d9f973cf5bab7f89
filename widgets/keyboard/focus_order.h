// Qt's own order is that in which controls were made, which panels that rebuild themselves would shuffle.
#pragma once

#include <QWidget>

namespace yardwright {

/// Moves the focus to the next control, or the one before, in the order in which the window is read. False if there is
/// none.
bool focusNextControl(QWidget& window, bool forward);

/// The same for the tool bars, views and docks of a workspace. A dock that lies behind another comes to the front.
void focusNextPanel(QWidget& workspace, bool forward);

} // namespace yardwright
