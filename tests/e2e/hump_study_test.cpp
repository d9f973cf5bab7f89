#include "core/scene/edits/fixture_edits.h"
#include "tests/e2e/user.h"
#include "tests/support/expect.h"
#include "tests/support/hump_yards.h"
#include "tests/support/yards.h"
#include "widgets/hump/cut_list_panel.h"
#include "widgets/hump/hump_panel.h"
#include "widgets/hump/many_runs_panel.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class HumpEditor : public EditorTest {
protected:
    void study(Scene start) {
        begin(std::move(start));
        key(Qt::Key_F7);
        QApplication::processEvents();
    }

    [[nodiscard]] Id id(std::string_view name) { return idOf(scene(), name); }
    [[nodiscard]] RouteCurves curves() const { return views.profile->curves().value(); }
    [[nodiscard]] double hardStop() const { return curves().route.hard.curve.back().distance; }
    [[nodiscard]] const std::vector<CutRow>& cutList() { return scene().shunting.cutList; }
    [[nodiscard]] QString label(const char* name) const { return views.hump->findChild<QLabel*>(name)->text(); }

    [[nodiscard]] QPoint onCell(const QTableView* table, int row, int column) const {
        QApplication::processEvents();
        return at(table->viewport(), table->visualRect(table->model()->index(row, column)).center());
    }

    void turnTo(const QWidget* parent, const QString& title) {
        for (const QTabBar* tabs : parent->findChildren<QTabBar*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                if (tabs->tabText(tab) == title) {
                    click(at(tabs, tabs->tabRect(tab).center()));
                    return;
                }
            }
        }
        ADD_FAILURE() << "no tab says " << title.toStdString();
    }

    void pressButton(const QWidget* panel, const QString& action) {
        QApplication::processEvents();
        for (const QToolButton* button : panel->findChildren<QToolButton*>()) {
            if (button->isVisible() && button->defaultAction() != nullptr &&
                button->defaultAction()->objectName() == action) {
                click(at(button, button->rect().center()));
                return;
            }
        }
        ADD_FAILURE() << "no button does " << action.toStdString();
    }

    /// What the profile has painted above the long section.
    [[nodiscard]] QImage strips() const {
        return views.profile
            ->grab(QRect(0, 20, views.profile->width(), static_cast<int>(views.profile->view().area.min().y()) - 20))
            .toImage();
    }
};

TEST_F(HumpEditor, CurvesAndFiguresFollowEachStepOfADrag) {
    study(brakedHumpYard());
    ASSERT_TRUE(views.profile->showsStrips());
    const double stop = hardStop();
    const QString height = label("Crest height");
    const PlaneView view = views.profile->view();

    press(inProfile(120.0, 3.0));
    double last = stop;
    for (const double level : {2.6, 2.3, 2.0}) {
        const QImage painted = strips();
        const QString shown = label("Crest height");
        moveTo(inProfile(120.0, level));
        EXPECT_LT(hardStop(), last - 10.0);
        last = hardStop();
        EXPECT_NE(strips(), painted);
        EXPECT_NE(label("Crest height"), shown);
    }
    EXPECT_EQ(undoSteps(), 0) << "the button is still down";
    ASSERT_NE(curves().before, nullptr);
    EXPECT_EQ(curves().before->hard.curve.back().distance, stop);
    EXPECT_THAT(label("verdict").toStdString(), HasSubstr("too low"));
    EXPECT_EQ(views.profile->view().scale, view.scale) << "the picture holds still under the mouse";

    release(inProfile(120.0, 2.0));
    EXPECT_EQ(curves().before, nullptr);
    EXPECT_EQ(hardStop(), last);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(hardStop(), stop);
    EXPECT_EQ(label("Crest height"), height);
}

TEST_F(HumpEditor, TheCrestIsDraggedFromTheSectionOfASortingTrack) {
    study(brakedHumpYard());
    click(onCell(views.hump->routes, 1, 0));
    ASSERT_EQ(views.profile->track(), id("Track 2"));
    EXPECT_THAT(selection(), ElementsAre(Pick{id("Track 2")}));
    const QPoint crest = inProfile(120.0 - 300.0, 3.0);
    drag(crest, inProfile(120.0 - 300.0, 2.0));
    EXPECT_NEAR(track("Track 1").profile.points()[1].level, 2.0, 0.1);
    EXPECT_NEAR(track("Track 1").profile.points()[1].distance, 120.0, 2.0);
    EXPECT_EQ(curves().route.track, id("Track 2"));
    EXPECT_EQ(undoSteps(), 1);

    doubleClick(at(views.profile, {400.0, 40.0}));
    EXPECT_EQ(undoSteps(), 1) << "the strips are no place for gradient points";
}

