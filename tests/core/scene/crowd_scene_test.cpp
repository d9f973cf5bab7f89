#include "core/io/scene_file.h"
#include "core/scene/bounds.h"
#include "core/scene/checks/checker.h"
#include "core/scene/crowd_scenario.h"
#include "core/scene/edits/clipboard.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/moving.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/stance.h"
#include "core/scene/summary.h"
#include "core/scene/train_stops.h"
#include "core/scene/validation.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr Id firstTrack{1};

Scene station() {
    return withSmallStation(straightYard());
}

template <typename Object, typename Change>
Scene changed(Scene scene, Table<Object> Scene::* table, Change change) {
    Object object = **(scene.*table).begin();
    change(object);
    (scene.*table).put(object);
    return scene;
}

/// The track curves left round (0, radius).
Scene curvedStation(double radius, PlatformSide side) {
    const Scene curved = changed(station(), &Scene::tracks, [radius](Track& track) {
        track.plan = Alignment({PlanElement{{}, 500.0, 1.0 / radius, 1.0 / radius}});
    });
    return changed(curved, &Scene::platforms, [side](Platform& platform) { platform.side = side; });
}

std::vector<crowd::Door> doorsIn(const Scene& scene) {
    std::vector<crowd::Door> doors = doorsOf(scene, **scene.trains.begin());
    std::ranges::sort(doors, {}, [](const crowd::Door& door) { return door.point.x(); });
    return doors;
}

/// Where the middle of the first train in sight is.
Vec2 trainAt(const Scene& scene, double time, const std::vector<crowd::CallRecord>& records = {}) {
    const std::vector<Vehicle> cars = trainsAt(scene, records, time).at(0).cars;
    return (stanceOf(scene, cars.front()).body.translation() + stanceOf(scene, cars.back()).body.translation())
               .head<2>() /
           2.0;
}

void expectSamePlace(const Scene& before, const Scene& after) {
    EXPECT_FALSE(firstFlaw(after));
    const Box2 old = boxOf(outlineOf(before, **before.platforms.begin()));
    EXPECT_TRUE(boxOf(outlineOf(after, **after.platforms.begin())).isApprox(old, 1e-4));
    ASSERT_EQ(doorsIn(after).size(), doorsIn(before).size());
    for (std::size_t i = 0; i < doorsIn(before).size(); ++i) {
        EXPECT_LT((doorsIn(after)[i].point - doorsIn(before)[i].point).norm(), 0.02);
        EXPECT_GT(doorsIn(after)[i].inward.dot(doorsIn(before)[i].inward), 0.999);
    }
    EXPECT_LT((trainAt(after, 52.0) - trainAt(before, 52.0)).norm(), 0.01) << "it still comes from the same side";
}

TEST(Platforms, HaveTheDoorsOfTheirTrainOnAStraightEdge) {
    const Scene scene = station();
    const Polygon outline = outlineOf(scene, **scene.platforms.begin());
    EXPECT_THAT(outline.outline, SizeIs(4));
    EXPECT_TRUE(boxOf(outline).isApprox(Box2(Vec2(100.0, 1.6), Vec2(140.0, 7.6))));
    const std::vector<crowd::Door> doors = doorsIn(scene);
    ASSERT_THAT(doors, SizeIs(8));
    for (int i = 0; i < 8; ++i) {
        const int car = i / 4;
        EXPECT_NEAR(doors[i].point.x(), 100.25 + 20.0 * car + (i % 4 + 0.5) / 4.0 * 19.5, 1e-6);
        EXPECT_NEAR(doors[i].point.y(), 1.6, 1e-9);
        EXPECT_TRUE(doors[i].inward.isApprox(Vec2(0.0, 1.0)));
    }
    EXPECT_THAT(doorsIn(changed(scene, &Scene::trains, [](Train& train) { train.stopOffset = 12.0; })), SizeIs(5))
        << "a door that is partly beyond the platform stays shut";
}

