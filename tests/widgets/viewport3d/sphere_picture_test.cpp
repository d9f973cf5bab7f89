// A shader that fails only logs it, so each material of the studio is looked for in a real picture.

#include "tests/support/expect.h"
#include "tests/support/sphere_scenes.h"
#include "widgets/viewport3d/sphere_view.h"

#include <QBuffer>
#include <gmock/gmock.h>

namespace yardwright {
namespace {

bool isRed(const QColor& colour) {
    return colour.red() > 2 * colour.green() && colour.red() > 2 * colour.blue();
}

bool isTeal(const QColor& colour) {
    return colour.green() > colour.red() + 40 && colour.green() > colour.blue();
}

bool isBackdrop(const QColor& colour) {
    return colour.lightness() > 200 && colour.hsvSaturation() < 25;
}

class SpherePicture : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(view.isAvailable()) << "these tests need a display with OpenGL 3.3";
        view.resize(480, 360);
        view.setPalette(QPalette(Qt::white));
    }

    /// From the south, by default.
    void shoot(double pitch = 0.0) {
        view.setScene(scene);
        view.lookAt(Vec3::Zero(), 1500.0, pi / 2.0, pitch);
        picture = view.picture();
    }

    [[nodiscard]] QColor at(const Vec3& point) const {
        const QPointF pixel = view.meshToScreen(point).value() * view.devicePixelRatioF();
        return picture.pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
    }

    SphereScene scene = barScene();
    SphereView view;
    QImage picture;
    const Vec3 onMesh{0.7, -0.5, 0.25};
    const Vec3 aboveMesh{0.75, 0.0, 0.72}; ///< Within a sphere.
};

TEST_F(SpherePicture, SolidSpheresHideTheMesh) {
    scene.look.style = Ball::Style::Solid;
    shoot();
    EXPECT_PRED1(isTeal, at(onMesh));
    EXPECT_PRED1(isTeal, at({0.5, 0.0, 0.87}));
    EXPECT_PRED1(isBackdrop, at({0.5, 0.0, 0.96}));
}

TEST_F(SpherePicture, TranslucentSpheresTintOnceHoweverManyOverlap) {
    shoot();
    const QColor through = at(onMesh);
    EXPECT_GT(through.red(), through.green() + 30);
    EXPECT_GT(through.green(), 50);
    EXPECT_GT(at(aboveMesh).green(), at(aboveMesh).red() + 20);

    SphereFit crowded = *scene.fit;
    crowded.tree.levels[1].push_back({{{0.5, 0.0, 0.0}, 0.8}});
    scene.fit = std::make_shared<const SphereFit>(crowded);
    shoot();
    EXPECT_EQ(at(onMesh), through);
}

TEST_F(SpherePicture, WireSpheresAreLinesOnly) {
    scene.look.style = Ball::Style::Wire;
    shoot();
    EXPECT_PRED1(isRed, at(onMesh));
    EXPECT_PRED1(isBackdrop, at(aboveMesh));
    const Vec3 onEquator{0.5, -0.9, 0.0};
    EXPECT_GT(at(onEquator).green(), at(onMesh).green() + 10);
}

TEST_F(SpherePicture, TheSectionCutsSpheresFlatAndOutlinesTheMesh) {
    scene.look = {.style = Ball::Style::Solid, .section = true, .sectionAxis = 1};
    shoot();
    EXPECT_PRED1(isTeal, at({0.5, 0.0, 0.1}));
    EXPECT_EQ(at(aboveMesh), at({0.5, 0.0, 0.1}));
    EXPECT_LT(at({0.5, 0.0, 0.5}).lightness(), 90);
}

