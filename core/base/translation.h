#pragma once

#include <fmt/format.h>

#include <functional>
#include <string>
#include <string_view>

namespace yardwright {

/// Gives a pattern in another language, or nothing to leave it in English. It is called from any thread.
using Translator = std::function<std::string(std::string_view english)>;

/// Sets the language of all that is `translated`. Tables keep theirs once made, so call this first, and before any
/// thread starts.
void setTranslator(Translator translator);

std::string translatedWith(fmt::string_view english, fmt::format_args arguments);

/// Text for people, in their language. The pattern must be a literal, so that it is found for translation.
template <typename... Args>
std::string translated(fmt::format_string<Args...> english, Args&&... arguments) {
    return translatedWith(english, fmt::make_format_args(arguments...));
}

} // namespace yardwright
