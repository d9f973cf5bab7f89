#include "core/io/mesh_file.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

template <typename Number>
std::string bytesOf(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

const std::string textStl = R"(solid plate
facet normal 0 0 0 outer loop vertex 0 0 0 vertex 2 0 0 vertex 2 3 0 endloop endfacet
facet normal 0 0 0 outer loop vertex 0 0 0 vertex 2 3 0 vertex 0 3 0 endloop endfacet
endsolid plate
)";

const std::string textPly = R"(ply
format ascii 1.0
element vertex 4
property double x
property double y
property double z
property uchar red
property uchar green
property uchar blue
element face 1
property list uchar int vertex_indices
end_header
0 0 0 255 0 0
2 1 0 255 0 0
4 0 0 0 0 255
2 3 0 0 0 255
4 0 1 2 3
)";

const std::string collada = R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="9">0 0 0 2 0 0 0 3 0</float_array><technique_common>
<accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n"><translate>0 0 5</translate>
<instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>
)";

/// One textured triangle under two nodes, the second mirrored.
std::string binaryGltf() {
    std::string json = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
"nodes": [{"translation": [0, 0, 7], "children": [1, 2]}, {"mesh": 0}, {"mesh": 0, "scale": [-1, 1, 1]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
"materials": [{"name": "tarp", "pbrMetallicRoughness": {"baseColorFactor": [0.214, 1, 0, 1],
"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}], "images": [{"bufferView": 2, "mimeType": "image/png"}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
{"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"}],
"bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 24},
{"buffer": 0, "byteOffset": 60, "byteLength": 8}], "buffers": [{"byteLength": 68}]})";
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto length = static_cast<std::uint32_t>(json.size());
    return "glTF" + bytesOf<std::uint32_t>({2, length + 96, length}) + "JSON" + json +
           bytesOf<std::uint32_t>({68, 0x4E4942}) + bytesOf<float>({0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 1, 0, 0, 1}) +
           "PICTURE!";
}

class OtherFormats : public testing::Test {
protected:
    Result<LoadedModel> read(const std::string& name, const std::string& bytes) const {
        return readModel(folder_.file(name, bytes));
    }

    ScratchFolder folder_;
};

TEST_F(OtherFormats, WeldsTheCornersOfAnStlFile) {
    const Model model = must(read("a.STL", textStl)).model;
    EXPECT_EQ(model.shape.positions.size(), 4U);
    EXPECT_EQ(areaOf(model.shape), 6.0);
    EXPECT_FALSE(model.stated);
}

TEST_F(OtherFormats, ReadsABinaryStlFileThatStartsLikeText) {
    const std::string bytes = "solid" + std::string(75, ' ') + bytesOf<std::uint32_t>({1}) +
                              bytesOf<float>({0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0}) + std::string(2, '\0');
    EXPECT_EQ(areaOf(must(read("a.stl", bytes)).model.shape), 3.0);
    EXPECT_THAT(errorOf(read("a.stl", bytes.substr(0, 120))), HasSubstr("should have 134 bytes, but has 120"));
}

TEST_F(OtherFormats, ReadsAConcaveColouredPlyFace) {
    const Model model = must(read("a.ply", textPly)).model;
    EXPECT_EQ(areaOf(model.shape), 4.0);
    EXPECT_EQ(model.colours.at(2), (VertexColour{0, 0, 255, 255}));
}

std::string squarePly(const std::string& elements, const std::string& rows) {
    return "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n" +
           elements + "end_header\n0 0 0\n\n1 0 0\n0 1 0\n1 1 0\n" + rows;
}

const std::string twoFaces = "element face 2\nproperty list uchar int vertex_indices\n";

TEST_F(OtherFormats, ReadsPlyBlankLinesUnknownElementsAndStrips) {
    const std::string strips = "element tristrips 1\nproperty list int int vertex_indices\n";
    for (const std::string& text : {squarePly(twoFaces, "\n\n3 0 1 2\n3 1 3 2\n\n"),
                                    squarePly("element extra 1\nproperty float a\n" + twoFaces, "7\n3 0 1 2\n3 1 3 2"),
                                    squarePly(strips, "4 0 1 2 3\n"), squarePly(strips, "7 0 1 2 -1 1 3 2\n"),
                                    squarePly(strips, "5 0 1 2 3 3\n")}) {
        const TriangleMesh shape = must(read("a.ply", text)).model.shape;
        ASSERT_EQ(shape.triangles.size(), 2U) << text;
        for (const auto& corners : shape.triangles) {
            const Vec3& first = shape.positions[corners[0]];
            EXPECT_EQ((shape.positions[corners[1]] - first).cross(shape.positions[corners[2]] - first).z(), 1.0)
                << text;
        }
    }
}

TEST_F(OtherFormats, RefusesPlyFacesThatDifferFromTheHeader) {
    EXPECT_THAT(errorOf(read("a.ply", squarePly(twoFaces, "3 0 1 2\n"))), HasSubstr("number 2 is missing"));
    EXPECT_THAT(errorOf(read("a.ply", squarePly(twoFaces, "3 0 1 2\n3 1 3 2\n3 0 1 3\n"))),
                HasSubstr("a.ply:17: the file holds more than its header announces"));
    EXPECT_THAT(errorOf(read("a.ply", squarePly(twoFaces, "3 0 1 2\n3 1 3 -2\n"))), HasSubstr("names vertex -2"));
    EXPECT_THAT(
        errorOf(read("a.ply", squarePly(replaced(twoFaces, "vertex_indices", "corners"), "3 0 1 2\n3 1 3 2\n"))),
        HasSubstr("no list \"vertex_indices\""));
}

TEST_F(OtherFormats, KeepsTheTextureSeamsOfAPlyFile) {
    const std::string text =
        squarePly("comment TextureFile a b.png\n" + twoFaces + "property list uchar float texcoord\n",
                  "3 0 1 2 6 0 0 1 0 0 1\n3 1 3 2 6 .5 0 1 1 0 .5\n");
    const Model model = must(read("a.ply", text)).model;
    EXPECT_EQ(model.shape.positions.size(), 4U);
    EXPECT_EQ(model.vertices.size(), 6U);
    EXPECT_EQ(model.uvs.at(model.vertices.at(model.triangles.at(1)[0]).uv), Eigen::Vector2f(0.5F, 0.0F));
    EXPECT_EQ(model.ranges.at(0).material.texture.name, "a b.png");
    EXPECT_THAT(errorOf(read("a.ply", replaced(text, "3 1 3 2", "3 1 3 90000000"))),
                HasSubstr("names vertex 90000000"));
}

TEST_F(OtherFormats, ReadsBigEndianPlyStripsAfterAnUnknownElement) {
    const std::string bytes = "ply\nformat binary_big_endian 1.0\nelement extra 1\nproperty uchar a\nelement vertex 3\n"
                              "property short x\nproperty char y\nproperty char z\nelement tristrips 1\n"
                              "property list uchar char vertex_indices\nend_header\n\n" +
                              bytesOf<std::int8_t>({0, 0, 0, 0, 1, 0, 0, 0, 0, 0, -3, 0, 4, 0, 1, 2, -1});
    EXPECT_EQ(areaOf(must(read("a.ply", bytes)).model.shape), 384.0);
    EXPECT_THAT(errorOf(read("a.ply", bytes + "\3\1\1\2")), HasSubstr("more than its header announces"));
}

TEST_F(OtherFormats, ReadsABinaryPlyFileOnlyIfItIsWhole) {
    const std::string bytes =
        "ply\nformat binary_little_endian 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
        "property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n" +
        bytesOf<float>({0, 0, 0, 2, 0, 0, 0, 3, 0}) + "\3" + bytesOf<int>({0, 1, 2});
    EXPECT_EQ(areaOf(must(read("a.ply", bytes)).model.shape), 3.0);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_FALSE(read("a.ply", bytes.substr(0, size))) << size;
    }
}

