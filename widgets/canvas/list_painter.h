#pragma once

#include "core/camera/plane_view.h"
#include "core/drawing/draw_list.h"
#include "widgets/canvas/label_space.h"

#include <QPainter>
#include <QPalette>

#include <functional>

namespace yardwright {

inline QPointF toPoint(const Vec2& vector) {
    return {vector.x(), vector.y()};
}

inline Vec2 toVector(const QPointF& point) {
    return {point.x(), point.y()};
}

inline QRectF toRect(const Box2& box) {
    return {toPoint(box.min()), toPoint(box.max())};
}

/// Paints draw lists through a view: pictures, paths by layer, marks, captions, and then those labels that find room.
class ListPainter {
public:
    ListPainter(QPainter& painter, const PlaneView& view, const QPalette& palette);

    /// Keeps labels away from something else that is painted.
    void reserve(const QRectF& pixels) { space_.reserve(pixels); }

    /// `beneath` is called for each layer, before its paths, to paint what no list can hold.
    void paint(const std::vector<const DrawList*>& lists, const std::function<void(Layer)>& beneath = {});

private:
    void paintPath(const Path& path, int owner);
    void paintSleepers(const Path& path);
    void paintMark(const Mark& mark);
    void paintCaption(const Caption& caption);
    void paintLabel(const Label& label, int owner);

    QPainter& painter_;
    const PlaneView& view_;
    const QPalette& palette_;
    LabelSpace space_;
};

} // namespace yardwright
