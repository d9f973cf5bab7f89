#include "core/track/profile.h"

#include "core/track/limits.h"

#include <cmath>
#include <optional>

namespace yardwright {
namespace {

/// A cut leaves no piece of curve shorter than this, in metres: its gradients would be mostly rounding.
constexpr double shortestPiece = 1e-4;

double gradientBetween(const GradientPoint& from, const GradientPoint& to) {
    return (to.level - from.level) / (to.distance - from.distance);
}

bool nearlySame(double first, double second) {
    return std::abs(first - second) <= 1e-6 * std::max(first, second);
}

/// The one point whose curve the two are parts of, if there is one.
std::optional<GradientPoint> merged(const VerticalCurve& first, const VerticalCurve& second) {
    const bool continues = first.point.radius > 0.0 && nearlySame(first.point.radius, second.point.radius) &&
                           first.point.shape == second.point.shape && first.isCrest() == second.isCrest() &&
                           second.extent().from - first.extent().to < shortestPiece;
    if (!continues) {
        return std::nullopt;
    }
    VerticalCurve whole{first.point, first.gradientIn, second.gradientOut};
    const double shift = first.extent().from - whole.extent().from;
    whole.point.distance += shift;
    whole.point.level += shift * first.gradientIn;
    return whole.point;
}

} // namespace

Profile::Profile(std::vector<GradientPoint> points) : points_(std::move(points)) {
    for (GradientPoint* end : {&points_.front(), &points_.back()}) {
        *end = {end->distance, end->level};
    }
    const std::size_t last = points_.size() - 1;
    for (std::size_t i = 0; i <= last; ++i) {
        const std::size_t in = std::max<std::size_t>(i, 1);
        const std::size_t out = std::min(i + 1, last);
        curves_.push_back({points_[i], gradientBetween(points_[in - 1], points_[in]),
                           gradientBetween(points_[out - 1], points_[out])});
        extents_.push_back(curves_.back().extent());
    }
    std::vector<double> scales(points_.size(), 1.0);
    for (std::size_t i = 0; i < last; ++i) {
        const double room = points_[i + 1].distance - points_[i].distance;
        if (const double overlap = extents_[i].to - extents_[i + 1].from; overlap > samePlace) {
            scales[i + 1] = room / (room + overlap);
            scales[i] = std::min(scales[i], scales[i + 1]);
        }
    }
    for (std::size_t i = 1; i < last; ++i) {
        curves_[i].point.radius *= scales[i];
        extents_[i] = curves_[i].extent();
    }
}

Profile Profile::straight(double length, double level, double gradient) {
    return Profile({{0.0, level}, {length, level + gradient * length}});
}

VerticalCurve Profile::wantedCurve(std::size_t point) const {
    return {points_[point], curves_[point].gradientIn, curves_[point].gradientOut};
}

std::size_t Profile::gradientIndexAt(double distance) const {
    const auto after =
        std::ranges::upper_bound(points_.begin() + 1, points_.end() - 1, distance, {}, &GradientPoint::distance);
    return static_cast<std::size_t>(after - points_.begin()) - 1;
}

const VerticalCurve* Profile::curveAt(std::size_t gradient, double distance) const {
    for (const std::size_t i : {gradient, gradient + 1}) {
        if (extents_[i].from < distance && distance < extents_[i].to) {
            return &curves_[i];
        }
    }
    return nullptr;
}

double Profile::levelAt(double distance) const {
    const std::size_t i = gradientIndexAt(distance);
    if (const VerticalCurve* rounding = curveAt(i, distance)) {
        return rounding->levelAt(distance);
    }
    const double share = (distance - points_[i].distance) / (points_[i + 1].distance - points_[i].distance);
    return std::lerp(points_[i].level, points_[i + 1].level, share);
}

double Profile::gradientAt(double distance) const {
    const std::size_t i = gradientIndexAt(distance);
    const VerticalCurve* rounding = curveAt(i, distance);
    return rounding != nullptr ? rounding->gradientAt(distance) : curves_[i].gradientOut;
}

std::vector<double> Profile::sampleDistances(double tolerance) const {
    std::vector<double> distances;
    for (std::size_t i = 0; i < points_.size(); ++i) {
        const Interval& extent = extents_[i];
        const double chord = std::sqrt(8.0 * tolerance * curves_[i].point.radius);
        const int chords = extent.length() > 0.0 ? 1 + static_cast<int>(extent.length() / chord) : 1;
        for (int step = 0; step <= chords; ++step) {
            const double along = std::lerp(extent.from, extent.to, static_cast<double>(step) / chords);
            const double distance = std::clamp(along, points_.front().distance, length());
            if (distances.empty() || distance > distances.back() + samePlace) {
                distances.push_back(distance);
            }
        }
    }
    return distances;
}

Profile Profile::cropped(const Interval& stretch) const {
    std::vector<GradientPoint> wanted{{stretch.from, levelAt(stretch.from)}};
    std::vector<double> laidRadii{0.0};
    for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
        const Interval part = extents_[i].within(stretch);
        const bool whole = part.length() > extents_[i].length() - samePlace;
        if (whole && stretch.grown(-shortestPiece / 2.0).contains(points_[i].distance)) {
            wanted.push_back(points_[i]);
        } else if (part.length() > shortestPiece) {
            wanted.push_back(curves_[i].pointOfPart(part));
        } else {
            continue;
        }
        laidRadii.push_back(curves_[i].point.radius);
    }
    wanted.push_back({stretch.to, levelAt(stretch.to)});
    laidRadii.push_back(0.0);
    for (GradientPoint& point : wanted) {
        point.distance -= stretch.from;
    }
    // A curve that was squeezed by one now cut away would spread out; only its laid radius keeps the line.
    Profile result(wanted);
    const auto laidRadius = [](const VerticalCurve& laid) { return laid.point.radius; };
    if (std::ranges::equal(result.curves_, laidRadii, nearlySame, laidRadius)) {
        return result;
    }
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        wanted[i].radius = laidRadii[i];
    }
    return Profile(std::move(wanted));
}

