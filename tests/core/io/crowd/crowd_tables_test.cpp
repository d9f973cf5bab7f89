#include "core/base/random.h"
#include "core/io/crowd/crowd_tables.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::string_literals;

Result<std::vector<Vec2>> peopleOf(const std::string& text, const std::string& encoding = {}) {
    return readPeople(ScratchFolder().file("p.csv", text), encoding);
}

Result<LoadedScene> timetableOf(const std::string& text, double start = 0.0) {
    return importTimetable(withSmallStation(straightYard()), ScratchFolder().file("t.csv", text), {.start = start});
}

TEST(Times, AreReadAsPeopleWriteThem) {
    for (const char* text : {"48600", "48600 s", "13:30", " 13:30:00 ", "1:30 PM", "1:30:00\u202Fpm", "13:30:00,0"}) {
        EXPECT_EQ(must(parseTime(text)), 48'600.0) << text;
    }
    EXPECT_EQ(must(parseTime("12:05 am")), 300.0);
    EXPECT_EQ(must(parseTime("25:00")), 90'000.0);
    for (const char* text :
         {"", "-5", "8:5", "8:60", "8:", ":30", "13:00 pm", "1:02:03:04", "2025-01-02 8:00", "1,500"}) {
        EXPECT_THAT(errorOf(parseTime(text)), HasSubstr("is not a time")) << text;
    }
    Random random(5);
    for (int i = 0; i < 200; ++i) {
        const double time = static_cast<double>(random.below(100'000'000)) / 1000.0;
        EXPECT_NEAR(must(parseTime(clockText(time))), time, 1e-6);
    }
    EXPECT_EQ(clockText(3599.9999), "1:00:00");
}

TEST(PeopleCsv, IsTheSameHoweverItWasSaved) {
    for (const char* text :
         {"x,y\n1.5,-2\n3.125,4\n", "id,Y_m,X_m\r\n1,-2,1.5\r\n2,4,3.125", "x\ty\r1.5\t-2\r3.125\t4\r",
          "\xEF\xBB\xBFStart positions;;\n;;\nx (m);y (m);\n1,5;-2;\n;;\n\n3,125;4;\n",
          "id,x,y,remark\n1,1.5,-2,total\n2,3.125,4,mean\n", "# x, y\n\"1,5\", -2\n\"3,125\", 4e0\n"}) {
        EXPECT_THAT(must(peopleOf(text)), ElementsAre(Vec2(1.5, -2.0), Vec2(3.125, 4.0))) << text;
    }
    EXPECT_THAT(must(peopleOf("\xFF\xFEx\0,\0y\0\n\0001\0,\0002\0"s, "UTF-16")), ElementsAre(Vec2(1.0, 2.0)));
}

TEST(PeopleCsv, NamesWhatItCannotBeSureOf) {
    for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
             {"1,2\n3,4\n", R"(p.csv:1: no line has the headings "x" and "y")"},
             {"x,y\n", "p.csv:1: there is nobody"},
             {"x,y\n1,2\n\n1,5,2,5\n", "p.csv:4: this row has 4 cells under 2 headings"},
             {"x;y\n1,250;2\n", "p.csv:2: x: \"1,250\" could mean 1250 or 1.250"},
             {"x;y\n1,5;1.250\n", "p.csv:2: y: the point in \"1.250\" could mark decimals or thousands"},
             {"x,y\n1,nan\n", "p.csv:2: y: \"nan\" is not a number"},
             {"id,x,y\n1,1,2\n2,3,4\nTotal:,4,6\n", "p.csv:4: the row \"Total:\" seems to sum up the others"},
             {";id;x;y\n;1;1;2\n;平均;1;2\n", "p.csv:3: the row \"平均\" seems to sum up"},
             {"x,y\n1\n", "p.csv:2: y: the cell is empty"},
             {"x,y\n1,1e300\n", "p.csv:2: the point"},
             {"x,y,x_m\n1,2,3\n", "mean the same"},
             {"x,y\n1,\"2\n3,4\n", "p.csv:2: a quotation mark"},
             {"\xFF\xFEx\0,\0y\0"s, "name its encoding"}}) {
        EXPECT_THAT(errorOf(peopleOf(text)), HasSubstr(fault));
    }
}

TEST(TimetableCsv, GivesTheTrainsBackWithTheirNamesAsText) {
    Scene scene = withSmallStation(straightYard());
    Train second = **scene.trains.begin();
    second.name = "=Fast, \"快速\"";
    second.arrival = 400.25;
    second.backwards = true;
    second.stopOffset = -1.125;
    putNew(scene, scene.trains, second);
    const ScratchFolder folder;
    must(exportScene(scene, folder / "t.csv", {.table = "timetable"}));
    EXPECT_THAT(contentsOf(folder / "t.csv"), HasSubstr("\n\"'=Fast, \"\"快速\"\"\",\"Platform 1\",0:06:40.25,"));
    Scene bare = scene;
    bare.trains = {};
    bare.lastId = Id{fmt::underlying(scene.lastId) - 2};
    for (const Scene& before : {scene, bare}) {
        const LoadedScene loaded = must(importTimetable(before, folder / "t.csv"));
        EXPECT_TRUE(loaded.scene == scene);
        EXPECT_TRUE(loaded.warnings.empty());
    }
}

TEST(TimetableCsv, KeepsWhatTheFileLeavesOpen) {
    const LoadedScene loaded = must(timetableOf("Monday\nTrain;Platform;Arrival;Departure;Alighting;Driver\n"
                                                "LOCAL;1;8:02;8:02:45;;Sato\n;platform\u00A0１;8:10;8:12;500;Ito\n",
                                                8 * 3600.0));
    const Train& local = **loaded.scene.trains.begin();
    EXPECT_EQ(std::tuple(local.arrival, local.leastDwell, local.cars, local.alighting), std::tuple(120.0, 45.0, 2, 12));
    const Train& added = loaded.scene.trains.at(loaded.scene.lastId);
    EXPECT_EQ(std::tuple(added.name, added.mostDwell, added.aboard), std::tuple("Train 1"s, 120.0, 500));
    EXPECT_THAT(describe(loaded.warnings.at(0)), HasSubstr("t.csv:2: the column \"Driver\" is not known"));
    EXPECT_THAT(must(timetableOf("arrival\n8:02\n")).warnings.at(0).cause, HasSubstr("times of day"));
}

TEST(TimetableCsv, NamesTheLineOfAFault) {
    for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
             {"arrival,dwell\n60,0:30", "could be hours and minutes, or minutes and seconds"},
             {"arrival,capacity\n60,1.000", "decimals or thousands"},
             {"arrival,cars\n60,99", "Cars must be from 1 to 30"},
             {"arrival,platform\n60,7", R"(no platform is named "7"; the scene has "Platform 1")"},
             {"arrival,departure,dwell\n60,90,45", "not its dwell"},
             {"arrival,backwards\n60,up", "neither yes nor no"},
             {"arrival,name\n60,Z\xFCrich", "name its encoding"},
             {"arrival\n5", "before the start"}}) {
        EXPECT_THAT(errorOf(timetableOf(text, 10.0)), testing::AllOf(HasSubstr("t.csv:2: "), HasSubstr(fault)));
    }
}

} // namespace
} // namespace yardwright
