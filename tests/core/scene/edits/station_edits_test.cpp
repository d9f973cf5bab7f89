#include "core/camera/station_picking.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/station_edits.h"
#include "core/scene/validation.h"
#include "tests/support/expect.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class StationEdits : public testing::Test {
protected:
    [[nodiscard]] Id id(std::string_view name) const { return idOf(scene, name); }

    /// The mouse at 20 pixels to the metre.
    static Pointer mouseAt(double x, double y) { return {{x, y}, Vec2::Constant(0.05)}; }

    Scene scene = withSmallStation(straightYard());
};

TEST_F(StationEdits, TheFirstPlatformBringsAStoreyAtPlatformHeight) {
    const Scene yard = straightYard();
    const Scene next = must(addCrowdObject(yard, Platform{.track = idOf(yard, "Track 1")}));
    EXPECT_EQ(next.storeys.at(next.platforms.at(next.lastId).storey).level, usualPlatformHeight);
    EXPECT_FALSE(firstFlaw(next));
}

TEST_F(StationEdits, AStairDrawnDownwardsHasItsFootAtItsEnd) {
    const Scene next = must(addStair(scene, {}, id("Concourse"), id("Platforms"), {{116.0, 13.0}, {116.0, 7.0}}));
    EXPECT_EQ(next.stairs.at(next.lastId).foot, Vec2(116.0, 7.0));
    EXPECT_EQ(next.stairs.at(next.lastId).lower, id("Platforms"));
    EXPECT_THAT(errorOf(addStair(scene, {}, id("Concourse"), id("Concourse"), {{0.0, 0.0}, {5.0, 0.0}})),
                HasSubstr("two different storeys"));
}

TEST_F(StationEdits, FiguresThatBoundEachOtherGiveWayToTheOneChanged) {
    Train train = scene.trains.at(id("Local"));
    train.alighting = 500;
    scene = must(changeCrowdObject(scene, train));
    train = scene.trains.at(train.id);
    EXPECT_THAT((std::array{train.alighting, train.aboard, train.capacity}), ElementsAre(500, 500, 500));
    train.capacity = 100;
    train = must(changeCrowdObject(scene, train)).trains.at(train.id);
    EXPECT_THAT((std::array{train.alighting, train.aboard, train.capacity}), ElementsAre(100, 100, 100));
}

TEST_F(StationEdits, ARectangleStaysOneUnlessItsCornerIsFreed) {
    const Id kiosk = id("Kiosk");
    EXPECT_EQ(areaOf(must(movePoint(scene, kiosk, 2, {126.0, 17.0}, true)).obstacles.at(kiosk).shape), 6.0);
    EXPECT_EQ(areaOf(must(movePoint(scene, kiosk, 2, {126.0, 16.0})).obstacles.at(kiosk).shape), 3.0);
    EXPECT_THAT(errorOf(movePoint(scene, kiosk, 2, {124.0, 17.0}, true)), HasSubstr("at least"));
}

TEST_F(StationEdits, CornersGoUntilAHoleGoesWholeButAnOutlineStays) {
    const Id hall = id("Hall");
    scene = must(removeSelection(scene, {{hall, Part::Corner, 4}, {hall, Part::Corner, 5}, {hall, Part::Corner, 0}}));
    EXPECT_TRUE(scene.floors.at(hall).shape.holes.empty());
    EXPECT_EQ(scene.floors.at(hall).shape.outline.size(), 3U);
    EXPECT_THAT(errorOf(removePoints(scene, hall, {0})), HasSubstr("three corners"));
}

TEST_F(StationEdits, AllCornersOfAHoleCanGoAtOnceAndLeaveTheNextHoleAlone) {
    crowd::Floor hall = scene.floors.at(id("Hall"));
    hall.shape.holes.push_back(boxPolygon(118.0, 22.0, 119.0, 23.0).outline);
    scene = must(changeCrowdObject(scene, hall));
    Selection corners;
    for (std::size_t index = 4; index < 8; ++index) {
        corners.push_back({hall.id, Part::Corner, index});
    }
    EXPECT_THAT(must(removeSelection(scene, corners)).floors.at(hall.id).shape.holes, ElementsAre(hall.shape.holes[1]));
}

TEST_F(StationEdits, NewPartsMoveToAnotherStoreyButPlatformsDoNot) {
    const Id old = scene.lastId;
    const Scene withExit = must(addCrowdObject(scene, scene.exits.at(id("Street"))));
    EXPECT_EQ(withNewPartsOn(withExit, old, id("Platforms")).exits.at(withExit.lastId).storey, id("Platforms"));
    const Scene withPlatform = must(addCrowdObject(scene, scene.platforms.at(id("Platform 1"))));
    EXPECT_EQ(withNewPartsOn(withPlatform, old, id("Concourse")), withPlatform);
}

TEST_F(StationEdits, LinesArePickedBeforeAreasAndAreasBeforeTheFloor) {
    const auto partAt = [this](double x, double y, std::string_view storey) {
        const Id found = stationPartAt(scene, id(storey), {x, y}, 0.2);
        return found == Id::None ? "nothing" : nameOf(scene, found);
    };
    EXPECT_EQ(partAt(118.0, 17.0, "Concourse"), "Head");
    EXPECT_EQ(partAt(117.5, 14.0, "Concourse"), "Lobby");
    EXPECT_EQ(partAt(115.0, 22.0, "Concourse"), "Hall");
    EXPECT_EQ(partAt(115.0, 22.0, "Platforms"), "nothing");
    EXPECT_EQ(partAt(120.0, 10.0, "Platforms"), "Stair");
    EXPECT_EQ(partAt(120.0, 10.0, "Concourse"), "Stair");
}

TEST_F(StationEdits, PointsSnapToCornersThenEdgesUnlessControlIsHeld) {
    EXPECT_EQ(snapInStation(scene, mouseAt(126.1, 13.1)).point, Vec2(126.0, 13.0));
    const Snap onEdge = snapInStation(scene, mouseAt(105.33, 7.7));
    EXPECT_EQ(onEdge.kind, SnapKind::Edge);
    EXPECT_NEAR(onEdge.point.y(), 7.6, 1e-9);
    Pointer held = mouseAt(126.1, 13.1);
    held.control = true;
    EXPECT_EQ(snapInStation(scene, held).point, held.at);
}

} // namespace
} // namespace yardwright
