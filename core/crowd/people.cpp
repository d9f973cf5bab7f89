#include "core/crowd/people.h"

#include "core/crowd/limits.h"

namespace yardwright {

using namespace crowd;

double Source::expectedCount() const {
    if (release == Release::AtOnce) {
        return count;
    }
    // The nudge keeps a product such as 0.1 * 30 from falling short of its whole number.
    return release == Release::AtPoints ? static_cast<double>(points.size())
                                        : std::floor(rate * std::max(0.0, end - start) + 1e-6);
}

template <>
const Fields<Group>& fieldsOf() {
    constexpr Range stairSpeeds{0.1, 2.0};
    constexpr Range times{0.0, longestRun};
    static const Fields<Group> fields{
        {&Group::name, {"name", translated("Name")}},
        {&Group::speed,
         {"speed",
          translated("Speed"),
          Unit::MetresPerSecond,
          {0.2, 3.0},
          translated("The mean on the level, with nobody in the way")}},
        {&Group::speedSpread,
         {"speed_spread",
          translated("Speed spread"),
          Unit::MetresPerSecond,
          {0.0, 0.5},
          translated("The standard deviation")}},
        {&Group::stairSpeedUp,
         {"stair_speed_up", translated("Up stairs"), Unit::MetresPerSecond, stairSpeeds,
          translated("Along the slope")}},
        {&Group::stairSpeedDown,
         {"stair_speed_down", translated("Down stairs"), Unit::MetresPerSecond, stairSpeeds,
          translated("Along the slope")}},
        {&Group::leastDelay,
         {"least_delay", translated("Least delay"), Unit::Seconds, times, translated("Before setting off")}},
        {&Group::mostDelay,
         {"most_delay", translated("Longest delay"), Unit::Seconds, times, translated("Before setting off")}},
        {&Group::laps,
         {"laps", translated("Laps"), Unit::None, {1.0, 1000.0}, translated("How often the waypoints are walked")}},
    };
    return fields;
}

template <>
const Fields<Source>& fieldsOf() {
    constexpr Range times{0.0, longestRun};
    static const Fields<Source> fields{
        {&Source::name, {"name", translated("Name")}},
        {&Source::release,
         {.key = "release",
          .label = translated("People come"),
          .choices = {{"at-once", translated("All at once")},
                      {"steady", translated("At a steady rate")},
                      {"random", translated("At a random rate")},
                      {"at-points", translated("At given points")}}}},
        {&Source::count, {"count", translated("People"), Unit::None, {0.0, mostPeople}}},
        {&Source::rate, {"rate", translated("Rate"), Unit::PerMinute, {0.0, 1000.0}}},
        {&Source::start, {"start", translatedAs("time", "From"), Unit::Seconds, times}},
        {&Source::end, {"end", translated("Until"), Unit::Seconds, times}},
    };
    return fields;
}

} // namespace yardwright
