#include "tests/editor/cli/outcome.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright::cli {
namespace {

using testing::HasSubstr;
using testing::SizeIs;
using testing::StartsWith;
using Words = std::vector<std::string>;

class CrowdCommands : public testing::Test {
protected:
    [[nodiscard]] std::string path(const std::string& name) const { return folder_ / name; }

    /// A room of 10 by 6 m with its exit to the east.
    [[nodiscard]] Outcome make(Words flags, const std::string& scene = "a.yard") const {
        flags.insert(flags.begin(), {"crowd", "new", "--floor", floor_, "--exit", "POLYGON((9 2,10 2,10 4,9 4,9 2))",
                                     "-o", path(scene)});
        return Outcome(flags);
    }

    [[nodiscard]] Outcome simulate(Words flags) const {
        flags.insert(flags.begin(), {"crowd", "run", path("a.yard")});
        return Outcome(flags);
    }

    ScratchFolder folder_;
    std::string floor_ = folder_.file("room.txt", "POLYGON ((0 0, 10 0, 10 6, 0 6, 0 0))");
};

TEST_F(CrowdCommands, MakeAScenarioAndRunIt) {
    const Outcome made = make({"--people", folder_.file("p.csv", "x_m,y_m\n1,1\n2,5\n"), "--json"});
    ASSERT_EQ(made.status, 0) << made.err;
    EXPECT_EQ(numberAt(made.json(), "people"), 2.0);
    EXPECT_EQ(numberAt(made.json(), "track_length"), 0.0);
    const Outcome ran = simulate({"-o", path("t.txt"), "--profile", "urgent", "--json"});
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(numberAt(ran.json(), "arrived"), 2.0);
    EXPECT_NEAR(numberAt(ran.json(), "egress_time"), 7.0, 2.5);
    EXPECT_GT(numberAt(ran.json(), "agent_steps"), 100.0);
    EXPECT_EQ(textIn(ran.json(), "profile"), "urgent");
    EXPECT_THAT(contentsOf(path("t.txt")), HasSubstr("\n1\t0\t1.0000\t1.0000\t0.0000\n2\t0\t2.0000\t5.0000\t"));
    EXPECT_THAT(simulate({"--model", "platform"}).out,
                testing::AllOf(StartsWith("All 2 people"), HasSubstr("no capacities")));
}

TEST_F(CrowdCommands, GiveTheSameBytesForOneSeed) {
    ASSERT_EQ(make({"--count", "40", "--within", "POLYGON((0 0,5 0,5 6,0 6,0 0))"}).status, 0);
    const auto bytesOf = [this](const char* scene, const char* seed, const char* threads) {
        EXPECT_EQ(
            Outcome({"crowd", "run", path(scene), "-o", path("t.csv"), "--seed", seed, "--threads", threads}).status,
            0);
        return contentsOf(path("t.csv"));
    };
    ASSERT_EQ(Outcome({"export", path("a.yard"), "-o", path("a.json")}).status, 0);
    EXPECT_TRUE(bytesOf("a.yard", "3", "1") == bytesOf("a.json", "3", "2"));
    EXPECT_FALSE(bytesOf("a.yard", "3", "1") == bytesOf("a.yard", "4", "1"));
}

TEST_F(CrowdCommands, SayWhoDidNotArriveAndWhere) {
    ASSERT_EQ(make({"--count", "5", "--within", "POLYGON((0 0,3 0,3 6,0 6,0 0))"}).status, 0);
    const Outcome ran = simulate({"--until", "1", "--json"});
    EXPECT_EQ(ran.status, 1);
    const Json json = ran.json();
    EXPECT_EQ(memberOf(json, "egress_time").kind, Json::Kind::Null);
    ASSERT_THAT(listIn(json, "stranded"), SizeIs(5));
    EXPECT_THAT(listIn(listIn(json, "stranded")[0], "position"), SizeIs(3));
    EXPECT_THAT(ran.err, HasSubstr("5 of 5 did not arrive; person 1 is at ("));
}

TEST_F(CrowdCommands, StudySeedsAndCompareVariants) {
    ASSERT_EQ(make({"--count", "10"}).status, 0);
    ASSERT_EQ(make({"--count", "25"}, "b.yard").status, 0);
    const Outcome ran = simulate(
        {"--runs", "3", "--compare", path("b.yard"), "--report", path("r.pdf"), "--figures", path("f.csv"), "--json"});
    ASSERT_EQ(ran.status, 0) << ran.err;
    const Json json = ran.json();
    EXPECT_THAT(listIn(json, "runs"), SizeIs(3));
    EXPECT_EQ(numberAt(listIn(json, "spreads")[0], "median"), 10.0);
    EXPECT_EQ(numberAt(listIn(json, "comparison")[0], "change"), 15.0);
    EXPECT_THAT(contentsOf(path("r.pdf")), StartsWith("%PDF"));
    EXPECT_THAT(contentsOf(path("f.csv")), HasSubstr("egress_time,s,3,"));
}

TEST_F(CrowdCommands, RefuseBadInputAndWriteNothing) {
    for (const auto& [flags, fault] : std::vector<std::pair<Words, std::string>>{
             {{}, "give --people or --count"},
             {{"--count", "5000"}, "5000 people do not fit"},
             {{"--count", "1e12"}, "from 0 to 1000000"},
             {{"--count", "5", "--exit", "POINT(1 1)"}, "--exit takes a polygon's text"},
             {{"--count", "5", "--within", "POLYGON((0 0,4 4,4 0,0 4,0 0))"}, "edges cross at (2.00, 2.00)"},
             {{"--count", "5", "--exit", "POLYGON((0 0,1 0,1 1,0 0)) POLYGON((0 5,1 5,1 6,0 5))"}, "more follows"},
             {{"--count", "5", "--layer", "A=roof"}, "NAME=ROLE"},
             {{"--people", folder_.file("p.csv", "x,y\n1,1\n2,two\n")}, "p.csv:3: y"}}) {
        const Outcome made = make(flags);
        EXPECT_EQ(made.status, 2);
        EXPECT_THAT(made.err, HasSubstr(fault));
        EXPECT_FALSE(std::filesystem::exists(path("a.yard")));
    }
    ASSERT_EQ(make({"--count", "5"}).status, 0);
    for (const auto& [flags, fault] : std::vector<std::pair<Words, std::string>>{
             {{"--model", "social"}, "headway"},
             {{"--until", "-1"}, "--until"},
             {{"--runs", "0"}, "--runs"},
             {{"-o", path("a.yard"), "--format", "csv"}, "would replace an input"},
             {{"-o", path("t.csv"), "--figures", path("t.csv")}, "another output"},
             {{"--report", path("none/r.pdf")}, "no such folder"},
             {{"--timetable", path("p.csv")}, "no platform"}}) {
        const Outcome ran = simulate(flags);
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, HasSubstr(fault));
    }
    EXPECT_EQ(folder_.fileCount(), 3);
}

TEST_F(CrowdCommands, KeepASceneThatHasAFindingButDoNotRunIt) {
    const Outcome made = make({"--people", folder_.file("p.csv", "x,y\n1,1\n20,5\n")});
    EXPECT_EQ(made.status, 1);
    EXPECT_THAT(made.err, HasSubstr("point 2 at (20.00, 5.00) is off the floor"));
    EXPECT_THAT(Outcome({"check", path("a.yard")}).out, StartsWith("error: Source 1 at (20.00, 5.00): "));
    EXPECT_EQ(simulate({"-o", folder_.file("t.txt", "old")}).status, 2);
    EXPECT_EQ(contentsOf(path("t.txt")), "old");
}

} // namespace
} // namespace yardwright::cli
