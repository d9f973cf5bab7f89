#include "core/io/scene_file.h"
#include "core/scene/checks/checker.h"
#include "core/scene/network.h"
#include "core/scene/summary.h"
#include "core/scene/track_graph.h"
#include "tests/support/expect.h"
#include "tests/support/maps.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

std::string remarksOf(const LoadedScene& loaded) {
    std::string text;
    for (const Error& warning : loaded.warnings) {
        text += warning.cause + '\n';
    }
    return text;
}

template <typename Object>
std::vector<std::string> namesIn(const Table<Object>& table) {
    std::vector<std::string> names;
    for (const auto& object : table) {
        names.push_back(object->name);
    }
    return names;
}

/// Of the rules that the import itself could break; spacing and the like are the map's business.
std::vector<std::string> faultsOf(const Scene& scene) {
    std::vector<std::string> faults;
    for (const Finding& finding : checkScene(scene)) {
        if (finding.rule != "track-spacing" && finding.rule != "unreachable-track") {
            faults.push_back(fmt::format("{}: {}", nameOf(scene, finding.object.id), finding.message));
        }
    }
    return faults;
}

TEST(OsmImport, AStationComesInWhole) {
    const LoadedScene loaded = tracedStation().imported();
    const Scene& scene = loaded.scene;
    EXPECT_THAT(namesIn(scene.tracks),
                UnorderedElementsAre("Main", "Track 2", "Yard track 1", "Yard track 2", "Yard track 3", "Viaduct"));
    EXPECT_THAT(namesIn(scene.turnouts), UnorderedElementsAre("Switch 1", "Switch 2", "Turnout 1", "Turnout 2"));
    EXPECT_THAT(namesIn(scene.diamonds), UnorderedElementsAre("Diamond 1", "Slip 1"));
    EXPECT_EQ(summaryOf(scene).switches, 5U);
    EXPECT_EQ(scene.bufferStops.size(), 3U);
    EXPECT_THAT(namesIn(scene.platforms), ElementsAre("Platform 2"));
    const Retarder& retarder = **scene.retarders.begin();
    EXPECT_LT(
        (scene.tracks.at(retarder.track).plan.poseAt(retarder.distance).point - MapSketch::onGrid({500, 9})).norm(),
        0.5);
    EXPECT_EQ(classAt(*trackNamed(scene, "Main"), 10.0), TrackClass::Main);
    EXPECT_EQ(classAt(*trackNamed(scene, "Track 2"), 10.0), TrackClass::Siding);
    EXPECT_EQ(connectedTo(scene, {trackNamed(scene, "Main")->id}).size(), 5U);
    for (const auto& track : scene.tracks) {
        EXPECT_TRUE(track->traced && track->existing && track->assumedLevels);
    }
    EXPECT_EQ(scene.coordinateSystem.epsgCode, "32632");
    EXPECT_THAT(scene.attribution, HasSubstr("OpenStreetMap contributors"));
    EXPECT_THAT(remarksOf(loaded), HasSubstr("all levels are assumed"));
    EXPECT_THAT(faultsOf(scene), IsEmpty());
    EXPECT_EQ(must(parseScene(sceneText(scene, "a.yard"), "a.yard")), scene);
}

TEST(OsmImport, WaysThatRunOnMakeOneTrackWhicheverWayTheyPoint) {
    const Scene scene =
        MapSketch().way({{0, 0}, {100, 0}}).siding({{200, 3}, {100, 0}}).way({{200, 3}, {300, 3}}).imported().scene;
    ASSERT_EQ(scene.tracks.size(), 1U);
    const Track& track = **scene.tracks.begin();
    EXPECT_NEAR(track.length(), 300.045, 0.05);
    EXPECT_LT((track.plan.poseAt(0.0).point - MapSketch::onGrid({0, 0})).norm(), 0.1);
    ASSERT_EQ(track.classes.size(), 3U);
    EXPECT_NEAR(track.classes[1].distance, 100.0, 0.05);
}

