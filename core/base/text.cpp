#include "core/base/text.h"

#include <unicode/unistr.h>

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

} // namespace yardwright
