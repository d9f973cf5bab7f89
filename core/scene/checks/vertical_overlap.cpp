#include "core/scene/checks/track_checks.h"

namespace yardwright {

void checkVerticalOverlap(const Scene& scene, const Track& track, std::vector<Finding>& findings) {
    if (track.assumedLevels) {
        return;
    }
    // Files that round levels to millimetres make curves which should just touch overlap by up to this, in metres.
    constexpr double rounding = 0.05;
    const Profile& profile = track.profile;
    const std::size_t last = profile.points().size() - 1;
    for (std::size_t i = 0; i < last; ++i) {
        const VerticalCurve before = profile.wantedCurve(i);
        const VerticalCurve after = profile.wantedCurve(i + 1);
        const double overlap = before.extent().to - after.extent().from;
        const std::size_t longer = before.extent().length() > after.extent().length() ? i : i + 1;
        if (overlap <= rounding || inheritedFrom(scene, track, longer)) {
            continue;
        }
        const double room = after.point.distance - before.point.distance;
        const VerticalCurve curve = profile.wantedCurve(longer);
        Finding finding =
            findingAt("vertical-curve-overlap", track, curve.point.distance, {track.id, Part::GradientPoint, longer});
        finding.value = room + overlap;
        finding.limit = room;
        finding.message = translated("{}: {} is needed and there is {}, so it is laid with radius {}",
                                     i == 0 || i + 1 == last ? translated("Vertical curve runs past the track's end")
                                                             : translated("Vertical curve overlaps the next"),
                                     formatQuantity(finding.value, Unit::Metres), formatQuantity(room, Unit::Metres),
                                     formatQuantity(std::floor(profile.curve(longer).point.radius), Unit::Metres));
        const double reach = std::abs(curve.point.distance - (longer == i ? curve.extent().to : curve.extent().from));
        VerticalCurve fitted = curve;
        fitted.point.radius = std::floor(curve.point.radius * (1.0 - overlap / reach));
        if (fitted.point.radius > 0.0 &&
            !fallsShort(fitted.point.radius, verticalLimit(scene.rules, track, fitted).radius)) {
            finding.fix = radiusFix(translated("Set the largest radius that fits"), scene, {track.id, longer},
                                    fitted.point.radius);
        }
        findings.push_back(std::move(finding));
    }
}

} // namespace yardwright
