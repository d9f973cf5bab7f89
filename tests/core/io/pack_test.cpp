#include "core/io/pack/pack.h"
#include "core/io/relinking.h"
#include "core/scene/box_mesh.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/ordinary_user.h"
#include "tests/support/scenes_with_files.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Pack : public testing::Test {
protected:
    fs::path put(const std::string& name, const std::string& bytes) { return deepFile(folder, "job/" + name, bytes); }

    void add(const fs::path& file, const std::string& encoding = {}) {
        scene = must(addMesh(scene, must(loadMesh(file, {.encoding = encoding})).mesh));
    }

    /// A triangle for each of the materials "a" and "b".
    static std::string objNaming(const std::string& library) {
        return "mtllib " + library +
               "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 1/1 3/1 2/1\n";
    }

    static std::string mtlNaming(const std::string& first, const std::string& second) {
        return "newmtl a\nmap_Kd " + first + "\nnewmtl b\nmap_Kd -bm 1 " + second + "\n";
    }

    /// What each texture holds, mesh by mesh.
    static std::vector<std::string> texturesOf(const Scene& opened) {
        std::vector<std::string> textures;
        for (const auto& mesh : opened.meshes) {
            for (const MaterialRange& range : mesh->model->ranges) {
                textures.push_back(contentsOf(range.material.texture.file));
            }
        }
        return textures;
    }

    LoadedScene packedAndMoved() {
        packed = must(packScene(scene, folder / "out/pack", "yard"));
        fs::remove_all(folder / "job");
        fs::rename(folder / "out/pack", folder / "moved");
        EXPECT_TRUE(fs::is_empty(folder / "out")) << "something was written beside the folder";
        return must(loadScene(folder / "moved/yard.yard"));
    }

    ScratchFolder folder;
    Scene scene = straightYard();
    ExportedFiles packed;
};

TEST_F(Pack, OpensWholeOnceMovedAndTheOriginalsAreGone) {
    scene = must(addMesh(yardWithFiles(folder), must(boxOfSize({1.0, 2.0, 3.0}))));
    put("maps/map.tfw", "1\n0\n0\n-1\n0\n0\n");
    const std::vector<std::string> textures = texturesOf(scene);
    const LoadedScene opened = packedAndMoved();
    EXPECT_THAT(packed.warnings, IsEmpty());
    EXPECT_THAT(opened.warnings, IsEmpty());
    std::vector<std::string> names;
    for (const fs::path& file : packed.files) {
        names.push_back(file.lexically_relative(folder / "out/pack"));
    }
    EXPECT_THAT(names, ElementsAre("yard.yard", "meshes/art/shed.mtl", "meshes/art/shed.obj", "meshes/art/shed.ppm",
                                   "pictures/map.tfw", "pictures/map.tif", "underlays/survey.dxf"));
    EXPECT_EQ(texturesOf(opened.scene), textures);
    EXPECT_TRUE(opened.scene.fits == scene.fits && opened.scene.scenery == scene.scenery);
}

TEST_F(Pack, KeepsEqualNamesApartAndCopiesASharedFileOnce) {
    for (const std::string side : {"north", "south"}) {
        const std::string art = side + (side == "north" ? "/art/" : "/Art/");
        put(art + "m.mtl", mtlNaming("t.png", "t.png"));
        put(art + "t.png", side);
        add(put(art + "m.obj", objNaming("m.mtl")));
        const fs::path map = put(art + "map.tif", tiffOf(side == "north" ? 8 : 16, 8));
        scene = must(addPicture(scene, must(loadPicture(map)).picture));
    }
    add(put("south/Art/twin.obj", objNaming("m.mtl")));
    const LoadedScene opened = packedAndMoved();
    EXPECT_THAT(texturesOf(opened.scene), ElementsAre("north", "north", "south", "south", "south", "south"));
    EXPECT_EQ(packed.files.size(), 10U);
    EXPECT_TRUE(fs::exists(folder / "moved/meshes/Art-2/twin.obj"));
    EXPECT_EQ(contentsOf((*(opened.scene.pictures.begin() + 1))->file), tiffOf(16, 8));
}

TEST_F(Pack, FollowsPathsThatClimb) {
    put("lib/mats/m.mtl", mtlNaming("../../one/t.png", "..\\two\\T.PNG") + "map_Bump -bm 2 bump.png\n");
    put("one/t.png", "one");
    put("lib/two/t.png", "two");
    put("lib/mats/bump.png", "bump");
    add(put("lib/deep/er/m.obj", objNaming("../../mats/m.mtl")));
    const LoadedScene opened = packedAndMoved();
    EXPECT_THAT(opened.warnings, IsEmpty());
    EXPECT_THAT(texturesOf(opened.scene), ElementsAre("one", "two"));
    EXPECT_EQ(contentsOf(folder / "moved/meshes/er/lib/mats/bump.png"), "bump");
}

