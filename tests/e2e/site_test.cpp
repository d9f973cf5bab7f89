#include "core/scene/layers.h"
#include "core/scene/site_shapes.h"
#include "editor/app/site/sheet_dialog.h"
#include "tests/e2e/user.h"
#include "tests/support/expect.h"
#include "tests/support/other_programs.h"
#include "tests/support/site_scenes.h"
#include "tests/support/yards.h"
#include "widgets/panels/layers_panel.h"
#include "widgets/theme/theme.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

int countOf(const QImage& picture, const QColor& colour) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb own = picture.pixel(x, y);
            const int apart = std::abs(qRed(own) - colour.red()) + std::abs(qGreen(own) - colour.green()) +
                              std::abs(qBlue(own) - colour.blue());
            count += apart < 30 ? 1 : 0;
        }
    }
    return count;
}

class Site : public EditorTest {
protected:
    void look(const Vec2& from, const Vec2& to) {
        views.plan->frame(Box3(Vec3(from.x(), from.y(), 0.0), Vec3(to.x(), to.y(), 0.0)));
    }

    QPoint inLayers(std::string_view name, int column) {
        QApplication::processEvents();
        const QRect row = views.layers->visualItemRect(views.layers->itemOf(idOf(scene(), name)));
        return at(views.layers->viewport(),
                  QPointF(views.layers->columnViewportPosition(column) + (column == 0 ? 70 : 12), row.center().y()));
    }

    QColor colourAt(const Vec2& point) {
        return views.plan->grab().toImage().pixelColor(views.plan->toScreen(point).toPoint());
    }

    void saveAndReopen() {
        chooseFileNext(folder / "site.yard");
        key(Qt::Key_S, Qt::ControlModifier);
        begin(straightYard());
        drop(folder / "site.yard");
        QTest::qWait(20);
    }

    double pixel() { return 1.0 / views.plan->view().scale.x(); }
};

TEST_F(Site, ADimensionIsDrawnSquareAcrossTracksAndEdited) {
    begin(humpYard());
    look({560.0, -25.0}, {660.0, 25.0});
    key(Qt::Key_I);
    click(inPlan({600.0, 0.2}));
    click(inPlan({601.0, 8.8}));
    click(inPlan({610.0, 5.0}));
    ASSERT_EQ(scene().dimensions.size(), 1U);
    const Id id = idOf(scene(), "Dimension 1");
    const auto dimension = [&] { return scene().dimensions.at(id); };
    EXPECT_NEAR(dimension().length, 9.0, 1e-9);
    EXPECT_NEAR(dimension().offset, -10.0, 3.0 * pixel());
    EXPECT_EQ(undoSteps(), 1);

    key(Qt::Key_Escape);
    drag(inPlan(spanOf(dimension()).from), inPlan({600.5, -8.8}));
    EXPECT_NEAR(dimension().length, 18.0, 1e-9);
    enter("text", "Overall");
    EXPECT_EQ(figureOf(dimension()), "Overall 18.00 m");
    key(Qt::Key_Escape);
    const Vec2 start = dimension().pose().point;
    drag(inPlan(dimension().pose().ahead(4.0, dimension().offset)), inPlan(dimension().pose().ahead(4.0, -30.0)));
    EXPECT_NEAR(dimension().east - start.x(), 20.0, 5.0 * pixel());
    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(scene().dimensions.size(), 2U);
    key(Qt::Key_Delete);
    const Table<Dimension> before = scene().dimensions;
    EXPECT_EQ(before.size(), 1U);
    saveAndReopen();
    EXPECT_TRUE(scene().dimensions == before);
    look({560.0, -25.0}, {660.0, 25.0});
}

TEST_F(Site, ACalloutShowsInPlanIn3dAndInTheirPictures) {
    begin(humpYard());
    look({60.0, -30.0}, {200.0, 50.0});
    views.viewport->lookAt({120.0, 0.0, 2.0}, 60.0, 0.6, 0.4);
    const QColor ink = colourOf(Ink::Note, window.palette());
    EXPECT_EQ(countOf(views.plan->picture(), ink), 0);
    const int whiteBefore = countOf(views.viewport->largePicture(), Qt::white);
    key(Qt::Key_N);
    drag(inPlan({110.0, 0.2}), inPlan({140.0, 30.0}));
    type("Pin puller stands here <b>\n");
    ASSERT_EQ(scene().callouts.size(), 1U);
    const Id id = (*scene().callouts.begin())->id;
    const auto callout = [&] { return scene().callouts.at(id); };
    EXPECT_EQ(callout().text, "Pin puller stands here <b>");
    EXPECT_NEAR(callout().level, track("Track 1").profile.levelAt(callout().east), 1e-9);
    EXPECT_GT(countOf(views.plan->picture(), ink), 2000);
    EXPECT_GT(countOf(views.viewport->largePicture(), Qt::white), whiteBefore + 10'000);

    const Vec2 place = callout().pose().point;
    drag(inPlan({145.0, 30.0}), inPlan({165.0, 20.0}));
    EXPECT_EQ(callout().pose().point, place);
    EXPECT_LT((lineOf(callout()).to - Vec2(160.0, 20.0)).norm(), 4.0 * pixel());
    key(Qt::Key_Escape);
    click(at(views.viewport, *views.viewport->toScreen({place.x(), place.y(), callout().level}) - QPointF(0.0, 54.0)));
    EXPECT_THAT(selection(), ElementsAre(Pick{id}));
    key(Qt::Key_C, Qt::ControlModifier);
    moveTo(inPlan({90.0, 25.0}));
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(scene().callouts.size(), 2U);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene().callouts.size(), 1U);
}

