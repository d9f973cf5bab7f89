#include "editor/app/cloth/cloth_grip.h"

#include "core/scene/edits/cloth_edits.h"
#include "editor/app/cloth/cloth_runner.h"
#include "widgets/viewport3d/view_grip.h"

namespace yardwright {
namespace {

/// The point of a pin or a cord that shows close to the position, or else the one that was hit.
std::size_t pointMeant(const ClothHit& hit, const OrbitView& view, QPointF position) {
    constexpr double reachPixels = 9.0;
    const Cloth& cloth = *hit.placed.cloth;
    const double reach = 3.0 * reachPixels * hit.depth / view.camera().focalLength();
    const Vec3 touched = view.camera().rayThrough(toPixel(position)).at(hit.depth);
    std::pair<double, std::size_t> nearest{reachPixels, hit.point};
    for (const ClothPin& pin : cloth.pins) {
        const std::size_t point = cloth.indexOf(pin.column, pin.row);
        const Vec3 place = hit.placed.place * cloth.shape[point];
        // One on the far side may show at the same place.
        if (const std::optional<QPointF> shown = view.toScreen(place); shown && (place - touched).norm() < reach) {
            nearest = std::min(nearest, {QLineF(*shown, position).length(), point});
        }
    }
    return nearest.second;
}

} // namespace

ClothGrip::ClothGrip(Document& document, ClothRunner& runner, OrbitView& view, Finder find,
                     std::function<bool()> pinning)
    : QObject(&runner), document_(document), runner_(runner), view_(view), find_(std::move(find)),
      pinning_(std::move(pinning)) {
    auto* grip = new ViewGrip(view, this, [this](QPointF position) { return take(position); });
    connect(grip, &ViewGrip::moved, this, &ClothGrip::move);
    connect(grip, &ViewGrip::dropped, this, &ClothGrip::drop);
    connect(grip, &ViewGrip::cancelled, &runner, &ClothRunner::cancelPull);
}

bool ClothGrip::take(QPointF position) {
    const std::optional<ClothHit> hit = find_(position);
    const Id id = hit ? hit->placed.cloth->id : Id::None;
    if (!document_.scene().cloths.find(id) || runner_.shown(id).shape.size() != hit->placed.cloth->shape.size()) {
        return false;
    }
    held_ = *hit;
    start_ = position;
    return true;
}

void ClothGrip::move(QPointF position) {
    // The hand moves square to the line of sight, and the point keeps its place relative to the mouse.
    const OrbitCamera& camera = view_.camera();
    const Vec3 touched = camera.rayThrough(toPixel(start_)).at(held_.depth);
    const Ray ray = camera.rayThrough(toPixel(position));
    const std::optional<double> depth = distanceToPlane(ray, touched, camera.axes().row(2));
    const Cloth& cloth = *held_.placed.cloth;
    if (depth && document_.scene().cloths.find(cloth.id)) {
        const Vec3 shift = held_.placed.place.linear().inverse() * (ray.at(*depth) - touched);
        runner_.pull(cloth.id, {held_.point, cloth.shape[held_.point] + shift});
    }
}

void ClothGrip::drop(bool moved) {
    const Id id = held_.placed.cloth->id;
    if (moved) {
        runner_.letGo(pinning_());
    } else if (pinning_() && document_.scene().cloths.find(id)) {
        const Cloth cloth = runner_.shown(id);
        const std::size_t point = pointMeant(held_, view_, start_);
        Scene scene = document_.scene();
        scene.cloths.put(withPinToggled(cloth, point));
        document_.commit(isHeld(cloth, point) ? translated("Unpin cloth") : translated("Pin cloth"), std::move(scene),
                         document_.selection());
    }
}

} // namespace yardwright
