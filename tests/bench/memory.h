#pragma once

#include "tests/support/scratch_folder.h"

#include <malloc.h>

namespace yardwright {

/// Measures by how much the process's memory peaks above what it held at first.
class MemoryPeak {
public:
    MemoryPeak() {
        malloc_trim(0);                                // Or work could reuse, unseen, what earlier work has freed.
        std::ofstream("/proc/self/clear_refs") << "5"; // Resets the peak.
        before_ = figure("VmRSS:");
    }

    [[nodiscard]] double mebibytes() const { return figure("VmHWM:") - before_; }

private:
    static double figure(const std::string& name) {
        const std::string status = contentsOf("/proc/self/status");
        return std::stod(status.substr(status.find(name) + name.size())) / 1024.0;
    }

    double before_ = 0.0;
};

} // namespace yardwright