TEST_F(HumpEditor, ARowShowsItsRetarderWhoseControlChangesTheRun) {
    study(brakedHumpYard());
    turnTo(views.hump, "Retarders");
    click(onCell(views.hump->retarders, 0, 1));
    EXPECT_THAT(selection(), ElementsAre(Pick{id("Retarder 1")}));
    EXPECT_TRUE(views.plan->view().visible().contains(Vec2(220.0, 0.0)));
    EXPECT_LT(views.plan->view().visible().sizes().x(), 400.0);

    choose(views.properties, "control", "Fixed");
    enter("release_speed", "3");
    EXPECT_NEAR(curves().route.easy.retarders.at(0).exitSpeed, 3.0, 0.1);
    enter("head_per_metre", "0.01");
    EXPECT_EQ(views.hump->retarders->model()->index(0, 3).data().toString(), "0.30");
}

TEST_F(HumpEditor, ARetarderIsDraggedInTheProfile) {
    study(brakedHumpYard());
    const Track before = track("Track 1");
    drag(inProfile(220.0, before.profile.levelAt(220.0)), inProfile(200.0, before.profile.levelAt(200.0)));
    EXPECT_NEAR(scene().retarders.at(id("Retarder 1")).distance, 200.0, 2.0);
    EXPECT_EQ(track("Track 1").profile.points().size(), before.profile.points().size());
    EXPECT_THAT(selection(), ElementsAre(Pick{id("Retarder 1")}));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(HumpEditor, ABranchsRetarderIsDraggedWhereItLiesOverTheSectionsOwnTrack) {
    const Scene yard = brakedHumpYard();
    study(must(placeRetarder(yard, {.track = idOf(yard, "Track 2"), .distance = 110.0, .length = 20.0})));
    choose(views.hump, "route", "Track 2");
    ASSERT_EQ(views.profile->track(), id("Track 1"));
    drag(inProfile(300.0 + 110.0, 0.0), inProfile(300.0 + 90.0, 0.0));
    EXPECT_NEAR(scene().retarders.at(id("Retarder 2")).distance, 90.0, 2.0);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(HumpEditor, TakingHoldOfABranchKeepsItsRouteOnShow) {
    const Scene yard = brakedHumpYard();
    study(must(placeRetarder(yard, {.track = idOf(yard, "Track 3"), .distance = 110.0, .length = 20.0})));
    ASSERT_EQ(curves().route.track, id("Track 3"));
    ASSERT_EQ(views.profile->hump().chosen(), Id::None);
    click(inProfile(340.0 + 110.0, 0.0));
    EXPECT_EQ(views.profile->hump().chosen(), id("Track 3"));
}

TEST_F(HumpEditor, WithNothingSelectedTheStudyOpensOnTheCrestsTrack) {
    study(brakedHumpYard());
    click(onCell(views.hump->routes, 1, 0));
    window.document().select({});
    ASSERT_EQ(views.profile->track(), id("Track 2"));
    key(Qt::Key_F7);
    EXPECT_EQ(views.profile->track(), id("Track 1"));
    EXPECT_EQ(curves().route.track, id("Track 2"));
}

TEST_F(HumpEditor, ThePlanMarksTheRouteOnShowWhileThePanelIsInSight) {
    begin(brakedHumpYard());
    views.plan->frame({Vec3(350.0, -20.0, 0.0), Vec3(450.0, 20.0, 0.0)});
    const auto onBranch = [this](double north) {
        QApplication::processEvents();
        const QPoint place = views.plan->mapFrom(&window, inPlan({420.0, north}));
        return views.plan->grab(QRect(place - QPoint(2, 2), QSize(5, 5))).toImage();
    };
    key(Qt::Key_F7);
    choose(views.hump, "route", "Track 1");
    const QImage left = onBranch(9.0);
    const QImage right = onBranch(-9.0);
    choose(views.hump, "route", "Track 2");
    EXPECT_NE(onBranch(9.0), left);
    EXPECT_EQ(onBranch(-9.0), right);
    turnTo(&views, "Findings (1)");
    EXPECT_EQ(onBranch(9.0), left);
}

TEST_F(HumpEditor, ASettingIsOneUndoStepAndABadOneIsRefused) {
    study(brakedHumpYard());
    const double stop = hardStop();
    turnTo(views.hump, "Settings");
    set(views.hump, "wind", "99");
    EXPECT_TRUE(views.hump->settings->hasRefusal());
    set(views.hump, "wind", "8");
    EXPECT_EQ(scene().shunting.hump.wind, 8.0);
    EXPECT_LT(hardStop(), stop);
    EXPECT_EQ(undoSteps(), 1);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(hardStop(), stop);
    EXPECT_EQ(views.hump->findChild<QLineEdit*>("wind")->text(), "5");
}

TEST_F(HumpEditor, ThePanelRestsBehindFindingsAndCatchesUp) {
    study(brakedHumpYard());
    const QString height = label("Crest height");
    turnTo(&views, "Findings (1)");
    drag(inProfile(120.0, 3.0), inProfile(120.0, 2.0));
    EXPECT_EQ(label("Crest height"), height);
    turnTo(&views, "Hump");
    EXPECT_NE(label("Crest height"), height);
}

TEST_F(HumpEditor, WithoutAHumpThePanelSaysWhatToDo) {
    study(straightYard(700.0));
    EXPECT_THAT(label("verdict").toStdString(), HasSubstr("There is no crest"));
    pressButton(views.hump, "hump-raise");
    click(inPlan({150.0, 0.0}));
    ASSERT_EQ(undoSteps(), 1);
    EXPECT_EQ(label("Hardest route"), "Track 1");
    EXPECT_TRUE(views.profile->curves().has_value());
}

TEST_F(HumpEditor, ADesignShowsBehindItsNotesAndIsOneUndoStep) {
    study(humpYard());
    const Scene before = scene();
    inNextDialog([this](QWidget* dialog) {
        QEvent leaving(QEvent::Leave);
        QApplication::sendEvent(views.plan, &leaving);
        EXPECT_FALSE(curves().route.easy.retarders.empty());
        dialog->close();
    });
    pressButton(views.hump, "hump-design");
    EXPECT_EQ(window.document().model().scene(), before);

    answerNext(QMessageBox::Ok);
    pressButton(views.hump, "hump-design");
    EXPECT_THAT(message.toStdString(), HasSubstr("<li>"));
    EXPECT_THAT(label("verdict").toStdString(), HasSubstr("meets its rules"));
    EXPECT_EQ(undoSteps(), 1);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), before);
}

