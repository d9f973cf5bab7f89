#include "core/track/diamond.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// From a stretch's start to its end. Traced track has kinks, often right at a diamond, which this evens out.
Vec2 chordOf(const Track& track, double middle, double reach) {
    return track.plan.poseAt(middle + reach).point - track.plan.poseAt(middle - reach).point;
}

Alignment arcBetween(const Vec2& from, const Vec2& to, double turn) {
    const double chord = (to - from).norm();
    const double curvature = 2.0 * std::sin(turn / 2.0) / chord;
    const double length = std::abs(turn) < 1e-9 ? chord : turn / curvature;
    return Alignment({{{from, headingOf(to - from) - turn / 2.0}, length, curvature, curvature}});
}

} // namespace

double crossingAngle(const Diamond& diamond, const Track& first, const Track& second) {
    const double one = headingOf(chordOf(first, diamond.firstDistance, diamond.reach));
    const double two = headingOf(chordOf(second, diamond.secondDistance, diamond.reach));
    return std::remainder(two - one, pi);
}

std::vector<SlipRoad> slipRoadsOf(const Diamond& diamond, const Track& first, const Track& second) {
    const double angle = crossingAngle(diamond, first, second);
    const bool sameWay = chordOf(first, diamond.firstDistance, diamond.reach)
                             .dot(chordOf(second, diamond.secondDistance, diamond.reach)) >= 0.0;
    std::vector<SlipRoad> roads;
    for (const Slips side : {Slips::Left, Slips::Right}) {
        if (diamond.slips != side && diamond.slips != Slips::Both) {
            continue;
        }
        // A road lies on the inside of the turn that it makes.
        const double fromSign = (side == Slips::Left) == (angle > 0.0) ? 1.0 : -1.0;
        const double toSign = sameWay ? fromSign : -fromSign;
        const double from = std::clamp(diamond.firstDistance - fromSign * diamond.reach, 0.0, first.length());
        const double to = std::clamp(diamond.secondDistance + toSign * diamond.reach, 0.0, second.length());
        const Vec2 start = first.plan.poseAt(from).point;
        const Vec2 end = second.plan.poseAt(to).point;
        if ((end - start).norm() > shortestTrack) {
            roads.push_back({{first.id, from}, {second.id, to}, fromSign, toSign, arcBetween(start, end, angle)});
        }
    }
    return roads;
}

std::string_view titleOf(Slips slips) {
    if (slips == Slips::None) {
        return translationOf(translatable("Diamond"));
    }
    return translationOf(slips == Slips::Both ? translatable("Double slip") : translatable("Single slip"));
}

template <>
const Fields<Diamond>& fieldsOf() {
    static const Fields<Diamond> fields{
        {&Diamond::name, {"name", translated("Name")}},
        {&Diamond::firstDistance, {"first_distance", translated("Along the first track"), Unit::Metres, distanceRange}},
        {&Diamond::secondDistance,
         {"second_distance", translated("Along the second track"), Unit::Metres, distanceRange}},
        {&Diamond::slips,
         {.key = "slips",
          .label = translated("Slip roads"),
          .help = translated("The sides on which a curve joins the two tracks, seen along the first"),
          .choices = {{"none", translated("None")},
                      {"left", translated("Left")},
                      {"right", translated("Right")},
                      {"both", translated("Both")}}}},
        {&Diamond::reach,
         {"reach",
          translated("Middle to toes"),
          Unit::Metres,
          {0.1, 200.0},
          translated("From the middle to where the slip roads start")}},
        {&Diamond::reversed,
         {.key = "reversed",
          .label = translated("Set for the slip roads"),
          .help = translated("How its points lie when a run starts"),
          .since = 4}},
    };
    return fields;
}

} // namespace yardwright
