#pragma once

#include "core/camera/plane_view.h"
#include "core/scene/scene.h"

#include <optional>

namespace yardwright {

enum class SnapKind { None, End, Tangent, Parallel, Angle, Grid, Corner, Edge, Track, Square };

struct Snap {
    Vec2 point = Vec2::Zero();
    SnapKind kind = SnapKind::None;
    std::optional<Port> port;  ///< The end that it snapped to.
    std::optional<Vec2> guide; ///< Where the line starts that it snapped onto.
};

struct SnapContext {
    std::optional<Vec2> from;      ///< The corner before, from which angles count.
    std::optional<double> tangent; ///< The heading in which track leaves that corner, if it is given.
    std::optional<Port> ignored;   ///< An end not to snap to, as it is the one in hand.
    bool toEnds = true;
    bool curvesAway = false; ///< Track must leave along the tangent.
};

/// A way from a track end to a place beside a straight: along the end's tangent to one corner, then parallel.
struct ParallelRun {
    Pose beside;         ///< On the straight, abreast of the place, heading as the run does.
    double offset = 0.0; ///< To the left of that.
    Id neighbour = Id::None;

    [[nodiscard]] Vec2 end() const { return beside.ahead(0.0, offset); }

    /// Nothing if the tangent does not lead there with room for a curve of the radius.
    [[nodiscard]] std::optional<Vec2> corner(const Pose& from, double radius) const;
};

/// The run that the pointer suggests, at a round spacing from the nearest straight of another track.
std::optional<ParallelRun> parallelRun(const Scene& scene, const Pointer& pointer, const Port& from);

/// The spacing of the plan's grid lines at a zoom, in metres.
double gridStep(double metresPerPixel);

/// Snaps to the first of these within a few pixels: an unconnected end; a tangent; the direction of a nearby straight;
/// a multiple of 15°; a grid point. Along a line, lengths are rounded. The Control key turns it all off.
Snap snap(const Scene& scene, const Pointer& pointer, const SnapContext& context);

} // namespace yardwright
