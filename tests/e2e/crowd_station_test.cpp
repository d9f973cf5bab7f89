#include "tests/e2e/crowd_user.h"
#include "tests/support/expect.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

template <typename Object>
const Object& only(const Table<Object>& table) {
    return table.size() == 1 ? **table.begin() : throw std::runtime_error(fmt::format("there are {}", table.size()));
}

class CrowdStation : public CrowdTest {
protected:
    void beginSmallStation() { begin(withSmallStation(straightYard())); }

    void typeInTimetable(std::string_view train, const std::string& column, const QString& text) {
        const QModelIndex cell = station.timetable->cellOf(idOf(scene(), train), column);
        station.timetable->scrollTo(cell);
        click(at(station.timetable->viewport(), station.timetable->visualRect(cell).center()));
        key(Qt::Key_F2);
        type(text + "\n");
        QApplication::processEvents();
    }

    const Train& train(std::string_view name) { return scene().trains.at(idOf(scene(), name)); }
};

TEST_F(CrowdStation, TutorialIsDrawnPlayedChartedAndExported) {
    click(onButton("New station"));
    click(onButton("Track"));
    click(onPlan({0.0, 0.0}));
    moveTo(onPlan({100.0, 0.0}));
    type("160\n\n");
    click(onButton("Platform"));
    drag(onPlan({40.0, 4.0}), onPlan({103.0, 4.0}));
    EXPECT_EQ(only(scene().platforms).side, PlatformSide::Left);
    EXPECT_NEAR(only(scene().platforms).to - only(scene().platforms).from, 63.0, 1.0);

    // A stair leads from the back of the platform up to a hall, where people come in and leave.
    station.plan->frame({Vec3(36.0, -2.0, 0.0), Vec3(106.0, 28.0, 0.0)});
    click(onButton("Stair"));
    drag(onPlan({70.0, 7.6}), onPlan({70.0, 16.0}));
    ASSERT_EQ(scene().storeys.size(), 2U);
    key(Qt::Key_PageUp);
    EXPECT_EQ(station.storey(), only(scene().stairs).upper);
    click(onButton("Floor"));
    drag(onPlan({60.0, 16.0}), onPlan({80.0, 26.0}));
    click(onButton("Exit"));
    drag(onPlan({76.0, 24.0}), onPlan({80.0, 26.0}));
    click(onButton("Source"));
    set(&station, "count", "30");
    drag(onPlan({62.0, 18.0}), onPlan({68.0, 24.0}));
    key(Qt::Key_PageDown);
    click(onButton("Train"));
    click(onPlan({50.0, 4.0}));
    typeInTimetable("Train 1", "arrival", "0:01:30");
    typeInTimetable("Train 1", "alighting", "12");
    EXPECT_EQ(train("Train 1").arrival, 90.0);
    settle();
    ASSERT_THAT(findings(), IsEmpty()) << findings().front().message;
    illustrate("tutorial-crowd-1");

    pressAction("play");
    EXPECT_TRUE(station.timeline->isPlaying());
    ASSERT_TRUE(QTest::qWaitFor([this] { return station.timeline->time() > 0.5; }, patience));
    pressAction("play");
    settle();
    EXPECT_THAT(station.stateBar->text().toStdString(), HasSubstr("All 42 people arrived"));
    EXPECT_EQ(results().calls.at(0).record.boarded, 30);

    // Before the train is due, all 30 wait on the platform. Then it stands there with its doors open.
    scrubTo(65.0);
    const Id platformLevel = only(scene().platforms).storey;
    EXPECT_EQ(std::ranges::count(look().frame->people, platformLevel, &crowd::Person::place), 30);
    EXPECT_THAT(look().trains, IsEmpty());
    const QImage waiting = station.plan->grab().toImage();
    const QImage waitingIn3d = station.viewport->picture();
    scrubTo(96.0);
    EXPECT_TRUE(look().trains.at(0).doorsOpen);
    illustrate("tutorial-crowd-2");
    EXPECT_GT(changedPixels(waiting, station.plan->grab().toImage()), 1500);
    EXPECT_GT(changedPixels(waitingIn3d, station.viewport->picture()), 150);

    ChartView* chart = station.results->chart;
    const Vec2 last = chart->chart().series.at(0).points.back();
    moveTo(at(chart, chart->toScreen(last)));
    EXPECT_THAT(chart->readout().toStdString(), HasSubstr(": 42"));
    chooseIn(station.results->tableList, "Trains");
    EXPECT_TRUE(tableSays("Train 1"));

    const auto exported = [this](const QString& words, const std::string& name) {
        chooseFileNext(folder / name);
        run(words);
        return contentsOf(folder / name);
    };
    EXPECT_THAT(exported("export trajectories pedpy", "walks.txt"), HasSubstr("# id frame x/m y/m z/m"));
    EXPECT_THAT(exported("export trajectories sqlite", "walks.sqlite"), StartsWith("SQLite format 3"));
    EXPECT_THAT(exported("export report", "report.pdf"), StartsWith("%PDF-"));
    EXPECT_THAT(exported("export results", "results.csv"), HasSubstr("egress_time"));
    EXPECT_THAT(exported("export chart csv", "chart.csv"), HasSubstr(",42\n"));
    EXPECT_THAT(exported("export floors", "floors.wkt"), HasSubstr("POLYGON"));
    EXPECT_THAT(exported("export timetable", "trains.csv"), HasSubstr("0:01:30"));
    EXPECT_THAT(exported("export scenario", "station.json"), Not(IsEmpty()));
    EXPECT_EQ(only(must(loadScene(folder / "station.json")).scene.trains).alighting, 12);
    EXPECT_EQ(savedScene(), scene());
}

