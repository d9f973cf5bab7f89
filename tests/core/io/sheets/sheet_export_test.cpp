// Sheets are measured as other people's programs show them: poppler and librsvg.
#include "core/base/plain_line.h"
#include "core/drawing/sheet/tiling.h"
#include "core/io/catalogue.h"
#include "core/io/landxml/xml.h"
#include "core/io/sheets/sheet_painting.h"
#include "core/io/site/picture_file.h"
#include "core/io/site/site_files.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/layers.h"
#include "tests/support/expect.h"
#include "tests/support/other_programs.h"
#include "tests/support/site_scenes.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

constexpr double pixelsPerMillimetre = 5.0;

/// The first sheet at 127 pixels to the inch, from PDF or from SVG.
std::shared_ptr<const Raster> rendered(const Scene& scene, const std::string& extension, const SheetOptions& options) {
    const ScratchFolder folder;
    must(exportScene(scene, folder / ("a" + extension), {.sheets = options}));
    outputOf(folder, extension == ".pdf" ? "pdftoppm -r 127 -png -singlefile a.pdf a"
                                         : "rsvg-convert -d 127 -p 127 a.svg -o a.png");
    return readRaster(folder / "a.png", {});
}

/// Millimetres from the top left, round the pixels above the sheet's foot in which one channel stands out.
Box2 extentOf(const Raster& raster, unsigned shift, int margin) {
    Box2 box;
    const std::uint32_t* pixel = raster.pixels.data();
    for (int y = 0; y < raster.height - 55 * pixelsPerMillimetre; ++y) {
        for (int x = 0; x < raster.width; ++x, ++pixel) {
            const auto channel = [&](unsigned by) { return static_cast<int>((*pixel >> by % 24) & 0xFFU); };
            if (channel(shift) > std::max(channel(shift + 8), channel(shift + 16)) + margin) {
                box.extend(Vec2(x, y) / pixelsPerMillimetre).extend(Vec2(x + 1, y + 1) / pixelsPerMillimetre);
            }
        }
    }
    return box;
}

/// Main track, which is the only blue on a sheet.
Scene mainTrack(const Vec2& from, const Vec2& run) {
    Scene scene = must(layTrack(emptyScene(), {from, from + run}, {}));
    Track track = **scene.tracks.begin();
    track.classes.front().trackClass = TrackClass::Main;
    scene.tracks.put(track);
    return scene;
}

class SheetFormat : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Sheets, SheetFormat, testing::Values(".pdf", ".svg"),
                         [](const auto& each) { return each.param.substr(1); });

