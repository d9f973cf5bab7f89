#include "core/io/mesh_file.h"
#include "core/io/scene_file.h"
#include "core/scene/bounds.h"
#include "core/scene/edits/removal.h"
#include "tests/support/mesh_scenes.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace yardwright {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// Never regenerate this file: it stands for those that users have saved.
const fs::path versionTwo = YARDWRIGHT_TEST_FILES "/version2.yard";

Scene withoutModels(Scene scene) {
    for (const auto& loaded : Table(scene.meshes)) {
        MeshAsset mesh = *loaded;
        mesh.model = nullptr;
        scene.meshes.put(mesh);
    }
    return scene;
}

class SceneMeshes : public testing::Test {
protected:
    SceneMeshes() {
        fs::create_directories(folder_ / "job/art");
        fs::create_directories(folder_ / "elsewhere/deep");
        for (const char* name : {"shed.obj", "shed.mtl", "shed.ppm"}) {
            fs::copy(shedFile.parent_path() / name, folder_ / "job/art" / name);
        }
        scene_ = yardWithShed(folder_ / "job/art/shed.obj");
    }

    ScratchFolder folder_;
    Scene scene_;
};

TEST(SceneFile, OpensAVersionTwoFile) {
    const LoadedScene loaded = must(loadScene(versionTwo));
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    const Scene& scene = loaded.scene;
    const MeshAsset& mesh = scene.meshes.at(Id{10});
    EXPECT_EQ(mesh.unit, MeshUnit::Centimetres);
    EXPECT_EQ(mesh.model->triangles.size(), 20U);
    EXPECT_EQ(scene.scenery.at(Id{11}), (Scenery{Id{11}, "Goods shed", Id{10}, 120.0, -15.5, -0.5, 0.25, 1.5}));
    EXPECT_TRUE(scene.fits.at(Id{12}).tree == smallTree());
    EXPECT_EQ(scene.fits.at(Id{12}).options,
              (FitOptions{.branch = 2, .depth = 1, .solid = true, .padding = 2.5, .seed = 7}));
    EXPECT_EQ(scene.vehicles.at(Id{8}).bodyMesh, Id{10});
    EXPECT_FALSE(scene.vehicles.at(Id{8}).bodyScaled);
}

TEST(SceneFile, PointsAtAFaultOfAMeshOrAFit) {
    const std::string text = contentsOf(versionTwo);
    const auto expectFault = [&text](const std::string& from, const std::string& to, const std::string& cause) {
        const std::string error = errorOf(parseScene(replaced(text, from, to), "a.yard"));
        EXPECT_THAT(error, testing::StartsWith(fmt::format("a.yard:{}: ", lineOf(text, from))));
        EXPECT_THAT(error, HasSubstr(cause));
    };
    expectFault(R"("body_mesh": 10)", R"("body_mesh": 1)", "no mesh has id 1");
    expectFault(R"("unit": "cm")", R"("unit": "yd")", "must be one of m, cm, mm, in, ft");
    expectFault(R"("file": "shed.obj")", R"("file": "")", "must be the path of a mesh");
    expectFault("750, 0]", "-750, 0]", "radius must be more than 0");
    expectFault("750, 0]", "750]", "must be [x, y, z, radius, parent]");
    expectFault("750, 0]", "750, 0.5]", "whole number");
    EXPECT_THAT(errorOf(parseScene(replaced(text, "420, 0,", "420, 1,"), "")), HasSubstr("parents that exist"));
}

TEST(SceneFile, TakesTheEarliestVersionThatHoldsIt) {
    EXPECT_THAT(sceneText(withEarlyRules(humpYard())), HasSubstr(R"("version": 1,)"));
    EXPECT_THAT(sceneText(withEarlyRules(yardWithShed())), HasSubstr(R"("version": 2,)"));
    EXPECT_THAT(sceneText(humpYard()), HasSubstr(R"("version": 3,)"));
}

TEST_F(SceneMeshes, ComeBackExactlyFromWhereverTheSceneIsSaved) {
    fs::create_directory_symlink(folder_ / "elsewhere/deep", folder_ / "link");
    for (const auto& [file, path] : std::map<std::string, std::string>{{"job/a.yard", "art/shed.obj"},
                                                                       {"elsewhere/a.yard", "../job/art/shed.obj"},
                                                                       {"link/a.yard", "../../job/art/shed.obj"}}) {
        must(saveScene(scene_, folder_ / file));
        EXPECT_THAT(contentsOf(folder_ / file), HasSubstr('"' + path + '"'));
        const LoadedScene loaded = must(loadScene(folder_ / file));
        EXPECT_THAT(loaded.warnings, testing::IsEmpty());
        EXPECT_TRUE(withoutModels(loaded.scene) == withoutModels(scene_));
    }
}

TEST_F(SceneMeshes, FollowTheirFolderWhenItMoves) {
    must(saveScene(scene_, folder_ / "job/a.yard"));
    fs::rename(folder_ / "job", folder_ / "elsewhere/moved");
    EXPECT_TRUE((*must(loadScene(folder_ / "elsewhere/moved/a.yard")).scene.meshes.begin())->hasTriangles());
}