TEST_F(Site, ADroppedPictureIsScaledByTwoPoints) {
    begin(straightYard());
    drop(folder.file("scan.tif", tiffOf(400, 200)));
    ASSERT_TRUE(QTest::qWaitFor([this] { return !scene().pictures.empty(); }, patience));
    const auto picture = [this] { return **scene().pictures.begin(); };
    const Pose middle = picture().pose();
    const double width = picture().width;
    const Vec2 first = middle.ahead(-width / 4.0, 10.0);
    click(inPlan(first));
    click(inPlan(middle.ahead(width / 4.0, 10.0)));
    type("150\n");
    EXPECT_NEAR(picture().width, 300.0, 3.0);
    EXPECT_NEAR(picture().height, picture().width / 2.0, 1e-9);
    EXPECT_LT((picture().pose().ahead(-75.0, 10.0 * 300.0 / width) - first).norm(), 2.0 * pixel());
    EXPECT_GT(colourAt(picture().pose().ahead(-80.0, 45.0)).green(), 240);
    EXPECT_LT(colourAt(picture().pose().ahead(-80.0, 45.0)).red(), 100);

    enter("width", "200");
    EXPECT_NEAR(picture().height, 100.0, 1e-9);
    const double north = picture().north;
    drag(inPlan(picture().pose().ahead(0.0, 50.0)), inPlan(picture().pose().ahead(0.0, 90.0)));
    EXPECT_NEAR(picture().north, north + 40.0, 10.0 * pixel());
    const Vec2 blue = picture().pose().ahead(50.0, 25.0);
    EXPECT_LT(colourAt(blue).red(), 100);
    click(inLayers("Picture", LayersPanel::Shown));
    EXPECT_GT(colourAt(blue).red(), 200);
    click(inLayers("Picture", LayersPanel::Shown));
    EXPECT_LT(colourAt(blue).red(), 100);
}

