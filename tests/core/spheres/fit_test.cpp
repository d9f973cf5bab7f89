#include "core/spheres/cover.h"
#include "core/spheres/metrics.h"
#include "tests/core/spheres/brute_force.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

double worstOf(const MeshIndex& mesh, const SphereTree& tree) {
    return must(measureLevel(mesh, tree.levels.back())).worstProtrusion;
}

bool proven(const MeshIndex& mesh, const SphereTree& tree, const FitOptions& options) {
    return must(checkCover(mesh, tree, tree.levels.size() - 1, options)).proven;
}

TriangleMesh openBox() {
    TriangleMesh mesh = boxMesh({0, 0, 0}, {1, 2, 3});
    mesh.triangles.erase(mesh.triangles.begin(), mesh.triangles.begin() + 2);
    return mesh;
}

/// As CAD programs write a pipe: of needles.
TriangleMesh rod() {
    TriangleMesh mesh;
    for (std::uint32_t side = 0; side < 64; ++side) {
        const Vec2 round = 0.02 * directionOf(2.0 * pi * side / 64.0);
        mesh.positions.insert(mesh.positions.end(), {{round.x(), round.y(), 0.0}, {round.x(), round.y(), 2.0}});
        const std::uint32_t next = 2 * (side + 1) % 128;
        mesh.triangles.insert(mesh.triangles.end(), {{2 * side, next, next + 1}, {2 * side, next + 1, 2 * side + 1}});
    }
    return mesh;
}

/// Its inside bulges out of the opening.
TriangleMesh doubledBowl() {
    TriangleMesh mesh = transformed(ballMesh(8), Eigen::Affine3d(Eigen::AngleAxisd(0.5, Vec3::UnitX())));
    const std::vector<TriangleIndices> half(mesh.triangles.begin(), mesh.triangles.begin() + 128);
    std::ranges::copy(half, mesh.triangles.begin() + 128);
    return mesh;
}

const std::map<std::string, TriangleMesh>& oddMeshes() {
    static const std::map<std::string, TriangleMesh> meshes{
        {"ManyParts", tableMesh()},
        {"Open", openBox()},
        {"Rod", rod()},
        {"DoubledBowl", doubledBowl()},
        {"Ball", ballMesh(12)},
        {"Flat", boxMesh({0, 0, 0}, {2, 0, 1})},
        {"OneTriangle", {{{0, 0, 0}, {1, 0, 0}, {0, 1, 1}}, {{0, 1, 2}}}},
        {"NoArea", {{{0, 0, 0}, {1, 1, 1}, {2, 2, 2}}, {{0, 1, 2}, {1, 1, 1}}}},
        {"Needle", boxMesh({0, 0, 0}, {1000, 0.01, 0.01})},
        {"FarApart",
         {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1e6, 0, 0}, {1e6, 1, 0}, {1e6, 0, 1}}, {{0, 1, 2}, {3, 4, 5}}}},
    };
    return meshes;
}

class OddMesh : public testing::TestWithParam<std::string> {};

TEST_P(OddMesh, IsCoveredOnEveryLevel) {
    const TriangleMesh& mesh = oddMeshes().at(GetParam());
    const MeshIndex index(mesh);
    for (const FitOptions& options :
         {FitOptions{.branch = 6, .depth = 2}, FitOptions{.branch = 3, .depth = 1, .solid = true},
          FitOptions{.method = FitMethod::Octree, .depth = 2}}) {
        const SphereTree tree = must(fitSpheres(index, options));
        EXPECT_EQ(errorOf(validate(tree)), "no error");
        EXPECT_EQ(tree.levels.size(), options.depth + 1);
        EXPECT_LE(branchOf(tree), options.branch);
        EXPECT_TRUE(proven(index, tree, options));
        EXPECT_EQ(missedOf(tree, spotsOn(mesh, 500)), 0);
        EXPECT_LE(worstOf(index, tree), worstOf(index, {{tree.levels.front()}}) + 0.01 * index.diagonal());
    }
}

INSTANTIATE_TEST_SUITE_P(Fit, OddMesh,
                         testing::Values("ManyParts", "Open", "Rod", "DoubledBowl", "Ball", "Flat", "OneTriangle",
                                         "NoArea", "Needle", "FarApart"),
                         [](const auto& test) { return test.param; });

TEST(Fit, IsAsTightWhenTinyFarAwayOrMirrored) {
    const TriangleMesh plain = ringMesh(24);
    const double usual = worstOf(MeshIndex(plain), must(fitSpheres(MeshIndex(plain), flatSet(30))));
    const std::vector<std::pair<Eigen::Affine3d, double>> maps{
        {Eigen::Affine3d(Eigen::Scaling(1e-6)), 1e-6},
        {Eigen::Affine3d(Eigen::Scaling(1e3)), 1e3},
        {Eigen::Affine3d(Eigen::Translation3d(6.7e6, -2.5e7, 100.0)), 1.0},
        {Eigen::Affine3d(Eigen::Scaling(-1.0, 1.0, 1.0)), 1.0}};
    for (const auto& [map, scale] : maps) {
        const TriangleMesh mesh = transformed(plain, map);
        const MeshIndex index(mesh);
        const SphereTree tree = must(fitSpheres(index, flatSet(30)));
        EXPECT_EQ(missedOf(tree, spotsOn(mesh, 500)), 0);
        EXPECT_TRUE(proven(index, tree, flatSet(30)));
        EXPECT_NEAR(worstOf(index, tree) / scale, usual, 0.25 * usual);
    }
}

