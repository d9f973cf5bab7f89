#pragma once

#include "core/camera/plane_view.h"
#include "core/drawing/crowd/crowd_look.h"

#include <QPainter>
#include <QPalette>

namespace yardwright {

inline QColor colourOf(const Paint& paint, double opacity = 1.0) {
    return {paint.red, paint.green, paint.blue, static_cast<int>(255.0 * opacity)};
}

/// Paints one moment of a run in plan, on the look's storey. These are too many and too fleeting for draw lists.
class CrowdPainter {
public:
    CrowdPainter(QPainter& painter, const PlaneView& view, const QPalette& palette, const Scene& scene,
                 const CrowdLook& look);

    /// Cells are cut off at the edge of the ground.
    void paintMaps(const std::vector<const Polygon*>& ground) const;
    void paintPeople() const;

    /// Those on other storeys, as faintly as their floors.
    void paintPeopleElsewhere() const;

    /// The selected person's view, route and forces, and rings round those who never arrived.
    void paintInsight() const;

private:
    [[nodiscard]] QPointF toScreen(const Vec2& point) const;
    [[nodiscard]] QPolygonF toScreen(const std::vector<Vec2>& points) const;
    [[nodiscard]] bool isHere(Id place) const { return std::ranges::count(places_, place) > 0; }
    [[nodiscard]] std::vector<const crowd::Person*> peopleInView(bool here) const;
    void paintBody(const crowd::Person& person, const QColor& colour) const;
    void paintRing(const crowd::Person& person, const QColor& colour, double width) const;
    void paintArrow(const QLineF& line, const QColor& colour) const;

    QPainter& painter_;
    const PlaneView& view_;
    const QPalette& palette_;
    const Scene& scene_;
    const CrowdLook& look_;
    std::vector<Id> places_; ///< The storey and its stairs.
    double radius_;          ///< Of a body, in pixels.
};

} // namespace yardwright