TEST_F(Site, APictureWithAWorldFileNeedsNoScalingAndIsRelinked) {
    std::ignore = folder.file("ortho.tfw", "0.5\n0\n0\n-0.5\n361000.25\n5641099.75\n");
    drop(folder.file("ortho.tif", tiffOf(400, 200)));
    ASSERT_TRUE(QTest::qWaitFor([this] { return !scene().pictures.empty(); }, patience));
    EXPECT_LT(colourAt({361'152.0, 5'641'052.0}).red(), 100);
    std::filesystem::rename(folder / "ortho.tif", folder / "moved.tif");
    saveAndReopen();
    EXPECT_GT(colourAt({361'152.0, 5'641'032.0}).red(), 200);
    click(inLayers("ortho", LayersPanel::Name));
    chooseFileNext(folder / "moved.tif");
    click(onButton("Relink file…"));
    EXPECT_LT(colourAt({361'152.0, 5'641'032.0}).red(), 100);
}

TEST_F(Site, TrackSnapsToAnUnderlay) {
    begin(straightYard());
    chooseFileNext(folder.file("survey.dxf", surveyDxf()));
    run("add dxf underlay");
    ASSERT_EQ(scene().underlays.size(), 1U);
    EXPECT_TRUE(scene().storeys.empty());
    key(Qt::Key_T);
    click(inPlan({100.0, 50.0}) + QPoint(3, -2));
    click(inPlan({200.0, 80.0}) + QPoint(-2, 3));
    key(Qt::Key_Return);
    EXPECT_LT((track("Track 2").plan.poseAt(0.0).point - Vec2(100.0, 50.0)).norm(), 1e-6);
    EXPECT_NEAR(track("Track 2").length(), std::hypot(100.0, 30.0), 1e-6);
    key(Qt::Key_Escape);
    click(inPlan({300.0, 80.0}));
    set(views.properties, "show Road");
    EXPECT_THAT((*scene().underlays.begin())->hiddenLayers, ElementsAre("Road"));
    key(Qt::Key_Z, Qt::ControlModifier);
}

TEST_F(Site, ALayerIsLockedAndHidden) {
    begin(humpYard());
    look({420.0, -30.0}, {700.0, 30.0});
    views.viewport->lookAt({470.0, 9.0, 1.0}, 50.0, 0.6, 0.5);
    click(inPlan({620.0, 9.0}));
    run("new layer");
    type("Stage 2\n");
    EXPECT_EQ(nameOf(scene(), track("Track 2").layer), "Stage 2");
    click(inLayers("Stage 2", LayersPanel::Locked));
    const Scene locked = scene();
    drag(inPlan({620.0, 0.0}), inPlan({620.0, -20.0}));
    EXPECT_THAT(window.status().text().toStdString(), HasSubstr("Track 2 is on the locked layer \"Stage 2\""));
    click(inPlan({620.0, 9.0}));
    key(Qt::Key_Delete);
    enter("name", "Other");
    EXPECT_TRUE(views.properties->hasRefusal());
    EXPECT_TRUE(scene() == locked);

    const QImage solids = views.viewport->picture();
    const QColor wagon = colourOf(Ink::Van, window.palette());
    EXPECT_GT(countOf(views.plan->picture(), wagon), 500);
    click(inLayers("Stage 2", LayersPanel::Shown));
    EXPECT_TRUE(selection().empty());
    EXPECT_EQ(countOf(views.plan->picture(), wagon), 0);
    EXPECT_NE(views.viewport->picture(), solids);
    click(inPlan({620.0, 9.0}));
    EXPECT_TRUE(selection().empty());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(views.viewport->picture(), solids);
    click(inLayers("Stage 2", LayersPanel::Locked));
    click(inPlan({620.0, -9.0}));
    choose(views.properties, "layer", "Stage 2");
    doubleClick(inLayers("Stage 2", LayersPanel::Name));
    EXPECT_THAT(selection(), ElementsAre(Pick{track("Track 2").id}, Pick{track("Track 3").id}));
}

TEST_F(Site, PicturesCarryTheAttribution) {
    Scene credited = humpYard();
    begin(credited);
    const QImage plan = views.plan->picture();
    const QImage solids = views.viewport->largePicture();
    credited.attribution = "© Map makers";
    begin(credited);
    const auto corner = [](const QImage& picture) {
        return picture.copy(picture.width() - 300, picture.height() - 60, 300, 60);
    };
    EXPECT_NE(corner(views.plan->picture()), corner(plan));
    EXPECT_NE(corner(views.viewport->largePicture()), corner(solids));
}

TEST_F(Site, SheetsArePreviewedAndExported) {
    begin(humpYard());
    inNextDialog([this](QWidget* widget) {
        auto* dialog = qobject_cast<SheetDialog*>(widget);
        const auto status = [dialog] {
            EXPECT_TRUE(QTest::qWaitFor([dialog] { return dialog->isCurrent(); }, patience));
            return dialog->findChild<QLabel*>("status")->text().toStdString();
        };
        const auto fill = [&](const QString& field, const QString& value) {
            QTest::mouseClick(dialog->findChild<QLineEdit*>(field), Qt::LeftButton);
            key(Qt::Key_A, Qt::ControlModifier);
            type(value);
        };
        QPushButton* accept = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        EXPECT_EQ(status(), "Sheet 1 of 2, on A1: Plan");
        choose(dialog, "paper", "A4");
        fill("scale", "50\n");
        fill("exaggeration", "100\n");
        const QListWidget* tracks = dialog->findChild<QListWidget*>();
        const auto tick = [tracks] {
            QTest::mouseClick(tracks->viewport(), Qt::LeftButton, {},
                              {10, tracks->visualItemRect(tracks->item(0)).center().y()});
        };
        EXPECT_THAT(status(), HasSubstr("more than the limit of 200 sheets"));
        EXPECT_FALSE(accept->isEnabled());
        fill("scale", "1000\n");
        fill("exaggeration", "10\n");
        choose(dialog, "paper", "A3");
        tick();
        EXPECT_THAT(status(), HasSubstr("Tick a track"));
        tick();
        EXPECT_EQ(status(), "Sheet 1 of 4, on A3: Plan, part 1 of 2");
        for (QToolButton* button : dialog->findChildren<QToolButton*>()) {
            if (button->accessibleName() == "Next sheet") {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
        EXPECT_EQ(status(), "Sheet 2 of 4, on A3: Plan, part 2 of 2");
        EXPECT_GT(countOf(dialog->findChild<Canvas*>()->grab().toImage(), Qt::white), 200'000);
        if (const QString pictures = qEnvironmentVariable("YARDWRIGHT_PICTURES"); !pictures.isEmpty()) {
            dialog->grab().save(pictures + "/SheetDialog.png");
        }
        QTabBar* tabs = dialog->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        fill("project", "North yard");
        QTest::mouseClick(accept, Qt::LeftButton);
    });
    chooseFileNext(folder / "yard.pdf");
    run("export sheets as pdf");
    EXPECT_EQ(scene().titleBlock.project, "North yard");
    EXPECT_THAT(outputOf(folder, "pdfinfo yard.pdf"),
                testing::AllOf(HasSubstr("(A3)"), testing::ContainsRegex("Pages: +4")));
    EXPECT_THAT(outputOf(folder, "pdftotext yard.pdf -"), HasSubstr("North yard"));
}

} // namespace
} // namespace yardwright
