#pragma once

#include <fmt/format.h>

#include <functional>
#include <string>
#include <string_view>

namespace yardwright {

/// Gives a pattern in another language, or nothing to leave it in English. The sense is mostly empty. It is called from
/// any thread.
using Translator = std::function<std::string(std::string_view english, std::string_view sense)>;

/// Sets the language of all that is `translated`. Tables keep theirs once made, so call this first, and before any
/// thread starts.
void setTranslator(Translator translator);

/// The translation of a `translatable` text, which lasts for good; or the text itself if it has none.
std::string_view translationOf(std::string_view english, std::string_view sense = {});

std::string translatedWith(fmt::string_view english, fmt::format_args arguments);

/// Text for people, in their language. The pattern must be a literal, so that it is found for translation.
template <typename... Args>
std::string translated(fmt::format_string<Args...> english, Args&&... arguments) {
    return translatedWith(english, fmt::make_format_args(arguments...));
}

/// For a word that means something else in other places, as "Level" does of a tree. Both must be literals.
std::string translatedAs(std::string_view sense, std::string_view english);

/// Marks a literal that is kept in English, as a key or in a constant, and is shown through `translationOf`.
constexpr const char* translatable(const char* english) {
    return english;
}

/// Keeps this thread's texts in English while it lives, for words that go into a file which programs read. Use it only
/// round code that makes no lasting table, such as `fieldsOf`.
class InEnglish {
public:
    InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    ~InEnglish();

private:
    bool was_;
};

} // namespace yardwright
