#include "core/base/translation.h"

namespace yardwright {
namespace {

Translator& currentTranslator() {
    static Translator translator;
    return translator;
}

} // namespace

void setTranslator(Translator translator) {
    currentTranslator() = std::move(translator);
}

std::string translatedWith(fmt::string_view english, fmt::format_args arguments) {
    const Translator& translator = currentTranslator();
    const std::string pattern = translator ? translator({english.data(), english.size()}) : std::string();
    return fmt::vformat(pattern.empty() ? english : fmt::string_view(pattern), arguments);
}

} // namespace yardwright
