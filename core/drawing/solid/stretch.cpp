#include "core/drawing/solid/stretch.h"

namespace yardwright {
namespace {

/// The distances within a stretch where the line can turn sharply, or be at its highest or lowest.
std::vector<double> turningPoints(const Track& track, const Interval& stretch) {
    std::vector<double> distances;
    for (std::size_t i = track.plan.elementAt(stretch.from); i < track.plan.elementAt(stretch.to); ++i) {
        distances.push_back(track.plan.extentOf(i).to);
    }
    const std::vector<GradientPoint>& points = track.profile.points();
    const auto indexAt = [&points](double distance) {
        return static_cast<std::size_t>(std::ranges::lower_bound(points, distance, {}, &GradientPoint::distance) -
                                        points.begin());
    };
    const std::size_t last = std::min(indexAt(stretch.to), points.size() - 2);
    for (std::size_t i = std::max<std::size_t>(indexAt(stretch.from), 2) - 1; i <= last; ++i) {
        const VerticalCurve& curve = track.profile.curve(i);
        if (curve.gradientIn != curve.gradientOut && curve.gradientIn * curve.gradientOut <= 0.0) {
            const double share = curve.gradientIn / (curve.gradientIn - curve.gradientOut);
            const double level = std::lerp(curve.extent().from, curve.extent().to, share);
            distances.push_back(std::clamp(level, stretch.from, stretch.to));
        }
    }
    return distances;
}

} // namespace

Stretch::Stretch(std::shared_ptr<const Track> track) : Stretch(track, {0.0, track->length()}, 1) {}

Stretch::Stretch(std::shared_ptr<const Track> track, const Interval& extent, std::uint32_t number)
    : track_(std::move(track)), extent_(extent), number_(number) {
    const double step = extent.length() / static_cast<double>(points_.size() - 1);
    for (std::size_t i = 0; i < points_.size(); ++i) {
        points_[i] = pointAt(*track_, extent.from + static_cast<double>(i) * step).position;
        box_.extend(points_[i]);
    }
    for (const double distance : turningPoints(*track_, extent)) {
        box_.extend(pointAt(*track_, distance).position);
    }
    const double bulge = std::min(step / 2.0, step * step * track_->plan.greatestCurvature(extent) / 8.0);
    box_.min().head<2>().array() -= bulge;
    box_.max().head<2>().array() += bulge;
}

double Stretch::tolerance() const {
    // A stretch is halved when the eye is closer than its length, so this stays within a fraction of a pixel.
    return isShortest() ? 0.002 : extent_.length() * 2e-4;
}

bool Stretch::isShortest() const {
    return extent_.length() <= 32.0;
}

bool Stretch::isTooCoarseFrom(const Vec3& eye) const {
    return box_.exteriorDistance(eye) < extent_.length();
}

std::vector<Stretch>& Stretch::halves() {
    if (halves_.empty()) {
        halves_ = {Stretch(track_, {extent_.from, extent_.middle()}, 2 * number_),
                   Stretch(track_, {extent_.middle(), extent_.to}, 2 * number_ + 1)};
    }
    return halves_;
}

std::vector<Stretch*> Stretch::parts(const Test& matters, const Test& tooCoarse) {
    constexpr std::size_t mostParts = 400; // A line that passes once needs some tens.
    if (!matters(*this)) {
        return {};
    }
    std::vector<Stretch*> found{this};
    for (std::size_t i = 0; i < found.size() && found.size() < 2 * mostParts; ++i) {
        if (!found[i]->isShortest() && tooCoarse(*found[i])) {
            for (Stretch& half : std::exchange(found[i], nullptr)->halves()) {
                if (matters(half)) {
                    found.push_back(&half);
                }
            }
        }
    }
    std::erase(found, nullptr);
    return found;
}

void Stretch::collectChords(const Box3& region, double longest, std::vector<Line>& chords) {
    if (!box_.intersects(region)) {
        return;
    }
    if (extent_.length() > longest && !isShortest()) {
        for (Stretch& half : halves()) {
            half.collectChords(region, longest, chords);
        }
        return;
    }
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) {
        if (Box3(points_[i]).extend(points_[i + 1]).intersects(region)) {
            chords.push_back({points_[i], points_[i + 1]});
        }
    }
}

} // namespace yardwright
