#include "core/scene/bounds.h"
#include "core/scene/edits/fitting.h"
#include "core/scene/network.h"
#include "core/scene/summary.h"
#include "core/scene/track_corners.h"
#include "tests/e2e/user.h"
#include "tests/support/expect.h"
#include "tests/support/maps.h"

#include <QLabel>

namespace yardwright {
namespace {

using testing::HasSubstr;

class Map : public EditorTest {
protected:
    void open(const std::filesystem::path& path) {
        chooseFileNext(path);
        key(Qt::Key_O, Qt::ControlModifier);
        QApplication::processEvents();
    }

    void lookAt(const Vec2& point, double metres) {
        const Vec3 middle(point.x(), point.y(), 0.0);
        views.plan->frame({middle - Vec3(metres, 1.0, 0.0), middle + Vec3(metres, 1.0, 0.0)});
        views.viewport->lookAt(middle, metres, 0.6, 0.5);
    }

    /// Types the tolerance, and gives the summary that the dialog showed for the usual one.
    std::string fit(const QString& tolerance, Qt::Key answer) {
        std::string summary;
        inNextDialog([&](QWidget* dialog) {
            summary = dialog->findChild<QLabel*>("summary")->text().toStdString();
            EXPECT_TRUE(QTest::qWaitFor([this] { return window.document().model().scene() != scene(); }, patience));
            type(tolerance);
            key(answer);
        });
        for (QAction* action : window.findChildren<QAction*>("fit-tracks")) {
            action->trigger();
        }
        return summary;
    }
};

TEST_F(Map, AnImportedStationIsEditedFittedAndSaved) {
    open(folder.file("station.osm", tracedStation().xml()));
    ASSERT_TRUE(views.isVisible());
    ASSERT_EQ(scene().platforms.size(), 1U);
    EXPECT_THAT(views.banner->findChild<QLabel*>()->text().toStdString(), HasSubstr("levels are assumed"));

    // The vertex at the end of the ladder is dragged, and then a siding is split.
    const Vec2 vertex = MapSketch::onGrid({462, 18});
    lookAt(vertex, 90.0);
    click(inPlan(MapSketch::onGrid({500, 18})));
    ASSERT_EQ(selection().size(), 1U);
    const Id ladder = selection().front().id;
    const double length = scene().tracks.at(ladder).length();
    drag(inPlan(vertex), inPlan(vertex + Vec2(12.0, 1.2)));
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_NE(scene().tracks.at(ladder).length(), length);
    click(onButton("Split"));
    click(inPlan(MapSketch::onGrid({530, 9})));
    EXPECT_EQ(scene().joints.size(), 1U);
    key(Qt::Key_Escape);
    key(Qt::Key_Escape);
    window.document().select({});

    const Scene traced = scene();
    EXPECT_THAT(fit("0.4", Qt::Key_Escape), HasSubstr("Fitted 7 of 7 tracks"));
    EXPECT_EQ(window.document().model().scene(), traced);
    EXPECT_THAT(fit("0.4\t", Qt::Key_Return), HasSubstr("greatest deviation"));
    EXPECT_EQ(scene(), must(fitTracks(traced, tracedTracksOf(traced), 0.4)).scene);
    EXPECT_EQ(undoSteps(), 3);

    chooseFileNext(folder / "station.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(must(loadScene(folder / "station.yard")).scene, scene());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), traced);
}

TEST_F(Map, OnlyTheSelectedTrackIsFitted) {
    begin(tracedStation().imported().scene);
    window.document().select({{track("Main").id}});
    EXPECT_THAT(fit("", Qt::Key_Return), HasSubstr("Fitted 1 of 1 track"));
    EXPECT_FALSE(track("Main").traced);
    EXPECT_EQ(tracedTracksOf(scene()).size(), 5U);
}

TEST_F(Map, RealYardsOpenShowAndTakeADrag) {
    if (!realMap("")) {
        GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
    }
    for (const auto& [name, switches] :
         {std::pair("koeln_gremberg.osm", 382U), std::pair("helsinki_central.osm", 62U)}) {
        open(realMap(name).value());
        ASSERT_TRUE(views.isVisible());
        EXPECT_EQ(summaryOf(scene()).switches, switches);
        const Id id = (*scene().diamonds.begin())->first;
        const Corners corners = cornersOf(scene(), scene().tracks.at(id));
        const Vec2 vertex = corners[corners.size() / 2].point;
        window.document().select({{id}});
        lookAt(vertex, 30.0);
        startDrag(inPlan(vertex), inPlan(vertex + Vec2(3.0, 3.0)));
        moveTo(inPlan(vertex + Vec2(0.3, 0.3)), Qt::ControlModifier);
        release(inPlan(vertex + Vec2(0.3, 0.3)), Qt::LeftButton, Qt::ControlModifier);
        EXPECT_EQ(undoSteps(), 1) << name;
        EXPECT_FALSE(views.viewport->picture().isNull());
        key(Qt::Key_Z, Qt::ControlModifier);
    }
}

} // namespace
} // namespace yardwright
