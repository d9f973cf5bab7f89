// The times of crowd_tables.h.
#include "core/base/text.h"
#include "core/io/crowd/crowd_tables.h"

namespace yardwright {
namespace {

/// Takes the ending off the text, if it has one of them.
bool takeEnding(std::string_view& text, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&text](std::string_view ending) {
        const bool found = text.ends_with(ending);
        text = found ? trimmed(text.substr(0, text.size() - ending.size())) : text;
        return found;
    });
}

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Minutes or seconds: two digits below 60. Only seconds may have decimals.
std::optional<double> sixtiethsOf(std::string text, bool decimals) {
    std::ranges::replace(text, ',', '.');
    const bool fits = text.size() >= 2 && isDigits(text.substr(0, 2)) && text[0] < '6' &&
                      (text.size() == 2 || (decimals && text[2] == '.' && isDigits(text.substr(3))));
    return fits ? parseNumber(text) : std::nullopt;
}

std::optional<double> clockOf(std::string_view text) {
    const bool afternoon = takeEnding(text, {"pm", "p.m."});
    const bool twelveHours = afternoon || takeEnding(text, {"am", "a.m."});
    // Recent spreadsheets put a no-break space before those.
    takeEnding(text, {"\u202F", "\u00A0"});
    const std::size_t first = text.find(':');
    const std::size_t second = text.find(':', first + 1);
    const double hours = isDigits(text.substr(0, first)) ? parseNumber(text.substr(0, first)).value_or(-1.0) : -1.0;
    const std::optional<double> minutes = sixtiethsOf(std::string(text.substr(first + 1, second - first - 1)), false);
    const std::optional<double> seconds =
        second == std::string_view::npos ? 0.0 : sixtiethsOf(std::string(text.substr(second + 1)), true);
    if (hours < 0.0 || !minutes || !seconds || (twelveHours && (hours < 1.0 || hours > 12.0))) {
        return std::nullopt;
    }
    const double hour = twelveHours ? std::fmod(hours, 12.0) + (afternoon ? 12.0 : 0.0) : hours;
    return 3600.0 * hour + 60.0 * *minutes + *seconds;
}

} // namespace

Result<double> parseTime(std::string_view text) {
    const std::string lower = lowerCase(std::string(trimmed(halfWidth(text))));
    if (lower.find(':') != std::string::npos) {
        if (const std::optional<double> time = clockOf(lower)) {
            return *time;
        }
    } else if (const Result<double> seconds = parseQuantity(lower, Unit::Seconds); seconds && *seconds >= 0.0) {
        return seconds;
    }
    return fail("\"{:.60}\" is not a time: write seconds, h:mm or h:mm:ss", wellFormed(trimmed(text)));
}

std::string clockText(double seconds) {
    const long long thousandths = std::llround(seconds * 1000.0);
    const long long whole = thousandths / 1000;
    std::string decimals = fmt::format(".{:03}", thousandths % 1000);
    decimals.erase(decimals.find_last_not_of(".0") + 1);
    return fmt::format("{}:{:02}:{:02}{}", whole / 3600, whole / 60 % 60, whole % 60, decimals);
}

} // namespace yardwright
