#pragma once

#include "core/geometry/vectors.h"

#include <string>
#include <vector>

namespace yardwright {

/// The lines of someone else's drawing, in its own unit and axes.
struct Linework {
    struct Stroke {
        std::vector<Vec2> points; ///< Two or more.
        Box2 box;
    };

    struct Sheaf {
        std::string name; ///< Of the drawing's layer.
        std::vector<Stroke> strokes;
        Box2 box;
    };

    std::vector<Sheaf> layers;
    double tolerance = 0.0; ///< By which chords stray from the arcs that they stand for.
};

} // namespace yardwright
