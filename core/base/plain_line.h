#pragma once

#include <string>
#include <string_view>

namespace yardwright {

/// The bytes as one line of UTF-8 that any format can hold: line breaks, controls and non-characters become spaces.
std::string plainLine(std::string_view bytes);

/// The code points of UTF-8, with U+FFFD for each byte that is none.
std::u32string lettersOf(std::string_view bytes);
std::string utf8Of(std::u32string_view letters);

} // namespace yardwright
