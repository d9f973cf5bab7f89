#include "core/geometry/box_index.h"

#include <algorithm>

namespace yardwright {

BoxIndex::BoxIndex(const std::vector<Box2>& boxes) {
    nodes_.reserve(boxes.size());
    for (const Box2& box : boxes) {
        nodes_.push_back({box, box, nodes_.size()});
    }
    arrange(0, nodes_.size());
}

Box2 BoxIndex::arrange(std::size_t first, std::size_t last) {
    if (first == last) {
        return {};
    }
    Box2 centres;
    for (std::size_t i = first; i < last; ++i) {
        centres.extend(nodes_[i].own.center());
    }
    const int axis = centres.sizes().x() > centres.sizes().y() ? 0 : 1;
    const std::size_t middle = (first + last) / 2;
    const auto at = [this](std::size_t index) { return nodes_.begin() + static_cast<std::ptrdiff_t>(index); };
    std::nth_element(at(first), at(middle), at(last),
                     [axis](const Node& a, const Node& b) { return a.own.center()[axis] < b.own.center()[axis]; });
    return nodes_[middle].all = nodes_[middle].own.merged(arrange(first, middle)).merged(arrange(middle + 1, last));
}

std::vector<std::size_t> BoxIndex::meeting(const Box2& box) const {
    std::vector<std::size_t> found;
    collect(0, nodes_.size(), box, found);
    std::ranges::sort(found);
    return found;
}

void BoxIndex::collect(std::size_t first, std::size_t last, const Box2& box, std::vector<std::size_t>& found) const {
    const std::size_t middle = (first + last) / 2;
    if (first == last || !nodes_[middle].all.intersects(box)) {
        return;
    }
    if (nodes_[middle].own.intersects(box)) {
        found.push_back(nodes_[middle].number);
    }
    collect(first, middle, box, found);
    collect(middle + 1, last, box, found);
}

} // namespace yardwright
