#include "core/spheres/editing.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

#include <random>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Along x: a root, a left and a right sphere, and two children of each.
SphereTree dumbbell() {
    const auto at = [](double x, double radius, std::size_t parent) {
        return SphereNode{{{x, 0.5, 0.0}, radius}, parent};
    };
    return {{{at(0, 10, 0)}, {at(-4, 3, 0), at(5, 3, 0)}, {at(-5, 1, 0), at(-3, 1, 0), at(4, 1, 1), at(6.5, 1, 1)}}};
}

/// Each sphere's x, with its parent's.
std::vector<std::pair<double, double>> familiesOn(const SphereTree& tree, std::size_t level) {
    std::vector<std::pair<double, double>> pairs;
    for (const SphereNode& node : tree.levels.at(level)) {
        pairs.emplace_back(node.sphere.centre.x(), tree.levels[level - 1].at(node.parent).sphere.centre.x());
    }
    return pairs;
}

TEST(SphereEditing, MovesResizesAndPinsOnlyWhatIsNamed) {
    SphereTree expected = dumbbell();
    expected.levels[1][1] = {{{5.0, 2.5, 0.0}, 4.0}, 0, true};
    const SphereGroup right{1, {1}};
    SphereTree tree = must(moveSpheres(dumbbell(), right, {0.0, 2.0, 0.0})).tree;
    tree = must(resizeSpheres(tree, right, 4.0)).tree;
    EXPECT_EQ(must(pinSpheres(tree, right, true)).tree, expected);
}

TEST(SphereEditing, RefusesNumbersThatNoSphereHas) {
    EXPECT_THAT(errorOf(resizeSpheres(dumbbell(), {2, {0}}, 0.0)), HasSubstr("more than 0"));
    EXPECT_THAT(errorOf(moveSpheres(dumbbell(), {2, {0}}, {NAN, 0.0, 0.0})), HasSubstr("finite"));
}

TEST(SphereEditing, ANewSphereGoesUnderTheParentThatHoldsIt) {
    const EditedTree added = must(addSphere(dumbbell(), 2, {{-2.0, 0.0, 0.0}, 1.0}));
    EXPECT_EQ(added.spheres, (SphereGroup{2, {2}}));
    EXPECT_THAT(familiesOn(added.tree, 2), ElementsAre(std::pair(-5, -4), std::pair(-3, -4), std::pair(-2, -4),
                                                       std::pair(4, 5), std::pair(6.5, 5)));
}

TEST(SphereEditing, AParentCountsOnlyWithinItsOwnAncestors) {
    SphereTree tree = dumbbell();
    tree.levels[2][1].sphere.radius = 20.0;
    tree.levels.push_back({{{{-5.0, 0.5, 0.0}, 0.5}, 0}});
    const EditedTree added = must(addSphere(tree, 3, {{4.2, 0.5, 0.0}, 0.5}));
    EXPECT_EQ(added.tree.levels[3].back().parent, 2);
}

TEST(SphereEditing, DeletingTakesDescendantsAndEmptyLevels) {
    EXPECT_THAT(familiesOn(must(deleteSpheres(dumbbell(), {1, {0}})).tree, 2),
                ElementsAre(std::pair(4, 5), std::pair(6.5, 5)));
    const EditedTree bare = must(deleteSpheres(dumbbell(), {1, {1, 0}}));
    EXPECT_EQ(bare.tree.levels.size(), 1);
    EXPECT_EQ(bare.spheres, SphereGroup{});
}

TEST(SphereEditing, TheRootStaysAlone) {
    const SphereGroup root{0, {0}};
    EXPECT_THAT(errorOf(deleteSpheres(dumbbell(), root)), HasSubstr("root"));
    EXPECT_THAT(errorOf(duplicateSpheres(dumbbell(), root, Vec3::UnitX())), HasSubstr("root"));
    EXPECT_THAT(errorOf(mirrorSpheres(dumbbell(), root, 0, 1.0)), HasSubstr("root"));
    EXPECT_THAT(errorOf(addSphere(dumbbell(), 0, {Vec3::Zero(), 1.0})), HasSubstr("root"));
}

TEST(SphereEditing, ADuplicateIsBareAndUnpinned) {
    const EditedTree copied =
        must(duplicateSpheres(must(pinSpheres(dumbbell(), {1, {0}}, true)).tree, {1, {0}}, Vec3::UnitX()));
    EXPECT_EQ(copied.tree.at({1, copied.spheres.indices.at(0)}), (SphereNode{{{-3.0, 0.5, 0.0}, 3.0}}));
    EXPECT_EQ(copied.tree.levels[2], dumbbell().levels[2]);
}

TEST(SphereEditing, AMirrorImageHasItsOwnDescendantsAndIsMadeOnce) {
    const EditedTree mirrored = must(mirrorSpheres(dumbbell(), {1, {0}}, 0, 2.0));
    EXPECT_THAT(familiesOn(mirrored.tree, 2), ElementsAre(std::pair(-5, -4), std::pair(-3, -4), std::pair(4, 5),
                                                          std::pair(6.5, 5), std::pair(9, 8), std::pair(7, 8)));
    EXPECT_THAT(errorOf(mirrorSpheres(mirrored.tree, {1, {0}}, 0, 2.0)), HasSubstr("already"));
    EXPECT_THAT(errorOf(mirrorSpheres(dumbbell(), {1, {0}}, 1, 0.5)), HasSubstr("already"));
}

TEST(SphereEditing, AFullLevelTakesNoMore) {
    SphereTree tree = dumbbell();
    tree.levels[2].resize(mostSpheresOnLevel, tree.levels[2].back());
    EXPECT_THAT(errorOf(addSphere(tree, 2, {Vec3::Zero(), 1.0})), HasSubstr("32768"));
}

TEST(SphereEditing, NoSphereEverChangesItsParent) {
    std::mt19937 random(3);
    SphereTree tree = dumbbell();
    tree.levels.push_back({{{{-5.2, 0.0, 0.0}, 0.5}, 0}, {{{4.4, 0.0, 0.0}, 0.5}, 2}});
    for (int step = 1; step <= 60; ++step) {
        const std::size_t level = 1 + random() % 3;
        const SphereGroup group{level, {random() % tree.levels[level].size()}};
        const double x = std::sin(step) * 5.0;
        const SphereTree next =
            must(step % 2 == 0 ? mirrorSpheres(tree, group, 0, x) : duplicateSpheres(tree, group, x * Vec3::UnitX()))
                .tree;
        for (std::size_t each = 1; each <= 3; ++each) {
            for (const auto& family : familiesOn(tree, each)) {
                ASSERT_THAT(familiesOn(next, each), testing::Contains(family)) << step;
            }
        }
        tree = next;
    }
}

} // namespace
} // namespace yardwright
