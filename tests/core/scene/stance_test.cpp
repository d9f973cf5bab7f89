#include "core/scene/edits/corner_edits.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/stance.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

Stance flatWagonAt(const Scene& scene, double distance) {
    const Scene loaded = must(addRake(scene, vehicleType("KOKI 100"), 1, {idOf(scene, "Track 1"), distance}));
    return stanceOf(loaded, loaded.vehicles.at(loaded.lastId));
}

TEST(Stance, ACrestRisesUnderTheBodyByTheChordsSagitta) {
    Scene scene = straightYard(200.0);
    scene = must(setGradientPoints(scene, scene.lastId, {{0.0, 0.0}, {100.0, 10.0, 100.0}, {200.0, 0.0}}));
    const Stance stance = flatWagonAt(scene, 100.0);
    EXPECT_NEAR((*scene.tracks.begin())->profile.levelAt(100.0) - stance.body.translation().z(), 0.252, 0.001);
    EXPECT_NEAR((stance.bogies[0].translation() - stance.bogies[1].translation()).norm(), 14.2, 1e-5);
}

TEST(Stance, OnACantedCurveTheBodyCutsTheCornerAndLeansIn) {
    Scene scene = must(layTrack(straightYard(), {{0.0, 50.0}, {300.0, 50.0}, {300.0, 350.0}}, {200.0}));
    const Id curved = scene.lastId;
    scene = must(addRake(must(setCornerCant(scene, curved, 1, 0.15)), vehicleType("KOKI 100"), 1, {curved, 250.0}));
    const Stance stance = stanceOf(scene, scene.vehicles.at(scene.lastId));
    const Vec2 inward = Vec2(100.0, 250.0) - stance.body.translation().head<2>();
    EXPECT_NEAR(200.0 - inward.norm(), 14.2 * 14.2 / 1600.0, 1e-4);
    EXPECT_NEAR(stance.body.linear().col(2).head<2>().dot(inward.normalized()), 0.1, 1e-3);
}

} // namespace
} // namespace yardwright
