#include "core/drawing/cloth/cloth_look.h"
#include "core/io/formats.h"
#include "core/io/mesh_file.h"
#include "core/scene/bounds.h"
#include "core/scene/cloth/cloth_host.h"
#include "core/scene/cloth/drape_report.h"
#include "editor/app/cloth/cloth_bar.h"
#include "editor/app/cloth/cloth_commands.h"
#include "editor/app/cloth/cloth_runner.h"
#include "editor/app/cloth/levels_dialog.h"
#include "editor/app/cloth/ride_runner.h"
#include "editor/app/shunting/run_control.h"
#include "editor/app/shunting/shunting_commands.h"
#include "tests/e2e/spheres_user.h"
#include "tests/support/loaded_scenes.h"
#include "tests/support/shapes.h"
#include "widgets/hump/figure_view.h"
#include "widgets/panels/timeline.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Cloths : public SpheresTest {
protected:
    void awaitCloth() {
        ASSERT_TRUE(QTest::qWaitFor([this] { return commands.runner->active() == Id::None; }, patience));
        QApplication::processEvents();
    }

    const Cloth& cloth() { return **scene().cloths.begin(); }
    const Vehicle& wagon(std::string_view name) { return scene().vehicles.at(idOf(scene(), name)); }
    std::string state() { return commands.bar().state->text().toStdString(); }
    QPoint in3d(const Vec3& point) { return at(views.viewport, views.viewport->toScreen(point).value()); }

    /// In the yard's 3D view.
    QPoint onCloth(std::size_t point) { return in3d(hostFrameOf(scene(), cloth().host) * cloth().shape.at(point)); }

    /// In the Spheres workspace.
    QPoint onSheet(std::size_t point) {
        return onMesh(meshesOn(scene(), cloth().host).front().place.inverse() * cloth().shape.at(point));
    }

    std::size_t middle() { return cloth().indexOf(cloth().columns / 2, cloth().rows / 2); }

    void lookAtTheWagon() {
        views.plan->frame(Box3(Vec3(88.0, -4.0, 0.0), Vec3(112.0, 4.0, 0.0)));
        views.viewport->lookAt({100.0, 0.0, 2.0}, 13.0, 1.2, 0.6);
        QApplication::processEvents();
    }

    /// Starts with the tarpaulin lying on its load, and selected.
    void beginCovered() {
        begin(must(drape(coveredYard(), coveredYard().lastId, 3.0)));
        lookAtTheWagon();
        click(onCloth(middle()));
        ASSERT_THAT(selection(), ElementsAre(Pick{cloth().id}));
    }

    /// Pulls until the cloth has followed by so many metres, and leaves the button down.
    void startPull(QPoint from, QPoint to, double metres) {
        const std::vector<Vec3> before = cloth().shape;
        startDrag(from, to);
        const auto hasFollowed = [&] {
            const auto now = commands.runner->moving();
            return now && !std::ranges::equal(now->shape, before, [metres](const Vec3& a, const Vec3& b) {
                       return (a - b).norm() < metres;
                   });
        };
        ASSERT_TRUE(QTest::qWaitFor(hasFollowed, patience));
    }

    ClothCommands& commands = *window.findChild<ClothCommands*>();
};

