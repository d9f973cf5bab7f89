#include "core/io/formats.h"
#include "editor/app/shunting/plan_panel.h"
#include "editor/app/shunting/run_control.h"
#include "editor/app/shunting/run_views.h"
#include "editor/app/shunting/shunting_commands.h"
#include "editor/app/shunting/shunting_panel.h"
#include "tests/e2e/user.h"
#include "tests/support/shunting_scenes.h"
#include "widgets/panels/state_bar.h"
#include "widgets/panels/timeline.h"
#include "widgets/properties/sheet_table.h"
#include "widgets/shunting/cab_panel.h"
#include "widgets/shunting/consist_strip.h"
#include "widgets/shunting/result_list.h"
#include "widgets/theme/theme.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::HasSubstr;

/// Runs are paused as soon as they start, and then taken on a second at a time, so no test depends on the clock.
class Driving : public EditorTest {
protected:
    void settle() {
        ASSERT_TRUE(QTest::qWaitFor([this] { return !shunting.control->isBusy(); }, patience));
        QApplication::processEvents();
    }

    void startWith(Qt::Key starter) {
        key(starter);
        settle();
        if (shunting.timeline->isPlaying()) {
            key(Qt::Key_K);
        }
        if (starter != Qt::Key_G) {
            key(Qt::Key_Home, Qt::ControlModifier);
        }
        QApplication::processEvents();
    }

    void times(int count, Qt::Key which) {
        for (int done = 0; done < count; ++done) {
            key(which);
        }
    }

    void wait(int seconds) {
        for (int done = 0; done < seconds; ++done) {
            key(Qt::Key_Right, Qt::ControlModifier);
        }
    }

    /// At about a metre a second, and then stops.
    void creepUntil(const std::function<bool()>& arrived) {
        times(brakeSteps, Qt::Key_Comma);
        for (int second = 0; second < 300 && !arrived(); ++second) {
            key(std::abs(stateOf("DE10").speed) < 0.9 && now().cab().notch == 0 ? Qt::Key_Up : Qt::Key_Down);
            wait(1);
        }
        ASSERT_TRUE(arrived());
        key(Qt::Key_Z);
        wait(10);
    }

    void clickOn(const QWidget* widget) {
        QApplication::processEvents();
        click(at(widget, widget->rect().center()));
    }

    void clickRow(ResultList* list, int row) {
        list->scrollToItem(list->topLevelItem(row));
        click(at(list->viewport(), QPoint(20, list->visualItemRect(list->topLevelItem(row)).center().y())));
    }

    const yardwright::Run& now() {
        const Playback* playback = shunting.control->current();
        return playback != nullptr ? playback->now() : throw std::runtime_error("no run is on show: " + state());
    }

    VehicleState stateOf(std::string_view name) { return now().stateOf(now().indexOf(idOf(scene(), name)).value()); }
    double standsAt(std::string_view name) { return scene().vehicles.at(idOf(scene(), name)).distance; }
    std::string strip() { return panel.driven->text().toStdString(); }
    std::string state() { return shunting.stateBar->text().toStdString(); }

    bool planShowsLocomotiveAt(double east) {
        const QPoint pixel = views.plan->toScreen({east, 0.0}).toPoint();
        return views.plan->grab().toImage().pixelColor(pixel) == colourOf(Ink::Locomotive, window.palette());
    }

    ShuntingCommands& shunting = *window.findChild<ShuntingCommands*>();
    ShuntingPanel& panel = *shunting.panel;
};

TEST_F(Driving, CouplesToThreeWagonsPullsThemAwayAndKeepsTheLocomotivesHalf) {
    const Scene start = locomotiveAndVans();
    begin(start);
    startWith(Qt::Key_G);
    EXPECT_EQ(strip(), "□DE10□");

    clickOn(window.childAt(onButton("Forward")));
    creepUntil([this] { return strip() != "□DE10□"; });
    EXPECT_EQ(strip(), "□DE10■■WAMU80000_01■■WAMU80000_02■■WAMU80000_03□");

    times(2, Qt::Key_Left);
    creepUntil([this] { return stateOf("DE10").distance < 90.0; });
    const double left = stateOf("WAMU80000_03").distance;
    EXPECT_NEAR(left - stateOf("DE10").distance, 14.15 / 2.0 + 2.5 * 9.65, 0.3);

    clickOn(panel.driven->handBrakeButton(2));
    clickOn(panel.driven->couplerButton(1, 1));
    EXPECT_EQ(strip(), "□DE10■■WAMU80000_01□");
    creepUntil([this] { return stateOf("DE10").distance < 60.0; });
    EXPECT_EQ(strip(), "□DE10■■WAMU80000_01□");
    EXPECT_NEAR(stateOf("WAMU80000_03").distance, left, 0.2);
    EXPECT_THAT(panel.cab->readout().toStdString(), HasSubstr("Notch 0 of 14 · reverse · standing"));
    EXPECT_EQ(panel.events->topLevelItemCount(), 2);

    const double reached = stateOf("DE10").distance;
    EXPECT_TRUE(planShowsLocomotiveAt(reached));
    EXPECT_EQ(scene(), start);
    EXPECT_EQ(undoSteps(), 0);

    click(onButton("Keep these positions"));
    EXPECT_FALSE(shunting.control->kind());
    EXPECT_NEAR(standsAt("DE10"), reached, 0.2);
    EXPECT_NEAR(standsAt("WAMU80000_01") - standsAt("DE10"), (14.15 + 9.65) / 2.0, 0.01);
    EXPECT_NEAR(standsAt("WAMU80000_03"), left, 0.3);
    EXPECT_TRUE(scene().vehicles.at(idOf(scene(), "WAMU80000_02")).handBrake);
    EXPECT_EQ(undoSteps(), 1);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), start);
    EXPECT_TRUE(planShowsLocomotiveAt(100.0));
}

