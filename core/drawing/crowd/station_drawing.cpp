#include "core/drawing/crowd/station_drawing.h"

#include "core/drawing/plan_symbols.h"
#include "core/scene/platform_line.h"

namespace yardwright {
namespace {

std::vector<Vec2> closed(Ring ring) {
    if (!ring.empty()) {
        ring.push_back(ring.front());
    }
    return ring;
}

void fill(const Polygon& area, Ink ink, Layer layer, double opacity, DrawList& list) {
    // One polygon that goes back to its start after each hole leaves the holes unfilled.
    Path path{closed(area.outline), ink, layer, PathStyle::Filled, 0.0, 0.0, opacity};
    for (const Ring& hole : area.holes) {
        std::ranges::copy(closed(hole), std::back_inserter(path.points));
        path.points.push_back(area.outline.front());
    }
    list.paths.push_back(std::move(path));
}

/// Draws the part's edges or its line as `pen` says.
void trace(const StationPart& part, Path pen, DrawList& list) {
    pen.points = part.area.outline.empty() ? part.line : closed(part.area.outline);
    list.paths.push_back(pen);
    for (const Ring& hole : part.area.holes) {
        pen.points = closed(hole);
        list.paths.push_back(pen);
    }
}

void label(const StationPart& part, const std::string& text, Ink ink, int rank, DrawList& list) {
    constexpr double leastPixels = 14.0;
    Label name{.text = text, .ink = ink, .rank = rank, .zooms = {leastPixels / part.box.sizes().maxCoeff()}};
    if (part.kind == CrowdKind::Platform || part.kind == CrowdKind::Floor) {
        // Near an end if there is room, as people gather in the middle.
        for (const double share : {0.08, 0.92, 0.3, 0.7, 0.5}) {
            for (const double other : {0.5, 0.2, 0.8}) {
                const Vec2 place = part.box.min() + part.box.sizes().cwiseProduct(Vec2(share, other));
                if (contains(part.area, place)) {
                    name.places.push_back(place);
                }
            }
        }
    } else {
        // Beside it, where the name hides neither the part nor the people in it.
        name.places = {{part.box.center().x(), part.box.max().y()}};
        name.lift = 11.0;
    }
    list.labels.push_back(std::move(name));
}

void drawFloor(const StationPart& part, DrawList& list) {
    // Every edge goes under every floor, so where floors meet, none shows.
    trace(part, {{}, Ink::Structure, Layer::FloorEdges, PathStyle::Line, 4.4}, list);
    fill(part.area, Ink::Floor, Layer::Floors, 1.0, list);
    trace(part, {{}, Ink::Floor, Layer::Floors, PathStyle::Line, 1.4}, list);
}

void drawZone(const StationPart& part, Ink ink, PathStyle edge, const std::string& text, DrawList& list) {
    fill(part.area, ink, Layer::Fittings, part.kind == CrowdKind::Exit ? 0.4 : 0.12, list);
    trace(part, {{}, ink, Layer::Fittings, edge, 1.4}, list);
    label(part, text, ink, 0, list);
}

void drawDoors(const Scene& scene, const Train& train, Ink ink, Layer layer, DrawList& list) {
    for (const crowd::Door& door : doorsOf(scene, train)) {
        const Vec2 half = leftOf(door.inward) * door.width / 2.0;
        list.paths.push_back(
            {{door.point - half, door.point + half, door.point + 0.6 * door.inward}, ink, layer, PathStyle::Filled});
    }
}

void drawPlatform(const Scene& scene, const StationPart& part, DrawList& list) {
    const Platform& platform = scene.platforms.at(part.id);
    constexpr double warningLine = 0.8; // Metres from the edge.
    drawFloor(part, list);
    list.paths.push_back({PlatformLine(scene, platform).parallel(platform.edgeOffset + warningLine), Ink::Warning,
                          Layer::Fittings, PathStyle::Line, 1.0, 0.12, 0.7});
    if (const auto trains = scene.trains.referringTo(part.id); !trains.empty()) {
        drawDoors(scene, *std::ranges::min(trains, {}, [](const auto& train) { return train->arrival; }), Ink::Commuter,
                  Layer::Fittings, list);
    }
    label(part, part.name, Ink::Faint, 2, list);
}

void drawStair(const crowd::Stair& stair, const StationPart& part, DrawList& list) {
    constexpr double tread = 0.3;
    constexpr int mostTreads = 300;
    const Pose foot{stair.foot, headingOf(stair.head - stair.foot)};
    const double length = (stair.head - stair.foot).norm();
    fill(part.area, Ink::Floor, Layer::Floors, 1.0, list);
    fill(part.area, Ink::Stair, Layer::Fittings, 0.16, list);
    const int treads = std::min(static_cast<int>(length / tread), mostTreads);
    for (int i = 1; i < treads; ++i) {
        const double along = length * i / treads;
        // Seen from afar, only every third tread has room.
        list.paths.push_back({{foot.ahead(along, stair.width / 2.0), foot.ahead(along, -stair.width / 2.0)},
                              Ink::Stair,
                              Layer::Fittings,
                              PathStyle::Line,
                              1.0,
                              0.0,
                              0.45,
                              {i % 3 == 0 ? 3.0 : 12.0}});
    }
    trace(part, {{}, Ink::Stair, Layer::Fittings, PathStyle::Line, 1.5}, list);
    if (stair.leadsUp() != stair.leadsDown()) {
        for (const double share : {0.25, 0.5, 0.75}) {
            list.marks.push_back({foot.ahead(share * length),
                                  MarkShape::Arrow,
                                  Ink::Stair,
                                  foot.heading + (stair.leadsUp() ? 0.0 : pi),
                                  {40.0 / length}});
        }
    }
    label(part, part.name, Ink::Stair, 0, list);
    list.labels.push_back({{foot.ahead(0.12 * length)}, translated("foot"), Ink::Stair, 3, 0.0, {110.0 / length}});
}

/// Chevrons that point across a line, forward or backward.
void drawCrossing(const StationPart& part, crowd::Passage passage, Ink ink, DrawList& list) {
    const Vec2 run = part.line[1] - part.line[0];
    const Vec2 forward = leftOf(run.normalized());
    for (const double side : {1.0, -1.0}) {
        if (passage != (side > 0.0 ? crowd::Passage::Backward : crowd::Passage::Forward)) {
            list.marks.push_back(
                {part.box.center() + 0.6 * side * forward, MarkShape::Arrow, ink, headingOf(side * forward), {7.0}});
        }
    }
    label(part, part.name, ink, 0, list);
}

void drawGate(const crowd::Gate& gate, const StationPart& part, DrawList& list) {
    const Pose start{gate.from, headingOf(gate.to - gate.from)};
    trace(part, {{}, Ink::Gate, Layer::Fittings, PathStyle::Line, 2.5, 0.06}, list);
    for (int post = 0; post <= gate.lanes; ++post) {
        const double along = (gate.to - gate.from).norm() * post / gate.lanes;
        list.paths.push_back(
            {{start.ahead(along, -0.35), start.ahead(along, 0.35)}, Ink::Gate, Layer::Fittings, PathStyle::Line, 1.5});
    }
    drawCrossing(part, gate.passage, Ink::Gate, list);
}

void drawSource(const crowd::Source& source, const StationPart& part, DrawList& list) {
    constexpr std::size_t mostPoints = 5000;
    drawZone(part, Ink::Source, PathStyle::Dashed, fmt::format("{} ({:.0f})", part.name, source.expectedCount()), list);
    if (source.release == crowd::Release::AtPoints && source.points.size() <= mostPoints) {
        for (const Vec2& point : source.points) {
            // Crosses, as dots would pass for people.
            for (const Vec2& arm : {Vec2(0.12, 0.12), Vec2(0.12, -0.12)}) {
                list.paths.push_back(
                    {{point - arm, point + arm}, Ink::Source, Layer::Fittings, PathStyle::Line, 1.0, 0.0, 0.7, {8.0}});
            }
        }
    }
}

void drawInFull(const Scene& scene, const StationPart& part, DrawList& list) {
    switch (part.kind) {
    case CrowdKind::Floor:
        drawFloor(part, list);
        break;
    case CrowdKind::Obstacle:
        fill(part.area, Ink::Structure, Layer::Fittings, 0.75, list);
        trace(part, {{}, Ink::Structure, Layer::Fittings}, list);
        break;
    case CrowdKind::Wall:
        trace(part, {{}, Ink::Structure, Layer::Fittings, PathStyle::Line, 2.0, part.thickness}, list);
        break;
    case CrowdKind::Platform:
        drawPlatform(scene, part, list);
        break;
    case CrowdKind::Stair:
        drawStair(scene.stairs.at(part.id), part, list);
        break;
    case CrowdKind::Gate:
        drawGate(scene.gates.at(part.id), part, list);
        break;
    case CrowdKind::Exit:
        drawZone(part, Ink::Exit, PathStyle::Line, part.name, list);
        break;
    case CrowdKind::Waypoint:
        drawZone(part, Ink::Gate, PathStyle::Dashed, part.name, list);
        list.marks.push_back({part.line.front(), MarkShape::Dot, Ink::Gate});
        break;
    case CrowdKind::CountingLine:
        trace(part, {{}, Ink::Counter, Layer::Fittings, PathStyle::Dashed, 1.8}, list);
        drawCrossing(part, crowd::Passage::Forward, Ink::Counter, list);
        break;
    case CrowdKind::CountingArea:
        drawZone(part, Ink::Counter, PathStyle::Dashed, part.name, list);
        break;
    default:
        drawSource(scene.sources.at(part.id), part, list);
    }
    if (const std::optional<PolygonFault> fault = part.line.empty() ? faultOf(part.area) : std::nullopt) {
        trace(part, {{}, Ink::Error, Layer::Highlight, PathStyle::Line, 1.6}, list);
        list.marks.push_back({fault->place, MarkShape::Circle, Ink::Error});
    }
}

void drawGhost(const StationPart& part, DrawList& list) {
    if (part.kind == CrowdKind::Floor || part.kind == CrowdKind::Platform) {
        fill(part.area, Ink::Faint, Layer::Bed, 0.1, list);
    }
    // The structure is enough to draw another storey by.
    if (part.kind <= CrowdKind::Stair) {
        trace(part, {{}, Ink::Faint, Layer::Fittings, PathStyle::Line, 1.0, 0.0, 0.4}, list);
    }
}

void glow(const StationPart& part, double opacity, DrawList& list) {
    trace(part, {{}, Ink::Selected, Layer::Highlight, PathStyle::Line, 3.5, part.thickness, 2.0 * opacity}, list);
}

void glowTrain(const Scene& scene, const Train& train, double opacity, DrawList& list) {
    for (const RunningTrain& running : trainsAt(scene, {}, train.arrival + train.leastDwell / 2.0)) {
        for (const Vehicle& car : running.train == train.id ? running.cars : std::vector<Vehicle>()) {
            list.paths.push_back({closed(outlineOf(scene, car)), Ink::Selected, Layer::Highlight, PathStyle::Line, 2.0,
                                  0.0, 2.0 * opacity});
        }
    }
    drawDoors(scene, train, Ink::Selected, Layer::Highlight, list);
}

void glowGroup(const Scene& scene, const crowd::Group& group, double opacity, DrawList& list) {
    const auto centresOf = [&](const std::vector<Id>& ids) {
        std::vector<Vec2> centres;
        for (const Id id : ids) {
            if (const std::optional<StationPart> part = stationPartOf(scene, id)) {
                glow(*part, opacity / 2.0, list);
                centres.emplace_back(part->box.center());
            }
        }
        return centres;
    };
    std::vector<Id> sources;
    for (const auto& source : scene.sources.referringTo(group.id)) {
        sources.push_back(source->id);
    }
    const auto link = [&](std::vector<Vec2> points) {
        list.paths.push_back(
            {std::move(points), Ink::Selected, Layer::Highlight, PathStyle::Dashed, 1.5, 0.0, 2.0 * opacity});
    };
    const std::vector<Vec2> starts = centresOf(sources);
    const std::vector<Vec2> route = centresOf(group.route);
    const std::vector<Vec2> ends = centresOf(group.platform == Id::None ? group.exits : std::vector{group.platform});
    if (!route.empty()) {
        link(route);
        std::ranges::for_each(starts, [&](const Vec2& start) { link({start, route.front()}); });
        std::ranges::for_each(ends, [&](const Vec2& end) { link({route.back(), end}); });
    }
}

} // namespace

void StationDrawing::update(const Scene& scene, const SceneDiff& changes) {
    for (const Id id : changes.changed) {
        refresh(scene, id);
    }
    // A platform also shows its track's curves and its first train's doors.
    for (const auto& platform : scene.platforms) {
        refresh(scene, platform->id);
    }
}

void StationDrawing::refresh(const Scene& scene, Id id) {
    entries_.erase(id);
    if (std::optional<StationPart> part = stationPartOf(scene, id)) {
        Entry& entry = entries_[id] = {std::move(*part)};
        drawInFull(scene, entry.part, entry.full);
        drawGhost(entry.part, entry.ghost);
    }
}

std::vector<const DrawList*> StationDrawing::within(const Box2& box, Id storey) const {
    std::vector<const DrawList*> lists;
    for (const auto& [id, entry] : entries_) {
        if (entry.part.box.exteriorDistance(box) <= entry.part.thickness + 1.0) {
            lists.push_back(entry.part.isOn(storey) ? &entry.full : &entry.ghost);
        }
    }
    return lists;
}

std::vector<const Polygon*> StationDrawing::groundOf(Id storey) const {
    std::vector<const Polygon*> ground;
    for (const auto& [id, entry] : entries_) {
        const CrowdKind kind = entry.part.kind;
        if (entry.part.isOn(storey) &&
            (kind == CrowdKind::Floor || kind == CrowdKind::Platform || kind == CrowdKind::Stair)) {
            ground.push_back(&entry.part.area);
        }
    }
    return ground;
}

void drawStationHighlight(const Scene& scene, const Pick& pick, double opacity, DrawList& list) {
    if (const auto train = scene.trains.find(pick.id)) {
        glowTrain(scene, *train, opacity, list);
    } else if (const auto group = scene.groups.find(pick.id)) {
        glowGroup(scene, *group, opacity, list);
    } else if (const std::optional<StationPart> part = stationPartOf(scene, pick.id)) {
        glow(*part, opacity, list);
        if (const std::optional<Vec2> corner = pick.part == Part::Corner ? pointOf(*part, pick.index) : std::nullopt) {
            list.marks.push_back({*corner, MarkShape::Circle, Ink::Selected});
        }
    }
}

void drawRunningTrain(const Scene& scene, const RunningTrain& train, DrawList& list) {
    DrawList cars;
    for (const Vehicle& car : train.cars) {
        drawVehicle(scene, car, cars);
    }
    list.paths.insert(list.paths.end(), cars.paths.begin(), cars.paths.end());
    const Train& own = scene.trains.at(train.train);
    if (!cars.labels.empty()) {
        list.labels.push_back({cars.labels[cars.labels.size() / 2].places, own.name, Ink::Text, vehicleRank});
    }
    if (train.doorsOpen) {
        for (const crowd::Door& door : doorsOf(scene, own)) {
            list.paths.push_back({{door.point, door.point - 1.2 * door.inward},
                                  Ink::Floor,
                                  Layer::Fittings,
                                  PathStyle::Line,
                                  2.0,
                                  door.width});
        }
    }
}

} // namespace yardwright
