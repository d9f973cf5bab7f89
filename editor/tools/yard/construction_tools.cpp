#include "editor/tools/yard/construction_tools.h"

#include "core/scene/edits/fixture_edits.h"
#include "core/scene/network.h"
#include "core/track/limits.h"
#include "editor/tools/own_types.h"

namespace yardwright {
namespace {

/// The nearest other track to one side of a place, as far as a crossover might lead.
Id trackBeside(const Scene& scene, const TrackPlace& place) {
    constexpr int furthest = 40; // Metres.
    const Pose here = scene.tracks.at(place.track).plan.poseAt(place.distance);
    for (int aside = 3; aside <= furthest; aside += 2) {
        const auto found = nearestTrack(scene, here.ahead(0.0, place.offset < 0.0 ? -aside : aside), 1.0);
        if (found && found->track != place.track) {
            return found->track;
        }
    }
    return Id::None;
}

} // namespace

std::string ParallelTool::hint() const {
    return translated(
        "Click just beside a track, on the side where the new one goes; or drag along it for only that stretch.");
}

std::optional<Proposal> ParallelTool::proposeAt(const TrackPlace& place, Feedback& feedback) {
    Interval stretch = freeExtent(scene(), scene().tracks.at(place.track));
    const std::optional<TrackPlace> end = draggedTo(place);
    if (end) {
        stretch =
            Interval::between(place.distance, feedback.readout.measure(translated("To"), Unit::Metres, end->distance));
    }
    const Hand side = end.value_or(place).offset < 0.0 ? Hand::Right : Hand::Left;
    Result<Scene> result = addParallelTracks(scene(), place.track, stretch, side, spec_);
    Selection added = result ? addedTo(result->tracks, scene()) : Selection{};
    return Proposal{translated("Lay parallel track"), std::move(result), std::move(added)};
}

std::string CrossoverTool::hint() const {
    return translated(
        "Click just beside a straight, on the side of the other track; or drag from the toe onto the other track.");
}

std::vector<Property> CrossoverTool::options() {
    return {turnoutChoice(scene(), model_.type, true), propertyOf(model_, "facing")};
}

std::optional<Proposal> CrossoverTool::proposeAt(const TrackPlace& place, Feedback& /*feedback*/) {
    Turnout turnout = model_;
    turnout.parent = place.track;
    turnout.distance = place.distance;
    TrackPlace side = place;
    Id other = Id::None;
    if (const std::optional<TrackPlace> aim = draggedTo(place)) {
        turnout.facing = aim->distance < place.distance ? Facing::Backward : Facing::Forward;
        side.offset = aim->offset;
        other = nearestTrack(scene(), pointer().at, 2.0 * reach()).value_or(TrackPlace{}).track;
    }
    other = other == Id::None || other == place.track ? trackBeside(scene(), side) : other;
    if (other == Id::None) {
        return Proposal{"", fail("There is no other track on this side")};
    }
    Result<Scene> result = addCrossover(scene(), turnout, other);
    Selection added = result ? addedTo(result->tracks, scene()) : Selection{};
    return Proposal{translated("Add crossover"), std::move(result), std::move(added)};
}

std::string DiamondTool::hint() const {
    return kind_ == "single"
               ? translated("Click beside the crossing of two tracks, on the side where the slip road goes.")
               : translated("Click where two tracks cross.");
}

std::vector<Property> DiamondTool::options() {
    const auto into = [](auto& member) {
        return [&member](const FieldValue& value) {
            member = std::get<std::remove_reference_t<decltype(member)>>(value);
            return Result<void>();
        };
    };
    return {{{.key = "kind",
              .label = translated("Kind"),
              .choices = {{"diamond", translated("Diamond")},
                          {"single", translated("Single slip")},
                          {"double", translated("Double slip")}}},
             kind_,
             into(kind_)},
            {{"radius", translated("Slip radius"), Unit::Metres, planRadiusRange}, radius_, into(radius_)}};
}

std::optional<Proposal> DiamondTool::propose(Feedback& feedback) {
    std::optional<Diamond> diamond = diamondNear(scene(), pointer().at, std::max(4.0 * reach(), 8.0));
    if (!diamond) {
        return pressed() ? std::optional(Proposal{"", fail("No two tracks cross there")}) : std::nullopt;
    }
    const Track& first = scene().tracks.at(diamond->first);
    const Pose middle = first.plan.poseAt(diamond->firstDistance);
    const double angle = crossingAngle(*diamond, first, scene().tracks.at(diamond->second));
    const bool onLeft = Pose{middle.point, middle.heading + angle / 2.0}.local(pointer().at).y() >= 0.0;
    const Slips single = onLeft ? Slips::Left : Slips::Right;
    diamond->slips = kind_ == "diamond" ? Slips::None : (kind_ == "double" ? Slips::Both : single);
    feedback.overlay.marks.push_back({middle.point, MarkShape::Circle, Ink::Guide});
    feedback.readout.note(translated("{} at 1 in {:.1f}", titleOf(diamond->slips), 1.0 / std::abs(std::tan(angle))));
    return Proposal{diamond->slips == Slips::None ? translated("Make diamond") : translated("Make slip"),
                    placeDiamond(scene(), *diamond, radius_),
                    Selection{{diamond->id == Id::None ? scene().nextId() : diamond->id}}};
}

std::string RetarderTool::hint() const {
    return translated("Click a track where the retarder's middle goes, or type the distance.");
}

std::optional<Proposal> RetarderTool::proposeAt(const TrackPlace& place, Feedback& /*feedback*/) {
    Retarder retarder = model_;
    retarder.track = place.track;
    retarder.distance = place.distance;
    return Proposal{translated("Add retarder"), placeRetarder(scene(), retarder), Selection{{scene().nextId()}}};
}

} // namespace yardwright