TEST_F(SpherePicture, TheHeatMapColoursEachSphereByItsProtrusion) {
    scene.look = {.style = Ball::Style::Solid, .heatMap = true};
    scene.metrics = std::make_shared<const LevelMetrics>(LevelMetrics{.protrusions = {{0.0}, {0.0}, {0.4}, {0.4}}});
    scene.heatTop = 0.4;
    shoot();
    EXPECT_NEAR(at({-0.6, -0.8, 0.3}).hue(), 288, 10);
    EXPECT_NEAR(at({0.6, -0.8, 0.3}).hue(), 54, 10);
}

TEST_F(SpherePicture, GapsAndVoidsAreMarkedEvenWhereHidden) {
    scene = sphereSceneOf(boxModel(scene.mesh->model->bounds), {{{-1.5, 0.0, 0.0}, 0.9}});
    scene.cover = std::make_shared<const CoverReport>(must(checkCover(scene.mesh->index, scene.fit->tree, 1, {})));
    shoot();
    EXPECT_EQ(at(onMesh), QColor(0xff1f5a));
    EXPECT_LT(at({-1.4, -0.5, 0.2}).red(), 200);

    scene.cover = std::make_shared<const CoverReport>(
        CoverReport{.proven = false, .voids = {grown(Box3(Vec3(1.0, 0.0, 0.0)), 0.2)}});
    shoot();
    EXPECT_GT(at({1.0, 0.0, 0.0}).red(), at({1.0, 0.0, 0.0}).green() + 40);
    EXPECT_LT(at({1.7, -0.5, 0.0}).hsvSaturation(), 25);
}

TEST_F(SpherePicture, AnInsideOutMeshLooksTheSameAndFromBelowToo) {
    Model model = *scene.mesh->model;
    scene = sphereSceneOf(model, {});
    shoot(-0.8);
    EXPECT_PRED1(isRed, at({0.0, 0.0, -0.5}));
    const QColor right = at({0.0, 0.0, -0.5});
    for (TriangleIndices& corners : model.triangles) {
        std::swap(corners[0], corners[1]);
    }
    model.shape.triangles = model.triangles;
    scene = sphereSceneOf(model, {});
    shoot(-0.8);
    EXPECT_EQ(at({0.0, 0.0, -0.5}), right);
}

TEST_F(SpherePicture, ATextureStandsUprightAndABrokenOneLeavesTheColour) {
    QImage texture(8, 8, QImage::Format_RGB32);
    texture.fill(Qt::blue);
    std::fill_n(reinterpret_cast<QRgb*>(texture.bits()), 32, qRgb(0, 255, 0));
    QBuffer png;
    texture.save(&png, "PNG");
    Model model = *scene.mesh->model;
    for (ModelVertex& vertex : model.vertices) {
        vertex.uv = vertex.position;
        model.uvs.emplace_back(0.5F, static_cast<float>(model.shape.positions[vertex.position].z()) + 0.5F);
    }
    model.ranges[0].material.texture = {.name = "flag", .bytes = png.data().toStdString()};
    scene = sphereSceneOf(model, {});
    shoot();
    EXPECT_NEAR(at({0.0, -0.5, 0.25}).hue(), 120, 5);
    EXPECT_NEAR(at({0.0, -0.5, -0.25}).hue(), 240, 5);

    model.ranges[0].material.texture.bytes = "no picture";
    scene = sphereSceneOf(model, {});
    shoot();
    EXPECT_PRED1(isRed, at(onMesh));
}

TEST_F(SpherePicture, ScaleAndPlaceChangeNothing) {
    shoot(0.4);
    const QImage usual = picture;
    for (const auto& [middle, scale] : {std::pair(0.0, 0x1p-20), std::pair(0x1p20, 0x1p-5)}) {
        scene = barScene(Vec3::Constant(middle), scale);
        shoot(0.4);
        EXPECT_EQ(picture, usual) << scale;
    }
}

TEST_F(SpherePicture, TheBackdropFollowsThePalette) {
    view.setPalette(QPalette(Qt::black));
    shoot();
    EXPECT_LT(picture.pixelColor(2, 2).lightness(), 70);
}

} // namespace
} // namespace yardwright