TEST(Platforms, KeepDoorsOnTheEdgeAndBesideTheirCarsOnACurve) {
    constexpr double radius = 150.0;
    const Vec2 centre(0.0, radius);
    for (const auto& [side, sign] : {std::pair{PlatformSide::Left, -1.0}, {PlatformSide::Right, 1.0}}) {
        const Scene scene = curvedStation(radius, side);
        const Polygon outline = outlineOf(scene, **scene.platforms.begin());
        EXPECT_NEAR(areaOf(outline), 40.0 * 6.0 * (radius + sign * 4.6) / radius, 0.1);
        const std::vector<crowd::Door> doors = doorsIn(scene);
        ASSERT_THAT(doors, SizeIs(8));
        const std::vector<Vehicle> cars = trainsAt(scene, {}, 65.0).at(0).cars;
        for (std::size_t i = 0; i < doors.size(); ++i) {
            const crowd::Door& door = doors[i];
            EXPECT_NEAR((door.point - centre).norm(), radius + sign * 1.6, 0.015);
            EXPECT_TRUE(contains(outline, door.point + 0.01 * door.inward));
            EXPECT_FALSE(contains(outline, door.point - 0.01 * door.inward));
            const Vec3 onCar = stanceOf(scene, cars[i / 4]).body.inverse() * Vec3(door.point.x(), door.point.y(), 0.0);
            EXPECT_NEAR(std::abs(onCar.x()), i % 4 == 0 || i % 4 == 3 ? 7.3125 : 2.4375, 0.02);
        }
        EXPECT_LT(gapOf(scene, **scene.trains.begin()).value(), 0.0) << "so tight a curve needs the edge further back";
    }
}

TEST(Platforms, StayInPlaceWhenTheirTrackIsEdited) {
    const Scene scene = changed(curvedStation(400.0, PlatformSide::Right), &Scene::trains,
                                [](Train& train) { train.stopOffset = 1.0; });
    expectSamePlace(scene, reverseTrack(scene, firstTrack));
    expectSamePlace(scene, must(setTrackLength(scene, firstTrack, 300.0)));
    expectSamePlace(scene, must(extendTrack(scene, {firstTrack, Side::Start}, {{-80.0, 0.0}}, {})));
    for (const double cut : {50.0, 110.0, 133.0, 300.0}) {
        SCOPED_TRACE(cut);
        const Id second = scene.nextId();
        const Scene split = must(splitTrack(scene, firstTrack, cut));
        expectSamePlace(scene, split);
        const Scene turned = reverseTrack(split, second);
        expectSamePlace(scene, turned);
        EXPECT_EQ(must(parseScene(sceneText(turned), "")), turned);
        for (const Id keeper : {firstTrack, second}) {
            expectSamePlace(scene, must(mergeAtJoint(turned, (*turned.joints.begin())->id, keeper)));
        }
    }
}

TEST(Trains, RunInAndOutByTheTimetableOrByTheRecordsOfARun) {
    const Scene scene = station();
    EXPECT_THAT(trainsAt(scene, {}, 0.0), IsEmpty());
    EXPECT_NEAR(trainAt(scene, 50.0).x(), 80.0, 1e-6);
    EXPECT_NEAR(trainAt(scene, 79.0).x(), 120.0, 1e-6);
    EXPECT_NEAR(trainAt(scene, 90.0).x(), 160.0, 1e-6);
    EXPECT_FALSE(trainsAt(scene, {}, 59.0).at(0).doorsOpen);
    EXPECT_TRUE(trainsAt(scene, {}, 61.0).at(0).doorsOpen);
    EXPECT_THAT(trainsAt(scene, {}, 200.0), IsEmpty());

    crowd::CallRecord record{.train = idOf(scene, "Local"), .arrived = 60.0};
    EXPECT_NEAR(trainAt(scene, 200.0, {record}).x(), 120.0, 1e-6);
    record.departed = 100.0;
    EXPECT_NEAR(trainAt(scene, 110.0, {record}).x(), 160.0, 1e-6);

    const Scene terminus = must(addBufferStop(scene, {firstTrack, Side::End}));
    EXPECT_NEAR(trainAt(terminus, 90.0).x(), 80.0, 1e-6);
}

