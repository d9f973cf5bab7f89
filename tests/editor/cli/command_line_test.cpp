#include "core/io/scene_file.h"
#include "tests/editor/cli/outcome.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright::cli {
namespace {

using testing::HasSubstr;

const char* const sample = YARDWRIGHT_TEST_FILES "/version1.yard";

TEST(CommandLine, InfoSummarises) {
    const Json json = Outcome({"info", sample, "--json"}).json();
    EXPECT_NEAR(numberAt(json, "track_length"), 481.025, 1e-3);
    EXPECT_EQ(numberAt(json, "switches"), 1.0);
    EXPECT_EQ(numberAt(json, "vehicles"), 2.0);
    const Json& lead = listIn(json, "tracks").front();
    EXPECT_EQ(textIn(lead, "name"), "Lead");
    EXPECT_EQ(numberAt(lead, "length"), 300.0);
    EXPECT_NEAR(numberAt(lead, "usable_length"), 300.0 - 250.0 - 42.023, 1e-3);
    EXPECT_THAT(Outcome({"info", sample}).out, HasSubstr("3 tracks, 481.025 m in all; 1 turnout"));
}

TEST(CommandLine, AMisspeltCommandIsNamed) {
    EXPECT_THAT(Outcome({"hmup", sample}).err, HasSubstr("there is no command \"hmup\""));
}

TEST(CommandLine, ANameCannotSteerTheTerminal) {
    const ScratchFolder folder;
    Scene scene = straightYard();
    Track track = **scene.tracks.begin();
    track.name = "\x1b[2JLead";
    scene.tracks.put(track);
    EXPECT_THAT(Outcome({"info", folder.file("a.yard", sceneText(scene))}).out, HasSubstr(" [2JLead"));
}

TEST(CommandLine, InfoCountsCapacityAndQuantities) {
    const Json json = Outcome({"info", sample, "--json", "--wagon", "Eaos"}).json();
    for (const Json& track : listIn(json, "tracks")) {
        EXPECT_EQ(numberAt(track, "capacity"), std::floor(numberAt(track, "usable_length") / 14.04));
    }
    EXPECT_EQ(textIn(json, "wagon"), "Eaos");
    EXPECT_EQ(textIn(listIn(json, "quantities").front(), "item"), "track");
    EXPECT_THAT(Outcome({"info", sample, "--wagon", "Cart"}).err, HasSubstr("no vehicle type \"Cart\"; choose from"));
}

TEST(CommandLine, RouteReportsItsMovesOrWhyThereIsNone) {
    const ScratchFolder folder;
    const std::string yard = folder.file("a.yard", sceneText(humpYard()));
    const auto routeFor = [&yard](const char* train, const char* start = "100") {
        return Outcome({"route", yard, "--json", "--from", "Track 2", "--from-at", start, "--to", "Track 3", "--to-at",
                        "50", "--train-length", train});
    };
    const Json json = routeFor("200").json();
    EXPECT_NEAR(numberAt(json, "length"), 390.0, 1e-9);
    EXPECT_EQ(numberAt(json, "reversals"), 1.0);
    EXPECT_EQ(listIn(listIn(json, "moves").back(), "over").back().scalar, FieldValue(std::string("Track 3")));
    EXPECT_EQ(routeFor("400").status, 1);
    EXPECT_THAT(textIn(routeFor("400").json(), "cause"), HasSubstr("no room to reverse"));
    EXPECT_EQ(routeFor("0", "5000").status, 2);
}

TEST(CommandLine, CheckFailsTheDesignOnlyUnderRulesThatItBreaks) {
    const ScratchFolder folder;
    const std::string scene = folder.file("a.yard", replaced(contentsOf(sample), R"("standing"})", R"("siding"})"));
    EXPECT_EQ(Outcome({"check", scene}).status, 0);
    const Outcome european({"--json", "check", scene, "--rules", "eu"});
    EXPECT_EQ(european.status, 1);
    const Json json = european.json();
    ASSERT_EQ(listIn(json, "findings").size(), 1U);
    const Json& finding = listIn(json, "findings").front();
    EXPECT_EQ(textIn(finding, "rule"), "vertical-radius");
    EXPECT_EQ(textIn(finding, "severity"), "error");
    EXPECT_EQ(textIn(finding, "object"), "Lead");
    EXPECT_EQ(numberAt(finding, "value"), 100.0);
    EXPECT_EQ(numberAt(finding, "limit"), 250.0);
    ASSERT_EQ(listIn(finding, "position").size(), 3U);
    EXPECT_EQ(listIn(finding, "position")[0].scalar, FieldValue(100.0));

    const std::string own = jsonText(memberOf(must(parseJson(contentsOf(sample))), "rules"));
    const std::string rules =
        folder.file("own.json", replaced(own, R"("crest_radius": 100)", R"("crest_radius": 101)"));
    EXPECT_THAT(Outcome({"check", scene, "--rules", rules}).out, HasSubstr("error: Lead at 100 m: "));
}

TEST(CommandLine, SampleGivesPointsByListOrStep) {
    const Json listed = Outcome({"sample", sample, "--track", "Lead", "--at", "50,300", "--json"}).json();
    ASSERT_EQ(listIn(listed, "points").size(), 2U);
    const Json& point = listIn(listed, "points").front();
    for (const auto& [key, value] : std::vector<std::pair<std::string, double>>{{"s", 50.0},
                                                                                {"x", 50.0},
                                                                                {"y", 0.0},
                                                                                {"z", 1.0},
                                                                                {"heading", 0.0},
                                                                                {"gradient", 0.02},
                                                                                {"curvature", 0.0}}) {
        EXPECT_DOUBLE_EQ(numberAt(point, key), value) << key;
    }
    const Json stepped = Outcome({"sample", sample, "--track", "Main", "--step", "25", "--json"}).json();
    EXPECT_EQ(listIn(stepped, "points").size(), 4U);
    const auto countOn = [](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"sample", sample, "--track", "Lead", "--step", "1e6", "--json"});
        return listIn(Outcome(arguments).json(), "points").size();
    };
    EXPECT_EQ(countOn({}), 2U);
    EXPECT_GT(countOn({"--curve-ends"}), 3U);
}

