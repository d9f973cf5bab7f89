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

std::string halfWidth(std::string_view typed) {
    // What the keys for a minus, a point, a comma, a slash and a blank give in kana mode.
    constexpr std::u16string_view signs = u"\u30FC\u2212\u2010\u3002\u3001\u30FB\u3000";
    constexpr std::u16string_view plain = u"---.,/ ";
    icu::UnicodeString text = icu::UnicodeString::fromUTF8(typed);
    for (int i = 0; i < text.length(); ++i) {
        const char16_t unit = text[i];
        if (unit >= u'\uFF01' && unit <= u'\uFF5E') {
            text.setCharAt(i, static_cast<char16_t>(unit - u'\uFF01' + u'!'));
        } else if (const std::size_t index = signs.find(unit); index != std::u16string_view::npos) {
            text.setCharAt(i, plain[index]);
        }
    }
    std::string result;
    return text.toUTF8String(result);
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
