// Uses the installed headers alone. Whatever is written here must go on building in every later release.
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>
#include <yardwright/scene.h>
#include <yardwright/spheres.h>

#include <cmath>

namespace {

using testing::HasSubstr;
using yardwright::ScratchFolder;

auto refused(const std::string& words) {
    return testing::ThrowsMessage<yw::Error>(HasSubstr(words));
}

/// From the origin to 4 along x, and to 1 along y and z.
yw::Mesh bar() {
    return {{{0, 0, 0}, {4, 0, 0}, {4, 1, 0}, {0, 1, 0}, {0, 0, 1}, {4, 0, 1}, {4, 1, 1}, {0, 1, 1}},
            {{0, 2, 1},
             {0, 3, 2},
             {4, 5, 6},
             {4, 6, 7},
             {0, 1, 5},
             {0, 5, 4},
             {2, 3, 7},
             {2, 7, 6},
             {1, 2, 6},
             {1, 6, 5},
             {3, 0, 4},
             {3, 4, 7}}};
}

TEST(Library, KnowsItsVersion) {
    EXPECT_THAT(yw::version(), testing::MatchesRegex("[0-9]+\\.[0-9]+\\.[0-9]+"));
}

TEST(Library, AnswersForAMeshFromMemory) {
    const yw::Mesh mesh = bar();
    EXPECT_EQ(mesh.triangles().size(), 12U);
    EXPECT_EQ(mesh.positions().at(6).x, 4.0);
    EXPECT_DOUBLE_EQ(mesh.distanceTo({7, 5, 0.5}), 5.0);
    EXPECT_TRUE(mesh.encloses({2, 0.5, 0.5}));
    EXPECT_FALSE(mesh.encloses({2, 1.5, 0.5}));
}

TEST(Library, RefusesAMeshThatIsUnsound) {
    EXPECT_THAT([] { yw::Mesh({{0, 0, 0}}, {}); }, refused("needs a triangle"));
    EXPECT_THAT([] { yw::Mesh({{0, 0, 0}}, {{0, 0, 1}}); }, refused("not among the positions"));
    EXPECT_THAT([] { yw::Mesh({{0, NAN, 0}}, {{0, 0, 0}}); }, refused("not finite"));
}

TEST(Library, GivesTheFileAndLineOfAFaultOrAWarning) {
    const ScratchFolder folder;
    const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    const yw::Mesh mesh = yw::Mesh::load(folder.file("a.obj", corners + "mtllib gone.mtl\nf 1 2 3\n"));
    EXPECT_EQ(mesh.metresPerUnit(), 1.0);
    EXPECT_EQ(mesh.warnings().at(0).line, 4);
    try {
        yw::Mesh::load(folder.file("b.obj", corners + "f 1 2 9\n"));
        FAIL();
    } catch (const yw::Error& error) {
        EXPECT_EQ(error.message().file, folder / "b.obj");
        EXPECT_EQ(error.message().line, 4);
        EXPECT_THAT(error.what(), HasSubstr("b.obj:4: " + error.message().cause));
    }
}

TEST(Library, FitsTreesAndFlatSets) {
    const yw::SphereTree tree = yw::SphereTree::fit(bar(), {.branch = 3, .depth = 2});
    EXPECT_THAT(tree.levels(), testing::ElementsAre(testing::SizeIs(1), testing::SizeIs(3), testing::SizeIs(9)));
    EXPECT_EQ(tree.levels()[2].back().parent, 2U);
    EXPECT_NEAR(tree.levels()[0][0].sphere.radius, std::sqrt(18.0) / 2.0, 1e-3);
    EXPECT_TRUE(tree.coversSurface());
    EXPECT_EQ(yw::SphereTree::fit(bar(), {.count = 4, .seed = 2, .threads = 1}).levels().back().size(), 4U);
    EXPECT_GT(yw::SphereTree::fit(bar(), {.protrusion = 0.3}).levels().back().size(), 4U);
    EXPECT_THAT([] { yw::SphereTree::fit(bar(), {.count = 4, .protrusion = 0.3}); }, refused("not both"));
    EXPECT_THAT([] { yw::SphereTree::fit(bar(), {.branch = 0}); }, refused("must be from"));
}

TEST(Library, AnswersQueriesOfSpheres) {
    const yw::SphereTree tree = yw::SphereTree::fit(bar(), {.count = 4, .solid = true, .padding = 0.05});
    EXPECT_TRUE(tree.touches({{2, 0.5, 0.5}, 0.0}));
    EXPECT_FALSE(tree.touches({{2, 4, 0.5}, 2.0}));
    EXPECT_THAT(tree.leastDistanceTo({2, 11, 0.5}), testing::AllOf(testing::Gt(9.0), testing::Le(9.95)));
    EXPECT_THAT(tree.firstHit({-10, 0.5, 0.5}, {3, 0, 0}),
                testing::Optional(testing::AllOf(testing::Gt(9.0), testing::Le(9.95))));
    EXPECT_FALSE(tree.firstHit({-10, 0.5, 0.5}, {-1, 0, 0}));
    // Turned a quarter clockwise about z, the other bar points back at this one.
    EXPECT_FALSE(tree.touches(tree, {{0, 4.5, 0}}));
    EXPECT_TRUE(tree.touches(tree, {{0, 4.5, 0}}, 3.5));
    EXPECT_TRUE(tree.touches(tree, {.translation = {0, 4.5, 0}, .qw = 1, .qx = 0, .qy = 0, .qz = -1}));
    EXPECT_FALSE(tree.touches(tree, {.translation = {0, 4.5, 0}, .qw = 1, .qz = 1}));
    EXPECT_THAT([&] { return tree.touches(tree, {.qw = 0}); }, refused("quaternion"));
    EXPECT_THAT([&] { return tree.firstHit({}, {}); }, refused("direction"));
}

TEST(Library, SavesAndLoadsSpheres) {
    const ScratchFolder folder;
    const yw::SphereTree tree = yw::SphereTree::fit(bar(), {.count = 4});
    tree.save(folder / "a.sph");
    const yw::SphereTree loaded = yw::SphereTree::load(folder / "a.sph", bar());
    EXPECT_EQ(loaded.levels()[1][3].sphere.centre.x, tree.levels()[1][3].sphere.centre.x);
    EXPECT_TRUE(loaded.warnings().empty());
    EXPECT_FALSE(yw::SphereTree::load(folder.file("small.sph", "1 2\n2 0.5 0.5 1\n"), bar()).coversSurface());
    yw::SphereTree::load(folder.file("one.sph", "1 2\n2 0.5 0.5 3\n"), bar())
        .save(folder / "a.txt", {.format = "urdf", .link = "arm", .metresPerUnit = 0.5});
    EXPECT_THAT(yardwright::contentsOf(folder / "a.txt"), testing::AllOf(HasSubstr("arm"), HasSubstr("radius=\"1.5")));
}

TEST(Library, OpensAndSamplesAScene) {
    const ScratchFolder folder;
    const yw::Scene scene = yw::Scene::open(folder.file("a.xml", R"(<LandXML><Units><Metric linearUnit="meter"/></Units>
        <Alignments><Alignment name="Up" staStart="0"><CoordGeom><Line><Start>0 5</Start><End>100 5</End></Line></CoordGeom>
        <Profile><ProfAlign><PVI>0 10</PVI><PVI>100 11</PVI></ProfAlign></Profile></Alignment></Alignments></LandXML>)"));
    EXPECT_TRUE(scene.warnings().empty());
    EXPECT_EQ(scene.tracks().at(0).name(), "Up");
    const yw::Track track = scene.track("Up");
    EXPECT_DOUBLE_EQ(track.length(), 100.0);
    const auto near = [](double value) { return testing::DoubleNear(value, 1e-9); };
    EXPECT_THAT(track.pointAt(50.0), testing::FieldsAre(50.0, testing::FieldsAre(near(5.0), near(50.0), near(10.5)),
                                                        near(M_PI / 2.0), near(0.01), 0.0, 0.0));
    EXPECT_EQ(track.sample(30.0).size(), 5U);
    EXPECT_THAT([&] { return track.pointAt(101.0); }, refused("101"));
    EXPECT_THAT([&] { return scene.track("Down"); }, refused("a.xml: there is no track \"Down\""));
    EXPECT_THAT([&] { yw::Scene::open(folder / "gone.yard"); }, refused("gone.yard"));
}

} // namespace
