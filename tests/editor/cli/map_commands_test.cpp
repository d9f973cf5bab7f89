#include "tests/editor/cli/outcome.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright::cli {
namespace {

using testing::HasSubstr;

/// A line with a siding, and a tramway.
const char* const map = YARDWRIGHT_TEST_FILES "/siding.osm";

TEST(MapCommands, ImportListsWhatWasLeftOutAndTakesOtherKindsOnRequest) {
    const ScratchFolder folder;
    const Outcome imported({"import", map, "-o", folder / "a.yard", "--json"});
    EXPECT_EQ(imported.status, 0);
    EXPECT_EQ(numberAt(imported.json(), "switches"), 1.0);
    EXPECT_NEAR(numberAt(imported.json(), "track_length"), 645.3, 0.2);
    EXPECT_THAT(imported.err, HasSubstr("siding.osm: warning: left out ways of other kinds: 1 tram"));
    const Outcome both({"import", map, "--railway", "rail,tram", "-o", folder / "a.yard", "--json"});
    EXPECT_EQ(listIn(both.json(), "tracks").size(), 3U);
    EXPECT_THAT(Outcome({"import", folder / "a.yard", "--railway", "tram", "-o", folder / "b.yard"}).err,
                HasSubstr("kinds of railway are for OpenStreetMap files"));
}

TEST(MapCommands, FitReportsEachTrack) {
    const ScratchFolder folder;
    const Json all = Outcome({"fit", map, "--tolerance", "0.4", "-o", folder / "a.yard", "--json"}).json();
    EXPECT_EQ(listIn(all, "fitted").size(), 2U);
    EXPECT_TRUE(listIn(all, "unfitted").empty());
    EXPECT_LE(numberAt(all, "greatest_deviation"), 0.4);
    EXPECT_GE(numberAt(listIn(all, "fitted").back(), "least_radius"), 150.0);
    EXPECT_EQ(Outcome({"check", folder / "a.yard"}).status, 0);
    EXPECT_THAT(Outcome({"fit", map, "--track", "Track 2", "-o", folder / "b.yard"}).out,
                HasSubstr("Fitted 1 of 1 track"));

    for (const auto& [flag, value, cause] :
         {std::tuple("--tolerance", "wide", "--tolerance takes metres"),
          std::tuple("--tolerance", "0", "The tolerance"), std::tuple("--track", "Track 9", "no track is named")}) {
        const Outcome refused({"fit", map, flag, value, "-o", folder / "c.yard"});
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
    EXPECT_EQ(folder.fileCount(), 2);
}

} // namespace
} // namespace yardwright::cli
