#include "core/scene/bounds.h"
#include "tests/e2e/user.h"
#include "tests/support/mesh_scenes.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

template <typename Widget>
Widget* named(const QWidget* parent, const QString& name) {
    const QList<Widget*> all = parent->findChildren<Widget*>();
    const auto found = std::ranges::find_if(
        all, [&](const Widget* each) { return each->isVisible() && each->accessibleName() == name; });
    return found == all.end() ? throw std::runtime_error("nothing is named " + name.toStdString()) : *found;
}

/// Opens the list and clicks an entry.
void clickEntry(QComboBox* box, const QString& text) {
    QTest::mouseClick(box, Qt::LeftButton, {}, {box->width() - 8, box->height() / 2});
    const QAbstractItemView* list = box->view();
    const QPoint entry = list->visualRect(box->model()->index(box->findText(text), 0)).center();
    // A list ignores a click until the mouse has moved, and QTest's move only comes back later from the display.
    QMouseEvent move(QEvent::MouseMove, entry, list->viewport()->mapToGlobal(entry), Qt::NoButton, {}, {});
    QApplication::sendEvent(list->viewport(), &move);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, entry);
    QApplication::processEvents();
}

void pressButton(QWidget* dialog, QDialogButtonBox::StandardButton button) {
    QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(button), Qt::LeftButton);
}

class YardMeshes : public EditorTest {
protected:
    void drop(const std::filesystem::path& file) {
        EditorTest::drop(file);
        QTest::qWait(20);
        QApplication::processEvents();
    }

    const Scenery& scenery(std::string_view name) { return scene().scenery.at(idOf(scene(), name)); }

    QPoint inOutline(std::string_view name) {
        const QTreeWidgetItem* item = views.outline->itemOf(idOf(scene(), name));
        return at(views.outline->viewport(), views.outline->visualItemRect(item).center());
    }

    /// The share of the 3D view that has the colour of the shed's roof.
    double roofShare() {
        const QImage picture = views.viewport->picture();
        double count = 0.0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QRgb colour = picture.pixel(x, y);
                count += std::min(qRed(colour), qBlue(colour)) > qGreen(colour) + 70 ? 1.0 : 0.0;
            }
        }
        return count / (picture.width() * picture.height());
    }

    void lookAtTheShed() {
        views.plan->frame(Box3(Vec3(370, 20, 0), Vec3(440, 60, 0)));
        views.viewport->lookAt({396.0, 38.0, 4.0}, 30.0, 1.0, 0.8);
    }
};

TEST_F(YardMeshes, ADroppedMeshIsConfirmedPlacedAndSaved) {
    begin(humpYard());
    lookAtTheShed();
    EXPECT_EQ(roofShare(), 0.0);
    inNextDialog([](QWidget* dialog) {
        EXPECT_EQ(named<QComboBox>(dialog, "Unit")->currentText(), "Centimetres");
        clickEntry(named<QComboBox>(dialog, "Up axis"), "Z");
        EXPECT_EQ(named<QLabel>(dialog, "Size")->text().toStdString(), "12.00 × 4.00 m, 8.00 m high");
        clickEntry(named<QComboBox>(dialog, "Up axis"), "Y");
        pressButton(dialog, QDialogButtonBox::Ok);
    });
    drop(shedFile);
    click(inPlan({400.0, 40.0}));
    key(Qt::Key_Escape);
    EXPECT_LT((scenery("shed 1").pose().point - Vec2(400.0, 40.0)).norm(), 0.6);
    EXPECT_EQ(scenery("shed 1").level, -0.5) << "on the ground";
    EXPECT_EQ(undoSteps(), 2);
    key(Qt::Key_Escape);
    lookAtTheShed();
    EXPECT_GT(roofShare(), 0.02);

    chooseFileNext(folder / "a.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(must(loadScene(folder / "a.yard")).scene.scenery, scene().scenery);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(roofShare(), 0.0);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), humpYard());
}

TEST_F(YardMeshes, SceneryIsPickedMovedTurnedCopiedAndDeleted) {
    begin(yardWithShed());
    lookAtTheShed();
    click(at(views.viewport, views.viewport->rect().center()));
    EXPECT_THAT(selection(), ElementsAre(Pick{scenery("shed 1").id}));
    EXPECT_TRUE(views.outline->itemOf(scenery("shed 1").id)->isSelected());
    click(inPlan({404.0, 43.0}));
    EXPECT_THAT(selection(), testing::IsEmpty());

    drag(inPlan({396.0, 38.0}), inPlan({406.0, 38.0}));
    EXPECT_NEAR(scenery("shed 1").east, 410.0, 0.6);
    key(Qt::Key_R);
    drag(inPlan({425.0, 40.0}), inPlan({410.0, 55.0}));
    EXPECT_NEAR(scenery("shed 1").heading, pi / 2.0, 0.06);
    key(Qt::Key_Escape);
    enter("scale", "0.5");
    EXPECT_NEAR(boundsOf(scene(), selection()).sizes().z(), 2.0, 1e-9);

    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(selection(), ElementsAre(Pick{scenery("shed 2").id}));
    key(Qt::Key_X, Qt::ControlModifier);
    moveTo(inPlan({385.0, 30.0}));
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_NEAR(scenery("shed 2").east, 385.0, 0.6);
    EXPECT_TRUE(scene().tracks == humpYard().tracks);

    click(inOutline("shed"));
    key(Qt::Key_Delete);
    EXPECT_TRUE(scene().scenery.empty() && scene().fits.empty());
    EXPECT_TRUE(scene().vehicles == humpYard().vehicles);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene().scenery.size(), 2U);
}

