#include "core/io/formats.h"
#include "core/scene/shunting/many_runs.h"
#include "tests/editor/cli/outcome.h"
#include "tests/support/hump_yards.h"
#include "tests/support/other_programs.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

#include <iomanip>

namespace yardwright::cli {
namespace {

using testing::HasSubstr;

class Studies : public testing::Test {
protected:
    Studies() {
        must(saveScene(yard, folder / "hump.yard"));
        must(saveScene(station, folder / "station.yard"));
    }

    /// Runs the words of a command in the folder. Double quotes keep words together.
    [[nodiscard]] Outcome run(const std::string& command) const {
        std::vector<std::string> arguments;
        std::istringstream words(command);
        for (std::string word; words >> std::quoted(word);) {
            const bool isFile = word.ends_with(".yard") || word.ends_with(".json") || word.ends_with(".csv");
            arguments.push_back(isFile ? (folder / word).string() : word);
        }
        return Outcome(arguments);
    }

    void make(const std::string& command) const {
        const Outcome made = run(command);
        ASSERT_EQ(made.status, 0) << made.err;
    }

    [[nodiscard]] std::string refusalOf(const std::string& command) const {
        const Outcome refused = run(command);
        EXPECT_EQ(refused.status, 2) << command;
        return refused.err;
    }

    /// The real program, for GNU Parallel to call.
    [[nodiscard]] std::string shell(const std::string& script) const {
        return outputOf(folder, fmt::format("export HOME=$PWD PATH='{}':\"$PATH\"\n{}", YARDWRIGHT_PROGRAMS, script));
    }