TEST(OsmImport, TheStraighterLegRunsThroughUnlessTheTagsSayOtherwise) {
    const auto handOf = [](const std::string& tags) {
        MapSketch map;
        map.siding({{0, 0}, {100, 0}, {200, 5}}).siding({{100, 0}, {200, -6}}).tag({100, 0}, tags);
        return (*map.imported().scene.turnouts.begin())->hand;
    };
    EXPECT_EQ(handOf("railway=switch"), Hand::Right);
    EXPECT_EQ(handOf("railway=switch railway:turnout_side=left"), Hand::Left);
}

TEST(OsmImport, AFourWayNodeIsWhatItsTagSays) {
    for (const auto& [tags, slips, roads] :
         {std::tuple("", Slips::None, 0U), std::tuple("railway=railway_crossing", Slips::None, 0U),
          std::tuple("railway=switch railway:switch=single_slip", Slips::Left, 1U),
          std::tuple("railway=switch", Slips::Both, 2U)}) {
        // The ways themselves turn at the node, as mappers often draw them.
        MapSketch map;
        map.way({{0, 0}, {90, 0}, {180, 10}}).way({{0, -10}, {90, 0}, {180, 0}}).tag({90, 0}, tags);
        const Scene scene = map.imported().scene;
        ASSERT_EQ(scene.diamonds.size(), 1U) << tags;
        EXPECT_EQ((*scene.diamonds.begin())->slips, slips);
        EXPECT_EQ(std::ranges::count(graphOf(scene).edges, Id::None, &GraphEdge::track), roads);
        for (const auto& track : scene.tracks) {
            EXPECT_NEAR(track->plan.poseAt(1.0).heading, track->plan.poseAt(170.0).heading, 1e-3);
        }
    }
}

TEST(OsmImport, AThreeWaySwitchIsTwoTurnouts) {
    MapSketch map;
    map.way({{0, 0}, {100, 0}, {200, 0}}).siding({{100, 0}, {200, 11}}).siding({{100, 0}, {200, -11}});
    const Scene scene = map.imported().scene;
    EXPECT_EQ(scene.turnouts.size(), 2U);
    EXPECT_THAT(faultsOf(scene), IsEmpty());
}

TEST(OsmImport, AClippedExtractSaysWhatWasLeftOut) {
    MapSketch map;
    map.way({{0, 0}, {100, 0}, {200, 0}, {300, 0}, {400, 0}, {500, 0}}).clip({200, 0});
    map.siding({{300, 0}, {400, 11}}).tag({300, 0}, "railway=switch");
    map.way({{0, 50}, {100, 50}}, "railway=tram").way({{0, 52}, {100, 52}}, "railway=platform tram=yes");
    map.way({{0, 90}}).tag({400, 0}, "railway=signal");
    const LoadedScene loaded = map.imported();
    EXPECT_EQ(loaded.scene.tracks.size(), 3U);
    EXPECT_THAT(loaded.scene.turnouts, IsEmpty());
    EXPECT_THAT(remarksOf(loaded),
                AllOf(HasSubstr("track to 1 node that the file lacks: way 1"),
                      HasSubstr("switches that have fewer than three legs: node 4"), HasSubstr("1 tram"),
                      HasSubstr("platforms that serve none of this track: way 4"),
                      HasSubstr("fewer than two nodes: way 5"), HasSubstr("1 signal")));
    EXPECT_THAT(faultsOf(loaded.scene), IsEmpty());
}

TEST(OsmImport, RepeatsAndTinyStraightsAreMended) {
    MapSketch map;
    map.way({{0, 0}, {50, 0}, {50, 0}, {50.06, 0.07}, {100, 0}, {100.01, 0}, {200, 0}}).way({{0, 0}, {50, 0}});
    map.siding({{100.01, 0}, {200, 11}});
    const LoadedScene loaded = map.imported();
    EXPECT_EQ(loaded.scene.tracks.size(), 2U);
    EXPECT_EQ(loaded.scene.turnouts.size(), 1U);
    for (const PlanElement& element : (*loaded.scene.tracks.begin())->plan.elements()) {
        EXPECT_NEAR(element.start.heading, 0.0, 1e-3);
    }
    EXPECT_THAT(remarksOf(loaded), HasSubstr("repeats other track: way 2"));
}

