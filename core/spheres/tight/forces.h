#pragma once

#include "core/base/random.h"
#include "core/spheres/tight/claims.h"

namespace yardwright::tight {

/// What acts on one mover.
struct Forces {
    Pull pull;
    Showing showing;
    double areaEach; ///< In proportion to the area that one of its directions stands for.
};

/// Runs the kernels over a layout, step after step.
class ForceGauge {
public:
    ForceGauge(const Arena& arena, const Layout& layout);

    /// Gaps and protrusions count softly over `width`. The result lasts until the next call.
    const std::vector<Forces>& measure(double width, double typicalProtrusion, Random& random);

    /// Tells how far the spheres have since moved, so that it knows when to look for new neighbours.
    void noteTravel(double distance) { travelled_ += distance; }

private:
    void findCaps(std::size_t mover, float veil, std::vector<Cap>& caps) const;

    const Arena& arena_;
    const Layout& layout_;
    std::optional<Claims> claims_;
    double slack_ = 0.0;
    double travelled_ = 0.0;
    float highest_; ///< The last worst protrusion, about which the weights of peaks are taken.
    std::vector<Ball> balls_;
    std::vector<Lanes> least_;
    std::vector<Tile> climbers_;
    std::vector<Forces> forces_;
};

} // namespace yardwright::tight
