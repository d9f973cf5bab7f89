#pragma once

#include "core/scene/selection.h"

#include <functional>
#include <optional>

namespace yardwright {

enum class Severity { Warning, Error };

/// An edit that removes a finding from the scene it was found in.
struct Fix {
    std::string label;
    std::function<Result<Scene>(const Scene&)> apply;
};

/// A place where the design breaks a rule.
struct Finding {
    std::string rule; ///< Such as "vertical-radius". Scripts rely on these names.
    Severity severity = Severity::Error;
    Pick object;
    std::string message; ///< Gives the value, the limit and why it applies; does not name the object.
    double value = 0.0;  ///< In metres, radians or as a ratio.
    double limit = 0.0;
    double distance = 0.0; ///< Along the object's track.
    Vec3 position = Vec3::Zero();
    std::optional<Fix> fix;
};

} // namespace yardwright
