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

Beside closestBetween(const Beside& last, const Beside& now, const Alignment& ours, const Alignment& theirs) {
    if (last.opening > -parallel) {
        return now.spacing() < last.spacing() - rounding ? now : last;
    }
    // Where they stop closing, which may be a little beyond the later sample.
    const double share = std::min(last.opening / (last.opening - now.opening), 1.5);
    const double distance = std::min(std::lerp(last.ours, now.ours, share), ours.length());
    const Beside between =
        besideAt(ours.poseAt(distance), distance, theirs, std::lerp(last.theirs, now.theirs, share)).value_or(now);
    return between.spacing() < now.spacing() ? between : now;
}

/// A place on ours that may lie within the limit of theirs, and a distance on theirs that is about abreast of it.
struct Sample {
    long number = 0; ///< Of steps from the start of ours.
    double theirs = 0.0;
    double away = 0.0;
};

std::vector<Sample> samplesNear(const LinedTrack& ours, const LinedTrack& theirs, double limit) {
    constexpr double chords = 0.02; // Metres by which two of them can misstate a spacing.
    const auto chordOf = [](const LinedTrack& track, std::size_t i) {
        return Segment{track.line.line().points()[i], track.line.line().points()[i + 1]};
    };
    std::vector<Sample> samples;
    for (const auto& [i, j] : ours.corridor.pairsWithin(theirs.corridor, limit + chords)) {
        const Segment one = chordOf(ours, i);
        const Segment other = chordOf(theirs, j);
        const Interval extent{ours.line.distanceAt(static_cast<double>(i)),
                              ours.line.distanceAt(static_cast<double>(i + 1))};
        const Interval shares = sharesNear(one, other, limit + chords);
        for (long number = std::lround(std::ceil((extent.from + shares.from * extent.length()) / step));
             static_cast<double>(number) * step < extent.from + shares.to * extent.length(); ++number) {
            const Vec2 point =
                one.from + (static_cast<double>(number) * step - extent.from) / extent.length() * (one.to - one.from);
            const double place = static_cast<double>(j) + nearestShare(other, point);
            const double away = (theirs.line.line().pointAt(place) - point).norm();
            if (away < limit + chords) {
                samples.push_back({number, theirs.line.distanceAt(place), away});
            }
        }
    }
    std::ranges::sort(samples, {}, [](const Sample& sample) { return std::pair(sample.number, sample.away); });
    const auto repeats = std::ranges::unique(samples, {}, &Sample::number);
    samples.erase(repeats.begin(), repeats.end());
    return samples;
}

/// The closest place of each stretch in which ours lies too near to theirs.
std::vector<Beside> closeStretches(const LinedTrack& ours, const LinedTrack& theirs, double limit) {
    std::vector<Beside> found;
    std::optional<Beside> last;
    bool continues = false;
    for (const Sample& sample : samplesNear(ours, theirs, limit)) {
        const double distance = static_cast<double>(sample.number) * step;
        if (last && distance > last->ours + 1.5 * step) {
            last.reset();
            continues = false;
        }
        auto now = besideAt(ours.track.plan.poseAt(distance), distance, theirs.track.plan, sample.theirs);
        if (now && !Interval{touching, limit - rounding}.contains(now->spacing())) {
            now.reset();
        }
        continues = continues && now;
        // Curves may touch between two samples, as they do back to back at a toe.
        if (now && last && staysOrPasses(*last, *now) && std::min(now->spacing(), last->spacing()) > 2.0 * touching) {
            const Beside closer = closestBetween(*last, *now, ours.track.plan, theirs.track.plan);
            if (!std::exchange(continues, true)) {
                found.push_back(closer);
            } else if (closer.spacing() < found.back().spacing() - rounding) {
                found.back() = closer;
            }
        }
        last = now;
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
        const std::string spacing = formatQuantity(finding.value, Unit::Metres);
        const std::string found = translatedWith(how, fmt::make_format_args(spacing, first.track.name));
        const std::string least = formatQuantity(limit, Unit::Metres);
        finding.message = existing ? translated("{}; the least spacing allowed for existing track is {}", found, least)
                                   : translated("{}; the least spacing allowed is {}", found, least);
        findings.push_back(std::move(finding));
    };
    const bool secondIsShorter = second.track.length() <= first.track.length();
    const LinedTrack& shorter = secondIsShorter ? second : first;
    const LinedTrack& longer = secondIsShorter ? first : second;
    const std::vector<Beside> stretches = closeStretches(shorter, longer, limit);
    for (const Beside& place : stretches) {
        report(shorter, place, translatable("Lies {} from {}"));
    }
    if (stretches.empty()) {
        for (const Beside& place : closeEnds(scene, second.track, first)) {
            report(second, place, translatable("Ends {} from {}"));
        }
        for (const Beside& place : closeEnds(scene, first.track, second)) {
            report(first, place, translatable("Passes {} from {}"));
        }
    }
}

} // namespace yardwright
