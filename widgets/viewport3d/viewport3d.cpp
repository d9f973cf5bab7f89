#include "widgets/viewport3d/viewport3d.h"

#include "core/drawing/solid/solid_picking.h"
#include "widgets/viewport3d/opengl.h"
#include "widgets/viewport3d/overlay.h"
#include "widgets/viewport3d/view_state.h"

#include <QApplication>
#include <QPainter>

namespace yardwright {

Viewport3d::Viewport3d(QWidget* parent) : QWidget(parent), state_(std::make_unique<ViewState>(*this)), rest_(this) {
    setAccessibleName(tr("3D view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu); // The right button pans.
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(120, 90);
    setMouseTracking(true);
    QApplication::instance()->installEventFilter(this);

    rest_.setSingleShot(true);
    rest_.setInterval(200);
    connect(&rest_, &QTimer::timeout, this, &Viewport3d::rest);
}

Viewport3d::~Viewport3d() = default;

void Viewport3d::setScene(const Scene& scene) {
    state_->scene = scene;
    invalidate();
}

void Viewport3d::setSelection(const Selection& selection) {
    if (std::exchange(state_->selection, selection) != selection) {
        invalidate();
    }
}

void Viewport3d::setHover(Id id) {
    if (std::exchange(state_->hover, id) != id) {
        invalidate();
    }
}

void Viewport3d::setMarkers(std::vector<Marker> markers) {
    markers_ = std::move(markers);
    update();
}

void Viewport3d::frame(const Box3& box) {
    state_->frame(box);
    invalidate();
}

void Viewport3d::lookAt(const Vec3& target, double distance, double heading, double pitch) {
    state_->cameraToMove().lookAt(target, distance, heading, pitch);
    invalidate();
}

QImage Viewport3d::picture() {
    return state_->smoothPicture(Id::None);
}

std::optional<QPointF> Viewport3d::toScreen(const Vec3& point) const {
    const std::optional<Vec2> pixel = state_->camera().toScreen(point);
    return pixel ? std::optional(QPointF(pixel->x(), pixel->y())) : std::nullopt;
}

std::optional<Vec3> Viewport3d::pointUnder(QPointF position) const {
    const auto hit = trackOrGroundAt(state_->solids(), state_->camera(), {position.x(), position.y()});
    return hit ? std::optional(hit->point) : std::nullopt;
}

bool Viewport3d::isAvailable() const {
    return openGlProblem().isEmpty();
}

QImage Viewport3d::largePicture() {
    return state_->largePicture();
}

void Viewport3d::rest() {
    rest_.stop();
    redraw_ = Redraw::Smoothly;
    update();
}

void Viewport3d::invalidate() {
    rest_.stop();
    redraw_ = Redraw::Quickly;
    update();
}

void Viewport3d::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void Viewport3d::redraw() {
    const bool onAnotherScreen = !rest_.isActive() && shown_.size() != size() * devicePixelRatioF();
    if (redraw_ == Redraw::Quickly && !state_->smoothIsQuick()) {
        shown_ = state_->quickPicture();
        rest_.start();
    } else if (redraw_ != Redraw::Nothing || onAnotherScreen) {
        shown_ = state_->smoothPicture(state_->hover);
    }
    redraw_ = Redraw::Nothing;
}

void Viewport3d::paintEvent(QPaintEvent* /*event*/) {
    if (isAvailable()) {
        redraw();
    }
    QPainter painter(this);
    if (shown_.isNull()) {
        const QString problem = isAvailable() ? tr("The graphics driver gave no picture.") : openGlProblem();
        painter.fillRect(rect(), palette().window());
        painter.drawText(rect().marginsRemoved({16, 16, 16, 16}), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("%1\nEverything else works without it.").arg(problem));
        return;
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), shown_);
    paintMarkers(painter, state_->camera(), markers_);
    paintCompass(painter, state_->camera());
    if (!hasYard(state_->scene)) {
        paintNotice(painter, rect(), tr("Track that you draw in the plan appears here."));
    }
}

} // namespace yardwright
