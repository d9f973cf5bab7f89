#include "core/gauging/cross_section.h"

#include "core/clearance/shape_distance.h"
#include "core/drawing/solid/permanent_way.h"
#include "core/gauging/conflicts.h"
#include "core/gauging/next_track.h"
#include "core/gauging/slicing.h"

namespace yardwright {
namespace {

/// From so far to the left and up, to the section's axes.
Vec2 seen(const Vec2& point) {
    return {-point.x(), point.y()};
}

Ring seen(Ring ring) {
    std::ranges::transform(ring, ring.begin(), [](const Vec2& point) { return seen(point); });
    return ring;
}

Ring seen(const std::vector<Vec3>& face) {
    Ring ring(face.size());
    std::ranges::transform(face, ring.begin(), [](const Vec3& corner) { return seen(Vec2(corner.tail<2>())); });
    return ring;
}

Ring closed(Ring ring) {
    if (!ring.empty()) {
        ring.push_back(ring.front());
    }
    return ring;
}

void addArea(DrawList& list, const Ring& ring, Ink ink, Layer layer, double opacity, PathStyle edge = PathStyle::Line) {
    if (!ring.empty()) {
        list.paths.push_back({ring, ink, layer, PathStyle::Filled, 0.0, 0.0, opacity});
        list.paths.push_back({closed(ring), ink, layer, edge, 1.2});
    }
}

Ring rectangle(const Interval& across, const Interval& height) {
    return rectangleOf({Vec2(across.from, height.from), Vec2(across.to, height.to)}).outline;
}

/// The least gap with the vehicle at one place.
struct SectionGap {
    const Neighbour* neighbour = nullptr;
    double clearance = 0.0;
    bool cuts = false;
    Vec3 onBody = Vec3::Zero(); ///< In the world.
    Vec3 onObstacle = Vec3::Zero();
};

std::optional<SectionGap> gapTo(const RouteClearance& swept, const PassedNeighbour& passed, double distance,
                                const Eigen::Isometry3d& body) {
    const auto& [neighbour, passings] = passed;
    const auto first =
        std::ranges::lower_bound(*passings, distance, {}, [](const Passing& each) { return each.step.to; });
    if (first == passings->end() || first->step.from > distance) {
        return std::nullopt;
    }
    for (auto each = first; each != passings->end() && each->step.from <= distance; ++each) {
        if (each->cuts && each->distance == distance && !each->away.isZero()) {
            return SectionGap{&neighbour, each->clearance, true, each->point - each->clearance * each->away,
                              each->point};
        }
    }
    const RigidShape& shape = neighbour.kind == NeighbourKind::Rails ? *swept.body->underside : *swept.body->shape;
    const std::optional<ShapeGap> gap =
        ShapeDistance(shape, *neighbour.placed.shape, 1e-4).at(body.inverse() * neighbour.placed.place, swept.reach);
    if (!gap) {
        return std::nullopt;
    }
    return SectionGap{&neighbour, gap->distance, gap->distance < 1e-5, body * gap->onFirst, body * gap->onSecond};
}

/// The rails are always near, so they come last unless they are too near.
std::optional<SectionGap> leastGap(const RouteClearance& swept, const RouteCursor& cursor,
                                   const Eigen::Isometry3d& body) {
    std::vector<SectionGap> gaps;
    for (const PassedNeighbour& passed : swept.legAt(cursor.distance).passed) {
        if (const std::optional<SectionGap> gap = gapTo(swept, passed, cursor.distance, body)) {
            gaps.push_back(*gap);
        }
    }
    const auto rank = [&](const SectionGap& gap) {
        const bool elsewhere = cursor.ahead && std::abs((body.inverse() * gap.onObstacle).x() - *cursor.ahead) > 1.0;
        const bool rails = gap.neighbour->kind == NeighbourKind::Rails;
        return std::tuple(elsewhere && gap.clearance >= swept.route.margin,
                          rails && gap.clearance >= swept.route.margin, gap.clearance);
    };
    return gaps.empty() ? std::nullopt : std::optional(std::ranges::min(gaps, {}, rank));
}

/// The distance of the leg that is abreast of a point near a guess.
double abreastOf(const RouteLeg& leg, const Vec3& point, double guess) {
    for (int step = 0; step < 3; ++step) {
        guess += (leg.frameAt(guess).inverse() * point).x();
    }
    return guess;
}

/// The parts of a shape's triangles that lie close to the plane x = 0, and in sight.
std::vector<std::vector<Vec3>> facesNear(const RigidShape& shape, const Eigen::Isometry3d& pose, double depth) {
    constexpr double sight = 15.0;
    constexpr std::size_t most = 20000;
    std::vector<std::vector<Vec3>> faces;
    for (std::vector<std::uint32_t> open{0}; !open.empty() && faces.size() < most;) {
        const RigidShape::Node& node = shape.nodes()[open.back()];
        open.pop_back();
        const Vec3 centre = pose * node.sphere.centre;
        if (std::abs(centre.x()) > node.sphere.radius + depth || centre.norm() > node.sphere.radius + sight) {
            continue;
        }
        if (!node.leaf) {
            open.insert(open.end(), {node.first, node.first + 1});
            continue;
        }
        const Triangle& corners = shape.triangles()[node.first];
        faces.push_back(clippedTo({pose * corners[0], pose * corners[1], pose * corners[2]}, {-depth, depth}));
    }
    std::erase_if(faces, [](const std::vector<Vec3>& face) { return face.empty(); });
    return faces;
}

void drawNeighbour(DrawList& list, const Neighbour& neighbour, const Eigen::Isometry3d& toSection) {
    const bool hollow = neighbour.kind == NeighbourKind::Structure; // It may span the track.
    const bool lofted = neighbour.kind == NeighbourKind::NextTrack || neighbour.kind == NeighbourKind::Platform;
    WidthBands bands;
    Box2 box;
    for (const std::vector<Vec3>& face :
         facesNear(*neighbour.placed.shape, toSection * neighbour.placed.place, lofted ? 0.02 : 0.4)) {
        Ring ring = seen(face);
        box.extend(boxOf(Polygon{ring}));
        if (hollow) {
            list.paths.push_back({std::move(ring), Ink::Structure, Layer::Equipment, PathStyle::Filled, 1.4});
        } else {
            bands.add(ring);
        }
    }
    const bool room = neighbour.kind == NeighbourKind::NextTrack;
    addArea(list, bands.outline(), room ? Ink::Faint : Ink::Structure, Layer::Bed, room ? 0.07 : 0.35,
            room ? PathStyle::Dashed : PathStyle::Line);
    if (!box.isEmpty()) {
        const Box2 near = box.intersection(Box2(Vec2(-4.2, -1.0), Vec2(4.2, 5.0)));
        const Box2& part = near.isEmpty() ? box : near;
        const Vec2 top(part.center().x(), part.max().y());
        list.labels.push_back(
            {{room ? part.center() : top, {top.x(), 0.8 * top.y()}}, neighbour.name, Ink::Faint, 1, 10.0});
    }
}

void drawTrack(DrawList& list, double gauge) {
    constexpr double wheelHeight = 0.86;
    const double half = sleeperHalfLength(gauge);
    addArea(list, rectangle({-half, half}, {-sleeperDepth - 0.14, -sleeperDepth}), Ink::Faint, Layer::Bed, 0.3);
    addArea(list, rectangle(about(0.0, gauge), about(wheelHeight / 2.0, 0.12)), Ink::Faint, Layer::Bed, 0.2);
    for (const double side : bothSigns) {
        const double rail = side * railOffset(gauge);
        addArea(list, rectangle(about(rail, railHeadWidth), {-sleeperDepth, 0.0}), Ink::Siding, Layer::Bed, 1.0);
        addArea(list, rectangle(about(rail, 0.13), {0.0, wheelHeight}), Ink::Faint, Layer::Bed, 0.2);
    }
}

void drawVehicle(CrossSection& section, const RouteClearance& swept, const Eigen::Isometry3d& toSection, double ahead) {
    const SweptBody::Slice& slice = swept.body->sliceAt(ahead);
    const auto placed = [&](const Ring& ring) {
        Ring result;
        for (const Vec2& point : ring) {
            section.bounds.extend(
                result.emplace_back(seen(Vec2((toSection * Vec3(ahead, point.x(), point.y())).tail<2>()))));
        }
        return result;
    };
    const auto livery =
        static_cast<Ink>(static_cast<int>(Ink::Locomotive) + static_cast<int>(swept.legs.front().leg.type.body));
    for (const auto& [ring, ink] :
         {std::pair(placed(slice.own), livery), std::pair(placed(slice.carried), Ink::Source)}) {
        section.drawing.paths.push_back({ring, ink, Layer::Sleepers, PathStyle::Filled, 0.0, 0.0, 0.3});
    }
    for (const std::vector<Vec3>& face : facesNear(*swept.body->shape, toSection, slicePitch / 4.0)) {
        section.drawing.paths.push_back({seen(face), livery, Layer::Sleepers, PathStyle::Filled, 1.0});
    }
}

/// Its words go towards the middle, where they are in view however narrow that is.
void addNote(DrawList& list, const Vec2& target, const std::string& text, Ink ink) {
    const Vec2 aside(target.x() < 0.0 ? 1.1 : -1.1, target.y() > 3.0 ? -0.6 : 0.6);
    list.captions.push_back({.at = target + aside, .text = text, .ink = ink, .target = target});
}

/// Marks the point that is out of gauge, if the cursor is at such a conflict.
void drawExcess(DrawList& list, const RouteClearance& swept, const RouteCursor& cursor,
                const Eigen::Isometry3d& toSection) {
    for (const ClearanceConflict& conflict : swept.conflicts) {
        if (const Finding& finding = conflict.finding;
            conflict.isOutOfGauge() && cursor == RouteCursor{finding.distance, conflict.ahead}) {
            const Vec2 point = seen(Vec2((toSection * finding.position).tail<2>()));
            addNote(list, point, translated("{} outside", millimetresText(-finding.value)), Ink::Error);
        }
    }
}

void drawGap(DrawList& list, const SectionGap& gap, const Eigen::Isometry3d& toSection, double margin) {
    const Ink ink = gap.cuts || gap.clearance < margin ? Ink::Error : Ink::Text;
    const Vec2 from = seen(Vec2((toSection * gap.onBody).tail<2>()));
    const Vec2 to = seen(Vec2((toSection * gap.onObstacle).tail<2>()));
    list.paths.push_back({{from, to}, ink, Layer::Notes, PathStyle::Line, 1.6});
    for (const Vec2& end : {from, to}) {
        list.marks.push_back({end, MarkShape::Tick, ink, headingOf(to - from)});
    }
    const std::string text = !gap.cuts             ? millimetresText(gap.clearance)
                             : gap.clearance < 0.0 ? translated("cuts {}", millimetresText(-gap.clearance))
                                                   : translated("cuts");
    addNote(list, (from + to) / 2.0, text, ink);
}

std::string titleAt(const RouteLeg& leg, double distance) {
    const LegPiece& piece = leg.pieceAt(distance);
    const TrackPoint point = pointAt(*piece.track, piece.onTrack(distance));
    std::string title =
        translated("{} on {}", formatChainage(chainageAt(*piece.track, point.distance)), piece.track->name);
    if (const double curvature = leg.curvatureAt(distance); std::abs(curvature) > 1e-5) {
        title += curvature > 0.0 ? translated(", radius {:.0f} m to the left", 1.0 / curvature)
                                 : translated(", radius {:.0f} m to the right", -1.0 / curvature);
    }
    return std::abs(point.cant) > 5e-4 ? title + translated(", cant {}", millimetresText(std::abs(point.cant))) : title;
}

} // namespace

CrossSection crossSectionOf(const RouteClearance& swept, const LoadingGauge& gauge, const RouteCursor& cursor) {
    const SweptLeg& here = swept.legAt(cursor.distance);
    const RouteLeg& leg = here.leg;
    const Eigen::Isometry3d body = leg.stanceAt(cursor.distance).body;
    const std::optional<SectionGap> gap = leastGap(swept, cursor, body);
    const double gapAhead = gap ? (body.inverse() * gap->onObstacle).x() : 0.0;
    const double ahead = cursor.ahead.value_or(gapAhead);
    const bool showsGap = gap && (std::abs(gapAhead - ahead) < 1.0 || gap->clearance < swept.route.margin);

    CrossSection section;
    section.distance = abreastOf(leg, body * Vec3(ahead, 0.0, 0.0), cursor.distance + leg.facing * ahead);
    section.title = titleAt(leg, section.distance);
    const auto curvatureAt = [&leg](double distance) { return leg.curvatureAt(distance); };
    section.widening = wideningOn(gauge, curvaturesNear(curvatureAt, section.distance, wideningReach));
    const Eigen::Isometry3d toSection = leg.frameAt(section.distance).inverse();
    const Ring envelope = seen(envelopeAt(leg, *swept.body, section.distance));
    addArea(section.drawing, envelope, Ink::Selected, Layer::Ground, 0.13);
    for (const Vec2& point : envelope) {
        section.bounds.extend(point);
    }
    drawTrack(section.drawing, leg.pieceAt(section.distance).track->gauge);
    drawVehicle(section, swept, toSection * body, ahead);
    for (const PassedNeighbour& passed : here.passed) {
        if (passed.neighbour.kind != NeighbourKind::Rails) {
            drawNeighbour(section.drawing, passed.neighbour, toSection);
        }
    }
    drawExcess(section.drawing, swept, cursor, toSection);
    if (showsGap) {
        drawGap(section.drawing, *gap, toSection, swept.route.margin);
        section.gap = gap->clearance;
    }
    return section;
}

DrawList drawGauge(const LoadingGauge& gauge, const SideRoom& widening) {
    DrawList list;
    list.paths.push_back({{{-50.0, 0.0}, {50.0, 0.0}}, Ink::Faint, Layer::Ground, PathStyle::Line, 1.0, 0.0, 0.5});
    list.paths.push_back({{{0.0, -0.5}, {0.0, gauge.outline.back().y() + 0.2}},
                          Ink::Faint,
                          Layer::Rails,
                          PathStyle::Dashed,
                          1.0,
                          0.0,
                          0.5});
    list.paths.push_back({seen(ringOf(gauge)), Ink::Guide, Layer::Fittings, PathStyle::Line, 1.6});
    if (widening != SideRoom{}) {
        list.paths.push_back({seen(ringOf(gauge, widening)), Ink::Guide, Layer::Fittings, PathStyle::Dashed});
    }
    return list;
}

} // namespace yardwright
