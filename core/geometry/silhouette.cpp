#include "core/geometry/silhouette.h"

#include "core/geometry/mesh_raster.h"

#include <span>

namespace yardwright {
namespace {

using Cell = Eigen::Vector2i;

constexpr int cells = 512;

double distanceToSegment(const Vec2& point, const Vec2& from, const Vec2& to) {
    const Vec2 run = to - from;
    const double share = run.isZero(0.0) ? 0.0 : std::clamp(run.dot(point - from) / run.squaredNorm(), 0.0, 1.0);
    return (from + share * run - point).norm();
}

/// Douglas and Peucker's method. Adds the points after the first that are needed to stay within a cell of them all.
void addSimplified(std::span<const Vec2> points, Ring& ring) {
    const auto away = [points](const Vec2& point) { return distanceToSegment(point, points.front(), points.back()); };
    const auto farthest = std::ranges::max_element(points, {}, away);
    if (away(*farthest) <= 1.0) {
        ring.push_back(points.back());
        return;
    }
    addSimplified({points.begin(), farthest + 1}, ring);
    addSimplified({farthest, points.end()}, ring);
}

/// Follows the edges between full and empty cells, with the full ones on its left.
class Tracer {
public:
    explicit Tracer(const MeshRaster& raster) : raster_(raster), traced_(raster.triangles.size()) {}

    std::vector<Ring> run() {
        std::vector<Ring> rings;
        for (int index = 0; index < cells * cells; ++index) {
            const Cell cell(index % cells, index / cells);
            if (isFull(cell) && !isFull(cell - Cell::UnitY()) && !traced_[static_cast<std::size_t>(index)]) {
                const Ring steps = traceFrom(cell);
                addSimplified(steps, rings.emplace_back(1, steps.front()));
                if (rings.back().size() < 3) {
                    rings.back() = steps;
                }
            }
        }
        return rings;
    }

private:
    [[nodiscard]] bool isFull(const Cell& cell) const { return raster_.at(cell.x(), cell.y()) != MeshRaster::nothing; }

    /// From the lower edge of a cell.
    Ring traceFrom(const Cell& first) {
        Ring corners{first.cast<double>()};
        Cell cell = first;
        Cell ahead = Cell::UnitX();
        do {
            if (ahead == Cell::UnitX()) {
                traced_[static_cast<std::size_t>(cell.y() * cells + cell.x())] = true;
            }
            corners.push_back(corners.back() + ahead.cast<double>());
            if (const Cell right(ahead.y(), -ahead.x()); isFull(cell + ahead + right)) {
                cell += ahead + right;
                ahead = right;
            } else if (isFull(cell + ahead)) {
                cell += ahead;
            } else {
                ahead = -right;
            }
        } while (cell != first || ahead != Cell::UnitX());
        return corners;
    }

    const MeshRaster& raster_;
    std::vector<bool> traced_; ///< For each cell, its lower edge.
};

} // namespace

std::vector<Ring> silhouetteOf(const TriangleMesh& mesh, const Eigen::Matrix3d& turn) {
    const Box3 box = boundsOf(mesh).transformed(Eigen::AffineCompact3d(turn));
    // A wall without thickness still gets cells of some size, and the far edges fall just inside the last ones.
    const double least = std::max(1e-6 * box.sizes().maxCoeff(), 1e-100);
    const Vec3 cell = box.sizes().cwiseMax(least) * (1.0 + 1e-6) / cells;
    const Eigen::AffineCompact3d toGrid =
        Eigen::Scaling(Vec3(cell.cwiseInverse())) * Eigen::AffineCompact3d(Eigen::Translation3d(-box.min()) * turn);
    const MeshRaster raster = rasterOf(mesh, toGrid, cells, cells);
    std::vector<Ring> rings = Tracer(raster).run();
    for (Ring& ring : rings) {
        for (Vec2& point : ring) {
            point = box.min().head<2>() + point.cwiseProduct(cell.head<2>());
        }
    }
    return rings;
}

bool touches(const std::vector<Ring>& rings, const Vec2& point, double reach) {
    bool inside = false;
    for (const Ring& ring : rings) {
        for (std::size_t i = 1; i < ring.size(); ++i) {
            const Vec2& from = ring[i - 1];
            const Vec2& to = ring[i];
            if (distanceToSegment(point, from, to) <= reach) {
                return true;
            }
            if ((from.y() <= point.y()) != (to.y() <= point.y()) &&
                (cross(to - from, point - from) > 0.0) == (to.y() > from.y())) {
                inside = !inside;
            }
        }
    }
    return inside;
}

} // namespace yardwright
