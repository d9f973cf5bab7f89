#include "core/io/mesh_file.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string corners = "v 0 0 0\nv 2 0 0\nv 0 3 0\n";

class ObjReader : public testing::Test {
protected:
    Result<LoadedModel> read(const std::string& text, const std::string& encoding = {}) const {
        return readModel(folder_.file("a.obj", text), encoding);
    }

    Model modelOf(const std::string& text) const { return must(read(text)).model; }

    std::string warningsOf(const std::string& text) const {
        std::string all;
        for (const Error& warning : must(read(text)).warnings) {
            all += describe(warning) + "\n";
        }
        return all;
    }

    ScratchFolder folder_;
};

TEST_F(ObjReader, SplitsAConvexQuadFromItsFirstCorner) {
    EXPECT_THAT(modelOf("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n").shape.triangles,
                ElementsAre(TriangleIndices{0, 1, 2}, TriangleIndices{3, 0, 2}));
}

TEST_F(ObjReader, NamesTheLineAndCauseOfAFault) {
    const std::map<std::string, std::string> faults{
        {"f 1 2 4", "a face names vertex 4, but the file has only 3"},
        {"f 0 1 2", "a face names vertex 0"},
        {"f -4 1 2", "a face names vertex -4, but only 3 come before it"},
        {"f 1 2 4294967299", "a face names a vertex beyond the limit"},
        {"f 1 2 99999999999999999999999", "a face names a vertex beyond the limit"},
        {"f 1 2 3.5", "\"3.5\" is not a corner"},
        {"f 1 2 3/1/1/1", "\"3/1/1/1\" is not a corner"},
        {"v 1 2 nan", "a vertex has a number that is not finite"},
        {"v 1e999 2 3", "a vertex has a number that is not finite"},
        {"v 1 2 -1.#IND00", "a vertex has a number that is not finite"},
        {"v 1 2 1e200", "a vertex has a number that is beyond the limit"},
        {"v 1 2", "a vertex needs 3 numbers, but has 2"},
        {"v 1,2,3", "\"1,2,3\" is not a number"},
        {"v 1,234.5 0 0", "\"1,234.5\" is not a number"},
        {"v 1 2 3mm", "\"3mm\" is not a number"},
        {"v1 2 3", "\"v1\" is not a statement"},
        {"v\u00A01 2 3", "\"v\u00A01\" is not a statement"},
    };
    for (const auto& [line, cause] : faults) {
        EXPECT_THAT(errorOf(read(corners + line + "\n")), HasSubstr("a.obj:4: " + cause));
    }
}

