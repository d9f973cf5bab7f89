#include "core/geometry/mesh_raster.h"

namespace yardwright {
namespace {

class Rasteriser {
public:
    Rasteriser(int width, int height)
        : raster{width, height, std::vector(static_cast<std::size_t>(width * height), MeshRaster::nothing)},
          heights_(raster.triangles.size(), -std::numeric_limits<double>::infinity()) {}

    void add(const Triangle& corners, std::uint32_t triangle) {
        fill(corners, triangle);
        // Edges count as far below, so that they show only where no face does.
        constexpr double sunk = 1e6;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec3 edge = corners[(i + 1) % corners.size()] - corners[i];
            const int steps = 1 + static_cast<int>(edge.head<2>().lpNorm<Eigen::Infinity>());
            for (int step = 0; step < steps; ++step) {
                const Vec3 point = corners[i] + edge * (static_cast<double>(step) / steps);
                mark(static_cast<int>(point.x()), static_cast<int>(point.y()), point.z() - sunk, triangle);
            }
        }
    }

    MeshRaster raster;

private:
    void fill(const Triangle& corners, std::uint32_t triangle) {
        const Vec3 normal = areaVector(corners);
        const auto [low, high] = std::minmax({corners[0].y(), corners[1].y(), corners[2].y()});
        for (int y = static_cast<int>(std::ceil(low - 0.5)); normal.z() != 0.0 && y + 0.5 <= high; ++y) {
            Eigen::AlignedBox1d span;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const Vec3& a = corners[i];
                const Vec3& b = corners[(i + 1) % corners.size()];
                if ((a.y() <= y + 0.5) != (b.y() <= y + 0.5)) {
                    span.extend(Eigen::Vector<double, 1>(std::lerp(a.x(), b.x(), (y + 0.5 - a.y()) / (b.y() - a.y()))));
                }
            }
            for (int x = span.isEmpty() ? 0 : static_cast<int>(std::ceil(span.min()[0] - 0.5));
                 x + 0.5 <= span.max()[0]; ++x) {
                const Vec2 offset = Vec2(x + 0.5, y + 0.5) - corners[0].head<2>();
                mark(x, y, corners[0].z() - normal.head<2>().dot(offset) / normal.z(), triangle);
            }
        }
    }

    void mark(int x, int y, double height, std::uint32_t triangle) {
        const auto cell = static_cast<std::size_t>(y * raster.width + x);
        if (x >= 0 && y >= 0 && x < raster.width && y < raster.height && height > heights_[cell]) {
            heights_[cell] = height;
            raster.triangles[cell] = triangle;
        }
    }

    std::vector<double> heights_;
};

} // namespace

MeshRaster rasterOf(const TriangleMesh& mesh, const Eigen::AffineCompact3d& toGrid, int width, int height) {
    Rasteriser rasteriser(width, height);
    for (std::uint32_t index = 0; index < mesh.triangles.size(); ++index) {
        const Triangle corners = mesh.triangle(index);
        rasteriser.add({toGrid * corners[0], toGrid * corners[1], toGrid * corners[2]}, index);
    }
    return std::move(rasteriser.raster);
}

} // namespace yardwright
