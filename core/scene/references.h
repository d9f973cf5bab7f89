#pragma once

#include "core/track/turnout.h"
#include "core/trains/vehicle.h"

#include <array>
#include <vector>

namespace yardwright {

// Each kind of object lists here, once, what it refers to. Indexes, deleting, pasting and validation all use the lists.

inline std::array<Id*, 0> referenceSlots(Track& /*track*/) {
    return {};
}

inline std::array<Id*, 2> referenceSlots(Turnout& turnout) {
    return {&turnout.parent, &turnout.branch.track};
}

inline std::array<Id*, 2> referenceSlots(Joint& joint) {
    return {&joint.first.track, &joint.second.track};
}

inline std::array<Id*, 1> referenceSlots(BufferStop& stop) {
    return {&stop.port.track};
}

inline std::array<Id*, 1> referenceSlots(Vehicle& vehicle) {
    return {&vehicle.track};
}

template <typename Object>
std::vector<Id> referencesOf(const Object& object) {
    std::vector<Id> ids;
    // The slots are only read.
    for (const Id* slot : referenceSlots(const_cast<Object&>(object))) {
        ids.push_back(*slot);
    }
    return ids;
}

} // namespace yardwright
