#include "core/scene/checks/track_checks.h"
#include "core/scene/edits/settle.h"
#include "core/scene/network.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

struct Agreement {
    std::string_view what;
    double difference;
    double limit;
    Unit unit;
};

} // namespace

// Edits keep ports in agreement wherever there is room for a curve, so this speaks of the rest and of edited files.
void checkPorts(const Scene& scene, const Track& track, std::vector<Finding>& findings) {
    constexpr double gap = 0.005;
    constexpr double gradientStep = 1e-4;
    for (const Side side : bothSides) {
        const Port port{track.id, side};
        const std::optional<Continuation> next = continuationAt(scene, port);
        const auto joint = jointAt(scene, port);
        if (!next || (joint && joint->first != port)) {
            continue;
        }
        const auto turnout = turnoutAt(scene, port);
        const Track& other = scene.tracks.at(next->track);
        const TrackPoint ours = pointAt(track, distanceOf(track, side));
        const TrackPoint theirs = pointAt(other, next->toTheirs(ours.distance));
        double levelStep = std::abs(ours.position.z() - theirs.position.z());
        double apart = (ours.position - theirs.position).head<2>().norm();
        const bool typed = turnout && !turnout->isAsLaid();
        if (typed) {
            const Alignment leg = branchLeg(*turnout, other);
            const Vec2 heel = track.plan.poseAt(ours.distance - outwardSign(side) * leg.length()).point;
            apart = std::max(apart, (heel - leg.poseAt(leg.length()).point).norm());
            levelStep = greatestDifference(levelsFromToe(*turnout, other, branchLegLength(turnout->type)),
                                           profileFrom(track, side));
        }
        const double kink = wrapAngle(ours.heading - theirs.heading + (next->sign < 0.0 ? pi : 0.0));
        for (const Agreement& agreement :
             {Agreement{translatable("position"), apart, gap, Unit::Millimetres},
              Agreement{translatable("level"), levelStep, gap, Unit::Millimetres},
              Agreement{translatable("heading"), typed || track.traced || other.traced ? 0.0 : std::abs(kink),
                        leastKink, Unit::Degrees},
              Agreement{translatable("gradient"), typed ? 0.0 : std::abs(ours.gradient - next->sign * theirs.gradient),
                        gradientStep, Unit::PerMille},
              Agreement{translatable("gauge"), std::abs(track.gauge - other.gauge), gap, Unit::Millimetres}}) {
            if (agreement.difference > agreement.limit) {
                Finding finding = findingAt("port-mismatch", track, ours.distance, {track.id});
                finding.value = agreement.difference;
                finding.limit = agreement.limit;
                finding.message =
                    translated("Meets {} with a difference in {} of {}; the most allowed is {}", other.name,
                               translationOf(agreement.what), formatQuantity(finding.value, agreement.unit),
                               formatQuantity(finding.limit, agreement.unit));
                findings.push_back(std::move(finding));
                break;
            }
        }
    }
}

} // namespace yardwright
