#include "core/scene/site_shapes.h"

#include "core/scene/layers.h"

namespace yardwright {
namespace {

std::vector<Vec2> edgeOf(const Box2& box, const Eigen::Affine2d& placement) {
    std::vector<Vec2> points;
    for (const auto corner : {Box2::BottomLeft, Box2::BottomRight, Box2::TopRight, Box2::TopLeft, Box2::BottomLeft}) {
        points.push_back(placement * box.corner(corner));
    }
    return points;
}

Eigen::Affine2d placementOf(const Pose& pose, double scale) {
    return Eigen::Translation2d(pose.point) * Eigen::Rotation2Dd(pose.heading) * Eigen::Scaling(scale, scale);
}

} // namespace

bool isOnSite(const Scene& scene, Id id) {
    bool found = false;
    forEachSiteTable([&](const auto& table) { found = found || table.find(id) != nullptr; }, scene);
    return found;
}

Eigen::Affine2d placementOf(const Underlay& underlay) {
    return placementOf(underlay.pose(), underlay.scale);
}

std::vector<const Linework::Sheaf*> shownLayersOf(const Underlay& underlay) {
    std::vector<const Linework::Sheaf*> shown;
    if (underlay.linework) {
        for (const Linework::Sheaf& layer : underlay.linework->layers) {
            if (!std::ranges::binary_search(underlay.hiddenLayers, layer.name)) {
                shown.push_back(&layer);
            }
        }
    }
    return shown;
}

Segment spanOf(const Dimension& dimension) {
    return {dimension.pose().point, dimension.pose().ahead(dimension.length)};
}

Segment lineOf(const Dimension& dimension) {
    return {dimension.pose().ahead(0.0, dimension.offset), dimension.pose().ahead(dimension.length, dimension.offset)};
}

std::string figureOf(const Dimension& dimension) {
    return fmt::format("{}{}{:.2f} m", dimension.text, dimension.text.empty() ? "" : " ", dimension.length);
}

Segment lineOf(const Callout& callout) {
    return {callout.pose().point, callout.pose().ahead(callout.length)};
}

std::vector<Vec2> traceOf(const SitePicture& picture) {
    const Vec2 half(picture.width / 2.0, picture.height / 2.0);
    return edgeOf({-half, half}, placementOf(picture.pose(), 1.0));
}

std::vector<Vec2> traceOf(const Underlay& underlay) {
    Box2 box;
    for (const Linework::Sheaf* layer : shownLayersOf(underlay)) {
        box.extend(layer->box);
    }
    return box.isEmpty() ? std::vector<Vec2>() : edgeOf(box, placementOf(underlay));
}

std::vector<Vec2> traceOf(const Dimension& dimension) {
    return {spanOf(dimension).from, lineOf(dimension).from, lineOf(dimension).to, spanOf(dimension).to};
}

std::vector<Vec2> traceOf(const Callout& callout) {
    return {lineOf(callout).from, lineOf(callout).to};
}

std::vector<Vec2> siteTraceOf(const Scene& scene, Id id) {
    std::vector<Vec2> points;
    forEachSiteTable(
        [&](const auto& table) {
            if (const auto object = table.find(id)) {
                points = traceOf(*object);
            }
        },
        scene);
    return points;
}

Box3 siteBoundsOf(const Scene& scene, Id id) {
    const auto callout = scene.callouts.find(id);
    const double usual = scene.tracks.empty() ? 0.0 : (*scene.tracks.begin())->profile.levelAt(0.0);
    Box3 box;
    for (const Vec2& point : siteTraceOf(scene, id)) {
        box.extend(Vec3(point.x(), point.y(), callout ? callout->level : usual));
    }
    return box;
}

Box3 withSite(const Scene& scene, Box3 rest) {
    const auto extend = [&](const auto& table) {
        for (const auto& object : table) {
            rest.extend(onHiddenLayer(scene, *object) ? Box3() : siteBoundsOf(scene, object->id));
        }
    };
    if (rest.isEmpty()) {
        forEachSiteTable(extend, scene);
    } else {
        extend(scene.dimensions);
        extend(scene.callouts);
    }
    return rest;
}

} // namespace yardwright