TEST_F(Cloths, ALoadWithATarpaulin) {
    Scene start = must(addRake(straightYard(), vehicleType("Sgns"), 1, {idOf(straightYard(), "Track 1"), 100.0}));
    start = must(addRake(start, vehicleType("DE10"), 1, {idOf(start, "Track 1"), 84.0, 2.0}));
    start.shunting.plan = {{0.0, Action::Drive, start.lastId},
                           {0.0, Action::Reverser, Id::None, 1},
                           {0.0, Action::Notch, Id::None, 8},
                           {12.0, Action::Finish}};
    begin(start);
    lookAtTheWagon();
    inNextDialog([this](QWidget*) { key(Qt::Key_Return); });
    drop(folder.file("crate.obj", objOf(boxMesh(Vec3::Zero(), {4.0, 1.6, 2.0}))));
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.findChild<QAction*>("scenery")->isChecked(); }, patience));
    click(inPlan({100.5, 0.3}));
    ASSERT_EQ(wagon("Sgns_01").cargo.size(), 1U);
    EXPECT_EQ(wagon("Sgns_01").cargo[0].along, 0.0);
    enter("mass", "12,5");
    EXPECT_EQ(wagon("Sgns_01").carried(), 12.5);

    const Scene bare = scene();
    const int steps = undoSteps();
    key(Qt::Key_T, Qt::ShiftModifier);
    ASSERT_TRUE(QTest::qWaitFor([this] { return commands.runner->moving() != nullptr; }, patience))
        << "it is seen to fall";
    awaitCloth();
    EXPECT_THAT(state(), HasSubstr("Tarpaulin 1 lies in place"));
    EXPECT_EQ(undoSteps(), steps + 1);
    const Scene dropped = scene();
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), bare);
    key(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(scene(), dropped);

    click(onButton("Tie down"));
    awaitCloth();
    const Scene tied = scene();
    EXPECT_TRUE(isTied(cloth()));
    EXPECT_LT(reportOn(scene(), cloth()).stretch.mean, 0.01);

    const QPoint from = onCloth(middle());
    startPull(from, from - QPoint(0, 60), 0.05);
    release(from - QPoint(0, 60));
    awaitCloth();
    EXPECT_NE(scene(), tied);
    EXPECT_EQ(undoSteps(), steps + 3);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), tied);

    chooseFileNext(folder / "a.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    key(Qt::Key_N, Qt::ControlModifier);
    chooseFileNext(folder / "a.yard");
    key(Qt::Key_O, Qt::ControlModifier);
    EXPECT_TRUE(scene().cloths == tied.cloths && scene().vehicles == tied.vehicles);
    EXPECT_THAT(state(), HasSubstr("lies in place"));

    const ShuntingCommands& shunting = *window.findChild<ShuntingCommands*>();
    key(Qt::Key_F5);
    ASSERT_TRUE(QTest::qWaitFor([&] { return shunting.control->current() != nullptr; }, patience));
    key(Qt::Key_K);
    while (shunting.timeline->time() < 8.0) {
        shunting.timeline->setTime(shunting.timeline->time() + 0.5);
        ASSERT_TRUE(QTest::qWaitFor([this] { return !commands.rides->isBusy(); }, patience));
    }
    const Cloth& riding = *commands.rides->moving().at(cloth().id);
    EXPECT_NE(riding.shape, cloth().shape);
    EXPECT_TRUE(liesOnHost(scene(), riding));
    const yardwright::Run& run = shunting.control->current()->now();
    const Vec3 top = run.stanceOf(run.indexOf(cloth().host).value()).body * riding.shape[middle()];
    EXPECT_GT(top.x(), 110.0);
    views.viewport->lookAt(top, 14.0, 1.0, 0.5);
    EXPECT_EQ(views.viewport->objectUnder(views.viewport->toScreen(top).value())->first, Pick{cloth().id});
    EXPECT_TRUE(scene().cloths == tied.cloths) << "a run leaves the scene alone";
}

TEST_F(Cloths, ALoadIsPickedDraggedCopiedAndDeleted) {
    begin(loadedYard());
    lookAtTheWagon();
    const Pick load{wagon("Flat").id, Part::Cargo, 0};
    click(in3d({100.0, 0.0, 2.655}));
    EXPECT_THAT(selection(), ElementsAre(load));
    EXPECT_EQ(views.outline->selectedItems().at(0)->text(0), "crate 1");
    drag(in3d({100.0, 0.0, 2.655}), in3d({102.0, 0.0, 2.655}));
    EXPECT_NEAR(wagon("Flat").cargo[0].along, 2.0, 0.1);
    drag(inPlan({102.0, 0.0}), inPlan({96.0, 0.1}));
    EXPECT_NEAR(wagon("Flat").cargo[0].along, -4.0, 0.2);
    EXPECT_EQ(wagon("Flat").cargo[0].across, 0.0);
    EXPECT_EQ(wagon("Flat").distance, 100.0);
    enter("mass", "71");
    EXPECT_THAT(views.properties->findChild<QLabel*>("refusal")->text().toStdString(), HasSubstr("at most 70 t"));

    views.plan->frame(Box3(Vec3(88.0, -4.0, 0.0), Vec3(162.0, 4.0, 0.0)));
    drag(inPlan({96.0, 0.0}), inPlan({150.0, 0.0}));
    EXPECT_TRUE(wagon("Flat").cargo.empty());
    EXPECT_THAT(selection(), ElementsAre(Pick{wagon("Spare").id, Part::Cargo, 0}));
    key(Qt::Key_X, Qt::ControlModifier);
    EXPECT_TRUE(wagon("Spare").cargo.empty());
    moveTo(inPlan({100.0, 0.0}));
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(selection(), ElementsAre(load));
    key(Qt::Key_Delete);
    EXPECT_TRUE(wagon("Flat").cargo.empty());

    click(inPlan({100.0, 0.0}));
    chooseFileNext(barFile());
    inNextDialog([this](QWidget*) { key(Qt::Key_Return); });
    key(Qt::Key_L, Qt::ShiftModifier);
    EXPECT_EQ(wagon("Flat").cargo.at(0).name, "bar 1");
    click(inPlan({100.0, 0.0}));
    EXPECT_THAT(selection(), ElementsAre(Pick{load.id})) << "a second click goes on to the wagon";

    views.library->findChild<QListWidget*>()->scrollToBottom();
    views.viewport->lookAt({150.0, 0.0, 1.0}, 20.0, 1.5, 0.2);
    drag(inLibrary("crate"), in3d({150.0, -1.4, 1.1}));
    EXPECT_EQ(wagon("Spare").cargo.size(), 1U);
    EXPECT_TRUE(scene().scenery.empty());
}

