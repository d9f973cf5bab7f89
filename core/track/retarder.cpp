#include "core/track/retarder.h"

#include "core/track/limits.h"

namespace yardwright {

template <>
const Fields<Retarder>& fieldsOf() {
    static const Fields<Retarder> fields{
        {&Retarder::name, {"name", "Name"}},
        {&Retarder::distance, {"distance", "Middle at", Unit::Metres, distanceRange, "From the start of its track"}},
        {&Retarder::length, {"length", "Length", Unit::Metres, {0.5, 200.0}}},
    };
    return fields;
}

} // namespace yardwright
