#include "core/drawing/site_drawing.h"

#include "core/scene/site_shapes.h"

namespace yardwright {
namespace {

using Patches = std::vector<SiteDrawing::Patch>;

Patches patchesOf(const SitePicture& picture) {
    DrawList list;
    if (picture.raster) {
        list.rasters.push_back({picture.raster, picture.pose(), {picture.width, picture.height}, picture.opacity});
    } else {
        list.paths.push_back({traceOf(picture), Ink::Error, Layer::Ground, PathStyle::Dashed});
        list.labels.push_back({{picture.pose().point}, translated("{} (missing)", picture.name), Ink::Error, 1});
    }
    return {{{}, std::move(list)}};
}

Patches patchesOf(const Underlay& underlay) {
    constexpr double cellsAcross = 16.0;
    const std::vector<Vec2> edge = traceOf(underlay);
    const double cell = edge.empty() ? 0.0 : (edge[2] - edge[0]).norm() / cellsAcross;
    const Eigen::Affine2d placement = placementOf(underlay);
    std::map<std::pair<double, double>, SiteDrawing::Patch> cells;
    for (const Linework::Sheaf* layer : shownLayersOf(underlay)) {
        for (const Linework::Stroke& stroke : layer->strokes) {
            const Box2 box = stroke.box.transformed(placement);
            const Vec2 place = ((box.center() - edge[0]) / cell).array().floor();
            SiteDrawing::Patch& patch = cells[{place.x(), place.y()}];
            patch.box.extend(box);
            // What is smaller than a pixel is left out.
            Path path{stroke.points, Ink::Underlay, Layer::Ground};
            path.zooms.least = 1.0 / box.diagonal().norm();
            std::ranges::transform(path.points, path.points.begin(), [&](const Vec2& p) { return placement * p; });
            patch.list.paths.push_back(std::move(path));
        }
    }
    Patches patches;
    for (auto& [place, patch] : cells) {
        patches.push_back(std::move(patch));
    }
    return patches;
}

Patches patchesOf(const Dimension& dimension) {
    const Segment span = spanOf(dimension);
    const Segment line = lineOf(dimension);
    DrawList list;
    list.paths.push_back({{line.from, line.to}, Ink::Note, Layer::Notes});
    for (const auto& [point, end] : {std::pair(span.from, line.from), std::pair(span.to, line.to)}) {
        list.paths.push_back({{point, end}, Ink::Note, Layer::Notes, PathStyle::Line, 0.7, 0.0, 0.7});
        list.marks.push_back({end, MarkShape::Tick, Ink::Note, dimension.heading});
    }
    list.captions.push_back({(line.from + line.to) / 2.0, figureOf(dimension), Ink::Note, dimension.heading});
    return {{{}, std::move(list)}};
}

Patches patchesOf(const Callout& callout) {
    DrawList list;
    list.captions.push_back({lineOf(callout).to, callout.text, Ink::Note, 0.0, lineOf(callout).from});
    return {{{}, std::move(list)}};
}

} // namespace

void SiteDrawing::update(const Scene& scene, const SceneDiff& changes) {
    for (const Id id : changes.changed) {
        patches_.erase(id);
        forEachSiteTable(
            [&](const auto& table) {
                if (const auto object = table.find(id)) {
                    patches_[id] = patchesOf(*object);
                }
            },
            scene);
    }
}

std::vector<const DrawList*> SiteDrawing::within(const Box2& box) const {
    std::vector<const DrawList*> lists;
    for (const auto& [id, patches] : patches_) {
        for (const Patch& patch : patches) {
            if (patch.box.isEmpty() || patch.box.intersects(box)) {
                lists.push_back(&patch.list);
            }
        }
    }
    return lists;
}

double readableHeading(double heading) {
    constexpr double upright = pi / 2.0 + 1e-6;
    heading = wrapAngle(heading);
    return heading > upright ? heading - pi : heading <= upright - pi ? heading + pi : heading;
}

} // namespace yardwright
