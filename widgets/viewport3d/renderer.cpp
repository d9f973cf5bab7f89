#include "widgets/viewport3d/renderer.h"

#include "core/drawing/solid/daylight.h"
#include "core/drawing/solid/paints.h"
#include "widgets/viewport3d/frame_graph.h"
#include "widgets/viewport3d/stage.h"

#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DRender/QRenderAspect>

namespace yardwright {
namespace {

QMatrix4x4 toQt(const Eigen::Matrix4d& matrix) {
    return QMatrix4x4(Eigen::Matrix<float, 4, 4, Eigen::RowMajor>(matrix.cast<float>()).data());
}

QVector3D toQt(const Vec3& vector) {
    const Eigen::Vector3f single = vector.cast<float>();
    return {single.x(), single.y(), single.z()};
}

QVector2D toQt(const Vec2& vector) {
    return QVector2D(QPointF(vector.x(), vector.y()));
}

QVector3D toQt(const Paint& paint) {
    return toQt(Vec3(paint.rgba().head<3>().cast<double>()));
}

void setView(FrameGraph& graph, const OrbitCamera& camera, QSize size) {
    const double pixelRatio = size.height() / camera.size().y();
    const Vec2 slope = camera.size() / (2.0 * camera.focalLength());
    Eigen::Matrix4d sight = Eigen::Matrix4d::Zero();
    sight.topLeftCorner<3, 3>() = camera.axes().transpose() * Vec3{slope.x(), slope.y(), 1.0}.asDiagonal();
    graph.setUniform("clipMatrix", toQt(camera.clipMatrix()));
    graph.setUniform("sightMatrix", toQt(sight));
    graph.setUniform("focalLength", static_cast<float>(camera.focalLength() * pixelRatio));
    graph.setUniform("nearDistance", static_cast<float>(camera.nearDistance()));
    graph.setUniform("pixelRatio", static_cast<float>(pixelRatio));
    graph.setUniform("pictureSize", toQt(Vec2(size.width(), size.height())));
}

void setWorld(FrameGraph& graph, const OrbitCamera& camera, double groundLevel) {
    const Daylight daylight = daylightFor(camera);
    graph.setUniform("towardsSun", toQt(daylight.towardsSun));
    graph.setUniform("shadowMatrix", toQt(daylight.shadowMatrix));
    graph.setUniform("shadowTexel", static_cast<float>(daylight.shadowTexel));
    graph.setUniform("hazeDistance", static_cast<float>(daylight.hazeDistance));
    graph.setUniform("eyeInGrain", toQt(daylight.eyeInGrain));
    graph.setUniform("eyeHeight", static_cast<float>(camera.eye().z() - groundLevel));
    graph.setUniform("grassPaint", toQt(paints::grass));
}

void setStudio(FrameGraph& graph, const OrbitCamera& camera, const Studio& studio) {
    Eigen::Vector4f section{0.0F, 0.0F, 0.0F, -1.0F};
    if (studio.section) {
        const double fromEye = studio.section->signedDistance(camera.eye());
        section << studio.section->normal().cast<float>(), static_cast<float>(fromEye);
        section *= fromEye < 0.0 ? -1.0F : 1.0F;
    }
    graph.setUniform("section", QVector4D(section.x(), section.y(), section.z(), section.w()));
    graph.setUniform("towardsLamp", toQt(Vec3(camera.axes().transpose() * Vec3{-0.4, 0.6, -0.7}.normalized())));
    graph.setUniform("backdropTop", toQt(studio.top));
    graph.setUniform("backdropBottom", toQt(studio.bottom));
    graph.setUniform("hazeDistance", std::numeric_limits<float>::max());
}

/// Every pixel of every ball is worked out, hidden or not, so a quick picture of a deep heap of them gets fewer pixels.
double affordableShare(const SolidDrawList& list, const OrbitCamera& camera, double pixelRatio) {
    constexpr double mostBallPixels = 800e3;
    double pixels = 1.0;
    for (const Ball& ball : list.balls()) {
        const double side = 2.0 * camera.focalLength() * ball.radius / std::max(ball.centre.norm(), ball.radius);
        pixels += std::min(side * side, camera.size().prod());
    }
    return std::clamp(std::sqrt(mostBallPixels / pixels) / pixelRatio, 0.5, 1.0);
}

} // namespace

struct Renderer::Engine {
    QOffscreenSurface surface; ///< Outlives the engine.
    Qt3DCore::QAspectEngine aspects;
    Qt3DCore::QEntityPtr root{new Qt3DCore::QEntity};
    FrameGraph graph;
    Stage stage;

    explicit Engine(Setting setting) : graph(root.get(), &surface, setting), stage(root.get(), setting) {
        surface.create();
        aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
        aspects.registerAspect(new Qt3DRender::QRenderAspect(&aspects));
    }

    ~Engine() { aspects.setRootEntity({}); }

    QImage capture() {
        // The frame after the one that draws hands the picture over, and would draw it all again if it were let.
        // The limit is for a driver that never answers.
        constexpr int mostFrames = 10;
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(graph.capture().requestCapture());
        for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame) {
            graph.setDrawing(frame % 2 == 0);
            aspects.processFrame();
        }
        return reply->image();
    }
};

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

QImage Renderer::render(const SolidDrawList& list, const OrbitCamera& camera, const Quality& quality) {
    const bool isFirst = !engine_;
    if (isFirst) {
        engine_ = std::make_unique<Engine>(list.studio() ? Setting::Studio : Setting::Outdoors);
    }
    const double ratio =
        quality.pixelRatio * (quality.smooth ? 1.0 : affordableShare(list, camera, quality.pixelRatio));
    const QSize size = (QSizeF(camera.size().x(), camera.size().y()) * ratio).toSize().expandedTo({1, 1});
    // Multisampling leaves the edges of balls jagged, so a studio is drawn at twice the size instead.
    constexpr double mostPixelsToDouble = 3e6;
    const bool doubled = quality.smooth && list.studio() && size.width() * size.height() < mostPixelsToDouble;
    const QSize drawn = doubled ? 2 * size : size;
    engine_->graph.setTarget(drawn, quality.smooth && !doubled);
    setView(engine_->graph, camera, drawn);
    if (list.studio()) {
        setStudio(engine_->graph, camera, *list.studio());
    } else {
        setWorld(engine_->graph, camera, list.groundLevel());
    }
    engine_->stage.show(list);
    if (isFirst) {
        // Shaders are compiled while the first picture is drawn, which stays blank.
        engine_->aspects.setRootEntity(engine_->root);
        engine_->capture();
    }
    const QImage picture = engine_->capture().convertToFormat(QImage::Format_RGB32);
    return doubled && !picture.isNull() ? picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                        : picture;
}

} // namespace yardwright
