#include "tests/support/solid_scenes.h"
#include "widgets/viewport3d/viewport3d.h"

#include <QApplication>
#include <QTest>
#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;

class Input3d : public testing::Test {
protected:
    void SetUp() override {
        view.resize(480, 360);
        view.setScene(scene);
        view.lookAt({50.0, 0.0, 0.0}, 50.0, 1.2, 0.6);
        QObject::connect(&view, &Viewport3d::picked, [this](Pick pick, Qt::KeyboardModifiers held) {
            picks.push_back(pick);
            modifiers = held;
        });
        QObject::connect(&view, &Viewport3d::hovered, [this](Id id) { hovers.push_back(id); });
    }

    [[nodiscard]] QPoint pixelOf(const Vec3& point) const { return view.toScreen(point).value().toPoint(); }

    void moveTo(QPoint position, Qt::MouseButtons held = {}) {
        QMouseEvent move(QEvent::MouseMove, position, view.mapToGlobal(position), Qt::NoButton, held, {});
        QApplication::sendEvent(&view, &move);
    }

    void drag(Qt::MouseButton button, QPoint from, QPoint to) {
        QTest::mousePress(&view, button, {}, from);
        moveTo(to, button);
        QTest::mouseRelease(&view, button, {}, to);
    }

    void expectAt(const Vec3& point, QPoint pixel) const { EXPECT_LE((pixelOf(point) - pixel).manhattanLength(), 2); }

    Scene scene;
    Id track = putStraight(scene, {}, 100.0);
    Id van = putVehicle(scene, "WAMU", track, 60.0);
    const Vec3 onTrack{40.0, 0.0, 0.0};
    const Vec3 onVan{60.0, 0.0, 2.0};
    Viewport3d view;
    std::vector<Pick> picks;
    Qt::KeyboardModifiers modifiers;
    std::vector<Id> hovers;
};

TEST_F(Input3d, AClickPicksWhatIsThere) {
    QTest::mouseClick(&view, Qt::LeftButton, {}, pixelOf(onTrack));
    QTest::mouseClick(&view, Qt::LeftButton, {}, pixelOf({45.0, -12.0, 0.0}));
    QTest::mouseClick(&view, Qt::LeftButton, Qt::ShiftModifier, pixelOf(onVan));
    EXPECT_THAT(picks, ElementsAre(Pick{track}, Pick{}, Pick{van}));
    EXPECT_EQ(modifiers, Qt::ShiftModifier);
}

TEST_F(Input3d, AMarkerIsPaintedAndPicksItsObject) {
    const Pick point{track, Part::GradientPoint, 1};
    view.setMarkers({{onTrack, point}});
    const QPoint head = pixelOf(onTrack) + QPoint(4, -20);
    const QColor colour = view.grab().toImage().pixelColor(head * view.devicePixelRatioF());
    EXPECT_GT(colour.red(), 2 * colour.green());
    QTest::mouseClick(&view, Qt::LeftButton, {}, head);
    EXPECT_THAT(picks, ElementsAre(point));
}

TEST_F(Input3d, HoverIsReportedWhenItChanges) {
    moveTo(pixelOf(onVan));
    moveTo(pixelOf(onVan) + QPoint(1, 0));
    moveTo(pixelOf(onTrack));
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(&view, &leave);
    EXPECT_THAT(hovers, ElementsAre(van, track, Id::None));
}

TEST_F(Input3d, ADragOrbitsThePointUnderTheCursorAndPicksNothing) {
    const QPoint pivot = pixelOf(onTrack);
    const QPoint before = pixelOf(onVan);
    drag(Qt::LeftButton, pivot, pivot + QPoint(80, 20));
    expectAt(onTrack, pivot);
    EXPECT_GT((pixelOf(onVan) - before).manhattanLength(), 20);
    EXPECT_THAT(picks, testing::IsEmpty());
}

TEST_F(Input3d, TheOtherButtonsAndSpacePan) {
    drag(Qt::MiddleButton, pixelOf(onTrack), {300, 250});
    expectAt(onTrack, {300, 250});
    drag(Qt::RightButton, pixelOf(onTrack), {200, 220});
    expectAt(onTrack, {200, 220});

    QWidget focused;
    QTest::keyPress(&focused, Qt::Key_Space);
    drag(Qt::LeftButton, pixelOf(onTrack), {100, 240});
    QTest::keyRelease(&focused, Qt::Key_Space);
    expectAt(onTrack, {100, 240});
}

TEST_F(Input3d, TheWheelZoomsAtTheCursor) {
    const QPoint cursor = pixelOf(onTrack);
    const auto metre = [this] {
        return QLineF(*view.toScreen(onTrack), *view.toScreen(onTrack + Vec3::UnitZ())).length();
    };
    const double before = metre();
    QWheelEvent wheel(cursor, view.mapToGlobal(cursor), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &wheel);
    expectAt(onTrack, cursor);
    EXPECT_NEAR(metre() / before, 1.0 / 0.64, 0.03);
}

TEST_F(Input3d, ThePointUnderTheCursorIsOnTheCentreLine) {
    EXPECT_LT((view.pointUnder(*view.toScreen({40.0, 0.7, 0.0})).value() - onTrack).norm(), 1e-6);
}

TEST_F(Input3d, AFramedBoxStaysFramedWhenTheViewIsResized) {
    view.frame({Vec3::Zero(), Vec3{100.0, 0.0, 0.0}});
    view.resize(150, 400);
    EXPECT_TRUE(view.rect().contains(pixelOf(Vec3::Zero())));
    EXPECT_TRUE(view.rect().contains(pixelOf({100.0, 0.0, 0.0})));
}

/// Whether any timer runs that could wake the view.
bool hasTimers(const QObject& object) {
    return std::ranges::any_of(object.findChildren<QTimer*>(), &QTimer::isActive);
}

TEST_F(Input3d, TheViewComesToRestOnTheSmoothPicture) {
    view.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&view));
    drag(Qt::LeftButton, {200, 200}, {230, 210});
    view.repaint();
    ASSERT_TRUE(QTest::qWaitFor([this] { return !hasTimers(view); }, 60000));
    const QRect belowCompass(0, 150, 400, 200);
    QImage shown = view.grab().toImage().convertToFormat(QImage::Format_RGB32);
    shown.setDevicePixelRatio(1.0);
    EXPECT_EQ(shown.copy(belowCompass), view.picture().copy(belowCompass));
    EXPECT_FALSE(hasTimers(view));
}

} // namespace
} // namespace yardwright