TEST(OsmImport, ARingAndAChangeOfGaugeGetJoints) {
    std::vector<Vec2> ring;
    for (int i = 0; i <= 24; ++i) {
        ring.emplace_back(200.0 * directionOf(pi * (i % 24) / 12.0));
    }
    MapSketch map;
    map.way(ring).way({{300, 0}, {400, 0}}).way({{400, 0}, {500, 0}}, "railway=rail gauge=1000;1435");
    const Scene scene = map.imported().scene;
    EXPECT_EQ(scene.joints.size(), 2U);
    EXPECT_EQ(std::ranges::count(scene.tracks, 1.0, [](const auto& track) { return track->gauge; }), 1);
    EXPECT_THAT(faultsOf(scene), ElementsAre(HasSubstr("difference in gauge")));
}

TEST(OsmImport, ABufferStopFacesAwayFromItsOverrun) {
    const LoadedScene loaded =
        MapSketch().way({{0, 0}, {200, 0}, {207, 0}}).tag({200, 0}, "railway=buffer_stop").imported();
    ASSERT_EQ(loaded.scene.tracks.size(), 1U);
    EXPECT_NEAR((*loaded.scene.tracks.begin())->length(), 200.0, 0.05);
    EXPECT_EQ((*loaded.scene.bufferStops.begin())->port.side, Side::End);
    EXPECT_THAT(remarksOf(loaded), HasSubstr("behind buffer stops: node 2"));
}

TEST(OsmImport, AHumpIsMarkedButGetsNoHeight) {
    const Scene scene =
        MapSketch().siding({{0, 0}, {200, 0}, {400, 0}}).tag({200, 0}, "railway=hump_yard").imported().scene;
    const Track& track = **scene.tracks.begin();
    EXPECT_EQ(classAt(track, 200.0), TrackClass::Hump);
    EXPECT_EQ(classAt(track, 100.0), TrackClass::Siding);
    EXPECT_EQ(track.profile.levelAt(200.0), 0.0);
    EXPECT_THAT((*scene.callouts.begin())->text, HasSubstr("height not mapped"));
}

TEST(OsmImport, OnlyAMappedFlyoverIsRaisedAndItsBranchesRiseWithIt) {
    const auto crossing = [](const std::string& tags) {
        MapSketch map;
        map.way({{0, -100}, {0, 100}}).way({{-600, 0}, {-10, 0}}).way({{-10, 0}, {10, 0}}, tags);
        return map.way({{10, 0}, {90, 0}, {600, 0}}).siding({{90, 0}, {135, 5}, {600, 5}}).imported().scene;
    };
    const Scene bridged = crossing("railway=rail bridge=yes");
    const Track& upper = *trackNamed(bridged, "Main line 2");
    EXPECT_NEAR(upper.profile.levelAt(600.0), 7.0, 1e-9);
    EXPECT_EQ(upper.profile.levelAt(0.0), 0.0);
    EXPECT_GT(trackNamed(bridged, "Yard track 1")->profile.levelAt(0.0), 5.0);
    EXPECT_THAT(faultsOf(bridged), IsEmpty());
    EXPECT_THAT(faultsOf(crossing("railway=rail")), ElementsAre(HasSubstr("only assumed")));

    const ScratchFolder folder;
    EXPECT_THAT(must(exportScene(bridged, folder / "out.xml")).warnings.back().cause, HasSubstr("not surveyed"));
}

TEST(OsmImport, ALineUnderAYardDoesNotLiftIt) {
    MapSketch map;
    std::vector<Vec2> ladder{{-600, 0}, {-10, 0}};
    for (int i = 0; i < 14; ++i) {
        ladder.emplace_back(50 + 40 * i, 0);
        map.siding({ladder.back(), ladder.back() + Vec2(270, 30)});
    }
    ladder.emplace_back(900, 0);
    const LoadedScene loaded = map.siding(ladder).way({{0, -100}, {0, 100}}, "railway=rail tunnel=yes").imported();
    for (const auto& track : loaded.scene.tracks) {
        EXPECT_EQ(track->profile, Profile::straight(track->length())) << track->name;
    }
    EXPECT_THAT(remarksOf(loaded), HasSubstr("would lift a whole yard"));
    EXPECT_THAT(faultsOf(loaded.scene), ElementsAre(HasSubstr("only assumed")));
}

