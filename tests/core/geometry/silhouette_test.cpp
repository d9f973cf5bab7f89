#include "core/geometry/silhouette.h"

#include <gtest/gtest.h>

namespace yardwright {
namespace {

void addQuad(TriangleMesh& mesh, const Vec3& corner, const Vec3& along, const Vec3& across) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    mesh.positions.insert(mesh.positions.end(), {corner, corner + along, corner + along + across, corner + across});
    mesh.triangles.insert(mesh.triangles.end(), {{first, first + 1, first + 2}, {first + 3, first, first + 2}});
}

TEST(Silhouette, HasTheHoleOfACourtyardAndEachPartApart) {
    TriangleMesh mesh;
    for (const double offset : {0.0, 8.0}) {
        addQuad(mesh, {0, offset, 3}, {10, 0, 0}, {0, 2, 1});
        addQuad(mesh, {offset, 0, 3}, {0, 10, 0}, {2, 0, 0});
    }
    addQuad(mesh, {15, 0, 0}, {5, 0, 0}, {0, 5, 0});
    const std::vector<Ring> rings = silhouetteOf(mesh, Eigen::Matrix3d::Identity());
    ASSERT_EQ(rings.size(), 3U);
    double area = 0.0;
    for (const Ring& ring : rings) {
        EXPECT_LE(ring.size(), 6U);
        for (std::size_t i = 1; i < ring.size(); ++i) {
            area += cross(ring[i - 1], ring[i]) / 2.0;
        }
    }
    EXPECT_NEAR(area, 100.0 - 36.0 + 25.0, 1.0);
    EXPECT_TRUE(touches(rings, {1.0, 5.0}, 0.0));
    EXPECT_FALSE(touches(rings, {5.0, 5.0}, 2.9));
    EXPECT_TRUE(touches(rings, {5.0, 5.0}, 3.1));
}

TEST(Silhouette, ShowsAWallWithoutThickness) {
    for (const Vec3& along : {Vec3(10, 0, 0), Vec3(10, 7, 0)}) {
        TriangleMesh fence;
        addQuad(fence, {5e5, 6e6, 0}, along, {0, 0, 2});
        const std::vector<Ring> rings = silhouetteOf(fence, Eigen::Matrix3d::Identity());
        ASSERT_EQ(rings.size(), 1U);
        EXPECT_TRUE(touches(rings, Vec2(5e5, 6e6) + 0.7 * along.head<2>(), 0.05));
    }
}

} // namespace
} // namespace yardwright
