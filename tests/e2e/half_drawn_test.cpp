#include "tests/e2e/user.h"
#include "tests/support/yards.h"

#include <QtWidgets>

// What happens when the user turns to something else with a track still in hand.

namespace yardwright {
namespace {

class HalfDrawn : public EditorTest {
protected:
    /// Three clicks round a curve that is too tight, and no Enter.
    void drawTightCurve() {
        key(Qt::Key_N, Qt::ControlModifier);
        click(inPlan({0.0, 0.0}));
        click(inPlan({300.0, 0.0}));
        type("200\t60\t100\n");
        moveTo(inPlan({500.0, 200.0}));
        ASSERT_TRUE(scene().tracks.empty());
        ASSERT_FALSE(findings().empty());
        QApplication::processEvents();
    }

    void halfTypeChainage() {
        click(inPlan({20.0, 0.0}));
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* field = views.properties->findChild<QLineEdit*>("start_chainage");
        click(at(field, field->rect().center()));
        key(Qt::Key_A, Qt::ControlModifier);
        type("500");
    }
};

TEST_F(HalfDrawn, AFixKeepsTheTrackAndMendsIt) {
    ASSERT_NO_FATAL_FAILURE(drawTightCurve());
    click(at(views.findings->viewport(), views.findings->fixButton(0).center()));
    EXPECT_NEAR(1.0 / track("Track 1").plan.elements().at(1).startCurvature, 150.0, 1e-9);
}

TEST_F(HalfDrawn, NewAsksAboutIt) {
    ASSERT_NO_FATAL_FAILURE(drawTightCurve());
    answerNext(QMessageBox::Cancel);
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_EQ(scene().tracks.size(), 1U);
}

TEST_F(HalfDrawn, NothingOfAPreviewCanBeSelectedOrEdited) {
    ASSERT_NO_FATAL_FAILURE(drawTightCurve());
    Document& document = window.document();
    document.model().request({findings()[0].object});
    EXPECT_THAT(selection(), testing::IsEmpty());
    EXPECT_FALSE(document.apply("Fix", document.model().scene(), findings()[0].fix.value_or(Fix{}).apply));
}

TEST_F(HalfDrawn, APropertyChangesTheTrackWithoutItsRubberBand) {
    begin(humpYard());
    wheel(inPlan({600.0, 0.0}), -1);
    click(inPlan({20.0, 0.0}));
    key(Qt::Key_T);
    click(inPlan({0.0, 0.0}));
    moveTo(inPlan({-40.0, 0.0}));
    enter("start_chainage", "1000");
    EXPECT_EQ(track("Track 1").startChainage, 1000.0);
    EXPECT_EQ(track("Track 1").length(), 700.0);
    EXPECT_THAT(findings(), testing::IsEmpty());
}

TEST_F(HalfDrawn, AHalfTypedValueDoesNotBreakIntoAnUndo) {
    begin(humpYard());
    const Scene before = scene();
    click(onVehicle("DE10_01"));
    key(Qt::Key_Delete);
    const Scene after = scene();
    halfTypeChainage();
    click(onButton(window.findChild<QAction*>("undo")->iconText()));
    EXPECT_TRUE(scene() == before);
    window.findChild<QAction*>("redo")->trigger();
    EXPECT_TRUE(scene() == after);
}

TEST_F(HalfDrawn, AHalfTypedValueIsEnteredWhenAToolTakesProperties) {
    begin(humpYard());
    halfTypeChainage();
    for (const char* tool : {"post", "hump", "select"}) {
        window.findChild<QAction*>(tool)->trigger();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    EXPECT_EQ(track("Track 1").startChainage, 500.0);
    EXPECT_EQ(views.properties->findChild<QLineEdit*>("start_chainage")->text(), "500");
}

} // namespace
} // namespace yardwright
