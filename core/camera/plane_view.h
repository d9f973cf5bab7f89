#pragma once

#include "core/geometry/vectors.h"

namespace yardwright {

/// Maps a plane, with y up, to pixels, with y down. The plan scales both axes alike; a long section does not.
struct PlaneView {
    Vec2 centre = Vec2::Zero();            ///< The point in the middle of the area.
    Vec2 scale = Vec2::Ones();             ///< Pixels per metre.
    Box2 area{Vec2::Zero(), Vec2::Ones()}; ///< In pixels.

    [[nodiscard]] Vec2 toScreen(const Vec2& point) const;
    [[nodiscard]] Vec2 toWorld(const Vec2& pixel) const;
    [[nodiscard]] Box2 visible() const;

    void pan(const Vec2& pixels);

    /// Keeps the point under the pixel where it is. Does nothing past the limits of zoom.
    void zoom(const Vec2& pixel, const Vec2& factor);

    /// Shows the whole box, each axis at its own scale, with a margin in pixels.
    void fit(const Box2& box, const Vec2& margin);
};

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least the value.
double roundStep(double least);

/// The nearest multiple of a step, as near as a double gets to that decimal.
double roundTo(double value, double step);

/// The mouse over a plane view.
struct Pointer {
    Vec2 at = Vec2::Zero();    ///< In the view's plane.
    Vec2 pixel = Vec2::Ones(); ///< Metres per pixel along each axis.
    bool shift = false;
    bool control = false;

    [[nodiscard]] double pixelsTo(const Vec2& point) const { return (point - at).cwiseQuotient(pixel).norm(); }
};

} // namespace yardwright
