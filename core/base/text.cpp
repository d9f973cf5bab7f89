#include "core/base/text.h"

#include <unicode/unistr.h>

#include <algorithm>

namespace yardwright {

std::string lowerCase(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

std::string wellFormed(std::string_view bytes) {
    std::string text;
    return icu::UnicodeString::fromUTF8(bytes).toUTF8String(text);
}

bool isOneLine(std::string_view bytes) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(bytes);
    const std::u16string_view units(text.getBuffer(), static_cast<std::size_t>(text.length()));
    return std::ranges::none_of(units, [](char16_t unit) {
        return unit < u' ' || (unit >= 0x7F && unit <= 0x9F) || unit == u'\u2028' || unit == u'\u2029' ||
               unit >= u'\uFFFD';
    });
}

} // namespace yardwright
