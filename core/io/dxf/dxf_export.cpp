#include "core/io/dxf/dxf_export.h"

#include "core/drawing/fixture_symbols.h"
#include "core/drawing/label_places.h"
#include "core/drawing/plan_symbols.h"
#include "core/drawing/site_drawing.h"
#include "core/io/dxf/writer.h"
#include "core/io/export_files.h"
#include "core/io/refusal.h"
#include "core/scene/bounds.h"
#include "core/scene/crowd_scenario.h"
#include "core/scene/layers.h"
#include "core/scene/scenery_outline.h"
#include "core/scene/site_shapes.h"
#include "core/track/limits.h"

#include <ranges>

namespace yardwright {
namespace {

using dxf::Writer;

struct Kind {
    const char* layer;
    int colour;
};

/// In the order of TrackClass.
constexpr std::array<Kind, 4> trackKinds{
    {{"TRACK-MAIN", 5}, {"TRACK-SIDING", 7}, {"TRACK-STANDING", 3}, {"TRACK-HUMP", 30}}};
constexpr Kind slipRoads{"SLIP-ROADS", 7};
constexpr Kind turnouts{"TURNOUTS", 4};
constexpr Kind foulingPoints{"FOULING-POINTS", 1};
constexpr Kind bufferStops{"BUFFER-STOPS", 1};
constexpr Kind retarders{"RETARDERS", 30};
constexpr Kind vehicles{"VEHICLES", 34};
constexpr Kind platforms{"PLATFORMS", 8};
constexpr Kind scenery{"SCENERY", 8};
constexpr Kind names{"NAMES", 7};
constexpr Kind notes{"GEOMETRY-NOTES", 8};
constexpr Kind dimensions{"DIMENSIONS", 6};
constexpr Kind callouts{"CALLOUTS", 6};
constexpr Kind attribution{"ATTRIBUTION", 8};

/// Arcs from point to point of a transition, each within a millimetre of it.
void appendArcs(const PlanElement& element, const Interval& part, std::vector<dxf::Vertex>& vertices) {
    // Where curvature changes steadily by k over a length l, the arc strays by less than k l^2 / 100.
    const double change = std::abs(element.curvatureAt(part.from) - element.curvatureAt(part.to));
    const double turn = element.turnAt(part.to) - element.turnAt(part.from);
    if (change * part.length() * part.length() / 100.0 < 2e-4 && std::abs(turn) < 1.0) {
        vertices.push_back({element.poseAt(part.from).point, std::tan(turn / 4.0)});
    } else {
        appendArcs(element, {part.from, part.middle()}, vertices);
        appendArcs(element, {part.middle(), part.to}, vertices);
    }
}

void write(const PlanElement& element, Writer& writer) {
    if (element.isStraight()) {
        writer.line(element.start.point, element.end().point);
    } else if (element.isTransition()) {
        std::vector<dxf::Vertex> vertices;
        appendArcs(element, {0.0, element.length}, vertices);
        vertices.push_back({element.end().point});
        writer.polyline(vertices);
    } else if (std::abs(element.turn()) > 1.9 * pi) {
        write(element.cropped(0.0, element.length / 2.0), writer);
        write(element.cropped(element.length / 2.0, element.length), writer);
    } else {
        const double start = element.start.heading - std::copysign(pi / 2.0, element.startCurvature);
        const Interval swept = Interval::between(start, start + element.turn());
        writer.arc(element.start.ahead(0.0, 1.0 / element.startCurvature), 1.0 / element.greatestCurvature(),
                   swept.from, swept.to);
    }
}

class PlanWriter {
public:
    PlanWriter(const Scene& scene, Writer& writer) : scene_(scene), writer_(writer) {}

    void write(const Track& track) {
        for (std::size_t i = 0; i < track.classes.size(); ++i) {
            begin(trackKinds.at(static_cast<std::size_t>(track.classes[i].trackClass)), track.id);
            if (const Interval extent = classExtent(track, i); extent.length() > samePlace) {
                writePlan(track.plan.cropped(extent));
            }
        }
        DrawList list;
        drawTrack(track, list);
        drawUsableLength(scene_, track, list);
        for (const Label& label : list.labels) {
            begin(label.text == track.name ? names : notes, track.id);
            writeLabel(label, headingAlongRails(list, label.places.front()).value_or(0.0));
        }
    }

    void write(const Turnout& turnout) {
        DrawList list;
        drawTurnout(scene_, turnout, list);
        writeSymbols(list, turnouts, turnout.id, toePose(turnout, scene_.tracks.at(turnout.parent)).heading);
    }

    void write(const Diamond& diamond) {
        const Track& first = scene_.tracks.at(diamond.first);
        begin(slipRoads, diamond.id);
        for (const SlipRoad& road : slipRoadsOf(diamond, first, scene_.tracks.at(diamond.second))) {
            writePlan(road.plan);
        }
        DrawList list;
        drawDiamond(scene_, diamond, list);
        writeSymbols(list, turnouts, diamond.id, first.plan.poseAt(diamond.firstDistance).heading);
    }

