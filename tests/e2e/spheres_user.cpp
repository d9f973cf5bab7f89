#include "tests/e2e/spheres_user.h"

#include "tests/support/sphere_scenes.h"

#include <QtWidgets>

namespace yardwright {

std::filesystem::path SpheresTest::barFile(const Vec3& middle) const {
    const Vec3 half{0.2, 0.05, 0.05};
    return folder.file("bar.obj", objOf(boxModel({middle - half, middle + half}).shape));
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
