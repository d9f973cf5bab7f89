// Fitting, inspecting, and taking spheres in and out.

#include "core/io/sphere_files.h"
#include "tests/e2e/spheres_user.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::HasSubstr;
using State = StateBar::State;
using SphereFitting = SpheresTest;

TEST_F(SphereFitting, DropFitShrinkSeeTheGapCloseItAndExport) {
    fitBar();
    ASSERT_TRUE(spheres.isVisible());
    ASSERT_EQ(tree().levels.size(), 3);
    EXPECT_EQ(cover(), State::Good);
    EXPECT_EQ(gapPixels(), 0);

    pickMiddleSphere();
    const double radius = selectedSphere().radius;
    drag(inView(handles().knob), inView(handles().centre + 0.2 * (handles().knob - handles().centre)));
    EXPECT_NEAR(selectedSphere().radius, 0.2 * radius, 0.03 * radius);
    EXPECT_NE(cover(), State::Good);
    settle();
    EXPECT_EQ(cover(), State::Bad);
    EXPECT_THAT(spheres.coverBar->text().toStdString(), HasSubstr("Level 2 of Tree 1 has gaps"));
    click(onButton("Go to the worst gap"));
    EXPECT_GT(gapPixels(), 100);

    EXPECT_EQ(spheres.coverBar->findChildren<QToolButton*>().back()->text().toStdString(), "Refit");
    click(onButton("Close the gaps"));
    settle();
    EXPECT_THAT(window.status().text().toStdString(), testing::ContainsRegex("[0-9]+ spheres? grew, by .* mm"));
    EXPECT_EQ(cover(), State::Good);
    EXPECT_EQ(gapPixels(), 0);

    inNextDialog([this](QWidget*) { key(Qt::Key_Return); });
    chooseFileNext(folder / "bar.sph");
    click(onButton("Export spheres"));
    const MeshIndex mesh(spheres.editor.mesh()->model->shape);
    const SphereTree written = must(readSphereTree(folder / "bar.sph", mesh)).tree;
    EXPECT_EQ(written.levels.back().size(), tree().levels.back().size());
    EXPECT_TRUE(must(checkCover(mesh, written, 2, {})).proven);
}

TEST_F(SphereFitting, Tutorial) {
    click(onButton("Fit spheres"));
    dropMesh(YARDWRIGHT_TEST_FILES "/../../resources/examples/generator.obj");
    set(spheres.options, "depth", "2");
    click(onButton("Fit"));
    settle();
    EXPECT_EQ(cover(), State::Good);
    spheres.view->setFocus();
    key(Qt::Key_H);
    illustrate("tutorial-spheres-1");

    key(Qt::Key_H);
    pickMiddleSphere();
    key(Qt::Key_Delete);
    settle();
    EXPECT_EQ(cover(), State::Bad);
    illustrate("tutorial-spheres-2");
    click(onButton("Close the gaps"));
    settle();
    EXPECT_EQ(cover(), State::Good);
}

