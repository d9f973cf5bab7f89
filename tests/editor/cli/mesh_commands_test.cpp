#include "tests/editor/cli/outcome.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright::cli {
namespace {

using testing::HasSubstr;

const std::string shed = YARDWRIGHT_TEST_FILES "/shed.obj";

class MeshCommands : public testing::Test {
protected:
    Outcome fit(const std::string& name, std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"spheres", "fit", shed, "--json", "-o", folder_ / name});
        return Outcome(flags);
    }

    ScratchFolder folder_;
};

bool isProven(const Json& report) {
    return std::get<bool>(memberOf(listIn(report, "levels").back(), "proven").scalar);
}

TEST_F(MeshCommands, MeshReportsInMetres) {
    const Json json = Outcome({"mesh", shed, "--unit", "cm", "--json"}).json();
    EXPECT_EQ(numberAt(json, "triangles"), 20.0);
    EXPECT_EQ(numberAt(json, "vertices"), 36.0);
    EXPECT_NEAR(numberAt(json, "area"), 2.0 * 64.0 + 40.0 * 4.0, 1e-9);
    EXPECT_EQ(jsonText(memberOf(json, "bbox")), "[0, 0, -8, 12, 4, 0]\n");
    EXPECT_EQ(jsonText(memberOf(json, "materials")), "[\"roof\", \"wall\"]\n");
}

TEST_F(MeshCommands, NoFacesIsAWarningButNothingToFit) {
    const std::string points = folder_.file("a.obj", "v 0 0 0\n");
    const Outcome report({"mesh", points});
    EXPECT_EQ(report.status, 0);
    EXPECT_THAT(report.err, HasSubstr("warning: the file has no faces"));
    const Outcome fitted({"spheres", "fit", points, "-o", folder_.file("a.sph", "old")});
    EXPECT_EQ(fitted.status, 2);
    EXPECT_THAT(fitted.err, HasSubstr("a.obj: there are no faces"));
    EXPECT_EQ(contentsOf(folder_ / "a.sph"), "old");
}

TEST_F(MeshCommands, ReadsTheEncodingThatIsNamed) {
    const std::string wide = YARDWRIGHT_TEST_FILES "/obj-cases/02_utf16/utf16le.obj";
    EXPECT_EQ(Outcome({"mesh", wide}).status, 2);
    EXPECT_EQ(numberAt(Outcome({"mesh", wide, "--encoding", "utf-16", "--json"}).json(), "area"), 3.0);
}

TEST_F(MeshCommands, ImportMakesASceneOfAMesh) {
    const Json json = Outcome({"import", shed, "--unit", "cm", "--up", "z", "-o", folder_ / "a.yard", "--json"}).json();
    EXPECT_EQ(textIn(listIn(json, "meshes").front(), "unit"), "cm");
    EXPECT_THAT(Outcome({"info", folder_ / "a.yard"}).out, HasSubstr("12.00 × 4.00 m, 8.00 m high; placed 1 time"));
}

TEST_F(MeshCommands, OneSeedGivesTheSameFileOnOneThreadAndOnTwo) {
    const Outcome one = fit("one.sph", {"--branch", "4", "--depth", "2", "--seed", "5", "--threads", "1"});
    const Outcome two = fit("two.sph", {"--branch", "4", "--depth", "2", "--seed", "5", "--threads", "2"});
    EXPECT_THAT(contentsOf(folder_ / "one.sph"), testing::StartsWith("3 4\n"));
    EXPECT_EQ(contentsOf(folder_ / "one.sph"), contentsOf(folder_ / "two.sph"));
    EXPECT_EQ(replaced(one.out, "one.sph", "two.sph"), two.out);
}

TEST_F(MeshCommands, InspectFindsTheFrameAndProvesWhatWasWritten) {
    for (const std::string frame : {"mesh", "centred"}) {
        const Json fitted = fit("a.sph", {"--count", "6", frame == "mesh" ? "--solid" : "--centred"}).json();
        const Json seen = Outcome({"spheres", "inspect", shed, folder_ / "a.sph", "--json"}).json();
        EXPECT_EQ(textIn(seen, "frame"), frame);
        EXPECT_TRUE(isProven(seen));
        const Json& level = listIn(seen, "levels").back();
        EXPECT_EQ(numberAt(level, "spheres"), 6.0);
        EXPECT_EQ(numberAt(level, "uncovered"), 0.0);
        EXPECT_NEAR(numberAt(level, "worst_protrusion"), numberAt(listIn(fitted, "levels").back(), "worst_protrusion"),
                    1e-3);
    }
    const Outcome wrong({"spheres", "inspect", shed, folder_ / "a.sph", "--not-centred", "--json"});
    EXPECT_FALSE(isProven(wrong.json()));
    EXPECT_THAT(wrong.err, HasSubstr("the other frame"));
}

TEST_F(MeshCommands, TypedLengthsAreMetres) {
    ASSERT_EQ(fit("a.sph", {"--count", "4", "--unit", "cm", "--padding", "0.5"}).status, 0);
    const auto provenWith = [&](const std::string& padding) {
        return isProven(
            Outcome({"spheres", "inspect", shed, folder_ / "a.sph", "--padding", padding, "--json"}).json());
    };
    EXPECT_TRUE(provenWith("49.9"));
    EXPECT_FALSE(provenWith("60"));
    EXPECT_THAT(fit("a.yml", {"--count", "1"}).err, HasSubstr("taken to be in metres"));
}

