#include "core/drawing/solid/mesh_builder.h"
#include "tests/core/drawing/solid/probes.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

/// Right only for a closed mesh whose faces all look outwards.
double volumeOf(const MeshPointer& mesh) {
    double volume = 0.0;
    forEachTriangle(atOrigin(mesh),
                    [&](const auto& corners) { volume += corners[0].dot(corners[1].cross(corners[2])); });
    return volume / 6.0;
}

TEST(MeshBuilder, ShapesAreClosedAndFaceOutwards) {
    MeshBuilder boxes({});
    boxes.pair({}, {3.0, 1.0}, {1.0, 4.0}, {5.0, 9.0});
    EXPECT_NEAR(volumeOf(boxes.finish()), 48.0, 1e-5);

    MeshBuilder wedge({});
    wedge.prismAcross({}, {{1.0, 1.0}, {3.0, 1.0}, {1.0, 4.0}}, {2.0, 7.0});
    const MeshPointer mesh = wedge.finish();
    EXPECT_NEAR(volumeOf(mesh), 15.0, 1e-5);
    EXPECT_TRUE(mesh->bounds.isApprox(Box3(Vec3{1.0, 2.0, 1.0}, Vec3{3.0, 7.0, 4.0})));

    MeshBuilder rod({});
    rod.rod({}, {1.0, 1.0, 1.0}, {4.0, 5.0, 1.0}, 2.0);
    EXPECT_NEAR(volumeOf(rod.finish()), 5.0 * 12.0 * std::sin(pi / 12.0), 1e-4); // It has 24 sides.
}

TEST(MeshBuilder, NormalsAgreeWithTheWinding) {
    MeshBuilder builder({});
    builder.rod({}, Vec3::Zero(), {1.0, 2.0, 3.0}, 1.0);
    builder.prismAlong({}, arch(1.5, {3.0, 3.4}), {0.0, 8.0});
    builder.prismAcross({}, arch(1.5, {3.0, 4.0}), {0.0, 8.0});
    const MeshPointer mesh = builder.finish();
    std::size_t index = 0;
    forEachTriangle(atOrigin(mesh), [&](const auto& corners) {
        const Vec3 facing = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized();
        EXPECT_GT(facing.dot(mesh->vertices[mesh->indices[index]].normal.cast<double>()), 0.9);
        index += 3;
    });
}

TEST(MeshBuilder, KeepsMillimetresAtMapCoordinates) {
    MeshBuilder builder({.origin = {25e6, 6.6e6, 0.0}});
    builder.box({}, {25e6, 25e6 + 1.001}, {6.6e6, 6.6e6 + 1.0}, {0.0, 1.0});
    EXPECT_NEAR(volumeOf(builder.finish()), 1.001, 1e-6);
}

TEST(MeshBuilder, LeavesOutWhatIsTooFine) {
    MeshBuilder builder({.finest = 0.15});
    builder.rod({}, Vec3::Zero(), {9.0, 0.0, 0.0}, 0.05);
    builder.box({}, {0.0, 1.0}, {0.0, 0.01}, {0.0, 1.0});
    EXPECT_EQ(builder.finish()->indices.size(), 36U) << "only the panel is left";
}

} // namespace
} // namespace yardwright
