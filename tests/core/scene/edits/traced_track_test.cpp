#include "core/io/catalogue.h"
#include "core/io/scene_file.h"
#include "core/scene/checks/checker.h"
#include "core/scene/edits/corner_edits.h"
#include "core/scene/edits/fitting.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/network.h"
#include "core/scene/stance.h"
#include "core/scene/track_corners.h"
#include "core/scene/track_graph.h"
#include "core/scene/validation.h"
#include "tests/support/expect.h"
#include "tests/support/maps.h"
#include "tests/support/random_edits.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

// Editing and fitting track that came from a map.

namespace yardwright {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> textsOf(const Scene& scene, const std::vector<Finding>& findings, std::string_view rule = {}) {
    std::vector<std::string> texts;
    for (const Finding& finding : findings) {
        if (rule.empty() || finding.rule == rule) {
            texts.push_back(
                fmt::format("{} at {:.3f}: {}", nameOf(scene, finding.object.id), finding.distance, finding.message));
        }
    }
    return texts;
}

void expectConnected(const Scene& scene) {
    EXPECT_EQ(firstFlaw(scene).value_or(Flaw{}).cause, "");
    EXPECT_THAT(textsOf(scene, checkScene(scene), "port-mismatch"), IsEmpty());
}

/// Each way from one track onto another that needs no reversal.
std::multiset<std::pair<Id, Id>> movesOf(const Scene& scene) {
    const TrackGraph graph = graphOf(scene);
    std::multiset<std::pair<Id, Id>> moves;
    for (const GraphNode& node : graph.nodes) {
        for (const EdgeEnd& one : node.sides[0]) {
            for (const EdgeEnd& other : node.sides[1]) {
                if (graph.edges[one.edge].track != graph.edges[other.edge].track) {
                    moves.insert(std::minmax(graph.edges[one.edge].track, graph.edges[other.edge].track));
                }
            }
        }
    }
    return moves;
}

std::size_t cornerAt(const Scene& scene, Id track, const Vec2& sketched) {
    const Corners corners = cornersOf(scene, scene.tracks.at(track));
    const auto away = [&](const Corner& corner) { return (corner.point - MapSketch::onGrid(sketched)).norm(); };
    return static_cast<std::size_t>(std::ranges::min_element(corners, {}, away) - corners.begin());
}

TEST(TracedTrack, ASwitchStaysOnItsVertexAndNothingElseMoves) {
    MapSketch map;
    map.way({{0, 0}, {100, 1}, {130, 0}, {400, 2}, {500, 0}}).siding({{100, 1}, {140, 6}, {200, 8}, {400, 7}});
    const Scene before = map.siding({{130, 0}, {170, -4}, {400, -3}}).siding({{140, 6}, {200, 14}}).imported().scene;
    const Id main = idOf(before, "Main line 1");
    const Vec2 target = MapSketch::onGrid({90, 2});
    const Scene after = must(moveCorner(before, main, cornerAt(before, main, {100, 1}), target));
    expectConnected(after);
    std::vector<double> shifts;
    for (const auto& turnout : after.turnouts) {
        const Turnout& was = before.turnouts.at(turnout->id);
        const Vec2 toe = toePose(*turnout, after.tracks.at(turnout->parent)).point;
        const bool dragged = (toe - target).norm() < 1e-6;
        shifts.push_back(dragged ? -1.0 : (toe - toePose(was, before.tracks.at(was.parent)).point).norm());
        EXPECT_EQ(after.tracks.at(turnout->branch.track) != before.tracks.at(turnout->branch.track), dragged);
    }
    EXPECT_THAT(shifts, testing::UnorderedElementsAre(-1.0, testing::Lt(1e-6), testing::Lt(1e-6)));
}

TEST(TracedTrack, AnEditLeavesTheBranchesAtTheFarEndOfALineAlone) {
    MapSketch map;
    map.way({{0, 0}, {100, 0}, {200, 3}, {300, 0}, {1500, 0}, {2000, 0}});
    const Scene before = map.siding({{100, 0}, {190, 12}}).siding({{1500, 0}, {1590, 10}}).imported().scene;
    const Id main = idOf(before, "Main line 1");
    const Scene after = must(moveCorner(before, main, cornerAt(before, main, {200, 3}), MapSketch::onGrid({200, -5})));
    EXPECT_THAT(diff(before, after).staleTracks, testing::UnorderedElementsAre(main, idOf(before, "Yard track 1")));
}

/// Returns how many edits of each kind were allowed.
std::map<std::string, int> editAtRandom(Scene scene, unsigned seed, int steps) {
    RandomEditor editor(seed);
    Checker checker;
    checker.update(scene, diff({}, scene));
    std::map<std::string, int> allowed;
    for (int step = 0; step < steps && !testing::Test::HasFailure(); ++step) {
        const Result<Scene> next = editor.edit(scene);
        SCOPED_TRACE(fmt::format("seed {}, step {}: {}", seed, step, editor.last()));
        if (!next) {
            continue;
        }
        ++allowed[editor.last().substr(0, editor.last().find(" on "))];
        EXPECT_EQ(firstFlaw(*next).value_or(Flaw{}).cause, "");
        checker.update(*next, diff(scene, *next));
        Checker fresh;
        fresh.update(*next, diff({}, *next));
        EXPECT_EQ(textsOf(*next, checker.findings()), textsOf(*next, fresh.findings()));
        EXPECT_THAT(textsOf(*next, fresh.findings(), "port-mismatch"), IsEmpty());
        scene = *next;
    }
    EXPECT_TRUE(must(parseScene(sceneText(scene, "a.yard"), "a.yard")) == scene);
    return allowed;
}

TEST(TracedTrack, RandomEditsLeaveASoundSceneAndLiveFindingsEqualFreshOnes) {
    const Scene traced = tracedStation().imported().scene;
    const Scene fitted = must(fitTracks(traced, tracedTracksOf(traced))).scene;
    std::map<std::string, int> allowed;
    for (unsigned seed = 0; seed < 60; ++seed) {
        for (const auto& [kind, count] : editAtRandom(seed % 3 == 2 ? fitted : traced, seed, 80)) {
            allowed[kind] += count;
        }
    }
    for (const char* kind : {"move corner", "insert corner", "remove corner", "split", "merge", "join", "extend",
                             "insert turnout", "rake", "add point", "hump", "paste", "remove", "reverse"}) {
        EXPECT_GE(allowed[kind], 10) << kind;
    }
}

TEST(TracedTrack, RealYardsTakeRandomEdits) {
    if (!realMap("")) {
        GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
    }
    for (const char* name : {"koeln_gremberg.osm", "helsinki_central.osm"}) {
        EXPECT_GT(editAtRandom(must(loadScene(realMap(name).value())).scene, 1, 300).size(), 15U) << name;
    }
}

TEST(FitTracks, TheNetworkStaysWholeAndBecomesTangent) {
    Scene traced = tracedStation().imported().scene;
    traced = must(addRake(traced, vehicleCatalogue().front(), 3, {idOf(traced, "Track 2"), 150.0}));
    const TrackFit fit = must(fitTracks(traced, tracedTracksOf(traced)));
    EXPECT_THAT(warningsOf(fit), IsEmpty());
    EXPECT_THAT(tracedTracksOf(fit.scene), IsEmpty());
    EXPECT_LE(fit.worst()->deviation, usualFitTolerance);
    expectConnected(fit.scene);
    EXPECT_THAT(textsOf(fit.scene, checkScene(fit.scene), "plan-radius"), IsEmpty());
    EXPECT_EQ(movesOf(fit.scene), movesOf(traced));
    const Alignment& main = trackNamed(fit.scene, "Main")->plan;
    EXPECT_NEAR(1.0 / main.greatestCurvature({0.0, main.length()}), 600.0, 30.0);
    EXPECT_EQ(main.elements().size(), 2U);
    for (const auto& vehicle : traced.vehicles) {
        EXPECT_LT((stanceOf(traced, *vehicle).body.translation() -
                   stanceOf(fit.scene, fit.scene.vehicles.at(vehicle->id)).body.translation())
                      .norm(),
                  1.0);
    }
    const auto endOfPlatform = [](const Scene& scene) {
        const Platform& platform = **scene.platforms.begin();
        return scene.tracks.at(platform.track).plan.poseAt(platform.from).point;
    };
    EXPECT_LT((endOfPlatform(fit.scene) - endOfPlatform(traced)).norm(), usualFitTolerance);
}

TEST(FitTracks, TracksCanBeFittedOneByOneInAnyOrder) {
    const Scene traced = tracedStation().imported().scene;
    for (unsigned seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        const std::set<Id> all = tracedTracksOf(traced);
        std::vector<Id> order(all.begin(), all.end());
        std::ranges::shuffle(order, std::mt19937(seed));
        Scene scene = traced;
        for (const Id track : order) {
            const TrackFit fit = must(fitTracks(scene, {track}));
            ASSERT_THAT(warningsOf(fit), IsEmpty());
            for (const auto& other : scene.tracks) {
                EXPECT_TRUE(other->traced || fit.scene.tracks.at(other->id).plan == other->plan) << other->name;
            }
            scene = fit.scene;
            expectConnected(scene);
        }
        EXPECT_EQ(movesOf(scene), movesOf(traced));
    }
}

TEST(FitTracks, JointsAndCatalogueTurnoutsHold) {
    Scene scene = tracedStation().imported().scene;
    const Id main = idOf(scene, "Main");
    scene = must(insertTurnout(scene, {.type = turnoutCatalogue().front(), .parent = main, .distance = 250.0}));
    scene = must(splitTrack(scene, main, 1200.0));
    const TrackFit fit = must(fitTracks(scene, tracedTracksOf(scene)));
    EXPECT_THAT(warningsOf(fit), IsEmpty());
    expectConnected(fit.scene);
    EXPECT_EQ(*trackNamed(fit.scene, "Track 1"), *trackNamed(scene, "Track 1"));
}

TEST(FitTracks, ALoopThatRunsBackIntoItselfIsFitted) {
    std::vector<Vec2> points{{-300, 0}, {0, 0}};
    std::vector<PlanElement> loop{{{}, 200.0}, {{}, 250.0 * 1.45 * pi, 1 / 250.0, 1 / 250.0}};
    chain(loop, {});
    const Alignment line(loop);
    for (double distance = 200.0; distance < line.length(); distance += 20.0) {
        points.push_back(line.poseAt(distance).point);
    }
    // Back by a reverse curve, to join the stem towards its start.
    const Vec2 last = points.back();
    for (int i = 1; i <= 16; ++i) {
        points.emplace_back(last.x() - last.y() * (1.0 - std::cos(pi * i / 32.0)),
                            last.y() * (1.0 - std::sin(pi * i / 32.0)));
    }
    points[0] = points.back() - Vec2(100.0, 0.0);
    points[1] = points.back();
    const Scene traced = MapSketch().siding(points).imported().scene;
    ASSERT_EQ(traced.tracks.size(), 1U);
    ASSERT_EQ(traced.turnouts.size(), 1U);
    const TrackFit fit = must(fitTracks(traced, tracedTracksOf(traced)));
    EXPECT_THAT(warningsOf(fit), IsEmpty());
    expectConnected(fit.scene);
}

TEST(FitTracks, ATrackThatCannotBeFittedStaysTracedAndSaysWhy) {
    MapSketch map;
    map.way({{0, 0}, {100, 0.3}, {300, 0}}).siding({{100, 0.3}, {140, 5}, {200, 5}, {240, 60}});
    const Scene traced = map.imported().scene;
    const TrackFit fit = must(fitTracks(traced, tracedTracksOf(traced), 0.3));
    ASSERT_EQ(fit.unfitted.size(), 1U);
    EXPECT_THAT(warningsOf(fit).front().cause, HasSubstr("Yard track 1 stays traced: it would need a curve of radius"));
    EXPECT_THAT(summaryOf(fit), HasSubstr("Fitted 1 of 2 tracks"));
    expectConnected(fit.scene);
    EXPECT_THAT(errorOf(fitTracks(traced, tracedTracksOf(traced), 0.0)), HasSubstr("tolerance"));
    EXPECT_THAT(errorOf(fitTracks(humpYard(), {idOf(humpYard(), "Track 1")})), HasSubstr("no traced track"));

    const std::stop_source source;
    source.request_stop();
    EXPECT_EQ(errorOf(fitTracks(traced, tracedTracksOf(traced), 0.5, {source.get_token()})), "cancelled");
}

/// Ways that wander over a few dozen nodes, and so meet at every angle, overlap and double back.
MapSketch tangleOf(unsigned seed) {
    std::mt19937 random(seed);
    const auto anyOf = [&random](const std::vector<std::string>& texts) { return texts[random() % texts.size()]; };
    const double pitch = std::array{0.04, 0.6, 12.0, 70.0, 200.0}.at(seed % 5);
    const auto nodeAt = [pitch](unsigned column, unsigned row) { return Vec2(pitch * column, pitch * row / 6.0); };
    MapSketch map;
    for (int way = 0; way < 9; ++way) {
        std::vector<Vec2> points;
        unsigned row = random() % 5;
        for (unsigned column = random() % 5; column < 9 && points.size() < 7; column += random() % 3) {
            row = (row + (random() % 3 == 0 ? 4 + random() % 3 : 0)) % 5;
            points.push_back(nodeAt(column, row));
        }
        map.way(points, anyOf({"railway=rail", "railway=rail service=yard", "railway=rail bridge=yes",
                               "railway=rail layer=-1", "railway=platform"}));
        map.tag(points[random() % points.size()],
                anyOf({"railway=switch", "railway=buffer_stop", "railway=rail_brake", "railway=hump_yard"}));
    }
    return map.way({{-90, 0}, {-50, 0}}).clip(nodeAt(4, 2));
}

TEST(FitTracks, AnyTangleOfWaysIsImportedAndFittedToASoundScene) {
    for (unsigned seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        const Scene traced = tangleOf(seed).imported().scene;
        expectConnected(traced);
        const TrackFit fit = must(fitTracks(traced, tracedTracksOf(traced)));
        expectConnected(fit.scene);
        EXPECT_LE(fit.worst()->deviation, usualFitTolerance);
    }
}

TEST(FitTracks, RealYardsAreFittedWhole) {
    if (!realMap("")) {
        GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
    }
    for (const char* name : {"koeln_gremberg.osm", "helsinki_central.osm"}) {
        SCOPED_TRACE(name);
        const Scene traced = must(loadScene(realMap(name).value())).scene;
        const TrackFit fit = must(fitTracks(traced, tracedTracksOf(traced)));
        EXPECT_THAT(warningsOf(fit), IsEmpty());
        EXPECT_LE(fit.worst()->deviation, usualFitTolerance);
        expectConnected(fit.scene);
        EXPECT_THAT(textsOf(fit.scene, checkScene(fit.scene), "crossing-headroom"),
                    testing::SizeIs(textsOf(traced, checkScene(traced), "crossing-headroom").size()));
        EXPECT_EQ(movesOf(fit.scene), movesOf(traced));
    }
}

} // namespace
} // namespace yardwright
