#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace yardwright {

struct TrackPlace {
    Id track = Id::None;
    double distance = 0.0;
    double offset = 0.0; ///< To the point asked about; positive on the left.
};

/// The nearest place on any track within `reach` metres of a point. Where tracks coincide, the oldest wins.
std::optional<TrackPlace> nearestTrack(const Scene& scene, const Vec2& point, double reach);

struct PortSearch {
    bool jointed = false; ///< Ends that hold a joint count too.
    std::optional<Port> ignored;
};

/// The nearest track end within reach that no turnout holds.
std::optional<Port> nearestPort(const Scene& scene, const Vec2& point, double reach, const PortSearch& search = {});

} // namespace yardwright
