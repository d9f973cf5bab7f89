// The half of Plotter that draws. The half that finds room for words is in plotter_words.cpp.
#include "core/drawing/sheet/plotter.h"

#include "core/drawing/sheet/clipping.h"
#include "core/geometry/box_clipping.h"
#include "core/geometry/raster.h"

namespace yardwright::sheet {
namespace {

/// Millimetres by which shapes run on past the window, so that no cut edge shows in it.
constexpr double bleed = 3.0;

/// What the lists have of one kind at a zoom, each with its list.
template <typename Kind>
std::vector<std::pair<const Kind*, const DrawList*>> shownOf(const std::vector<const DrawList*>& lists,
                                                             std::vector<Kind> DrawList::* kind, double zoom) {
    std::vector<std::pair<const Kind*, const DrawList*>> shown;
    for (const DrawList* list : lists) {
        for (const Kind& item : list->*kind) {
            if (item.zooms.shownAt(zoom)) {
                shown.emplace_back(&item, list);
            }
        }
    }
    return shown;
}

/// The strokes of a mark, in millimetres along and across its heading. `across` is half a track's breadth.
std::vector<Vec2> strokeOf(MarkShape shape, double across) {
    switch (shape) {
    case MarkShape::Bar:
        return {{0.0, -across}, {0.0, across}};
    case MarkShape::Stop:
        return {{-0.9, -1.0}, {0.0, -1.0}, {0.0, 1.0}, {-0.9, 1.0}};
    case MarkShape::Tick:
        return {{-0.8, -0.8}, {0.8, 0.8}};
    case MarkShape::Arrow:
        return {{-1.0, -1.0}, {0.5, 0.0}, {-1.0, 1.0}};
    case MarkShape::Diamond:
        return {{-0.9, 0.0}, {0.0, -0.9}, {0.9, 0.0}, {0.0, 0.9}, {-0.9, 0.0}};
    default:
        return circleOf(Vec2::Zero(), 0.6);
    }
}

} // namespace

void Plotter::plot(const std::vector<const DrawList*>& lists) {
    auto paths = shownOf(lists, &DrawList::paths, view_.zoom);
    auto labels = shownOf(lists, &DrawList::labels, view_.zoom);
    std::ranges::stable_sort(paths, {}, [](const auto& entry) { return entry.first->layer; });
    std::ranges::stable_sort(labels, {}, [](const auto& entry) { return entry.first->rank; });
    const auto plotAll = [&](auto kind) {
        for (const DrawList* list : lists) {
            for (const auto& item : list->*kind) {
                plot(item);
            }
        }
    };
    plotAll(&DrawList::rasters);
    for (const auto& [path, owner] : paths) {
        plot(*path);
    }
    for (const auto& [mark, owner] : shownOf(lists, &DrawList::marks, view_.zoom)) {
        plot(*mark);
    }
    plotAll(&DrawList::captions);
    for (const auto& [label, owner] : labels) {
        plot(*label, *owner);
    }
}

Group Plotter::finish(std::string name) {
    return {std::move(name), view_.window, std::move(items_)};
}

double Plotter::headingOnPaper(double heading) const {
    return headingOf(view_.toPaper.linear() * directionOf(heading));
}

void Plotter::plot(const PlacedRaster& placed) {
    constexpr double leastPixels = 6.0; // To the millimetre, which is about 150 to the inch.
    const double across = (view_.toPaper.linear() * Vec2(placed.size.x(), 0.0)).norm();
    const Raster& raster = placed.raster->coarsestWith(leastPixels * across);
    const Eigen::Affine2d toPaper = view_.toPaper * raster.placedAt(placed.middle, placed.size);
    if (const auto part = raster.covering(view_.window.transformed(toPaper.inverse())); !part.isEmpty()) {
        items_.emplace_back(Image{std::make_shared<const Raster>(raster.cropped(part)),
                                  toPaper * Eigen::Translation2d(part.min().cast<double>()), placed.opacity});
    }
}

void Plotter::plot(const Path& path) {
    std::vector<Vec2> points(path.points.size());
    std::ranges::transform(path.points, points.begin(), [this](const Vec2& point) { return view_.toPaper * point; });
    const double width = std::max(pixel * path.pixels, path.metres * view_.toPaper.linear().col(0).norm());
    Line line{{}, colourOf(path.ink), width, path.style == PathStyle::Dashed, path.opacity};
    if (path.style == PathStyle::Sleepers) {
        plotSleepers(path, points);
        return;
    }
    if ((path.style == PathStyle::Filled || path.style == PathStyle::Outlined) && !points.empty()) {
        if (std::vector<Vec2> area = areaWithin(points, grown(view_.window, bleed)); !area.empty()) {
            items_.emplace_back(Area{std::move(area), line.colour, path.opacity});
        }
        // On screen, a broad edge keeps a small shape in sight. On paper it would falsify its size.
        points.push_back(points.front());
        line.width = std::min(width, thin);
        line.colour = path.style == PathStyle::Outlined ? black : line.colour;
    }
    for (std::vector<Vec2>& part : linesWithin(points, grown(view_.window, bleed + width))) {
        line.points = std::move(part);
        if (line.width > 0.0) {
            path.layer > Layer::Sleepers ? add(line) : void(items_.emplace_back(line));
        }
    }
}

void Plotter::plotSleepers(const Path& path, const std::vector<Vec2>& line) {
    const double scale = view_.toPaper.linear().col(0).norm();
    const double pitch = 0.6 * scale;
    for (const std::vector<Vec2>& part : linesWithin(line, grown(view_.window, path.metres * scale))) {
        double next = pitch / 2.0;
        for (std::size_t i = 1; i < part.size(); ++i) {
            const Pose from{part[i - 1], headingOf(part[i] - part[i - 1])};
            const double length = (part[i] - part[i - 1]).norm();
            for (; next < length; next += pitch) {
                const double half = path.metres * scale / 2.0;
                items_.emplace_back(Line{{from.ahead(next, -half), from.ahead(next, half)}, lightGrey, 0.22 * scale});
            }
            next -= length;
        }
    }
}

void Plotter::plot(const Mark& mark) {
    const Pose at{view_.toPaper * mark.at, headingOnPaper(mark.heading)};
    // What guides the mouse has no place on paper.
    if (mark.ink == Ink::Guide || !grown(view_.window, bleed).contains(at.point)) {
        return;
    }
    if (mark.shape == MarkShape::Dot) {
        items_.emplace_back(Area{circleOf(at.point, 0.4), colourOf(mark.ink)});
        reserve(edgeOf(grown(Box2(at.point), 0.4)));
        return;
    }
    Line line{strokeOf(mark.shape, std::max(0.7, 0.2 * view_.zoom)), colourOf(mark.ink),
              mark.shape == MarkShape::Stop || mark.shape == MarkShape::Tick ? medium : thin};
    for (Vec2& point : line.points) {
        point = at.ahead(point.x(), point.y());
    }
    add(line);
}

} // namespace yardwright::sheet
