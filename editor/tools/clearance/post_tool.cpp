#include "editor/tools/clearance/post_tool.h"

#include "core/drawing/solid/permanent_way.h"
#include "core/gauging/drawn_shapes.h"
#include "core/scene/box_mesh.h"
#include "core/scene/edits/box_edits.h"
#include "editor/tools/along_track_tool.h"

namespace yardwright {

std::string PostTool::hint() const {
    return translated("Click to place a post, or type its distance from the track. Other sizes make a wall or a beam.");
}

std::vector<Property> PostTool::options() {
    std::vector<Property> sides;
    for (const FieldInfo& field : boxSizeFields()) {
        double& side = size_[std::ssize(sides)];
        sides.push_back({field, side, [&side](const FieldValue& value) {
                             side = std::get<double>(value);
                             return Result<void>();
                         }});
    }
    return sides;
}

std::optional<Proposal> PostTool::propose(Feedback& feedback) {
    constexpr double beside = 8.0;
    Scenery post{.name = translated("Post 1"), .level = groundLevelOf(scene())};
    if (const std::optional<TrackPlace> place = nearestTrack(scene(), pointer().at, beside + size_.y() / 2.0)) {
        const Track& track = scene().tracks.at(place->track);
        const double offset = feedback.readout.measure(translated("From the track's centre"), Unit::Metres,
                                                       roundedDistance(std::abs(place->offset), pointer()));
        const double distance =
            feedback.readout.measure(translated("At"), Unit::Metres, roundedDistance(place->distance, pointer()));
        const Pose centre = track.plan.poseAt(distance);
        post.setPose({centre.ahead(0.0, place->offset < 0.0 ? -offset : offset), wrapAngle(centre.heading)});
        post.level = track.profile.levelAt(distance) - formationDepth;
        feedback.readout.note(track.name);
        feedback.overlay.paths.push_back(
            {{centre.point, post.pose().point}, Ink::Guide, Layer::Highlight, PathStyle::Dashed});
    } else {
        post.east =
            feedback.readout.measure(translated("East"), Unit::Metres, roundedDistance(pointer().at.x(), pointer()));
        post.north =
            feedback.readout.measure(translated("North"), Unit::Metres, roundedDistance(pointer().at.y(), pointer()));
    }
    Result<Scene> placed = addBoxScenery(scene(), post, size_);
    const Selection added = placed ? Selection{{placed->lastId}} : Selection();
    return Proposal{translated("Place post"), std::move(placed), added};
}

} // namespace yardwright
