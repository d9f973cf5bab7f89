#include "tests/e2e/spheres_user.h"

#include "tests/support/sphere_scenes.h"

#include <QtWidgets>

namespace yardwright {
namespace {

/// Milliseconds. Only a hang should ever come near it.
constexpr int patience = 120'000;

} // namespace

std::filesystem::path SpheresTest::barFile(const Vec3& middle) const {
    const Vec3 half{0.2, 0.05, 0.05};
    return folder.file("bar.obj", objOf(boxModel({middle - half, middle + half}).shape));
}

void SpheresTest::drop(const std::filesystem::path& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(file))});
    QDragEnterEvent entering({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &entering);
    QDropEvent dropping({600.0, 300.0}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &dropping);
    QApplication::processEvents();
}

void SpheresTest::dropMesh(const std::filesystem::path& file) {
    const std::size_t before = scene().meshes.size();
    inNextDialog([this](QWidget*) { key(Qt::Key_Return); });
    drop(file);
    ASSERT_TRUE(QTest::qWaitFor([&] { return scene().meshes.size() > before; }, patience));
    settle();
}

void SpheresTest::fitBar() {
    dropMesh(barFile());
    set(spheres.options, "branch", "4");
    set(spheres.options, "depth", "2");
    click(onButton("Fit"));
    settle();
}

void SpheresTest::settle() {
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return !spheres.runner.isRunning() && !spheres.surveyor.isBusy(); }, patience));
    QApplication::processEvents();
}

std::size_t SpheresTest::pickMiddleSphere() {
    click(onMesh(spheres.editor.mesh()->model->bounds.center()));
    return spheres.editor.spheres().indices.at(0);
}

void SpheresTest::set(const PropertyPanel* panel, const QString& field, const QString& value) {
    QApplication::processEvents();
    const QList<QWidget*> controls = panel->findChildren<QWidget*>(field);
    const auto control = std::ranges::find_if(controls, &QWidget::isVisible);
    ASSERT_NE(control, controls.end()) << "there is no " << field.toStdString();
    click(at(*control, QPointF(6.0, (*control)->height() / 2.0)));
    if (!value.isEmpty()) {
        key(Qt::Key_A, Qt::ControlModifier);
        type(value + "\n");
    }
}

void SpheresTest::choose(const QWidget* parent, const QString& list, const QString& choice) {
    QApplication::processEvents();
    const QList<QComboBox*> boxes = parent->findChildren<QComboBox*>(list);
    const auto box = std::ranges::find_if(boxes, &QWidget::isVisible);
    ASSERT_NE(box, boxes.end()) << "there is no " << list.toStdString();
    const QPointer<QComboBox> chosen = *box;
    const int wanted = chosen->findText(choice, Qt::MatchContains);
    ASSERT_GE(wanted, 0) << choice.toStdString();
    for (int steps = wanted - chosen->currentIndex(); steps != 0; steps -= steps > 0 ? 1 : -1) {
        QTest::keyClick(chosen, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
}

const Sphere& SpheresTest::selectedSphere() {
    const SphereGroup& group = spheres.editor.spheres();
    return tree().at({group.level, group.indices.at(0)}).sphere;
}

SphereHandles SpheresTest::handles() const {
    return handlesOf(spheres.view->scene(), spheres.view->camera()).value();
}

int SpheresTest::gapPixels() const {
    const QImage picture = spheres.view->picture();
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb colour = picture.pixel(x, y);
            count += qRed(colour) > qGreen(colour) + 100 && qBlue(colour) > qGreen(colour) ? 1 : 0;
        }
    }
    return count;
}

} // namespace yardwright
