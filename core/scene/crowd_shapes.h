#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// Every point of a crowd object that has coordinates of its own: an outline's corners and then its holes', a line's
/// points, or a stair's foot and head. A source's start points come last. Moving, pasting and handles use this list.
template <typename Object>
std::vector<Vec2*> pointSlots(Object& object) {
    std::vector<Vec2*> points;
    const auto add = [&points](std::vector<Vec2>& list) {
        for (Vec2& point : list) {
            points.push_back(&point);
        }
    };
    if constexpr (requires { object.shape; }) {
        add(object.shape.outline);
        std::ranges::for_each(object.shape.holes, add);
    } else if constexpr (std::is_same_v<Object, crowd::Wall>) {
        add(object.line);
    } else if constexpr (std::is_same_v<Object, crowd::Stair>) {
        points = {&object.foot, &object.head};
    } else if constexpr (isOneOf<Object, crowd::Gate, crowd::CountingLine>) {
        points = {&object.from, &object.to};
    } else if constexpr (std::is_same_v<Object, crowd::Waypoint>) {
        points = {&object.point};
    }
    if constexpr (std::is_same_v<Object, crowd::Source>) {
        add(object.points);
    }
    return points;
}

} // namespace yardwright
