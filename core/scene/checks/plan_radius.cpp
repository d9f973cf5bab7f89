#include "core/scene/checks/track_checks.h"
#include "core/scene/edits/corner_edits.h"
#include "core/scene/network.h"
#include "core/scene/track_corners.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

struct Breach {
    double radius = 0.0;
    double limit = 0.0;
    double distance = 0.0;
    TrackClass trackClass = TrackClass::Siding;
};

/// The breach of the highest limit among the classes that a corner's curve lies in.
std::optional<Breach> breachAt(const RuleSet& rules, const Track& track, const Corner& corner) {
    std::optional<Breach> worst;
    for (std::size_t c = 0; c < track.classes.size(); ++c) {
        const Interval part = classExtent(track, c).within(corner.extent);
        if (part.length() < (corner.bend.empty() ? 0.0 : samePlace)) {
            continue;
        }
        const TrackClass trackClass = track.classes[c].trackClass;
        const Breach breach{corner.bend.empty() ? 0.0 : 1.0 / track.plan.greatestCurvature(part.grown(-samePlace)),
                            rules.of(trackClass).planRadius, part.middle(), trackClass};
        if (fallsShort(breach.radius, breach.limit) && (!worst || breach.limit > worst->limit)) {
            worst = breach;
        }
    }
    return worst;
}

/// Whether the corner is the curve by which a turnout that is as laid leads its branch away, and no tighter than the
/// curves of turnouts in sidings are.
bool liesInTurnout(const Scene& scene, const Track& track, const Corner& corner) {
    return !corner.bend.empty() &&
           !fallsShort(specOf(corner.bend).radius, scene.rules.of(TrackClass::Siding).planRadius) &&
           std::ranges::any_of(bothSides, [&](Side side) {
               const auto turnout = turnoutAt(scene, {track.id, side});
               return turnout && turnout->isAsLaid() &&
                      std::abs(corner.extent.middle() - distanceOf(track, side)) < turnout->type.length();
           });
}

} // namespace

// A turnout's own curve is the catalogue's business, and is no corner.
void checkPlanRadius(const Scene& scene, const Track& track, std::vector<Finding>& findings) {
    if (track.traced) {
        return;
    }
    const Corners corners = cornersOf(scene, track);
    std::optional<Breach> previous;
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        const std::optional<Breach> breach = breachAt(scene.rules, track, corners[i]);
        // An arc that turns very far has several corners, and is one breach.
        const bool continues = previous && breach && previous->limit == breach->limit && !corners[i].bend.empty() &&
                               track.plan.elementAt(previous->distance) == track.plan.elementAt(breach->distance) &&
                               previous->radius > 0.0;
        previous = breach;
        if (!breach || continues || liesInTurnout(scene, track, corners[i])) {
            continue;
        }
        const double kink = track.plan.kinkBefore(track.plan.elementAt(breach->distance + samePlace));
        const std::string found =
            corners[i].bend.empty()
                ? translated("Kink of {} has no curve", formatQuantity(std::abs(kink), Unit::Degrees))
                : translated("Plan radius is {}", formatQuantity(breach->radius, Unit::Metres));
        Finding finding = findingAt("plan-radius", track, breach->distance, {track.id, Part::Corner, i});
        finding.message = translated("{}; the least radius allowed {} is {}", found, phraseFor(breach->trackClass),
                                     formatQuantity(breach->limit, Unit::Metres));
        finding.value = breach->radius;
        finding.limit = breach->limit;
        CurveSpec curve = specOf(corners[i].bend);
        curve.radius = breach->limit;
        if (bendFor(corners, i, curve)) {
            finding.fix = Fix{translated("Set the least allowed radius"), [id = track.id, i, curve](const Scene& now) {
                                  return setCornerCurve(now, id, i, curve);
                              }};
        } else {
            finding.message += translated(". To make room for that, move the corners apart");
        }
        findings.push_back(std::move(finding));
    }
}

} // namespace yardwright