TEST_P(SheetFormat, AHundredMetresMeasureAHundredMillimetres) {
    const Scene scene = mainTrack({361'000.0, 5'641'000.0}, {60.0, 80.0});
    const auto usual = rendered(scene, GetParam(), {});
    EXPECT_NEAR(usual->width / pixelsPerMillimetre, 420.0, 0.3);
    EXPECT_NEAR(extentOf(*usual, 0, 25).sizes().x(), 100.0, 0.3);
    EXPECT_LT(extentOf(*usual, 0, 25).sizes().y(), 1.0);
    const Vec2 upright = extentOf(*rendered(scene, GetParam(), {.scale = 500, .northUp = true}), 0, 25).sizes();
    EXPECT_NEAR(upright.x(), 120.0, 0.7);
    EXPECT_NEAR(upright.y(), 160.0, 0.7);
}

TEST_P(SheetFormat, ALongSectionHasBothItsScales) {
    Scene scene = mainTrack({0.0, 0.0}, {200.0, 0.0});
    Track track = **scene.tracks.begin();
    track.profile = Profile::straight(200.0, 40.0, 0.02);
    scene.tracks.put(track);
    const Vec2 size = extentOf(*rendered(scene, GetParam(), {SheetContent::Sections}), 0, 25).sizes();
    EXPECT_NEAR(size.x(), 200.0, 0.7);
    EXPECT_NEAR(size.y(), 40.0, 0.7);
}

TEST_P(SheetFormat, APictureLiesWhereItDoesInThePlan) {
    const ScratchFolder folder;
    std::ignore = folder.file("map.tfw", "0.5\n0\n0\n-0.5\n0.25\n59.75\n");
    const SitePicture picture = must(loadPicture(folder.file("map.tif", tiffOf(200, 100)))).picture;
    const Scene scene = must(addPicture(straightYard(100.0), picture));
    const auto sheet = rendered(scene, GetParam(), {});
    // The middle of the track is that of the window, at (215, 127.5).
    const Box2 green = extentOf(*sheet, 8, 90);
    EXPECT_LT((green.min() - Vec2(165.0, 67.5)).norm(), 0.6);
    EXPECT_LT((green.sizes() - Vec2(50.0, 25.0)).norm(), 0.8);
    EXPECT_TRUE(extentOf(*rendered(scene, GetParam(), {.background = false}), 8, 90).isEmpty());
}

std::vector<std::string> wordsOn(const sheet::Sheet& drawn) {
    std::vector<std::string> words;
    for (const sheet::Group& group : drawn.groups) {
        for (const sheet::Item& item : group.items) {
            if (const auto* text = std::get_if<sheet::Text>(&item)) {
                words.push_back(text->words);
            }
        }
    }
    return words;
}

std::vector<std::string> wordsOn(const Scene& scene, const SheetOptions& options, std::size_t index) {
    return wordsOn(must(sheet::SheetSet::of(scene, options)).draw(index, sheet::typesetter()));
}

TEST(Sheets, WordsStayPlainText) {
    const ScratchFolder folder;
    Scene scene = yardToHandOver();
    scene.titleBlock = {.project = awkwardName, .title = "Layout", .number = "Y-17", .drawnBy = "Müller"};
    must(exportScene(scene, folder / "a.pdf"));
    const std::string text = outputOf(folder, "pdftotext -raw -enc UTF-8 a.pdf -");
    for (const char* words : {R"(="O'Neil" <b>&amp; \U+0041 \P {x} %%d)", "Layout", "Y-17", "Müller", "1:1000",
                              "1 of 2", "© Map makers -- ODbL", "EPSG 25832", "9.00", "Track 2", "heights 1:100"}) {
        EXPECT_THAT(text, HasSubstr(words));
    }
    EXPECT_EQ(must(exportScene(scene, folder / "a.svg")).files, (std::vector{folder / "a.svg", folder / "a-2.svg"}));
    std::vector<std::string> texts;
    for (const XmlElement& group : must(parseXml(contentsOf(folder / "a.svg"), {"g"})).children) {
        std::ranges::transform(group.children, std::back_inserter(texts), &XmlElement::text);
    }
    EXPECT_THAT(texts, Contains(plainLine(awkwardName)));
}

TEST(Sheets, ALongYardIsCutAtMatchLinesAndEachSheetNamesItsTrack) {
    const Scene scene = straightYard(1000.0);
    const SheetOptions options{SheetContent::Plan, PaperSize::A3};
    ASSERT_EQ(must(sheet::SheetSet::of(scene, options)).count(), 3U);
    EXPECT_THAT(wordsOn(scene, options, 1), testing::IsSupersetOf({"Match line: sheet 1", "Match line: sheet 3", "Key",
                                                                   "Track 1", "Plan, part 2 of 3", "N"}));
    EXPECT_THAT(wordsOn(scene, options, 0), Contains("Track 1"));
    EXPECT_THAT(wordsOn(scene, options, 0), Not(Contains("Match line: sheet 3")));
    EXPECT_EQ(must(sheet::SheetSet::of(scene, {})).paper(), "A0");
    EXPECT_EQ(must(sheet::SheetSet::of(scene, {.scale = 2000})).paper(), "A2");
}

TEST(Sheets, TilesCoverAWindingLineAndSkipWhatIsEmpty) {
    std::vector<Vec2> line;
    for (int step = 0; step <= 300; ++step) {
        line.emplace_back(Vec2(5e5, 6e6) + 2000.0 * directionOf(step / 60.0));
    }
    const sheet::Tiling tiling = sheet::tilingOf({line}, sheet::headingsFor({line}), {400.0, 250.0});
    EXPECT_LT(tiling.tiles.size(), 60U); // A full grid would have 160.
    for (const Vec2& point : line) {
        EXPECT_TRUE(std::ranges::any_of(
            tiling.tiles, [&](const Box2& tile) { return tile.exteriorDistance(tiling.fromWorld() * point) < 1e-6; }));
    }
}

TEST(Sheets, ASteepSectionIsCutToFitThePaper) {
    Scene scene = straightYard(200.0);
    Track track = **scene.tracks.begin();
    track.profile = Profile::straight(200.0, 0.0, 0.1);
    scene.tracks.put(track);
    const SheetOptions options{SheetContent::Sections, PaperSize::A4};
    const std::size_t count = must(sheet::SheetSet::of(scene, options)).count();
    EXPECT_GT(count, 1U);
    EXPECT_THAT(wordsOn(scene, options, count - 1), Contains("20.000"));
}

TEST(Sheets, LeaveOutWhatIsHidden) {
    Scene scene = addLayer(humpYard(), "Later");
    scene = moveToLayer(scene, {{idOf(scene, "Track 2")}}, scene.lastId);
    EXPECT_THAT(wordsOn(scene, {}, 0), Contains("Track 2"));
    scene.layers.put({scene.lastId, "Later", true});
    EXPECT_THAT(wordsOn(scene, {}, 0), testing::AllOf(Contains("Track 3"), Not(Contains("Track 2"))));
    EXPECT_THAT(errorOf(sheet::SheetSet::of(scene, {.tracks = {"Track 2"}})), HasSubstr("no track that is shown"));
}

TEST(Sheets, RefuseWhatWouldTakeTooMany) {
    const ScratchFolder folder;
    for (const SheetContent content : {SheetContent::Plan, SheetContent::Sections}) {
        EXPECT_THAT(errorOf(exportScene(straightYard(9e5), folder / "a.pdf", {.sheets = {content, PaperSize::A4, 50}})),
                    HasSubstr("more than the limit of 200 sheets"));
    }
    EXPECT_THAT(errorOf(exportScene(straightYard(), folder / "a.svg", {.sheets = {.scale = 0}})),
                HasSubstr("must be from 50"));
    EXPECT_EQ(folder.fileCount(), 0);
}

} // namespace
} // namespace yardwright
