#pragma once

#include <functional>
#include <stop_token>

namespace yardwright {

/// Lets long work say how far it has got, and learn that it is no longer wanted.
struct Progress {
    std::stop_token stop;
    std::function<void(double)> report; ///< Called on the working thread with a share from 0 to 1. May be empty.

    /// Reports the share done. False means that the work should give up.
    [[nodiscard]] bool advance(double share) const {
        if (report) {
            report(share);
        }
        return !stop.stop_requested();
    }
};

} // namespace yardwright
