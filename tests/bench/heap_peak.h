#pragma once

#include <functional>

namespace yardwright {

/// The most mebibytes that the work has taken with `new` at one time, on all threads. Unlike the process's resident
/// size, this is exact for small work too, which would just reuse memory that was freed earlier.
double heapPeakOf(const std::function<void()>& work);

} // namespace yardwright
