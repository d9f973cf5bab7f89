#pragma once

#include "core/scene/checks/finding.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

#include <memory>
#include <optional>

namespace yardwright {

/// Chooses the OpenGL version and Qt 3D's renderer. Call it before making the QApplication.
void prepareOpenGl();

class ViewState;

/// Shows a scene in 3D. It moves its own camera and says what the mouse is on, but changes nothing.
class Viewport3d : public QWidget {
    Q_OBJECT

public:
    /// A finding, painted over the picture. A click on it picks its object.
    struct Marker {
        Vec3 position = Vec3::Zero();
        Pick object;
        Severity severity = Severity::Error;
    };

    explicit Viewport3d(QWidget* parent = nullptr);
    ~Viewport3d() override;

    /// Cheap: the work is left to the next paint.
    void setScene(const Scene& scene);
    void setSelection(const Selection& selection);
    void setHover(Id id);
    void setMarkers(std::vector<Marker> markers);

    /// Looks at the box obliquely from above. An empty box gives the first view of an empty scene.
    void frame(const Box3& box);

    /// Looks at the target from a distance, on a heading, and so many radians below the horizon.
    void lookAt(const Vec3& target, double distance, double heading, double pitch);

    /// The smooth picture in device pixels, without hover, markers or compass. Null if 3D is not available.
    QImage picture();

    /// The same for a report: enlarged to some 2400 pixels along its longer side.
    QImage largePicture();

    /// Makes the next paint a smooth one, without waiting for the view to rest.
    void rest();

    /// In the widget's coordinates, which may lie outside it. Nothing for a point behind the camera.
    [[nodiscard]] std::optional<QPointF> toScreen(const Vec3& point) const;

    /// The point on a track's centre line, or else on the ground. Nothing for the sky.
    [[nodiscard]] std::optional<Vec3> pointUnder(QPointF position) const;

    /// False without OpenGL 3.3; the widget then says why in place of the picture.
    [[nodiscard]] bool isAvailable() const;

signals:
    /// A click. The id is None for empty space.
    void picked(yardwright::Pick pick, Qt::KeyboardModifiers modifiers);
    void hovered(yardwright::Id id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the next paint has to draw anew.
    enum class Redraw : std::uint8_t { Nothing, Quickly, Smoothly };

    struct Drag {
        Qt::MouseButton button = Qt::NoButton;
        bool pans = false;
        Vec3 grabbed = Vec3::Zero();
        QPointF last;
        bool moved = false; ///< Far enough that it is no click.
    };

    void invalidate();
    void redraw();
    [[nodiscard]] Pick pickAt(QPointF position) const;
    [[nodiscard]] Vec3 holdAt(QPointF position) const;
    void reportHover(Id id);

    std::unique_ptr<ViewState> state_;
    std::vector<Marker> markers_;
    QImage shown_;
    Redraw redraw_ = Redraw::Smoothly;
    QTimer rest_; ///< Runs once after a quick picture, to ask for a smooth one.
    std::optional<Drag> drag_;
    bool spaceHeld_ = false;
    Id reportedHover_ = Id::None;
};

} // namespace yardwright