TEST_F(Pack, RewritesAbsolutePathsSoThatTheOriginalsNoLongerCount) {
    const fs::path first = put("one/my maps/t.png", "one");
    const fs::path library = put("lib/m.mtl", mtlNaming(first, put("two/my maps/t.png", "two")));
    add(put("art/m.obj", objNaming(library)));
    must(packScene(scene, folder / "early", "yard"));
    EXPECT_THAT(texturesOf(packedAndMoved().scene), ElementsAre("one", "two"));
    put("one/my maps/t.png", "another");
    put("lib/m.mtl", "");
    EXPECT_THAT(texturesOf(must(loadScene(folder / "early/yard.yard")).scene), ElementsAre("one", "two"));
}

TEST_F(Pack, FindsAbsolutePathsInTextThatItCannotRewrite) {
    const auto wide = [](const std::string& text) {
        std::string bytes;
        for (const char letter : text) {
            bytes += {letter, '\0'};
        }
        return bytes;
    };
    put("art/m.mtl", wide(mtlNaming(put("one/x/t.png", "one"), put("two/x/t.png", "two"))));
    add(put("art/m.obj", wide(objNaming("m.mtl"))), "UTF-16LE");
    EXPECT_THAT(texturesOf(packedAndMoved().scene), ElementsAre("one", "two"));
}

TEST_F(Pack, TakesTheBuffersAndPicturesOfGltf) {
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    put("data/the points.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    put("art/skin.png", "skin");
    add(put("art/m.gltf",
            R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}],
"images": [{"uri": "skin.png"}], "buffers": [{"uri": "../data/the points.bin", "byteLength": 36}],
"bufferViews": [{"buffer": 0, "byteLength": 36}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}]})"));
    const LoadedScene opened = packedAndMoved();
    ASSERT_THAT(opened.warnings, IsEmpty());
    EXPECT_THAT(texturesOf(opened.scene), ElementsAre("skin"));
}

TEST_F(Pack, NamesWhatIsMissingAndKeepsItsSpheresAndAPlaceForIt) {
    scene = yardWithFiles(folder);
    put("art/m.mtl", mtlNaming("gone.png", "gone.png"));
    add(put("art/m.obj", objNaming("m.mtl")));
    fs::remove(folder / "job/art/shed.obj");
    const LoadedScene opened = packedAndMoved();
    ASSERT_EQ(packed.warnings.size(), 2U);
    EXPECT_THAT(describe(packed.warnings[0]), HasSubstr("shed.obj: the file of \"shed\" is missing"));
    EXPECT_THAT(describe(packed.warnings[1]), HasSubstr("m.mtl: \"gone.png\" is missing"));
    EXPECT_TRUE(opened.scene.fits == scene.fits);
    EXPECT_EQ(missingFiles(opened.scene).at(0).path, folder / "moved/meshes/art/shed.obj");
}

TEST_F(Pack, ReplacesNothing) {
    scene = yardWithFiles(folder);
    for (const char* taken : {"job", "job/art", "job/art/shed.obj"}) {
        EXPECT_THAT(errorOf(packScene(scene, folder / taken, "yard")), HasSubstr("a new or an empty folder"));
    }
    EXPECT_EQ(freeFolderIn(folder / "job", "art"), folder / "job/art-2");
    EXPECT_EQ(freeFolderIn(folder / "job", "../a"), folder / "job/..-a");
    fs::create_directory(folder / "empty");
    EXPECT_EQ(freeFolderIn(folder / "empty", "art"), folder / "empty");
    EXPECT_EQ(must(packScene(scene, folder / "empty/", "..")).files.front(), folder / "empty/scene.yard");
}

TEST_F(Pack, AFailureHalfWayLeavesNothing) {
    scene = yardWithFiles(folder);
    fs::create_directory(folder / "empty");
    for (const rlim_t room : {500U, 3000U}) { // Too little for the picture, or for the scene.
        const FileSizeLimit fullDisk(room);
        EXPECT_THAT(errorOf(packScene(scene, folder / "new/pack", "yard")), HasSubstr("cannot be written"));
        EXPECT_THAT(errorOf(packScene(scene, folder / "empty", "yard")), HasSubstr("cannot be written"));
    }
    std::stop_source stop;
    const Progress halfWay{stop.get_token(), [&stop](double share) { share > 0.2 && stop.request_stop(); }};
    EXPECT_THAT(errorOf(packScene(scene, folder / "empty", "yard", halfWay)), HasSubstr("cancelled"));
    fs::permissions(folder / "job/maps/survey.dxf", fs::perms::none);
    const OrdinaryUser user;
    EXPECT_THAT(errorOf(packScene(scene, folder / "empty", "yard")),
                HasSubstr("survey.dxf: cannot be read: Permission denied"));
    EXPECT_TRUE(fs::is_empty(folder / "empty"));
    EXPECT_FALSE(fs::exists(folder / "new"));
}

} // namespace
} // namespace yardwright
