#pragma once

#include "core/scene/crowd_links.h"
#include "core/scene/crowd_shapes.h"

namespace yardwright {

Result<void> validatePoints(const std::vector<Vec2*>& points);

/// Times must lie within the longest run, in order and apart.
Result<void> validateClosures(const std::vector<Interval>& closed);

/// Says what makes a crowd object impossible in the scene. What only stops a run, like a crossed outline, is a finding.
template <typename Object>
Result<void> validateCrowdObject(const Scene& scene, const Object& object) {
    // The slots are only read.
    Result<void> valid =
        validateFields(object).and_then([&] { return validatePoints(pointSlots(const_cast<Object&>(object))); });
    forEachLinkedId(object, [&](const auto& link, Id id) {
        if (valid && (id != Id::None || !link.optional) && !(scene.*link.table).find(id)) {
            valid = fail("no {} has the id {}", translationOf(link.kind), fmt::underlying(id));
        }
    });
    if (!valid) {
        return valid;
    }
    if constexpr (std::is_same_v<Object, crowd::Wall>) {
        return object.line.size() < 2 ? fail("a wall needs two points or more") : valid;
    } else if constexpr (std::is_same_v<Object, crowd::Gate>) {
        return validateClosures(object.closed);
    } else if constexpr (std::is_same_v<Object, Train>) {
        return validate(object.car);
    } else {
        return valid;
    }
}

} // namespace yardwright
