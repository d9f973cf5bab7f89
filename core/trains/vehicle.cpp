#include "core/trains/vehicle.h"

#include "core/track/limits.h"

namespace yardwright {

Result<void> validate(const VehicleType& type) {
    return validateFields(type).and_then([&]() -> Result<void> {
        if (type.bogieCentres >= type.length) {
            return fail("the bogie centres of \"{}\" must be less than its length of {}", type.name,
                        formatQuantity(type.length, Unit::Metres));
        }
        return {};
    });
}

double deckOf(const VehicleType& type) {
    if (type.body == BodyStyle::Open) {
        return type.axles > 2 ? 1.25 : 1.13;
    }
    return type.body == BodyStyle::ContainerFlat ? std::max(type.height, 0.95) : type.height;
}

double Vehicle::carried() const {
    double tonnes = load;
    for (const Cargo& item : cargo) {
        tonnes += item.mass;
    }
    return tonnes;
}

template <>
const Fields<VehicleType>& fieldsOf() {
    static const Fields<VehicleType> fields{
        {&VehicleType::name, {"name", translated("Type")}},
        {&VehicleType::description, {"description", translated("Description")}},
        {&VehicleType::body,
         {.key = "body",
          .label = translated("Body"),
          .choices = {{"locomotive", translated("Locomotive")},
                      {"van", translated("Van")},
                      {"open", translated("Open wagon")},
                      {"tank", translated("Tank wagon")},
                      {"container-flat", translated("Container flat")},
                      {"commuter", translated("Commuter car")}}}},
        {&VehicleType::length,
         {"length", translated("Length"), Unit::Metres, {3.0, 60.0}, translated("Over the couplers")}},
        {&VehicleType::width, {"width", translated("Width"), Unit::Metres, {1.0, 5.0}}},
        {&VehicleType::height,
         {"height", translated("Height"), Unit::Metres, {0.5, 7.0}, translated("For a flat wagon, of its deck")}},
        {&VehicleType::bogieCentres,
         {"bogie_centres",
          translated("Bogie centres"),
          Unit::Metres,
          {1.0, 60.0},
          translated("With two axles, the wheelbase")}},
        {&VehicleType::axles, {"axles", translated("Axles"), Unit::None, {2.0, 12.0}}},
        {&VehicleType::tare, {"tare", translated("Tare"), Unit::Tonnes, {0.5, 500.0}}},
        {&VehicleType::maxLoad, {"max_load", translated("Greatest load"), Unit::Tonnes, {0.0, 500.0}}},
        {&VehicleType::source, {"source", translated("Source")}},
        {&VehicleType::power,
         {.key = "power",
          .label = translated("Power"),
          .unit = Unit::Kilowatts,
          .range = {10.0, 20'000.0},
          .help = translated("Of a locomotive's engine"),
          .since = 4}},
        {&VehicleType::tractiveEffort,
         {.key = "tractive_effort",
          .label = translated("Tractive effort"),
          .unit = Unit::Kilonewtons,
          .range = {1.0, 1500.0},
          .help = translated("Of a locomotive, at starting"),
          .since = 4}},
        {&VehicleType::notches,
         {.key = "notches",
          .label = translated("Notches"),
          .range = {1.0, mostNotches},
          .help = translated("Of a locomotive's controller"),
          .since = 4}},
    };
    return fields;
}

template <>
const Fields<Vehicle>& fieldsOf() {
    static const Fields<Vehicle> fields{
        {&Vehicle::name, {"name", translated("Name")}},
        {&Vehicle::distance,
         {"distance", translated("Middle at"), Unit::Metres, distanceRange, translated("From the start of its track")}},
        {&Vehicle::flipped,
         {.key = "flipped",
          .label = translated("Flipped"),
          .help = translated("Its front points to the track's start")}},
        {&Vehicle::load,
         {.key = "load", .label = translated("Load"), .unit = Unit::Tonnes, .range = {0.0, 500.0}, .since = 4}},
        {&Vehicle::resistance,
         {.key = "resistance",
          .label = translated("Rolling resistance"),
          .unit = Unit::PerMille,
          .range = {0.0, 0.05},
          .help = translated("With 0 it has the usual one for its mass"),
          .since = 4}},
        {&Vehicle::handBrake,
         {.key = "hand_brake",
          .label = translated("Hand brake"),
          .help = translated("It is on when a run starts"),
          .since = 4}},
    };
    return fields;
}

} // namespace yardwright
