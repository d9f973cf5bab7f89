#include "core/scene/platform_line.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Metres by which the chords of a curved edge may stray.
constexpr double edgeTolerance = 0.01;

/// Metres. Corners closer than this along the track are one.
constexpr double shortestChord = 0.05;

} // namespace

PlatformLine::PlatformLine(const Scene& scene, const Platform& platform) : scene_(scene), platform_(platform) {
    const Interval wanted = Interval::between(platform.from, platform.to).grown(trainSight);
    const double reach = std::max({0.0, -wanted.from, wanted.to - scene.tracks.at(platform.track).length()});
    parts_ = jointedRun(scene, platform.track, reach);
    std::ranges::sort(parts_, {}, [this](const Continuation& part) { return extentOf(part).from; });
    rails_ = wanted.within({extentOf(parts_.front()).from, extentOf(parts_.back()).to});
}

Interval PlatformLine::extentOf(const Continuation& part) const {
    return part.toOurs(Interval{0.0, scene_.tracks.at(part.track).length()});
}

Interval PlatformLine::extent() const {
    return Interval::between(platform_.from, platform_.to).within(rails_);
}

const Continuation& PlatformLine::partAt(double distance) const {
    return *std::find_if(parts_.begin(), parts_.end() - 1,
                         [&](const Continuation& part) { return distance < extentOf(part).to; });
}

Pose PlatformLine::poseAt(double distance) const {
    const Continuation& part = partAt(distance);
    const Pose pose = scene_.tracks.at(part.track).plan.poseAt(part.toTheirs(distance));
    return part.sign > 0.0 ? pose : pose.turnedRound();
}

double PlatformLine::levelAt(double distance) const {
    const Continuation& part = partAt(distance);
    return pointAt(scene_.tracks.at(part.track), part.toTheirs(distance)).position.z();
}

bool PlatformLine::isClosed(double direction) const {
    const Continuation& last = direction > 0.0 ? parts_.back() : parts_.front();
    const bool inSight = rails_.contains(direction > 0.0 ? extentOf(last).to : extentOf(last).from);
    return inSight && bufferStopAt(scene_, {last.track, direction * last.sign > 0.0 ? Side::End : Side::Start});
}

std::vector<Vec2> PlatformLine::parallel(double offset) const {
    const Interval along = extent();
    if (along.length() < shortestChord) {
        return {};
    }
    std::vector<double> distances{along.from, along.to};
    for (const Continuation& part : parts_) {
        const Interval shared = extentOf(part).within(along);
        if (shared.length() < shortestChord) {
            continue;
        }
        const Interval theirs = Interval::between(part.toTheirs(shared.from), part.toTheirs(shared.to));
        for (const double distance : scene_.tracks.at(part.track).plan.cropped(theirs).sampleDistances(edgeTolerance)) {
            if (const double ours = part.toOurs(theirs.from + distance); along.grown(-shortestChord).contains(ours)) {
                distances.push_back(ours);
            }
        }
    }
    std::ranges::sort(distances);
    const auto repeated =
        std::ranges::unique(distances, [](double a, double b) { return b - a < shortestChord / 2.0; });
    distances.erase(repeated.begin(), repeated.end());
    std::vector<Vec2> points;
    points.reserve(distances.size());
    for (const double distance : distances) {
        // At the far end, the heading is that of the track before it, in case of a kink there.
        const double back = distance == along.to ? samePlace : 0.0;
        points.push_back(poseAt(distance - back).ahead(back, side() * offset));
    }
    return points;
}

std::vector<Vehicle> PlatformLine::carsOf(const Train& train, double middle) const {
    std::vector<Vehicle> cars;
    for (int car = 0; car < train.cars; ++car) {
        const double distance = middle + (car + 0.5 - train.cars / 2.0) * train.car.length;
        const Continuation& part = partAt(distance);
        // Cabs face outwards, so that the train has one at each end.
        const bool facesStart = train.cars == 1 ? train.backwards : 2 * car < train.cars - 1;
        cars.push_back({.id = train.id,
                        .name = train.name,
                        .type = train.car,
                        .track = part.track,
                        .distance = part.toTheirs(distance),
                        .flipped = facesStart != (part.sign < 0.0)});
    }
    return cars;
}

} // namespace yardwright
