#include "core/track/turnout.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Catalogues round to millimetres, so a straight shorter than this, in metres, is not meant.
constexpr double catalogueRounding = 0.005;

double branchTurn(const TurnoutType& type) {
    return type.shape == TurnoutShape::Symmetrical ? type.angle / 2.0 : type.angle;
}

double tangentLength(const TurnoutType& type) {
    return type.radius * std::tan(branchTurn(type) / 2.0);
}

std::array<PlanElement, 3> legElements(const TurnoutType& type, Hand hand) {
    const auto straight = [&type](double side) {
        const double length = side - tangentLength(type);
        return PlanElement{.length = length < catalogueRounding ? 0.0 : length};
    };
    const double curvature = (hand == Hand::Left ? 1.0 : -1.0) / type.radius;
    return {straight(type.toeLength), PlanElement{{}, type.radius * branchTurn(type), curvature, curvature},
            straight(type.heelLength)};
}

} // namespace

Result<void> validate(const TurnoutType& type) {
    return validateFields(type).and_then([&]() -> Result<void> {
        if (type.shape != TurnoutShape::AsLaid &&
            std::min(type.toeLength, type.heelLength) < tangentLength(type) - catalogueRounding) {
            return fail("turnout type \"{}\" needs {} on either side of its intersection point for its curve",
                        type.name, formatQuantity(tangentLength(type), Unit::Metres));
        }
        return {};
    });
}

Interval Turnout::extent() const {
    const double length = type.shape == TurnoutShape::Symmetrical ? branchLegLength(type) : type.length();
    return Interval::between(distance, distance + sign() * length);
}

double Turnout::anchor() const {
    return isAsLaid() ? distance + sign() * shortestTrack / 10.0 : extent().middle();
}

Pose toePose(const Turnout& turnout, const Track& parent) {
    // The toe may lie on a kink, so the heading comes from an element within the turnout.
    const bool plain = turnout.type.shape == TurnoutShape::Plain;
    const std::size_t index =
        parent.plan.elementAt(plain ? turnout.anchor() : turnout.distance + turnout.sign() * shortestTrack / 10.0);
    const PlanElement& element = parent.plan.elements()[index];
    const double along = std::clamp(turnout.distance - parent.plan.extentOf(index).from, 0.0, element.length);
    const Pose toe{parent.plan.poseAt(turnout.distance).point, element.poseAt(along).heading};
    return turnout.facing == Facing::Forward ? toe : toe.turnedRound();
}

Alignment branchLeg(const Turnout& turnout, const Track& parent) {
    return branchLeg(turnout.type, turnout.hand, toePose(turnout, parent));
}

Alignment branchLeg(const TurnoutType& type, Hand hand, const Pose& toe) {
    if (type.shape == TurnoutShape::AsLaid) {
        return {};
    }
    const std::array parts = legElements(type, hand);
    std::vector<PlanElement> elements(parts.begin(), parts.end());
    chain(elements, toe);
    return Alignment(std::move(elements));
}

Alignment throughLeg(const TurnoutType& type, Hand hand, const Pose& toe) {
    return type.shape == TurnoutShape::Plain ? Alignment({{toe, type.length()}}) : branchLeg(type, opposite(hand), toe);
}

double branchLegLength(const TurnoutType& type) {
    const std::array parts = legElements(type, Hand::Left);
    return type.shape == TurnoutShape::AsLaid ? 0.0 : parts[0].length + parts[1].length + parts[2].length;
}

Profile levelsFromToe(const Turnout& turnout, const Track& parent, double length) {
    const Profile levels =
        parent.profile.cropped(Interval::between(turnout.distance, turnout.distance + turnout.sign() * length));
    return turnout.facing == Facing::Forward ? levels : levels.reversed();
}

template <>
const Fields<TurnoutType>& fieldsOf() {
    static const Fields<TurnoutType> fields{
        {&TurnoutType::name, {"name", translated("Type")}},
        {&TurnoutType::shape,
         {.key = "shape",
          .label = translated("Shape"),
          .choices = {{"plain", translated("Plain")},
                      {"symmetrical", translated("Symmetrical")},
                      {"as-laid", translated("As laid")}},
          .since = 3}},
        {&TurnoutType::radius, {"radius", translated("Radius"), Unit::Metres, {10.0, 1e5}}},
        {&TurnoutType::angle, {"angle", translated("Angle"), Unit::Degrees, {0.005, pi / 4.0}}},
        {&TurnoutType::toeLength, {"toe_length", translated("Toe to intersection"), Unit::Metres, {0.5, 500.0}}},
        {&TurnoutType::heelLength, {"heel_length", translated("Intersection to heel"), Unit::Metres, {0.5, 500.0}}},
        {&TurnoutType::source, {"source", translated("Source")}},
    };
    return fields;
}

template <>
const Fields<Turnout>& fieldsOf() {
    static const Fields<Turnout> fields{
        {&Turnout::name, {"name", translated("Name")}},
        {&Turnout::distance,
         {"distance", translated("Toe at"), Unit::Metres, distanceRange, translated("From the start of its track")}},
        {&Turnout::facing,
         {.key = "facing",
          .label = translated("Facing"),
          .help = translated("Which way along its track the turnout opens"),
          .choices = {{"forward", translated("Forward")}, {"backward", translated("Backward")}}}},
        {&Turnout::hand,
         {.key = "hand",
          .label = translated("Hand"),
          .help = translated("The side of the branch, seen from the toe"),
          .choices = {{"left", translated("Left")}, {"right", translated("Right")}}}},
        {&Turnout::sharesLevels,
         {.key = "shares_levels",
          .label = translated("Shared levels"),
          .help = translated(
              "The branch follows the profile of the track that it leaves. Editing its own profile ends this")}},
        {&Turnout::reversed,
         {.key = "reversed",
          .label = translated("Set for the branch"),
          .help = translated("How its points lie when a run starts"),
          .since = 4}},
    };
    return fields;
}

} // namespace yardwright