TEST_F(Driving, Tutorial) {
    click(onButton("Shunting sidings"));
    startWith(Qt::Key_F5);
    shunting.timeline->setTime(110.0);
    settle();
    illustrate("tutorial-shunting-1");
    key(Qt::Key_Escape);

    startWith(Qt::Key_G);
    key(Qt::Key_Right);
    creepUntil([this] { return strip() != "□DE10□"; });
    EXPECT_EQ(strip(), "□DE10■■WAMU80000_01■■TORA70000_01■■TAKI1000_01□");
    illustrate("tutorial-shunting-2");
    clickOn(panel.driven->handBrakeButton(1));
    times(2, Qt::Key_Left);
    creepUntil([this] { return stateOf("DE10").distance < 175.0; });
    clickOn(panel.driven->handBrakeButton(3));
    clickOn(panel.driven->couplerButton(2, 1));
    EXPECT_EQ(strip(), "□DE10■■WAMU80000_01■■TORA70000_01□");
    creepUntil([this] { return stateOf("DE10").distance < 160.0; });
    click(onButton("Keep these positions"));
    EXPECT_GT(standsAt("TAKI1000_01") - standsAt("TORA70000_01"), 20.0);
}

TEST_F(Driving, AnOpenCouplerThatStillTouchesClosesAgain) {
    begin(locomotiveAndVans());
    startWith(Qt::Key_G);
    click(inPlan({150.0, 0.0}));
    ASSERT_TRUE(panel.other->isVisible());
    const QString whole = panel.other->text();
    ASSERT_EQ(whole.count("■"), 4);
    key(Qt::Key_L);
    EXPECT_TRUE(stateOf("WAMU80000_02").handBrake);
    clickOn(panel.other->couplerButton(1, 1));
    EXPECT_EQ(panel.other->text().count("■"), 2);
    for (const auto& [place, side] : {std::pair{0U, 0}, {1U, 1}}) {
        if (const QToolButton* coupler = panel.other->couplerButton(place, side); coupler->isEnabled()) {
            clickOn(coupler);
            break;
        }
    }
    EXPECT_EQ(panel.other->text(), whole);
}

TEST_F(Driving, PointsAreThrownInEitherViewAndLockUnderATrain) {
    begin(locomotiveAndVans());
    startWith(Qt::Key_G);
    click(onButton("Follow"));
    click(inPlan({230.0, 0.0}));
    EXPECT_TRUE(now().points().at(0).moving);
    wait(1);
    EXPECT_TRUE(now().points().at(0).reversed);

    views.viewport->lookAt({226.0, 0.0, 0.0}, 30.0, 0.3, 0.6);
    for (const bool reversed : {false, true}) {
        click(at(views.viewport, views.viewport->toScreen({226.0, 0.0, 0.0}).value()));
        wait(1);
        EXPECT_EQ(now().points().at(0).reversed, reversed);
    }

    key(Qt::Key_Right);
    creepUntil([this] { return stateOf("WAMU80000_03").track == track("Track 2").id; });
    ASSERT_TRUE(now().points().at(0).locked);
    click(inPlan({238.0, 0.0}));
    EXPECT_THAT(window.status().text().toStdString(), HasSubstr("locked"));
    wait(1);
    EXPECT_TRUE(now().points().at(0).reversed);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Driving, TheCameraFollowsUntilItIsToldNotTo) {
    begin(locomotiveAndVans());
    startWith(Qt::Key_G);
    const Vec3 eye = views.viewport->camera().eye();
    key(Qt::Key_Left);
    creepUntil([this] { return stateOf("DE10").distance < 80.0; });
    const Vec3 moved = views.viewport->camera().eye();
    EXPECT_NEAR(moved.x() - eye.x(), stateOf("DE10").distance - 100.0, 0.01);
    click(onButton("Follow"));
    creepUntil([this] { return stateOf("DE10").distance < 60.0; });
    EXPECT_EQ(views.viewport->camera().eye(), moved);
}

