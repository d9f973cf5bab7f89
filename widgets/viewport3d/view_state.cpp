#include "widgets/viewport3d/view_state.h"

#include "core/drawing/solid/solid_view.h"
#include "widgets/viewport3d/opengl.h"

#include <QElapsedTimer>

namespace yardwright {

void ViewState::frame(const Box3& box) {
    framed_ = box;
}

SolidScene& ViewState::solids() {
    solids_.update(scene);
    return solids_;
}

const OrbitCamera& ViewState::camera() {
    camera_.resize(Vec2(widget_.width(), widget_.height()));
    if (framed_) {
        camera_.frame(*framed_);
    }
    camera_.stayAbove(solids().groundLevel());
    return camera_;
}

OrbitCamera& ViewState::cameraToMove() {
    camera();
    framed_.reset();
    return camera_;
}

QImage ViewState::smoothPicture(Id hovered) {
    constexpr qint64 quickMilliseconds = 20;
    QElapsedTimer timer;
    timer.start();
    QImage picture = render(camera(), hovered, {widget_.devicePixelRatioF(), true});
    smoothIsQuick_ = timer.elapsed() < quickMilliseconds;
    return picture;
}

QImage ViewState::largePicture() {
    constexpr double longerSide = 2400.0;
    OrbitCamera large = camera();
    large.resize((large.size() * longerSide / large.size().maxCoeff()).array().round());
    return render(large, Id::None, {});
}

QImage ViewState::quickPicture() {
    constexpr double mostPixels = 600e3;
    const double affordable = std::sqrt(mostPixels / camera().size().prod());
    return render(camera(), hover, {std::min(widget_.devicePixelRatioF(), affordable), false});
}

QImage ViewState::render(const OrbitCamera& view, Id hovered, const Renderer::Quality& quality) {
    if (!openGlProblem().isEmpty()) {
        return {};
    }
    return renderer_.render(view_.draw(solids(), view, selection, hovered), view, quality);
}

} // namespace yardwright
