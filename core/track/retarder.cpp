#include "core/track/retarder.h"

#include "core/track/limits.h"

namespace yardwright {

template <>
const Fields<Retarder>& fieldsOf() {
    static const Fields<Retarder> fields{
        {&Retarder::name, {"name", translated("Name")}},
        {&Retarder::distance,
         {"distance", translated("Middle at"), Unit::Metres, distanceRange, translated("From the start of its track")}},
        {&Retarder::length, {"length", translated("Length"), Unit::Metres, {0.5, 200.0}}},
        {&Retarder::headPerMetre,
         {.key = "head_per_metre",
          .label = translated("Head per metre"),
          .unit = Unit::Metres,
          .range = {0.005, 0.3},
          .help = translated("The most energy head that a metre of it takes from a wagon"),
          .since = 4}},
        {&Retarder::control,
         {.key = "control",
          .label = translated("Control"),
          .help = translated("An automatic retarder is set for each cut that is humped, and is open otherwise"),
          .choices = {{"automatic", translated("Automatic")},
                      {"fixed", translated("Fixed speed")},
                      {"off", translated("Off")}},
          .since = 4}},
        {&Retarder::releaseSpeed,
         {.key = "release_speed",
          .label = translated("Release speed"),
          .unit = Unit::MetresPerSecond,
          .range = {0.1, 15.0},
          .help = translated("Under fixed control"),
          .since = 4}},
    };
    return fields;
}

} // namespace yardwright
