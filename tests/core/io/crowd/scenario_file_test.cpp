#include "core/io/formats.h"
#include "core/scene/checks/checker.h"
#include "core/scene/crowd_scenario.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/track_edits.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

const std::string byHand = R"json({
  "format": "yardwright-crowd-scenario", "version": 1,
  "crowd_settings": {"profile": "urgent", "seed": 4},
  "floors": [{"name": "Hall", "shape": "POLYGON ((0 0, 20 0, 20 8, 0 8, 0 0))"}],
  "exits": [{"id": 1, "name": "Door", "shape": [[[19, 3], [20, 3], [20, 5], [19, 5]]]}],
  "groups": [{"name": "Staff", "exits": ["Door"]}],
  "sources": [{"name": "Desks", "group": "Staff", "count": 30, "shape": [[[0, 0], [8, 0], [8, 8], [0, 8]]]}]
})json";

TEST(ScenarioFile, HoldsTheWholeScenarioAndOnlyItsTracks) {
    Scene scene = must(splitTrack(withSmallStation(straightYard()), Id{1}, 110.0));
    scene = must(layTrack(scene, {{0.0, -50.0}, {100.0, -50.0}}, {}));
    scene.crowdSettings.headway.timeGap = 0.9;
    const ScratchFolder folder;
    must(exportScene(scene, folder / "a.json"));
    const LoadedScene loaded = must(loadScene(folder / "a.json"));
    EXPECT_TRUE(loaded.imported);
    EXPECT_TRUE(scenarioOf(loaded.scene) == scenarioOf(scene));
    EXPECT_EQ(loaded.scene.tracks.size(), 2U);
    must(exportScene(loaded.scene, folder / "b.json"));
    EXPECT_EQ(contentsOf(folder / "b.json"), contentsOf(folder / "a.json"));
    EXPECT_THAT(errorOf(exportScene(straightYard(), folder / "c.json")), HasSubstr("no crowd"));
}

TEST(ScenarioFile, CanBeWrittenByHand) {
    const ScratchFolder folder;
    const Scene scene = must(loadScene(folder.file("a.json", byHand))).scene;
    EXPECT_TRUE(checkScene(scene).empty());
    EXPECT_EQ(crowd::paceOf(scene.crowdSettings.headway), crowd::Pace::Urgent);
    EXPECT_EQ(scene.groups.at((*scene.sources.begin())->group).exits, std::vector{Id{1}});
    for (const auto& [from, to, fault] : std::vector<std::array<std::string, 3>>{
             {R"(["Door"])", R"(["Gate"])", R"(a.json:6: "exits": no exit is named "Gate")"},
             {R"("count": 30)", R"("count": -1)", "a.json:7: \"count\""},
             {R"("groups")", R"("teams")", "a.json:6: unknown key"},
             {R"("version": 1)", R"("version": 9)", "a.json:2: saved by a newer"},
             {R"("name": "Staff")", R"("id": 1, "name": "Staff")", "a.json:6: id 1 already belongs"},
             {"yardwright-crowd-scenario", "other", "a.json:2: not a crowd scenario"}}) {
        EXPECT_THAT(errorOf(loadScene(folder.file("a.json", replaced(byHand, from, to)))), HasSubstr(fault));
    }
}

TEST(ScenarioFile, LeavesScenesThatEndInJsonAsScenes) {
    const ScratchFolder folder;
    must(saveScene(humpYard(), folder / "yard.json"));
    const LoadedScene loaded = must(loadScene(folder / "yard.json"));
    EXPECT_FALSE(loaded.imported);
    EXPECT_TRUE(loaded.scene == humpYard());
}

} // namespace
} // namespace yardwright
