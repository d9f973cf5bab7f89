#include "core/base/units.h"

#include "core/base/text.h"

#include <charconv>
#include <cmath>
#include <numbers>

namespace yardwright {
namespace {

struct Display {
    std::string_view symbol;
    double scale = 1.0; ///< Displayed over inner value.
    int decimals = 3;
};

Display displayOf(Unit unit) {
    switch (unit) {
    case Unit::Metres:
        return {"m", 1.0, 3};
    case Unit::Millimetres:
        return {"mm", 1000.0, 1};
    case Unit::PerMille:
        return {"‰", 1000.0, 3};
    case Unit::Degrees:
        return {"°", 180.0 / std::numbers::pi, 4};
    case Unit::Tonnes:
        return {"t", 1.0, 2};
    case Unit::Seconds:
        return {"s", 1.0, 2};
    case Unit::MetresPerSecond:
        return {"m/s", 1.0, 3};
    case Unit::MetresPerSecondSquared:
        return {"m/s²", 1.0, 5};
    case Unit::PerMinute:
        return {"/min", 60.0, 2};
    case Unit::Kilowatts:
        return {"kW", 1.0, 1};
    case Unit::Kilonewtons:
        return {"kN", 1.0, 1};
    case Unit::SquareMetres:
        return {"m²", 1.0, 2};
    case Unit::Percent:
        return {"%", 100.0, 2};
    case Unit::PerSecond:
        return {"/s", 1.0, 2};
    case Unit::Newtons:
        return {"N", 1.0, 2};
    case Unit::NewtonsPerMetre:
        return {"N/m", 1.0, 1};
    case Unit::MillinewtonMetres:
        return {"mN·m", 1000.0, 4};
    case Unit::KilogramsPerSquareMetre:
        return {"kg/m²", 1.0, 3};
    case Unit::None:
        break;
    }
    return {};
}

bool couldGroupThousands(std::string_view number, std::size_t comma) {
    const std::optional<double> whole = parseNumber(number.substr(0, comma));
    return number.size() - comma == 4 && whole && std::abs(*whole) >= 1.0 && std::abs(*whole) < 1000.0;
}

} // namespace

std::string_view symbolOf(Unit unit) {
    return displayOf(unit).symbol;
}

std::string formatNumber(double value, Unit unit) {
    const Display display = displayOf(unit);
    std::string text = fmt::format("{:.{}f}", value * display.scale, display.decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string formatQuantity(double value, Unit unit) {
    const bool spaced = unit != Unit::None && unit != Unit::Degrees;
    return fmt::format("{}{}{}", formatNumber(value, unit), spaced ? " " : "", symbolOf(unit));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(space) + 1 - first);
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0.0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

Result<double> parseQuantity(std::string_view text, Unit unit) {
    const Display display = displayOf(unit);
    text = trimmed(text);
    std::string number(trimmed(halfWidth(text)));
    number = std::string(
        trimmed(number.substr(0, number.size() - (number.ends_with(display.symbol) ? display.symbol.size() : 0))));
    if (const std::size_t comma = number.find(','); comma != std::string::npos) {
        if (couldGroupThousands(number, comma)) {
            return fail("\"{0},{1}\" could mean {0}{1} or {0}.{1}: type one of those", number.substr(0, comma),
                        number.substr(comma + 1));
        }
        number[comma] = '.';
    }
    if (const std::optional<double> value = parseNumber(number)) {
        return *value / display.scale;
    }
    return unit == Unit::None ? fail("\"{}\" is not a number", text)
                              : fail("\"{}\" is not a number in {}", text, display.symbol);
}

} // namespace yardwright