Profile Profile::reversed() const {
    std::vector<GradientPoint> turned(points_.rbegin(), points_.rend());
    for (GradientPoint& point : turned) {
        point.distance = length() - point.distance;
    }
    return Profile(std::move(turned));
}

Profile Profile::followedBy(const Profile& next) const {
    std::vector<GradientPoint> all = points_;
    const std::size_t seam = all.size() - 1;
    for (std::size_t i = 1; i < next.points_.size(); ++i) {
        all.push_back(next.points_[i]);
        all.back().distance += length();
    }
    // The seam stays as an unrounded point where the gradients differ, or where it holds a squeezed curve in.
    const double chord = gradientBetween(all[seam - 1], all[seam + 1]);
    const double step = all[seam - 1].level + chord * (length() - all[seam - 1].distance) - all[seam].level;
    const bool squeezes = !nearlySame(curves_[seam - 1].point.radius, points_[seam - 1].radius) ||
                          !nearlySame(next.curves_[1].point.radius, next.points_[1].radius);
    if (std::abs(step) > samePlace || squeezes) {
        return Profile(std::move(all));
    }
    const auto afterSeam = all.erase(all.begin() + static_cast<std::ptrdiff_t>(seam));
    Profile joined(all);
    if (const std::optional<GradientPoint> whole = merged(joined.curve(seam - 1), joined.curve(seam))) {
        all[seam - 1] = *whole;
        all.erase(afterSeam);
        return Profile(std::move(all));
    }
    return joined;
}

double greatestDifference(const Profile& first, const Profile& second) {
    constexpr double tolerance = 1e-3;
    double greatest = 0.0;
    for (const Profile* profile : {&first, &second}) {
        for (const double sample : profile->sampleDistances(tolerance)) {
            const double distance = std::min(sample, first.length());
            greatest = std::max(greatest, std::abs(first.levelAt(distance) - second.levelAt(distance)));
        }
    }
    return greatest;
}

} // namespace yardwright
