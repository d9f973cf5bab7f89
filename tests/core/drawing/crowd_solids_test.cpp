#include "core/drawing/crowd/crowd_solids.h"
#include "core/drawing/crowd/person_model.h"
#include "core/scene/edits/station_edits.h"
#include "tests/support/expect.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

Ray downOnto(double x, double y) {
    return {{x, y, 50.0}, -Vec3::UnitZ()};
}

TEST(CrowdSolids, ARayFindsPeopleBeforeTheFloorAndPassesThroughItsHoles) {
    const Scene scene = withSmallStation(straightYard());
    CrowdSolids solids;
    solids.update(scene, -0.5);
    const crowd::Person person{.number = 7, .place = idOf(scene, "Platforms"), .position = {105.0, 5.0, 1.1}};
    const CrowdLook look{.frame = std::make_shared<crowd::Frame>(crowd::Frame{0.0, {person}})};
    EXPECT_EQ(solids.hit(look, downOnto(105.0, 5.0)).value().person, 7U);
    const CrowdHit beside = solids.hit(look, downOnto(107.0, 5.0)).value();
    EXPECT_EQ(beside.id, idOf(scene, "Platform 1"));
    EXPECT_NEAR(50.0 - beside.depth, 1.1, 1e-4);
    EXPECT_FALSE(solids.hit(look, downOnto(115.5, 14.4)));
}

TEST(CrowdSolids, AStoreyThatWouldCoverTheOneOnShowIsLeftOut) {
    Scene scene = withSmallStation(straightYard());
    const crowd::Floor deck{.storey = idOf(scene, "Concourse"), .shape = boxPolygon(95.0, 0.0, 145.0, 13.0)};
    scene = must(addCrowdObject(scene, deck));
    CrowdSolids solids;
    solids.update(scene, -0.5);
    EXPECT_EQ(solids.hit({.storey = deck.storey}, downOnto(105.0, 5.0)).value().id, scene.lastId);
    EXPECT_EQ(solids.hit({.storey = idOf(scene, "Platforms")}, downOnto(105.0, 5.0)).value().id,
              idOf(scene, "Platform 1"));
}

TEST(PersonModel, StandsOnTheFloorAndTakesALongerStrideWhenWalking) {
    for (const bool fine : {false, true}) {
        const Box3 standing = personModel(1, 0.0, fine).body->bounds;
        EXPECT_NEAR(standing.min().z(), 0.0, 0.01);
        EXPECT_NEAR(standing.max().z(), personHeight, 0.03);
        EXPECT_GT(personModel(1, 1.0, fine).body->bounds.sizes().x(), standing.sizes().x() + 0.3);
    }
}

} // namespace
} // namespace yardwright
