#include "core/camera/site_picking.h"

#include "core/base/plain_line.h"
#include "core/scene/fouling.h"
#include "core/scene/layers.h"
#include "core/scene/nearest.h"
#include "core/scene/network.h"
#include "core/scene/site_shapes.h"

namespace yardwright {
namespace {

constexpr double cornerPixels = 8.0;
constexpr double linePixels = 5.0;

// Pixels, of the plan's usual font.
constexpr double letterWidth = 6.5;
constexpr double lineHeight = 15.0;

Vec2 nearestOn(const Segment& segment, const Vec2& point) {
    return segment.from + nearestShare(segment, point) * (segment.to - segment.from);
}

bool touches(const std::vector<Vec2>& line, const Pointer& pointer, double pixels) {
    return std::ranges::adjacent_find(line, [&](const Vec2& from, const Vec2& to) {
               return pointer.pixelsTo(nearestOn({from, to}, pointer.at)) <= pixels;
           }) != line.end();
}

double widthOf(const std::string& text) {
    return letterWidth * static_cast<double>(lettersOf(text).size());
}

bool onFigureOf(const Dimension& dimension, const Pointer& pointer) {
    const Segment line = lineOf(dimension);
    const bool turned = std::cos(dimension.heading) < -1e-9;
    const Vec2 local = Pose{(line.from + line.to) / 2.0, dimension.heading + (turned ? pi : 0.0)}.local(pointer.at) /
                       pointer.pixel.x();
    return std::abs(local.x()) <= widthOf(figureOf(dimension)) / 2.0 && local.y() >= 0.0 && local.y() <= lineHeight;
}

template <typename Object>
bool isWithinReach(const Scene& scene, const Object& object) {
    return object.layer == Id::None || !(scene.layers.at(object.layer).locked || onHiddenLayer(scene, object));
}

/// What underlays have near the pointer, in plan.
struct Nearby {
    std::vector<Segment> segments;
    std::vector<Vec2> corners;
};

/// False for a point that only parts two chords of one arc.
bool isCorner(const std::vector<Vec2>& points, std::size_t index, double tolerance) {
    if (index == 0 || index + 1 == points.size()) {
        return true;
    }
    const Vec2 before = points[index] - points[index - 1];
    const Vec2 after = points[index + 1] - points[index];
    const double turn = std::abs(wrapAngle(headingOf(after) - headingOf(before)));
    // A chord strays from its arc by an eighth of its length times its turn.
    return turn > pi / 4.0 || turn * std::max(before.norm(), after.norm()) / 8.0 > 1.2 * tolerance;
}

void collect(const Underlay& underlay, const Pointer& pointer, Nearby& nearby) {
    const Eigen::Affine2d placement = placementOf(underlay);
    const Vec2 at = placement.inverse() * pointer.at;
    const double reach = cornerPixels * pointer.pixel.x() / underlay.scale;
    const auto look = [&](const std::vector<Vec2>& points) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            if ((points[i] - at).norm() <= reach && isCorner(points, i, underlay.linework->tolerance)) {
                nearby.corners.push_back(placement * points[i]);
            }
            if (i > 0 && (nearestOn({points[i - 1], points[i]}, at) - at).norm() <= reach) {
                nearby.segments.push_back({placement * points[i - 1], placement * points[i]});
            }
        }
    };
    for (const Linework::Sheaf* layer : shownLayersOf(underlay)) {
        for (const Linework::Stroke& stroke : layer->strokes) {
            if (stroke.box.squaredExteriorDistance(at) <= reach * reach) {
                look(stroke.points);
            }
        }
    }
}

std::optional<Snap> nearestOf(const std::vector<Vec2>& points, const Pointer& pointer, double pixels, SnapKind kind) {
    const auto best = std::ranges::min_element(points, {}, [&](const Vec2& point) { return pointer.pixelsTo(point); });
    return best != points.end() && pointer.pixelsTo(*best) <= pixels ? std::optional(Snap{*best, kind}) : std::nullopt;
}

/// The toes, heels and fouling points of the turnouts on or off a track, and its ends.
std::vector<Vec2> landmarksOf(const Scene& scene, const Track& track) {
    std::vector<Vec2> points{outwardPose(track, Side::Start).point, outwardPose(track, Side::End).point};
    for (const auto& turnout : scene.turnouts.referringTo(track.id)) {
        for (const Alignment& leg : {throughLineOf(scene, *turnout), branchLineOf(scene, *turnout)}) {
            points.insert(points.end(), {leg.poseAt(0.0).point, leg.poseAt(leg.length()).point});
        }
        if (const FoulingPoint fouling = foulingPointOf(scene, *turnout); fouling.reached) {
            points.emplace_back(fouling.position.head<2>());
        }
    }
    return points;
}

