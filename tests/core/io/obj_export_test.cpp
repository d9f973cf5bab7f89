#include "core/io/obj_export.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/solid_scenes.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

/// The box round the vertices that each object's faces use. Throws on a face or material that is not defined.
std::map<std::string, Box3> objectsIn(const std::filesystem::path& path) {
    std::map<std::string, Box3> objects;
    std::vector<Vec3> positions;
    std::string name;
    std::string materials;
    std::istringstream text(contentsOf(path));
    for (std::string keyword, word; text >> keyword; std::getline(text, word)) {
        if (keyword == "v") {
            Vec3& position = positions.emplace_back();
            text >> position.x() >> position.y() >> position.z();
        } else if (keyword == "f") {
            for (int corner = 0; corner < 3 && text >> word; ++corner) {
                objects[name].extend(positions.at(std::stoul(word) - 1));
            }
        } else if (keyword == "o") {
            text >> name;
        } else if (keyword == "mtllib" && text >> word) {
            materials = contentsOf(path.parent_path() / word);
        } else if (keyword == "usemtl" && text >> word &&
                   materials.find("newmtl " + word + "\n") == std::string::npos) {
            throw std::runtime_error("no material " + word);
        }
    }
    return objects;
}

TEST(ObjExport, WritesNamedObjectsWithYUp) {
    Scene scene;
    const Id track = putStraight(scene, {{0.0, 10.0}}, 90.0, 5.0);
    putSiding(scene, track, 5.0, Hand::Left, 80.0);
    putVehicle(scene, "DE10", track, 80.0);
    const ScratchFolder folder;
    const ExportedFiles exported = must(exportObj(scene, folder / "my yard.obj"));
    EXPECT_THAT(exported.files, testing::ElementsAre(folder / "my yard.obj", folder / "my_yard.mtl"));
    EXPECT_THAT(exported.warnings, testing::IsEmpty());

    const auto objects = objectsIn(folder / "my yard.obj");
    using testing::Key;
    EXPECT_THAT(objects,
                testing::ElementsAre(Key("DE10"), Key("Ground"), Key("Points"), Key("Track_1"), Key("Track_2")));
    EXPECT_LT((objects.at("DE10").max() - Vec3{87.075, 8.965, -8.517}).norm(), 0.005);
    EXPECT_NEAR(objects.at("Track_1").max().y(), 5.0, 1e-4);
}

TEST(ObjExport, MovesMapCoordinatesCloseToTheOriginAndSaysSo) {
    Scene scene;
    putVehicle(scene, "DE10", putStraight(scene, {{25500100.125, 6672900.0}}, 20.0), 10.0);
    const ScratchFolder folder;
    const ExportedFiles exported = must(exportObj(scene, folder / "map.obj"));
    ASSERT_EQ(exported.warnings.size(), 1U);
    EXPECT_THAT(exported.warnings[0].cause, HasSubstr("easting 25500000, northing 6673000"));
    EXPECT_THAT(contentsOf(folder / "map.obj").substr(0, 200), HasSubstr("easting 25500000, northing 6673000"));
    const Box3 locomotive = objectsIn(folder / "map.obj").at("DE10");
    EXPECT_NEAR(locomotive.center().x(), 110.125, 1e-3);
    EXPECT_NEAR(locomotive.center().z(), 100.0, 1e-3);
}

TEST(ObjExport, NamesAreSafeAndDistinct) {
    Scene scene;
    for (const char* name : {"a #1\nv\\", "a_#1 v/", "引上線", "Ground"}) {
        Track track = scene.tracks.at(putStraight(scene, {}, 2.0));
        track.name = name;
        scene.tracks.put(track);
    }
    const ScratchFolder folder;
    must(exportObj(scene, folder / "names.obj"));
    using testing::Key;
    EXPECT_THAT(
        objectsIn(folder / "names.obj"),
        testing::UnorderedElementsAre(Key("a__1_v_"), Key("a__1_v__2"), Key("引上線"), Key("Ground"), Key("Ground_2")));
}

TEST(ObjExport, ARefusalOrCancellationLeavesOldFilesAlone) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.file("old.obj", "old");
    Scene scene;
    EXPECT_THAT(errorOf(exportObj(scene, path)), HasSubstr("no track"));

    putStraight(scene, {}, 500.0);
    EXPECT_THAT(errorOf(exportObj(scene, folder / "old.mtl")), HasSubstr("the name of its materials"));
    std::stop_source stop;
    const Progress halfWay{stop.get_token(), [&stop](double share) {
                               if (share > 0.5) {
                                   stop.request_stop();
                               }
                           }};
    EXPECT_THAT(errorOf(exportObj(scene, path, {}, halfWay)), HasSubstr("cancelled"));

    putStraight(scene, {}, 1e6);
    EXPECT_THAT(errorOf(exportObj(scene, path)), HasSubstr("can take 100 km of track, and the scene has 1000.500 km"));
    EXPECT_EQ(contentsOf(path), "old");
    EXPECT_EQ(folder.fileCount(), 1);
}

} // namespace
} // namespace yardwright
