#include "core/track/turnout.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Catalogues round to millimetres, so a straight shorter than this, in metres, is not meant.
constexpr double catalogueRounding = 0.005;

double tangentLength(const TurnoutType& type) {
    return type.radius * std::tan(type.angle / 2.0);
}

std::vector<PlanElement> legElements(const TurnoutType& type, Hand hand) {
    const auto straight = [&type](double side) {
        const double length = side - tangentLength(type);
        return PlanElement{.length = length < catalogueRounding ? 0.0 : length};
    };
    const double curvature = (hand == Hand::Left ? 1.0 : -1.0) / type.radius;
    return {straight(type.toeLength), {{}, type.radius * type.angle, curvature, curvature}, straight(type.heelLength)};
}

} // namespace

Result<void> validate(const TurnoutType& type) {
    return validateFields(type).and_then([&]() -> Result<void> {
        if (std::min(type.toeLength, type.heelLength) < tangentLength(type) - catalogueRounding) {
            return fail("turnout type \"{}\" needs {} on either side of its intersection point for its curve",
                        type.name, formatQuantity(tangentLength(type), Unit::Metres));
        }
        return {};
    });
}

Pose toePose(const Turnout& turnout, const Track& parent) {
    // The toe may lie on an element boundary, so the heading comes from the middle.
    const Pose toe{parent.plan.poseAt(turnout.distance).point, parent.plan.poseAt(turnout.extent().middle()).heading};
    return turnout.facing == Facing::Forward ? toe : toe.turnedRound();
}

Alignment branchLeg(const Turnout& turnout, const Track& parent) {
    std::vector<PlanElement> elements = legElements(turnout.type, turnout.hand);
    chain(elements, toePose(turnout, parent));
    return Alignment(std::move(elements));
}

double branchLegLength(const TurnoutType& type) {
    return Alignment(legElements(type, Hand::Left)).length();
}

Profile levelsFromToe(const Turnout& turnout, const Track& parent, double length) {
    const Profile levels =
        parent.profile.cropped(Interval::between(turnout.distance, turnout.distance + turnout.sign() * length));
    return turnout.facing == Facing::Forward ? levels : levels.reversed();
}

template <>
const Fields<TurnoutType>& fieldsOf() {
    static const Fields<TurnoutType> fields{
        {&TurnoutType::name, {"name", "Type"}},
        {&TurnoutType::radius, {"radius", "Radius", Unit::Metres, {10.0, 1e5}}},
        {&TurnoutType::angle, {"angle", "Angle", Unit::Degrees, {0.005, pi / 4.0}}},
        {&TurnoutType::toeLength, {"toe_length", "Toe to intersection", Unit::Metres, {0.5, 500.0}}},
        {&TurnoutType::heelLength, {"heel_length", "Intersection to heel", Unit::Metres, {0.5, 500.0}}},
        {&TurnoutType::source, {"source", "Source"}},
    };
    return fields;
}

template <>
const Fields<Turnout>& fieldsOf() {
    static const Fields<Turnout> fields{
        {&Turnout::name, {"name", "Name"}},
        {&Turnout::distance, {"distance", "Toe at", Unit::Metres, distanceRange, "From the start of its track"}},
        {&Turnout::facing,
         {.key = "facing",
          .label = "Facing",
          .help = "Which way along its track the turnout opens",
          .choices = {{"forward", "Forward"}, {"backward", "Backward"}}}},
        {&Turnout::hand,
         {.key = "hand",
          .label = "Hand",
          .help = "The side of the branch, seen from the toe",
          .choices = {{"left", "Left"}, {"right", "Right"}}}},
        {&Turnout::sharesLevels,
         {.key = "shares_levels",
          .label = "Shared levels",
          .help = "The branch follows the profile of the track that it leaves. Editing its own profile ends this"}},
    };
    return fields;
}

} // namespace yardwright
