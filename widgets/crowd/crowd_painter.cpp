#include "widgets/crowd/crowd_painter.h"

#include "core/geometry/winding.h"
#include "widgets/canvas/list_painter.h"
#include "widgets/theme/theme.h"

#include <QPainterPath>

namespace yardwright {
namespace {

/// More people than this would slow playback, and be too small to tell from squares.
constexpr std::size_t mostRound = 6000;
constexpr double leastRadius = 2.0; // Pixels.

double bodyRadiusOf(const crowd::Settings& settings) {
    return settings.model == crowd::WalkingModel::Headway ? settings.headway.radius : settings.platform.radius;
}

} // namespace

CrowdPainter::CrowdPainter(QPainter& painter, const PlaneView& view, const QPalette& palette, const Scene& scene,
                           const CrowdLook& look)
    : painter_(painter), view_(view), palette_(palette), scene_(scene), look_(look), places_{look.storey},
      radius_(bodyRadiusOf(scene.crowdSettings) * view.scale.x()) {
    for (const auto& stair : scene.stairs.referringTo(look.storey)) {
        places_.push_back(stair->id);
    }
}

QPointF CrowdPainter::toScreen(const Vec2& point) const {
    return toPoint(view_.toScreen(point));
}

QPolygonF CrowdPainter::toScreen(const std::vector<Vec2>& points) const {
    QPolygonF polygon;
    for (const Vec2& point : points) {
        polygon << toScreen(point);
    }
    return polygon;
}

void CrowdPainter::paintMaps(const std::vector<const Polygon*>& ground) const {
    if (!look_.map.maps) {
        return;
    }
    // With outlines wound one way and holes the other, floors that overlap add up.
    QPainterPath floors;
    floors.setFillRule(Qt::WindingFill);
    const auto addRing = [&](const Ring& ring, bool isHole) {
        floors.addPolygon(toScreen(withInsideOnLeft(ring, isHole)));
        floors.closeSubpath();
    };
    for (const Polygon* area : ground) {
        addRing(area->outline, false);
        std::ranges::for_each(area->holes, [&](const Ring& hole) { addRing(hole, true); });
    }
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setClipPath(floors, Qt::IntersectClip);
    const Vec2 half(crowd::densityCellSize / 2.0, -crowd::densityCellSize / 2.0);
    const Box2 visible = view_.visible();
    for (const crowd::DensityMap& map : *look_.map.maps) {
        for (const crowd::DensityCell& cell :
             isHere(map.place) ? std::span(map.cells) : std::span<crowd::DensityCell>()) {
            if (const Vec2 centre = cell.centre.head<2>(); visible.exteriorDistance(centre) < crowd::densityCellSize) {
                painter_.fillRect(QRectF(toScreen(centre - half), toScreen(centre + half)),
                                  colourOf(look_.map.paintOf(cell, map.use), 0.85));
            }
        }
    }
    painter_.restore();
}

void CrowdPainter::paintBody(const crowd::Person& person, const QColor& colour) const {
    const QTransform upright = painter_.transform();
    painter_.translate(toScreen(person.position.head<2>()));
    painter_.rotate(-person.heading * 180.0 / pi);
    painter_.setBrush(colour);
    painter_.drawEllipse(QPointF(), 0.72 * radius_, 1.15 * radius_);
    painter_.setBrush(colour.darker(260));
    painter_.drawEllipse(QPointF(0.22 * radius_, 0.0), 0.56 * radius_, 0.48 * radius_);
    painter_.setTransform(upright);
}

std::vector<const crowd::Person*> CrowdPainter::peopleInView(bool here) const {
    const Box2 visible = view_.visible();
    std::vector<const crowd::Person*> seen;
    for (const crowd::Person& person : look_.frame ? std::span(look_.frame->people) : std::span<crowd::Person>()) {
        if (visible.exteriorDistance(Vec2(person.position.head<2>())) < 0.5 && isHere(person.place) == here) {
            seen.push_back(&person);
        }
    }
    return seen;
}

void CrowdPainter::paintPeopleElsewhere() const {
    const std::vector<const crowd::Person*> seen = peopleInView(false);
    if (seen.size() > mostRound) {
        return;
    }
    const double radius = std::max(radius_, leastRadius);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colourOf(Ink::Faint, palette_, 0.3));
    for (const crowd::Person* person : seen) {
        painter_.drawEllipse(toScreen(person->position.head<2>()), radius, radius);
    }
}

