#include "core/clearance/clearance_route.h"

namespace yardwright {

template <>
const Fields<ClearanceRoute>& fieldsOf() {
    static const Fields<ClearanceRoute> fields{
        {&ClearanceRoute::name, {"name", translated("Name")}},
        {&ClearanceRoute::margin,
         {"margin",
          translated("Least clearance"),
          Unit::Millimetres,
          {0.0, 2.0},
          translated("Anything nearer is a conflict")}},
        {&ClearanceRoute::turned,
         {.key = "turned", .label = translated("Turned"), .help = translated("The vehicle sets off rear first")}},
        {&ClearanceRoute::nextTrack,
         {.key = "next_track",
          .label = translated("Next track"),
          .help = translated("Keep clear of what may pass on a track alongside, as well as of what stands there")}},
    };
    return fields;
}

} // namespace yardwright
