#include "core/trains/cargo.h"

#include "core/geometry/vectors.h"

namespace yardwright {

template <>
const Fields<Cargo>& fieldsOf() {
    static const Fields<Cargo> fields{
        {&Cargo::name, {"name", translated("Name")}},
        {&Cargo::mass, {"mass", translated("Mass"), Unit::Tonnes, {0.0, 500.0}}},
        {&Cargo::along,
         {"along", translated("Along"), Unit::Metres, {-30.0, 30.0}, translated("Ahead of the wagon's middle")}},
        {&Cargo::across,
         {"across", translated("Across"), Unit::Metres, {-5.0, 5.0}, translated("To the left of the wagon's middle")}},
        {&Cargo::lift,
         {"lift", translated("Lift"), Unit::Metres, {-7.0, 10.0}, translated("Of its lowest point above the deck")}},
        {&Cargo::heading,
         {"heading",
          translated("Turn"),
          Unit::Degrees,
          {-2.0 * pi, 2.0 * pi},
          translated("Anticlockwise from the wagon's front")}},
        {&Cargo::scale,
         {"scale", translated("Scale"), Unit::None, {0.001, 1000.0}, translated("Times the mesh's own size")}},
    };
    return fields;
}

} // namespace yardwright
