#include "editor/app/saving/termination.h"

#include <QSocketNotifier>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <tuple>

namespace yardwright {
namespace {

/// A handler may do next to nothing, so it passes the signal's number through this.
std::array<int, 2> pipeEnds{-1, -1};

void passOn(int number) {
    const int before = errno;
    std::ignore = ::write(pipeEnds[1], &number, sizeof number);
    errno = before;
}

} // namespace

void beforeTermination(QObject& owner, std::function<void()> lastAct) {
    if (::pipe2(pipeEnds.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
        return;
    }
    const auto* notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [act = std::move(lastAct)] {
        if (int number = 0; ::read(pipeEnds[0], &number, sizeof number) > 0) {
            act();
            std::raise(number);
        }
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        // One that is ignored, as under nohup, stays so.
        if (struct sigaction action{}; ::sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = passOn;
            action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
            ::sigaction(number, &action, nullptr);
        }
    }
}

} // namespace yardwright
