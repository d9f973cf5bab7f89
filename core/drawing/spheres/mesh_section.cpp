#include "core/drawing/spheres/mesh_section.h"

namespace yardwright {
namespace {

std::optional<Line> cutOf(const Triangle& triangle, const Plane& plane) {
    std::array<Vec3, 2> ends;
    std::size_t count = 0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3& from = triangle.at(corner);
        const Vec3& to = triangle.at((corner + 1) % 3);
        const double before = plane.signedDistance(from);
        const double after = plane.signedDistance(to);
        if ((before < 0.0) != (after < 0.0)) {
            ends.at(count++) = from + (to - from) * (before / (before - after));
        }
    }
    return count == 2 && ends[0] != ends[1] ? std::optional(Line{ends[0], ends[1]}) : std::nullopt;
}

} // namespace

std::vector<Line> sectionOf(const MeshIndex& mesh, const Plane& plane) {
    std::vector<Line> lines;
    std::vector<std::size_t> open(mesh.bounds().isEmpty() ? 0 : 1, 0);
    while (!open.empty()) {
        const MeshIndex::Node& node = mesh.nodes()[open.back()];
        open.pop_back();
        constexpr double generousHalf = 0.501; // Rounding must not lose a box that only touches the plane.
        if (std::abs(plane.signedDistance(node.box.center())) >
            generousHalf * plane.normal().cwiseAbs().dot(node.box.sizes())) {
            continue;
        }
        if (node.count == 0) {
            open.insert(open.end(), {node.first, node.first + 1});
            continue;
        }
        for (const std::uint32_t triangle : mesh.trianglesOf(node)) {
            if (const std::optional<Line> line = cutOf(mesh.mesh().triangle(triangle), plane)) {
                lines.push_back(*line);
            }
        }
    }
    return lines;
}

} // namespace yardwright
