#pragma once

#include "core/scene/scene.h"

namespace yardwright::studies {

enum class Subject : std::uint8_t { Hump, Crowd };

inline constexpr std::size_t mostCases = 10'000;

/// A value in place of the scene's own, in the unit of a scene file.
struct Override {
    std::string key; ///< A setting such as "speed" or "headway.time_gap", or an object's such as "Gates.lanes".
    FieldValue value;

    bool operator==(const Override&) const = default;
    auto operator<=>(const Override&) const = default;
};

/// Those of one case of a study, in order of key.
using Overrides = std::vector<Override>;

/// Every combination of the values in texts such as "speed=1.2,1.4", in ascending order. No texts give one empty case.
Result<std::vector<Overrides>> casesOf(const Scene& scene, Subject subject, const std::vector<std::string>& texts);

/// Fails, naming the overrides, if they make the scene impossible.
Result<Scene> overridden(Scene scene, Subject subject, const Overrides& overrides);

/// As it would be typed.
std::string valueText(const FieldValue& value);

/// "speed=1.2, wind=0".
std::string overridesText(const Overrides& overrides);

} // namespace yardwright::studies
