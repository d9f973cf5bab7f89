#include "widgets/viewport3d/orbit_view.h"

#include "widgets/viewport3d/opengl.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>

namespace yardwright {

OrbitView::OrbitView(OrbitCamera::Footing footing, QWidget* parent) : QWidget(parent), camera_(footing), rest_(this) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu); // The right button pans.
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(120, 90);
    setMouseTracking(true);
    QApplication::instance()->installEventFilter(this);

    rest_.setSingleShot(true);
    rest_.setInterval(200);
    connect(&rest_, &QTimer::timeout, this, &OrbitView::rest);
}

const OrbitCamera& OrbitView::camera() const {
    camera_.resize(Vec2(width(), height()));
    if (framed_) {
        camera_.frame(*framed_);
    }
    confine(camera_);
    return camera_;
}

void OrbitView::moveCamera(const std::function<void(OrbitCamera&)>& move) {
    camera_ = camera();
    framed_.reset();
    move(camera_);
    invalidate();
    emit cameraMoved();
}

void OrbitView::frame(const Box3& box) {
    framed_ = box;
    invalidate();
    emit cameraMoved();
}

void OrbitView::lookAt(const Vec3& target, double distance, double heading, double pitch) {
    moveCamera([&](OrbitCamera& moved) { moved.lookAt(target, distance, heading, pitch); });
}

void OrbitView::follow(const OrbitView& other) {
    camera_ = other.camera_;
    framed_ = other.framed_;
    invalidate();
}

std::optional<QPointF> OrbitView::toScreen(const Vec3& point) const {
    const std::optional<Vec2> pixel = camera().toScreen(point);
    return pixel ? std::optional(QPointF(pixel->x(), pixel->y())) : std::nullopt;
}

bool OrbitView::isAvailable() const {
    return openGlProblem().isEmpty();
}

QImage OrbitView::render(const OrbitCamera& view, Purpose purpose, const Renderer::Quality& quality) {
    return isAvailable() ? renderer_.render(draw(view, purpose), view, quality) : QImage();
}

QImage OrbitView::picture() {
    return render(camera(), Purpose::Keeping, {devicePixelRatioF(), true});
}

QImage OrbitView::largePicture() {
    constexpr double longerSide = 2400.0;
    OrbitCamera large = camera();
    large.resize((large.size() * longerSide / large.size().maxCoeff()).array().round());
    QImage image = render(large, Purpose::Keeping, {});
    if (!image.isNull()) {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(font());
        painter.scale(large.size().x() / width(), large.size().y() / height());
        paintNotes(painter);
    }
    return image;
}

void OrbitView::rest() {
    rest_.stop();
    redraw_ = Redraw::Smoothly;
    update();
}

void OrbitView::invalidate() {
    rest_.stop();
    redraw_ = Redraw::Quickly;
    update();
}

void OrbitView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void OrbitView::redraw() {
    constexpr double mostQuickPixels = 600e3;
    constexpr qint64 quickMilliseconds = 20;
    const bool onAnotherScreen = !rest_.isActive() && shown_.size() != size() * devicePixelRatioF();
    if (redraw_ == Redraw::Quickly && !smoothIsQuick_) {
        const double affordable = std::sqrt(mostQuickPixels / camera().size().prod());
        shown_ = render(camera(), Purpose::Moving, {std::min(devicePixelRatioF(), affordable), false});
        rest_.start();
    } else if (redraw_ != Redraw::Nothing || onAnotherScreen) {
        QElapsedTimer timer;
        timer.start();
        shown_ = render(camera(), Purpose::Resting, {devicePixelRatioF(), true});
        smoothIsQuick_ = timer.elapsed() < quickMilliseconds;
    }
    redraw_ = Redraw::Nothing;
}

void OrbitView::paintEvent(QPaintEvent* /*event*/) {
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
    paintOverlay(painter);
}

} // namespace yardwright