    void write(const Retarder& retarder) {
        const Alignment& plan = scene_.tracks.at(retarder.track).plan;
        std::vector<Vec2> outline = lineAlong(plan, retarder.extent(), 1.2);
        std::ranges::reverse_copy(lineAlong(plan, retarder.extent(), -1.2), std::back_inserter(outline));
        begin(retarders, retarder.id);
        writeLine(outline, true);
    }

    void write(const BufferStop& stop) {
        const Pose end = outwardPose(scene_.tracks.at(stop.port.track), stop.port.side);
        begin(bufferStops, stop.id);
        writeLine({end.ahead(-0.9, -1.2), end.ahead(0.0, -1.2), end.ahead(0.0, 1.2), end.ahead(-0.9, 1.2)}, false);
    }

    void write(const Vehicle& vehicle) {
        begin(vehicles, vehicle.id);
        writeLine(outlineOf(scene_, vehicle), true);
    }

    void write(const Platform& platform) {
        begin(platforms, platform.id);
        writeLine(outlineOf(scene_, platform).outline, true);
    }

    void write(const Scenery& object) {
        begin(scenery, object.id);
        for (const Ring& ring : outlineOf(scene_, object)) {
            writeLine(ring, true);
        }
    }

    void write(const Dimension& dimension) {
        begin(dimensions, dimension.id);
        writer_.dimension(spanOf(dimension).from, spanOf(dimension).to, dimension.offset, dimension.text);
    }

    void write(const Callout& callout) {
        const Segment line = lineOf(callout);
        const bool leftwards = line.to.x() < line.from.x();
        begin(callouts, callout.id);
        writer_.circle(line.from, 0.4);
        writer_.line(line.from, line.to);
        Pose at{line.to + Vec2(leftwards ? -1.0 : 1.0, 0.0)};
        for (const auto words : std::views::split(callout.text, '\n')) {
            writer_.text(at, std::string(words.begin(), words.end()), Writer::textHeight,
                         leftwards ? dxf::Justify::Right : dxf::Justify::Left);
            at.point.y() -= 1.6 * Writer::textHeight;
        }
    }

    void writeAttribution() {
        writer_.begin({attribution.layer, attribution.colour});
        writer_.text({boundsOf(scene_).min().head<2>() - Vec2(0.0, 15.0)}, scene_.attribution, Writer::textHeight,
                     dxf::Justify::Left);
    }

private:
    void begin(const Kind& kind, Id object) {
        dxf::LayerStyle style{kind.layer, kind.colour};
        if (const auto layer = scene_.layers.find(layerOf(scene_, object))) {
            style = {fmt::format("{}-{}", kind.layer, layer->name), kind.colour, layer->hidden, layer->locked};
        }
        writer_.begin(style, nameOf(scene_, object));
    }

    void writePlan(const Alignment& plan) {
        for (const PlanElement& element : plan.elements()) {
            yardwright::write(element, writer_);
        }
    }

    void writeLine(const std::vector<Vec2>& points, bool closed) {
        std::vector<dxf::Vertex> vertices(points.size());
        std::ranges::transform(points, vertices.begin(), [](const Vec2& point) { return dxf::Vertex{point}; });
        if (vertices.size() > 1) {
            writer_.polyline(vertices, closed);
        }
    }

    void writeLabel(const Label& label, double heading) {
        const double height = (label.rank == 0 ? 1.0 : 0.7) * Writer::textHeight;
        const Pose at{label.places.front(), readableHeading(heading)};
        writer_.text({at.ahead(0.0, std::copysign(height / 2.0 + 0.6, label.lift)), at.heading}, label.text, height);
    }

    /// An object's symbol, as the plan shows it beside centre lines.
    void writeSymbols(const DrawList& list, const Kind& kind, Id object, double heading) {
        begin(kind, object);
        for (const Path& path : list.paths) {
            if (path.zooms.shownAt(symbolZoom) && !isCentreLine(path)) {
                writeLine(path.points, path.style == PathStyle::Filled || path.style == PathStyle::Outlined);
            }
        }
        for (const Mark& mark : list.marks) {
            const Pose at{mark.at, mark.heading};
            begin(mark.ink == Ink::Warning ? foulingPoints : kind, object);
            mark.shape == MarkShape::Bar ? writer_.line(at.ahead(0.0, -0.8), at.ahead(0.0, 0.8))
                                         : writer_.circle(mark.at, 0.4);
        }
        begin(names, object);
        for (const Label& label : list.labels) {
            writeLabel(label, heading);
        }
    }

    const Scene& scene_;
    Writer& writer_;
};

} // namespace

Result<ExportedFiles> exportDxf(const Scene& scene, const std::filesystem::path& path, const ExportOptions& /*options*/,
                                const Progress& progress) {
    Writer writer;
    PlanWriter plan(scene, writer);
    forEachTable(
        [&](const auto& table) {
            if constexpr (requires { plan.write(table.at(Id::None)); }) {
                for (const auto& object : table) {
                    advanceOrRefuse(progress, 0.5);
                    plan.write(*object);
                }
            }
        },
        scene);
    if (!scene.attribution.empty()) {
        plan.writeAttribution();
    }
    return writeExport(scene, {{path, writer.finish()}});
}

} // namespace yardwright