TEST_F(Cloths, ATarpaulinFollowsItsLoadAndSaysWhatIsWrong) {
    beginCovered();
    const Scene before = scene();
    drag(inPlan({100.0, 0.0}), inPlan({100.0, 6.0}));
    awaitCloth();
    EXPECT_THAT(state(), HasSubstr("has fallen off"));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), before);

    key(Qt::Key_Escape);
    drag(inPlan({100.0, 0.0}), inPlan({104.0, 0.0}));
    awaitCloth();
    EXPECT_NEAR(boundsOf(scene(), Pick{cloth().id}).center().x(), 104.0, 0.3);
    EXPECT_THAT(state(), HasSubstr("lies in place"));
    EXPECT_EQ(undoSteps(), 1);

    const QTreeWidgetItem* tree = views.outline->itemOf(idOf(scene(), "Tree 1"));
    click(at(views.outline->viewport(), views.outline->visualItemRect(tree).center()));
    key(Qt::Key_Delete);
    EXPECT_THAT(state(), HasSubstr("out of date"));
    EXPECT_TRUE(scene().fits.empty() && commands.runner->active() == Id::None);
}

TEST_F(Cloths, ASettingThatWouldBlowUpIsRefusedWithTheReason) {
    Scene start = coveredYard();
    Cloth stiff = start.cloths.at(start.lastId);
    stiff.fabric.weight = 0.005;
    stiff.fabric.stretchStiffness = 1e8;
    start.cloths.put(stiff);
    begin(start);
    EXPECT_THAT(state(), HasSubstr("has not been dropped"));
    window.document().select({{stiff.id}});
    choose(views.properties, "integrator", "Euler");
    EXPECT_THAT(views.properties->findChild<QLabel*>("refusal")->text().toStdString(), HasSubstr("substeps"));
    EXPECT_EQ(scene(), start);
}

TEST_F(Cloths, UndoAndEscapeEndWhatIsUnderWay) {
    beginCovered();
    const Scene before = scene();
    const QPoint from = onCloth(middle());
    startPull(from, from - QPoint(0, 60), 0.2);
    key(Qt::Key_Escape);
    release(from - QPoint(0, 60));
    EXPECT_EQ(commands.runner->moving(), nullptr);
    EXPECT_EQ(undoSteps(), 0);

    enter("wind_speed", "4");
    EXPECT_EQ(commands.runner->active(), cloth().id);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(commands.runner->active(), Id::None);
    EXPECT_EQ(scene(), before);
    key(Qt::Key_Y, Qt::ControlModifier);
    click(onButton("Drop again"));
    key(Qt::Key_Delete);
    EXPECT_TRUE(scene().cloths.empty() && commands.runner->active() == Id::None);
    EXPECT_FALSE(commands.bar().isVisible());
}