TEST(Trains, NeverRunIntoEachOther) {
    for (const bool backwards : {false, true}) {
        Scene scene = station();
        Train next = **scene.trains.begin();
        next.arrival += 1.0;
        next.cars = 4;
        next.backwards = backwards;
        putNew(scene, scene.trains, next);
        int standing = 0;
        for (int time = 0; time < 300; ++time) {
            const std::vector<RunningTrain> trains = trainsAt(scene, {}, time);
            standing += static_cast<int>(std::ranges::count(trains, true, &RunningTrain::doorsOpen));
            if (trains.size() == 2) {
                EXPECT_GT(trains[0].cars.front().extent().from, trains[1].cars.back().extent().to) << time;
            }
        }
        EXPECT_EQ(standing, 40);
    }
}

TEST(CrowdScene, KnowsWhenItsScenarioMayHaveChanged) {
    const Scene scene = station();
    EXPECT_FALSE(crowdMayDiffer(scene, must(layTrack(scene, {{0.0, -50.0}, {100.0, -50.0}}, {}))));
    EXPECT_TRUE(crowdMayDiffer(scene, must(moveTracks(scene, {firstTrack}, Motion::shift({1.0, 0.0})))));
    EXPECT_TRUE(crowdMayDiffer(scene, changed(scene, &Scene::gates, [](crowd::Gate& gate) { ++gate.lanes; })));
}

TEST(CrowdScene, RemovesWhatCannotDoWithoutTheRemoved) {
    const Scene scene = station();
    const Scene trackless = must(removeObjects(scene, {firstTrack}));
    EXPECT_TRUE(trackless.platforms.empty() && trackless.trains.empty());
    EXPECT_EQ(trackless.groups.at(idOf(scene, "Boarders")).platform, Id::None);
    const Scene flat = must(removeObjects(scene, {idOf(scene, "Concourse")}));
    EXPECT_TRUE(flat.stairs.empty() && flat.sources.empty());
    EXPECT_THAT(flat.groups.at(idOf(scene, "Boarders")).route, IsEmpty());
    for (Id id = firstTrack; id <= scene.lastId; id = Id{fmt::underlying(id) + 1}) {
        EXPECT_FALSE(firstFlaw(must(removeObjects(scene, {id})))) << nameOf(scene, id);
    }
}

TEST(CrowdScene, MovesShapesAndSlidesPlatforms) {
    const Scene scene = station();
    const Selection picks{{idOf(scene, "Concourse")}, {idOf(scene, "Hall")}, {idOf(scene, "Platform 1")}};
    const Scene moved = must(moveSelection(scene, picks, Motion::shift({10.0, 3.0})));
    EXPECT_TRUE(boundsOf(moved, picks[1]).isApprox(Box3(Vec3(124.0, 16.0, 4.1), Vec3(136.0, 28.0, 4.1))));
    EXPECT_EQ((*moved.waypoints.begin())->point, Vec2(130.0, 19.0));
    EXPECT_NEAR((*moved.platforms.begin())->from, 110.0, 1e-6);
    EXPECT_EQ(moved.stairs, scene.stairs);
    EXPECT_THAT(errorOf(moveSelection(scene, picks, Motion::shift({2e9, 0.0}))), HasSubstr("from the origin"));
}

TEST(CrowdScene, PastesAnyObjectIntoItsOwnSceneOrAnother) {
    const Scene scene = station();
    Selection everything;
    for (Id id = firstTrack; id <= scene.lastId; id = Id{fmt::underlying(id) + 1}) {
        SCOPED_TRACE(nameOf(scene, id));
        everything.push_back({id});
        const Scene doubled = must(duplicate(scene, {{id}}));
        EXPECT_GT(doubled.lastId, scene.lastId);
        EXPECT_FALSE(firstFlaw(doubled));
        const Result<Scene> elsewhere = paste(emptyScene(), copyOf(scene, {{id}}), {0.0, 0.0});
        if (scene.platforms.find(id) || scene.trains.find(id)) {
            EXPECT_THAT(errorOf(elsewhere), HasSubstr("to paste onto; copy that too"));
        } else {
            EXPECT_FALSE(firstFlaw(must(elsewhere)));
        }
    }
    const Scene whole = must(pasteInPlace(emptyScene(), copyOf(scene, everything)));
    EXPECT_EQ(whole.lastId, scene.lastId);
    EXPECT_EQ(doorsIn(whole), doorsIn(scene));
    EXPECT_EQ(whole.groups.at(idOf(whole, "Boarders")).route, std::vector{idOf(whole, "Sign")});
    EXPECT_THAT(must(duplicate(scene, {{firstTrack}})).trains, SizeIs(2));
}

