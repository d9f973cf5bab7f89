#include "core/scene/fouling.h"
#include "core/scene/network.h"
#include "core/scene/stance.h"
#include "core/trains/packing.h"
#include "tests/e2e/user.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <QSpinBox>

namespace yardwright {
namespace {

using testing::HasSubstr;

/// The whole job of a new user, from the start page on, by mouse and keys alone.
class HumpYard : public EditorTest {
protected:
    void layLeadWithHump() {
        click(onButton("New yard"));
        ASSERT_TRUE(scene().tracks.empty());
        click(inPlan({0.0, 0.0}));
        moveTo(inPlan({300.0, 0.0}));
        type("600\n\n");
        ASSERT_NEAR(track("Track 1").length(), 600.0, 1e-9);
        click(onButton("Hump"));
        click(inPlan({120.0, 0.0}));
        ASSERT_EQ(classAt(track("Track 1"), 120.0), TrackClass::Hump);
        ASSERT_NEAR(track("Track 1").profile.levelAt(120.0), 2.0, 0.05);
    }

    void laySidings() {
        key(Qt::Key_W);
        click(inPlan({280.0, 4.0}));
        // The tool has gone on to the branch, and offers to lay it beside the lead.
        doubleClick(inPlan({600.0, 9.0}));
        ASSERT_LT((outwardPose(track("Track 2"), Side::End).point - Vec2(600.0, 9.0)).norm(), 2.0);
        ASSERT_NEAR(outwardPose(track("Track 2"), Side::End).point.y(), 9.0, 1e-9);
        key(Qt::Key_S);
        moveTo(inPlan({400.0, 0.0}));
        type("330\n");
        key(Qt::Key_B);
        for (const char* siding : {"Track 2", "Track 3"}) {
            click(inPlan(outwardPose(track(siding), Side::End).point));
            EXPECT_GT(usableExtent(scene(), track(siding).id).length(), 250.0);
            EXPECT_NEAR(outwardPose(track(siding), Side::End).heading, 0.0, 1e-9);
        }
        ASSERT_EQ(scene().turnouts.size(), 1U);
        ASSERT_EQ(scene().bufferStops.size(), 2U);
        key(Qt::Key_Escape);
        key(Qt::Key_Home);
    }

    void breakAndMendTheCrest() {
        ASSERT_THAT(findings(), testing::IsEmpty());
        click(inPlan({20.0, 0.0}));
        const GradientPoint crest = track("Track 1").profile.points()[2];
        click(inProfile(crest.distance, crest.level));
        enter("radius", "60");
        ASSERT_EQ(findings().size(), 1U);
        EXPECT_EQ(findings()[0].rule, "vertical-radius");
        EXPECT_EQ(findings()[0].value, 60.0);
        EXPECT_EQ(findings()[0].limit, 100.0);
        QApplication::processEvents();
        illustrate("tutorial-track-2");
        click(at(views.findings->viewport(), views.findings->fixButton(0).center()));
        EXPECT_THAT(findings(), testing::IsEmpty());
        EXPECT_EQ(track("Track 1").profile.points()[2].radius, 100.0);
    }

    void placeTrain() {
        const Alignment siding = track("Track 2").plan;
        drag(inLibrary("DE10"), inPlan(siding.poseAt(180.0).point));
        const auto* count = views.library->findChild<QSpinBox*>();
        doubleClick(at(count, {10.0, count->height() / 2.0}));
        type("5");
        drag(inLibrary("TAKI 1000"), inPlan(siding.poseAt(215.0).point));
        std::vector<Vehicle> train = vehiclesOn(scene(), track("Track 2").id);
        ASSERT_EQ(train.size(), 6U);
        EXPECT_EQ(train.front().type.name, "DE10");
        EXPECT_NEAR(extentOf(train).length(), 14.15 + 5 * 13.57, 1e-6) << "coupler to coupler";
        key(Qt::Key_F);
        illustrate("tutorial-track-3");
        key(Qt::Key_Home);
    }

    void undoAndRedoAll() {
        const Scene finished = scene();
        const int steps = undoSteps();
        EXPECT_EQ(steps, 11);
        for (int i = 0; i < steps; ++i) {
            key(Qt::Key_Z, Qt::ControlModifier);
        }
        EXPECT_EQ(scene(), emptyScene());
        for (int i = 0; i < steps; ++i) {
            key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        }
        ASSERT_EQ(scene(), finished);
    }

    void saveAndReopen() {
        const Scene finished = scene();
        chooseFileNext(folder / "yard");
        key(Qt::Key_S, Qt::ControlModifier);
        ASSERT_FALSE(window.isWindowModified());
        key(Qt::Key_N, Qt::ControlModifier);
        ASSERT_TRUE(scene().tracks.empty());
        chooseFileNext(folder / "yard.yard");
        key(Qt::Key_O, Qt::ControlModifier);
        ASSERT_EQ(scene(), finished);
    }