TEST(Fit, FindsKnownOptima) {
    // One sphere is all that a ball needs.
    const TriangleMesh ball = ballMesh(24);
    EXPECT_LT(worstOf(MeshIndex(ball), must(fitSpheres(MeshIndex(ball), flatSet(8)))), 0.02);
    // Three cubes in a row do at least as well as a sphere round each.
    const TriangleMesh row = boxMesh({0, 0, 0}, {3, 1, 1});
    const SphereTree tree = must(fitSpheres(MeshIndex(row), flatSet(3)));
    EXPECT_LT(worstOf(MeshIndex(row), tree), 1.02 * (std::sqrt(3.0) - 1.0) / 2.0);
    EXPECT_NEAR(tree.at({}).sphere.radius, std::sqrt(11.0) / 2.0, 1e-4);
}

TEST(Fit, IsFarTighterThanTheOctree) {
    const TriangleMesh mesh = ringMesh(24);
    const MeshIndex index(mesh);
    EXPECT_LT(worstOf(index, must(fitSpheres(index, {.depth = 2}))),
              worstOf(index, must(fitSpheres(index, {.method = FitMethod::Octree, .depth = 2}))) / 4.0);
}

TEST(Fit, TakesAnyBranchAndDepth) {
    const TriangleMesh mesh = tableMesh();
    const MeshIndex index(mesh);
    for (const auto& [branch, depth] : {std::pair(2, 6), {3, 3}, {13, 2}, {40, 1}}) {
        const SphereTree tree = must(fitSpheres(index, {.branch = branch, .depth = depth}));
        EXPECT_EQ(missedOf(tree, spotsOn(mesh, 300)), 0);
        EXPECT_GT(tree.levels.back().size(), 0.8 * std::pow(branch, depth));
        for (std::size_t parent = 0; parent < tree.levels[depth - 1].size(); ++parent) {
            EXPECT_GT(childrenOf(tree, {depth - 1UL, parent}).size(), 0);
        }
    }
    for (const int count : {1, 2, 25, 100}) {
        EXPECT_EQ(must(fitSpheres(index, flatSet(count))).levels.back().size(), count);
    }
}

TEST(Fit, GivesTheSameBitsOnAnyThreadsAndInstructions) {
    const TriangleMesh mesh = tableMesh();
    const MeshIndex index(mesh);
    const SphereTree tree = must(fitSpheres(index, {.depth = 2}, {.threads = 1, .vectors = false}));
    EXPECT_TRUE(tree == must(fitSpheres(index, {.depth = 2}, {.threads = 2})));
    EXPECT_FALSE(tree == must(fitSpheres(index, {.depth = 2, .seed = 2})));
}

TEST(Fit, SolidCoverLeavesNoVoidWhereSurfaceCoverDoes) {
    const TriangleMesh mesh = boxMesh({0, 0, 0}, {1, 1, 1});
    const MeshIndex index(mesh);
    FitOptions options{.method = FitMethod::Octree, .depth = 2};
    Random random(1);
    std::vector<Vec3> inside(1000);
    std::ranges::generate(inside, [&] { return randomIn(index.bounds(), random); });
    EXPECT_GT(missedOf(must(fitSpheres(index, options)), inside), 0);
    options.solid = true;
    EXPECT_EQ(missedOf(must(fitSpheres(index, options)), inside), 0);
    options.method = FitMethod::Tight;
    EXPECT_EQ(missedOf(must(fitSpheres(index, options)), inside), 0);
}

TEST(Fit, PaddingHoldsAllThatIsNearTheMesh) {
    const TriangleMesh mesh = tableMesh();
    const MeshIndex index(mesh);
    const FitOptions options{.branch = 5, .depth = 2, .padding = 0.05};
    const SphereTree tree = must(fitSpheres(index, options));
    EXPECT_EQ(missedOf(tree, spotsOn(mesh), 0.05), 0);
    EXPECT_TRUE(proven(index, tree, options));
    EXPECT_FALSE(proven(index, tree, {.padding = 0.06}));
}

