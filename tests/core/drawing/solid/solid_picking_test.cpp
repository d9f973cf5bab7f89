#include "core/drawing/solid/solid_picking.h"
#include "tests/support/solid_scenes.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

class SolidPicking : public testing::Test {
protected:
    SolidPicking() { solids.update(scene); }

    /// The pixel of a point, after looking at it from the south-west.
    Vec2 aimAt(const Vec3& point, double distance) {
        camera.lookAt(point + Vec3{distance / 10.0, 0.0, 0.0}, distance, 1.0, 0.5);
        return camera.toScreen(point).value();
    }

    Id idAt(const Vec3& point, double distance = 40.0) {
        return objectAt(solids, camera, aimAt(point, distance)).value().id;
    }

    Scene scene;
    Id main = putStraight(scene, {}, 300.0, 100.0);
    Turnout turnout = putSiding(scene, main, 50.0, Hand::Left, 200.0);
    Id van = putVehicle(scene, "WAMU", main, 200.0);
    Id stop = putBufferStop(scene, {main, Side::End});
    SolidScene solids;
    OrbitCamera camera;
};

TEST_F(SolidPicking, FindsEachKindOfObject) {
    EXPECT_EQ(idAt({20.0, 0.7, 100.0}), main);
    EXPECT_EQ(idAt({150.0, 4.5, 100.0}), turnout.branch.track);
    EXPECT_EQ(idAt({60.0, 0.0, 100.0}), turnout.id);
    EXPECT_EQ(idAt({200.0, 0.0, 102.0}), van);
    EXPECT_EQ(idAt({300.1, 0.0, 101.0}), stop);
    EXPECT_EQ(idAt({20.0, -4.0, 100.0}), Id::None);
}

TEST_F(SolidPicking, AVehicleHidesTheTrackBehindItExceptForDropping) {
    const Vec3 behind{202.0, 4.5, 100.0};
    EXPECT_EQ(idAt(behind), van);
    const SolidHit hit = trackOrGroundAt(solids, camera, aimAt(behind + Vec3{0.0, 0.6, 0.0}, 40.0)).value();
    EXPECT_EQ(hit.id, turnout.branch.track);
    EXPECT_LT((hit.point - behind).norm(), 0.01);
}

TEST_F(SolidPicking, DistantTrackCanBeHitWithinAFewPixels) {
    const Vec2 pixel = aimAt({20.0, 0.0, 100.0}, 5000.0);
    EXPECT_EQ(objectAt(solids, camera, pixel + Vec2{0.0, 3.0}).value().id, main);
    EXPECT_EQ(objectAt(solids, camera, pixel + Vec2{0.0, 8.0}).value().id, Id::None);
}

TEST_F(SolidPicking, ABankHidesTheTrackBehindIt) {
    putStraight(scene, {{0.0, -9.0}}, 100.0, 110.0);
    solids.update(scene);
    const SolidHit hit = objectAt(solids, camera, aimAt({20.0, 0.0, 100.0}, 80.0)).value();
    EXPECT_EQ(hit.id, Id::None);
    EXPECT_GT(hit.point.z(), 105.0);
    EXPECT_LT(hit.point.y(), -9.0);
}

TEST_F(SolidPicking, EmptySpaceIsGroundOrSky) {
    const Vec3 ground{20.0, -30.0, 99.5};
    EXPECT_LT((objectAt(solids, camera, aimAt(ground, 40.0)).value().point - ground).norm(), 1e-9);
    camera.lookAt({0.0, 0.0, 110.0}, 40.0, 0.0, 0.0);
    EXPECT_FALSE(objectAt(solids, camera, {400.0, 10.0}));
}

} // namespace
} // namespace yardwright
