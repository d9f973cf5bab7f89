#include "tests/bench/heap_peak.h"

#include <malloc.h>

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

std::atomic<bool> counting = false;
std::atomic<std::int64_t> held = 0; ///< Bytes.
std::atomic<std::int64_t> peak = 0;

void count(void* block, std::int64_t sign) {
    if (counting.load(std::memory_order_relaxed)) {
        const std::int64_t now = held += sign * static_cast<std::int64_t>(malloc_usable_size(block));
        for (std::int64_t most = peak; now > most && !peak.compare_exchange_weak(most, now);) {
        }
    }
}

} // namespace

void* operator new(std::size_t size) {
    void* block = std::malloc(size > 0 ? size : 1);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    count(block, 1);
    return block;
}

void operator delete(void* block) noexcept {
    count(block, -1);
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

double yardwright::heapPeakOf(const std::function<void()>& work) {
    held = peak = 0;
    counting = true;
    work();
    counting = false;
    return static_cast<double>(peak) / (1U << 20U);
}