TEST_F(SphereFitting, LevelsShowAsTheyFinishAndCancellingLeavesNothing) {
    click(onButton("Fit spheres"));
    dropMesh(barFile());
    set(spheres.options, "depth", "5");
    const Scene before = scene();
    key(Qt::Key_F, Qt::ControlModifier);
    EXPECT_EQ(cover(), State::Working);
    ASSERT_TRUE(QTest::qWaitFor([this] { return spheres.view->scene().spheres().size() > 1; }, 120'000));
    EXPECT_EQ(scene(), before);
    click(onButton("Cancel"));
    settle();
    EXPECT_EQ(scene(), before);
    EXPECT_TRUE(spheres.view->scene().spheres().empty());
}

TEST_F(SphereFitting, UndoingTheImportStopsItsFit) {
    dropMesh(barFile());
    key(Qt::Key_F, Qt::ControlModifier);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(spheres.runner.isRunning());
    settle();
    EXPECT_TRUE(scene().meshes.empty() && scene().fits.empty());
}

TEST_F(SphereFitting, OptionsAreInRealUnitsAndTheFloorStartsUnderTheMesh) {
    dropMesh(barFile({0.0, 0.25, 0.0}));
    choose(spheres.properties, "unit", "Centimetres");
    choose(spheres.options, "layout", "Flat");
    set(spheres.options, "count", "12");
    set(spheres.options, "padding", "20");
    set(spheres.options, "keep_above_floor");
    EXPECT_DOUBLE_EQ(spheres.form.options().padding, 0.002); // 20 µm, for a bar that is now 4 mm long.
    EXPECT_DOUBLE_EQ(spheres.form.options().floorLevel, 0.2);
    set(spheres.options, "keep_above_floor");
    click(onButton("Fit"));
    settle();
    EXPECT_EQ(tree().levels.size(), 2);
    EXPECT_THAT(spheres.coverBar->text().toStdString(), HasSubstr("20 µm of padding"));
}

TEST_F(SphereFitting, ATreeOverTheLimitIsRefusedWhereItIsTyped) {
    dropMesh(barFile());
    set(spheres.options, "depth", "9");
    EXPECT_THAT(spheres.options->findChild<QLabel*>("refusal")->text().toStdString(), HasSubstr("limit"));
    EXPECT_EQ(spheres.form.options().depth, 3);
}

TEST_F(SphereFitting, ARefusedOptionStopsThatFitAndItsMessageGoesWithTheNext) {
    dropMesh(barFile());
    choose(spheres.options, "layout", "Fewest");
    set(spheres.options, "padding", "20");
    set(spheres.options, "protrusion");
    key(Qt::Key_A, Qt::ControlModifier);
    type("3");
    key(Qt::Key_F, Qt::ControlModifier);
    EXPECT_FALSE(spheres.runner.isRunning());
    EXPECT_TRUE(spheres.options->hasRefusal());
    key(Qt::Key_F, Qt::ControlModifier);
    EXPECT_TRUE(spheres.runner.isRunning());
    EXPECT_FALSE(spheres.options->hasRefusal());
}

TEST_F(SphereFitting, AListKeepsTheFocusWhileKeysChangeIt) {
    fitBar();
    pickMiddleSphere();
    spheres.options->findChild<QComboBox*>("layout")->setFocus();
    for (const FitLayout layout : {FitLayout::Flat, FitLayout::Tolerance}) {
        key(Qt::Key_Down);
        EXPECT_EQ(spheres.form.options().layout, layout);
        EXPECT_EQ(window.focusWidget()->objectName().toStdString(), "layout");
    }
}

TEST_F(SphereFitting, TheFloorGapIsShownAndSpheresBelowTheFloorAreReported) {
    dropMesh(barFile());
    choose(spheres.options, "layout", "Flat");
    set(spheres.options, "count", "12");
    set(spheres.options, "keep_above_floor");
    set(spheres.options, "floor_gap", "0");
    EXPECT_TRUE(spheres.options->hasRefusal());
    EXPECT_NEAR(spheres.options->findChild<QLineEdit*>("floor_gap")->text().toDouble(), 8.49, 0.5);
    set(spheres.options, "floor_gap", "30");
    click(onButton("Fit"));
    settle();
    EXPECT_THAT(spheres.coverBar->text().toStdString(), HasSubstr("a gap of 30 mm at the floor"));

    pickMiddleSphere();
    set(spheres.properties, "radius", "300");
    settle();
    EXPECT_THAT(spheres.coverBar->text().toStdString(), HasSubstr("1 sphere of level 1 reaches below the floor"));
    inNextDialog([this](QWidget* dialog) {
        EXPECT_TRUE(std::ranges::any_of(dialog->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("below the floor");
        }));
        key(Qt::Key_Escape);
    });
    key(Qt::Key_E, Qt::ControlModifier);
}

TEST_F(SphereFitting, ANarrowFloorGapIsBlamedForALevelWorseThanTheRoot) {
    dropMesh(barFile());
    choose(spheres.options, "layout", "Flat");
    set(spheres.options, "count", "2");
    set(spheres.options, "keep_above_floor");
    click(onButton("Fit"));
    settle();
    EXPECT_THAT(spheres.coverBar->text().toStdString(), HasSubstr("A floor gap wider than 8.49 mm helps"));
}

TEST_F(SphereFitting, TheTableWipesTheRowsOfADeeperFit) {
    fitBar();
    const QTreeWidget* table = spheres.errors->table;
    const QRect lastRow = table->visualItemRect(table->topLevelItem(2));
    choose(spheres.options, "layout", "Flat");
    set(spheres.options, "count", "4");
    click(onButton("Fit"));
    settle();
    QTest::qWait(50);
    const QRect onScreen(table->viewport()->mapTo(&window, lastRow.topLeft()), lastRow.size());
    const QImage row = window.screen()->grabWindow(window.winId()).toImage().copy(onScreen);
    QImage blank = row;
    blank.fill(row.pixelColor(0, 0));
    EXPECT_EQ(row, blank);
}

TEST_F(SphereFitting, NoOutputReplacesAMeshsFile) {
    fitBar();
    const std::string mesh = contentsOf(folder / "bar.obj");
    inNextDialog([this](QWidget* dialog) {
        choose(dialog, "format", "OBJ");
        key(Qt::Key_Return);
    });
    inNextDialog([this](QWidget* dialog) {
        EXPECT_THAT(qobject_cast<QFileDialog*>(dialog)->selectedFiles().value(0).toStdString(),
                    testing::EndsWith("/bar-spheres.obj"));
        key(Qt::Key_Escape);
    });
    key(Qt::Key_E, Qt::ControlModifier);

    std::filesystem::create_symlink(folder / "bar.obj", folder / "link.png");
    for (const auto& [action, file] : {std::pair{"sphere view png", "link.png"},
                                       {"error chart csv", "bar.obj"},
                                       {"save as", "bar.obj"},
                                       {"export spheres", "bar.obj"}}) {
        if (std::string_view(action) == "export spheres") {
            inNextDialog([this](QWidget*) { key(Qt::Key_Return); });
        }
        message.clear();
        chooseFileNext(folder / file);
        answerNext(QMessageBox::Ok);
        run(action);
        EXPECT_THAT(message.toStdString(), HasSubstr("the file of the scene's mesh")) << action;
    }
    EXPECT_EQ(contentsOf(folder / "bar.obj"), mesh);
}

TEST_F(SphereFitting, UndoingAnImportTakesBackItsWarning) {
    dropMesh(barFile());
    drop(folder.file("other.sph", "2 2\n9 9 9 0.3 1\n8.9 9 9 0.125 1\n9.1 9 9 0.125 1\n"));
    settle();
    ASSERT_TRUE(spheres.banner->isVisible());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(spheres.banner->isVisible());
}

TEST_F(SphereFitting, TwoFitsStandSideBySideWithOneCameraAndOneScale) {
    fitBar();
    choose(spheres.options, "method", "Octree");
    click(onButton("Fit"));
    settle();
    click(onButton("Compare"));
    key(Qt::Key_H);
    settle();
    ASSERT_TRUE(spheres.comparison->isVisible());
    EXPECT_EQ(spheres.view->scene().fit->options.method, FitMethod::Octree);
    EXPECT_EQ(spheres.comparison->scene().fit->options.method, FitMethod::Tight);
    EXPECT_EQ(spheres.view->scene().heatTop, spheres.comparison->scene().heatTop);
    EXPECT_NE(spheres.view->picture(), spheres.comparison->picture());
    EXPECT_EQ(spheres.errors->table->topLevelItemCount(), 6);

    const QPoint start = at(spheres.comparison, {30.0, 200.0});
    drag(start, start + QPoint(60, -150));
    EXPECT_LT(spheres.view->camera().pitch(), -0.3);
    EXPECT_EQ(spheres.view->camera().eye(), spheres.comparison->camera().eye());

    chooseFileNext(folder / "errors.csv");
    run("error chart csv");
    EXPECT_THAT(contentsOf(folder / "errors.csv"),
                testing::AllOf(HasSubstr("Protrusion (mm)"), HasSubstr("Octree 1,Mean,8,")));
    chooseFileNext(folder / "both.png");
    run("sphere view png");
    EXPECT_GT(QImage(QString::fromStdString(folder / "both.png")).width(), 3000);
}

TEST_F(SphereFitting, TheLevelFollowsKeysTableAndChartAndWFindsTheWorstSphere) {
    fitBar();
    key(Qt::Key_BracketLeft);
    EXPECT_EQ(spheres.view->scene().level, 1);
    const QTreeWidget* table = spheres.errors->table;
    click(at(table->viewport(), table->visualItemRect(table->topLevelItem(0)).center()));
    EXPECT_EQ(spheres.view->scene().level, 0);
    const ChartView* chart = spheres.errors->chart;
    click(at(chart, chart->toScreen(chart->chart().series.at(0).points.at(2))));
    EXPECT_EQ(spheres.view->scene().level, 2);

    click(onButton("Worst protrusion"));
    const LevelMetrics metrics = must(measureLevel(spheres.surveyor.mesh()->index, tree().levels[2]));
    EXPECT_THAT(spheres.editor.spheres().indices, testing::ElementsAre(metrics.worstSphere));
    EXPECT_LE((onMesh(metrics.protrusions[metrics.worstSphere].place) - inView(spheres.view->camera().size() / 2.0))
                  .manhattanLength(),
              2);
}

TEST_F(SphereFitting, ADroppedToolkitFileIsMovedOntoItsMesh) {
    const std::filesystem::path file =
        folder.file("theirs.sph", "2 2\n0 0 0 0.3 1\n-0.1 0 0 0.125 1\n0.1 0 0 0.125 1\n");
    answerNext(QMessageBox::Ok);
    drop(file);
    EXPECT_THAT(message.toStdString(), HasSubstr("add the mesh first"));

    dropMesh(barFile());
    drop(file);
    settle();
    EXPECT_THAT(window.status().text().toStdString(), HasSubstr("middle of the mesh's box"));
    EXPECT_LT((tree().at({1, 1}).sphere.centre - Vec3(0.4, 0.05, 0.0)).norm(), 1e-9);
    EXPECT_EQ(cover(), State::Good);
}

TEST_F(SphereFitting, ExportWarnsOfGapsOnTheLevelThatItWrites) {
    fitBar();
    pickMiddleSphere();
    set(spheres.properties, "radius", "1");
    inNextDialog([this](QWidget* dialog) {
        const QPushButton* accept = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        choose(dialog, "format", "URDF");
        EXPECT_THAT(accept->text().toStdString(), HasSubstr("with gaps"));
        choose(dialog, "level", "1:");
        EXPECT_THAT(accept->text().toStdString(), testing::Not(HasSubstr("with gaps")));
        QTest::keyClicks(dialog->findChild<QLineEdit*>("link"), "_link");
        key(Qt::Key_Return);
    });
    chooseFileNext(folder / "bar.urdf");
    key(Qt::Key_E, Qt::ControlModifier);
    const QString urdf = QString::fromStdString(contentsOf(folder / "bar.urdf"));
    EXPECT_EQ(urdf.count("<sphere "), tree().levels[1].size());
    EXPECT_TRUE(urdf.contains("bar_link"));
}

TEST_F(SphereFitting, FitsSurviveSavingAndAMissingMesh) {
    fitBar();
    pickMiddleSphere();
    key(Qt::Key_P);
    const SphereTree saved = tree();
    chooseFileNext(folder / "bar.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_FALSE(spheres.isVisible());

    std::filesystem::rename(folder / "bar.obj", folder / "moved.obj");
    drop(folder / "bar.yard");
    settle();
    ASSERT_TRUE(spheres.isVisible());
    EXPECT_EQ(cover(), State::Doubtful);
    click(inView(spheres.view->camera().size() / 2.0));
    for (const Qt::Key each : {Qt::Key_F, Qt::Key_G, Qt::Key_W, Qt::Key_A, Qt::Key_Delete, Qt::Key_S}) {
        key(each);
    }
    chooseFileNext(folder / "moved.obj");
    click(onButton("Find the mesh's file…"));
    settle();
    EXPECT_EQ(tree(), saved);
    EXPECT_EQ(cover(), State::Good);
}

TEST_F(SphereFitting, PanelsStayWithTheirWorkspaceAndAreRemembered) {
    dropMesh(barFile());
    auto* floating = spheres.findChild<QDockWidget*>("tree");
    floating->setFloating(true);
    spheres.findChild<QDockWidget*>("errors")->close();
    key(Qt::Key_1, Qt::ControlModifier);
    EXPECT_FALSE(floating->isVisible());
    answerNext(QMessageBox::Discard);
    window.close();

    MainWindow next;
    next.show();
    next.showWorkspace(MainWindow::Workspace::Spheres);
    EXPECT_TRUE(next.spheres().tree->isVisible());
    EXPECT_FALSE(next.spheres().errors->isVisible());
}

TEST_F(SphereFitting, EachWorkspaceKeepsItsKeysToItself) {
    begin(humpYard());
    dropMesh(barFile());
    EXPECT_FALSE(spheres.isVisible());
    key(Qt::Key_V);
    key(Qt::Key_A, Qt::ControlModifier);
    const Scene before = scene();
    click(onButton("Spheres"));
    settle();
    key(Qt::Key_Delete);
    key(Qt::Key_X);
    key(Qt::Key_S);
    EXPECT_EQ(scene(), before);
    EXPECT_TRUE(spheres.look.section);
    key(Qt::Key_1, Qt::ControlModifier);
    key(Qt::Key_S);
    EXPECT_TRUE(views.isVisible());
    EXPECT_TRUE(spheres.look.section);
}

} // namespace
} // namespace yardwright
