#pragma once

#include "core/drawing/plan_drawing.h"
#include "widgets/canvas/canvas.h"
#include "widgets/scene_model.h"

namespace yardwright {

/// The scene from above, with north up.
class PlanView : public Canvas {
    Q_OBJECT

public:
    explicit PlanView(const SceneModel& model, QWidget* parent = nullptr);

    /// An empty box shows room for a small yard at the origin.
    void frame(const Box3& box);

private:
    void paintView(QPainter& painter, const DrawList* overlay) override;
    void fitView(PlaneView& view) const override;

    void paintGrid(QPainter& painter) const;
    [[nodiscard]] double scaleBarMetres() const;
    void paintScaleBar(QPainter& painter, const QRectF& box) const;
    void paintNorthArrow(QPainter& painter, const QRectF& box) const;

    const SceneModel& model_;
    PlanDrawing drawing_;
    Box2 framed_;
};

} // namespace yardwright
