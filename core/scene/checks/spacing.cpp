#include "core/scene/checks/spacing.h"

#include "core/scene/checks/track_checks.h"
#include "core/scene/network.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

constexpr double step = 4.0;       ///< Metres between samples where tracks are close.
constexpr double rounding = 0.005; ///< Metres.
constexpr double touching = 0.05;  ///< Closer tracks lie along each other, which is reported as a crossing.
constexpr double parallel = 0.002; ///< Radians.

/// The other track, seen from a place on ours.
struct Beside {
    double ours = 0.0; ///< Distances along each.
    double theirs = 0.0;
    double offset = 0.0;  ///< Of ours from theirs, positive on their left.
    double opening = 0.0; ///< Metres by which they draw apart for each metre along ours.

    [[nodiscard]] double spacing() const { return std::abs(offset); }
};

/// Nothing where the other track has ended.
std::optional<Beside> besideAt(const Pose& here, double distance, const Alignment& other, double near) {
    Pose there = other.poseAt(near);
    if (const double ahead = there.local(here.point).x(); std::abs(ahead) > rounding) {
        near += ahead;
        there = other.poseAt(near);
    }
    if (!Interval{0.0, other.length()}.grown(rounding).contains(near)) {
        return std::nullopt;
    }
    const double offset = there.local(here.point).y();
    return Beside{distance, near, offset, std::sin(here.heading - there.heading) * (offset < 0.0 ? -1.0 : 1.0)};
}

/// Whether the tracks keep their distance from one sample to the next, or are closest between them.
bool staysOrPasses(const Beside& last, const Beside& now) {
    const bool runsParallel = std::abs(last.opening) < parallel && std::abs(now.opening) < parallel;
    return last.offset * now.offset > 0.0 && (runsParallel || (last.opening < -parallel && now.opening >= -parallel));
}

/// The closest place of each stretch in which ours lies too near to theirs.
std::vector<Beside> closeStretches(const Alignment& ours, const LinedTrack& theirs, double limit) {
    constexpr double lookout = 24.0;
    std::vector<Beside> found;
    std::optional<Beside> last;
    bool continues = false;
    for (double distance = 0.0; distance < ours.length();) {
        const Pose here = ours.poseAt(distance);
        const double outside = theirs.line.line().box().exteriorDistance(here.point);
        const auto near = outside > lookout ? std::nullopt : theirs.line.nearest(here.point, lookout);
        const double away = near ? std::abs(near->offset) : std::max(outside, lookout);
        auto now = away < limit + touching ? besideAt(here, distance, theirs.track.plan, near->distance) : std::nullopt;
        if (now && !Interval{touching, limit - rounding}.contains(now->spacing())) {
            now.reset();
        }
        continues = continues && now;
        // Curves may touch between two samples, as they do back to back at a toe.
        if (now && last && staysOrPasses(*last, *now) && std::min(now->spacing(), last->spacing()) > 2.0 * touching) {
            const Beside& closer = now->spacing() < last->spacing() - rounding ? *now : *last;
            if (!std::exchange(continues, true)) {
                found.push_back(closer);
            } else if (closer.spacing() < found.back().spacing() - rounding) {
                found.back() = closer;
            }
        }
        last = now;
        distance += std::max(step, away - limit);
    }
    return found;
}

/// Where a free end of ours stands in the way of vehicles on theirs.
std::vector<Beside> closeEnds(const Scene& scene, const Track& ours, const LinedTrack& theirs) {
    std::vector<Beside> found;
    for (const Side side : bothSides) {
        const double distance = distanceOf(ours, side);
        const Pose end = ours.plan.poseAt(distance);
        const auto near = theirs.line.nearest(end.point, scene.rules.foulingSpacing - touching);
        const auto beside = near ? besideAt(end, distance, theirs.track.plan, near->distance) : std::nullopt;
        // A branch that has not been drawn on yet is drawing away.
        if (beside && beside->spacing() > touching && outwardSign(side) * beside->opening < -parallel &&
            !isConnected(scene, {ours.id, side})) {
            found.push_back(*beside);
        }
    }
    return found;
}

} // namespace

double spacingReach(const RuleSet& rules) {
    return std::max({rules.trackSpacing, rules.existingTrackSpacing, rules.foulingSpacing});
}

void checkSpacing(const Scene& scene, const LinedTrack& first, const LinedTrack& second,
                  std::vector<Finding>& findings) {
    const bool existing = first.track.existing && second.track.existing;
    const double limit = existing ? scene.rules.existingTrackSpacing : scene.rules.trackSpacing;
    // A map is not exact enough to judge by.
    if (limit == 0.0 || first.track.id == second.track.id || (first.track.traced && second.track.traced)) {
        return;
    }
    const auto report = [&](const LinedTrack& from, const Beside& place, std::string_view how) {
        const bool fromSecond = from.track.id == second.track.id;
        Finding finding =
            findingAt("track-spacing", second.track, fromSecond ? place.ours : place.theirs, {second.track.id});
        const double level = first.track.profile.levelAt(fromSecond ? place.theirs : place.ours);
        if (scene.rules.headroom > 0.0 && !fallsShort(std::abs(finding.position.z() - level), scene.rules.headroom)) {
            return;
        }
        finding.value = place.spacing();
        finding.limit = limit;
        finding.message = fmt::format("{} {} from {}; the least spacing allowed{} is {}", how,
                                      formatQuantity(finding.value, Unit::Metres), first.track.name,
                                      existing ? " for existing track" : "", formatQuantity(limit, Unit::Metres));
        findings.push_back(std::move(finding));
    };
    const bool secondIsShorter = second.track.length() <= first.track.length();
    const LinedTrack& shorter = secondIsShorter ? second : first;
    const LinedTrack& longer = secondIsShorter ? first : second;
    const std::vector<Beside> stretches = closeStretches(shorter.track.plan, longer, limit);
    for (const Beside& place : stretches) {
        report(shorter, place, "Lies");
    }
    if (stretches.empty()) {
        for (const Beside& place : closeEnds(scene, second.track, first)) {
            report(second, place, "Ends");
        }
        for (const Beside& place : closeEnds(scene, first.track, second)) {
            report(first, place, "Passes");
        }
    }
}

} // namespace yardwright