    void exportEverything() {
        chooseFileNext(folder / "yard.xml");
        run("export landxml");
        EXPECT_NEAR(trackNamed(must(loadScene(folder / "yard.xml")).scene, "Track 1")->profile.levelAt(120.0),
                    track("Track 1").profile.levelAt(120.0), 1e-3);
        inNextDialog([this](QWidget*) { key(Qt::Key_Return); });
        chooseFileNext(folder / "points.csv");
        run("export setting-out");
        EXPECT_THAT(contentsOf(folder / "points.csv"), HasSubstr("Track 3"));
        chooseFileNext(folder / "yard.obj");
        run("export obj");
        EXPECT_THAT(contentsOf(folder / "yard.obj"), HasSubstr("DE10_01"));
        for (const char* view : {"plan", "profile", "3D view"}) {
            chooseFileNext(folder / "view.png");
            run(QString("export %1 png").arg(view));
            EXPECT_GT(QImage(QString::fromStdString(folder / "view.png")).width(), 2000) << view;
            std::filesystem::remove(folder / "view.png");
        }
    }

    /// The colour on screen where the 3D view shows a point.
    QColor seenAt(const QImage& screen, const Vec3& point) {
        return screen.pixelColor(at(views.viewport, views.viewport->toScreen(point).value_or(QPointF(-1.0, -1.0))));
    }

    void lookAtTheTrain() {
        ASSERT_TRUE(views.viewport->isAvailable());
        const std::vector<Vehicle> train = vehiclesOn(scene(), track("Track 2").id);
        const auto lookAt = [this](const Vehicle& vehicle) {
            key(Qt::Key_Home);
            click(onVehicle(vehicle.name));
            key(Qt::Key_F);
            key(Qt::Key_Escape);
            moveTo(inLibrary("DE10"));
            return window.grab().toImage();
        };
        const QColor bonnet = seenAt(lookAt(train[0]), stanceOf(scene(), train[0]).body * Vec3(4.0, 0.0, 1.9));
        EXPECT_GT(bonnet.red(), 1.5 * std::max(bonnet.green(), bonnet.blue())) << "the DE10 is red";

        // Each wagon hides the ground that shows once it is deleted, and then the rails that it stood on show.
        for (std::size_t i = 1; i < train.size(); ++i) {
            const QImage with = lookAt(train[i]);
            click(onVehicle(train[i].name));
            key(Qt::Key_Delete);
            moveTo(inLibrary("DE10"));
            const QImage without = window.grab().toImage();
            const Vec3 tank = stanceOf(scene(), train[i]).body * Vec3(0.0, 0.0, 2.5);
            EXPECT_NE(seenAt(with, tank), seenAt(without, tank)) << train[i].name;
            expectRails(train[i].distance);
            key(Qt::Key_Z, Qt::ControlModifier);
            key(Qt::Key_Escape);
        }
    }

    /// Polished rail heads are brighter than the sleepers and ballast between them.
    void expectRails(double distance) {
        const Vec3 middle = pointAt(track("Track 2"), distance).position;
        const QPoint pivot = at(views.viewport, views.viewport->toScreen(middle).value_or(QPointF()));
        drag(pivot, pivot + QPoint(0, 100));
        wheel(pivot, 5);
        moveTo(inLibrary("DE10"));
        const QImage screen = window.grab().toImage();
        const auto brightness = [&](double left) {
            int sum = 0;
            for (int step = -10; step <= 10; ++step) {
                sum += seenAt(screen, railFrameAt(track("Track 2"), distance + 0.06 * step) * Vec3(0.0, left, 0.0))
                           .lightness();
            }
            return sum / 21;
        };
        for (const double rail : {-0.75, 0.75}) {
            EXPECT_GT(brightness(rail), brightness(0.0) + 15) << "a rail at " << distance;
        }
    }
};

TEST_F(HumpYard, TutorialIsLaidCheckedFilledUndoneSavedExportedAndSeen) {
    ASSERT_NO_FATAL_FAILURE(layLeadWithHump());
    ASSERT_NO_FATAL_FAILURE(laySidings());
    illustrate("tutorial-track-1");
    ASSERT_NO_FATAL_FAILURE(breakAndMendTheCrest());
    ASSERT_NO_FATAL_FAILURE(placeTrain());
    ASSERT_NO_FATAL_FAILURE(undoAndRedoAll());
    ASSERT_NO_FATAL_FAILURE(saveAndReopen());
    exportEverything();
    lookAtTheTrain();
}

} // namespace
} // namespace yardwright
