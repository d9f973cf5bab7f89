#pragma once

#include "core/drawing/spheres/sphere_handles.h"
#include "core/spheres/editing.h"
#include "editor/tools/readout.h"

namespace yardwright {

/// A drag that moves or resizes the selected spheres by a handle of the last of them. A number typed replaces the
/// mouse, for a radius or a distance along an axis. Rays are in the mesh's coordinates.
class SphereDrag {
public:
    SphereDrag(const SphereScene& scene, Grip grip, const Ray& ray);

    void move(const Ray& ray);
    void type(char character);

    /// The fit as the drag would leave it.
    [[nodiscard]] const std::shared_ptr<const SphereFit>& preview() const { return preview_; }

    /// Why what was typed cannot be used, if so. The preview then stays as it last was.
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }

    /// Names it in the undo history.
    [[nodiscard]] std::string step() const;
    [[nodiscard]] std::vector<std::string> readout() const;

private:
    [[nodiscard]] Result<EditedTree> propose();
    [[nodiscard]] double measure(const std::string& label, double fromMouse);

    std::shared_ptr<const SphereFit> start_;
    SphereGroup group_;
    Sphere held_;
    Lengths lengths_;
    Grip grip_;
    Ray first_;
    Ray now_;
    Readout readout_;
    std::shared_ptr<const SphereFit> preview_;
    std::optional<Error> problem_;
};

} // namespace yardwright
