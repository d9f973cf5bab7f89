// Files are read back with programs other than ours: sqlite3 and pdftotext.
#include "core/io/crowd/result_files.h"
#include "core/io/crowd/trajectories.h"
#include "core/scene/crowd_scenario.h"
#include "tests/support/expect.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/other_programs.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

crowd::Scenario station() {
    crowd::Scenario scenario = scenarioOf(withSmallStation(straightYard()));
    scenario.groups.at(0).name = "=<b>Tall</b> in cm";
    return scenario;
}

/// One person stands at (122, 23.5) upstairs, and the run lasts a second.
crowd::Scenario moment() {
    crowd::Scenario scenario = station();
    scenario.settings.until = 1.0;
    scenario.groups.at(0).leastDelay = scenario.groups.at(0).mostDelay = 5.0;
    scenario.sources.at(0).release = crowd::Release::AtPoints;
    scenario.sources.at(0).points = {{122.0, 23.5}};
    return scenario;
}

TEST(Trajectories, AreTextAsPedPyReadsIt) {
    const ScratchFolder folder;
    must(exportTrajectories(moment(), folder / "a.txt"));
    const std::string text = contentsOf(folder / "a.txt");
    EXPECT_THAT(text,
                StartsWith("# framerate: 10 fps\n# id frame x/m y/m z/m\n1\t0\t122.0000\t23.5000\t4.1000\n1\t1\t"));
    EXPECT_THAT(text, testing::EndsWith("\n1\t10\t122.0000\t23.5000\t4.1000\n"));
}

TEST(Trajectories, KeepNamesAsTextAndSignsInCsv) {
    const ScratchFolder folder;
    const auto writer = must(TrajectoryWriter::open(station(), folder / "a.dat", "CSV"));
    must(writer->add(
        {0.5, {{7, station().groups[0].id, station().stairs[0].id, Id::None, {-0.05, -0.00001, 9.99996}}}}));
    EXPECT_FALSE(std::filesystem::exists(folder / "a.dat"));
    must(writer->finish());
    EXPECT_EQ(contentsOf(folder / "a.dat"),
              "id,frame,time,x,y,z,heading,speed,activity,group,place\n"
              "7,0,0.500,-0.0500,0.0000,10.0000,0.000,0.000,walking,\"'=<b>Tall</b> in cm\",\"Stair\"\n");
}

TEST(Trajectories, AreADatabaseAsJuPedSimWritesIt) {
    const ScratchFolder folder;
    must(exportTrajectories(moment(), folder.file("a.sqlite", "old")));
    EXPECT_EQ(folder.fileCount(), 1);
    EXPECT_EQ(outputOf(folder,
                       "sqlite3 a.sqlite 'PRAGMA integrity_check; SELECT * FROM metadata;"
                       "SELECT count(*), max(frame), round(avg(pos_x), 3), round(avg(ori_x*ori_x + ori_y*ori_y), 3) "
                       "FROM trajectory_data INDEXED BY frame_id_idx;"
                       "SELECT count(*), substr(wkt, 1, 7) FROM frame_data JOIN geometry ON hash = geometry_hash'"),
              "ok\nversion|2\nfps|10\nxmin|100\nxmax|140\nymin|1.6\nymax|25\n11|10|122.0|1.0\n11|POLYGON\n");
}

TEST(Trajectories, LeaveTheOldFileWhenTheDiskFills) {
    const ScratchFolder folder;
    for (const TrajectoryFormat& format : trajectoryFormats()) {
        const auto path = folder.file("a" + format.extension, "old");
        const FileSizeLimit limit(50'000);
        EXPECT_THAT(errorOf(exportTrajectories(station(), path)), HasSubstr(format.extension + ": cannot be written"));
        EXPECT_EQ(contentsOf(path), "old");
    }
    EXPECT_EQ(folder.fileCount(), 3);
    EXPECT_THAT(errorOf(exportTrajectories(station(), folder / "a.h5")), HasSubstr("choose from .txt, .sqlite, .csv"));
}

TEST(CrowdReport, HoldsTheFiguresWithNamesAsText) {
    const crowd::Scenario scenario = station();
    const crowd::Study study = must(crowd::runStudy(scenario, 2));
    crowd::Results variant = study.first;
    variant.settings.model = crowd::WalkingModel::Platform;
    const ScratchFolder folder;
    must(writeReport({"Zürich (A & B)", &scenario, &study.first, &study, &variant, "Wider"}, folder / "a.pdf"));
    const std::string text = outputOf(folder, "pdftotext -layout -enc UTF-8 a.pdf -");
    for (const char* part :
         {"Zürich (A & B)", "All 22 people arrived", "=<b>Tall</b> in cm", "Level of service: Concourse",
          "Flow over lines", "Over 2 seeds", "Wider", "no capacities", "Time gap"}) {
        EXPECT_THAT(text, HasSubstr(part));
    }
    EXPECT_THAT(resultsCsv(study.first), HasSubstr("\ngroup,\"'=<b>Tall</b> in cm\",arrived,,10,\n"));
    EXPECT_THAT(resultsCsv(study), HasSubstr("\ntrain,\"Local\",alighted,,2,12,0,12,12,12,12,12,\n"));
    EXPECT_THAT(resultsCsv(variant), HasSubstr("no capacities"));
}

} // namespace
} // namespace yardwright
