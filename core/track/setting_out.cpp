#include "core/track/setting_out.h"

#include "core/track/limits.h"

#include <set>

namespace yardwright {

Result<void> validateStep(double step, double trackLength) {
    if (!std::isfinite(step) || step <= 0.0) {
        return fail("the step must be more than 0 m, not {}", step);
    }
    if (trackLength / step > mostSettingOutPoints) {
        return fail("a step of {} m over {} gives more than the limit of {:.0f} points", step,
                    formatQuantity(trackLength, Unit::Metres), mostSettingOutPoints);
    }
    return {};
}

Result<std::vector<TrackPoint>> settingOutPoints(const Track& track, double step, bool curveEnds) {
    if (const Result<void> valid = validateStep(step, track.length()); !valid) {
        return failure(valid);
    }
    // Of two distances that are the same place, the one added first stays.
    std::set<double> distances{0.0, track.length()};
    const auto add = [&](double distance) {
        constexpr double apart = 10.0 * samePlace;
        if (distance > 0.0 && distance < track.length() &&
            *distances.lower_bound(distance - apart) > distance + apart) {
            distances.insert(distance);
        }
    };
    for (int steps = 1; steps * step < track.length(); ++steps) {
        add(steps * step);
    }
    for (std::size_t i = 0; curveEnds && i < track.plan.elements().size(); ++i) {
        add(track.plan.extentOf(i).from);
    }
    for (std::size_t i = 0; curveEnds && i < track.profile.points().size(); ++i) {
        const Interval curve = track.profile.curve(i).extent();
        add(curve.from);
        add(curve.to);
    }
    return pointsAt(track, {distances.begin(), distances.end()});
}

Result<std::vector<TrackPoint>> pointsAt(const Track& track, const std::vector<double>& distances) {
    constexpr double rounding = 1e-3; // So that a length as it is printed reaches the end.
    std::vector<TrackPoint> points;
    points.reserve(distances.size());
    for (const double distance : distances) {
        if (!Interval{0.0, track.length()}.grown(rounding).contains(distance)) {
            return fail("{} m is not on \"{}\", which runs from 0 to {}", distance, track.name,
                        formatQuantity(track.length(), Unit::Metres));
        }
        points.push_back(pointAt(track, distance));
    }
    return points;
}

} // namespace yardwright
