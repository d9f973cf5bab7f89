#pragma once

#include "core/drawing/solid/mesh.h"

#include <array>
#include <limits>

namespace yardwright {

template <typename Visit>
void forEachTriangle(const Solid& solid, Visit visit) {
    const Mesh& mesh = *solid.mesh;
    for (const Place& place : solid.places) {
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t n) -> Vec3 {
                return place * mesh.vertices[mesh.indices[i + n]].position.cast<double>();
            };
            visit(std::array{corner(0), corner(1), corner(2)});
        }
    }
}

inline constexpr double nothing = -std::numeric_limits<double>::infinity();

/// The level of the highest upward face over a point of the plan, below a ceiling; or `nothing`.
inline double topAt(const Solid& solid, const Vec2& point, double ceiling = 1e9) {
    double top = nothing;
    forEachTriangle(solid, [&](const std::array<Vec3, 3>& corners) {
        const auto area = [&](std::size_t a, std::size_t b) {
            return (corners[a].x() - point.x()) * (corners[b].y() - point.y()) -
                   (corners[a].y() - point.y()) * (corners[b].x() - point.x());
        };
        const std::array weights{area(1, 2), area(2, 0), area(0, 1)};
        const double total = weights[0] + weights[1] + weights[2];
        if (total > 1e-9 && std::ranges::min(weights) >= -1e-12) {
            const double level =
                (weights[0] * corners[0].z() + weights[1] * corners[1].z() + weights[2] * corners[2].z()) / total;
            top = level < ceiling ? std::max(top, level) : top;
        }
    });
    return top;
}

inline Solid atOrigin(MeshPointer mesh) {
    return {std::move(mesh), {Place::Identity()}};
}

} // namespace yardwright
