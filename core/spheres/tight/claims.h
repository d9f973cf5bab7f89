#pragma once

#include "core/spheres/tight/layout.h"

#include <functional>

namespace yardwright::tight {

/// Which spheres are near which points and near each other. It holds while they move less than its slack.
class Claims {
public:
    Claims(const Arena& arena, const Layout& layout, double slack);

    [[nodiscard]] std::span<const Claim> onTile(std::size_t tile) const { return part(byTile_, tileStarts_, tile); }
    [[nodiscard]] std::span<const Claim> ofMover(std::size_t mover) const {
        return part(byMover_, moverStarts_, mover);
    }

    /// Those that hide most of it come first. Pinned spheres are numbered after the movers.
    [[nodiscard]] const std::vector<std::size_t>& neighboursOf(std::size_t mover) const { return neighbours_[mover]; }

private:
    static std::span<const Claim> part(const std::vector<Claim>& claims, const std::vector<std::size_t>& starts,
                                       std::size_t index) {
        return std::span(claims).subspan(starts[index], starts[index + 1] - starts[index]);
    }

    std::vector<Claim> byTile_;
    std::vector<Claim> byMover_;
    std::vector<std::size_t> tileStarts_;
    std::vector<std::size_t> moverStarts_;
    std::vector<std::vector<std::size_t>> neighbours_;
};

/// The movers, then the pinned spheres.
std::vector<Sphere> spheresIn(const Arena& arena, const Layout& layout);
std::vector<Ball> ballsIn(const Arena& arena, const Layout& layout);

/// Like `parallelFor`, but work too small to share stays on this thread.
void shareOut(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

} // namespace yardwright::tight
