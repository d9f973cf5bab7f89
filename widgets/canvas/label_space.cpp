#include "widgets/canvas/label_space.h"

#include <cmath>

namespace yardwright {
namespace {

constexpr double cellPixels = 3.0;
constexpr int reserved = -1;
constexpr int severalOwners = -2;

int cellOf(double pixels) {
    return static_cast<int>(std::floor(pixels / cellPixels));
}

} // namespace

LabelSpace::LabelSpace(const QRectF& area)
    : area_(area), grid_(0, 0, cellOf(area.right()) + 1, cellOf(area.bottom()) + 1),
      cells_(indexOf(0, grid_.height())) {}

std::size_t LabelSpace::indexOf(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(grid_.width()) + static_cast<std::size_t>(column);
}

QRect LabelSpace::cellsUnder(const QRectF& box) const {
    const QRectF inside = box & area_;
    return inside.isEmpty() ? QRect()
                            : QRect(QPoint(cellOf(inside.left()), cellOf(inside.top())),
                                    QPoint(cellOf(inside.right()), cellOf(inside.bottom())));
}

void LabelSpace::reserve(const QRectF& box) {
    const QRect cells = cellsUnder(box);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            cells_[indexOf(column, row)] = reserved;
        }
    }
}

void LabelSpace::trace(const QLineF& line, int owner) {
    const int steps = 1 + static_cast<int>(line.length() / (2.0 * cellPixels));
    for (int step = 0; step <= steps; ++step) {
        const QPointF point = line.pointAt(static_cast<double>(step) / steps);
        if (const QPoint place(cellOf(point.x()), cellOf(point.y())); grid_.contains(place)) {
            int& cell = cells_[indexOf(place.x(), place.y())];
            if (cell != reserved && cell != owner) {
                cell = cell == 0 ? owner : severalOwners;
            }
        }
    }
}

bool LabelSpace::isFree(const QRectF& box, int owner) const {
    const QRect cells = cellsUnder(box);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const int cell = cells_[indexOf(column, row)];
            if (cell == reserved || (owner != 0 && cell != 0 && cell != owner)) {
                return false;
            }
        }
    }
    return area_.contains(box);
}

} // namespace yardwright
