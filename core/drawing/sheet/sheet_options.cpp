#include "core/drawing/sheet/sheet_options.h"

namespace yardwright {

template <>
const Fields<SheetOptions>& fieldsOf() {
    static const Fields<SheetOptions> fields{
        {&SheetOptions::content,
         {.key = "sheets",
          .label = "Sheets",
          .choices = {{"both", "Plan and sections"}, {"plan", "Plan"}, {"sections", "Long sections"}}}},
        {&SheetOptions::paper,
         {.key = "paper",
          .label = "Paper",
          .help = "A plan that is too large for it goes on several sheets",
          .choices =
              {{"fit", "Smallest that fits"}, {"a4", "A4"}, {"a3", "A3"}, {"a2", "A2"}, {"a1", "A1"}, {"a0", "A0"}}}},
        {&SheetOptions::scale, {"scale", "Scale number", Unit::None, {50.0, 100000.0}, "1000 for 1:1000"}},
        {&SheetOptions::exaggeration,
         {"exaggeration", "Exaggeration", Unit::None, {1.0, 100.0}, "Of heights in long sections"}},
        {&SheetOptions::northUp,
         {.key = "north_up", .label = "North at the top", .help = "Otherwise the yard lies along the sheet"}},
        {&SheetOptions::background, {"background", "Pictures and underlays"}},
        {&SheetOptions::vehicles, {"vehicles", "Vehicles"}},
    };
    return fields;
}

} // namespace yardwright