TEST_F(OtherFormats, RefusesWhatIsCutShortOrImpossible) {
    EXPECT_THAT(errorOf(read("a.stl", textStl.substr(0, textStl.rfind("facet normal")))), HasSubstr("cut short"));
    EXPECT_THAT(errorOf(read("a.stl", replaced(textStl, "2 3 0", "2 nan 0"))),
                HasSubstr("a.stl:2: a vertex has a number that is not finite"));
    EXPECT_THAT(errorOf(read("a.stl", replaced(textStl, "0 3 0", "0 3 0 vertex 0 1 0"))),
                HasSubstr("a.stl:3: a facet must have three"));
    EXPECT_THAT(errorOf(read("a.ply", replaced(textPly, "4 0 1 2 3", "4 0 1 2"))),
                HasSubstr("a.ply:17: the header announces"));
    EXPECT_THAT(errorOf(read("a.ply", replaced(textPly, "4 0 1 2 3", "4 0 1 2 9"))), HasSubstr("names vertex 9"));
    EXPECT_THAT(errorOf(read("a.ply", replaced(textPly, "vertex 4", "vertex 4000000000"))), HasSubstr("a.ply:3: "));
    EXPECT_THAT(errorOf(read("a.dae", collada.substr(0, 400))), HasSubstr("a.dae: cannot be read"));
    EXPECT_THAT(errorOf(read("a.glb", binaryGltf().substr(0, 400))), HasSubstr("a.glb: cannot be read"));
}

