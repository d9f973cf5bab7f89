#include "core/geometry/face_splitter.h"

#include <gtest/gtest.h>

#include <random>

namespace yardwright {
namespace {

/// From any first corner and in any plane, the triangles must have the face's area, and none may face backwards.
void expectTiled(std::vector<Vec2> outline) {
    double area = 0.0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        area += cross(outline[i], outline[(i + 1) % outline.size()]) / 2.0;
    }
    for (std::size_t start = 0; start < outline.size(); ++start) {
        const Eigen::AngleAxisd turn(static_cast<double>(start), Vec3(1.0, 2.0, 3.0).normalized());
        TriangleMesh mesh;
        for (const Vec2& point : outline) {
            mesh.positions.push_back(turn * Vec3(point.x(), point.y(), 0.0) + Vec3(5e5, 6e6, 40.0));
        }
        mesh.triangles = splitFace(mesh.positions);
        ASSERT_EQ(mesh.triangles.size(), outline.size() - 2);
        ASSERT_NEAR(areaOf(mesh), area, 1e-6 * area) << start;
        for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
            ASSERT_GE(areaVector(mesh.triangle(i)).dot(turn * Vec3::UnitZ()), -1e-6);
        }
        std::ranges::rotate(outline, outline.begin() + 1);
    }
}

TEST(FaceSplitter, TilesAWallWithTwoBridgedWindows) {
    expectTiled({{0, 0},
                 {1, 1},
                 {1, 2},
                 {2, 2},
                 {2, 1},
                 {1, 1},
                 {0, 0},
                 {6, 0},
                 {6, 3},
                 {5, 2},
                 {5, 1},
                 {4, 1},
                 {4, 2},
                 {5, 2},
                 {6, 3},
                 {0, 3}});
}

TEST(FaceSplitter, TilesFacesWithCornersInLineOrRepeated) {
    expectTiled(
        {{0, 0}, {1, 0}, {2, 0}, {2, 0}, {3, 0}, {3, 1}, {2, 1}, {2, 2}, {1, 2}, {1, 3}, {0, 3}, {0, 2}, {0, 1}});
    expectTiled({{0, 0}, {4, 0}, {4, 4}, {2, 4}, {2, 6}, {2, 4}, {0, 4}});
}

TEST(FaceSplitter, TilesRandomStarsAndSkylines) {
    std::mt19937 random(3);
    for (int count = 5; count < 30; ++count) {
        std::vector<Vec2> star;
        std::vector<Vec2> skyline{{0, 0}, {count, 0}};
        for (int i = 0; i < count; ++i) {
            const auto size = static_cast<double>(1 + random() % 4);
            star.emplace_back(size * directionOf(2.0 * pi * i / count));
            skyline.insert(skyline.end(), {{count - i, size}, {count - i - 1, size}});
        }
        expectTiled(star);
        expectTiled(skyline);
    }
}

TEST(FaceSplitter, GivesAFaceThatCrossesItselfOrHasNoAreaItsNumberOfTriangles) {
    std::vector<Vec3> tangle;
    for (int i = 0; i < 501; ++i) {
        tangle.emplace_back(std::cos(2.4 * i * i), std::sin(1.7 * i), 0.0);
    }
    EXPECT_EQ(splitFace(tangle).size(), 499U);
    EXPECT_EQ(splitFace(std::vector<Vec3>(7, Vec3::Ones())).size(), 5U);
}

} // namespace
} // namespace yardwright
