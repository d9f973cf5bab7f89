#pragma once

#include "core/drawing/long_section.h"
#include "widgets/canvas/canvas.h"
#include "widgets/scene_model.h"

namespace yardwright {

/// The long section of the track that was last selected, or on which something was.
class ProfileView : public Canvas {
    Q_OBJECT

public:
    explicit ProfileView(SceneModel& model, QWidget* parent = nullptr);

    /// None only while the scene has no track.
    [[nodiscard]] Id track() const { return track_; }

    /// Shows a stretch of the track, or all of it.
    void frame(std::optional<Interval> stretch = std::nullopt);

    /// Call after an edit. Frames the track afresh if it was all in view before, so that it still is.
    void follow();

    [[nodiscard]] QSize sizeHint() const override { return {600, 250}; }

signals:
    void trackChanged(yardwright::Id track);

private:
    void paintView(QPainter& painter, const DrawList* overlay) override;
    [[nodiscard]] Box2 viewArea() const override;
    void fitView(PlaneView& view) const override;
    [[nodiscard]] Vec2 zoomFactor(double factor, Qt::KeyboardModifiers modifiers) const override;
    void mousePressEvent(QMouseEvent* event) override;

    void chooseTrack();
    void paintLevelAxis(QPainter& painter) const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 3; }

    SceneModel& model_;
    Id track_ = Id::None;
    std::optional<Interval> framed_;
    Box2 fittedTo_; ///< The whole track's bounds when it was last framed or followed.
};

} // namespace yardwright
