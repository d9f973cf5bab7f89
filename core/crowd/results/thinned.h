#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace yardwright::crowd {

/// What a run was like every so many steps. When it outgrows its bytes, every other item goes and the stride doubles.
template <typename Item>
class Thinned {
public:
    struct Entry {
        std::int64_t steps = 0;
        double time = 0.0;
        std::size_t bytes = 0;
        std::shared_ptr<const Item> item;
    };

    /// The first entry always stays, and with `keepsLast` so does the newest.
    Thinned(std::size_t mostBytes, bool keepsLast) : mostBytes_(mostBytes), keepsLast_(keepsLast) {}

    void setStride(std::int64_t steps) { stride_ = steps; }
    [[nodiscard]] std::int64_t stride() const { return stride_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    void add(Entry entry) {
        const std::int64_t newest = entry.steps;
        bytes_ += entry.bytes;
        entries_.push_back(std::move(entry));
        while (bytes_ > mostBytes_ && entries_.size() > (keepsLast_ ? 2U : 1U)) {
            stride_ *= 2;
            std::erase_if(entries_, [&](const Entry& each) {
                const bool goes = each.steps % stride_ != 0 && !(keepsLast_ && each.steps == newest);
                bytes_ -= goes ? each.bytes : 0;
                return goes;
            });
        }
    }

    /// The index of the last entry at or before the time, or else 0.
    [[nodiscard]] std::size_t indexAt(double time) const {
        const auto after = std::ranges::upper_bound(entries_, time, {}, &Entry::time);
        return after == entries_.begin() ? 0 : static_cast<std::size_t>(after - entries_.begin()) - 1;
    }

private:
    std::size_t mostBytes_;
    bool keepsLast_;
    std::int64_t stride_ = 1;
    std::size_t bytes_ = 0;
    std::vector<Entry> entries_;
};

} // namespace yardwright::crowd
