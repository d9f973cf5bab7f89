#pragma once

#include <QObject>

#include <functional>

namespace yardwright {

/// On SIGTERM, SIGHUP or SIGINT, calls `lastAct` on the GUI thread and then ends as the signal would have. The same
/// signal again ends the program at once. For one owner in the program, and as long as that lives.
void beforeTermination(QObject& owner, std::function<void()> lastAct);

} // namespace yardwright