TEST_F(ObjReader, CountsLinesAndJoinsThemAcrossBlocks) {
    // The padding moves each byte of the repeated lines onto the edge of a block.
    const std::string face = "f 1 \\\r\n2 3\r\n";
    std::string faces;
    for (int i = 0; i < 30'000; ++i) {
        faces += face;
    }
    for (std::size_t padding = 0; padding < face.size(); ++padding) {
        const std::string text = std::string(padding, ' ') + corners + faces;
        EXPECT_EQ(modelOf(text).triangles.size(), 30'000U);
        EXPECT_THAT(errorOf(read(text + "v x")), HasSubstr("a.obj:60004: "));
    }
}

TEST_F(ObjReader, DecodesACharacterThatStraddlesTwoBlocks) {
    std::string text = "#";
    for (int i = 0; i < 200'000; ++i) {
        text += "\x95\\";
    }
    const Model model = must(read(text + "\n" + corners + "usemtl \x95\\\nf 1 2 3", "Shift_JIS")).model;
    EXPECT_EQ(model.ranges[0].material.name, "表");
    EXPECT_THAT(errorOf(read(corners, "Klingon")), HasSubstr("there is no encoding \"Klingon\""));
}

TEST_F(ObjReader, ABackslashThatEndsANameOrACommentJoinsNothing) {
    EXPECT_EQ(areaOf(modelOf("# from C:\\art\\\nv 0 0 0\no parts\\\nv 2 0 0\ng a \\\nb\nv 0 3 0\nf 1 2 3 \\").shape),
              3.0);
}

TEST_F(ObjReader, ReadsFacesThatComeBeforeTheirVerticesAndJoinedFiles) {
    EXPECT_EQ(areaOf(modelOf("f 1 2 3\n" + corners).shape), 3.0);
    EXPECT_EQ(areaOf(modelOf("v 0 0 0\n\xEF\xBB\xBFv 2 0 0\nV 0 3 0\nF 1 2 3\n").shape), 3.0);
}

TEST_F(ObjReader, KeepsEveryDigitOfMapCoordinates) {
    EXPECT_EQ(modelOf("v 500000.001 6543210.987 1\n" + corners + "f 1 2 3").shape.positions[0],
              Vec3(500000.001, 6543210.987, 1.0));
}

TEST_F(ObjReader, SharesAVertexOnlyWhereAllThreeIndicesMatch) {
    std::string text = corners;
    for (int i = 1; i <= 100; ++i) {
        text += fmt::format("vn 0 0 1\nf 1//{0} 2//1 3//1\nf 1//{0} 3//1 2//1\n", i);
    }
    const Model model = modelOf(text);
    EXPECT_EQ(model.vertices.size(), 102U);
    EXPECT_EQ(model.vertices[model.triangles.back()[0]].normal, 99U);
}

TEST_F(ObjReader, DropsAttributesThatAreMissingOrNotFinite) {
    const std::string text = corners + "vn nan nan nan\nf 1/7/1 2/0/1 3/-2/1\n";
    const Model model = modelOf(text);
    EXPECT_THAT(model.vertices, testing::Each(testing::Field(&ModelVertex::uv, ModelVertex::none)));
    EXPECT_TRUE(model.normals[0].isZero());
    EXPECT_THAT(warningsOf(text), HasSubstr("a.obj:4: a normal is not finite"));
    EXPECT_THAT(warningsOf(text), HasSubstr("a.obj:5: a face names texture coordinate 0"));
}

TEST_F(ObjReader, GivesEachMaterialOneRange) {
    std::ignore = folder_.file("m.mtl", "newmtl Material #25\nKd 1 0 0\nd 0.5\nTr 0.9\nnewmtl b\nKd 0.25\nTr 0.25\n");
    const Model model =
        modelOf("mtllib m.mtl\n" + corners +
                "usemtl Material #25\nf 1 2 3\nusemtl b # grey\nf 2 3 1\nusemtl Material #25\nf 3 1 2\nusemtl c\n");
    ASSERT_EQ(model.ranges.size(), 2U);
    EXPECT_EQ(model.ranges[0].material.name, "Material #25");
    EXPECT_EQ(model.ranges[0].material.opacity, 0.5F);
    EXPECT_EQ(model.ranges[0].count, 2U);
    EXPECT_EQ(model.ranges[1].first, 2U);
    EXPECT_EQ(model.ranges[1].material.diffuse, Eigen::Vector3f::Constant(0.25F));
    EXPECT_EQ(model.ranges[1].material.opacity, 0.75F);
    EXPECT_EQ(model.shape.triangles[1], (TriangleIndices{2, 0, 1}));
}

TEST_F(ObjReader, ReadsColoursThatRunTo255) {
    EXPECT_EQ(modelOf("v 0 0 0 1 1 1\nv 1 0 0 255 128 0\nv 0 1 0\nf 1 2 3").colours,
              (std::vector<VertexColour>{{1, 1, 1, 255}, {255, 128, 0, 255}, {}}));
}

TEST_F(ObjReader, SaysOnceWhatItLeavesOut) {
    EXPECT_THAT(
        warningsOf(corners + "f 1 2\nf 1\nf 2 3\nf 1 2 3\n"),
        testing::EndsWith("a.obj:4: a face with fewer than three corners is left out (and 2 more like this)\n"));
    EXPECT_THAT(warningsOf(""), HasSubstr("a.obj: the file has no faces"));
}

TEST_F(ObjReader, RefusesWhatIsPastALimit) {
    std::string face = "f";
    for (int i = 0; i < 11'000; ++i) {
        face += " 1 2 3";
    }
    EXPECT_THAT(errorOf(read(corners + face)), HasSubstr("a.obj:4: a face has more than the limit of 32768 corners"));
    EXPECT_THAT(errorOf(read(std::string(17U << 20U, '#'))), HasSubstr("longer than the limit of 16 MB"));
    std::filesystem::resize_file(folder_ / "a.obj", 2001ULL << 20U);
    EXPECT_THAT(errorOf(readModel(folder_ / "a.obj")), HasSubstr("larger than the limit of 2000 MB"));
}

TEST_F(ObjReader, CanBeCancelledAndSaysWhyItCannotRead) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THAT(errorOf(readModel(folder_.file("a.obj", corners), {}, {stop.get_token()})), HasSubstr("cancelled"));
    EXPECT_THAT(errorOf(readModel(folder_ / "b.obj")), HasSubstr("b.obj: cannot be read: No such file"));
    EXPECT_THAT(errorOf(readModel(folder_ / "b.fbx")), HasSubstr("must end in one of .obj, .stl"));
}

} // namespace
} // namespace yardwright
