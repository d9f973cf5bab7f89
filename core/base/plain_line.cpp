#include "core/base/plain_line.h"

#include <unicode/unistr.h>

#include <algorithm>

namespace yardwright {

std::string plainLine(std::string_view bytes) {
    std::u32string letters = lettersOf(bytes);
    std::ranges::replace_if(
        letters,
        [](char32_t letter) {
            return letter < U' ' || (letter >= 0x7F && letter <= 0x9F) || letter == 0x2028 || letter == 0x2029 ||
                   U_IS_UNICODE_NONCHAR(letter);
        },
        U' ');
    return utf8Of(letters);
}

std::u32string lettersOf(std::string_view bytes) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(bytes);
    std::u32string letters;
    for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        letters.push_back(static_cast<char32_t>(text.char32At(at)));
    }
    return letters;
}

std::string utf8Of(std::u32string_view letters) {
    icu::UnicodeString text;
    for (const char32_t letter : letters) {
        text.append(static_cast<UChar32>(letter));
    }
    std::string bytes;
    return text.toUTF8String(bytes);
}

} // namespace yardwright
