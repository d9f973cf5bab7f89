#include "core/base/text.h"
#include "core/io/crowd/floor_plan.h"
#include "core/io/dxf/joining.h"
#include "core/io/line_scanner.h"
#include "core/io/refusal.h"

#include <fmt/ranges.h>

namespace yardwright {
namespace {

/// Metres: the thickness of a wall that is drawn as a bare line, and the depth of such an exit.
constexpr double lineThickness = 0.1;
constexpr double exitDepth = 0.6;

/// Metres. An obstacle's outline with a wider opening is a set of walls, since someone could walk in.
constexpr double widestObstacleGap = 0.5;

constexpr std::size_t mostWarnings = 50;

LayerRole usualRole(const dxf::Drawing& drawing, const dxf::Layer& layer) {
    constexpr std::array<std::pair<std::string_view, LayerRole>, 7> words{{{"walkablearea", LayerRole::Floor},
                                                                           {"floor", LayerRole::Floor},
                                                                           {"obstacle", LayerRole::Obstacle},
                                                                           {"wall", LayerRole::Wall},
                                                                           {"exit", LayerRole::Exit},
                                                                           {"source", LayerRole::Source},
                                                                           {"distribution", LayerRole::Source}}};
    std::string name = lowerCase(layer.name);
    std::erase_if(name, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    for (const auto& [word, role] : words) {
        if (name.starts_with(fmt::format("jps{}", word)) || name == word || name == fmt::format("{}s", word)) {
            return role;
        }
    }
    const bool alone = std::ranges::all_of(
        drawing.layers, [&layer](const dxf::Layer& each) { return each.paths.empty() != (&each == &layer); });
    return alone ? LayerRole::Floor : LayerRole::Ignore;
}

std::string namesOf(const std::vector<const dxf::Layer*>& layers) {
    constexpr std::size_t mostNames = 30;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(layers.size(), mostNames); ++i) {
        names.push_back(quotedWord(layers[i]->name));
    }
    return fmt::format("{}{}", fmt::join(names, ", "),
                       layers.size() > mostNames ? translated(" and {} more", layers.size() - mostNames) : "");
}

Polygon outlineOf(const dxf::Path& path) {
    return {{path.points.begin(), path.points.end() - (path.isClosed() ? 1 : 0)}};
}

/// Corners are taken a little inwards, so that a ring may touch the one that holds it.
bool holds(const Polygon& outer, const Polygon& inner) {
    const Vec2 middle = pointInside(inner);
    return std::ranges::all_of(inner.outline, [&](const Vec2& corner) {
        return contains(outer, corner + 0.002 * (middle - corner).normalized());
    });
}

/// A ring inside a floor is a hole in it, and one inside that hole is floor again.
std::vector<Polygon> nested(std::vector<Polygon> rings) {
    std::ranges::stable_sort(rings, std::greater(), [](const Polygon& ring) { return areaOf(ring); });
    std::vector<Box2> boxes(rings.size());
    std::ranges::transform(rings, boxes.begin(), [](const Polygon& ring) { return boxOf(ring); });
    std::vector<bool> isHole(rings.size());
    std::vector<std::vector<Polygon>> holes(rings.size());
    for (std::size_t i = 0; i < rings.size(); ++i) {
        const Box2 core(boxes[i].min().array() + 0.002, boxes[i].max().array() - 0.002);
        for (std::size_t outer = i; outer-- > 0;) {
            if (boxes[outer].contains(core) && holds(rings[outer], rings[i])) {
                isHole[i] = !isHole[outer];
                holes[outer].push_back(rings[i]);
                break;
            }
        }
    }
    std::vector<Polygon> floors;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        if (isHole[i]) {
            continue;
        }
        Polygon floor = rings[i];
        std::ranges::transform(holes[i], std::back_inserter(floor.holes), &Polygon::outline);
        // Holes that touch each other or the outline are fine in a drawing, but not in one polygon.
        const auto isValid = [](const Polygon& polygon) { return !faultOf(polygon); };
        if (!isValid(floor) && isValid(rings[i]) && std::ranges::all_of(holes[i], isValid)) {
            std::ranges::move(orRefuse(difference(std::span(&rings[i], 1), holes[i])), std::back_inserter(floors));
        } else {
            floors.push_back(std::move(floor));
        }
    }
    return floors;
}

class PlanBuilder {
public:
    PlanBuilder(FloorPlan& plan, std::string file) : plan_(plan), file_(std::move(file)) {}

    void add(const dxf::Layer& layer, LayerRole role) {
        layer_ = quotedWord(layer.name);
        for (const auto& [kind, lines] : layer.leftOut) {
            warn(lines.front(),
                 translated("{} of the kind {:.40} could not be read as lines in plan", lines.size(), kind));
        }
        const dxf::JoinedPaths joined =
            role == LayerRole::CountingLine ? dxf::JoinedPaths{layer.paths} : dxf::joined(layer.paths);
        if ((shapes_ += joined.paths.size()) > mostPlanShapes) {
            refuse(0, "with the layer {} there are more shapes than the limit of {}", layer_, mostPlanShapes);
        }
        if (joined.slips > 0) {
            warn(joined.lineOfWidest,
                 translated("ends that did not quite meet were joined: {} in all, at most {} apart", joined.slips,
                            formatQuantity(joined.widest, Unit::Metres)));
        }
        for (const dxf::Path& path : joined.paths) {
            addPath(path, role);
        }
        for (Polygon& floor : nested(std::exchange(floorRings_, {}))) {
            plan_.floors.push_back({.shape = std::move(floor)});
        }
    }

