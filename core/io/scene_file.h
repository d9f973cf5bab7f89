#pragma once

#include "core/scene/scene.h"

namespace yardwright {

// The .yard format, which docs/scene-file.md describes. Files of every earlier version must go on opening.

inline constexpr std::string_view sceneExtension = ".yard";
inline constexpr std::string_view sceneFormatName = "yardwright-scene";
inline constexpr int sceneFormatVersion = 1;

/// A scene that has no flaw, or else the file, line and cause of the first fault.
Result<Scene> parseScene(std::string_view text, const std::string& fileName);

/// Equal scenes give equal text, and `parseScene` gives the scene back exactly.
std::string sceneText(const Scene& scene);

} // namespace yardwright
