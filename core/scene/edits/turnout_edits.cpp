#include "core/scene/edits/turnout_edits.h"

#include "core/scene/edits/fixture_following.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/replan.h"
#include "core/scene/edits/settle.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/network.h"
#include "core/scene/validation.h"
#include "core/track/limits.h"

namespace yardwright {

namespace {

bool isSymmetrical(const Turnout& turnout) {
    return turnout.type.shape == TurnoutShape::Symmetrical;
}

/// A plain turnout that takes as much of the parent.
Turnout straightStandIn(Turnout turnout) {
    turnout.type.shape = TurnoutShape::Plain;
    return turnout;
}

/// Splits the parent at the toe, unless that is its end, so that editing the tracks beyond leaves the turnout alone.
Result<void> putToeAtEnd(Scene& draft, Turnout& turnout) {
    const Side side = turnout.facing == Facing::Forward ? Side::Start : Side::End;
    if (std::abs(turnout.distance - distanceOf(draft.tracks.at(turnout.parent), side)) < shortestTrack) {
        return {};
    }
    const Id beyond = draft.nextId();
    return splitTrack(draft, turnout.parent, turnout.distance).map([&](Scene split) {
        draft = std::move(split);
        turnout.parent = side == Side::Start ? beyond : turnout.parent;
        turnout.distance = distanceOf(draft.tracks.at(turnout.parent), side);
    });
}

/// Bends or straightens the parent for the turnout, where that was `oldLeg` metres long.
Result<void> reshapeParent(Scene& draft, Turnout& turnout, double oldLeg) {
    return putToeAtEnd(draft, turnout)
        .and_then([&] {
            draft.turnouts.put(turnout);
            return reseatParent(draft, turnout, oldLeg);
        })
        .map([&] { turnout = draft.turnouts.at(turnout.id); });
}

} // namespace

Result<Scene> insertTurnout(Scene scene, Turnout turnout) {
    turnout.id = scene.newId();
    turnout.name = Namer(scene).like(translated("Turnout 1"));
    if (turnout.isAsLaid()) {
        return fail("Only a plain or a symmetrical turnout can be inserted");
    }
    return validate(turnout.type)
        .and_then([&] { return validateSeat(scene, straightStandIn(turnout)); })
        .and_then([&] { return isSymmetrical(turnout) ? putToeAtEnd(scene, turnout) : Result<void>(); })
        .and_then([&]() -> Result<Scene> {
            const Track& parent = scene.tracks.at(turnout.parent);
            turnout.branch = {scene.newId(), Side::Start};
            Track branch{turnout.branch.track, Namer(scene).like(translated("Track 1")), branchLeg(turnout, parent)};
            branch.profile = levelsFromToe(turnout, parent, branch.length());
            branch.gauge = parent.gauge;
            branch.layer = parent.layer;
            branch.assumedLevels = parent.assumedLevels;
            scene.tracks.put(std::move(branch));
            scene.turnouts.put(turnout);
            if (!isSymmetrical(turnout)) {
                return std::move(scene);
            }
            return reshapeParent(scene, turnout, turnout.type.length()).and_then([&] {
                return settled(std::move(scene), turnout.parent, Changed::Plan);
            });
        });
}

Result<Scene> changeTurnout(Scene scene, const Turnout& turnout) {
    const Turnout old = scene.turnouts.at(turnout.id);
    const bool reshaped =
        (isSymmetrical(old) || isSymmetrical(turnout)) && (old.type != turnout.type || old.hand != turnout.hand);
    if (isSymmetrical(old) && (turnout.distance != old.distance || turnout.facing != old.facing)) {
        return fail("{} is symmetrical and bends its track, so it cannot slide or turn: insert another", old.name);
    }
    if (turnout.isAsLaid() && (turnout.hand != old.hand || turnout.facing != old.facing)) {
        return fail("{} lies as its tracks do: move their corners, or choose a type from the catalogue", old.name);
    }
    if (reshaped && (old.isAsLaid() || (isSymmetrical(old) && !scene.yards.referringTo(old.parent).empty()))) {
        return fail("The tracks of {} cannot be bent for another type or hand here", old.name);
    }
    Turnout next = turnout;
    scene.turnouts.put(reshaped ? old : next);
    return validateFields(next)
        .and_then([&] { return validate(next.type); })
        .and_then([&] { return reshaped ? reshapeParent(scene, next, old.extent().length()) : Result<void>(); })
        .and_then([&] { return validateSeat(scene, next); })
        .and_then([&] { return reseatBranch(scene, next, branchLegLength(old.type)); })
        .and_then([&] { return settled(std::move(scene), next.branch.track, Changed::Plan); })
        .and_then([&](Scene done) -> Result<Scene> {
            return reshaped ? settled(std::move(done), next.parent, Changed::Plan) : std::move(done);
        });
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
