#include "core/camera/plane_view.h"

namespace yardwright {
namespace {

constexpr double leastScale = 1e-4;
constexpr double greatestScale = 1e4;

Vec2 flipped(const Vec2& vector) {
    return {vector.x(), -vector.y()};
}

} // namespace

Vec2 PlaneView::toScreen(const Vec2& point) const {
    return area.center() + flipped((point - centre).cwiseProduct(scale));
}

Vec2 PlaneView::toWorld(const Vec2& pixel) const {
    return centre + flipped(pixel - area.center()).cwiseQuotient(scale);
}

Box2 PlaneView::visible() const {
    return Box2(toWorld(area.min())).extend(toWorld(area.max()));
}

void PlaneView::pan(const Vec2& pixels) {
    centre -= flipped(pixels).cwiseQuotient(scale);
}

void PlaneView::zoom(const Vec2& pixel, const Vec2& factor) {
    const Vec2 zoomed = scale.cwiseProduct(factor);
    if ((zoomed.minCoeff() < leastScale && factor.minCoeff() < 1.0) ||
        (zoomed.maxCoeff() > greatestScale && factor.maxCoeff() > 1.0)) {
        return;
    }
    const Vec2 held = toWorld(pixel);
    scale = zoomed;
    centre += held - toWorld(pixel);
}

void PlaneView::fit(const Box2& box, const Vec2& margin) {
    centre = box.center();
    const Vec2 room = (area.sizes() - 2.0 * margin).cwiseMax(area.sizes() / 3.0).cwiseMax(1.0);
    scale = room.cwiseQuotient(box.sizes()).cwiseMin(greatestScale);
}

double roundStep(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * decade >= least) {
            return multiple * decade;
        }
    }
    return 10.0 * decade;
}

double roundTo(double value, double step) {
    const double count = std::round(value / step);
    return step < 1.0 ? count / std::round(1.0 / step) : count * step;
}

} // namespace yardwright
