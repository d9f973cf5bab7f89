#pragma once

#include "core/geometry/vectors.h"

#include <vector>

namespace yardwright {

/// Finds, among many boxes, those that meet another. Boxes are known by their place in the list that it was made from.
class BoxIndex {
public:
    BoxIndex() = default;
    explicit BoxIndex(const std::vector<Box2>& boxes);

    /// In rising order.
    [[nodiscard]] std::vector<std::size_t> meeting(const Box2& box) const;

private:
    struct Node {
        Box2 own;
        Box2 all; ///< Round the nodes of the range that this one is the middle of.
        std::size_t number = 0;
    };

    Box2 arrange(std::size_t first, std::size_t last);
    void collect(std::size_t first, std::size_t last, const Box2& box, std::vector<std::size_t>& found) const;

    std::vector<Node> nodes_;
};

inline Box2 grownBy(const Box2& box, double margin) {
    return {box.min().array() - margin, box.max().array() + margin};
}

} // namespace yardwright
