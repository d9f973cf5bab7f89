#include "core/crowd/places.h"

#include "core/crowd/limits.h"

namespace yardwright {

using namespace crowd;

namespace {

FieldInfo nameField() {
    return {"name", translated("Name")};
}

FieldInfo heightField() {
    return {
        "height", translated("Height"), Unit::Metres, {0.1, 50.0}, translated("As drawn in 3D; nobody climbs over it")};
}

} // namespace

template <>
const Fields<Storey>& fieldsOf() {
    static const Fields<Storey> fields{
        {&Storey::name, nameField()},
        {&Storey::level,
         {"level", translated("Height"), Unit::Metres, {-1e5, 1e5}, translated("On the same datum as the rails")}},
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
        {&Wall::thickness, {"thickness", translated("Thickness"), Unit::Metres, {0.01, 5.0}}},
        {&Wall::height, heightField()},
    };
    return fields;
}

template <>
const Fields<Stair>& fieldsOf() {
    static const Fields<Stair> fields{
        {&Stair::name, nameField()},
        {&Stair::width, {"width", translated("Width"), Unit::Metres, {0.6, 100.0}}},
        {&Stair::kind,
         {.key = "kind",
          .label = translated("Kind"),
          .choices = {{"stairs", translated("Stairs")},
                      {"stairs-up", translated("Stairs, up only")},
                      {"stairs-down", translated("Stairs, down only")},
                      {"escalator-up", translated("Escalator up")},
                      {"escalator-down", translated("Escalator down")}}}},
        {&Stair::beltSpeed,
         {"belt_speed",
          translated("Belt speed"),
          Unit::MetresPerSecond,
          {0.2, 1.5},
          translated("Of an escalator, along the slope")}},
    };
    return fields;
}

template <>
const Fields<Gate>& fieldsOf() {
    static const Fields<Gate> fields{
        {&Gate::name, nameField()},
        {&Gate::lanes,
         {"lanes", translated("Lanes"), Unit::None, {1.0, 200.0}, translated("How many people are served at once")}},
        {&Gate::serviceTime,
         {"service_time",
          translated("Service time"),
          Unit::Seconds,
          {0.0, 600.0},
          translated("From one person to the next in a lane; 0 makes a plain door")}},
        {&Gate::passage,
         {.key = "passage",
          .label = translated("Direction"),
          .choices = {{"both", translated("Both ways")},
                      {"forward", translated("Forward only")},
                      {"backward", translated("Backward only")}}}},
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
        {&Waypoint::radius,
         {"radius", translated("Radius"), Unit::Metres, {0.3, 100.0}, translated("Coming so near is passing it")}},
        {&Waypoint::wait,
         {"wait", translated("Wait"), Unit::Seconds, {0.0, longestRun}, translated("How long each person stays")}},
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
          .label = translated("Judged as"),
          .help = translated("Which of Fruin's scales of service applies"),
          .choices = {{"walkway", translated("Walkway")},
                      {"stairs", translated("Stairs")},
                      {"queue", translated("Queue")}}}},
    };
    return fields;
}

} // namespace yardwright
