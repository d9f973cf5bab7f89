#include "core/drawing/spheres/mesh_section.h"
#include "core/drawing/spheres/sphere_handles.h"
#include "core/drawing/spheres/sphere_paints.h"
#include "core/drawing/spheres/sphere_picking.h"
#include "tests/support/sphere_scenes.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

Ray northwardAt(double x, double z = 0.0) {
    return {{x, -10.0, z}, Vec3::UnitY()};
}

TEST(SpherePicking, TakesWhatIsInFront) {
    const SphereScene scene = barScene();
    EXPECT_EQ(firstHit(scene, northwardAt(0.4)).value().sphere, 2);
    EXPECT_EQ(firstHit(scene, northwardAt(0.0, 1.0)), std::nullopt);
    EXPECT_NEAR(meshPointOn(scene, northwardAt(0.4)).value().y(), -0.5, 1e-12);

    const SphereScene buried = sphereSceneOf(*scene.mesh->model, {{Vec3::Zero(), 0.3}});
    EXPECT_EQ(firstHit(buried, northwardAt(0.0)).value().sphere, std::nullopt);
}

TEST(SpherePicking, TheSectionHidesWhatIsInFrontOfItFromEitherSide) {
    SphereScene scene = barScene();
    scene.look = {.section = true, .sectionAxis = 0, .sectionShare = 0.375};
    EXPECT_EQ(firstHit(scene, {{-10.0, 0.0, 0.0}, Vec3::UnitX()}).value().sphere, 1);
    EXPECT_EQ(firstHit(scene, {{10.0, 0.0, 0.0}, -Vec3::UnitX()}).value().sphere, 1);
    EXPECT_EQ(firstHit(scene, northwardAt(1.5)), std::nullopt);
}

TEST(SpherePicking, ANewSphereHasTheUsualSizeAndIsSunkIn) {
    const Sphere sphere = sphereToAddOn(barScene(), northwardAt(1.0)).value();
    EXPECT_EQ(sphere.radius, 0.9);
    EXPECT_LT((sphere.centre - Vec3(1.0, -0.05, 0.0)).norm(), 1e-9);
    EXPECT_EQ(sphereToAddOn(barScene(), northwardAt(1.0, 0.7)), std::nullopt);
}

TEST(SpherePicking, ACloseUpOfAnySideHasAClearView) {
    const SphereScene scene = barScene();
    for (const Vec3& place : {Vec3(1.0, 0.0, -0.5), Vec3(-2.0, 0.1, 0.1), Vec3(0.0, 0.5, 0.0)}) {
        const Viewpoint from = viewpointOf(scene, place, 0.1);
        OrbitCamera camera(OrbitCamera::Footing::Free);
        camera.lookAt(from.target, from.distance, from.heading, from.pitch);
        const Ray sight = scene.staging().toMesh(camera.rayThrough(camera.size() / 2.0));
        EXPECT_LT((meshPointOn(scene, sight).value() - place).norm(), 1e-9);
    }
}

TEST(SphereHandles, AreTheSameOnScreenAtAnyScaleAndPlace) {
    for (const auto& [middle, scale] : {std::pair(0.0, 1.0), std::pair(0.0, 1e-6), std::pair(1e6, 0.01)}) {
        SphereScene scene = barScene(Vec3::Constant(middle), scale);
        scene.selected = {2};
        OrbitCamera camera(OrbitCamera::Footing::Free);
        camera.lookAt(scene.staging().toStage(scene.spheres()[2].sphere.centre), 1500.0, pi / 2.0, 0.0);
        const SphereHandles handles = handlesOf(scene, camera).value();
        const double radius = camera.focalLength() * std::tan(std::asin(0.9 * 1000.0 / std::sqrt(18.0) / 1500.0));
        const Vec2 centre{400.0, 300.0};
        EXPECT_NEAR((handles.knob - centre).norm(), radius, 1e-3);
        EXPECT_EQ(handles.tips[1], std::nullopt);
        EXPECT_EQ(handles.gripAt(centre + Vec2(50.0, 0.0)), Grip::X);
        EXPECT_EQ(handles.gripAt(centre + Vec2(0.0, -50.0)), Grip::Z);
        EXPECT_EQ(handles.gripAt(centre + Vec2(-radius, 0.0)), Grip::Radius);
        EXPECT_EQ(handles.gripAt(centre + Vec2(-40.0, 40.0)), Grip::Body);
        EXPECT_EQ(handles.gripAt(centre + Vec2(-radius - 10.0, 0.0)), std::nullopt);
    }
}

TEST(MeshSection, GoesOnceRoundABoxEvenThroughItsVertices) {
    const Model model = boxModel({Vec3::Zero(), Vec3{4.0, 2.0, 1.0}}, {1.0F, 1.0F, 1.0F}, 8);
    const MeshIndex index(model.shape);
    for (const auto& [x, expected] : {std::pair(1.3, 6.0), std::pair(2.0, 6.0), std::pair(4.1, 0.0)}) {
        double length = 0.0;
        for (const Line& line : sectionOf(index, Plane(Vec3::UnitX(), -x))) {
            length += (line.to - line.from).norm();
        }
        EXPECT_NEAR(length, expected, 1e-12) << x;
    }
}

TEST(Lengths, AreShownInAUnitThatSuitsTheMesh) {
    const auto lengthsOf = [](double side, MeshUnit unit) {
        return Lengths(MeshAsset{
            .unit = unit, .model = std::make_shared<const Model>(boxModel({Vec3::Zero(), Vec3::Constant(side)}))});
    };
    EXPECT_EQ(lengthsOf(2000.0, MeshUnit::Centimetres).text(123.4), "1.23 m");
    EXPECT_EQ(lengthsOf(20.0, MeshUnit::Metres).text(0.0004), "0.4 mm");
    EXPECT_EQ(lengthsOf(4.0, MeshUnit::Inches).text(1.0), "25.4 mm");
    EXPECT_EQ(lengthsOf(0.001, MeshUnit::Metres).text(0.0002), "200 µm");
    EXPECT_DOUBLE_EQ(lengthsOf(100.0, MeshUnit::Millimetres).fromField(0.005), 5.0);
}

TEST(HeatColour, GrowsSteadilyLighter) {
    const auto lightness = [](double share) { return heatColour(share).dot(Rgba(0.21F, 0.72F, 0.07F, 0.0F)); };
    for (int step = 0; step < 20; ++step) {
        EXPECT_LT(lightness(step / 20.0), lightness((step + 1) / 20.0));
    }
    EXPECT_EQ(heatColour(7.0), heatColour(1.0));
}

} // namespace
} // namespace yardwright
