#include "core/drawing/sheet/sheet_options.h"

namespace yardwright {

template <>
const Fields<SheetOptions>& fieldsOf() {
    static const Fields<SheetOptions> fields{
        {&SheetOptions::content,
         {.key = "sheets",
          .label = translated("Sheets"),
          .choices = {{"both", translated("Plan and sections")},
                      {"plan", translated("Plan")},
                      {"sections", translated("Long sections")}}}},
        {&SheetOptions::paper,
         {.key = "paper",
          .label = translated("Paper"),
          .help = translated("A plan that is too large for it goes on several sheets"),
          .choices = {{"fit", translated("Smallest that fits")},
                      {"a4", "A4"},
                      {"a3", "A3"},
                      {"a2", "A2"},
                      {"a1", "A1"},
                      {"a0", "A0"}}}},
        {&SheetOptions::scale,
         {"scale", translated("Scale number"), Unit::None, {50.0, 100000.0}, translated("1000 for 1:1000")}},
        {&SheetOptions::exaggeration,
         {"exaggeration",
          translated("Exaggeration"),
          Unit::None,
          {1.0, 100.0},
          translated("Of heights in long sections")}},
        {&SheetOptions::northUp,
         {.key = "north_up",
          .label = translated("North at the top"),
          .help = translated("Otherwise the yard lies along the sheet")}},
        {&SheetOptions::background, {"background", translated("Pictures and underlays")}},
        {&SheetOptions::vehicles, {"vehicles", translated("Vehicles")}},
    };
    return fields;
}

} // namespace yardwright
