#include "editor/tools/crowd/placing_tools.h"

#include "core/camera/station_picking.h"
#include "core/drawing/crowd/station_drawing.h"
#include "core/io/catalogue.h"
#include "core/scene/edits/station_edits.h"
#include "editor/tools/along_track_tool.h"
#include "editor/tools/crowd/choices.h"

namespace yardwright {
namespace {

Proposal adding(std::string step, Result<Scene> result) {
    const std::optional<Selection> added = result ? std::optional(Selection{{result->lastId}}) : std::nullopt;
    return {std::move(step), std::move(result), added};
}

/// The platform under the point, or else one along the track there. On any storey, since a train has none.
Id platformAt(const Scene& scene, const Vec2& point, double reach) {
    for (const auto& platform : scene.platforms) {
        if (contains(outlineOf(scene, *platform), point)) {
            return platform->id;
        }
    }
    const std::optional<TrackPlace> place = nearestTrack(scene, point, std::max(reach, 2.0));
    for (const auto& platform : scene.platforms.referringTo(place ? place->track : Id::None)) {
        if (Interval{platform->from, platform->to}.contains(place->distance)) {
            return platform->id;
        }
    }
    return Id::None;
}

} // namespace

std::string PlatformTool::hint() const {
    return scene().tracks.empty()
               ? translated("A platform lies along a track: lay one first with the Track tool (T).")
               : translated("Drag beside a track from one end of the platform to the other, or click its middle.");
}

std::vector<Property> PlatformTool::options() {
    return {propertyOf(pattern_, "width"), propertyOf(pattern_, "edge_offset")};
}

std::optional<Proposal> PlatformTool::propose(Feedback& feedback) {
    const Pointer start = pressed().value_or(pointer());
    const std::optional<TrackPlace> place =
        nearestTrack(scene(), start.at, pattern_.edgeOffset + pattern_.width + 2.0 * reach());
    if (!place) {
        return pressed() ? std::optional(Proposal{"", fail("There is no track there")}) : std::nullopt;
    }
    const Track& track = scene().tracks.at(place->track);
    const Projection now = track.plan.project(pointer().at);
    const double first = roundedDistance(place->distance, start);
    const double run = roundedDistance(now.distance, pointer()) - first;
    const double length = feedback.readout.measure(translated("Length"), Unit::Metres,
                                                   dragging() ? std::abs(run) : pattern_.to - pattern_.from);
    feedback.readout.note(translated("Along {}", track.name));
    const Interval stretch = (dragging() ? Interval::between(first, first + std::copysign(length, run))
                                         : Interval{first, first}.grown(length / 2.0))
                                 .within({0.0, track.length()});
    Platform platform = pattern_;
    platform.storey = storeyOrLowest(scene(), storey_);
    platform.track = track.id;
    platform.from = stretch.from;
    platform.to = stretch.to;
    platform.side = now.offset >= 0.0 ? PlatformSide::Left : PlatformSide::Right;
    return adding(translated("Draw platform"), addCrowdObject(scene(), platform));
}

std::string TrainTool::hint() const {
    return scene().platforms.empty()
               ? translated("A train stops at a platform: draw one first with the Platform tool (P).")
               : translated("Click a platform to add a train to its timetable.");
}

std::optional<Proposal> TrainTool::propose(Feedback& feedback) {
    const Id platform = platformAt(scene(), pointer().at, reach());
    if (platform == Id::None) {
        return pressed() ? std::optional(Proposal{"", fail("There is no platform there")}) : std::nullopt;
    }
    Proposal proposal = adding(translated("Add train"), addCommuterTrain(scene(), platform));
    if (proposal.result) {
        const Train& train = proposal.result->trains.at(proposal.result->lastId);
        feedback.readout.note(
            translated("{} cars, due at {}", train.cars, formatQuantity(train.arrival, Unit::Seconds)));
        drawStationHighlight(*proposal.result, {train.id}, 0.3, feedback.overlay);
    }
    // Until the click, the outline is enough: the timetable and the findings should not change under a passing mouse.
    return pressed() ? std::optional(std::move(proposal)) : std::nullopt;
}

std::string WaypointTool::hint() const {
    return translated("Click each place that the group must pass, in order.");
}

Id WaypointTool::group() const {
    if (chosen_ && (*chosen_ == Id::None || scene().groups.find(*chosen_))) {
        return *chosen_;
    }
    return scene().groups.size() == 1 ? (*scene().groups.begin())->id : Id::None;
}

std::vector<Property> WaypointTool::options() {
    return {{{.key = "group",
              .label = translated("On the route of"),
              .choices = choicesAmong(scene().groups, translated("No group yet"))},
             keyOf(group()),
             [this](const FieldValue& key) {
                 chosen_ = idOfKey(std::get<std::string>(key));
                 return Result<void>();
             }},
            propertyOf(pattern_, "radius")};
}

std::optional<Proposal> WaypointTool::propose(Feedback& feedback) {
    const Snap snapped = snapInStation(scene(), pointer());
    feedback.show(snapped);
    crowd::Waypoint waypoint = pattern_;
    waypoint.storey = storeyOrLowest(scene(), storey_);
    waypoint.point.x() = feedback.readout.measure(translated("East"), Unit::Metres, snapped.point.x());
    waypoint.point.y() = feedback.readout.measure(translated("North"), Unit::Metres, snapped.point.y());
    return adding(translated("Place waypoint"), addCrowdObject(scene(), waypoint).and_then([this](const Scene& next) {
        if (group() == Id::None) {
            return Result<Scene>(next);
        }
        crowd::Group routed = next.groups.at(group());
        routed.route.push_back(next.lastId);
        return changeCrowdObject(next, routed);
    }));
}

Result<Scene> addCommuterTrain(const Scene& scene, Id platform) {
    return addTrain(scene, platform, *std::ranges::find(vehicleCatalogue(), BodyStyle::Commuter, &VehicleType::body));
}

} // namespace yardwright