    void finish() {
        if (warnings_ > mostWarnings) {
            plan_.warnings.push_back({translated("and {} more warnings", warnings_ - mostWarnings), file_});
        }
    }

private:
    void warn(int line, const std::string& cause) {
        if (++warnings_ <= mostWarnings) {
            plan_.warnings.push_back({translated("layer {}: {}", layer_, cause), file_, line});
        }
    }

    void addPath(const dxf::Path& path, LayerRole role) {
        const std::vector<Vec2>& points = path.points;
        const double gap = (points.back() - points.front()).norm();
        const bool encloses = areaOf(outlineOf(path)) > 1e-6 || path.isClosed();
        if (role == LayerRole::CountingLine) {
            for (std::size_t i = 1; i < points.size(); ++i) {
                plan_.countingLines.push_back({.from = points[i - 1], .to = points[i]});
            }
        } else if (role == LayerRole::Wall || (role == LayerRole::Obstacle && (!encloses || gap > widestObstacleGap))) {
            const Range range = fieldOf<crowd::Wall>("thickness").info.range;
            plan_.walls.push_back(
                {.line = points,
                 .thickness = path.width > 0.0 ? std::clamp(path.width, range.least, range.most) : lineThickness});
            if (role == LayerRole::Obstacle) {
                warn(path.line, translated("an open line became a wall"));
            }
        } else if (encloses) {
            if (!path.isClosed()) {
                warn(path.line, translated("an outline that is open at ({:.2f}, {:.2f}) was closed with an edge of {}",
                                           points.back().x(), points.back().y(), formatQuantity(gap, Unit::Metres)));
            }
            addArea(outlineOf(path), role);
        } else if (role == LayerRole::Exit) {
            addArea(stripAlong({points.front(), points.back()}, exitDepth), role);
        } else {
            warn(path.line, translated("a line that encloses nothing was left out"));
        }
    }

    void addArea(Polygon shape, LayerRole role) {
        if (role == LayerRole::Floor) {
            floorRings_.push_back(std::move(shape));
        } else if (role == LayerRole::Obstacle) {
            plan_.obstacles.push_back({.shape = std::move(shape)});
        } else if (role == LayerRole::Exit) {
            plan_.exits.push_back({.shape = std::move(shape)});
        } else if (role == LayerRole::Source) {
            // A drawing does not say how many, so it is as many as stand there at ease, up to the usual number.
            const double count = std::clamp<double>(areaOf(shape), 1.0, crowd::Source().count);
            plan_.sources.push_back({.shape = std::move(shape), .count = static_cast<int>(count)});
        } else {
            plan_.countingAreas.push_back({.shape = std::move(shape)});
        }
    }

    FloorPlan& plan_;
    std::string file_;
    std::string layer_;
    std::vector<Polygon> floorRings_;
    std::size_t shapes_ = 0;
    std::size_t warnings_ = 0;
};

} // namespace

Result<std::vector<DrawingLayer>> layersOfDxf(const std::filesystem::path& path, const ImportOptions& options) {
    return guarded(path.string(), [&]() -> Result<std::vector<DrawingLayer>> {
        const dxf::Drawing drawing = dxf::readDrawing(path, options, {});
        std::vector<DrawingLayer> layers;
        for (const dxf::Layer& layer : drawing.layers) {
            const std::vector<dxf::Path> paths = dxf::joined(layer.paths).paths;
            const auto outlines = static_cast<int>(std::ranges::count_if(paths, &dxf::Path::isClosed));
            if (!paths.empty()) {
                layers.push_back(
                    {layer.name, outlines, static_cast<int>(paths.size()) - outlines, usualRole(drawing, layer)});
            }
        }
        return layers;
    });
}

FloorPlan readDxfPlan(const std::filesystem::path& path, const ImportOptions& options, const Progress& progress) {
    const dxf::Drawing drawing = dxf::readDrawing(path, options, progress);
    std::map<std::string, LayerRole> given;
    for (const auto& [name, role] : options.layers) {
        given[lowerCase(name)] = role;
    }
    FloorPlan plan{.metresInUnit = drawing.metresInUnit, .warnings = drawing.warnings};
    PlanBuilder builder(plan, path.string());
    std::vector<const dxf::Layer*> drawn;
    std::vector<const dxf::Layer*> unused;
    for (const dxf::Layer& layer : drawing.layers) {
        advanceOrRefuse(progress, 0.7);
        const auto chosen = given.extract(lowerCase(layer.name));
        const LayerRole role = chosen ? chosen.mapped() : usualRole(drawing, layer);
        if (role != LayerRole::Ignore) {
            builder.add(layer, role);
        } else if (!chosen) {
            unused.push_back(&layer);
        }
        drawn.push_back(&layer);
    }
    builder.finish();
    if (drawn.empty()) {
        refuse(0, "nothing is drawn in its model space");
    }
    if (!given.empty()) {
        refuse(0, "nothing is drawn on a layer {}; there are {}", quotedWord(given.begin()->first), namesOf(drawn));
    }
    if (unused.size() == drawn.size()) {
        refuse(0, "no layer is known by its name; give a layer a role: there are {}", namesOf(drawn));
    }
    if (!unused.empty()) {
        plan.warnings.push_back({translated("left out, for want of a role: {}", namesOf(unused)), path.string()});
    }
    return plan;
}

} // namespace yardwright