TEST_F(MeshCommands, KeepsSpheresAboveTheFloor) {
    ASSERT_EQ(fit("a.json", {"--count", "40", "--floor", "base", "--floor-gap", "100"}).status, 0);
    const Json tree = must(parseJson(contentsOf(folder_ / "a.json")));
    const std::span<const Json> levels = listIn(tree, "levels");
    for (const Json& sphere : levels.back().items) {
        EXPECT_GE(std::get<double>(listIn(sphere, "center")[1].scalar) - numberAt(sphere, "radius"), -1e-6);
    }
}

TEST_F(MeshCommands, NoOutputReplacesAFileOfAMesh) {
    const std::string library = "newmtl a\nmap_Kd b_texture_1.ppm\nnewmtl unused\nmap_Kd c.ppm\n";
    const std::string hut = folder_.file("hut.obj", "mtllib yard.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const std::string scene = folder_ / "yard.yard";
    const std::string materials = folder_.file("yard.mtl", library);
    const std::string texture = folder_.file("b_texture_1.ppm", "picture");
    const std::string unused = folder_.file("c.ppm", "picture");
    ASSERT_EQ(Outcome({"import", hut, "-o", scene}).status, 0);
    const std::vector<std::vector<std::string>> commands{
        {"export", scene, "-o", folder_ / "yard.obj"},
        {"export", scene, "-o", folder_ / "b.obj"},
        {"export", scene, "-o", unused, "--format", "obj"},
        {"import", hut, "-o", materials},
        {"spheres", "fit", hut, "-o", texture, "--format", "sph"},
    };
    for (const auto& command : commands) {
        const Outcome outcome(command);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("belongs to the mesh \"hut\""));
    }
    EXPECT_EQ(contentsOf(materials), library);
    EXPECT_EQ(folder_.fileCount(), 5);
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(Outcome({"export", scene, "-o", folder_ / "other.obj"}).status, 0);
    }
}

TEST_F(MeshCommands, NoOutputReplacesAGltfBuffer) {
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    const std::string buffer = folder_.file("a.bin", {reinterpret_cast<const char*>(corners.data()), sizeof(corners)});
    const std::string mesh = folder_.file("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0,
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "a.bin", "byteLength": 36}]})");
    EXPECT_THAT(Outcome({"import", mesh, "-o", buffer}).err, HasSubstr("belongs to the mesh"));
}

TEST_F(MeshCommands, WarnsOfSpheresBelowTheFloorOrFurtherOutThanTheRoot) {
    const std::string plate = folder_.file("a.obj", "v -1 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    // The first level has gaps, which must not hide the second's fault.
    const std::string tree = folder_.file("a.sph", "3 1\n0 0 0 2\n0 .5 0 .1\n0 0 0 3\nYardwright frame: mesh\n");
    const Outcome floored({"spheres", "inspect", plate, tree, "--floor", "base", "--json"});
    EXPECT_EQ(floored.status, 0);
    EXPECT_EQ(numberAt(listIn(floored.json(), "levels")[1], "below_floor"), 0.0);
    EXPECT_EQ(numberAt(listIn(floored.json(), "levels")[2], "below_floor"), 1.0);
    EXPECT_THAT(floored.err, HasSubstr("level 2 has 1 sphere reaching below the floor"));
    EXPECT_THAT(floored.err, HasSubstr("a wider --floor-gap"));
    EXPECT_THAT(floored.err, testing::Not(testing::ContainsRegex("level [01]")));
    const Outcome plain({"spheres", "inspect", plate, tree, "--unit", "cm"});
    EXPECT_THAT(plain.err, HasSubstr("level 2 sticks out by 0.03 m, further than the root's 0.02 m\n"));
    EXPECT_THAT(plain.err, testing::Not(HasSubstr("floor")));
    EXPECT_THAT(plain.out, HasSubstr(" 0.03\n"));
    EXPECT_THAT(plain.out, HasSubstr("as the file states"));
}

TEST_F(MeshCommands, AdviceNamesTheFlag) {
    EXPECT_THAT(Outcome({"mesh", shed}).err, HasSubstr("name its unit with --unit"));
    EXPECT_THAT(Outcome({"mesh", shed, "--unit", "m"}).err, testing::Not(HasSubstr("--unit")));
    EXPECT_THAT(Outcome({"mesh", YARDWRIGHT_TEST_FILES "/obj-cases/02_utf16/utf16le.obj"}).err,
                HasSubstr("name its encoding with --encoding"));
}

TEST_F(MeshCommands, MistakesInUsageSayWhatIsWrongAndWriteNothing) {
    const std::map<std::vector<std::string>, std::string> mistakes{
        {{"--depth", "9"}, "more than the limit"},
        {{"--branch", "2.5"}, "--branch takes a whole number"},
        {{"--count", "0"}, "must be from 1"},
        {{"--count", "8", "--depth", "2"}, "excludes"},
        {{"--padding", "-1"}, "--padding cannot be negative"},
        {{"--floor", "base", "--floor-gap", "0"}, "--floor-gap must be more than 0"},
        {{"--protrusion", "1,5"}, "--protrusion takes metres"},
        {{"--method", "best"}, "must be one of tight, octree"},
        {{"--unit", "yd"}, "see yardwright-cli spheres fit --help"},
        {{"--level", "1"}, "--level is for formats that hold one level"},
        {{"--format", "urdf", "--level", "4"}, "--level must be from 0 to 3"},
        {{"--format", "urdf", "--centred"}, "--centred is for .sph"},
        {{"--format", "step"}, "there is no format \"step\""},
    };
    for (const auto& [flags, cause] : mistakes) {
        const Outcome outcome = fit("a.sph", flags);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_EQ(folder_.fileCount(), 0);
    const std::string own = folder_.file("own.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    EXPECT_THAT(Outcome({"spheres", "fit", own, "-o", own}).err, HasSubstr("would replace the input"));
}

} // namespace
} // namespace yardwright::cli
