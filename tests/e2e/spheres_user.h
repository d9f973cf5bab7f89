#pragma once

#include "tests/e2e/user.h"

namespace yardwright {

/// A user of the Spheres workspace.
class SpheresTest : public EditorTest {
protected:
    /// An OBJ file of a bar, 400 by 100 by 100 mm about the point, in metres.
    [[nodiscard]] std::filesystem::path barFile(const Vec3& middle = {0.3, 0.05, 0.0}) const;

    /// Drops a mesh, accepts the unit and up axis offered, and waits until it shows.
    void dropMesh(const std::filesystem::path& file);

    /// Drops the bar, and fits a tree of branch 4 and depth 2.
    void fitBar();

    /// Waits until nothing more runs in the background.
    void settle();

    /// Clicks the sphere that shows at the middle of the mesh, and gives its index.
    std::size_t pickMiddleSphere();

    [[nodiscard]] const SphereTree& tree() { return scene().fits.at(spheres.editor.fit()->id).tree; }
    [[nodiscard]] const Sphere& selectedSphere();
    [[nodiscard]] SphereHandles handles() const;
    [[nodiscard]] QPoint inView(const Vec2& pixel) const { return at(spheres.view, {pixel.x(), pixel.y()}); }
    [[nodiscard]] QPoint onMesh(const Vec3& point) const {
        return at(spheres.view, spheres.view->meshToScreen(point).value());
    }
    [[nodiscard]] StateBar::State cover() const { return spheres.coverBar->state(); }

    /// How many pixels of the picture, without what is painted over it, have the colour of a gap.
    [[nodiscard]] int gapPixels() const;

    SpheresWorkspace& spheres = window.spheres();
};

} // namespace yardwright
