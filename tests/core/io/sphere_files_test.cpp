#include "core/io/json/json_fields.h"
#include "core/io/mesh_file.h"
#include "core/io/sphere_files.h"
#include "tests/support/mesh_scenes.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

class SphereFiles : public testing::Test {
protected:
    Result<LoadedTree> read(const std::string& text, std::optional<SphFrame> frame = SphFrame::Mesh) const {
        return readSphereTree(folder_.file("a.sph", text), index_, frame);
    }

    std::string written(const std::string& name, const SphereExport& options = {},
                        const SphereTree& tree = smallTree()) const {
        must(writeSphereTree(folder_ / name, tree, mesh_, options));
        return contentsOf(folder_ / name);
    }

    ScratchFolder folder_;
    TriangleMesh mesh_ = must(readModel(shedFile)).model.shape;
    MeshIndex index_{mesh_};
};

TEST_F(SphereFiles, AnAbsentNodeKeepsItsLineAndEveryDigitComesBack) {
    const SphereTree tree{
        {{{{{0.1, 1e-7, -1.0 / 3.0}, 9000.0}}}, {{{{1, 0, 0}, 1.0}}, {{{2, 0, 0}, 2.0}}}, {{{{3, 0, 0}, 3.0}, 1}}}};
    const std::string text = written("a.sph", {}, tree);
    EXPECT_EQ(text, "3 2\n0.1 0.0000001 -0.3333333333333333 9000.0 1\n1.0 0.0 0.0 1.0 1\n2.0 0.0 0.0 2.0 1\n"
                    "0 0 0 0 0\n0 0 0 0 0\n3.0 0.0 0.0 3.0 1\n0 0 0 0 0\nYardwright frame: mesh\n");
    EXPECT_TRUE(must(read(text)).tree == tree);
    EXPECT_THAT(written("a.sph", {.leastBranch = 8}, tree), testing::StartsWith("3 8\n"));
}

TEST_F(SphereFiles, ReadsWhatTheToolkitAndPeopleWrite) {
    const SphereTree tree = must(read("\xEF\xBB\xBF\r\n3 2\r\n0 0 0 9000\r\n\r\nnan nan nan -1 1\r\n1,5\t0 0 2 0.3\r\n"
                                      "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\nEvaluation :\n\tLevel 0\n"))
                                .tree;
    EXPECT_TRUE(tree == (SphereTree{{{{{{0, 0, 0}, 9000.0}}}, {{{{1.5, 0, 0}, 2.0}}}}}));
}

TEST_F(SphereFiles, GivesAnOrphanToTheNearestSphereAbove) {
    const LoadedTree loaded =
        must(read("3 2\n0 0 0 9000\n0 0 0 0\n0 0 0 9000\n1 0 0 9000\n0 0 0 0\n2 0 0 1\n0 0 0 0\n"));
    EXPECT_EQ(loaded.tree.levels.at(2).size(), 2U);
    EXPECT_TRUE(validate(loaded.tree));
    EXPECT_THAT(describe(loaded.warnings.at(0)), HasSubstr("a.sph:5: this sphere's parent is absent"));
}

TEST_F(SphereFiles, NamesTheLineAndCauseOfAFault) {
    const std::map<std::string, std::string> faults{
        {"", "a.sph: the file is empty"},
        {"v 0 0 0", "a.sph:1: a .sph file starts with"},
        {"0 0 0 1\n", "a.sph:1: a .sph file starts with"},
        {"2.5 8\n", "a.sph:1: a .sph file starts with"},
        {"99 2\n", "a.sph:1: the limits are 13 levels"},
        {"12 100\n", "a.sph:1: 12 levels of branch 100 take more than the limit"},
        {"2 2\n0 0 0 1\n0 0 0 1\n", "a.sph:3: the file ends after 1 of the 2 spheres of level 1"},
        {"2 2\n0 0 0 1\n0 0 0 1\nOptions:\n", "a.sph:4: sphere 2 of the 2 of level 1 needs x, y, z and a radius"},
        {"1 1\n0 0 0 nan\n", "a.sph:2: a sphere has a number that is not finite"},
        {"1 1\n0 inf 0 1\n", "a.sph:2: a sphere has a number that is not finite"},
        {"1 1\n0 0 0 1 1 0 0\n", "a.sph:2: a sphere has more than"},
        {"2 1\n0 0 0 0\n0 0 0 1\n", "level 0 has no sphere"},
    };
    for (const auto& [text, cause] : faults) {
        EXPECT_THAT(errorOf(read(text)), HasSubstr(cause));
    }
}

