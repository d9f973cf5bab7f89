#include "widgets/canvas/list_painter.h"

#include "core/drawing/site_drawing.h"
#include "core/geometry/box_clipping.h"
#include "widgets/canvas/site_painter.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QPainterPath>

namespace yardwright {
namespace {

/// The visible pieces of a line. Qt draws separate lines much faster than it strokes a path, and their square ends hide
/// the joins as long as they are thin and opaque.
class Trace {
public:
    Trace(const Path& path, double width)
        : piecewise_(path.style == PathStyle::Line && path.opacity >= 1.0 && width > 1.0 && width <= 3.0) {}

    void add(const QLineF& piece, bool joined) {
        if (piecewise_) {
            pieces_.append(piece);
            return;
        }
        if (!joined) {
            line_.moveTo(piece.p1());
        }
        line_.lineTo(piece.p2());
    }

    void paint(QPainter& painter, QPen pen) const {
        if (!pieces_.isEmpty()) {
            pen.setCapStyle(Qt::SquareCap);
            painter.setPen(pen);
            painter.drawLines(pieces_);
        } else if (!line_.isEmpty()) {
            painter.strokePath(line_, pen);
        }
    }

private:
    bool piecewise_;
    QList<QLineF> pieces_;
    QPainterPath line_;
};

/// What the lists have of one kind at this zoom, each with the number of its list.
template <typename Item>
std::vector<std::pair<const Item*, int>> gather(const std::vector<const DrawList*>& lists,
                                                std::vector<Item> DrawList::* kind, double scale) {
    std::vector<std::pair<const Item*, int>> shown;
    int owner = 0;
    for (const DrawList* list : lists) {
        ++owner;
        for (const Item& item : list->*kind) {
            if (item.zooms.shownAt(scale)) {
                shown.emplace_back(&item, owner);
            }
        }
    }
    return shown;
}

} // namespace

ListPainter::ListPainter(QPainter& painter, const PlaneView& view, const QPalette& palette)
    : painter_(painter), view_(view), palette_(palette), space_(toRect(view.area)) {}

void ListPainter::paint(const std::vector<const DrawList*>& lists, const std::function<void(Layer)>& beneath) {
    auto paths = gather(lists, &DrawList::paths, view_.scale.x());
    auto labels = gather(lists, &DrawList::labels, view_.scale.x());
    std::ranges::stable_sort(paths, {}, [](const auto& entry) { return entry.first->layer; });
    std::ranges::stable_sort(labels, {}, [](const auto& entry) { return entry.first->rank; });
    painter_.save();
    painter_.setClipRect(toRect(view_.area));
    painter_.setRenderHint(QPainter::Antialiasing);
    for (const DrawList* list : lists) {
        for (const PlacedRaster& raster : list->rasters) {
            paintRaster(painter_, view_, raster);
        }
    }
    auto next = paths.begin();
    for (int number = 0; number <= static_cast<int>(Layer::Highlight); ++number) {
        const auto layer = static_cast<Layer>(number);
        if (beneath) {
            beneath(layer);
        }
        for (; next != paths.end() && next->first->layer == layer; ++next) {
            paintPath(*next->first, next->second);
        }
    }
    for (const auto& [mark, owner] : gather(lists, &DrawList::marks, view_.scale.x())) {
        paintMark(*mark);
    }
    for (const DrawList* list : lists) {
        for (const Caption& caption : list->captions) {
            paintCaption(caption);
        }
    }
    auto label = labels.begin();
    for (; label != labels.end() && label->first->rank <= vehicleRank; ++label) {
        paintLabel(*label->first, 0);
    }
    for (const auto& [path, owner] : paths) {
        if (path->layer == Layer::Vehicles) {
            const Vec2 opposite = view_.toScreen(path->points[path->points.size() / 2]);
            reserve(toRect(grown(Box2(view_.toScreen(path->points.front())).extend(opposite), 1.0)));
        }
    }
    for (; label != labels.end(); ++label) {
        paintLabel(*label->first, label->second);
    }
    painter_.restore();
}

void ListPainter::paintPath(const Path& path, int owner) {
    const double width = path.style == PathStyle::Sleepers ? std::max(0.22 * view_.scale.x(), 1.0)
                                                           : std::max(path.pixels, path.metres * view_.scale.x());
    const QColor colour = colourOf(path.ink, palette_, path.opacity);
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (path.style == PathStyle::Filled || path.style == PathStyle::Outlined) {
        QPolygonF polygon;
        for (const Vec2& point : path.points) {
            polygon << toPoint(view_.toScreen(point));
        }
        if (polygon.boundingRect().adjusted(-1, -1, 1, 1).intersects(toRect(view_.area))) {
            pen.setColor(path.style == PathStyle::Outlined ? colour.darker(170) : colour);
            painter_.setPen(width > 0.0 ? pen : QPen(Qt::NoPen));
            painter_.setBrush(colour);
            painter_.drawPolygon(polygon);
        }
        return;
    }
    if (path.style == PathStyle::Dashed) {
        pen.setDashPattern({5.0, 4.0});
    }
    painter_.setPen(pen);
    if (path.style == PathStyle::Sleepers) {
        paintSleepers(path);
        return;
    }
    // Only the visible parts go to Qt, which is slow to stroke a line that runs millions of pixels out of view.
    const Box2 window = grown(view_.area, width + 2.0);
    Trace trace(path, width);
    bool joined = false;
    Vec2 from = path.points.empty() ? Vec2::Zero() : view_.toScreen(path.points.front());
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const Vec2 to = view_.toScreen(path.points[i]);
        if (i + 1 < path.points.size() && (to - from).squaredNorm() < 4.0) {
            continue;
        }
        const auto [enter, leave] = sharesWithin(from, to, window);
        if (enter <= leave) {
            const QLineF piece(toPoint(from + enter * (to - from)), toPoint(from + leave * (to - from)));
            trace.add(piece, joined);
            if (path.layer == Layer::Rails) {
                space_.trace(piece, owner);
            }
        }
        joined = enter <= leave && leave == 1.0;
        from = to;
    }
    trace.paint(painter_, pen);
}