    ScratchFolder folder;
    Scene yard = brakedHumpYard();
    Scene station = withSmallStation(straightYard());
};

TEST_F(Studies, AHumpSplitByGnuParallelMergesIntoTheWhole) {
    EXPECT_THAT(shell(R"(
        yardwright-cli hump hump.yard --seeds 1-6 --set speed=1.2,2 --set run_wind=-3,4 -o whole.json &&
        parallel yardwright-cli hump hump.yard --seeds {1} --set run_wind={2} --set speed={3} -o part{#}.json \
            ::: 4-6 1-3 ::: 4 -3 ::: 2.0 1.2 &&
        yardwright-cli merge part*.json -o merged.json)"),
                HasSubstr("24 runs of 4 cases, with seeds 1-6"));
    EXPECT_EQ(contentsOf(folder / "merged.json"), contentsOf(folder / "whole.json"));
}

TEST_F(Studies, ACrowdSplitByGnuParallelMergesIntoTheWhole) {
    std::ignore = shell(R"(
        study="crowd run station.yard --seeds 1-5 --set Entrance.count=4,9 --set model=headway,platform"
        yardwright-cli $study -o whole.json && yardwright-cli $study -o whole.csv &&
        seq 7 | parallel "yardwright-cli $study --part {}/7 --threads 1 --json > part{}.json" &&
        yardwright-cli merge part[5-7].json -o late.json && yardwright-cli merge late.json part[1-4].json -o merged.json &&
        yardwright-cli merge merged.json -o merged.csv)");
    EXPECT_EQ(contentsOf(folder / "merged.json"), contentsOf(folder / "whole.json"));
    EXPECT_EQ(contentsOf(folder / "merged.csv"), contentsOf(folder / "whole.csv"));
    EXPECT_THAT(contentsOf(folder / "merged.csv"), testing::StartsWith("\"Entrance.count\",\"model\",kind,subject,"));
    EXPECT_THAT(contentsOf(folder / "merged.csv"), HasSubstr("\n9,\"platform\",run,\"\",people,,5,21,0,21,"));
}

TEST_F(Studies, ACrowdsCaseIsWhatRunsGives) {
    const Json study = run("crowd run station.yard --seeds 3-6 --set gates.LANES=2 --json").json();
    const Json runs = run("crowd run station.yard --seed 3 --runs 4 --set Gates.lanes=2 --json").json();
    const Json& first = listIn(study, "cases")[0];
    EXPECT_EQ(jsonText(memberOf(first, "spreads")), jsonText(memberOf(runs, "spreads")));
    EXPECT_EQ(numberAt(memberOf(first, "set"), "Gates.lanes"), 2.0);
    EXPECT_EQ(numberAt(memberOf(first, "summary"), "all_arrived"), 4.0);
}

TEST_F(Studies, AHumpsRunIsThatOfTheSceneWithTheOverride) {
    const Json study = run("hump hump.yard --seeds 7 --set speed=4 --set \"hard_resistance=5 ‰\" --json").json();
    const Json& studied = listIn(study, "cases")[0];
    EXPECT_EQ(numberAt(memberOf(studied, "set"), "hard_resistance"), 0.005);
    yard.shunting.hump.speed = 4.0;
    yard.shunting.hump.hardResistance = 0.005;
    const ManyRuns runs = must(humpManyTimes(yard, 1, 7));
    EXPECT_GT(runs.hardCouplings.count, 0U);
    EXPECT_EQ(numberAt(memberOf(studied, "summary"), "hard_couplings"), runs.hardCouplings.share);
    EXPECT_EQ(numberAt(memberOf(studied, "summary"), "misroutes_high"), runs.misroutes.high);
    EXPECT_EQ(numberAt(run("hump hump.yard --set speed=4 --json").json(), "humping_speed"), 4.0);
    EXPECT_EQ(run("hump hump.yard --seeds 7 --set speed=4 --strict").status, 1);
}

TEST_F(Studies, PeopleWhoDoNotArriveFailTheStudyAndItsMerge) {
    EXPECT_EQ(run("crowd run station.yard --seeds 1-2 --set until=5 -o a.json").status, 1);
    EXPECT_EQ(run("merge a.json").status, 1);
}

TEST_F(Studies, MergeSaysWhatIsMissingOrRepeated) {
    make("hump hump.yard --seeds 1-6 --set speed=1,2 --part 1/3 -o a.json");
    make("hump hump.yard --seeds 1-6 --set speed=1,2 --part 2/3 -o b.json");
    make("hump hump.yard --seeds 9 --set speed=1,2 -o c.json");
    const Outcome merged = run("merge a.json b.json a.json --json");
    EXPECT_EQ(numberAt(merged.json(), "missing"), 4.0);
    EXPECT_THAT(merged.err, HasSubstr("the case speed=2 lacks the runs with seeds 3-6"));
    EXPECT_THAT(merged.err, HasSubstr("a.json: warning: earlier parts have 4 runs of it too"));
    EXPECT_THAT(run("merge a.json c.json").err, HasSubstr("the seeds 1-6,9 have a hole"));
}

TEST_F(Studies, MergeRefusesPartsOfOtherStudies) {
    make("hump hump.yard --seeds 1 --set speed=1 -o a.json");
    make("hump hump.yard --seeds 2 --set wind=1 -o keys.json");
    make("crowd run station.yard --seeds 2 -o crowd.json");
    yard.shunting.hump.reach += 1.0;
    must(saveScene(yard, folder / "hump.yard"));
    make("hump hump.yard --seeds 2 --set speed=1 -o scene.json");
    const std::string part = contentsOf(folder / "a.json");
    std::ignore = folder.file("cut.json", part.substr(0, part.size() / 2));
    std::ignore = folder.file("old.json", replaced(part, YARDWRIGHT_VERSION, "0.0.1"));
    std::ignore = folder.file("failed.json", run("hump hump.yard --seeds x --json").out);
    EXPECT_THAT(refusalOf("merge a.json keys.json"), HasSubstr("keys.json: it overrides other parameters"));
    EXPECT_THAT(refusalOf("merge a.json crowd.json"), HasSubstr("of a hump and of a crowd"));
    EXPECT_THAT(refusalOf("merge a.json scene.json"), HasSubstr("scene.json: it is of another scene"));
    EXPECT_THAT(refusalOf("merge a.json old.json"), HasSubstr("version 0.0.1"));
    EXPECT_THAT(refusalOf("merge a.json cut.json"), testing::ContainsRegex("cut.json:[0-9]+: "));
    EXPECT_THAT(refusalOf("merge a.json failed.json"), HasSubstr("the command that printed this failed: --seeds"));
    EXPECT_THAT(refusalOf("merge hump.yard"), HasSubstr("hump.yard:1: this is not a study"));
    EXPECT_THAT(refusalOf("merge a.json -o a.json"), HasSubstr("would replace an input"));
    EXPECT_EQ(contentsOf(folder / "a.json"), part);
}

TEST_F(Studies, BadFlagsAreRefusedBeforeAnyRun) {
    for (const auto& [flags, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"--seeds 5-1", "\"5-1\" is not a seed"},
             {"--seeds 1-3,2", "seed 2 is given twice"},
             {"--seeds 0-2000000000", "more seeds than the limit"},
             {"--seeds 1-200000 --set speed=1,2", "400000 runs, and the limit"},
             {"--seeds 1-9 --part 0/3", "--part takes a whole number from 1 to 3"},
             {"--seeds 1-9 --part 1/3 -o a.csv", "merge reads only .json"},
             {"--seeds 1-9 -o a.txt", "written as .json"},
             {"--seeds 1-9 --runs 3", "excludes"},
             {"--set speed=1,5", "decimals take a point"},
             {"--set speed=9", "speed=9: Humping speed must be from 0.1 to 5 m/s"},
             {"--set speed=1 --set SPEED=2", "speed is set twice"},
             {"--set sped=1", "no parameter \"sped\"; there are direction, speed, "},
             {"--set Retarder.length=1", "NAME.KEY is for one of Retarder 1"},
             {"--set until=1", "no parameter \"until\""}}) {
        EXPECT_THAT(refusalOf("hump hump.yard " + flags), HasSubstr(cause));
    }
    EXPECT_THAT(refusalOf("crowd run station.yard --seeds 1-50000 --set Entrance.count=1,2,3,4"),
                HasSubstr("past the limit of 3000000 figures"));
    EXPECT_THAT(refusalOf("crowd run station.yard --seeds 1-9000 --set Entrance.count=5,90000"),
                HasSubstr("with Entrance.count=90000: "));
}

TEST_F(Studies, TheFirstFormatStillOpens) {
    std::ignore = folder.file("a.json", contentsOf(YARDWRIGHT_TEST_FILES "/study1.json"));
    const Json study = run("merge a.json --json").json();
    ASSERT_EQ(listIn(study, "cases").size(), 2U);
    EXPECT_EQ(numberAt(memberOf(listIn(study, "cases")[1], "set"), "speed"), 2.5);
    EXPECT_EQ(jsonText(memberOf(study, "cases")),
              jsonText(memberOf(must(parseJson(contentsOf(folder / "a.json"))), "cases")));
}

} // namespace
} // namespace yardwright::cli
