#pragma once

#include "core/base/id.h"

#include <cstdint>
#include <limits>
#include <map>

namespace yardwright {

/// Values that are made on demand for numbered parts of objects, and dropped when too many go unused.
template <typename Value>
class RecentlyUsed {
public:
    /// The reference lasts until the next call of anything but `get`.
    template <typename Make>
    const Value& get(Id object, std::uint32_t part, Make make) {
        auto found = entries_.find({object, part});
        if (found == entries_.end()) {
            found = entries_.emplace(Key{object, part}, Entry{make()}).first;
        }
        found->second.round = round_;
        return found->second.value;
    }

    void erase(Id object) {
        entries_.erase(entries_.lower_bound({object, 0}),
                       entries_.upper_bound({object, std::numeric_limits<std::uint32_t>::max()}));
    }

    template <typename Predicate>
    void eraseIf(Predicate predicate) {
        std::erase_if(entries_, [&](const auto& entry) { return predicate(entry.second.value); });
    }

    void clear() { entries_.clear(); }

    /// If there are more than `most`, keeps only those used since the last call.
    void trim(std::size_t most) {
        if (entries_.size() > most) {
            std::erase_if(entries_, [this](const auto& entry) { return entry.second.round != round_; });
        }
        ++round_;
    }

    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    using Key = std::pair<Id, std::uint32_t>;

    struct Entry {
        Value value;
        std::uint64_t round = 0;
    };

    std::map<Key, Entry> entries_;
    std::uint64_t round_ = 0;
};

} // namespace yardwright