TEST(OsmImport, AnIslandPlatformIsSharedAndBringsNoCrowdFindings) {
    MapSketch map;
    map.way({{0, 0}, {300, 0}}).way({{0, 10}, {300, 10}}).way({{0, 14.5}, {300, 14.5}});
    map.way({{50, 1.7}, {250, 1.7}, {250, 8.3}, {50, 8.3}, {50, 1.7}}, "railway=platform ref=1;2");
    map.way({{60, 18}, {160, 18}}, "railway=platform");
    const Scene scene = map.imported().scene;
    ASSERT_THAT(namesIn(scene.platforms), ElementsAre("Platform 1;2", "Platform 1;2 (2)", "Platform at Main line 3"));
    const Platform& first = **scene.platforms.begin();
    EXPECT_EQ(first.side, PlatformSide::Left);
    EXPECT_NEAR(first.from, 50.0, 2.1);
    EXPECT_NEAR(first.to, 250.0, 2.1);
    EXPECT_NEAR(first.edgeOffset + first.width, 5.1, 0.11);
    EXPECT_THAT(faultsOf(scene), IsEmpty());
}

TEST(OsmImport, APlatformMayBeAMultipolygon) {
    MapSketch map;
    map.way({{0, 0}, {300, 0}}).way({{50, -2}, {250, -2}, {250, -6}}, "").way({{250, -6}, {50, -6}, {50, -2}}, "");
    const ScratchFolder folder;
    const std::string relation = R"(<relation id="1"><member type="way" ref="2" role="outer"/>
        <member type="way" ref="3" role="outer"/><tag k="type" v="multipolygon"/><tag k="railway" v="platform"/>
        </relation></osm>)";
    const Scene scene = must(loadScene(folder.file("a.osm", replaced(map.xml(), "</osm>", relation)))).scene;
    ASSERT_EQ(scene.platforms.size(), 1U);
    EXPECT_EQ((*scene.platforms.begin())->side, PlatformSide::Right);
    EXPECT_NEAR((*scene.platforms.begin())->width, 4.4, 0.11);
}

TEST(OsmImport, OtherKindsOfRailwayComeOnRequest) {
    MapSketch map;
    map.way({{0, 0}, {100, 0}}, "railway=narrow_gauge gauge=750");
    const ScratchFolder folder;
    EXPECT_THAT(errorOf(loadScene(folder.file("a.osm", map.xml()))),
                HasSubstr("no way tagged railway=rail, but 1 narrow_gauge"));
    EXPECT_EQ((*map.imported({.railways = {"narrow_gauge"}}).scene.tracks.begin())->gauge, 0.75);
}

TEST(OsmImport, TheGridFollowsThePlace) {
    const auto sceneAt = [](const std::string& first, const std::string& second) {
        const ScratchFolder folder;
        return loadScene(folder.file("a.osm", fmt::format(R"(<osm version="0.6"><node id="-1" {}/><node id="-2" {}/>
            <way id="-3"><nd ref="-1"/><nd ref="-2"/><tag k="railway" v="rail"/></way></osm>)",
                                                          first, second)));
    };
    const Scene south = must(sceneAt(R"(lat="-33.9" lon="151.2")", R"(lat="-33.91" lon="151.2")")).scene;
    EXPECT_EQ(south.coordinateSystem.epsgCode, "32756");
    EXPECT_NEAR((*south.tracks.begin())->length(), 1109.2, 0.5);
    const Scene dateLine = must(sceneAt(R"(lat="0" lon="179.995")", R"(lat="0" lon="-179.995")")).scene;
    EXPECT_NEAR((*dateLine.tracks.begin())->length(), 1113.2, 1.5);
    EXPECT_THAT(errorOf(sceneAt(R"(lat="0" lon="0")", R"(lat="0" lon="20")")), HasSubstr("too wide for one map grid"));
    EXPECT_THAT(errorOf(sceneAt(R"(lat="95" lon="0")", R"(lat="0" lon="0")")),
                HasSubstr("node -1 lies at latitude 95"));
}

