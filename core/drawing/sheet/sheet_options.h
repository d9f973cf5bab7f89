#pragma once

#include "core/base/fields.h"

namespace yardwright {

/// ISO 216 sizes, lying on their long side. `Fit` is the smallest from A3 on that holds the whole plan, or else A0.
enum class PaperSize { Fit, A4, A3, A2, A1, A0 };

enum class SheetContent { Both, Plan, Sections };

struct SheetOptions {
    SheetContent content = SheetContent::Both;
    PaperSize paper = PaperSize::Fit;
    int scale = 1000;                ///< One to this.
    int exaggeration = 10;           ///< Of heights in long sections.
    bool northUp = false;            ///< Otherwise the plan is turned so that the yard lies along the sheet.
    bool background = true;          ///< Whether pictures and underlays are drawn.
    bool vehicles = false;           ///< Whether vehicles are drawn.
    std::vector<std::string> tracks; ///< The names of those that get a long section. Empty leaves the choice.

    bool operator==(const SheetOptions&) const = default;
};

template <>
const Fields<SheetOptions>& fieldsOf();

} // namespace yardwright
