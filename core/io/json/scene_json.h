// A scene file's contents as JSON, for formats that are built on it.
#pragma once

#include "core/io/json/json.h"
#include "core/scene/scene.h"

namespace yardwright {

Json sceneJson(const Scene& scene, const std::string& fileName);

/// Refuses any other format, and any later version. `title` is for the message: "a Yardwright scene".
void expectFormat(const Json& root, std::string_view name, int latestVersion, std::string_view title);

/// Reads all but the format and the version. Throws a Refusal.
Scene readScene(const Json& root, const std::string& fileName);

} // namespace yardwright
