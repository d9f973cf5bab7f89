#include "core/boarding/platform.h"

#include "core/crowd/limits.h"
#include "core/track/limits.h"

namespace yardwright {

template <>
const Fields<Platform>& fieldsOf() {
    // A platform runs on along the tracks that are jointed to its own, at either end.
    constexpr Range distances{-longestTrack, longestTrack};
    static const Fields<Platform> fields{
        {&Platform::name, {"name", "Name"}},
        {&Platform::from, {"from", "From", Unit::Metres, distances, "From the start of its track"}},
        {&Platform::to, {"to", "To", Unit::Metres, distances, "From the start of its track"}},
        {&Platform::side,
         {.key = "side",
          .label = "Side",
          .help = "Seen towards the track's end",
          .choices = {{"left", "Left"}, {"right", "Right"}}}},
        {&Platform::width, {"width", "Width", Unit::Metres, {1.0, 50.0}}},
        {&Platform::edgeOffset, {"edge_offset", "Edge at", Unit::Metres, {0.5, 5.0}, "From the centre of the track"}},
    };
    return fields;
}

template <>
const Fields<Train>& fieldsOf() {
    constexpr Range people{0.0, 10'000.0};
    constexpr Range dwell{1.0, 7200.0};
    static const Fields<Train> fields{
        {&Train::name, {"name", "Name"}},
        {&Train::arrival, {"arrival", "Arrival", Unit::Seconds, {0.0, crowd::longestRun}, "When the doors open"}},
        {&Train::leastDwell, {"dwell", "Dwell", Unit::Seconds, dwell, "It stays at least this long"}},
        {&Train::mostDwell,
         {"longest_dwell", "Longest dwell", Unit::Seconds, dwell, "It waits no longer for people who want to board"}},
        {&Train::capacity, {"capacity", "Capacity", Unit::None, people, "Of the whole train"}},
        {&Train::aboard, {"aboard", "Aboard", Unit::None, people, "On arrival, with those who alight"}},
        {&Train::alighting, {"alighting", "Alighting", Unit::None, people}},
        {&Train::cars, {"cars", "Cars", Unit::None, {1.0, 30.0}}},
        {&Train::doorsPerCar, {"doors_per_car", "Doors a car", Unit::None, {1.0, 8.0}, "On each side"}},
        {&Train::doorWidth, {"door_width", "Door width", Unit::Metres, {0.6, 2.5}}},
        {&Train::backwards, {.key = "backwards", .label = "Backwards", .help = "It runs towards the track's start"}},
        {&Train::stopOffset,
         {"stop_offset",
          "Stops at",
          Unit::Metres,
          {-1000.0, 1000.0},
          "The train's middle from the platform's, towards the track's end"}},
    };
    return fields;
}

} // namespace yardwright
