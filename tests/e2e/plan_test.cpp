#include "core/scene/edits/laying_edits.h"
#include "core/scene/network.h"
#include "core/scene/track_corners.h"
#include "tests/e2e/user.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <QLabel>

namespace yardwright {
namespace {

using Plan = EditorTest;
using testing::ElementsAre;
using testing::HasSubstr;

Scene bentYard() {
    return must(layTrack(emptyScene(), {{0.0, 0.0}, {300.0, 0.0}, {500.0, 200.0}}, {200.0}));
}

TEST_F(Plan, TypedFiguresLayAnExactTrack) {
    key(Qt::Key_N, Qt::ControlModifier);
    moveTo(inPlan({40.0, 20.0}));
    type("10\t-20\n");
    type("200\t0\n");
    type("150\t30\t400\n\n");
    const Corners corners = cornersOf(scene(), track("Track 1"));
    ASSERT_EQ(corners.size(), 3U);
    EXPECT_LT((corners[1].point - Vec2(210.0, -20.0)).norm(), 1e-9);
    EXPECT_LT((corners[2].point - Vec2(210.0 + 75.0 * std::sqrt(3.0), 55.0)).norm(), 1e-9);
    EXPECT_NEAR(specOf(corners[1].bend).radius, 400.0, 1e-9);
}

TEST_F(Plan, UndoTakesBackOneCornerAndAnotherToolKeepsTheRest) {
    key(Qt::Key_N, Qt::ControlModifier);
    for (const Vec2& corner : {Vec2(0.0, 0.0), Vec2(200.0, 0.0), Vec2(400.0, 100.0), Vec2(550.0, 100.0)}) {
        click(inPlan(corner));
    }
    key(Qt::Key_Z, Qt::ControlModifier);
    click(onButton("Turnout"));
    EXPECT_EQ(cornersOf(scene(), track("Track 1")).size(), 3U);
}

TEST_F(Plan, ASidingTakesATypedSpacing) {
    begin(straightYard());
    key(Qt::Key_W);
    click(inPlan({100.0, -4.0}));
    moveTo(inPlan({450.0, -12.0}));
    type("4.75\n\n");
    const Pose end = outwardPose(track("Track 2"), Side::End);
    EXPECT_NEAR(end.point.y(), -4.75, 1e-9);
    EXPECT_NEAR(end.heading, 0.0, 1e-12);
    EXPECT_THAT(findings(), testing::IsEmpty());
}

TEST_F(Plan, ATypedPlaceThatIsTakenIsRefused) {
    begin(humpYard());
    click(onVehicle("DE10_01"));
    enter("distance", "1");
    EXPECT_THAT(views.properties->findChild<QLabel*>("refusal")->text().toStdString(),
                HasSubstr("nearest free place is at 7.075 m"));
    EXPECT_EQ(scene(), humpYard());
}

TEST_F(Plan, EveryPanelFollowsThePalette) {
    begin(humpYard());
    for (const bool dark : {true, false}) {
        run("dark palette");
        QApplication::processEvents();
        for (const QWidget* panel : std::initializer_list<const QWidget*>{
                 views.library, views.outline, views.properties, views.findings, views.plan}) {
            const QColor colour =
                window.grab().toImage().pixelColor(at(panel, {panel->width() - 4.0, panel->height() - 4.0}));
            EXPECT_EQ(colour.lightness() < 100, dark) << panel->metaObject()->className();
        }
    }
}

TEST_F(Plan, ADragPreviewsCommitsOnceAndEscapeDropsIt) {
    begin(bentYard());
    click(inPlan({60.0, 0.0}));
    startDrag(inPlan({300.0, 0.0}), inPlan({330.0, -40.0}));
    EXPECT_NE(window.document().model().scene(), bentYard());
    key(Qt::Key_Escape);
    release(inPlan({330.0, -40.0}));
    EXPECT_EQ(window.document().model().scene(), bentYard());
    EXPECT_EQ(undoSteps(), 0);

    drag(inPlan({300.0, 0.0}), inPlan({330.0, -40.0}));
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_LT((cornersOf(scene(), track("Track 1"))[1].point - Vec2(330.0, -40.0)).norm(), 8.0);
}

TEST_F(Plan, ANumberTypedDuringADragReplacesTheMouse) {
    begin(bentYard());
    click(inPlan({60.0, 0.0}));
    const Vec2 curveStart = track("Track 1").plan.elements()[1].start.point;
    startDrag(inPlan(curveStart), inPlan(curveStart - Vec2(30.0, 0.0)));
    type("333\n");
    release(inPlan(curveStart - Vec2(30.0, 0.0)));
    EXPECT_NEAR(1.0 / track("Track 1").plan.elements()[1].startCurvature, 333.0, 1e-9);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Plan, ARefusedValueSaysWhyAndChangesNothing) {
    begin(bentYard());
    click(inPlan({60.0, 0.0}));
    click(inPlan({300.0, 0.0}));
    const auto* refusal = views.properties->findChild<QLabel*>("refusal");
    for (const auto& [typed, cause] : {std::pair{"5000", "682 m is the largest"},
                                       {"wide", "not a number"},
                                       {"-3", "must be from 1"},
                                       {"1,500", "could mean"}}) {
        enter("radius", typed);
        EXPECT_TRUE(refusal->isVisible());
        EXPECT_THAT(refusal->text().toStdString(), HasSubstr(cause));
        EXPECT_EQ(scene(), bentYard());
    }
    enter("radius", "250,5 m");
    EXPECT_FALSE(refusal->isVisible());
    EXPECT_NEAR(1.0 / track("Track 1").plan.elements()[1].startCurvature, 250.5, 1e-9);
}

TEST_F(Plan, SplitReverseAndJoinGiveTheSameLine) {
    begin(bentYard());
    const double length = track("Track 1").length();
    key(Qt::Key_S);
    click(inPlan({100.0, 0.0}));
    ASSERT_EQ(scene().tracks.size(), 2U);
    key(Qt::Key_X);
    EXPECT_LT(outwardPose(track("Track 1"), Side::End).point.norm(), 1e-9);
    key(Qt::Key_J);
    click(inPlan({100.0, 0.0}));
    ASSERT_EQ(scene().tracks.size(), 1U);
    EXPECT_NEAR(track("Track 1").length(), length, 1e-9);
}

TEST_F(Plan, JoinLaysTrackBetweenEndsThatLieApart) {
    begin(must(layTrack(straightYard(200.0), {{400.0, 40.0}, {600.0, 40.0}}, {})));
    key(Qt::Key_J);
    click(inPlan({200.0, 0.0}));
    click(inPlan({400.0, 40.0}));
    ASSERT_EQ(scene().tracks.size(), 1U);
    EXPECT_LT((outwardPose(track("Track 1"), Side::End).point - Vec2(600.0, 40.0)).norm(), 1e-6);
    EXPECT_THAT(findings(), testing::IsEmpty());
}

TEST_F(Plan, TrackIsMovedRotatedDuplicatedCopiedAndDeleted) {
    begin(straightYard());
    startDrag(inPlan({100.0, 0.0}), inPlan({100.0, 30.0}));
    type("0\t25");
    release(inPlan({100.0, 30.0}));
    EXPECT_EQ(track("Track 1").plan.poseAt(0.0).point, Vec2(0.0, 25.0));
    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_NEAR(track("Track 2").plan.poseAt(0.0).point.y(), 29.5, 1e-9);
    key(Qt::Key_R);
    moveTo(inPlan({400.0, 60.0}));
    type("10\n");
    EXPECT_NEAR(track("Track 2").plan.poseAt(0.0).heading, pi / 18.0, 1e-12);
    ASSERT_EQ(findings().size(), 1U);
    EXPECT_EQ(findings()[0].rule, "crossing-headroom");
    key(Qt::Key_X, Qt::ControlModifier);
    EXPECT_THAT(findings(), testing::IsEmpty());
    moveTo(inPlan({250.0, -100.0}));
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_LT((track("Track 2").plan.poseAt(250.0).point - Vec2(250.0, -100.0)).norm(), 2.0);
}

TEST_F(Plan, CutTakesOnlyWhatPasteCanBringBack) {
    begin(humpYard());
    click(inPlan({600.0, -9.0}));
    click(onVehicle("DE10_01"), Qt::ShiftModifier);
    key(Qt::Key_X, Qt::ControlModifier);
    EXPECT_EQ(scene().tracks.size(), 2U);
    EXPECT_EQ(scene().vehicles.size(), 4U);
}

TEST_F(Plan, OneSelectionIsSharedByAllViews) {
    begin(humpYard());
    const Id engine = idOf(scene(), "DE10_01");
    click(onVehicle("DE10_01"));
    EXPECT_THAT(views.outline->selectedItems(), ElementsAre(views.outline->itemOf(engine)));
    EXPECT_EQ(views.profile->track(), track("Track 2").id);
    click(inPlan({20.0, 0.0}), Qt::ShiftModifier);
    EXPECT_THAT(selection(), ElementsAre(Pick{engine}, Pick{track("Track 1").id}));

    click(at(views.outline->viewport(),
             views.outline->visualItemRect(views.outline->itemOf(track("Track 3").id)).center()));
    EXPECT_THAT(selection(), ElementsAre(Pick{track("Track 3").id}));

    drag(inPlan({420.0, 40.0}), inPlan({520.0, -40.0}));
    EXPECT_EQ(selectedIn(scene().vehicles, selection()).size(), 4U);
    EXPECT_EQ(selection().size(), 4U);

    key(Qt::Key_F);
    const Vec3 roof = pointAt(track("Track 2"), scene().vehicles.at(engine).distance).position + Vec3(0.0, 0.0, 2.0);
    window.grab();
    click(at(views.viewport, views.viewport->toScreen(roof).value_or(QPointF())));
    EXPECT_THAT(selection(), ElementsAre(Pick{engine}));
}

TEST_F(Plan, TheWheelZoomsAtTheCursorAndTheMiddleButtonPans) {
    begin(humpYard());
    const QPoint held = inPlan({500.0, 0.0});
    const double scale = views.plan->view().scale.x();
    wheel(held, 4);
    EXPECT_GT(views.plan->view().scale.x(), 2.0 * scale);
    EXPECT_LE((inPlan({500.0, 0.0}) - held).manhattanLength(), 3);
    const QPoint zoomed = inPlan({500.0, 0.0});
    drag(held, held + QPoint(-30, 20), Qt::MiddleButton);
    EXPECT_EQ(inPlan({500.0, 0.0}), zoomed + QPoint(-30, 20));
    key(Qt::Key_Home);
    EXPECT_EQ(inPlan({500.0, 0.0}), held);
}

TEST_F(Plan, WagonsSlideReorderFlipAndGo) {
    begin(humpYard());
    const auto order = [this] {
        std::string names;
        for (const Vehicle& vehicle : vehiclesOn(scene(), track("Track 2").id)) {
            names += vehicle.name.substr(0, 1) + vehicle.name.back() + " ";
        }
        return names;
    };
    doubleClick(onVehicle("DE10_01"));
    EXPECT_EQ(selection().size(), 4U);
    key(Qt::Key_F);
    key(Qt::Key_Escape);
    const double tail = vehiclesOn(scene(), track("Track 2").id).back().extent().to;
    drag(onVehicle("DE10_01"), (onVehicle("WAMU80000_02") + onVehicle("WAMU80000_03")) / 2);
    EXPECT_EQ(order(), "W1 W2 D1 W3 ");
    EXPECT_NEAR(vehiclesOn(scene(), track("Track 2").id).back().extent().to, tail, 1e-6);
    key(Qt::Key_BracketRight);
    EXPECT_EQ(order(), "W1 W2 W3 D1 ");
    key(Qt::Key_X);
    EXPECT_TRUE(scene().vehicles.at(idOf(scene(), "DE10_01")).flipped);
    drag(onVehicle("WAMU80000_01"), inPlan({460.0, 0.0}));
    EXPECT_EQ(scene().vehicles.at(idOf(scene(), "WAMU80000_01")).track, track("Track 1").id);
    key(Qt::Key_Delete);
    EXPECT_EQ(scene().vehicles.size(), 3U);
}

TEST_F(Plan, AWagonIsDroppedInThe3dView) {
    begin(straightYard(100.0));
    window.grab();
    drag(inLibrary("Eaos"), at(views.viewport, views.viewport->toScreen({40.0, 0.0, 0.0}).value_or(QPointF())));
    ASSERT_EQ(scene().vehicles.size(), 1U);
    EXPECT_NEAR((*scene().vehicles.begin())->distance, 40.0, 1.5);
}

TEST_F(Plan, AnImpossibleClickSaysWhy) {
    begin(straightYard(100.0));
    key(Qt::Key_H);
    click(inPlan({50.0, 0.0}));
    EXPECT_THAT(window.status().text().toStdString(), HasSubstr("needs 95 m of track before its crest"));
    EXPECT_EQ(undoSteps(), 0);
}

} // namespace
} // namespace yardwright