TEST_F(HumpEditor, ResettingTheLayoutPutsTheStudyAwayAndLeavesNoEmptyTabBar) {
    study(humpYard());
    run("reset the layout");
    QApplication::processEvents();
    EXPECT_FALSE(views.profile->showsStrips());
    for (const QTabBar* tabs : views.findChildren<QTabBar*>()) {
        EXPECT_TRUE(tabs->count() > 0 || !tabs->isVisible());
    }
}

TEST_F(HumpEditor, ASceneWithoutAHumpGetsItsFindingsAndItsRoomBack) {
    begin(humpYard());
    const QSize room = views.centralWidget()->size();
    key(Qt::Key_F7);
    QApplication::processEvents();
    ASSERT_NE(views.centralWidget()->size(), room);
    begin(straightYard());
    QApplication::processEvents();
    EXPECT_FALSE(views.findings->viewport()->visibleRegion().isEmpty());
    EXPECT_EQ(views.centralWidget()->size(), room);
}

TEST_F(HumpEditor, CurvesAreExported) {
    study(brakedHumpYard());
    chooseFileNext(folder / "curves.csv");
    run("export rollers' curves");
    EXPECT_THAT(contentsOf(folder / "curves.csv"), HasSubstr("\n\"Track 2\",\"easy\",0.0000,0.0000,1.4000,"));
}

