#include "core/io/relinking.h"
#include "core/scene/layers.h"
#include "tests/support/scenes_with_files.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;

class Relinking : public testing::Test {
protected:
    ScratchFolder folder;
    Scene whole = yardWithFiles(folder);
    Scene lost = withoutContents(whole);
};

TEST_F(Relinking, FindsWhatMovedWithTheFile) {
    fs::rename(folder / "job", folder / "moved");
    ASSERT_EQ(missingFiles(lost).size(), 3U);
    const LoadedScene found = must(withMovedFiles(lost, folder / "job/maps/map.tif", folder / "moved/maps/map.tif"));
    EXPECT_THAT(found.warnings, IsEmpty());
    EXPECT_THAT(missingFiles(found.scene), IsEmpty());
    EXPECT_EQ(found.scene.meshes.at(idOf(whole, "shed")).file, folder / "moved/art/shed.obj");
    EXPECT_TRUE(found.scene.fits == whole.fits);
}

TEST_F(Relinking, FindsWhatWasGatheredInOneFolderButTakesNoNamesake) {
    MeshAsset namesake = lost.meshes.at(idOf(whole, "shed"));
    namesake.file = folder / "other/shed.obj";
    lost = must(addMesh(lost, namesake));
    fs::rename(folder / "job/art", folder / "all");
    fs::rename(folder / "job/maps/map.tif", folder / "all/map.tif");
    fs::remove(folder / "job/maps/survey.dxf");
    const LoadedScene found = must(withMovedFiles(lost, folder / "job/art/shed.obj", folder / "all/shed.obj"));
    ASSERT_EQ(found.warnings.size(), 2U);
    EXPECT_THAT(describe(found.warnings[0]), HasSubstr("other/shed.obj: the file of"));
    EXPECT_THAT(describe(found.warnings[1]), HasSubstr("\"survey\" is still missing"));
    EXPECT_EQ((*found.scene.pictures.begin())->file, folder / "all/map.tif");
}

TEST_F(Relinking, ALockForbidsOnlyTheChangeOfAFileThatIsThere) {
    for (const auto& each : whole.layers) {
        SiteLayer layer = *each;
        layer.locked = true;
        lost.layers.put(layer);
    }
    const Scene found = must(withMovedFiles(lost, folder / "job/maps/map.tif", folder / "job/maps/map.tif")).scene;
    ASSERT_THAT(missingFiles(found), IsEmpty());
    EXPECT_TRUE(requireUnlocked(lost, found));
    const Scene other = must(relinked(found, idOf(whole, "map"), folder.file("b.tif", tiffOf(8, 8)))).scene;
    EXPECT_THAT(errorOf(requireUnlocked(found, other)), HasSubstr("locked"));
}

} // namespace
} // namespace yardwright