TEST_F(SphereFiles, TellsTheFramesApartAndNoRadiusShrinks) {
    const SphereTree tree = smallTree();
    for (const SphFrame frame : {SphFrame::Mesh, SphFrame::Centred}) {
        const LoadedTree loaded = must(read(written("b.sph", {.frame = frame}), std::nullopt));
        EXPECT_EQ(loaded.frame, frame);
        EXPECT_THAT(loaded.warnings, testing::IsEmpty());
        const Sphere& before = tree.levels[1][0].sphere;
        const Sphere& after = loaded.tree.levels[1][0].sphere;
        EXPECT_GE(after.radius, before.radius + (after.centre - before.centre).norm());
        EXPECT_NEAR(after.radius, before.radius, 1e-10);
    }
    EXPECT_THAT(must(read(written("b.sph"), SphFrame::Centred)).warnings.at(0).cause, HasSubstr("the other frame"));
}

TEST_F(SphereFiles, TrustsTheFrameThatAFileStatesAndGuessesOnlyWithout) {
    const std::string centred = written("b.sph", {.frame = SphFrame::Centred});
    const LoadedTree guessed = must(read(replaced(centred, "Yardwright frame: centred", "Options:"), std::nullopt));
    EXPECT_EQ(guessed.frame, SphFrame::Centred);
    EXPECT_FALSE(guessed.statesFrame);
    const LoadedTree stated = must(read(replaced(centred, "centred", "mesh"), std::nullopt));
    EXPECT_EQ(stated.frame, SphFrame::Mesh);
    EXPECT_TRUE(stated.statesFrame);
    // This sphere covers the mesh in either frame.
    EXPECT_EQ(must(read("1 1\r\n0 0 0 9000\r\n\r\nYardwright frame: centred\r\n", std::nullopt)).frame,
              SphFrame::Centred);
}

TEST_F(SphereFiles, TheCentredFrameCountsPositionsThatNoFaceHas) {
    mesh_.positions.emplace_back(2000.0, 0.0, 0.0);
    EXPECT_THAT(written("a.sph", {.frame = SphFrame::Centred}), testing::StartsWith("2 2\n-400.0 0.0 0.0 750.0"));
}

TEST_F(SphereFiles, RobotsGetOneLevelInMetresAndNamesStayText) {
    const SphereTree tiny{{{{{{0.00001, 2.0, -3.0}, 0.5}}}}};
    EXPECT_EQ(written("a.YAML", {.link = "no: \"1\""}, tiny),
              "collision_spheres:\n  \"no: \\\"1\\\"\":\n    - center: [0.00001, 2.0, -3.0]\n      radius: 0.5\n");
    const SphereExport options{.level = 0, .metresPerUnit = 0.01, .link = "<a> & \"貨車\""};
    EXPECT_THAT(written("a.mjcf", options), HasSubstr(R"(<body name="&lt;a&gt; &amp; &quot;貨車&quot;">)"));
    EXPECT_THAT(written("a.mjcf", options), HasSubstr(R"(<geom type="sphere" pos="6.0 2.0 -4.0" size="7.50000000000)"));
    EXPECT_THAT(written("a.urdf", options), HasSubstr(R"(<origin xyz="6.0 2.0 -4.0")"));
    EXPECT_THAT(errorOf(writeSphereTree(folder_ / "a.urdf", tiny, mesh_, {.link = "a\nb"})), HasSubstr("one line"));
    EXPECT_THAT(errorOf(writeSphereTree(folder_ / "a.urdf", tiny, mesh_, {.level = 1})), HasSubstr("no level 1"));
}

TEST_F(SphereFiles, CheckUrdfAcceptsTheUrdf) {
    written("a.urdf", {.link = "arm & <hand>"});
    const std::string command =
        fmt::format("check_urdf '{}' > '{}' 2>&1", (folder_ / "a.urdf").string(), (folder_ / "said").string());
    EXPECT_EQ(std::system(command.c_str()), 0);
    EXPECT_THAT(contentsOf(folder_ / "said"), HasSubstr("root Link: arm & <hand>"));
    EXPECT_THAT(contentsOf(folder_ / "said"), testing::Not(HasSubstr("Error")));
}

TEST_F(SphereFiles, JsonHoldsTheTreeAndObjClosedBallsThatFaceOut) {
    const Json json = must(parseJson(written("a.json")));
    const Json& second = listIn(json, "levels")[1].items.at(1);
    EXPECT_EQ(memberOf(second, "radius").scalar, FieldValue(420.0));
    EXPECT_EQ(listIn(second, "center")[0].scalar, FieldValue(900.0));

    written("a.obj", {.level = 0});
    const TriangleMesh ball = must(readModel(folder_ / "a.obj")).model.shape;
    EXPECT_NEAR(areaOf(ball) / (4.0 * pi * 750.0 * 750.0), 1.0, 0.03);
    for (std::size_t i = 0; i < ball.triangles.size(); ++i) {
        EXPECT_GT(areaVector(ball.triangle(i)).dot(ball.triangle(i)[0] - Vec3(600.0, 200.0, -400.0)), 0.0);
    }
    EXPECT_THAT(errorOf(writeSphereTree(folder_ / "a.txt", smallTree(), mesh_)), HasSubstr("choose from .sph, .json"));
}

} // namespace
} // namespace yardwright