TEST_F(HumpEditor, ACutListIsTypedReorderedAndUndone) {
    begin(brakedHumpYard());
    turnTo(&views, "Cut list");
    pressButton(views.cutList, "cut-list-add");
    pressButton(views.cutList, "cut-list-add");
    ASSERT_EQ(cutList().size(), 2U);
    click(onCell(views.cutList->table, 1, 3));
    type("12\n");
    QApplication::processEvents();
    EXPECT_EQ(cutList()[1].visitor.load, 12.0);
    click(onCell(views.cutList->table, 1, 2));
    key(Qt::Key_F2);
    key(Qt::Key_Down);
    QApplication::processEvents();
    EXPECT_EQ(cutList()[1].track, id("Track 2"));

    click(onVehicle("WAMU80000_02"));
    pressButton(views.cutList, "cut-list-take");
    pressButton(views.cutList, "cut-list-earlier");
    ASSERT_EQ(cutList().size(), 3U);
    EXPECT_EQ(cutList()[1].vehicle, id("WAMU80000_02"));

    click(onCell(views.cutList->table, 0, 0));
    key(Qt::Key_Delete);
    EXPECT_EQ(cutList().size(), 2U);
    EXPECT_EQ(scene().vehicles.size(), 4U) << "Delete in the table leaves the yard's selection alone";
    while (undoSteps() > 0) {
        key(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(views.cutList->table->model()->rowCount(), 0);
}

TEST_F(HumpEditor, ACutListIsFilledExportedAndDroppedBackIn) {
    begin(brakedHumpYard());
    inNextDialog([this](QWidget*) { type("12\n"); });
    run("fill the cut list");
    ASSERT_EQ(cutList().size(), 12U);
    EXPECT_TRUE(views.cutList->table->isVisible());
    const std::vector<CutRow> filled = cutList();
    chooseFileNext(folder / "cuts.csv");
    pressButton(views.cutList, "export-hump-cut-list");
    key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_THAT(cutList(), IsEmpty());

    answerNext(QMessageBox::Ok);
    drop(folder.file("bad.csv", "wagon,track\nEaos,1\nZeppelin,2\n"));
    EXPECT_THAT(message.toStdString(), HasSubstr("bad.csv:3"));
    drop(folder / "cuts.csv");
    EXPECT_EQ(cutList(), filled);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(HumpEditor, ManyRunsCanBeCancelledAndGoStaleWithAnEdit) {
    begin(brakedHumpYard());
    drop(folder.file("cuts.csv", "wagon,track\nEaos,1\nSgns,2\nEaos,3\n"));
    const ManyRunsPanel* panel = views.cutList->runs;
    set(panel, "runs", "100000");
    pressButton(panel, "hump-many");
    ASSERT_EQ(panel->state->state(), StateBar::State::Working);
    click(onButton("Cancel"));
    EXPECT_EQ(panel->state->state(), StateBar::State::Idle);

    set(panel, "runs", "5");
    pressButton(panel, "hump-many");
    ASSERT_TRUE(QTest::qWaitFor([panel] { return panel->shares->isVisible(); }, patience));
    EXPECT_EQ(panel->state->text(), "5 runs of the cut list, 15 wagons");
    EXPECT_EQ(panel->shares->model()->rowCount(), 4);
    pressButton(views.cutList, "cut-list-add");
    EXPECT_EQ(panel->state->state(), StateBar::State::Waiting);
}

TEST_F(HumpEditor, Tutorial) {
    click(onButton("Sorting hump"));
    ASSERT_TRUE(QTest::qWaitFor([this] { return views.profile->showsStrips(); }, patience));
    const GradientPoint crest =
        std::ranges::max(scene().tracks.at(views.profile->track()).profile.points(), {}, &GradientPoint::level);
    startDrag(inProfile(crest.distance, crest.level), inProfile(crest.distance, crest.level - 1.0));
    EXPECT_THAT(label("verdict").toStdString(), HasSubstr("too low"));
    illustrate("tutorial-hump-1");
    release(inProfile(crest.distance, crest.level - 1.0));

    answerNext(QMessageBox::Ok);
    pressButton(views.hump, "hump-design");
    EXPECT_THAT(label("verdict").toStdString(), HasSubstr("meets its rules"));

    turnTo(&views, "Cut list");
    const ManyRunsPanel* panel = views.cutList->runs;
    set(panel, "runs", "20");
    pressButton(panel, "hump-many");
    ASSERT_TRUE(QTest::qWaitFor([panel] { return panel->shares->isVisible(); }, patience));
    illustrate("tutorial-hump-2");
}

TEST_F(HumpEditor, TheSortingHumpOpensFromTheStartPageWithItsStudy) {
    click(onButton("Sorting hump"));
    ASSERT_TRUE(QTest::qWaitFor([this] { return views.profile->showsStrips(); }, patience));
    EXPECT_EQ(views.hump->routes->model()->rowCount(), 16);
    EXPECT_THAT(label("verdict").toStdString(), HasSubstr("meets its rules"));

    const int height = views.centralWidget()->height();
    turnTo(&views, "Cut list");
    pressButton(views.cutList, "hump-cut-list");
    QApplication::processEvents();
    EXPECT_GT(views.centralWidget()->height(), height + 100) << "the views get their room back for the run";
    turnTo(&views, "Profile");
    QApplication::processEvents();
    EXPECT_TRUE(views.profile->showsStrips());
}

} // namespace
} // namespace yardwright
