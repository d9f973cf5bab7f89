#include "core/spheres/cover.h"
#include "tests/core/spheres/brute_force.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

/// A unit square, with a sphere over each quarter. The quarters' corners need a radius of √2 / 4.
class Square : public testing::Test {
protected:
    static SphereTree treeWith(double radius) {
        SphereTree tree{{{{{{0.5, 0.0, 0.5}, 1.0}}}, {}}};
        for (const double x : {0.25, 0.75}) {
            for (const double z : {0.25, 0.75}) {
                tree.levels[1].push_back({{{x, 0.0, z}, radius}});
            }
        }
        return tree;
    }

    const double needed_ = std::sqrt(2.0) / 4.0;
    const TriangleMesh mesh_ = boxMesh({0, 0, 0}, {1, 0, 1});
    const MeshIndex index_{mesh_};
};

TEST_F(Square, AGapThatNoSampleWouldFindIsFound) {
    EXPECT_TRUE(must(checkCover(index_, treeWith(needed_ + 1e-4), 1, {})).proven);
    const CoverReport report = must(checkCover(index_, treeWith(needed_ - 1e-7), 1, {}));
    EXPECT_FALSE(report.proven);
    EXPECT_NEAR(report.worstGap, 1e-7, 1e-9);
}

TEST_F(Square, MarksLieOnTheGapAndHoldAllOfIt) {
    SphereTree tree = treeWith(0.36);
    tree.levels[1].pop_back();
    const CoverReport report = must(checkCover(index_, tree, 1, {}));
    EXPECT_EQ(report.worstPlace, Vec3(1, 0, 1));
    EXPECT_NEAR(report.worstGap, std::hypot(0.75, 0.25) - 0.36, 1e-12);
    double marked = 0.0;
    for (const Triangle& gap : report.gaps) {
        marked += areaVector(gap).norm();
    }
    const std::vector<Vec3> spots = spotsOn(mesh_, 20000);
    EXPECT_NEAR(marked / areaOf(mesh_), 1.0 * missedOf(tree, spots) / spots.size(), 0.01);
}

TEST_F(Square, AChildDoesNotCoverWhatItsParentMisses) {
    SphereTree tree = treeWith(0.4);
    tree.at({}).sphere.radius = 0.6;
    EXPECT_FALSE(must(checkCover(index_, tree, 1, {})).proven);
    const SphereTree closed = must(closeGaps(index_, tree, {}));
    EXPECT_NEAR(closed.at({}).sphere.radius, std::sqrt(0.5), 1e-4);
    EXPECT_EQ(closed.levels[1], tree.levels[1]);
}

TEST_F(Square, ClosingGrowsNoMoreThanItMustAndSparesPins) {
    SphereTree tree = treeWith(0.3);
    const SphereTree closed = must(closeGaps(index_, tree, {}));
    EXPECT_TRUE(must(checkCover(index_, closed, 1, {})).proven);
    for (const SphereNode& node : closed.levels[1]) {
        EXPECT_NEAR(node.sphere.radius, needed_, 1e-4);
    }
    EXPECT_EQ(must(closeGaps(index_, closed, {})), closed);

    tree.at({1, 0}).pinned = true;
    const SphereTree spared = must(closeGaps(index_, tree, {}));
    EXPECT_EQ(spared.at({1, 0}), tree.at({1, 0}));
    EXPECT_EQ(missedOf(spared, spotsOn(mesh_)), 0);

    for (SphereNode& node : tree.levels[1]) {
        node.pinned = true;
    }
    EXPECT_THAT(errorOf(closeGaps(index_, tree, {})), testing::HasSubstr("only pinned spheres"));
}

TEST(Cover, AVoidCountsOnlyForSolidCover) {
    const TriangleMesh mesh = boxMesh({0, 0, 0}, {1, 1, 1});
    const MeshIndex index(mesh);
    const SphereTree shell = must(fitSpheres(index, {.method = FitMethod::Octree, .depth = 2}));
    const CoverReport report = must(checkCover(index, shell, 2, {.solid = true}));
    EXPECT_TRUE(report.gaps.empty());
    EXPECT_FALSE(report.voids.empty());
    EXPECT_LT((report.worstPlace - Vec3::Constant(0.5)).norm(), 0.1);
    EXPECT_TRUE(levelHolds(must(closeGaps(index, shell, {.solid = true})), 2, Vec3::Constant(0.5)));
}

TEST(Cover, AgreesWithBruteForceAfterRandomDamage) {
    const TriangleMesh mesh = tableMesh();
    const MeshIndex index(mesh);
    const SphereTree fitted = must(fitSpheres(index, {.branch = 4, .depth = 2}));
    const std::vector<Vec3> spots = spotsOn(mesh, 600);
    Random random(3);
    int leaky = 0;
    for (int trial = 0; trial < 12; ++trial) {
        SphereTree tree = fitted;
        const std::size_t level = random.below(3);
        Sphere& sphere = tree.at({level, random.below(tree.levels[level].size())}).sphere;
        sphere.centre += 0.3 * sphere.radius * random.share() * randomDirection(random);
        if (missedOf(tree, spots) > 0) {
            ++leaky;
            const CoverReport report = must(checkCover(index, tree, 2, {}));
            EXPECT_FALSE(report.proven);
            EXPECT_FALSE(levelHolds(tree, 2, report.worstPlace));
        }
        const SphereTree closed = must(closeGaps(index, tree, {}));
        EXPECT_TRUE(must(checkCover(index, closed, 2, {})).proven);
        EXPECT_EQ(missedOf(closed, spots), 0);
    }
    EXPECT_GT(leaky, 5);
}

} // namespace
} // namespace yardwright
