#include "core/spheres/collider.h"
#include "tests/core/spheres/brute_force.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

/// A tree, and a flat set that is large enough to be grouped.
class Queries : public testing::TestWithParam<bool> {
protected:
    const TriangleMesh mesh_ = tableMesh();
    const MeshIndex index_{mesh_};
    const SphereTree tree_ = must(fitSpheres(index_, GetParam() ? flatSet(70) : FitOptions{.branch = 6, .depth = 2}));
    const std::size_t last_ = tree_.levels.size() - 1;
    const Collider collider_{tree_};
    const Box3 around_{Vec3::Constant(-0.3), Vec3(1.9, 1.1, 1.3)};
    Random random_{11};
};

TEST_P(Queries, PointsAndSpheresMissNothing) {
    int inside = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Vec3 point = randomIn(around_, random_);
        const std::optional<NodeAddress> leaf = collider_.leafAt(point);
        ASSERT_EQ(leaf.has_value(), levelHolds(tree_, last_, point));
        EXPECT_TRUE(!leaf || chainHolds(tree_, *leaf, point));
        inside += leaf ? 1 : 0;

        const double bound = collider_.leastDistanceTo(point);
        const double distance = index_.nearest(point)->distance;
        EXPECT_LE(bound, distance);
        EXPECT_EQ(bound == 0.0, leaf.has_value());
        EXPECT_TRUE(collider_.leafTouching({point, bound + 1e-9}));
        EXPECT_EQ(collider_.leavesTouching({point, 0.99 * bound}).empty(), !leaf);
    }
    EXPECT_GT(inside, 40);
    EXPECT_LT(inside, 360);
    EXPECT_EQ(collider_.leavesTouching({Vec3::Zero(), 10.0}).size(), tree_.levels.back().size());
}

TEST_P(Queries, RaysEnterTheShapeBeforeTheMesh) {
    int hits = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Vec3 origin = index_.bounds().center() + 4.0 * randomDirection(random_);
        const Vec3 direction = (randomIn(around_, random_) - origin).normalized();
        const auto hit = collider_.firstHit(origin, direction);
        if (const auto exact = index_.firstHit(origin, direction)) {
            ASSERT_TRUE(hit);
            EXPECT_LE(hit->distance, exact->distance);
        }
        if (hit) {
            ++hits;
            EXPECT_TRUE(chainHolds(tree_, hit->leaf, origin + (hit->distance + 1e-9) * direction));
            EXPECT_FALSE(levelHolds(tree_, last_, origin + (hit->distance - 1e-9) * direction));
        }
        EXPECT_FALSE(collider_.firstHit(origin, -direction));
    }
    EXPECT_GT(hits, 100);
}

TEST_P(Queries, TreesMeetWhereverTheirMeshesTouch) {
    const std::vector<Vec3> spots = spotsOn(mesh_, 200);
    for (int trial = 0; trial < 100; ++trial) {
        // Any turn, with some point of one mesh put on some point of the other.
        Eigen::Isometry3d motion(randomRotation(random_));
        const Vec3& own = spots[random_.below(spots.size())];
        motion.pretranslate(own - motion * spots[random_.below(spots.size())]);
        ASSERT_TRUE(collider_.contactWith(collider_, motion));
        const std::vector<Collider::Contact> contacts = collider_.contactsWith(collider_, motion);
        EXPECT_TRUE(
            std::ranges::any_of(contacts, [&](const auto& contact) { return chainHolds(tree_, contact.own, own); }));
        const Sphere& first = tree_.at(contacts.back().own).sphere;
        const Sphere& second = tree_.at(contacts.back().other).sphere;
        EXPECT_NEAR(contacts.back().depth, second.radius - first.gapTo(motion * second.centre), 1e-12);
        EXPECT_GE(contacts.back().depth, 0.0);
    }
    // One table above the other, 0.7 clear.
    const Eigen::Isometry3d above(Eigen::Translation3d(0.0, 1.5, 0.0));
    EXPECT_FALSE(collider_.contactWith(collider_, above));
    EXPECT_TRUE(collider_.contactWith(collider_, above, 0.71));
    EXPECT_TRUE(Collider(tree_, 0).contactWith(Collider(tree_, 0), above));
    EXPECT_TRUE(Collider(tree_, last_, 2.0).contactWith(collider_, above));
}

INSTANTIATE_TEST_SUITE_P(Collider, Queries, testing::Bool(),
                         [](const auto& test) { return test.param ? "Flat" : "Tree"; });

TEST(Collider, TakesASphereWithoutChildrenForALeaf) {
    const SphereTree tree{
        {{{{Vec3::Zero(), 5.0}}}, {{{{-2, 0, 0}, 1.0}}, {{{2, 0, 0}, 1.0}}}, {{{{2.5, 0, 0}, 1.0}, 1}}}};
    EXPECT_EQ(Collider(tree).leafAt({-2, 0, 0}), (NodeAddress{1, 0}));
    EXPECT_EQ(Collider(tree).leafAt({2, 0, 0}), (NodeAddress{2, 0}));
    EXPECT_FALSE(Collider(tree).leafAt({1.2, 0, 0}));
    EXPECT_FALSE(Collider(tree).leafAt({3.2, 0, 0}));
}

} // namespace
} // namespace yardwright
