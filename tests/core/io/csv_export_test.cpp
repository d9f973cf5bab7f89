#include "core/io/csv_export.h"
#include "core/io/scene_file.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

std::string tableOf(const Scene& scene, const ExportOptions& options) {
    const ScratchFolder folder;
    const Result<ExportedFiles> result = exportCsv(scene, folder / "a.csv", options, {});
    return result ? contentsOf(folder / "a.csv") : result.error().cause;
}

Scene slopeNamed(const std::string& name) {
    Scene scene = straightYard(25.0);
    Track track = **scene.tracks.begin();
    track.name = name;
    track.startChainage = 1000.0;
    track.profile = Profile::straight(25.0, 5.0, -0.01);
    scene.tracks.put(track);
    return scene;
}

TEST(CsvExport, WritesPointsAtEachStepAndTheEnd) {
    EXPECT_EQ(tableOf(slopeNamed("A"), {.step = 20.0}),
              "track,s,chainage,x,y,z,heading,gradient,curvature,cant\n"
              "\"A\",0.0000,1000.0000,0.0000,0.0000,5.0000,0.000000000,-0.010000000,0.000000000,0.0000\n"
              "\"A\",20.0000,1020.0000,20.0000,0.0000,4.8000,0.000000000,-0.010000000,0.000000000,0.0000\n"
              "\"A\",25.0000,1025.0000,25.0000,0.0000,4.7500,0.000000000,-0.010000000,0.000000000,0.0000\n");
}

TEST(CsvExport, ANameStaysOneCellAndNeverAFormula) {
    const std::vector<std::pair<std::string, std::string>> cells{{"Up, \"old\"", R"("Up, ""old""")"},
                                                                 {"=1+1", R"("'=1+1")"},
                                                                 {" @A1", R"("' @A1")"},
                                                                 {"-2", R"("'-2")"},
                                                                 {"1-2", R"("1-2")"}};
    for (const auto& [name, cell] : cells) {
        EXPECT_EQ(tableOf(slopeNamed(name), {.table = "tracks"}),
                  "track,length,usable_length,vehicles,capacity,wagon\n" + cell +
                      ",25.0000,25.0000,0,2,\"WAMU 80000\"\n");
    }
}

TEST(CsvExport, CountsQuantitiesByClassAndType) {
    const std::string sample = contentsOf(YARDWRIGHT_TEST_FILES "/version1.yard");
    EXPECT_EQ(tableOf(must(parseScene(sample, "")), {.table = "quantities"}), R"(item,type,quantity,unit
track,"main",60.0000,m
track,"siding",201.0249,m
track,"standing",180.0000,m
track,"hump",40.0000,m
turnout,"190-1:9",1,each
buffer stop,,1,each
vehicle,"DE10",1,each
vehicle,"WAMU 80000",1,each
)");
}

TEST(CsvExport, RefusesAnUnknownTableAndAnAbsurdStep) {
    EXPECT_THAT(tableOf(straightYard(), {.table = "rails"}), HasSubstr("no table \"rails\""));
    EXPECT_THAT(tableOf(straightYard(), {.step = 1e-9}), HasSubstr("more than the limit of 1000000 points"));
}

} // namespace
} // namespace yardwright
