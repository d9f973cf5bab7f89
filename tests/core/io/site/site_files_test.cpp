#include "core/camera/plan_picking.h"
#include "core/camera/site_picking.h"
#include "core/geometry/raster.h"
#include "core/io/scene_file.h"
#include "core/io/site/site_files.h"
#include "core/scene/edits/site_edits.h"
#include "core/scene/layers.h"
#include "core/scene/site_shapes.h"
#include "tests/support/expect.h"
#include "tests/support/other_programs.h"
#include "tests/support/site_scenes.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

class SiteFiles : public testing::Test {
protected:
    LoadedPicture withWorldFile(const std::string& text, const std::string& name = "map.tfw") {
        const std::filesystem::path world = folder.file(name, text);
        LoadedPicture loaded = must(loadPicture(picture));
        std::filesystem::remove(world);
        return loaded;
    }

    Scene site() {
        Scene scene = must(addPicture(yardToHandOver(), must(loadPicture(picture)).picture));
        Underlay underlay = must(loadUnderlay(drawing)).underlay;
        underlay.hiddenLayers = {"Road"};
        scene = must(addUnderlay(scene, underlay));
        scene.titleBlock.project = awkwardName;
        return moveToLayer(scene, {{idOf(scene, "Curve")}}, idOf(scene, "Underlay"));
    }

    ScratchFolder folder;
    std::filesystem::path picture = folder.file("map.tif", tiffOf(400, 200));
    std::filesystem::path drawing = folder.file("survey.dxf", surveyDxf());
};

TEST_F(SiteFiles, PicturesAreDecodedWithTheirHalves) {
    const auto raster = must(loadPicture(picture)).picture.raster;
    EXPECT_EQ(raster->size(), Vec2(400, 200));
    EXPECT_EQ(raster->pixels.front(), 0xFF00FF00);
    EXPECT_EQ(raster->coarsestWith(90.0).size(), Vec2(100, 50));
    EXPECT_EQ(raster->coarsestWith(90.0).pixels.back(), 0xFF0000FF);
    must(exportScene(straightYard(100.0), folder / "a.pdf"));
    outputOf(folder, "pdftoppm -scale-to 420 -singlefile -jpeg a.pdf a");
    EXPECT_EQ(must(loadPicture(folder / "a.jpg")).picture.raster->width, 420);
}

