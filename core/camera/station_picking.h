// Finding the parts of a station, and people, under the mouse in plan.
#pragma once

#include "core/camera/snapping.h"
#include "core/crowd/frame.h"
#include "core/scene/selection.h"

namespace yardwright {

/// The part on the storey at a point, or within `reach` metres of it. Lines win over areas, and of areas the smallest.
Id stationPartAt(const Scene& scene, Id storey, const Vec2& point, double reach);

/// The parts on the storey that lie wholly in a box, or with `touching`, that have any edge in it.
Selection stationPartsIn(const Scene& scene, Id storey, const Box2& box, bool touching);

/// Whether someone on that storey or stair is seen on the storey.
bool isOnStorey(const Scene& scene, Id place, Id storey);

/// The number of the nearest person on the storey whose body is within `reach` metres, or 0.
std::uint32_t personAt(const Scene& scene, Id storey, const crowd::Frame& frame, const Vec2& point, double reach);

struct StationSnapContext {
    std::optional<Vec2> from; ///< The point before, from which angles count.
    Id ignored = Id::None;    ///< The object in hand.
};

/// Snaps to the first of these within a few pixels: a corner on any storey; an edge, where a round angle meets it if it
/// does; a multiple of 15°; a grid point. Otherwise it rounds to what the zoom can show. Control turns it all off.
Snap snapInStation(const Scene& scene, const Pointer& pointer, const StationSnapContext& context = {});

} // namespace yardwright
