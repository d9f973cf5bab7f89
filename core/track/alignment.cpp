#include "core/track/alignment.h"

#include "core/track/centre_line.h"
#include "core/track/limits.h"

#include <limits>
#include <optional>

namespace yardwright {
namespace {

/// The one element that the two are parts of, if there is one.
std::optional<PlanElement> merged(const PlanElement& first, const PlanElement& second) {
    PlanElement whole = first;
    whole.length += second.length;
    whole.endCurvature = second.endCurvature;
    whole.easing.to = second.easing.to;
    const bool sameKind = first.isTransition() == second.isTransition() && first.easing.shape == second.easing.shape;
    if (!sameKind || first.endCurvature != second.startCurvature || whole.easing.from >= whole.easing.to) {
        return std::nullopt;
    }
    constexpr double sameHeading = 1e-8;
    const bool coincides = nearlyEqual(whole.poseAt(first.length), second.start, samePlace, sameHeading) &&
                           nearlyEqual(whole.end(), second.end(), samePlace, sameHeading);
    return coincides ? std::optional(whole) : std::nullopt;
}

} // namespace

Alignment::Alignment(std::vector<PlanElement> elements) : elements_(std::move(elements)) {
    std::erase_if(elements_, [](const PlanElement& element) { return element.length < samePlace; });
    for (const PlanElement& element : elements_) {
        starts_.push_back(starts_.back() + element.length);
        const double bulge = element.length * std::min(0.5, element.greatestCurvature() * element.length / 8.0);
        const Box2 chord = Box2(element.start.point).extend(element.end().point);
        box_.extend(Box2(chord.min() - Vec2::Constant(bulge), chord.max() + Vec2::Constant(bulge)));
    }
}

std::size_t Alignment::elementAt(double distance) const {
    const auto after = std::upper_bound(starts_.begin() + 1, starts_.end() - 1, distance);
    return static_cast<std::size_t>(after - starts_.begin()) - 1;
}

Pose Alignment::poseAt(double distance) const {
    const double inside = std::clamp(distance, 0.0, length());
    const std::size_t index = elementAt(inside);
    const Pose pose = elements_[index].poseAt(inside - starts_[index]);
    return inside == distance ? pose : Pose{pose.ahead(distance - inside), pose.heading};
}

double Alignment::curvatureAt(double distance) const {
    const std::size_t index = elementAt(distance);
    return elements_[index].curvatureAt(std::clamp(distance - starts_[index], 0.0, elements_[index].length));
}

Projection Alignment::project(const Vec2& point) const {
    double distance =
        CentreLine(*this).nearest(point, std::numeric_limits<double>::infinity()).value_or(Projection{}).distance;
    // Newton's method takes it from the chord to the curve, except near the curve's centre, where it has no grip.
    for (int step = 0; step < 3; ++step) {
        const Vec2 local = poseAt(distance).local(point);
        if (const double grip = 1.0 - curvatureAt(distance) * local.y(); grip > 0.5) {
            distance = std::clamp(distance + local.x() / grip, 0.0, length());
        }
    }
    const Vec2 local = poseAt(distance).local(point);
    return {distance, std::copysign(local.norm(), local.y())};
}

double Alignment::greatestCurvature(const Interval& stretch) const {
    // A stretch that only touches a curve does not overlap it, but a single place on its boundary does.
    const Interval inner = stretch.grown(stretch.length() > 2.0 * samePlace ? -samePlace : samePlace);
    double greatest = 0.0;
    for (std::size_t i = elementAt(inner.from); i <= elementAt(inner.to); ++i) {
        if (const Interval part = extentOf(i).within(stretch.grown(samePlace)); part.length() >= 0.0) {
            greatest = std::max({greatest, std::abs(elements_[i].curvatureAt(part.from - starts_[i])),
                                 std::abs(elements_[i].curvatureAt(part.to - starts_[i]))});
        }
    }
    return greatest;
}

double Alignment::kinkBefore(std::size_t element) const {
    if (element == 0) {
        return 0.0;
    }
    const PlanElement& before = elements_[element - 1];
    const double kink = wrapAngle(elements_[element].start.heading - before.start.heading - before.turn());
    return std::abs(kink) > leastKink ? kink : 0.0;
}

std::vector<double> Alignment::sampleDistances(double tolerance) const {
    std::vector<double> distances{0.0};
    for (std::size_t i = 0; i < elements_.size(); ++i) {
        // A chord c strays c² / 8R from its arc.
        const double chordsPerMetre = std::sqrt(elements_[i].greatestCurvature() / (8.0 * tolerance));
        const int chords = 1 + static_cast<int>(elements_[i].length * chordsPerMetre);
        for (int chord = 1; chord <= chords; ++chord) {
            distances.push_back(std::lerp(starts_[i], starts_[i + 1], static_cast<double>(chord) / chords));
        }
    }
    return distances;
}

Alignment Alignment::cropped(const Interval& stretch) const {
    std::vector<PlanElement> kept;
    for (std::size_t i = 0; i < elements_.size(); ++i) {
        const Interval part = extentOf(i).within(stretch);
        if (part == extentOf(i)) {
            kept.push_back(elements_[i]);
        } else if (part.length() > 0.0) {
            const double to = part.to == starts_[i + 1] ? elements_[i].length : part.to - starts_[i];
            kept.push_back(elements_[i].cropped(part.from - starts_[i], to));
        }
    }
    return Alignment(std::move(kept));
}

Alignment Alignment::reversed() const {
    std::vector<PlanElement> turned(elements_.size());
    std::ranges::transform(elements_, turned.rbegin(), &PlanElement::reversed);
    return Alignment(std::move(turned));
}

Alignment Alignment::moved(const Motion& motion) const {
    std::vector<PlanElement> elements = elements_;
    for (PlanElement& element : elements) {
        element.start = motion(element.start);
    }
    return Alignment(std::move(elements));
}

Alignment Alignment::mirrored(const Pose& axis) const {
    std::vector<PlanElement> elements = elements_;
    for (PlanElement& element : elements) {
        const Vec2 local = axis.local(element.start.point);
        element.start = {axis.ahead(local.x(), -local.y()), wrapAngle(2.0 * axis.heading - element.start.heading)};
        element.startCurvature = 0.0 - element.startCurvature;
        element.endCurvature = 0.0 - element.endCurvature;
    }
    return Alignment(std::move(elements));
}

Alignment Alignment::followedBy(const Alignment& next) const {
    std::vector<PlanElement> all = elements_;
    auto rest = next.elements_.begin();
    if (!empty() && !next.empty()) {
        if (const std::optional<PlanElement> whole = merged(all.back(), *rest)) {
            all.back() = *whole;
            ++rest;
        }
    }
    all.insert(all.end(), rest, next.elements_.end());
    return Alignment(std::move(all));
}

} // namespace yardwright
