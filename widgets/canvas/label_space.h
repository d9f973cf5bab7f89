#pragma once

#include <QLineF>
#include <QRectF>

#include <vector>

namespace yardwright {

/// A coarse grid over a view that knows where labels may still go.
class LabelSpace {
public:
    explicit LabelSpace(const QRectF& area);

    /// Keeps all labels out of the box.
    void reserve(const QRectF& box);

    /// Notes a line of one draw list, which only that list's labels should cover. Owners count from 1.
    void trace(const QLineF& line, int owner);

    /// Whether the box is in view and unreserved, and with an owner, also clear of the lines of others.
    [[nodiscard]] bool isFree(const QRectF& box, int owner = 0) const;

private:
    [[nodiscard]] QRect cellsUnder(const QRectF& box) const;
    [[nodiscard]] std::size_t indexOf(int column, int row) const;

    QRectF area_;
    QRect grid_;
    std::vector<int> cells_; ///< 0 for free, else an owner or one of the negative marks.
};

} // namespace yardwright
