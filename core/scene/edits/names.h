#pragma once

#include "core/scene/scene.h"

#include <set>

namespace yardwright {

/// Gives out names that nothing in a scene has yet.
class Namer {
public:
    explicit Namer(const Scene& scene);

    /// The name itself if it is free; otherwise with its closing number, or a new one, counted up until it is.
    std::string like(const std::string& name);

private:
    std::set<std::string> taken_;
};

/// Renames anything that has a name. Fails for an empty name, and for a track's name that another track has.
Result<Scene> rename(Scene scene, Id id, std::string_view name);

} // namespace yardwright
