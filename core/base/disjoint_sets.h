#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace yardwright {

/// Numbers from 0, in groups that can be merged. A group goes by its lowest number.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0U); }

    std::size_t groupOf(std::size_t number) {
        while (parents_[number] != number) {
            number = parents_[number] = parents_[parents_[number]];
        }
        return number;
    }

    void merge(std::size_t first, std::size_t second) {
        first = groupOf(first);
        second = groupOf(second);
        parents_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<std::size_t> parents_;
};

} // namespace yardwright
