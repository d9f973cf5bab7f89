#pragma once

#include <string>
#include <string_view>

namespace yardwright {

/// Only ASCII letters change.
std::string lowerCase(std::string text);

/// With ASCII for the full-width digits, letters and signs that a Japanese keyboard types into a number or a time.
std::string halfWidth(std::string_view typed);

/// The bytes as UTF-8, with U+FFFD for each that is not.
std::string wellFormed(std::string_view bytes);

/// Whether the bytes are UTF-8 without a control character, a line break or a non-character.
bool isOneLine(std::string_view bytes);

} // namespace yardwright
