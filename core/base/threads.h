#pragma once

#include <cstddef>
#include <functional>

namespace yardwright {

/// Runs work whose parallel loops use at most so many threads; 0 allows every core.
void withThreads(int threads, const std::function<void()>& work);

/// Calls `work` with each index below `count`, in any order and on any thread. For the same result on any number of
/// threads, each call must write only to a place of its own.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace yardwright
