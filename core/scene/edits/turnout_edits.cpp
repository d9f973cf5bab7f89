#include "core/scene/edits/turnout_edits.h"

#include "core/scene/edits/fixture_following.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/replan.h"
#include "core/scene/edits/settle.h"
#include "core/scene/network.h"
#include "core/scene/validation.h"
#include "core/track/limits.h"

namespace yardwright {

Result<Scene> insertTurnout(Scene scene, Turnout turnout) {
    Namer namer(scene);
    turnout.id = scene.newId();
    turnout.name = namer.like("Turnout 1");
    turnout.branch = {scene.newId(), Side::Start};
    return validate(turnout.type).and_then([&] { return validateSeat(scene, turnout); }).map([&] {
        const Track& parent = scene.tracks.at(turnout.parent);
        Track branch{turnout.branch.track, namer.like("Track 1"), branchLeg(turnout, parent)};
        branch.profile = levelsFromToe(turnout, parent, branch.length());
        branch.gauge = parent.gauge;
        scene.tracks.put(std::move(branch));
        scene.turnouts.put(std::move(turnout));
        return std::move(scene);
    });
}

Result<Scene> changeTurnout(Scene scene, const Turnout& turnout) {
    const double oldLeg = branchLegLength(scene.turnouts.at(turnout.id).type);
    scene.turnouts.put(turnout);
    return validateFields(turnout)
        .and_then([&] { return validate(turnout.type); })
        .and_then([&] { return validateSeat(scene, turnout); })
        .and_then([&] { return reseatBranch(scene, turnout, oldLeg); })
        .and_then([&] { return settled(std::move(scene), turnout.branch.track, Changed::Plan); });
}

Result<double> nearestSeat(const Scene& scene, const Turnout& turnout) {
    const Track& parent = scene.tracks.at(turnout.parent);
    std::vector<Interval> taken;
    for (std::size_t i = 0; i < parent.plan.elements().size(); ++i) {
        const Interval extent = parent.plan.extentOf(i);
        if (!parent.plan.elements()[i].isStraight()) {
            taken.push_back(extent);
        } else if (parent.plan.kinkBefore(i) != 0.0) {
            taken.push_back(Interval{extent.from, extent.from}.grown(samePlace));
        }
    }
    for (const auto& other : turnoutsOn(scene, parent.id)) {
        if (other->id != turnout.id) {
            taken.push_back(other->extent());
        }
    }
    const Interval wanted = turnout.extent();
    std::optional<double> slide;
    for (const Interval& straight : subtract(freeExtent(scene, parent), std::move(taken))) {
        const double move = std::max(straight.from - wanted.from, std::min(straight.to - wanted.to, 0.0));
        if (straight.length() > wanted.length() - samePlace && (!slide || std::abs(move) < std::abs(*slide))) {
            slide = move;
        }
    }
    if (!slide) {
        return fail("{} has no free straight of {} for a {} turnout", parent.name,
                    formatQuantity(turnout.type.length(), Unit::Metres), turnout.type.name);
    }
    return std::max(turnout.distance + *slide, 0.0);
}

Result<Scene> removeTurnout(Scene scene, Id turnout) {
    const Turnout old = scene.turnouts.at(turnout);
    scene.turnouts.erase(turnout);
    const auto branch = scene.tracks.find(old.branch.track);
    releaseYardOf(scene, branch->id);
    const double leg = old.isAsLaid() ? old.type.length() : branchLegLength(old.type);
    if (branch->length() < leg + shortestTrack) {
        return removeObjects(std::move(scene), {branch->id});
    }
    const double cut = old.branch.side == Side::Start ? leg : 0.0;
    return replan(scene, branch->id, branch->plan.cropped({cut, cut + branch->length() - leg}),
                  DistanceMap::shift(-cut))
        .and_then([&] { return settled(std::move(scene), branch->id, Changed::Plan); });
}

Result<Scene> addBufferStop(Scene scene, const Port& port) {
    if (isConnected(scene, port) || bufferStopAt(scene, port)) {
        return fail("A buffer stop needs an open end, and this end of {} is taken", nameOf(scene, port.track));
    }
    scene.bufferStops.put({scene.newId(), port});
    return scene;
}

} // namespace yardwright