TEST(Fit, KeepsAboveAFloorAndCoversAllButItsGap) {
    const TriangleMesh mesh = boxMesh({0, 0, 5}, {1, 1, 5.5});
    const MeshIndex index(mesh);
    const FitOptions options{
        .depth = 2, .padding = 0.01, .keepAboveFloor = true, .up = UpAxis::Z, .floorLevel = 5.0, .floorGap = 0.08};
    const SphereTree tree = must(fitSpheres(index, options));
    for (const SphereLevel& level : std::span(tree.levels).subspan(1)) {
        for (const SphereNode& node : level) {
            EXPECT_GE(node.sphere.centre.z() - node.sphere.radius, 5.0 - 1e-12);
        }
    }
    std::vector<Vec3> spots = spotsOn(mesh);
    std::erase_if(spots, [](const Vec3& spot) { return spot.z() < 5.09; });
    EXPECT_EQ(missedOf(tree, spots, 0.01), 0);
    EXPECT_TRUE(proven(index, tree, options));
    EXPECT_LT(worstOf(index, tree), 0.15);
    EXPECT_EQ(must(checkCover(index, tree, 2, options)).belowFloor, 0);
    EXPECT_GT(must(checkCover(index, must(fitSpheres(index, flatSet(4))), 1, options)).belowFloor, 0);
    EXPECT_THAT(errorOf(fitSpheres(index, {.keepAboveFloor = true, .floorGap = 1e-5})), HasSubstr("at least 0.1 %"));
    EXPECT_THAT(errorOf(fitSpheres(index, {.keepAboveFloor = true, .floorLevel = 9.0})), HasSubstr("above the floor"));
}

TEST(Fit, MeetsAProtrusionWithFewSpheres) {
    const TriangleMesh mesh = ringMesh(24);
    const MeshIndex index(mesh);
    const SphereTree tree = must(fitSpheres(index, {.layout = FitLayout::Tolerance, .protrusion = 0.3}));
    EXPECT_LE(worstOf(index, tree), 0.3);
    const auto fewer = static_cast<int>(tree.levels.back().size() * 3 / 4);
    EXPECT_GT(worstOf(index, must(fitSpheres(index, flatSet(fewer)))), 0.3);
    EXPECT_EQ(must(fitSpheres(index, {.layout = FitLayout::Tolerance, .protrusion = 50.0})).levels.back().size(), 1);
    EXPECT_THAT(errorOf(fitSpheres(index, {.layout = FitLayout::Tolerance, .protrusion = 1e-5})),
                HasSubstr("limit of 32768"));
}

TEST(Fit, RefitsRoundPinnedSpheres) {
    const TriangleMesh mesh = tableMesh();
    const MeshIndex index(mesh);
    const FitOptions options{.branch = 6, .depth = 2};
    SphereTree old = must(fitSpheres(index, options));
    old.at({1, 0}) = {{{0.2, 0.3, 0.2}, 0.35}, 0, true};
    old.at({2, 20}) = {{{0.8, 0.7, 0.5}, 0.25}, old.at({2, 20}).parent, true};
    const SphereTree tree = must(refitSpheres(index, old, options));
    for (const NodeAddress& pinned : {NodeAddress{1, 0}, {2, 20}}) {
        const SphereLevel& level = tree.levels[pinned.level];
        ASSERT_EQ(std::ranges::count(level, true, &SphereNode::pinned), 1);
        EXPECT_EQ(std::ranges::find(level, true, &SphereNode::pinned)->sphere, old.at(pinned).sphere);
    }
    EXPECT_EQ(branchOf(tree), 6);
    EXPECT_EQ(missedOf(tree, spotsOn(mesh)), 0);
    EXPECT_THAT(errorOf(refitSpheres(index, old, flatSet(8))), HasSubstr("level 2 has pinned spheres"));
}

TEST(Fit, ShowsLevelsAsTheyFinishAndCanBeCancelled) {
    const TriangleMesh mesh = tableMesh();
    const MeshIndex index(mesh);
    std::stop_source source;
    std::vector<double> shares;
    std::vector<std::size_t> levels;
    const FitRun run{.progress = {source.get_token(), [&](double share) { shares.push_back(share); }},
                     .levelDone = [&](const SphereTree& tree) {
                         levels.push_back(tree.levels.size());
                         EXPECT_TRUE(proven(index, tree, {}));
                         if (levels.size() == 3) {
                             source.request_stop();
                         }
                     }};
    EXPECT_EQ(errorOf(fitSpheres(index, {}, run)), "cancelled");
    EXPECT_THAT(levels, testing::ElementsAre(1, 2, 3));
    EXPECT_GT(shares.size(), 10);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
}

TEST(Fit, RefusesWhatCannotBeFitted) {
    const TriangleMesh none;
    const TriangleMesh point{{{1, 2, 3}}, {{0, 0, 0}}};
    const TriangleMesh table = tableMesh();
    EXPECT_THAT(errorOf(fitSpheres(MeshIndex(none), {})), HasSubstr("no faces"));
    EXPECT_THAT(errorOf(fitSpheres(MeshIndex(point), {})), HasSubstr("at one point"));
    EXPECT_THAT(errorOf(fitSpheres(MeshIndex(table), {.depth = 6})), HasSubstr("limit of 32768"));
    EXPECT_THAT(errorOf(fitSpheres(MeshIndex(table), {.method = FitMethod::Octree, .branch = 4})),
                HasSubstr("branch 8"));
}

} // namespace
} // namespace yardwright