void ListPainter::paintSleepers(const Path& path) {
    constexpr double pitch = 0.6;
    const Box2 window = grown(view_.visible(), path.metres);
    QList<QLineF> bars;
    double start = 0.0;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const Vec2& from = path.points[i - 1];
        const double length = (path.points[i] - from).norm();
        const Vec2 along = (path.points[i] - from) / length;
        const Vec2 across = leftOf(along) * path.metres / 2.0;
        const auto [enter, leave] = sharesWithin(from, path.points[i], window);
        for (auto bar = static_cast<long>(std::ceil((start + std::min(enter, 1.0) * length) / pitch));
             static_cast<double>(bar) * pitch < start + leave * length; ++bar) {
            const Vec2 middle = from + (static_cast<double>(bar) * pitch - start) * along;
            bars << QLineF(toPoint(view_.toScreen(middle - across)), toPoint(view_.toScreen(middle + across)));
        }
        start += length;
    }
    // A yard shows thousands at once, and Qt draws lines of one pixel much faster than wider ones.
    if (QPen pen = painter_.pen(); pen.widthF() < 2.5) {
        pen.setColor(colourOf(path.ink, palette_, std::min(path.opacity * pen.widthF(), 0.8)));
        pen.setWidthF(1.0);
        painter_.setPen(pen);
    }
    painter_.drawLines(bars);
}

