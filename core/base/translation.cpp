#include "core/base/translation.h"

#include <mutex>
#include <set>
#include <utility>

namespace yardwright {
namespace {

Translator& currentTranslator() {
    static Translator translator;
    return translator;
}

bool& keepsEnglish() {
    thread_local bool keeps = false;
    return keeps;
}

/// Empty if there is none.
std::string lookUp(std::string_view english, std::string_view sense) {
    const Translator& translator = currentTranslator();
    return translator && !keepsEnglish() && !english.empty() ? translator(english, sense) : std::string();
}

} // namespace

void setTranslator(Translator translator) {
    currentTranslator() = std::move(translator);
}

std::string_view translationOf(std::string_view english, std::string_view sense) {
    std::string text = lookUp(english, sense);
    if (text.empty()) {
        return english;
    }
    static std::mutex mutex;
    static std::set<std::string> kept;
    const std::scoped_lock lock(mutex);
    return *kept.insert(std::move(text)).first;
}

std::string translatedWith(fmt::string_view english, fmt::format_args arguments) {
    const std::string pattern = lookUp({english.data(), english.size()}, {});
    return fmt::vformat(pattern.empty() ? english : fmt::string_view(pattern), arguments);
}

std::string translatedAs(std::string_view sense, std::string_view english) {
    return std::string(translationOf(english, sense));
}

InEnglish::InEnglish() : was_(std::exchange(keepsEnglish(), true)) {}

InEnglish::~InEnglish() {
    keepsEnglish() = was_;
}

} // namespace yardwright
