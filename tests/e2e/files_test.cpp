#include "core/io/scene_file.h"
#include "core/scene/edits/track_edits.h"
#include "tests/e2e/user.h"
#include "tests/support/expect.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/yards.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using Files = EditorTest;
using testing::HasSubstr;

TEST_F(Files, TheStartPageOffersAnExampleWithoutFindings) {
    click(onButton("Hump yard"));
    EXPECT_GE(scene().turnouts.size(), 7U);
    EXPECT_GT(scene().vehicles.size(), 20U);
    EXPECT_THAT(findings(), testing::IsEmpty());
    EXPECT_EQ(window.size(), QSize(1366, 768));
}

TEST_F(Files, ABadFileNamesLineAndCauseAndLeavesTheScene) {
    begin(humpYard());
    const std::string text = sceneText(straightYard());
    chooseFileNext(folder.file("cut.yard", text.substr(0, text.find("\"tracks\""))));
    answerNext(QMessageBox::Ok);
    key(Qt::Key_O, Qt::ControlModifier);
    EXPECT_THAT(message.toStdString(), testing::ContainsRegex("cut.yard:[0-9]+: "));
    EXPECT_EQ(scene(), humpYard());
}

TEST_F(Files, ASaveThatFailsPartWayKeepsTheOldFileAndTheChanges) {
    must(saveScene(humpYard(), folder / "yard.yard"));
    const std::string before = contentsOf(folder / "yard.yard");
    chooseFileNext(folder / "yard.yard");
    click(onButton("Open…"));
    click(onVehicle("DE10_01"));
    key(Qt::Key_Delete);
    {
        const FileSizeLimit fullDisk(2000);
        answerNext(QMessageBox::Cancel);
        key(Qt::Key_S, Qt::ControlModifier);
    }
    EXPECT_THAT(message.toStdString(), HasSubstr("could not be saved"));
    EXPECT_EQ(contentsOf(folder / "yard.yard"), before);
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(Files, AnImportedSceneIsNotSavedOverUnasked) {
    must(saveScene(humpYard(), folder / "source.yard"));
    chooseFileNext(folder / "source.yard");
    click(onButton("Import…"));
    ASSERT_EQ(scene(), humpYard());
    chooseFileNext(folder / "mine.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(std::filesystem::exists(folder / "mine.yard"));
}

TEST_F(Files, ClosingWithUnsavedChangesAsksFirst) {
    begin(humpYard());
    click(onVehicle("DE10_01"));
    key(Qt::Key_Delete);
    answerNext(QMessageBox::Cancel);
    key(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_TRUE(window.isVisible());

    answerNext(QMessageBox::Save);
    inNextDialog([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Escape); });
    key(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_TRUE(window.isVisible()) << "nothing was saved";

    answerNext(QMessageBox::Save);
    chooseFileNext(folder / "kept.yard");
    key(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_FALSE(window.isVisible());
    EXPECT_EQ(must(loadScene(folder / "kept.yard")).scene.vehicles.size(), 3U);
}

TEST_F(Files, ADroppedAlignmentIsAddedAsOneUndoStep) {
    begin(humpYard());
    must(exportScene(straightYard(), folder / "line.xml"));
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(folder / "line.xml"))});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent drop({600.0, 300.0}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &drop);
    ASSERT_TRUE(QTest::qWaitFor([this] { return undoSteps() == 1; }));
    EXPECT_NEAR(track("Track 4").length(), 500.0, 1e-6);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), humpYard());
}

TEST_F(Files, EveryRealLandXmlFileOpensAndShows) {
    const QString data = qEnvironmentVariable("YARDWRIGHT_DATA");
    if (data.isEmpty()) {
        GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
    }
    const QFileInfoList files = QDir(data + "/landxml").entryInfoList({"*.xml"});
    EXPECT_EQ(files.size(), 7);
    for (const QFileInfo& file : files) {
        chooseFileNext(file.absoluteFilePath().toStdString());
        key(Qt::Key_O, Qt::ControlModifier);
        ASSERT_EQ(window.document().name(), file.completeBaseName());
        ASSERT_EQ(scene().tracks.size(), 1U);
        QApplication::processEvents();
        const Track& line = **scene().tracks.begin();
        click(inPlan(line.plan.poseAt(line.length() / 3.0).point));
        EXPECT_TRUE(involves(selection(), line.id)) << line.name;
        EXPECT_FALSE(views.viewport->picture().isNull());
    }
}

TEST_F(Files, TheLongestRealLineLooksTheSameAtItsMapCoordinatesAsNearTheOrigin) {
    const QString data = qEnvironmentVariable("YARDWRIGHT_DATA");
    if (data.isEmpty()) {
        GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
    }
    const Scene mapped = must(loadScene(data.toStdString() + "/landxml/inframodel_geoviite_rail.xml")).scene;
    const Track& line = **mapped.tracks.begin();
    const auto closeUp = [this](const Scene& shown, const Vec3& target) {
        begin(shown);
        views.viewport->lookAt(target, 6.0, 1.0, 0.9);
        return views.viewport->picture();
    };
    const auto shareThatDiffers = [](const QImage& first, const QImage& second) {
        double count = 0.0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x) {
                count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 48 ? 1.0 : 0.0;
            }
        }
        return count / (first.width() * first.height());
    };
    // A float steps by half a metre at these northings; this sees a centimetre.
    for (const double distance : {1000.0, 9000.0, 18800.0}) {
        const Vec3 target = pointAt(line, distance).position;
        const QImage there = closeUp(mapped, target);
        // The grain of ground and ballast repeats every 4096 m.
        const Vec3 offset(4096.0 * std::round(target.x() / 4096.0), 4096.0 * std::round(target.y() / 4096.0), 0.0);
        const Scene moved = must(moveTracks(mapped, {line.id}, Motion::shift(-offset.head<2>())));
        EXPECT_LT(shareThatDiffers(there, closeUp(moved, target - offset)), 0.002) << distance;
        EXPECT_GT(shareThatDiffers(there, closeUp(mapped, target + Vec3(0.01, 0.01, 0.0))), 0.004) << distance;
    }
}

TEST_F(Files, TheLayoutIsRememberedAndCanBeReset) {
    begin(humpYard());
    run("outline");
    ASSERT_FALSE(views.outline->isVisible());
    key(Qt::Key_Q, Qt::ControlModifier);
    MainWindow next;
    next.show();
    next.files().startNew();
    EXPECT_FALSE(next.workspace().outline->isVisible());
    next.findChild<QAction*>("reset-layout")->trigger();
    EXPECT_TRUE(next.workspace().outline->isVisible());
}

TEST_F(Files, ClosingLeadsBackToTheStartPageWithTheSceneAmongTheRecent) {
    begin(humpYard());
    chooseFileNext(folder / "north.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    key(Qt::Key_W, Qt::ControlModifier);
    QApplication::processEvents();
    EXPECT_FALSE(views.isVisible());
    EXPECT_EQ(window.windowTitle(), "Yardwright");
    click(onButton("north.yard"));
    EXPECT_EQ(scene().tracks.size(), 3U);
    key(Qt::Key_W, Qt::ControlModifier);
    QApplication::processEvents();
    click(onButton("Fit spheres"));
    EXPECT_TRUE(window.spheres().isVisible());
    EXPECT_TRUE(isEmpty(scene()));
}

} // namespace
} // namespace yardwright
