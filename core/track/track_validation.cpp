#include "core/track/limits.h"
#include "core/track/track.h"

namespace yardwright {
namespace {

/// Metres by which a sum of lengths may differ from a stored distance.
constexpr double rounding = 1e-4;

Result<void> validateElement(const PlanElement& element) {
    static const FieldInfo coordinate{"", translated("A coordinate"), Unit::Metres, coordinateRange};
    constexpr double mostTurn = 100.0 * pi;
    if (element.length * element.greatestCurvature() > mostTurn) {
        return fail("a curve winds round more than 50 times");
    }
    if (!std::isfinite(element.start.heading) || element.easing.from >= element.easing.to) {
        return fail("a plan element has no direction or an empty transition");
    }
    return validateFields(element)
        .and_then([&] { return validate(coordinate, element.start.point.x()); })
        .and_then([&] { return validate(coordinate, element.start.point.y()); });
}

Result<void> validatePlan(const Alignment& plan) {
    static const FieldInfo length{"", translated("A track's length"), Unit::Metres, {shortestTrack, longestTrack}};
    const std::vector<PlanElement>& elements = plan.elements();
    for (std::size_t i = 0; i < elements.size(); ++i) {
        if (Result<void> valid = validateElement(elements[i]); !valid) {
            return valid;
        }
        const double gap = i > 0 ? (elements[i].start.point - elements[i - 1].end().point).norm() : 0.0;
        if (gap > widestGap) {
            return fail("plan element {} starts {} from the end of the one before", i + 1,
                        formatQuantity(gap, Unit::Metres));
        }
    }
    return validate(length, plan.length());
}

template <typename Item>
Result<void> validateList(const std::vector<Item>& items, std::string_view what, double length) {
    if (!std::ranges::is_sorted(items, {}, &Item::distance)) {
        return fail("the {} are not in order of distance", what);
    }
    if (!items.empty() && items.back().distance > length + rounding) {
        return fail("the {} run past the track's end at {}", what, formatQuantity(length, Unit::Metres));
    }
    for (const Item& item : items) {
        if (Result<void> valid = validateFields(item); !valid) {
            return valid;
        }
    }
    return {};
}

Result<void> validateProfile(const Profile& profile, double length) {
    const std::vector<GradientPoint>& points = profile.points();
    if (points.size() < 2 || points.front().distance != 0.0 || std::abs(profile.length() - length) > rounding) {
        return fail("the profile must run from 0 to the track's end at {}", formatQuantity(length, Unit::Metres));
    }
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double run = points[i].distance - points[i - 1].distance;
        if (run <= 0.0) {
            return fail("gradient point {} does not lie beyond the one before", i + 1);
        }
        if (std::abs(points[i].level - points[i - 1].level) > steepestGradient * run) {
            return fail("the gradient before point {} is steeper than {} in 1", i + 1, steepestGradient);
        }
    }
    return validateList(points, translated("gradient points"), length);
}

} // namespace

Result<void> validate(const Track& track) {
    if (trimmed(track.name).empty()) {
        return fail("a track needs a name");
    }
    if (track.classes.empty() || track.classes.front().distance != 0.0) {
        return fail("the first class must start at 0");
    }
    return validateFields(track)
        .and_then([&] { return validatePlan(track.plan); })
        .and_then([&] { return validateProfile(track.profile, track.length()); })
        .and_then([&] { return validateList(track.classes, translated("classes"), track.length()); })
        .and_then([&] { return validateList(track.cant, translated("cant points"), track.length()); })
        .and_then([&] { return validateList(track.chainageJumps, translated("chainage jumps"), track.length()); });
}

} // namespace yardwright