TEST_F(Driving, ADriveIsSavedAsThePlanAndReplaysExactly) {
    begin(locomotiveAndVans());
    startWith(Qt::Key_G);
    key(Qt::Key_Right);
    creepUntil([this] { return strip() != "□DE10□"; });
    const double reached = stateOf("DE10").distance;
    click(onButton("Save as plan"));
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_EQ(panel.plan->table->model()->rowCount(), std::ssize(scene().shunting.plan));
    EXPECT_FALSE(shunting.control->isBusy()) << "the drive goes on as it is";

    chooseFileNext(folder / "drive.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    window.files().open(QString::fromStdString(folder / "drive.yard"));
    startWith(Qt::Key_F5);
    EXPECT_EQ(stateOf("DE10").distance, 100.0);
    key(Qt::Key_End, Qt::ControlModifier);
    EXPECT_NEAR(stateOf("DE10").distance, reached, 1e-6);

    key(Qt::Key_Left, Qt::ControlModifier);
    click(inPlan({230.0, 0.0}));
    EXPECT_THAT(window.status().text().toStdString(), HasSubstr("Take over"));
    click(onButton("Take over"));
    settle();
    times(2, Qt::Key_Left);
    creepUntil([&] { return stateOf("DE10").distance < reached - 10.0; });
    EXPECT_TRUE(shunting.control->hasUnsavedDrive());
}

TEST_F(Driving, ThePlanIsEditedAsAListAndAMishapLeadsToItsPlace) {
    const Scene start = withRunAtTheVans(6.5);
    begin(start);
    startWith(Qt::Key_F5);
    EXPECT_THAT(state(), HasSubstr("At its end: no mishaps"));
    panel.showList(panel.plan);
    SheetTable* table = panel.plan->table;
    const QModelIndex coasting = table->model()->index(4, 0);
    QApplication::processEvents();
    table->scrollTo(coasting);
    click(at(table->viewport(), table->visualRect(coasting).center()));
    key(Qt::Key_F2);
    type("15\n");
    QApplication::processEvents();
    ASSERT_EQ(scene().shunting.plan.at(4).time, 15.0);
    settle();
    EXPECT_EQ(shunting.stateBar->state(), StateBar::State::Doubtful);

    panel.showList(panel.events);
    clickRow(panel.events, 0);
    const RunEvent impact = now().eventAt(0);
    EXPECT_EQ(impact.kind, EventKind::HardImpact);
    EXPECT_NEAR(now().time(), impact.time, 0.1);
    EXPECT_NEAR(views.plan->view().centre.x(), impact.position.x(), 0.1);

    chooseFileNext(folder / "events.csv");
    run("Export Events of the run");
    EXPECT_THAT(contentsOf(folder / "events.csv"), HasSubstr(",hard-impact,1,"));

    panel.showList(panel.plan);
    click(at(table->viewport(), table->visualRect(coasting).center()));
    click(onButton("Add step"));
    EXPECT_EQ(scene().shunting.plan.size(), start.shunting.plan.size() + 1);
    key(Qt::Key_Delete);
    EXPECT_EQ(scene().shunting.plan.size(), start.shunting.plan.size());
    for (int step = 0; step < 3; ++step) {
        key(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(scene(), start);
}

TEST_F(Driving, ADriveOutlastsEditsOfTheScene) {
    begin(locomotiveAndVans());
    startWith(Qt::Key_G);
    key(Qt::Key_Left);
    creepUntil([this] { return stateOf("DE10").distance < 70.0; });
    const double reached = stateOf("DE10").distance;

    key(Qt::Key_B);
    EXPECT_THAT(state(), HasSubstr("waits"));
    EXPECT_TRUE(planShowsLocomotiveAt(100.0));
    key(Qt::Key_Home);
    click(inPlan({0.0, 0.0}));
    ASSERT_EQ(undoSteps(), 1);
    startWith(Qt::Key_G);
    EXPECT_NEAR(stateOf("DE10").distance, reached, 1e-6);

    click(inPlan({reached, 0.0}));
    enter("resistance", "8");
    settle();
    EXPECT_GT(stateOf("DE10").distance, reached + 1.0) << "the same steps take a stiffer locomotive less far";

    key(Qt::Key_Delete);
    settle();
    EXPECT_EQ(shunting.stateBar->state(), StateBar::State::Bad);
    key(Qt::Key_Z, Qt::ControlModifier);
    key(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_NEAR(stateOf("DE10").distance, reached, 1e-6);
}

TEST_F(Driving, AReplayFollowsADragInTheProfile) {
    begin(withRunAtTheVans(6.5));
    startWith(Qt::Key_F5);
    wait(15);
    const double onTheLevel = stateOf("DE10").distance;
    views.showPanel(views.profile);
    QApplication::processEvents();
    drag(inProfile(0.0, 0.0), inProfile(0.0, 0.5));
    ASSERT_EQ(undoSteps(), 1);
    settle();
    EXPECT_EQ(now().time(), 15.0);
    EXPECT_GT(stateOf("DE10").distance, onTheLevel + 0.5);
}

TEST_F(Driving, AMishapIsAnnouncedAtOnce) {
    begin(locomotiveAndVans());
    startWith(Qt::Key_G);
    EXPECT_THAT(state(), HasSubstr("neutral"));
    key(Qt::Key_Right);
    times(4, Qt::Key_Up);
    wait(10);
    ASSERT_EQ(now().eventAt(0).kind, EventKind::HardImpact);
    EXPECT_EQ(shunting.stateBar->state(), StateBar::State::Bad);
    EXPECT_THAT(state(), HasSubstr("WAMU80000_0"));
}

TEST_F(Driving, AsksBeforeADriveIsLost) {
    begin(locomotiveAndVans());
    startWith(Qt::Key_G);
    key(Qt::Key_Left);
    answerNext(QMessageBox::Cancel);
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_THAT(message.toStdString(), HasSubstr("Save this drive"));
    EXPECT_EQ(now().cab().reverser, -1);
    answerNext(QMessageBox::Save);
    click(onButton("End"));
    EXPECT_FALSE(shunting.control->kind());
    EXPECT_EQ(std::ranges::count(scene().shunting.plan, Action::Reverser, &PlanStep::action), 1);
}

TEST_F(Driving, SaysThatAYardWithoutVehiclesHasNothingToDrive) {
    begin(straightYard());
    key(Qt::Key_G);
    EXPECT_FALSE(shunting.control->kind());
    EXPECT_THAT(window.status().text().toStdString(), HasSubstr("nothing to drive"));
}

TEST_F(Driving, PropertiesSetWhatARunStartsFrom) {
    begin(locomotiveAndVans());
    click(onVehicle("WAMU80000_02"));
    enter("load", "16");
    EXPECT_TRUE(views.properties->hasRefusal());
    enter("load", "12.5");
    set(views.properties, "hand_brake");
    click(inPlan({228.0, 0.0}));
    set(views.properties, "reversed");
    click(onVehicle("DE10"));
    views.properties->ensureWidgetVisible(views.properties->findChildren<QLineEdit*>("notches").back());
    enter("notches", "8");
    EXPECT_EQ(undoSteps(), 4);
    EXPECT_EQ(scene().vehicles.at(idOf(scene(), "WAMU80000_02")).load, 12.5);
    startWith(Qt::Key_G);
    EXPECT_TRUE(stateOf("WAMU80000_02").handBrake);
    EXPECT_TRUE(now().points().at(0).reversed);
    times(12, Qt::Key_Up);
    EXPECT_THAT(panel.cab->readout().toStdString(), HasSubstr("Notch 8 of 8"));
}

TEST_F(Driving, HumpsTheCutListAndFollowsAWagon) {
    const Scene start = exampleScene("sorting-hump");
    const std::size_t wagons = start.shunting.cutList.size();
    begin(start);
    key(Qt::Key_F7);
    QApplication::processEvents();
    const int beside = views.centralWidget()->height();
    startWith(Qt::Key_F6);
    EXPECT_GT(views.centralWidget()->height(), beside) << "the tall profile gives way to the views";
    EXPECT_THAT(state(), HasSubstr(fmt::format("{0} of {0} wagons sorted", wagons)));
    ASSERT_EQ(panel.outcomes->topLevelItemCount(), static_cast<int>(wagons));
    for (int second = 0; second < 300 && now().retardersAtWork().empty(); ++second) {
        wait(1);
    }
    EXPECT_FALSE(now().retardersAtWork().empty());
    clickRow(panel.outcomes, 0);
    key(Qt::Key_End, Qt::ControlModifier);
    const Vec3 wagon = now().stanceOf(now().outcomes().front().vehicle).body.translation();
    EXPECT_LT((views.viewport->camera().eye() - wagon).norm(), 60.0);

    click(onButton("Keep these positions"));
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_GE(scene().vehicles.size(), wagons);
    QApplication::processEvents();
    EXPECT_EQ(views.centralWidget()->height(), beside);
    EXPECT_FALSE(views.profile->visibleRegion().isEmpty()) << "the profile is in front again";
}

} // namespace
} // namespace yardwright
