#include "core/base/fields.h"

#include <fmt/ranges.h>

#include <cmath>

namespace yardwright {
namespace {

Result<void> validateNumber(const FieldInfo& field, double number) {
    if (std::isnan(number) || number < field.range.least || number > field.range.most) {
        constexpr double longestPlain = 1e12;
        return fail("{} must be from {} to {}, not {}", field.label, formatNumber(field.range.least, field.unit),
                    formatQuantity(field.range.most, field.unit),
                    std::abs(number) < longestPlain ? formatQuantity(number, field.unit) : fmt::format("{}", number));
    }
    if (field.whole && number != std::floor(number)) {
        return fail("{} must be a whole number, not {}", field.label, number);
    }
    return {};
}

Result<void> validateText(const FieldInfo& field, const std::string& text) {
    if (text.size() > longestText) {
        return fail("{} is longer than {} bytes", field.label, longestText);
    }
    if (!field.choices.empty() && choiceIndex(field, text) == field.choices.size()) {
        std::vector<std::string> keys(field.choices.size());
        std::ranges::transform(field.choices, keys.begin(), &Choice::key);
        return fail("{} must be one of {}, not \"{}\"", field.label, fmt::join(keys, ", "), text);
    }
    return {};
}

} // namespace

std::size_t choiceIndex(const FieldInfo& field, const std::string& key) {
    return static_cast<std::size_t>(std::ranges::find(field.choices, key, &Choice::key) - field.choices.begin());
}

Result<void> validate(const FieldInfo& field, const FieldValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return validateNumber(field, *number);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return validateText(field, *text);
    }
    return {};
}

} // namespace yardwright