TEST_F(CrowdStation, EveryKindOfPartIsDrawnSavedAndUndone) {
    drawRoom();
    const Scene room = scene();
    draw(Qt::Key_W, {6.0, 0.0}, {6.0, 3.0});
    draw(Qt::Key_W, {6.0, 5.0}, {6.0, 8.0});
    draw(Qt::Key_G, {6.0, 3.0}, {6.0, 5.0});
    set(station.properties, "closed", "0-5, 0:10:00-");
    draw(Qt::Key_C, {9.0, 8.0}, {9.0, 0.0});
    draw(Qt::Key_A, {4.0, 2.0}, {5.0, 6.0});
    key(Qt::Key_O);
    click(onPlan({7.0, 1.0}));
    click(onPlan({8.0, 1.0}));
    doubleClick(onPlan({8.0, 2.0}));
    key(Qt::Key_Y);
    click(onPlan({8.0, 6.0}));

    EXPECT_EQ(boxOf(only(scene().floors).shape).sizes(), Vec2(12.0, 8.0));
    EXPECT_EQ(scene().walls.size(), 2U);
    EXPECT_EQ(only(scene().gates).lanes, 2);
    EXPECT_EQ(only(scene().gates).closed.at(1).from, 600.0);
    EXPECT_EQ(only(scene().obstacles).shape.outline.size(), 3U);
    EXPECT_EQ(only(scene().groups).route, std::vector{only(scene().waypoints).id});
    EXPECT_EQ(savedScene(), scene());
    runCrowd();
    EXPECT_EQ(results().lines.at(0).forward, 20);
    EXPECT_GT(results().areas.at(0).mostPeople, 0);
    for (int step = 0; step < 8; ++step) {
        key(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(scene(), room);
}

TEST_F(CrowdStation, HandlesReshapeAndAnInvalidShapeIsShownWhereItIsWrong) {
    drawRoom();
    click(onPlan({8.0, 6.0}));
    drag(onPlan({12.0, 8.0}), onPlan({14.0, 8.0}));
    EXPECT_EQ(areaOf(only(scene().floors).shape), 14.0 * 8.0);
    drag(onPlan({7.0, 8.0}), onPlan({7.0, 6.0}));
    ASSERT_EQ(only(scene().floors).shape.outline.size(), 5U);

    // Dragged across the far edge, the new corner makes the outline cross itself, which shows before the release.
    startDrag(onPlan({7.0, 6.0}), onPlan({7.0, -1.0}));
    settle();
    const auto fault = std::ranges::find(findings(), Pick{only(scene().floors).id}, &Finding::object);
    ASSERT_NE(fault, findings().end());
    EXPECT_NEAR(fault->position.y(), 0.0, 1e-6);
    release(onPlan({7.0, -1.0}));
    key(Qt::Key_F5);
    settle();
    EXPECT_THAT(station.stateBar->text().toStdString(), HasSubstr("Floor 1"));
    EXPECT_FALSE(station.timeline->isPlaying());

    click(onPlan({7.0, -1.0}));
    key(Qt::Key_Delete);
    EXPECT_EQ(only(scene().floors).shape.outline.size(), 4U);
    settle();
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(CrowdStation, AWallThatCutsOffTheExitIsAFindingWhileItIsDrawn) {
    drawRoom();
    key(Qt::Key_W);
    startDrag(onPlan({6.0, 0.0}), onPlan({6.0, 8.0}));
    settle();
    EXPECT_THAT(findings(), Contains(Field(&Finding::rule, "crowd-unreachable")));
    EXPECT_GT(station.findings->count(), 0);
    moveTo(onPlan({6.0, 6.0}));
    settle();
    EXPECT_THAT(findings(), IsEmpty());
    release(onPlan({6.0, 6.0}));
}

TEST_F(CrowdStation, APersonShowsTheirViewForcesAndRouteUnderEitherModel) {
    drawRoom();
    for (const QString model : {"Headway", "Platform"}) {
        choose(station.properties, "model", model);
        runCrowd();
        scrubTo(2.0);
        const crowd::Person person = look().frame->people.front();
        const QImage before = station.plan->grab().toImage();
        click(onPlan(person.position.head<2>()));
        settle();
        ASSERT_TRUE(look().insight);
        EXPECT_EQ(look().person, person.number);
        EXPECT_GE(look().insight->view.size(), 3U);
        EXPECT_GT(look().insight->route.back().x(), 10.0);
        EXPECT_GT(changedPixels(before, station.plan->grab().toImage()), 200);
        EXPECT_EQ(station.properties->findChild<QLineEdit*>("Bound for")->text(), "Exit 1");
        EXPECT_EQ(station.results->note().contains("no capacities"), model == "Platform");
        EXPECT_EQ(station.stateBar->text().contains("no capacities"), model == "Platform");
        key(Qt::Key_Escape);
        EXPECT_EQ(look().person, 0U);
    }
    set(station.properties, "view_range", "3");
    EXPECT_EQ(scene().crowdSettings.platform.viewRange, 3.0);
}

TEST_F(CrowdStation, MapsColourTheFloorAndAreReadOutUnderTheMouse) {
    drawRoom();
    runCrowd();
    const QImage plain = station.plan->grab().toImage();
    choose(&station, "map", "Density now");
    const QImage now = station.plan->grab().toImage();
    EXPECT_GT(changedPixels(plain, now), 2000);
    EXPECT_THAT(readingAt(scene(), look(), {2.5, 4.0}), HasSubstr("people/m²"));
    EXPECT_EQ(readingAt(scene(), look(), {9.0, 4.0}), "");
    choose(&station, "map", "Worst service");
    EXPECT_THAT(readingAt(scene(), look(), {9.0, 4.0}), HasSubstr("level"));
    EXPECT_GT(changedPixels(now, station.plan->grab().toImage()), 2000);
}

TEST_F(CrowdStation, AnEditOutdatesTheRunAndUndoBringsItBack) {
    drawRoom();
    runCrowd();
    draw(Qt::Key_O, {7.0, 3.0}, {8.0, 5.0});
    EXPECT_EQ(look().frame, nullptr);
    EXPECT_THAT(station.results->note().toStdString(), HasSubstr("before the last edits"));
    key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_NE(look().frame, nullptr);
    EXPECT_EQ(look().frame->people.size(), 20U);
    EXPECT_EQ(station.results->note(), "");
}

TEST_F(CrowdStation, TwoVariantsOfManySeedsStandSideBySide) {
    drawRoom();
    set(&station, "seeds", "4");
    runCrowd();
    EXPECT_EQ(station.runner.study()->runs.size(), 4U);
    EXPECT_THAT(station.stateBar->text().toStdString(), HasSubstr("all 4 runs"));
    pressAction("keep-variant");
    click(inOutline("Source 1"));
    set(station.properties, "count", "35");
    runCrowd();
    ASSERT_TRUE(station.variantPlan->isVisible());
    EXPECT_EQ(station.variantPlan->look().frame->people.size(), 20U);
    EXPECT_EQ(look().frame->people.size(), 35U);
    EXPECT_TRUE(tableSays("+15"));
    wheel(onPlan({6.0, 4.0}), 2);
    EXPECT_EQ(station.variantPlan->view().scale, station.plan->view().scale);
    pressAction("drop-variant");
    EXPECT_FALSE(station.variantPlan->isVisible());

    savedScene();
    chooseFileNext(folder / "saved.yard");
    run("compare with a file");
    EXPECT_EQ(station.runner.variant()->study()->runs, station.runner.study()->runs);
}

TEST_F(CrowdStation, ThoseWhoNeverArriveAreListedAndShown) {
    drawRoom();
    set(station.properties, "until", "3");
    runCrowd();
    EXPECT_EQ(station.stateBar->state(), StateBar::State::Doubtful);
    ASSERT_EQ(station.results->shownTable()->key, "stranded");
    const QTreeWidget* table = station.results->table;
    click(at(table->viewport(), table->visualItemRect(table->topLevelItem(1)).center()));
    const crowd::Person& second = results().stranded.at(1).person;
    EXPECT_EQ(look().person, second.number);
    EXPECT_EQ(look().stranded.size(), 20U);
    EXPECT_LT((station.plan->view().centre - second.position.head<2>()).norm(), 0.01);
}

TEST_F(CrowdStation, ARunCanBeStopped) {
    drawRoom();
    click(inOutline("Source 1"));
    choose(station.properties, "release", "steady");
    set(station.properties, "end", "14000");
    set(&station, "seeds", "1000");
    pressAction("run");
    EXPECT_EQ(station.stateBar->state(), StateBar::State::Working);
    pressAction("stop-run");
    EXPECT_FALSE(station.runner.isRunning());
    EXPECT_EQ(station.runner.study(), nullptr);
    EXPECT_THAT(station.stateBar->text().toStdString(), HasSubstr("stopped"));
}

TEST_F(CrowdStation, TheTimetableIsTypedOverAndImported) {
    beginSmallStation();
    pressAction("add-train");
    ASSERT_EQ(scene().trains.size(), 2U);
    const std::string later = nameOf(scene(), scene().lastId);
    typeInTimetable(later, "arrival", "10\t25"); // Tab stays with the train, though its row has moved.
    EXPECT_EQ(train(later).leastDwell, 25.0);
    EXPECT_EQ(station.timetable->cellOf(idOf(scene(), later), "arrival").row(), 0);
    const Scene before = scene();
    typeInTimetable("Local", "cars", "2.5");
    EXPECT_THAT(window.status().text().toStdString(), HasSubstr("whole"));

    answerNext(QMessageBox::Ok);
    drop(folder.file("bad.csv", "name,platform,arrival\nA,Platform 1,soon\n"));
    ASSERT_TRUE(QTest::qWaitFor([this] { return !message.isEmpty(); }, patience));
    EXPECT_THAT(message.toStdString(), HasSubstr("bad.csv:2"));
    EXPECT_EQ(scene(), before);

    chooseFileNext(folder.file("day.csv", "name,platform,arrival\nEarly,Platform 1,7:32\nLate,Platform 1,7:40\n"));
    inNextDialog([this](QWidget*) { key(Qt::Key_Return); });
    pressAction("import-timetable");
    EXPECT_EQ(train("Early").arrival, 120.0);
    EXPECT_EQ(train("Late").arrival, 600.0);

    // Trains keep to the timetable without a run.
    scrubTo(610.0);
    EXPECT_EQ(look().trains.at(0).train, train("Late").id);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), before);
}

TEST_F(CrowdStation, AStandingTrainIsDraggedToWhereItShouldStop) {
    beginSmallStation();
    scrubTo(70.0);
    const Track before = track("Track 1");
    drag(onPlan({110.0, 0.0}), onPlan({113.0, 0.0}));
    EXPECT_EQ(selection(), Selection{{train("Local").id}});
    EXPECT_NEAR(train("Local").stopOffset, 3.0, 0.3);
    EXPECT_EQ(track("Track 1"), before);
    settle();
    EXPECT_THAT(findings(), Contains(Field(&Finding::rule, "train-doors")));
}

TEST_F(CrowdStation, FloorPlansGoOntoTheStoreyOnShowWithARoleForEachLayer) {
    drawRoom();
    pressAction("add-storey");
    const Id upper = scene().lastId;
    EXPECT_EQ(station.storey(), upper);
    chooseFileNext(folder.file("hall.wkt", "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (2 2, 3 2, 3 3, 2 2))"));
    pressAction("import-floor-plan");
    ASSERT_EQ(scene().floors.referringTo(upper).size(), 1U);

    const std::string square =
        "0\nLWPOLYLINE\n8\nKiosks\n90\n4\n70\n1\n10\n5\n20\n5\n10\n6\n20\n5\n10\n6\n20\n6\n10\n5\n20\n6\n";
    chooseFileNext(folder.file("plan.dxf", "0\nSECTION\n2\nENTITIES\n" + square + "0\nENDSEC\n0\nEOF\n"));
    inNextDialog([this](QWidget* dialog) {
        chooseIn(dialog->findChild<QTreeWidget*>()->findChild<QComboBox*>(), "Obstacle");
        QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
    });
    pressAction("import-floor-plan");
    EXPECT_EQ(only(scene().obstacles).storey, upper);
    EXPECT_EQ(areaOf(only(scene().obstacles).shape), 1.0);

    click(inOutline("Source 1"));
    EXPECT_NE(station.storey(), upper);
    chooseFileNext(folder.file("people.csv", "x,y\n1,1\n2,1.5\n"));
    run("import start points");
    EXPECT_EQ(only(scene().sources).expectedCount(), 2.0);
}

TEST_F(CrowdStation, TheExampleOpensInItsWorkspaceOnASmallScreen) {
    click(onButton("Platform 500"));
    EXPECT_TRUE(station.isVisible());
    EXPECT_EQ(window.size(), QSize(1366, 768));
    for (const QToolBar* bar : station.findChildren<QToolBar*>()) {
        for (QAction* action : bar->isVisible() ? bar->actions() : QList<QAction*>()) {
            EXPECT_TRUE(bar->widgetForAction(action)->isVisible()) << action->text().toStdString() << " has no room";
        }
    }
    settle();
    EXPECT_THAT(findings(), IsEmpty());
}

} // namespace
} // namespace yardwright
