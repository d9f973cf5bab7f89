#include "editor/cli/command_line.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <iostream>

namespace {

std::atomic<int> caughtSignal = 0;

/// Lets work that streams to a temporary file remove it when the user interrupts. A second signal ends it at once.
void stopOnSignals(yardwright::Progress& progress) {
    for (const int number : {SIGINT, SIGTERM}) {
        const auto note = [](int caught) {
            caughtSignal = caught;
            std::signal(caught, SIG_DFL);
        };
        if (std::signal(number, note) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
    const std::stop_source source;
    progress.stop = source.get_token();
    progress.report = [source, show = progress.report](double share) {
        if (caughtSignal != 0) {
            source.request_stop();
        }
        if (show) {
            show(share);
        }
    };
}

/// Shows itself only once work has taken a noticeable time, and clears its line at the end.
class ProgressBar {
public:
    void operator()(double share) {
        using namespace std::chrono_literals;
        constexpr std::size_t width = 40;
        if (share >= 1.0) {
            std::cerr << (shown_ ? "\r\033[K" : "");
            shown_ = false;
        } else if (const auto now = std::chrono::steady_clock::now(); now - drawn_ > 250ms) {
            const auto filled = static_cast<std::size_t>(share * width);
            std::cerr << "\r[" << std::string(filled, '#') << std::string(width - filled, ' ') << ']';
            drawn_ = now;
            shown_ = true;
        }
    }

private:
    std::chrono::steady_clock::time_point drawn_ = std::chrono::steady_clock::now();
    bool shown_ = false;
};

} // namespace

int main(int argc, char** argv) {
    // A write past the user's file size limit then fails with a message, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
    yardwright::Progress progress;
    if (isatty(STDERR_FILENO) != 0) {
        progress.report = ProgressBar();
    }
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (std::ranges::search(arguments, std::array{"crowd", "run"})) {
        stopOnSignals(progress);
    }
    const auto status = static_cast<int>(yardwright::cli::run(arguments, std::cout, std::cerr, progress));
    if (caughtSignal != 0) {
        std::raise(caughtSignal);
    }
    return status;
}