std::optional<Snap> onCentreLine(const Track& track, const TrackPlace& place, const Pointer& pointer,
                                 const std::optional<Vec2>& from) {
    if (from) {
        const Pose foot = track.plan.poseAt(track.plan.project(*from).distance);
        const Vec2 local = foot.local(*from);
        if (pointer.pixelsTo(foot.point) <= 2.0 * cornerPixels && std::abs(local.x()) < 1e-4 &&
            std::abs(local.y()) > 1e-3) {
            return Snap{foot.point, SnapKind::Square, std::nullopt, from};
        }
    }
    return nearestOf({track.plan.poseAt(place.distance).point}, pointer, cornerPixels, SnapKind::Track);
}

} // namespace

bool onWordsOf(const Callout& callout, const Pointer& pointer) {
    constexpr double widest = 200.0;
    const double width = widthOf(callout.text);
    const Vec2 size(std::min(width, widest) + 12.0, lineHeight * std::ceil(width / widest) + 8.0);
    return ((lineOf(callout).to - pointer.at).cwiseQuotient(pointer.pixel).cwiseAbs().array() <= size.array() / 2.0)
        .all();
}

Id noteAt(const Scene& scene, const Pointer& pointer) {
    // Their lines often run along track, which must stay within reach.
    constexpr double pixels = 3.0;
    Id found = Id::None;
    for (const auto& dimension : scene.dimensions) {
        if (!onHiddenLayer(scene, *dimension) &&
            (touches({lineOf(*dimension).from, lineOf(*dimension).to}, pointer, pixels) ||
             onFigureOf(*dimension, pointer))) {
            found = dimension->id;
        }
    }
    for (const auto& callout : scene.callouts) {
        if (!onHiddenLayer(scene, *callout) &&
            (touches(traceOf(*callout), pointer, pixels) || onWordsOf(*callout, pointer))) {
            found = callout->id;
        }
    }
    return found;
}

Id backgroundAt(const Scene& scene, const Pointer& pointer) {
    for (const auto& underlay : scene.underlays) {
        Nearby nearby;
        if (isWithinReach(scene, *underlay)) {
            collect(*underlay, pointer, nearby);
        }
        if (!nearby.segments.empty()) {
            return underlay->id;
        }
    }
    const auto picture = std::ranges::find_if(scene.pictures, [&](const auto& each) {
        return isWithinReach(scene, *each) && touches(traceOf(*each), pointer, linePixels);
    });
    return picture == scene.pictures.end() ? Id::None : (*picture)->id;
}

std::optional<Snap> snapToUnderlays(const Scene& scene, const Pointer& pointer) {
    Nearby nearby;
    for (const auto& underlay : scene.underlays) {
        if (!onHiddenLayer(scene, *underlay)) {
            collect(*underlay, pointer, nearby);
        }
    }
    // Among more lines than this, nobody can aim at one crossing.
    constexpr std::size_t mostCrossed = 32;
    std::vector<Vec2> feet;
    for (const Segment& segment : nearby.segments) {
        for (std::size_t i = 0; i < feet.size() && nearby.segments.size() <= mostCrossed; ++i) {
            if (contactOf(segment, nearby.segments[i]) == Contact::Cross) {
                nearby.corners.push_back(commonPoint(segment, nearby.segments[i]));
            }
        }
        feet.push_back(nearestOn(segment, pointer.at));
    }
    const std::optional<Snap> corner = nearestOf(nearby.corners, pointer, cornerPixels, SnapKind::Corner);
    return corner ? corner : nearestOf(feet, pointer, linePixels, SnapKind::Edge);
}

Snap snapToMeasure(const Scene& scene, const Pointer& pointer, const std::optional<Vec2>& from) {
    if (pointer.control) {
        return {pointer.at};
    }
    const std::optional<Snap> underlay = snapToUnderlays(scene, pointer);
    std::optional<Snap> onTrack;
    // A fouling point lies between two tracks.
    const double reach = std::max(2.0 * cornerPixels * pointer.pixel.x(), 2.5);
    if (const std::optional<TrackPlace> place = nearestTrack(scene, pointer.at, reach)) {
        const Track& track = scene.tracks.at(place->track);
        if (const auto landmark = nearestOf(landmarksOf(scene, track), pointer, cornerPixels, SnapKind::Corner)) {
            return *landmark;
        }
        onTrack = onCentreLine(track, *place, pointer, from);
    }
    if (underlay && (underlay->kind == SnapKind::Corner || !onTrack)) {
        return *underlay;
    }
    return onTrack ? *onTrack : snap(scene, pointer, {.from = from, .toEnds = false});
}

} // namespace yardwright
