#include "core/scene/checks/track_checks.h"
#include "core/scene/network.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// An arc of a track, in the distances and direction of ours.
struct Arc {
    Interval extent;
    double curvature = 0.0;
    Id track = Id::None;
    bool findsUs = false; ///< Its track's own check meets the same pair.
};

void addArcs(const Scene& scene, const Continuation& part, const Interval& window, bool findsUs,
             std::vector<Arc>& arcs) {
    const Alignment& plan = scene.tracks.at(part.track).plan;
    const Interval theirs = Interval::between(part.toTheirs(window.from), part.toTheirs(window.to));
    for (std::size_t i = plan.elementAt(theirs.from); i <= plan.elementAt(theirs.to); ++i) {
        const Interval extent = plan.extentOf(i).within(theirs);
        if (plan.elements()[i].isArc() && extent.length() > samePlace) {
            arcs.push_back({part.toOurs(extent), part.sign * plan.elements()[i].startCurvature, part.track, findsUs});
        }
    }
}

/// The arcs within reach beyond an end: on the track that it runs into, and on branches that leave that one.
std::vector<Arc> arcsBeyond(const Scene& scene, const Track& track, Side side, double reach) {
    std::vector<Arc> arcs;
    const std::optional<Continuation> next = continuationAt(scene, {track.id, side});
    if (!next) {
        return arcs;
    }
    const double end = distanceOf(track, side);
    const double onward = outwardSign(side);
    const Interval window = Interval::between(end, end + onward * reach);
    addArcs(scene, *next, window, jointAt(scene, {track.id, side}) != nullptr, arcs);
    for (const auto& turnout : turnoutsOn(scene, next->track)) {
        const double toe = next->toOurs(turnout->distance);
        if (!turnout->isAsLaid() && turnout->sign() * next->sign == onward && window.grown(samePlace).contains(toe)) {
            const double sign = -outwardSign(turnout->branch.side) * onward;
            const double theirs = distanceOf(scene.tracks.at(turnout->branch.track), turnout->branch.side);
            addArcs(scene, {turnout->branch.track, toe - sign * theirs, sign},
                    Interval::between(toe, end + onward * reach), true, arcs);
        }
    }
    return arcs;
}

void judge(const Scene& scene, const Track& track, const Arc& ours, const Arc& other, std::vector<Finding>& findings) {
    const RuleSet& rules = scene.rules;
    const Interval overlap = ours.extent.within(other.extent);
    const double straight = std::max(-overlap.length(), 0.0);
    const double radius = 1.0 / std::max(std::abs(ours.curvature), std::abs(other.curvature));
    if (ours.curvature * other.curvature > 0.0 || !fallsShort(radius, rules.reverseCurveRadius) ||
        straight > rules.reverseCurveStraight - 1e-3) {
        return;
    }
    Finding finding = findingAt("reverse-curve", track, std::clamp(overlap.middle(), 0.0, track.length()), {track.id});
    finding.value = straight;
    finding.limit = rules.reverseCurveStraight;
    finding.message =
        translated("{} have {} of straight between them and a radius of {}; below {} they need {}",
                   other.track == track.id ? translated("Reverse curves")
                                           : translated("Reverse curves here and on {}", nameOf(scene, other.track)),
                   formatQuantity(straight, Unit::Metres), formatQuantity(radius, Unit::Metres),
                   formatQuantity(rules.reverseCurveRadius, Unit::Metres), formatQuantity(finding.limit, Unit::Metres));
    findings.push_back(std::move(finding));
}

} // namespace

// Transitions count as straight, since buffers swing over gently there.
void checkReverseCurves(const Scene& scene, const Track& track, std::vector<Finding>& findings) {
    const double reach = scene.rules.reverseCurveStraight;
    std::vector<Arc> arcs;
    if (reach > 0.0 && !track.traced) {
        addArcs(scene, {track.id}, {0.0, track.length()}, false, arcs);
    }
    for (std::size_t i = 1; i < arcs.size(); ++i) {
        judge(scene, track, arcs[i - 1], arcs[i], findings);
    }
    for (const Side side : bothSides) {
        if (arcs.empty()) {
            break;
        }
        const Arc& last = side == Side::Start ? arcs.front() : arcs.back();
        if (last.extent.grown(reach).contains(distanceOf(track, side))) {
            for (const Arc& other : arcsBeyond(scene, track, side, reach)) {
                if (!other.findsUs || other.track < track.id || (other.track == track.id && side == Side::End)) {
                    judge(scene, track, last, other, findings);
                }
            }
        }
    }
}

} // namespace yardwright