TEST_F(Cloths, ASheetOnAMeshIsPinnedColouredComparedAndExported) {
    fitBar();
    click(onButton("Drop sheet"));
    ASSERT_TRUE(QTest::qWaitFor([this] { return spheres.properties->height() > spheres.options->height(); }, patience));
    set(spheres.properties, "columns", "24");
    set(spheres.properties, "rows", "12");
    awaitCloth();
    ASSERT_EQ(spheres.cloth(), cloth().id);
    EXPECT_THAT(state(), HasSubstr("Sheet 1 lies in place"));
    choose(spheres.properties, "material", "Canvas");
    awaitCloth();
    EXPECT_EQ(cloth().fabric.name, "Canvas");

    click(onButton("Pin points"));
    const std::size_t flank = cloth().indexOf(12, 4);
    QPoint top = onSheet(flank);
    click(top);
    ASSERT_EQ(cloth().pins.size(), 1U);
    click(top + QPoint(2, 1));
    EXPECT_TRUE(cloth().pins.empty());
    awaitCloth();
    const double level = cloth().shape[flank].z();
    top = onSheet(flank);
    startPull(top, top - QPoint(0, 80), 0.025);
    release(top - QPoint(0, 80));
    awaitCloth();
    EXPECT_GT(cloth().pins.at(0).anchor.z(), level + 0.01);
    run("Free all points");
    awaitCloth();

    const QPoint centre = spheres.view->meshToScreen(spheres.editor.mesh()->model->bounds.center())->toPoint();
    const QColor plain = spheres.view->picture().pixelColor(centre);
    EXPECT_GT(plain.red(), plain.blue());
    key(Qt::Key_S, Qt::ShiftModifier);
    const QColor slack = spheres.view->picture().pixelColor(centre);
    EXPECT_GT(slack.blue(), slack.red()) << "little stretch is violet to teal";

    run("Compare tree levels");
    FigureView& table = *commands.levels->table;
    ASSERT_TRUE(QTest::qWaitFor([&] { return table.table().rows.size() == 3; }, patience));
    const auto meanGap = [&](std::size_t row) { return std::get<double>(table.table().rows[row].cells[2].value); };
    EXPECT_GT(meanGap(1), meanGap(2));
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(1, 1)).center());
    awaitCloth();
    EXPECT_EQ(cloth().level, 1);
    EXPECT_TRUE(liesOnHost(scene(), cloth()));
    commands.levels->close();
    const QList<QSlider*> sliders = spheres.findChildren<QSlider*>();
    QSlider* slider = *std::ranges::find(sliders, QString("Level"), &QWidget::accessibleName);
    click(at(slider, QPointF(slider->width() - 4, slider->height() / 3.0)));
    awaitCloth();
    EXPECT_EQ(cloth().level, 2);

    chooseFileNext(folder / "sheet.obj");
    run("Export Cloth as OBJ");
    EXPECT_EQ(must(readModel(folder / "sheet.obj")).model.vertices.size(), cloth().pointCount());
}

TEST_F(Cloths, AMissingLoadIsRelinkedAndItsTarpaulinKeepsItsPins) {
    Scene start = must(drape(coveredYard(), coveredYard().lastId, 3.0));
    start.cloths.put(withPinToggled(start.cloths.at(start.lastId), 0));
    MeshAsset mesh = start.meshes.at(idOf(start, "crate"));
    const auto file = folder.file("crate.obj", objOf(mesh.model->shape));
    mesh.model = nullptr;
    start.meshes.put(mesh);
    begin(start);
    lookAtTheWagon();
    EXPECT_THAT(state(), HasSubstr("is missing"));
    click(inPlan({100.0, 0.0}));
    chooseFileNext(file);
    click(onButton("Relink…"));
    awaitCloth();
    EXPECT_THAT(state(), HasSubstr("lies in place"));
    EXPECT_EQ(cloth().pins, start.cloths.at(start.lastId).pins);
}

TEST_F(Cloths, Tutorial) {
    click(onButton("Tarpaulin"));
    views.plan->frame(Box3(Vec3(5.0, -4.0, 0.0), Vec3(65.0, 4.0, 0.0)));
    drag(inLibrary("generator"), inPlan({16.0, 0.0}));
    ASSERT_EQ(wagon("Sgns_02").cargo.size(), 2U);
    enter("mass", "8.5");
    views.plan->setFocus();
    key(Qt::Key_F);
    illustrate("tutorial-cloth-1");

    key(Qt::Key_T, Qt::ShiftModifier);
    awaitCloth();
    click(onButton("Tie down"));
    awaitCloth();
    key(Qt::Key_F);
    key(Qt::Key_S, Qt::ShiftModifier);
    EXPECT_THAT(state(), HasSubstr("lies in place"));
    EXPECT_TRUE(isTied(**(scene().cloths.end() - 1)));
    illustrate("tutorial-cloth-2");
}

TEST_F(Cloths, TheExampleBringsItsMeshAndCanBeSaved) {
    click(onButton("Tarpaulin"));
    EXPECT_THAT(state(), HasSubstr("lies in place"));
    EXPECT_THAT(findings(), testing::IsEmpty());
    chooseFileNext(folder / "a.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    const LoadedScene again = must(loadScene(folder / "a.yard"));
    EXPECT_THAT(again.warnings, testing::IsEmpty());
    EXPECT_TRUE(liesOnHost(again.scene, cloth()));
}

} // namespace

} // namespace yardwright
