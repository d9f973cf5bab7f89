#include "core/camera/orbit_camera.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

const Vec3 mapPoint{25.5e6, 6.6e6, 120.0};

OrbitCamera cameraOnMap() {
    OrbitCamera camera;
    camera.lookAt(mapPoint, 50.0, 0.7, 0.4);
    return camera;
}

double missOf(const OrbitCamera& camera, const Vec3& point, const Vec2& pixel) {
    return (camera.toScreen(point).value() - pixel).norm();
}

TEST(OrbitCamera, LookingNorthPutsEastOnTheRightAndUpOnTop) {
    OrbitCamera camera;
    camera.lookAt(Vec3::Zero(), 100.0, pi / 2.0, 0.0);
    const double edge = 100.0 * std::tan(20.0 * pi / 180.0);
    EXPECT_LT(missOf(camera, {0.0, 0.0, edge}, {400.0, 0.0}), 1e-9);
    EXPECT_LT(missOf(camera, {edge, 0.0, 0.0}, {700.0, 300.0}), 1e-9);
    EXPECT_FALSE(camera.toScreen({0.0, -101.0, 0.0}));
}

TEST(OrbitCamera, EveryMoveKeepsItsPointUnderTheCursor) {
    OrbitCamera camera = cameraOnMap();
    const Vec2 pixel{130.0, 470.0};
    const Vec3 point = camera.rayThrough(pixel).at(30.0);

    camera.orbit(point, 1.1, 0.3);
    EXPECT_LT(missOf(camera, point, pixel), 1e-5);
    EXPECT_NEAR(camera.heading(), 1.8, 1e-12);

    camera.zoom(point, 0.5);
    EXPECT_LT(missOf(camera, point, pixel), 1e-5);
    EXPECT_NEAR((camera.eye() - point).norm(), 15.0, 1e-6);

    const double height = camera.eye().z();
    camera.pan(point, {600.0, 200.0});
    EXPECT_LT(missOf(camera, point, {600.0, 200.0}), 1e-5);
    EXPECT_NEAR(camera.eye().z(), height, 1e-9);
}

TEST(OrbitCamera, PanningAboveTheHorizonDoesNotRunAway) {
    OrbitCamera camera;
    camera.lookAt(Vec3::Zero(), 50.0, 0.0, 0.2);
    camera.pan(Vec3::Zero(), {400.0, 10.0});
    EXPECT_LT(missOf(camera, Vec3::Zero(), {400.0, 10.0}), 1e-6);
    EXPECT_LT(camera.eye().norm(), 55.0);
}

TEST(OrbitCamera, StopsAtItsLimits) {
    OrbitCamera camera = cameraOnMap();
    camera.orbit(mapPoint, 0.0, 5.0);
    EXPECT_DOUBLE_EQ(camera.pitch(), pi / 2.0);
    camera.zoom(mapPoint, 1e-9);
    EXPECT_NEAR((camera.eye() - mapPoint).norm(), 2.0, 1e-6);
    camera.stayAbove(200.0);
    EXPECT_GT(camera.eye().z(), 200.0);
}

TEST(OrbitCamera, FramesBoxesOfAnyShapeTightly) {
    for (const Vec3& size :
         {Vec3{800.0, 10.0, 3.0}, Vec3{10.0, 800.0, 3.0}, Vec3{14.0, 8.0, 4.0}, Vec3{5e4, 4e4, 90.0}}) {
        for (const Vec2& pixels : {Vec2{900.0, 300.0}, Vec2{300.0, 900.0}}) {
            OrbitCamera camera;
            camera.resize(pixels);
            const Box3 box(mapPoint, mapPoint + size);
            camera.frame(box);
            Box2 seen;
            for (int corner = 0; corner < 8; ++corner) {
                seen.extend(camera.toScreen(box.corner(static_cast<Box3::CornerType>(corner))).value());
            }
            EXPECT_TRUE(Box2(Vec2::Zero(), pixels).contains(seen)) << size.transpose();
            EXPECT_NEAR(seen.sizes().cwiseQuotient(pixels).maxCoeff(), 0.86, 1e-6) << size.transpose();
        }
    }
}

TEST(OrbitCamera, TheFocusIsNeverClippedAndKeepsItsDepthApart) {
    for (const double distance : {2.0, 100.0, 50e3}) {
        OrbitCamera camera;
        camera.lookAt(mapPoint, distance, 0.0, 0.0);
        const auto depthAt = [&camera](double metres) {
            return (camera.clipMatrix() * Eigen::Vector4d{metres, 0.0, 0.0, 1.0}).hnormalized().z();
        };
        EXPECT_GT(depthAt(distance / 4.0), -1.0);
        EXPECT_LT(depthAt(1e6), 1.0);
        const double pixel = distance / camera.focalLength();
        EXPECT_GT(depthAt(distance + pixel / 10.0) - depthAt(distance), 2.0 / (1 << 24));
    }
}

TEST(OrbitCamera, SeesOnlyBoxesThatReachIntoThePicture) {
    OrbitCamera camera;
    camera.lookAt(Vec3::Zero(), 100.0, 0.0, 0.0);
    EXPECT_TRUE(camera.sees({Vec3{0.0, 48.0, 0.0}, Vec3{1.0, 500.0, 1.0}}));
    EXPECT_FALSE(camera.sees({Vec3{0.0, 50.0, 0.0}, Vec3{1.0, 500.0, 1.0}}));
    EXPECT_FALSE(camera.sees({Vec3{-120.0, -1.0, -1.0}, Vec3{-110.0, 1.0, 1.0}}));
}

TEST(Ray, EntersABoxAtItsNearFace) {
    const Box3 box(Vec3{2.0, -1.0, -1.0}, Vec3{4.0, 1.0, 1.0});
    EXPECT_EQ(distanceTo(Ray{}, box), 2.0);
    EXPECT_EQ(distanceTo(Ray{{3.0, 0.0, 0.0}}, box), 0.0);
    EXPECT_FALSE(distanceTo(Ray{{5.0, 0.0, 0.0}}, box));
    EXPECT_FALSE(distanceTo(Ray{{0.0, 2.0, 0.0}}, box));
    EXPECT_FALSE(distanceToPlane(Ray{}, Vec3::UnitZ(), Vec3::UnitZ()));
}

} // namespace
} // namespace yardwright
