#pragma once

#include "core/track/cant.h"

#include <array>
#include <string_view>

namespace yardwright::landxml {

template <typename Value>
struct Word {
    std::string_view text;
    Value value;
};

// LandXML's words for our values. Of two for one value, the first is written.

inline constexpr std::array<Word<EasingShape>, 6> transitionWords{{{"clothoid", EasingShape::Linear},
                                                                   {"biquadraticParabola", EasingShape::Biquadratic},
                                                                   {"biquadratic", EasingShape::Biquadratic},
                                                                   {"bloss", EasingShape::Bloss},
                                                                   {"sinusoid", EasingShape::Sine},
                                                                   {"cosine", EasingShape::Cosine}}};

inline constexpr std::array<Word<CantPivot>, 3> pivotWords{
    {{"insideRail", CantPivot::LowRail}, {"center", CantPivot::Centre}, {"outsideRail", CantPivot::HighRail}}};

template <typename Value, std::size_t Count>
std::string wordFor(const std::array<Word<Value>, Count>& words, Value value) {
    return std::string(std::ranges::find(words, value, &Word<Value>::value)->text);
}

template <typename Value, std::size_t Count>
std::optional<Value> meaningOf(const std::array<Word<Value>, Count>& words, std::string_view text) {
    const auto found = std::ranges::find(words, trimmed(text), &Word<Value>::text);
    return found == words.end() ? std::nullopt : std::optional(found->value);
}

} // namespace yardwright::landxml
