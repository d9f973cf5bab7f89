#include "core/geometry/mesh_index.h"
#include "core/geometry/sampling.h"
#include "tests/support/shapes.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

TEST(MeshIndex, NearestPointOfATriangleHoldsForEveryRegionAndForSlivers) {
    const Triangle triangle{{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}}};
    EXPECT_EQ(nearestOn(triangle, {0.5, 0.5, 3}), Vec3(0.5, 0.5, 0));
    EXPECT_EQ(nearestOn(triangle, {2, 2, 1}), Vec3(1, 1, 0));
    EXPECT_EQ(nearestOn(triangle, {-1, -1, 1}), Vec3(0, 0, 0));
    EXPECT_EQ(nearestOn(triangle, {5, -1, 0}), Vec3(2, 0, 0));
    EXPECT_EQ(nearestOn({{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}}, {1.5, 1, 0}), Vec3(1.5, 0, 0));
    EXPECT_EQ(nearestOn({{{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}}, {0, 0, 0}), Vec3(1, 1, 1));
}

TEST(MeshIndex, NearestAgreesWithTryingEveryTriangle) {
    const TriangleMesh mesh = ringMesh(16);
    const MeshIndex index(mesh);
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const Vec3 point = 6.0 * random.share() * randomDirection(random);
        double least = 100.0;
        for (std::size_t own = 0; own < mesh.triangles.size(); ++own) {
            least = std::min(least, (nearestOn(mesh.triangle(own), point) - point).norm());
        }
        EXPECT_NEAR(index.nearest(point)->distance, least, 1e-12);
        EXPECT_FALSE(index.nearest(point, 0.999 * least));
    }
}

TEST(MeshIndex, NoRaySlipsOutBetweenTriangles) {
    const TriangleMesh mesh = boxMesh({-1, -1, -1}, {1, 1, 1});
    const MeshIndex index(mesh);
    for (const Vec3& target : {Vec3(1, 0, 0), Vec3(1, 1, 0), Vec3(-1, 1, 1), Vec3(1, 0.3, 0.3)}) {
        EXPECT_NEAR(index.firstHit(Vec3::Zero(), target.normalized()).value().distance, target.norm(), 1e-12);
    }
    EXPECT_FALSE(index.firstHit({2, 0, 0}, Vec3::UnitX()));
}

TEST(MeshIndex, WindingTellsInsideForOverlappingOpenAndMirroredMeshes) {
    const TriangleMesh table = tableMesh();
    EXPECT_NEAR(MeshIndex(table).winding({0.8, 0.7, 0.5}), 1.0, 0.05);
    EXPECT_NEAR(MeshIndex(table).winding({0.2, 0.65, 0.2}), 2.0, 0.05);
    EXPECT_NEAR(MeshIndex(table).protrusionOf({0.8, 0.5, 0.5}), 0.1, 1e-12);

    TriangleMesh open = boxMesh({-1, -1, -1}, {1, 1, 1});
    open.triangles.erase(open.triangles.begin(), open.triangles.begin() + 2);
    EXPECT_NEAR(MeshIndex(open).winding(Vec3::Zero()), 5.0 / 6.0, 0.01);

    const TriangleMesh mirrored = transformed(ballMesh(30), Eigen::Affine3d(Eigen::Scaling(-1.0, 1.0, 1.0)));
    const MeshIndex index(mirrored);
    Random random(2);
    for (int trial = 0; trial < 50; ++trial) {
        const Vec3 direction = randomDirection(random);
        EXPECT_NEAR(index.winding(0.99 * direction), -1.0, 0.05);
        EXPECT_TRUE(index.encloses(0.99 * direction));
        EXPECT_FALSE(index.encloses(1.01 * direction));
    }
}

TEST(MeshIndex, AnEmptyMeshHasNoAnswers) {
    const TriangleMesh mesh;
    const MeshIndex index(mesh);
    EXPECT_FALSE(index.nearest(Vec3::Zero()));
    EXPECT_FALSE(index.firstHit(Vec3::Zero(), Vec3::UnitX()));
    EXPECT_FALSE(index.encloses(Vec3::Zero()));
}

} // namespace
} // namespace yardwright
