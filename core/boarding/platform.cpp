#include "core/boarding/platform.h"

#include "core/crowd/limits.h"
#include "core/track/limits.h"

namespace yardwright {

template <>
const Fields<Platform>& fieldsOf() {
    // A platform runs on along the tracks that are jointed to its own, at either end.
    constexpr Range distances{-longestTrack, longestTrack};
    static const Fields<Platform> fields{
        {&Platform::name, {"name", translated("Name")}},
        {&Platform::from,
         {"from", translated("From"), Unit::Metres, distances, translated("From the start of its track")}},
        {&Platform::to, {"to", translated("To"), Unit::Metres, distances, translated("From the start of its track")}},
        {&Platform::side,
         {.key = "side",
          .label = translated("Side"),
          .help = translated("Seen towards the track's end"),
          .choices = {{"left", translated("Left")}, {"right", translated("Right")}}}},
        {&Platform::width, {"width", translated("Width"), Unit::Metres, {1.0, 50.0}}},
        {&Platform::edgeOffset,
         {"edge_offset", translated("Edge at"), Unit::Metres, {0.5, 5.0}, translated("From the centre of the track")}},
    };
    return fields;
}

template <>
const Fields<Train>& fieldsOf() {
    constexpr Range people{0.0, 10'000.0};
    constexpr Range dwell{1.0, 7200.0};
    static const Fields<Train> fields{
        {&Train::name, {"name", translated("Name")}},
        {&Train::arrival,
         {"arrival",
          translated("Arrival"),
          Unit::Seconds,
          {0.0, crowd::longestRun},
          translated("When the doors open")}},
        {&Train::leastDwell,
         {"dwell", translated("Dwell"), Unit::Seconds, dwell, translated("It stays at least this long")}},
        {&Train::mostDwell,
         {"longest_dwell", translated("Longest dwell"), Unit::Seconds, dwell,
          translated("It waits no longer for people who want to board")}},
        {&Train::capacity, {"capacity", translated("Capacity"), Unit::None, people, translated("Of the whole train")}},
        {&Train::aboard,
         {"aboard", translated("Aboard"), Unit::None, people, translated("On arrival, with those who alight")}},
        {&Train::alighting, {"alighting", translated("Alighting"), Unit::None, people}},
        {&Train::cars, {"cars", translated("Cars"), Unit::None, {1.0, 30.0}}},
        {&Train::doorsPerCar,
         {"doors_per_car", translated("Doors a car"), Unit::None, {1.0, 8.0}, translated("On each side")}},
        {&Train::doorWidth, {"door_width", translated("Door width"), Unit::Metres, {0.6, 2.5}}},
        {&Train::backwards,
         {.key = "backwards",
          .label = translated("Backwards"),
          .help = translated("It runs towards the track's start")}},
        {&Train::stopOffset,
         {"stop_offset",
          translated("Stops at"),
          Unit::Metres,
          {-1000.0, 1000.0},
          translated("The train's middle from the platform's, towards the track's end")}},
    };
    return fields;
}

} // namespace yardwright
