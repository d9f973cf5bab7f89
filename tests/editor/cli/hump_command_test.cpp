#include "core/io/formats.h"
#include "core/scene/edits/names.h"
#include "core/scene/shunting/hump_study.h"
#include "tests/editor/cli/outcome.h"
#include "tests/support/hump_yards.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright::cli {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class HumpCommand : public testing::Test {
protected:
    [[nodiscard]] Outcome hump(std::vector<std::string> flags) const {
        must(saveScene(scene, folder / "hump.yard"));
        flags.insert(flags.begin(), {"hump", folder / "hump.yard"});
        return Outcome(flags);
    }

    ScratchFolder folder;
    Scene scene = brakedHumpYard();
};

TEST_F(HumpCommand, GivesEachRouteAndTheSafeSpeed) {
    const HumpStudy study = must(studyHump(scene));
    const Json json = hump({"--json"}).json();
    EXPECT_EQ(numberAt(json, "max_humping_speed"), study.maxHumpingSpeed);
    ASSERT_EQ(listIn(json, "routes").size(), 3U);
    const Json& route = listIn(json, "routes")[2];
    EXPECT_EQ(memberOf(route, "track").scalar, FieldValue("Track 3"));
    EXPECT_EQ(numberAt(route, "height_needed"), study.routes[2].heightNeeded);
    EXPECT_EQ(listIn(route, "switches").size(), 2U);
    EXPECT_EQ(numberAt(listIn(route, "retarders")[0], "easy_head"), study.routes[2].easy.retarders[0].headTaken);
    EXPECT_EQ(numberAt(listIn(json, "switches")[1], "hard_then_easy"), study.switches[1].hardThenEasy);
    EXPECT_THAT(hump({}).out, HasSubstr("Hardest route:      " + nameOf(scene, study.routes[study.hardest].track)));
}

TEST_F(HumpCommand, AShortfallIsAResultUnlessItIsStrict) {
    scene.shunting.hump.hardResistance = 0.02;
    const Outcome studied = hump({});
    EXPECT_EQ(studied.status, 0);
    EXPECT_THAT(studied.out, HasSubstr("too low"));
    EXPECT_THAT(studied.out, HasSubstr("blocked"));
    const Outcome strict = hump({"--strict", "--json"});
    EXPECT_EQ(strict.status, 1);
    EXPECT_EQ(numberAt(strict.json(), "max_humping_speed"), 0.0);
}

TEST_F(HumpCommand, WritesCurvesAndTablesWithNamesAsText) {
    scene = must(rename(scene, idOf(scene, "Track 3"), "=3"));
    ASSERT_EQ(hump({"-o", folder / "out.csv"}).status, 0);
    EXPECT_THAT(contentsOf(folder / "out.csv"), StartsWith("track,roller,s_m,t_s,v_m_s,head_m,level_m\n"));
    EXPECT_THAT(contentsOf(folder / "out.csv"), HasSubstr("\n\"'=3\",\"hard\",0.0000,0.0000,1.4000,"));
    for (const auto& [table, start, lines] :
         {std::tuple("routes", "track,spare_height_m,", 4), std::tuple("retarders", "track,retarder,capacity_m,", 4),
          std::tuple("switches", "switch,distance_m,hard_then_easy_s,", 3)}) {
        ASSERT_EQ(hump({"-o", folder / "out.csv", "--table", table}).status, 0);
        EXPECT_THAT(contentsOf(folder / "out.csv"), StartsWith(start));
        EXPECT_EQ(std::ranges::count(contentsOf(folder / "out.csv"), '\n'), lines);
    }
}

TEST_F(HumpCommand, ManyRunsOfACutListAreTheSameOnAnyNumberOfThreads) {
    const std::string list =
        folder.file("cuts.csv", "wagon,track,load\nEaos,1,50\nTORA 70000,3,\nSgns,2,20\nEaos,3,\n");
    const Outcome one = hump({"--cut-list", list, "--runs", "6", "--threads", "1", "--json"});
    ASSERT_EQ(one.status, 0) << one.err;
    EXPECT_EQ(hump({"--cut-list", list, "--runs", "6", "--threads", "2", "--json"}).out, one.out);
    const Json runs = memberOf(one.json(), "runs");
    EXPECT_EQ(numberAt(runs, "wagons"), 24.0);
    for (const char* key : {"misroutes", "stalls", "hard_couplings", "side_collisions"}) {
        const Json& share = memberOf(runs, key);
        EXPECT_DOUBLE_EQ(numberAt(share, "share"), numberAt(share, "count") / 24.0);
        EXPECT_LE(numberAt(share, "low"), numberAt(share, "share"));
        EXPECT_GT(numberAt(share, "high"), numberAt(share, "low"));
    }
    const auto speedsFrom = [&](const char* seed) {
        EXPECT_EQ(hump({"--runs", "2", "--seed", seed, "--table", "coupling-speeds", "-o", folder / "out.csv"}).status,
                  0);
        return contentsOf(folder / "out.csv");
    };
    EXPECT_NE(speedsFrom("1"), speedsFrom("2"));
}

TEST_F(HumpCommand, ADesignIsWrittenAndMeetsTheRules) {
    scene = humpYard();
    ASSERT_EQ(hump({"--strict"}).status, 1);
    const Outcome designed = hump({"--design", folder / "new.yard", "--json"});
    ASSERT_EQ(designed.status, 0) << designed.err;
    EXPECT_FALSE(listIn(designed.json(), "notes").empty());
    const Outcome again({"hump", folder / "new.yard", "--strict", "--json"});
    EXPECT_EQ(again.status, 0) << again.out;
    EXPECT_EQ(numberAt(again.json(), "height"), numberAt(designed.json(), "height"));
}

TEST_F(HumpCommand, BadInputIsNamedAndNothingIsWritten) {
    const std::string output = folder.file("out.csv", "old");
    const std::string list = folder.file("cuts.csv", "wagon,track\nEaos,1\nEaos,Track 17\n");
    using Flags = std::vector<std::string>;
    for (auto [flags, cause] : {
             std::pair(Flags{"--cut-list", list}, "cuts.csv:3: no sorting track is named \"Track 17\""),
             std::pair(Flags{"--cut-list", output}, "would replace an input"),
             std::pair(Flags{"--runs", "0"}, "--runs takes a whole number from 1 to 100000"),
             std::pair(Flags{"--runs", "100001"}, "--runs takes a whole number from 1 to 100000"),
             std::pair(Flags{"--seed", "x"}, "--seed takes"),
             std::pair(Flags{"--design", folder / "hump.yard"}, "would replace an input"),
             std::pair(Flags{"--design", folder / "new.xml"}, ".yard"),
         }) {
        flags.insert(flags.end(), {"-o", output});
        const Outcome refused = hump(flags);
        EXPECT_EQ(refused.status, 2) << cause;
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
    scene = straightYard();
    EXPECT_THAT(hump({"-o", output}).err, testing::ContainsRegex("hump.yard: there is no crest.*; --design"));
    EXPECT_EQ(contentsOf(output), "old");
}

} // namespace
} // namespace yardwright::cli
