#include "tests/support/sphere_scenes.h"

#include <map>

namespace yardwright {

Model boxModel(const Box3& box, const Eigen::Vector3f& colour, int squares) {
    Model model;
    std::map<std::array<int, 3>, std::uint32_t> numbers;
    const auto cornerAt = [&](int axis, int side, int u, int v) {
        Eigen::Vector3i place;
        place[axis] = side;
        place[(axis + 1) % 3] = side == 0 ? v : u;
        place[(axis + 2) % 3] = side == 0 ? u : v;
        const auto [found, isNew] = numbers.try_emplace({place.x(), place.y(), place.z()}, numbers.size());
        if (isNew) {
            model.shape.positions.emplace_back(box.min() + box.sizes().cwiseProduct(place.cast<double>()) / squares);
            model.vertices.push_back({found->second});
        }
        return found->second;
    };
    for (int face = 0; face < 6; ++face) {
        for (int square = 0; square < squares * squares; ++square) {
            const auto at = [&](int u, int v) {
                return cornerAt(face / 2, face % 2 * squares, square / squares + u, square % squares + v);
            };
            model.triangles.insert(model.triangles.end(),
                                   {{at(0, 0), at(1, 0), at(1, 1)}, {at(0, 0), at(1, 1), at(0, 1)}});
        }
    }
    model.shape.triangles = model.triangles;
    model.ranges = {{{.diffuse = colour}, 0, model.triangles.size()}};
    model.bounds = box;
    return model;
}

std::string objOf(const TriangleMesh& shape) {
    std::string text;
    for (const Vec3& position : shape.positions) {
        text += fmt::format("v {} {} {}\n", position.x(), position.y(), position.z());
    }
    for (const TriangleIndices& corners : shape.triangles) {
        text += fmt::format("f {} {} {}\n", corners[0] + 1, corners[1] + 1, corners[2] + 1);
    }
    return text;
}

SphereScene sphereSceneOf(Model model, const std::vector<Sphere>& spheres) {
    const MeshAsset mesh{.up = UpAxis::Z, .model = std::make_shared<const Model>(std::move(model))};
    const Box3& box = mesh.model->bounds;
    SphereFit fit{.tree = {{{{{box.center(), box.diagonal().norm()}}}, {}}}};
    for (const Sphere& sphere : spheres) {
        fit.tree.levels[1].push_back({sphere});
    }
    return {.mesh = std::make_shared<const PreparedMesh>(mesh.model),
            .up = mesh.up,
            .lengths = Lengths(mesh),
            .fit = spheres.empty() ? nullptr : std::make_shared<const SphereFit>(std::move(fit)),
            .level = 1};
}

SphereScene barScene(const Vec3& middle, double scale) {
    std::vector<Sphere> spheres;
    for (const double x : {-1.5, -0.5, 0.5, 1.5}) {
        spheres.push_back({middle + scale * x * Vec3::UnitX(), 0.9 * scale});
    }
    const Vec3 half = scale * Vec3{2.0, 0.5, 0.5};
    return sphereSceneOf(boxModel({middle - half, middle + half}), spheres);
}

} // namespace yardwright
