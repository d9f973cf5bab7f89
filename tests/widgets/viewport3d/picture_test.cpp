// A shader that fails only logs it, so each material is looked for in a real picture.

#include "tests/support/solid_scenes.h"
#include "widgets/viewport3d/viewport3d.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

bool isGreen(const QColor& colour) {
    return colour.green() > colour.red() + 10 && colour.green() > colour.blue() + 25;
}

bool isGrey(const QColor& colour) {
    return colour.hsvSaturation() < 45;
}

bool isBlue(const QColor& colour) {
    return colour.blue() > colour.red() + 20 && colour.blue() > colour.green();
}

/// The share of pixels that differ visibly.
double difference(const QImage& first, const QImage& second) {
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 8 ? 1 : 0;
        }
    }
    return static_cast<double>(count) / (first.width() * first.height());
}

class Picture3d : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(view.isAvailable()) << "these tests need a display with OpenGL 3.3";
        view.resize(480, 360);
    }

    void shoot(const Vec3& target, double distance, double heading = pi / 2.0, double pitch = 1.2) {
        view.setScene(scene);
        view.lookAt(target, distance, heading, pitch);
        picture = view.picture();
    }

    QColor at(const Vec3& point) const {
        const QPointF pixel = view.toScreen(point).value() * view.devicePixelRatioF();
        return picture.pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
    }

    Scene scene;
    Viewport3d view;
    QImage picture;
};

TEST_F(Picture3d, AnEmptySceneIsSkyOverGrass) {
    picture = view.picture();
    EXPECT_EQ(picture.size(), view.size() * view.devicePixelRatioF());
    EXPECT_PRED1(isBlue, picture.pixelColor(100, 2));
    EXPECT_PRED1(isGreen, at(Vec3::Zero()));
}

TEST_F(Picture3d, CloseTrackHasBrightRailsOnSleepersInBallast) {
    putStraight(scene, {}, 60.0);
    shoot({30.0, 0.0, 0.0}, 7.0);
    for (const double y : {-0.7525, 0.7525}) {
        EXPECT_GT(at({30.0, y, 0.0}).lightness(), 200);
    }
    EXPECT_LT(at({30.3, 0.0, -0.16}).lightness(), 100);
    EXPECT_PRED1(isGrey, at({30.0, -1.45, -0.19}));
    EXPECT_PRED1(isGreen, at({30.0, 3.0, -0.5}));
}

TEST_F(Picture3d, FartherTrackHasStripesForSleepers) {
    putStraight(scene, {}, 60.0);
    shoot({30.0, 0.0, 0.0}, 35.0);
    EXPECT_LT(at({30.3, 0.0, -0.16}).lightness() + 25, at({30.0, 0.0, -0.16}).lightness());
}

TEST_F(Picture3d, TrackStaysAnUnbrokenLineFromFiftyKilometres) {
    putStraight(scene, {{-9000.0, -900.0}, 0.1}, 18000.0);
    shoot(Vec3::Zero(), 50e3);
    for (int step = -20; step <= 20; ++step) {
        const Vec3 point = 400.0 * step * Vec3{std::cos(0.1), std::sin(0.1), 0.0};
        EXPECT_LT(at(point).lightness() + 15, at(point + Vec3{0.0, 600.0, 0.0}).lightness()) << step;
    }
}

TEST_F(Picture3d, VehiclesHaveTheirColoursAndCastShadows) {
    const Id track = putStraight(scene, {}, 60.0);
    putVehicle(scene, "DE10", track, 20.0);
    putVehicle(scene, "TAKI", track, 34.0);
    shoot({27.0, 0.0, 2.0}, 35.0, pi / 2.0, 0.3);
    const QColor cab = at({18.4, -1.43, 1.7});
    EXPECT_GT(cab.red(), 2 * cab.green());
    const QColor tank = at({37.0, -1.2, 2.8});
    EXPECT_GT(tank.green(), 2 * tank.red());

    shoot({34.0, 0.0, 0.0}, 35.0, -pi / 2.0, 1.0);
    EXPECT_LT(at({34.0, 3.1, -0.5}).lightness() + 25, at({50.0, 3.1, -0.5}).lightness());
}

TEST_F(Picture3d, SelectionIsBlueAndHoverStaysOutOfThePicture) {
    const Id track = putStraight(scene, {}, 60.0);
    const Id van = putVehicle(scene, "WAMU", track, 20.0);
    shoot({25.0, 0.0, 0.0}, 40.0);
    const QImage plain = picture;
    view.setHover(van);
    EXPECT_EQ(view.picture(), plain);

    view.setSelection({{track}, {van}});
    picture = view.picture();
    EXPECT_PRED1(isBlue, at({20.0, 0.0, 3.7}));
    EXPECT_PRED1(isBlue, at({35.0, 0.0, 0.0}));
}

TEST_F(Picture3d, FollowsEditsAndChangesOfSize) {
    shoot({30.0, 0.0, 0.0}, 10.0);
    const QImage empty = picture;
    const Id track = putStraight(scene, {}, 60.0);
    view.resize(300, 400);
    shoot({30.0, 0.0, 0.0}, 10.0);
    EXPECT_GT(at({30.0, 0.7525, 0.0}).lightness(), 200);

    scene.tracks.erase(track);
    view.resize(480, 360);
    shoot({30.0, 0.0, 0.0}, 10.0);
    EXPECT_EQ(picture, empty);
}

TEST_F(Picture3d, NothingJittersAtMapCoordinatesOrAtTheFarEndOfALongLine) {
    // The grain of the ground repeats every 4096 m, and both lengths hold a whole number of sleepers.
    const auto closeUp = [this](const Vec2& end, double length) {
        const Pose start{Pose{end, 0.7}.ahead(-length), 0.7};
        scene = {};
        const Id track = putStraight(scene, start, length);
        putVehicle(scene, "DE10", track, length - 12.0);
        putBufferStop(scene, {track, Side::End});
        shoot({end.x() - 4.0, end.y() - 3.0, 1.0}, 14.0, 2.4, 0.5);
        return picture;
    };
    const Vec2 onMap = 4096.0 * Vec2{6226.0, 1629.0};
    const QImage atOrigin = closeUp(Vec2::Zero(), 90.0);
    EXPECT_LT(difference(atOrigin, closeUp(onMap, 90.0)), 0.0005);
    EXPECT_LT(difference(atOrigin, closeUp(onMap, 18900.0)), 0.002);

    // The measure would catch it: a centimetre changes far more, and a float there steps by two metres.
    view.lookAt({onMap.x() - 3.99, onMap.y() - 3.0, 1.0}, 14.0, 2.4, 0.5);
    EXPECT_GT(difference(picture, view.picture()), 0.02);
}

} // namespace
} // namespace yardwright
