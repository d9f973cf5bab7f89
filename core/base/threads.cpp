#include "core/base/threads.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace yardwright {

void withThreads(int threads, const std::function<void()>& work) {
    if (threads <= 0) {
        work();
        return;
    }
    tbb::task_arena(std::min(threads, tbb::info::default_concurrency())).execute(work);
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    tbb::parallel_for(std::size_t{0}, count, [&work](std::size_t index) { work(index); });
}

} // namespace yardwright
