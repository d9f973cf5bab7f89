#include "core/track/parallel.h"

#include "core/track/corners.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Its main arc still has to be given the turn.
Bend besideBend(Bend bend, double offset) {
    const auto beside = [offset](double curvature) { return curvature / (1.0 - curvature * offset); };
    for (PlanElement& element : bend) {
        const double from = beside(element.startCurvature);
        const double to = beside(element.endCurvature);
        // A transition shifts its arc by an amount that goes with its length squared and its change of curvature.
        element.length *= element.isTransition()
                              ? std::sqrt((element.endCurvature - element.startCurvature) / (to - from))
                              : element.startCurvature / from;
        element.startCurvature = from;
        element.endCurvature = to;
    }
    return bend;
}

Result<Alignment> besidePlan(const Alignment& plan, double offset) {
    for (const PlanElement& element : plan.elements()) {
        const double inward = std::max(element.startCurvature * offset, element.endCurvature * offset);
        if (inward > 0.0 && std::abs(offset) * (1.0 / inward - 1.0) < tightestFit) {
            return fail("A curve of radius {} leaves no room for a track {} inside it",
                        formatQuantity(std::abs(offset) / inward, Unit::Metres),
                        formatQuantity(std::abs(offset), Unit::Metres));
        }
    }
    const Corners corners = cornersOf(plan);
    const auto edge = [&corners](std::size_t after) {
        const std::size_t i = std::min(after, corners.size() - 2);
        return Vec2((corners[i + 1].point - corners[i].point).normalized());
    };
    Corners beside;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 in = edge(std::max<std::size_t>(i, 1) - 1);
        const Vec2 point = corners[i].point + offset * leftOf(in + edge(i)) / (1.0 + in.dot(edge(i)));
        if (i > 0 && (point - beside.back().point).dot(in) < shortestTrack) {
            return fail("A kink leaves no room for a track {} inside it",
                        formatQuantity(std::abs(offset), Unit::Metres));
        }
        beside.push_back({point, besideBend(corners[i].bend, offset)});
    }
    return layOut(std::move(beside), Fit::Shrink);
}

} // namespace

Result<Track> parallelTo(const Track& track, double offset) {
    return besidePlan(track.plan, offset).and_then([&](const Alignment& plan) {
        const auto abreast = [&](auto items) {
            for (auto& item : items) {
                const bool atEnd = item.distance > track.length() - samePlace;
                const double inner = plan.project(track.plan.poseAt(item.distance).ahead(0.0, offset)).distance;
                item.distance = item.distance == 0.0 ? 0.0 : (atEnd ? plan.length() : inner);
            }
            return items;
        };
        Track beside = track;
        beside.plan = plan;
        beside.profile = Profile(abreast(track.profile.points()));
        beside.classes = abreast(track.classes);
        beside.cant = abreast(track.cant);
        beside.chainageJumps = abreast(track.chainageJumps);
        return validate(beside).map([&beside] { return std::move(beside); });
    });
}

} // namespace yardwright