TEST(OsmImport, ABadFileGetsItsLineAndCause) {
    const ScratchFolder folder;
    const std::string good = MapSketch().way({{0, 0}, {100, 0}}).xml();
    const auto errorFor = [&](const std::string& text) { return errorOf(loadScene(folder.file("bad.osm", text))); };
    EXPECT_THAT(errorFor(replaced(good, "</way>", "</wax>")),
                AllOf(HasSubstr(fmt::format("bad.osm:{}: ", lineOf(good, "</way>"))), HasSubstr("mismatched tag")));
    EXPECT_THAT(errorFor(replaced(good, "lon=\"9.0013953\"", "lon=\"9,0013953\"")), HasSubstr("bad.osm:5: "));
    EXPECT_THAT(errorFor(replaced(good, "<nd ref=\"2\"/>", "<nd ref=\"two\"/>")), HasSubstr("bad.osm:9: "));
    EXPECT_THAT(errorFor(good.substr(0, good.size() / 2)), HasSubstr("bad.osm:"));
    EXPECT_THAT(errorFor(replaced(good, "0.6", "0.5")), HasSubstr("version=\"0.6\""));
    EXPECT_THAT(errorFor("<osmChange version=\"0.6\"></osmChange>"), HasSubstr("changes or history"));
    EXPECT_THAT(errorFor(""), HasSubstr("empty"));
    EXPECT_THAT(errorFor(MapSketch().way({{0, 0}, {9, 0}}).clip({0, 0}).clip({9, 0}).xml()),
                HasSubstr("none of the nodes"));
    EXPECT_THAT(errorOf(loadScene(folder / "absent.osm")), HasSubstr("cannot be read"));
}

TEST(OsmImport, PackedAndMisnamedFilesGiveTheSameScene) {
    const ScratchFolder folder;
    const std::string xml = tracedStation().xml();
    const std::filesystem::path source = folder.file("a.osm", xml);
    const Scene scene = must(loadScene(source)).scene;
    EXPECT_EQ(must(loadScene(folder.file("map.xml", xml))).scene, scene);
    EXPECT_EQ(must(loadScene(folder.file("map", xml))).scene, scene);
    for (const std::string name : {"a.osm.pbf", "a.osm.gz", "a.osm.bz2"}) {
        const std::string command = fmt::format("osmium cat '{}' -o '{}'", source.string(), (folder / name).string());
        ASSERT_EQ(std::system(command.c_str()), 0) << command;
        EXPECT_EQ(must(loadScene(folder / name)).scene, scene) << name;
        const std::string bytes = contentsOf(folder / name);
        EXPECT_THAT(errorOf(loadScene(folder.file("cut-" + name, bytes.substr(0, bytes.size() - 40)))),
                    AllOf(HasSubstr("cut-" + name), Not(HasSubstr("no error"))));
    }
}

TEST(OsmImport, CanBeCancelled) {
    const ScratchFolder folder;
    const std::stop_source source;
    source.request_stop();
    EXPECT_THAT(errorOf(loadScene(folder.file("a.osm", tracedStation().xml()), {source.get_token()})),
                HasSubstr("cancelled"));
}

TEST(OsmImport, RealYardsHaveTheirLengthsAndSwitches) {
    if (!realMap("")) {
        GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
    }
    for (const auto& [name, length, switches, retarders, platforms] :
         {std::tuple("koeln_gremberg.osm", 201'436.0, 382U, 70U, 2U),
          std::tuple("helsinki_central.osm", 16'216.0, 62U, 0U, 19U)}) {
        const Scene scene = must(loadScene(realMap(name).value())).scene;
        const SceneSummary summary = summaryOf(scene);
        EXPECT_NEAR(summary.trackLength, length, 0.005 * length);
        EXPECT_EQ(summary.switches, switches);
        EXPECT_EQ(scene.retarders.size(), retarders);
        EXPECT_GE(scene.platforms.size(), platforms);
        EXPECT_THAT(faultsOf(scene), AllOf(testing::Each(HasSubstr("only assumed")), testing::SizeIs(testing::Lt(15))));
    }
}

} // namespace
} // namespace yardwright