TEST_F(SceneMeshes, AMissingFileLosesNothingAndCanBeRelinked) {
    const fs::path file = folder_ / "job/a.yard";
    must(saveScene(scene_, file));
    const std::string saved = contentsOf(file);
    fs::rename(folder_ / "job/art", folder_ / "job/models");
    const LoadedScene loaded = must(loadScene(file));
    ASSERT_EQ(loaded.warnings.size(), 1U);
    EXPECT_THAT(describe(loaded.warnings[0]), HasSubstr("shed.obj: cannot be read: No such file"));
    must(saveScene(loaded.scene, file));
    EXPECT_EQ(contentsOf(file), saved);

    const MeshAsset found = must(loadMesh(folder_ / "job/models/shed.obj", {})).mesh;
    must(saveScene(must(relinkMesh(loaded.scene, idOf(scene_, "shed"), found.file, found.model)), file));
    EXPECT_EQ(contentsOf(file), replaced(saved, "art/", "models/"));
}

TEST_F(SceneMeshes, AFileThatHasGoneBadIsOnlyAWarning) {
    must(saveScene(scene_, folder_ / "a.yard"));
    const fs::path mesh = folder_.file("job/art/shed.obj", "v 0 0 0\nf 1 2 3\n");
    EXPECT_THAT(describe(must(loadScene(folder_ / "a.yard")).warnings.at(0)), HasSubstr("shed.obj:2: a face names"));
    fs::remove(mesh);
    ASSERT_EQ(mkfifo(mesh.c_str(), S_IRWXU), 0);
    EXPECT_THAT(must(loadScene(folder_ / "a.yard")).warnings.at(0).cause, HasSubstr("not an ordinary file"));
}

TEST_F(SceneMeshes, KeepTheirEncoding) {
    const Scene scene =
        must(loadScene(YARDWRIGHT_TEST_FILES "/obj-cases/quirks/sjis_name.obj", {}, {.encoding = "Shift_JIS"})).scene;
    must(saveScene(scene, folder_ / "a.yard"));
    EXPECT_EQ((*must(loadScene(folder_ / "a.yard")).scene.meshes.begin())->model->ranges[0].material.name, "貨車");
}

TEST_F(SceneMeshes, AnImportedMeshStandsAtItsOwnCoordinates) {
    const LoadedScene loaded = must(loadScene(shedFile, {}, {.unit = MeshUnit::Millimetres, .up = UpAxis::Z}));
    EXPECT_TRUE(loaded.imported);
    EXPECT_TRUE(boundsOf(loaded.scene).isApprox(Box3(Vec3(0, 0, -0.8), Vec3(1.2, 0.4, 0))));
    EXPECT_THAT(must(loadScene(shedFile, {}, {.guessUnit = false})).warnings.at(0).cause, HasSubstr("1200 m long"));
    EXPECT_THAT(errorOf(loadScene(versionTwo, {}, {.unit = MeshUnit::Feet})), HasSubstr("are for mesh files"));
}

TEST_F(SceneMeshes, AreExportedWithTheYardInTheirPlaceAndMaterials) {
    std::set<Id> tracks;
    for (const auto& track : scene_.tracks) {
        tracks.insert(track->id);
    }
    const ExportedFiles exported = must(exportScene(must(removeObjects(scene_, tracks)), folder_ / "my yard.obj"));
    EXPECT_THAT(exported.files, testing::ElementsAre(folder_ / "my yard.obj", folder_ / "my_yard.mtl",
                                                     folder_ / "my_yard_texture_1.ppm"));
    const LoadedModel read = must(readModel(folder_ / "my yard.obj"));
    EXPECT_THAT(read.warnings, testing::IsEmpty());
    const MaterialRange& walls = read.model.ranges.back();
    EXPECT_EQ(contentsOf(walls.material.texture.file), contentsOf(folder_ / "job/art/shed.ppm"));
    ASSERT_EQ(walls.count, 12U);
    const ModelVertex& corner = read.model.vertices[read.model.triangles[walls.first][2]];
    EXPECT_EQ(read.model.shape.positions[corner.position], Vec3(406.0, 4.0, -36.0));
    EXPECT_EQ(read.model.uvs.at(corner.uv), Eigen::Vector2f(1.0F, 1.0F));
}

TEST_F(SceneMeshes, ABodyIsExportedInPlaceOfTheModelAndNeverOverItsOwnFile) {
    must(exportScene(scene_, folder_ / "a.obj"));
    const std::vector<MaterialRange> ranges = must(readModel(folder_ / "a.obj")).model.ranges;
    const auto walls =
        std::ranges::find_if(ranges, [](const auto& range) { return range.material.name.ends_with("wall"); });
    ASSERT_NE(walls, ranges.end());
    EXPECT_EQ(walls->count, 2U * 12U) << "of the scenery and of the body";
    EXPECT_THAT(errorOf(exportScene(scene_, folder_ / "job/art/shed.obj")), HasSubstr("the file of the scene's mesh"));
    EXPECT_THAT(must(exportScene(withoutModels(scene_), folder_ / "a.obj")).warnings.at(0).cause,
                HasSubstr("is missing"));
}

} // namespace
} // namespace yardwright