TEST_F(OtherFormats, WarnsWhereFloatsLoseDetail) {
    std::string far = textPly;
    for (const std::string corner : {"\n0 0 ", "\n2 1 ", "\n4 0 ", "\n2 3 "}) {
        far = replaced(far, corner + "0", corner + "6543210.987");
    }
    EXPECT_THAT(must(read("a.ply", far)).warnings.at(0).cause, HasSubstr("read only to about 0.78"));
    EXPECT_TRUE(must(read("a.ply", textPly)).warnings.empty());
}

TEST_F(OtherFormats, KeepsAColladaFilesOwnCoordinatesAndNotesItsFrame) {
    const Model model = must(read("a.dae", collada)).model;
    EXPECT_TRUE(model.bounds.isApprox(Box3(Vec3(0, 0, 5), Vec3(2, 3, 5))));
    EXPECT_EQ(model.stated.value().metresPerUnit, 0.01);
    EXPECT_TRUE(model.stated->zUp);

    const Model odd = must(read("a.dae", replaced(replaced(collada, "0.01", "0.5"), "Z_UP", "Y_UP"))).model;
    EXPECT_TRUE(odd.bounds.isApprox(Box3(Vec3(0, 0, 2.5), Vec3(1, 1.5, 2.5))));
    EXPECT_EQ(odd.stated.value().metresPerUnit, 1.0);
    EXPECT_FALSE(odd.stated->zUp);
}

TEST_F(OtherFormats, AppliesGltfNodesAndKeepsAnEmbeddedTexture) {
    const Model model = must(read("a.glb", binaryGltf())).model;
    EXPECT_TRUE(model.bounds.isApprox(Box3(Vec3(-2, 0, 7), Vec3(2, 3, 7))));
    EXPECT_EQ(model.shape.positions.size(), 4U);
    EXPECT_EQ(areaVector(model.shape.triangle(1)), Vec3(0, 0, 3)) << "a mirrored part keeps its front";
    EXPECT_EQ(model.uvs.at(model.vertices[0].uv), Eigen::Vector2f(0, 1)) << "glTF counts from the picture's top";
    const Material& material = model.ranges.at(0).material;
    EXPECT_EQ(material.name, "tarp");
    EXPECT_NEAR(material.diffuse.x(), 0.5, 1e-3);
    EXPECT_EQ(material.texture.bytes, "PICTURE!");
}

} // namespace
} // namespace yardwright
