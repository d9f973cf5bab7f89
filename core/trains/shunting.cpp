#include "core/trains/shunting.h"

namespace yardwright {
namespace {

constexpr int added = 4; // The scene format that brought these.

} // namespace

template <>
const Fields<PlanStep>& fieldsOf() {
    static const Fields<PlanStep> fields{
        {&PlanStep::time, {"time", translated("Time"), Unit::Seconds, {0.0, longestPlan}}},
        {&PlanStep::action,
         {.key = "action",
          .label = translated("Action"),
          .choices = {{"drive", translated("Drive")},
                      {"notch", translated("Notch")},
                      {"reverser", translated("Reverser")},
                      {"brake", translated("Train brake")},
                      {"hand-brake", translated("Hand brake")},
                      {"points", translated("Points")},
                      {"uncouple", translated("Uncouple")},
                      {"couple", translated("Couple")},
                      {"finish", translated("Finish")}}}},
        {&PlanStep::value, {"value", translated("Value"), Unit::None, {-1.0, mostNotches}}},
    };
    return fields;
}

template <>
const Fields<RunningSettings>& fieldsOf() {
    using Of = RunningSettings;
    static const Fields<Of> fields = addedIn<Of>(
        added, {
                   {&Of::couplingSpeed,
                    {"coupling_speed",
                     translated("Coupling speed"),
                     Unit::MetresPerSecond,
                     {0.1, 5.0},
                     translated("Couplers latch up to this speed. A faster meeting is a hard impact")}},
                   {&Of::switchLoss,
                    {"switch_loss",
                     translated("Loss at a switch"),
                     Unit::Millimetres,
                     {0.0, 0.2},
                     translated("Of energy head, for each switch")}},
                   {&Of::throwTime, {"throw_time", translated("Points throw in"), Unit::Seconds, {0.05, 10.0}}},
                   {&Of::section,
                    {"section",
                     translated("Locking section"),
                     Unit::Metres,
                     {1.0, 40.0},
                     translated("Points are locked while an axle is in this length of track about the toe")}},
                   {&Of::railLength,
                    {"rail_length",
                     translated("Rail length"),
                     Unit::Metres,
                     {5.0, 1000.0},
                     translated("From one rail joint to the next")}},
               });
    return fields;
}

template <>
const Fields<HumpSettings>& fieldsOf() {
    using Of = HumpSettings;
    constexpr Unit speed = Unit::MetresPerSecond;
    constexpr Range masses{5.0, 200.0};
    constexpr Range resistances{0.0, 0.02};
    static const Fields<Of> fields = addedIn<Of>(
        added,
        {
            {&Of::direction,
             {.key = "direction",
              .label = translated("Wagons roll"),
              .help = translated("Along the track that has the crest"),
              .choices = {{"automatic", translated("To the sorting tracks")},
                          {"start", translated("Towards the track's start")},
                          {"end", translated("Towards the track's end")}}}},
            {&Of::speed, {"speed", translated("Humping speed"), speed, {0.1, 5.0}}},
            {&Of::wind,
             {"wind",
              translated("Wind"),
              speed,
              {0.0, 30.0},
              translated("Against the hard roller, and behind the easy one")}},
            {&Of::easyMass, {"easy_mass", translated("Easy roller's mass"), Unit::Tonnes, masses}},
            {&Of::easyResistance,
             {"easy_resistance", translated("Easy roller's resistance"), Unit::PerMille, resistances}},
            {&Of::hardMass, {"hard_mass", translated("Hard roller's mass"), Unit::Tonnes, masses}},
            {&Of::hardResistance,
             {"hard_resistance", translated("Hard roller's resistance"), Unit::PerMille, resistances}},
            {&Of::dragArea,
             {"drag_area",
              translated("Drag area"),
              Unit::SquareMetres,
              {0.0, 50.0},
              translated("Of either roller: drag factor times area")}},
            {&Of::reach,
             {"reach",
              translated("Hard roller's reach"),
              Unit::Metres,
              {0.0, 1000.0},
              translated("How far past its track's fouling point the hard roller must get")}},
            {&Of::aimSpeed,
             {"aim_speed",
              translated("Aim to meet at"),
              speed,
              {0.1, 5.0},
              translated("What retarders mean a wagon to meet the next at")}},
            {&Of::wagonsPerCut,
             {"wagons_per_cut",
              translated("Wagons in a cut"),
              Unit::None,
              {1.0, 50.0},
              translated("Neighbours in the cut list that go to one track run together, up to so many")}},
            {&Of::runWind,
             {"run_wind",
              translated("Head wind in runs"),
              speed,
              {-30.0, 30.0},
              translated("For the cut list. Negative blows from behind")}},
            {&Of::measuringError,
             {"measuring_error",
              translated("Measuring error"),
              Unit::Percent,
              {0.0, 0.5},
              translated("In many runs: the standard deviation of a cut's resistance as the retarders know it")}},
            {&Of::releaseError,
             {"release_error",
              translated("Release error"),
              speed,
              {0.0, 1.0},
              translated("In many runs: the standard deviation of the speed at which a retarder lets go")}},
        });
    return fields;
}

bool hasSubject(Action action) {
    return action != Action::Notch && action != Action::Reverser && action != Action::Brake && action != Action::Finish;
}

Range rangeOf(Action action) {
    switch (action) {
    case Action::Notch:
        return {0.0, mostNotches};
    case Action::Reverser:
        return {-1.0, 1.0};
    case Action::Brake:
        return {0.0, brakeSteps};
    case Action::Drive:
    case Action::Finish:
        return {};
    default:
        return {0.0, 1.0};
    }
}

Result<void> validate(const PlanStep& step) {
    const FieldInfo& action = fieldOf<PlanStep>("action").info;
    const FieldInfo value{
        .label = translated("The value for \"{}\"", action.choices.at(static_cast<std::size_t>(step.action)).label),
        .range = rangeOf(step.action)};
    return validate(value, static_cast<double>(step.value)).and_then([&] { return validateFields(step); });
}

} // namespace yardwright
