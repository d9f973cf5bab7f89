#pragma once

#include "widgets/text.h"

#include <QPainter>

namespace yardwright {

/// The attribution that a scene's data asks for, in the bottom right corner of a view and of its pictures.
struct Credit {
    Credit(const QPainter& painter, const QRect& area, const std::string& attribution)
        : text(painter.fontMetrics().elidedText(toQString(attribution), Qt::ElideRight, area.width() * 2 / 3)) {
        if (!text.isEmpty()) {
            box = QRectF(0.0, 0.0, painter.fontMetrics().horizontalAdvance(text) + 8.0, painter.fontMetrics().height());
            box.moveBottomRight(QRectF(area).bottomRight());
        }
    }

    void paint(QPainter& painter, const QColor& ink, const QColor& paper) const {
        if (!text.isEmpty()) {
            painter.fillRect(box, paper);
            painter.setPen(ink);
            painter.drawText(box, Qt::AlignCenter, text);
        }
    }

    QString text;
    QRectF box; ///< Empty if there is nothing to say.
};

} // namespace yardwright