TEST(CommandLine, ExportsAndImportsWithWarningsOnStandardError) {
    const ScratchFolder folder;
    const Outcome exported({"export", sample, "-o", folder / "a.dat", "--format", "landxml", "--json"});
    EXPECT_EQ(exported.status, 0);
    EXPECT_EQ(listIn(exported.json(), "files").front().scalar, FieldValue((folder / "a.dat").string()));
    EXPECT_THAT(exported.err, HasSubstr("a.dat: warning: vehicles are left out"));
    const Outcome imported({"import", folder / "a.dat", "--format", "landxml", "-o", folder / "a.yard", "--json"});
    EXPECT_NEAR(numberAt(imported.json(), "track_length"), 481.025, 1e-3);
    EXPECT_EQ(Outcome({"export", folder / "a.yard", "-o", folder / "a.csv", "--table", "tracks"}).status, 0);
    EXPECT_THAT(contentsOf(folder / "a.csv"), HasSubstr("\"Lead\",300.0000"));
}

TEST(CommandLine, BadInputGivesItsPlaceAndLeavesTheOutput) {
    const ScratchFolder folder;
    const std::string output = folder.file("a.yard", "old");
    const Outcome outcome({"import", folder.file("cut.xml", "<LandXML>\n<Units>"), "-o", output, "--json"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("cut.xml:2: the file is cut short"));
    EXPECT_EQ(numberAt(memberOf(outcome.json(), "error"), "line"), 2.0);
    EXPECT_EQ(contentsOf(output), "old");
}

TEST(CommandLine, MistakesInUsageSayWhatIsWrong) {
    const ScratchFolder folder;
    const std::string copy = folder.file("a.yard", contentsOf(sample));
    const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
        {{}, "a command is needed"},
        {{"fly"}, "fly"},
        {{"info"}, "SCENE is required"},
        {{"info", sample, "--seed", "1"}, "--seed"},
        {{"check", sample, "--rules", "uk"}, "no rule set \"uk\"; choose from jp-classic"},
        {{"sample", sample, "--track", "Lead"}, "needs --step or --at"},
        {{"sample", sample, "--track", "Lead", "--step", "1", "--at", "1"}, "excludes"},
        {{"sample", sample, "--track", "lead", "--at", "1"}, "choose from \"Lead\""},
        {{"sample", sample, "--track", "Lead", "--step", "2,5"}, "not \"2,5\""},
        {{"sample", sample, "--track", "Lead", "--at", "-1"}, "is not on \"Lead\""},
        {{"sample", sample, "--track", "Lead", "--step", "1e-9"}, "limit"},
        {{"export", copy, "-o", folder / "a.xml", "--step", "5"}, "are for CSV, not LandXML"},
        {{"export", copy, "-o", copy, "--format", "csv"}, "would replace the input"},
    };
    for (auto [arguments, cause] : mistakes) {
        const Outcome plain(arguments);
        EXPECT_EQ(plain.status, 2) << cause;
        EXPECT_EQ(plain.out, "");
        EXPECT_THAT(plain.err, HasSubstr(cause));
        arguments.emplace_back("--json");
        EXPECT_THAT(textIn(memberOf(Outcome(arguments).json(), "error"), "cause"), HasSubstr(cause));
    }
}

TEST(CommandLine, AnswersHelpAndVersion) {
    EXPECT_EQ(Outcome({"--version"}).out, "Yardwright " YARDWRIGHT_VERSION "\n");
    const Outcome help({"sample", "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("--track"));
}

} // namespace
} // namespace yardwright::cli