void ListPainter::paintMark(const Mark& mark) {
    const Vec2 at = view_.toScreen(mark.at);
    if (view_.area.exteriorDistance(at) > 30.0) {
        return;
    }
    const QColor colour = colourOf(mark.ink, palette_);
    const QColor paper = colourOf(Ink::Paper, palette_);
    painter_.save();
    painter_.translate(toPoint(at));
    painter_.rotate(-mark.heading * 180.0 / pi);
    painter_.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
    painter_.setBrush(paper);
    QRectF covered(-5.0, -5.0, 10.0, 10.0);
    switch (mark.shape) {
    case MarkShape::Dot:
        painter_.setBrush(colour);
        painter_.drawEllipse(QPointF(), 2.0, 2.0);
        break;
    case MarkShape::Circle:
        painter_.setPen(QPen(colour, 2.2));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(QPointF(), 8.0, 8.0);
        break;
    case MarkShape::Diamond:
        painter_.rotate(45.0);
        [[fallthrough]];
    case MarkShape::Square:
        painter_.drawRect(QRectF(-3.5, -3.5, 7.0, 7.0));
        break;
    case MarkShape::Plus:
        painter_.setPen(QPen(colour, 1.2));
        painter_.drawEllipse(QPointF(), 5.5, 5.5);
        painter_.drawLines({QLineF(-3, 0, 3, 0), QLineF(0, -3, 0, 3)});
        break;
    case MarkShape::Bar:
        painter_.setPen(QPen(colour, 1.2));
        painter_.drawLine(QLineF(0, -std::max(3.5, 1.3 * view_.scale.x()), 0, std::max(3.5, 1.3 * view_.scale.x())));
        covered = {};
        break;
    case MarkShape::Stop:
        painter_.drawPolyline(QPolygonF{{-3, -3.5}, {0, -3.5}, {0, 3.5}, {-3, 3.5}});
        break;
    case MarkShape::Arrow:
        painter_.drawPolyline(QPolygonF{{-4, -5}, {2, 0}, {-4, 5}});
        break;
    case MarkShape::Tick:
        painter_.drawLine(QLineF(-3, 3, 3, -3));
        covered = {};
        break;
    case MarkShape::Alert:
        painter_.setPen(QPen(paper, 1.0));
        painter_.setBrush(colour);
        painter_.drawPolygon(QPolygonF{{-8, 22}, {0, 7}, {8, 22}});
        painter_.setPen(QPen(paper, 1.8, Qt::SolidLine, Qt::RoundCap));
        painter_.drawLines({QLineF(0, 12.5, 0, 16), QLineF(0, 19.2, 0, 19.4)});
        covered = {-8.0, 7.0, 16.0, 15.0};
        break;
    }
    painter_.restore();
    if (!covered.isEmpty()) {
        reserve(covered.translated(toPoint(at)));
    }
}

void ListPainter::paintCaption(const Caption& caption) {
    constexpr double widest = 400.0;
    const Vec2 at = view_.toScreen(caption.at);
    const QColor ink = colourOf(caption.ink, palette_);
    const QColor paper = colourOf(Ink::Paper, palette_, 0.92);
    const Box2 window = grown(view_.area, widest);
    if (caption.target) {
        const Vec2 target = view_.toScreen(*caption.target);
        if (const auto [enter, leave] = sharesWithin(target, at, window); enter <= leave) {
            Balloon balloon(painter_.font(), toQString(caption.text), toPoint(target + enter * (at - target)));
            balloon.box.moveCenter(toPoint(target + leave * (at - target)));
            balloon.paintLine(painter_, ink);
            balloon.paintWords(painter_, ink, paper);
            reserve(balloon.box);
        }
    } else if (window.contains(at)) {
        const QString text = painter_.fontMetrics().elidedText(toQString(caption.text), Qt::ElideMiddle, widest);
        QRectF box(0, 0, painter_.fontMetrics().horizontalAdvance(text) + 4, painter_.fontMetrics().height());
        box.moveCenter({0.0, -box.height() / 2.0 - 2.0});
        const QTransform place =
            QTransform().translate(at.x(), at.y()).rotateRadians(-readableHeading(caption.heading));
        painter_.save();
        painter_.setTransform(place, true);
        painter_.fillRect(box, paper);
        painter_.setPen(ink);
        painter_.drawText(box, Qt::AlignCenter, text);
        painter_.restore();
        reserve(place.mapRect(box));
    }
}

void ListPainter::paintLabel(const Label& label, int owner) {
    const auto inView = [this](const Vec2& place) { return view_.area.contains(view_.toScreen(place)); };
    if (std::ranges::none_of(label.places, inView)) {
        return;
    }
    const QString text = painter_.fontMetrics().elidedText(toQString(label.text), Qt::ElideMiddle, 220);
    QRectF box(0, 0, painter_.fontMetrics().horizontalAdvance(text) + 6, painter_.fontMetrics().height());
    for (const Vec2& place : label.places) {
        for (const double lift : {label.lift, label.eitherSide ? -label.lift : label.lift}) {
            box.moveCenter(toPoint(view_.toScreen(place)) - QPointF(0.0, lift));
            if (inView(place) && space_.isFree(box, owner)) {
                reserve(box);
                painter_.setPen(Qt::NoPen);
                painter_.setBrush(colourOf(Ink::Paper, palette_, 0.85));
                painter_.drawRoundedRect(box, 3.0, 3.0);
                painter_.setPen(colourOf(label.ink, palette_));
                painter_.drawText(box, Qt::AlignCenter, text);
                return;
            }
        }
    }
}

} // namespace yardwright