TEST_F(YardMeshes, AMeshIsDraggedFromTheLibraryOrTurnedAsItIsPlaced) {
    begin(yardWithShed());
    lookAtTheShed();
    views.library->findChild<QListWidget*>()->scrollToBottom();
    drag(inLibrary("shed"), inPlan({425.0, 30.0}));
    EXPECT_NEAR(scenery("shed 2").east, 425.0, 0.6);
    click(inOutline("shed"));
    click(onButton("Place in the yard"));
    drag(inPlan({380.0, 30.0}), inPlan({390.0, 40.0}));
    EXPECT_NEAR(scenery("shed 3").heading, pi / 4.0, 1e-9);
}

TEST_F(YardMeshes, AVehicleTakesAMeshAsItsBody) {
    const Scene start = yardWithShed();
    const Id engine = idOf(start, "DE10_01");
    begin(must(setVehicleBody(start, engine, Id::None)));
    EXPECT_EQ(roofShare(), 0.0);
    click(onVehicle("DE10_01"));
    clickEntry(named<QComboBox>(views.properties, "Body"), "shed");
    EXPECT_EQ(scene(), start);
    key(Qt::Key_F);
    key(Qt::Key_Escape);
    EXPECT_GT(roofShare(), 0.005);
}

TEST_F(YardMeshes, AMissingFileIsShownAndRelinked) {
    must(saveScene(yardWithShed(folder.file("shed.obj", contentsOf(shedFile))), folder / "a.yard"));
    std::filesystem::remove(folder / "shed.obj");
    chooseFileNext(folder / "a.yard");
    click(onButton("Open…"));
    EXPECT_TRUE(views.banner->isVisible());
    EXPECT_EQ(views.outline->itemOf(idOf(scene(), "shed"))->text(1), "missing");
    lookAtTheShed();
    click(inPlan({400.0, 40.0}));
    chooseFileNext(shedFile);
    click(onButton("Relink…"));
    EXPECT_EQ(scene().meshes.at(idOf(scene(), "shed")).file, shedFile);
    key(Qt::Key_Escape);
    EXPECT_GT(roofShare(), 0.02);
}

TEST_F(YardMeshes, AFileInAnotherEncodingIsOfferedOneAndABadOneChangesNothing) {
    begin(humpYard());
    answerNext(QMessageBox::Ok);
    drop(folder.file("bad.obj", "v 0 0 0\nf 1 2 3\n"));
    EXPECT_THAT(message.toStdString(), HasSubstr("bad.obj:2: a face names vertex 3"));
    EXPECT_EQ(scene(), humpYard());

    key(Qt::Key_M);
    chooseFileNext(YARDWRIGHT_TEST_FILES "/obj-cases/02_utf16/utf16le.obj");
    inNextDialog([](QWidget* dialog) {
        EXPECT_FALSE(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
        clickEntry(named<QComboBox>(dialog, "Encoding"), "UTF-16");
        pressButton(dialog, QDialogButtonBox::Ok);
    });
    click(inPlan({400.0, 40.0}));
    EXPECT_EQ(scene().meshes.at(idOf(scene(), "utf16le")).encoding, "UTF-16");
}

} // namespace
} // namespace yardwright