TEST(CrowdScene, SumsUpFloorsAndPeople) {
    const CrowdSummary summary = must(crowdSummaryOf(station()));
    EXPECT_EQ(summary.people, 22.0);
    EXPECT_NEAR(summary.storeys.at(0).walkableArea, 240.0, 0.01);
    EXPECT_NEAR(summary.storeys.at(1).walkableArea, 144.0 - 1.0 - 2.0 - 0.6, 0.01);
}

TEST(CrowdChecks, FindFaultsAndMendThem) {
    EXPECT_THAT(checkScene(station()), IsEmpty());
    Scene crowded = station();
    putNew(crowded, crowded.trains, **crowded.trains.begin());
    const std::vector<std::pair<Scene, std::string>> cases{
        {crowded, "cannot clear the platform"},
        {changed(station(), &Scene::platforms, [](Platform& platform) { platform.edgeOffset = 1.0; }), "into the edge"},
        {changed(station(), &Scene::obstacles,
                 [](crowd::Obstacle& kiosk) { std::swap(kiosk.shape.outline[0], kiosk.shape.outline[1]); }),
         "edges cross"}};
    for (const auto& [scene, message] : cases) {
        const std::vector<Finding> findings = checkScene(scene);
        ASSERT_THAT(findings, SizeIs(1)) << message;
        EXPECT_THAT(findings[0].message, HasSubstr(message));
        EXPECT_THAT(checkScene(must(findings[0].fix.value().apply(scene))), IsEmpty());
    }
}

TEST(CrowdSceneFile, GivesTheSceneBackExactly) {
    Scene scene = changed(station(), &Scene::sources, [](crowd::Source& source) {
        source.release = crowd::Release::AtPoints;
        source.points = {{122.1, 1.0 / 3.0}};
        source.shape = {};
    });
    EXPECT_EQ(must(parseScene(sceneText(scene), "")), scene);
    EXPECT_THAT(sceneText(withEarlyRules(scene)), HasSubstr(R"("version": 2)"));
    scene.crowdSettings.headway.timeGap = 0.9123;
    scene.crowdSettings.habits.doorFlow = 0.7;
    EXPECT_EQ(must(parseScene(sceneText(scene), "")), scene);

    Scene yard = straightYard();
    EXPECT_THAT(sceneText(withEarlyRules(yard)), HasSubstr(R"("version": 1)"));
    yard.crowdSettings.seed = 7;
    EXPECT_EQ(must(parseScene(sceneText(yard), "")), yard);
}

TEST(CrowdSceneFile, NamesTheLineOfAFault) {
    const std::string text = sceneText(station());
    const auto expectFault = [&](const std::string& from, const std::string& to, const std::string& cause) {
        const std::string error = errorOf(parseScene(replaced(text, from, to), "a.yard"));
        EXPECT_THAT(error, testing::StartsWith(fmt::format("a.yard:{}: ", lineOf(text, from))));
        EXPECT_THAT(error, HasSubstr(cause));
    };
    expectFault(R"("lower": 2)", R"("lower": 1)", "no storey has id 1");
    expectFault(R"("track": 1)", R"("track": "Up main")", R"(no track is named "Up main")");
    expectFault(R"("lanes": 6)", R"("lanes": 0)", "Lanes must be from 1 to 200");
    expectFault(R"("lanes": 6)", R"("lane": 6)", R"(unknown key "lane")");
    expectFault("[120, 16]", "[120, 16, 0]", "a pair of numbers belongs here");
    expectFault("[120, 16]", "[1e300, 16]", "from the origin");
    EXPECT_THAT(errorOf(parseScene(replaced(text, "[500, 600]", "[600, 500]"), "")), HasSubstr("closing times"));
}

} // namespace
} // namespace yardwright
