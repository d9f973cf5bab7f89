#include "editor/cli/command_line.h"

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <iostream>

namespace {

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
    return static_cast<int>(yardwright::cli::run({argv + 1, argv + argc}, std::cout, std::cerr, progress));
}
