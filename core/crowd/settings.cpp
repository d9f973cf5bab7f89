#include "core/crowd/settings.h"

#include "core/crowd/limits.h"

namespace yardwright::crowd {

HeadwayParameters parametersOf(Pace pace) {
    if (pace == Pace::Urgent) {
        return {.radius = 0.22, .timeGap = 0.24};
    }
    return pace == Pace::Imo ? HeadwayParameters{.radius = 0.2, .timeGap = 1.3} : HeadwayParameters{};
}

std::optional<Pace> paceOf(const HeadwayParameters& parameters) {
    for (const Pace pace : {Pace::Normal, Pace::Urgent, Pace::Imo}) {
        if (parametersOf(pace) == parameters) {
            return pace;
        }
    }
    return std::nullopt;
}

const std::vector<Choice>& paceChoices() {
    static const std::vector<Choice> choices{
        {"normal", translated("Normal")}, {"urgent", translated("Urgent")}, {"imo", "IMO"}};
    return choices;
}

Result<void> validate(const Settings& settings) {
    return validateFields(settings)
        .and_then([&] { return validateFields(settings.headway); })
        .and_then([&] { return validateFields(settings.platform); })
        .and_then([&] { return validateFields(settings.habits); });
}

std::string_view caveatOf(WalkingModel model) {
    return model == WalkingModel::Platform
               ? translationOf(translatable("The platform model has no relation of speed to density, so its times give "
                                            "no capacities; use headway for those."))
               : "";
}

} // namespace yardwright::crowd

namespace yardwright {

using namespace crowd;

template <>
const Fields<HeadwayParameters>& fieldsOf() {
    using Own = HeadwayParameters;
    static const Fields<Own> fields{
        {&Own::radius, {"radius", translated("Body radius"), Unit::Metres, {0.15, 0.4}}},
        {&Own::timeGap,
         {"time_gap", translated("Time gap"), Unit::Seconds, {0.2, 3.0}, translated("Kept to the person ahead")}},
        {&Own::repulsion,
         {"repulsion", translated("Repulsion"), Unit::None, {0.0, 30.0}, translated("Between bodies that touch")}},
        {&Own::repulsionRange, {"repulsion_range", translated("Repulsion range"), Unit::Metres, {0.02, 0.3}}},
        {&Own::wallRepulsion,
         {"wall_repulsion",
          translated("Wall repulsion"),
          Unit::None,
          {0.0, 30.0},
          translated("For a body that touches")}},
        {&Own::wallRange, {"wall_range", translated("Wall range"), Unit::Metres, {0.01, 0.1}}},
        {&Own::keepRight,
         {"keep_right",
          translated("Keep right"),
          Unit::None,
          {-3.0, 3.0},
          translated("How hard people step aside for those who come towards them; negative keeps left")}},
        {&Own::creep,
         {"creep", translated("Creep"), Unit::MetresPerSecond, {0.0, 0.3}, translated("The least speed in a jam")}},
        {&Own::patience,
         {"patience",
          translated("Patience"),
          Unit::Seconds,
          {0.5, 60.0},
          translated("After so long without headway, people turn sideways to squeeze past those who stand or come "
                     "towards them")}},
    };
    return fields;
}

template <>
const Fields<PlatformParameters>& fieldsOf() {
    using Own = PlatformParameters;
    static const Fields<Own> fields{
        {&Own::radius, {"radius", translated("Body radius"), Unit::Metres, {0.15, 0.4}, "R"}},
        {&Own::personalSpace,
         {"personal_space", translated("Personal space"), Unit::None, {1.0, 3.0}, translated("c, in radii")}},
        {&Own::apexSetBack,
         {"apex_set_back",
          translated("Apex set back"),
          Unit::Metres,
          {0.0, 2.0},
          translated("a: of the view cone, behind personal space")}},
        {&Own::viewAngle,
         {"view_angle", translated("View angle"), Unit::Degrees, {0.0, pi}, translated("θa, to either side")}},
        {&Own::viewRange,
         {"view_range", translated("View range"), Unit::Metres, {0.5, 6.0}, translated("r, from the apex")}},
        {&Own::headingAngle,
         {"heading_angle",
          translated("Heading angle"),
          Unit::Degrees,
          {0.0, pi},
          translated("θv: people who head further apart avoid each other")}},
        {&Own::pull,
         {"pull", translated("Pull"), Unit::MetresPerSecondSquared, {0.1, 20.0}, translated("Qe, along the route")}},
        {&Own::push,
         {"push",
          translated("Push"),
          Unit::MetresPerSecondSquared,
          {0.0, 20.0},
          translated("Qf, from someone a metre ahead")}},
    };
    return fields;
}

template <>
const Fields<Habits>& fieldsOf() {
    static const Fields<Habits> fields{
        {&Habits::jamAvoidance,
         {"jam_avoidance",
          translated("Jam avoidance"),
          Unit::None,
          {0.0, 1.0},
          translated(
              "How much of the time that a jam costs counts in the choice of way; 0 always takes the same way")}},
        {&Habits::cornerDistance,
         {"corner_distance",
          translated("Corner distance"),
          Unit::Metres,
          {0.0, 2.0},
          translated("People like to pass this far from a corner")}},
        {&Habits::queuePitch,
         {"queue_pitch",
          translated("Queue pitch"),
          Unit::Metres,
          {0.4, 2.0},
          translated("From one person to the next at a train's door")}},
        {&Habits::queueAversion,
         {"queue_aversion",
          translated("Queue aversion"),
          Unit::Metres,
          {0.0, 100.0},
          translated("How far people walk along a platform to have one person fewer ahead")}},
        {&Habits::doorFlow,
         {"door_flow",
          translated("Door flow"),
          Unit::PerMinute,
          {0.1, 5.0},
          translated("People through each metre of a train's door")}},
    };
    return fields;
}

template <>
const Fields<Settings>& fieldsOf() {
    static const Fields<Settings> fields{
        {&Settings::model,
         {.key = "model",
          .label = translated("Model"),
          .choices = {{"headway", translated("Headway")}, {"platform", translated("Platform")}}}},
        {&Settings::seed,
         {"seed", translated("Seed"), Unit::None, {0.0, 2e9}, translated("The same seed gives the same run")}},
        {&Settings::until,
         {"until", translated("Run until"), Unit::Seconds, {0.0, longestRun}, translated("At the latest")}},
        {&Settings::step,
         {"step",
          translated("Time step"),
          Unit::Seconds,
          {0.01, 0.1},
          translated("The profiles are fitted at 0.05 s")}},
        {&Settings::frameInterval,
         {"frame_interval",
          translated("Frame interval"),
          Unit::Seconds,
          {0.01, 60.0},
          translated("In trajectory files")}},
    };
    return fields;
}

} // namespace yardwright
