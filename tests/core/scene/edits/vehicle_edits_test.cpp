#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/network.h"
#include "core/trains/footprint.h"
#include "core/trains/packing.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

constexpr Id lead{1};
constexpr double van = 9.65;

Scene withVans(const Scene& scene, int count, const Placement& placement) {
    return must(addRake(scene, vehicleType("WAMU 80000"), count, placement));
}

TEST(VehicleEdits, ARakeStopsAtTheEndOfTheTrack) {
    const Interval rake = extentOf(vehiclesOn(withVans(straightYard(100.0), 4, {lead, 95.0}), lead));
    EXPECT_NEAR(rake.from, 100.0 - 4 * van, 1e-9);
    EXPECT_NEAR(rake.to, 100.0, 1e-9);
}

TEST(VehicleEdits, ASmallGapClosesAndALargeOneStays) {
    const Scene one = withVans(straightYard(), 1, {lead, 100.0});
    EXPECT_NEAR(vehiclesOn(withVans(one, 1, {lead, 111.0, 2.0}), lead)[1].distance, 100.0 + van, 1e-9);
    EXPECT_NEAR(vehiclesOn(withVans(one, 1, {lead, 112.0, 2.0}), lead)[1].distance, 112.0, 1e-9);
    EXPECT_NEAR(vehiclesOn(withVans(one, 1, {lead, 98.0}), lead)[0].distance, 100.0 - van, 1e-9);
}

TEST(VehicleEdits, OneDroppedIntoARakeOpensIt) {
    const Scene scene =
        must(addRake(withVans(straightYard(), 2, {lead, 100.0}), vehicleType("DE10"), 1, {lead, 101.0}));
    const std::vector<Vehicle> train = vehiclesOn(scene, lead);
    EXPECT_EQ(train[1].name, "DE10_01");
    EXPECT_NEAR(extentOf(train).length(), 2 * van + 14.15, 1e-9);
}

TEST(VehicleEdits, ARakeThatDoesNotFitSaysHowMuchIsFree) {
    const Scene scene = withVans(straightYard(50.0), 2, {lead, 20.0});
    EXPECT_EQ(errorOf(addRake(scene, vehicleType("DE10"), 3, {lead, 40.0})),
              "That needs 42.45 m of Track 1, and only 30.7 m is free here");
    EXPECT_FALSE(addRake(scene, vehicleType("DE10"), 1'000'000'000, {lead, 40.0}));
}

TEST(VehicleEdits, ARakeRunsAcrossAJointOntoATrackThatPointsTheOtherWay) {
    Scene scene = must(splitTrack(straightYard(), lead, 100.0));
    const Id beyond = idOf(scene, "Track 2");
    scene = withVans(reverseTrack(scene, beyond), 4, {lead, 100.0});
    ASSERT_EQ(vehiclesOn(scene, beyond).size(), 2U);
    EXPECT_NEAR(vehiclesOn(scene, beyond)[1].distance, 400.0 - van / 2.0, 1e-9);
    EXPECT_TRUE(vehiclesOn(scene, beyond)[1].flipped);
}

TEST(VehicleEdits, AWagonStopsShortOfOneThatFoulsItsTrack) {
    Scene scene = withSiding(straightYard(), lead, 100.0, 6.0, 300.0);
    const Id siding = scene.lastId;
    scene = withVans(withVans(scene, 1, {lead, 125.0}), 1, {siding, 26.0});
    const Vehicle second = vehiclesOn(scene, siding)[0];
    EXPECT_NEAR(second.distance, 25.0 + van + 0.5, 1.0);
    EXPECT_FALSE(overlap(footprintOn(scene.tracks.at(siding), second),
                         footprintOn(scene.tracks.at(lead), vehiclesOn(scene, lead)[0])));
}

TEST(VehicleEdits, AWideVehicleStopsAtANarrowOneThatStandsWhereItCouldNot) {
    Scene scene = must(layTrack(straightYard(), {{0.0, 3.3}, {500.0, 3.3}}, {}));
    scene = withVans(withVans(scene, 1, {scene.lastId, 100.0}), 1, {lead, 104.0});
    VehicleType wide = vehicleType("Eaos");
    wide.width = 4.0;
    const std::vector<Vehicle> both = vehiclesOn(must(addRake(scene, wide, 1, {lead, 108.0})), lead);
    EXPECT_NEAR(both[1].extent().from, 104.0 + van / 2.0, 1e-9);
}

TEST(VehicleEdits, ShorteningATrackPushesItsWagonsIn) {
    const Scene scene = must(setTrackLength(withVans(straightYard(), 3, {lead, 450.0}), lead, 200.0));
    EXPECT_NEAR(extentOf(vehiclesOn(scene, lead)).from, 200.0 - 3 * van, 1e-9);
}

} // namespace
} // namespace yardwright
