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
        {&Group::name, {"name", "Name"}},
        {&Group::speed,
         {"speed", "Speed", Unit::MetresPerSecond, {0.2, 3.0}, "The mean on the level, with nobody in the way"}},
        {&Group::speedSpread,
         {"speed_spread", "Speed spread", Unit::MetresPerSecond, {0.0, 0.5}, "The standard deviation"}},
        {&Group::stairSpeedUp, {"stair_speed_up", "Up stairs", Unit::MetresPerSecond, stairSpeeds, "Along the slope"}},
        {&Group::stairSpeedDown,
         {"stair_speed_down", "Down stairs", Unit::MetresPerSecond, stairSpeeds, "Along the slope"}},
        {&Group::leastDelay, {"least_delay", "Least delay", Unit::Seconds, times, "Before setting off"}},
        {&Group::mostDelay, {"most_delay", "Longest delay", Unit::Seconds, times, "Before setting off"}},
        {&Group::laps, {"laps", "Laps", Unit::None, {1.0, 1000.0}, "How often the waypoints are walked"}},
    };
    return fields;
}

template <>
const Fields<Source>& fieldsOf() {
    constexpr Range times{0.0, longestRun};
    static const Fields<Source> fields{
        {&Source::name, {"name", "Name"}},
        {&Source::release,
         {.key = "release",
          .label = "People come",
          .choices = {{"at-once", "All at once"},
                      {"steady", "At a steady rate"},
                      {"random", "At a random rate"},
                      {"at-points", "At given points"}}}},
        {&Source::count, {"count", "People", Unit::None, {0.0, mostPeople}}},
        {&Source::rate, {"rate", "Rate", Unit::PerMinute, {0.0, 1000.0}}},
        {&Source::start, {"start", "From", Unit::Seconds, times}},
        {&Source::end, {"end", "Until", Unit::Seconds, times}},
    };
    return fields;
}

} // namespace yardwright