void CrowdPainter::paintPeople() const {
    const std::vector<const crowd::Person*> seen = peopleInView(true);
    const PeoplePalette palette(scene_, look_.colouring);
    const double radius = std::max(radius_, leastRadius);
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, seen.size() <= mostRound);
    // On a map or a dark floor, people need an edge to stand out. Dots are too small for one, and change shade.
    const bool edged = (look_.map.maps || isDark(palette_)) && radius_ > 3.5;
    painter_.setPen(edged ? QPen(look_.map.maps ? QColor(30, 30, 30) : QColor(215, 220, 226), 0.8) : QPen(Qt::NoPen));
    const int lightness = edged ? 100 : look_.map.maps ? 62 : isDark(palette_) ? 190 : 100; // Per cent.
    for (const crowd::Person* person : seen) {
        const QColor colour = colourOf(palette.paintOf(*person)).lighter(lightness);
        const QPointF at = toScreen(person->position.head<2>());
        if (seen.size() > mostRound) {
            painter_.fillRect(QRectF(at.x() - 0.8 * radius, at.y() - 0.8 * radius, 1.6 * radius, 1.6 * radius), colour);
        } else if (radius_ < 2.6) {
            painter_.setBrush(colour);
            painter_.drawEllipse(at, radius, radius);
        } else {
            paintBody(*person, colour);
        }
    }
    painter_.restore();
}

void CrowdPainter::paintRing(const crowd::Person& person, const QColor& colour, double width) const {
    if (isHere(person.place)) {
        const double radius = 1.2 * radius_ + 1.5 * width;
        painter_.setPen(QPen(colour, width));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(toScreen(person.position.head<2>()), radius, radius);
    }
}

void CrowdPainter::paintArrow(const QLineF& line, const QColor& colour) const {
    const double size = std::min(9.0, line.length());
    const auto barb = [&](double turn) { return line.p2() + QLineF::fromPolar(size, line.angle() + turn).p2(); };
    painter_.setPen(QPen(colour, 2.2, Qt::SolidLine, Qt::RoundCap));
    painter_.drawLines({line, QLineF(line.p2(), barb(155.0)), QLineF(line.p2(), barb(-155.0))});
}

void CrowdPainter::paintInsight() const {
    painter_.save();
    for (const crowd::Person& person : look_.stranded) {
        paintRing(person, colourOf(Ink::Error, palette_), 1.8);
    }
    const QColor accent = colourOf(Ink::Selected, palette_);
    if (const std::optional<crowd::Insight>& insight = look_.insight) {
        std::vector<Vec2> route;
        std::ranges::transform(insight->route, std::back_inserter(route),
                               [](const Vec3& point) -> Vec2 { return point.head<2>(); });
        painter_.setPen(QPen(accent, 1.8, Qt::DashLine));
        painter_.drawPolyline(toScreen(route));
        painter_.setPen(QPen(accent, 1.0));
        painter_.setBrush(colourOf(Ink::Selected, palette_, 0.14));
        painter_.drawPolygon(toScreen(insight->view));
        for (const std::uint32_t number : insight->heeded) {
            if (const crowd::Person* other = look_.find(number)) {
                paintRing(*other, colourOf(paintOf(crowd::Influence::Kind::People)), 1.2);
            }
        }
        const Vec2 feet = insight->person.position.head<2>();
        // Arrows show a proportion, so from afar they keep a size that can be read.
        const double stretch = std::max(1.0, 24.0 / view_.scale.x());
        for (const crowd::Influence& arrow : arrowsOf(*insight)) {
            paintArrow({toScreen(feet), toScreen(feet + stretch * arrow.vector)}, colourOf(paintOf(arrow.kind)));
        }
    }
    if (const crowd::Person* person = look_.find(look_.person)) {
        paintRing(*person, accent, 2.2);
    }
    painter_.restore();
}

} // namespace yardwright
