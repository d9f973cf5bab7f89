#pragma once

#include "core/camera/orbit_camera.h"
#include "core/drawing/solid/solid_view.h"
#include "core/scene/selection.h"
#include "widgets/viewport3d/renderer.h"

#include <QWidget>

namespace yardwright {

/// What a 3D view shows and from where. It takes changes at no cost, and catches up with them when it is asked.
class ViewState {
public:
    explicit ViewState(const QWidget& widget) : widget_(widget) {}

    Scene scene;
    Selection selection;
    Id hover = Id::None;

    /// The box stays framed through changes of size until the camera is moved.
    void frame(const Box3& box);

    SolidScene& solids();
    const OrbitCamera& camera();
    OrbitCamera& cameraToMove();

    /// At full resolution and multisampled.
    QImage smoothPicture(Id hovered);

    QImage largePicture();

    /// With jagged edges, and on a large widget fewer pixels.
    QImage quickPicture();

    /// Whether the last smooth picture came quickly enough to draw all that way.
    [[nodiscard]] bool smoothIsQuick() const { return smoothIsQuick_; }

private:
    QImage render(const OrbitCamera& view, Id hovered, const Renderer::Quality& quality);

    const QWidget& widget_;
    SolidScene solids_;
    SolidView view_;
    OrbitCamera camera_;
    std::optional<Box3> framed_;
    Renderer renderer_;
    bool smoothIsQuick_ = false;
};

} // namespace yardwright
