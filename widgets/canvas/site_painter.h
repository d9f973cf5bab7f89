// Pictures and call-outs, for the plan, the 3D view and the preview of sheets.
#pragma once

#include "core/camera/plane_view.h"
#include "core/drawing/draw_list.h"

#include <QPainter>

namespace yardwright {

void paintRaster(QPainter& painter, const PlaneView& view, const PlacedRaster& placed);

/// Words in a box, with a line to a place. All is in pixels.
struct Balloon {
    /// The box starts with its middle at the place.
    Balloon(const QFont& font, QString words, QPointF place);

    void paintLine(QPainter& painter, const QColor& ink) const;
    void paintWords(QPainter& painter, const QColor& ink, const QColor& paper) const;

    QString text;
    QPointF target;
    QRectF box;
};

} // namespace yardwright
