#include "core/crowd/places.h"

#include "core/crowd/limits.h"

namespace yardwright {

using namespace crowd;

namespace {

FieldInfo nameField() {
    return {"name", "Name"};
}

FieldInfo heightField() {
    return {"height", "Height", Unit::Metres, {0.1, 50.0}, "As drawn in 3D; nobody climbs over it"};
}

} // namespace

template <>
const Fields<Storey>& fieldsOf() {
    static const Fields<Storey> fields{
        {&Storey::name, nameField()},
        {&Storey::level, {"level", "Height", Unit::Metres, {-1e5, 1e5}, "On the same datum as the rails"}},
    };
    return fields;
}

template <>
const Fields<Floor>& fieldsOf() {
    static const Fields<Floor> fields{{&Floor::name, nameField()}};
    return fields;
}

template <>
const Fields<Obstacle>& fieldsOf() {
    static const Fields<Obstacle> fields{{&Obstacle::name, nameField()}, {&Obstacle::height, heightField()}};
    return fields;
}

template <>
const Fields<Wall>& fieldsOf() {
    static const Fields<Wall> fields{
        {&Wall::name, nameField()},
        {&Wall::thickness, {"thickness", "Thickness", Unit::Metres, {0.01, 5.0}}},
        {&Wall::height, heightField()},
    };
    return fields;
}

template <>
const Fields<Stair>& fieldsOf() {
    static const Fields<Stair> fields{
        {&Stair::name, nameField()},
        {&Stair::width, {"width", "Width", Unit::Metres, {0.6, 100.0}}},
        {&Stair::kind,
         {.key = "kind",
          .label = "Kind",
          .choices = {{"stairs", "Stairs"},
                      {"stairs-up", "Stairs, up only"},
                      {"stairs-down", "Stairs, down only"},
                      {"escalator-up", "Escalator up"},
                      {"escalator-down", "Escalator down"}}}},
        {&Stair::beltSpeed,
         {"belt_speed", "Belt speed", Unit::MetresPerSecond, {0.2, 1.5}, "Of an escalator, along the slope"}},
    };
    return fields;
}

template <>
const Fields<Gate>& fieldsOf() {
    static const Fields<Gate> fields{
        {&Gate::name, nameField()},
        {&Gate::lanes, {"lanes", "Lanes", Unit::None, {1.0, 200.0}, "How many people are served at once"}},
        {&Gate::serviceTime,
         {"service_time",
          "Service time",
          Unit::Seconds,
          {0.0, 600.0},
          "From one person to the next in a lane; 0 makes a plain door"}},
        {&Gate::passage,
         {.key = "passage",
          .label = "Direction",
          .choices = {{"both", "Both ways"}, {"forward", "Forward only"}, {"backward", "Backward only"}}}},
    };
    return fields;
}

template <>
const Fields<Exit>& fieldsOf() {
    static const Fields<Exit> fields{{&Exit::name, nameField()}};
    return fields;
}

template <>
const Fields<Waypoint>& fieldsOf() {
    static const Fields<Waypoint> fields{
        {&Waypoint::name, nameField()},
        {&Waypoint::radius, {"radius", "Radius", Unit::Metres, {0.3, 100.0}, "Coming so near is passing it"}},
        {&Waypoint::wait, {"wait", "Wait", Unit::Seconds, {0.0, longestRun}, "How long each person stays"}},
    };
    return fields;
}

template <>
const Fields<CountingLine>& fieldsOf() {
    static const Fields<CountingLine> fields{{&CountingLine::name, nameField()}};
    return fields;
}

template <>
const Fields<CountingArea>& fieldsOf() {
    static const Fields<CountingArea> fields{
        {&CountingArea::name, nameField()},
        {&CountingArea::use,
         {.key = "use",
          .label = "Judged as",
          .help = "Which of Fruin's scales of service applies",
          .choices = {{"walkway", "Walkway"}, {"stairs", "Stairs"}, {"queue", "Queue"}}}},
    };
    return fields;
}

} // namespace yardwright
