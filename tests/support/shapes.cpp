#include "tests/support/shapes.h"

#include "core/io/mesh_file.h"
#include "tests/support/expect.h"

namespace yardwright {
namespace {

/// `pointAt` takes two shares from 0 to 1.
template <typename PointAt>
TriangleMesh gridMesh(std::uint32_t rows, std::uint32_t columns, const PointAt& pointAt) {
    TriangleMesh mesh;
    for (std::uint32_t row = 0; row <= rows; ++row) {
        for (std::uint32_t column = 0; column < columns; ++column) {
            mesh.positions.push_back(pointAt(1.0 * row / rows, 1.0 * column / columns));
            const std::uint32_t here = row * columns + column;
            const std::uint32_t next = row * columns + (column + 1) % columns;
            if (row < rows) {
                mesh.triangles.push_back({here, next, next + columns});
                mesh.triangles.push_back({here, next + columns, here + columns});
            }
        }
    }
    return mesh;
}

void append(TriangleMesh& mesh, const TriangleMesh& part) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    mesh.positions.insert(mesh.positions.end(), part.positions.begin(), part.positions.end());
    for (const auto& [a, b, c] : part.triangles) {
        mesh.triangles.push_back({first + a, first + b, first + c});
    }
}

} // namespace

TriangleMesh boxMesh(const Vec3& least, const Vec3& most) {
    TriangleMesh mesh;
    for (int corner = 0; corner < 8; ++corner) {
        mesh.positions.push_back(Box3(least, most).corner(static_cast<Box3::CornerType>(corner)));
    }
    mesh.triangles = {{0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}, {0, 1, 5}, {0, 5, 4},
                      {2, 6, 7}, {2, 7, 3}, {0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}};
    return mesh;
}

TriangleMesh ballMesh(std::uint32_t rings) {
    return gridMesh(rings, 2 * rings, [](double down, double round) {
        const Vec2 across = std::sin(pi * down) * directionOf(2.0 * pi * round);
        return Vec3(across.x(), std::cos(pi * down), across.y());
    });
}

TriangleMesh ringMesh(std::uint32_t side) {
    return gridMesh(side, side, [](double along, double round) {
        const Vec2 outwards = directionOf(2.0 * pi * along);
        const Vec2 tube = (0.8 + 0.3 * std::sin(10.0 * pi * along)) * directionOf(2.0 * pi * round);
        return Vec3((3.0 + tube.x()) * outwards.x(), tube.y(), (3.0 + tube.x()) * outwards.y());
    });
}

TriangleMesh tableMesh() {
    TriangleMesh mesh = boxMesh({0.0, 0.6, 0.0}, {1.6, 0.8, 1.0});
    for (const double x : {0.1, 1.35}) {
        for (const double z : {0.1, 0.75}) {
            append(mesh, boxMesh({x, 0.0, z}, {x + 0.15, 0.7, z + 0.15}));
        }
    }
    return mesh;
}

TriangleMesh transformed(TriangleMesh mesh, const Eigen::Affine3d& map) {
    for (Vec3& position : mesh.positions) {
        position = map * position;
    }
    return mesh;
}

std::optional<TriangleMesh> realMesh(const std::string& name) {
    const char* data = std::getenv("YARDWRIGHT_DATA");
    if (data == nullptr) {
        return std::nullopt;
    }
    return must(readModel(std::filesystem::path(data) / "meshes" / (name + ".obj"))).model.shape;
}

} // namespace yardwright
