#pragma once

#include <string>
#include <string_view>

namespace yardwright {

/// Whether a spreadsheet would run the text as a formula.
bool isLikeFormula(std::string_view text);

/// A user's text as a cell. Quotes alone do not stop a spreadsheet from running a formula; an apostrophe does.
std::string textCell(std::string_view text);

/// Never "-0.00".
std::string numberCell(double value, int decimals);

} // namespace yardwright
