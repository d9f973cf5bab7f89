#include "core/io/catalogue.h"
#include "core/io/formats.h"
#include "tests/support/expect.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

TEST(Formats, GoByTheExtensionInAnyCaseOrByName) {
    const ScratchFolder folder;
    const Scene scene = humpYard();
    must(saveScene(scene, folder / "a.YARD"));
    const LoadedScene opened = must(loadScene(folder / "a.YARD"));
    EXPECT_TRUE(opened.scene == scene);
    EXPECT_FALSE(opened.imported);

    EXPECT_EQ(must(exportScene(scene, folder / "a.XML")).files, std::vector{folder / "a.XML"});
    EXPECT_TRUE(must(loadScene(folder / "a.XML")).imported);
    must(exportScene(scene, folder / "a.dat", {.format = "LandXML"}));
    EXPECT_EQ(must(importScene(folder / "a.dat", "landxml")).scene.tracks.size(), 3U);
    EXPECT_THAT(errorOf(loadScene(folder / "a.dat")), HasSubstr("its extension is not that of LandXML"));
}

TEST(Formats, RefuseWhatMakesNoSenseAndWriteNothing) {
    const ScratchFolder folder;
    EXPECT_THAT(errorOf(exportScene(emptyScene(), folder / "a.csv")), HasSubstr("a.csv: there is nothing to export"));
    EXPECT_THAT(errorOf(exportScene(straightYard(), folder / "a.doc")), HasSubstr("choose from .xml, .csv"));
    EXPECT_THAT(errorOf(exportScene(straightYard(), folder / "a.csv", {.format = "doc"})),
                HasSubstr("no format \"doc\""));
    EXPECT_THAT(errorOf(saveScene(straightYard(), folder / "a.xml")), HasSubstr("would be opened as LandXML"));
    Scene flawed = straightYard();
    flawed.lastId = Id::None;
    EXPECT_THAT(errorOf(saveScene(flawed, folder / "a.yard")), HasSubstr("would not open again"));
    EXPECT_EQ(folder.fileCount(), 0);
}

TEST(Formats, ASaveThatFailsPartWayLeavesTheOldScene) {
    const ScratchFolder folder;
    must(saveScene(straightYard(), folder / "a.yard"));
    const Result<void> saved = [&folder] {
        const FileSizeLimit limit(2000);
        return saveScene(humpYard(), folder / "a.yard");
    }();
    EXPECT_THAT(errorOf(saved), HasSubstr("a.yard: cannot be written"));
    EXPECT_TRUE(must(loadScene(folder / "a.yard")).scene == straightYard());
    EXPECT_EQ(folder.fileCount(), 1);
}

TEST(Formats, CancellingPartWayLeavesTheOldFile) {
    const ScratchFolder folder;
    const auto cancelling = [] {
        const std::stop_source source;
        return Progress{source.get_token(),
                        [source](double share) { std::ignore = share > 0.0 && source.request_stop(); }};
    };
    for (const ExportFormat& format : exportFormats()) {
        const auto path = folder.file("a" + format.extension, "old");
        EXPECT_FALSE(exportScene(humpYard(), path, {}, cancelling())) << format.name;
        EXPECT_EQ(contentsOf(path), "old");
    }
    must(exportScene(yardOf(20), folder / "a.xml"));
    EXPECT_THAT(errorOf(loadScene(folder / "a.xml", cancelling())), HasSubstr("a.xml: cancelled"));
}

} // namespace
} // namespace yardwright