TEST_F(SiteFiles, BadPicturesAreRefusedWithTheirCause) {
    EXPECT_THAT(errorOf(loadPicture(folder.file("a.png", "<svg/>"))), HasSubstr("a.png: this is no PNG, JPEG or TIFF"));
    EXPECT_THAT(errorOf(loadPicture(folder.file("b.png", "\x89PNG\r\n\x1A\n"))), HasSubstr("cannot be decoded"));
    EXPECT_THAT(errorOf(loadPicture(folder.file("c.tif", tiffOf(40, 40).substr(0, 60)))),
                HasSubstr("cannot be decoded"));
    EXPECT_THAT(errorOf(loadPicture(folder.file("d.tif", tiffOf(33'000, 2)))),
                HasSubstr("33000 by 2 pixels; the limit"));
    EXPECT_THAT(errorOf(loadPicture(folder / "absent.png")), HasSubstr("absent.png"));
}

TEST_F(SiteFiles, AWorldFileNamesTheMiddleOfTheFirstPixel) {
    for (const auto& [text, name] : std::vector<std::pair<std::string, std::string>>{
             {"0.2\n0\n0\n-0.2\n361000.1\n5641039.9\n", "map.tfw"},
             {"\xEF\xBB\xBF  0,2\r\n0,0\r\n0,0\r\n-0,2\r\n361000,1\r\n5641039,9\r\n\r\n\x1A", "map.TFW"},
             {"+2.0E-01\r0\r-0\r-2e-1\r3.610001e5\r5641039.9", "map.tifw"},
             {"0.2 0 0 -0.2 361000.1 5641039.9", "map.wld"}}) {
        const LoadedPicture loaded = withWorldFile(text, name);
        EXPECT_TRUE(loaded.placed) << name;
        EXPECT_LT((traceOf(loaded.picture)[0] - Vec2(361'000.0, 5'641'000.0)).norm(), 1e-6) << name;
        EXPECT_LT((traceOf(loaded.picture)[2] - Vec2(361'080.0, 5'641'040.0)).norm(), 1e-6) << name;
    }
    const SitePicture turned = withWorldFile("0.8\n0.6\n1.2\n-1.6\n1000\n2000\n").picture;
    const Eigen::Affine2d place = turned.raster->placedAt(turned.pose(), {turned.width, turned.height});
    EXPECT_LT((place * Vec2(10.5, 20.5) - Vec2(1000.0 + 8.0 + 24.0, 2000.0 + 6.0 - 32.0)).norm(), 1e-9);
}

TEST_F(SiteFiles, AWorldFileThatCannotBeUsedSaysWhy) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"1\n0\nzero\n-1\n5\n5\n", "map.tfw:3: \"zero\" is not a number"},
             {"1\n0\n0\n-1\nnan\n5\n", "map.tfw:5: \"nan\" is not a number"},
             {"1\n0\n0\n-1\n5\n", "this one has 5"},
             {"", "this one has 0"},
             {"1\n0\n0\n-1\n5\n5\n7\n", "map.tfw:7: a world file has six numbers"},
             {"1\n0\n0\n1\n5\n5\n", "mirrors"},
             {"1\n0\n0.3\n-1\n5\n5\n", "shears"},
             {"1e-5\n0\n0\n-1e-5\n7.02\n50.9\n", "degrees"},
             {"1\n0\n0\n-1\n1e300\n5\n", "East must be from"}}) {
        const LoadedPicture loaded = withWorldFile(text);
        EXPECT_FALSE(loaded.placed);
        EXPECT_THAT(describe(loaded.warnings.at(0)), HasSubstr(cause));
    }
}

TEST_F(SiteFiles, ASceneKeepsItsSiteWhenItMovesOrLosesAFile) {
    must(saveScene(site(), folder / "a.yard"));
    const std::string text = contentsOf(folder / "a.yard");
    EXPECT_THAT(text, HasSubstr(R"("version": 3)"));
    EXPECT_THAT(text, HasSubstr(R"("file": "survey.dxf")"));

    const ScratchFolder elsewhere;
    std::filesystem::copy(drawing, elsewhere / "survey.dxf");
    const LoadedScene moved = must(loadScene(elsewhere.file("a.yard", text)));
    ASSERT_EQ(moved.warnings.size(), 1U);
    EXPECT_THAT(describe(moved.warnings[0]), testing::AllOf(HasSubstr("map.tif"), HasSubstr("can be relinked")));
    EXPECT_EQ(traceOf(**moved.scene.underlays.begin()), traceOf(**site().underlays.begin()));
    EXPECT_EQ(sceneText(moved.scene, elsewhere / "a.yard"), text);
    EXPECT_THAT(describe(must(exportScene(moved.scene, elsewhere / "a.pdf")).warnings.at(0)), HasSubstr("is missing"));

    const Id id = idOf(moved.scene, "map");
    const SitePicture mended = must(relinked(moved.scene, id, picture)).scene.pictures.at(id);
    EXPECT_TRUE(mended.raster);
    EXPECT_EQ(mended.pose(), moved.scene.pictures.at(id).pose());
}

TEST_F(SiteFiles, AFaultInASceneIsGivenItsLine) {
    const std::string text = sceneText(site(), folder / "a.yard");
    const std::string layer = fmt::format(R"("layer": {})", fmt::underlying(idOf(site(), "Picture")));
    for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
             {R"("opacity": 0.7)", R"("opacity": 7)", "Opacity must be from"},
             {R"("file": "map.tif")", R"("file": "")", "must be the path of a picture"},
             {R"("Road")", "5", "must be a list of names"}}) {
        const Result<Scene> parsed = parseScene(replaced(text, from, to), "a.yard");
        EXPECT_THAT(errorOf(parsed), HasSubstr(cause));
        EXPECT_EQ(parsed.error().line, lineOf(text, from));
    }
    EXPECT_THAT(errorOf(parseScene(replaced(text, layer, R"("layer": 1)"), "a.yard")),
                HasSubstr("no layer has the id 1"));
}

TEST_F(SiteFiles, NoExportReplacesThem) {
    EXPECT_THAT(errorOf(exportScene(site(), drawing)), HasSubstr("lies under the plan"));
    EXPECT_EQ(contentsOf(drawing), surveyDxf());
}

TEST_F(SiteFiles, ACrowdScenarioLeavesTheSiteOut) {
    Scene scene = must(addPicture(withSmallStation(straightYard()), must(loadPicture(picture)).picture));
    scene = moveToLayer(scene, {{idOf(scene, "Track 1")}}, idOf(scene, "Picture"));
    scene.titleBlock.title = "Station";
    scene.attribution = "© Map makers";
    scene.retarders.put({scene.newId(), "Retarder 1", idOf(scene, "Track 1"), 20.0});
    must(exportScene(scene, folder / "a.json"));
    EXPECT_EQ(must(loadScene(folder / "a.json")).scene.platforms.size(), scene.platforms.size());
}

TEST_F(SiteFiles, UnderlaysSnapAtCornersCrossingsAndLinesButNotAtChords) {
    Scene scene = must(importScene(drawing, "underlay")).scene;
    const auto snapAt = [&scene](double x, double y) { return snap(scene, {{x, y}, Vec2::Constant(0.2)}, {}); };
    EXPECT_LT((snapAt(199.2, 50.6).point - Vec2(200.0, 50.0)).norm(), 1e-9);
    EXPECT_LT((snapAt(150.9, 50.3).point - Vec2(150.0, 50.0)).norm(), 1e-9);
    EXPECT_LT((snapAt(123.4, 50.5).point - Vec2(123.4, 50.0)).norm(), 1e-9);
    const Snap onCircle = snapAt(286.0, 74.6);
    EXPECT_EQ(onCircle.kind, SnapKind::Edge);
    EXPECT_NEAR((onCircle.point - Vec2(300.0, 60.0)).norm(), 20.0, 0.011);

    const Id id = idOf(scene, "survey");
    EXPECT_EQ(objectAt(scene, {123.4, 50.5}, 1.6), id);
    scene.layers.put({idOf(scene, "Underlay"), "Underlay", false, true});
    EXPECT_EQ(objectAt(scene, {123.4, 50.5}, 1.6), Id::None);
    EXPECT_EQ(snapAt(199.2, 50.6).kind, SnapKind::Corner);

    scene = must(fitByTwoPoints(scene, id, {{100.0, 50.0}, {200.0, 50.0}}, {{1000.0, 0.0}, {1000.0, 50.0}}));
    EXPECT_LT((snapAt(985.3, 50.4).point - Vec2(985.0, 50.0)).norm(), 1e-9);
    scene.layers.put({idOf(scene, "Underlay"), "Underlay", true});
    EXPECT_NE(snapAt(985.3, 50.4).kind, SnapKind::Corner);
}

} // namespace
} // namespace yardwright
