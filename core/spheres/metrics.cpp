#include "core/spheres/metrics.h"

#include "core/base/threads.h"
#include "core/geometry/sampling.h"
#include "core/spheres/sphere_index.h"

#include <algorithm>
#include <numeric>

namespace yardwright {
namespace {

constexpr std::size_t surfaceSamples = 100000;
constexpr double gapTolerance = 1e-5; // Diagonals.

/// The part of one sphere's surface that no other hides.
class Exposure {
public:
    Exposure(const SphereIndex& all, std::size_t index) : sphere_(all.spheres()[index]) {
        std::vector<std::size_t> touching;
        all.touching(sphere_, touching);
        for (const std::size_t other : touching) {
            const Sphere& hider = all.spheres()[other];
            const Vec3 offset = hider.centre - sphere_.centre;
            const double distance = offset.norm();
            if (hider == sphere_) {
                buried_ = buried_ || other < index;
            } else if (distance + sphere_.radius <= hider.radius) {
                buried_ = true;
            } else if (distance + hider.radius > sphere_.radius) {
                const double radius = sphere_.radius;
                caps_.push_back(
                    {offset / distance, (radius * radius + distance * distance - hider.radius * hider.radius) /
                                            (2.0 * radius * distance)});
            }
        }
        std::ranges::sort(caps_, {}, &Cap::cosine);
    }

    [[nodiscard]] bool shows(const Vec3& direction) const {
        return !buried_ &&
               std::ranges::none_of(caps_, [&](const Cap& cap) { return cap.axis.dot(direction) > cap.cosine; });
    }

    [[nodiscard]] Vec3 pointAt(const Vec3& direction) const { return sphere_.centre + sphere_.radius * direction; }

private:
    struct Cap {
        Vec3 axis;
        double cosine;
    };

    Sphere sphere_;
    bool buried_ = false;
    std::vector<Cap> caps_;
};

struct Survey {
    double area = 0.0;     ///< That shows and is outside the solid.
    double integral = 0.0; ///< Of protrusion over that area.
    Protrusion worst;
};

/// Spreads directions over a sphere, about `density` to a unit of area.
Survey surveyOf(const MeshIndex& mesh, const SphereIndex& all, std::size_t index, double density) {
    const Exposure exposure(all, index);
    const double area = 4.0 * pi * std::pow(all.spheres()[index].radius, 2);
    const auto count = static_cast<std::size_t>(std::clamp(area * density, 48.0, 40000.0));
    Random random(index);
    const Eigen::Matrix3d turn = randomRotation(random);
    Survey survey;
    for (std::size_t step = 0; step < count; ++step) {
        const Vec3 direction = turn * spiralDirection(step, count);
        const double distance = exposure.shows(direction) ? mesh.protrusionOf(exposure.pointAt(direction)) : 0.0;
        if (distance > 0.0) {
            survey.area += area / static_cast<double>(count);
            survey.integral += distance * area / static_cast<double>(count);
        }
        if (distance > survey.worst.distance) {
            survey.worst = {distance, exposure.pointAt(direction)};
        }
    }
    return survey;
}

/// Looks round the worst place so far in ever smaller steps.
void climb(const MeshIndex& mesh, const SphereIndex& all, std::size_t index, int triesEachStep, Protrusion& worst) {
    const Exposure exposure(all, index);
    Random random(index, 1);
    for (double step = 0.3; step > 0.004; step *= 0.6) {
        for (int attempt = 0; attempt < triesEachStep; ++attempt) {
            const Vec3 from = (worst.place - all.spheres()[index].centre).normalized();
            const Vec3 direction = (from + step * randomDirection(random)).normalized();
            const Vec3 point = exposure.pointAt(direction);
            if (exposure.shows(direction) && !mesh.nearest(point, worst.distance) && !mesh.encloses(point)) {
                worst = {mesh.nearest(point)->distance, point};
            }
        }
    }
}

/// Directions to a unit of area that put some thousands on what shows of the union.
double densityFor(const SphereIndex& all) {
    constexpr std::size_t trials = 32;
    std::vector<double> showing(all.spheres().size());
    parallelFor(showing.size(), [&](std::size_t index) {
        const Exposure exposure(all, index);
        double count = 0.1; // What the trials miss.
        for (std::size_t step = 0; step < trials; ++step) {
            count += exposure.shows(spiralDirection(step, trials)) ? 1.0 : 0.0;
        }
        showing[index] = 4.0 * pi * std::pow(all.spheres()[index].radius, 2) * count / trials;
    });
    return (8000.0 + 12.0 * static_cast<double>(showing.size())) / std::accumulate(showing.begin(), showing.end(), 0.0);
}

void measureProtrusion(const MeshIndex& mesh, const SphereIndex& all, const std::stop_token& stop,
                       LevelMetrics& metrics) {
    const double density = densityFor(all);
    std::vector<Survey> surveys(metrics.spheres);
    parallelFor(surveys.size(), [&](std::size_t index) {
        if (!stop.stop_requested()) {
            surveys[index] = surveyOf(mesh, all, index, density);
        }
    });
    Survey total;
    for (const Survey& survey : surveys) {
        total.area += survey.area;
        total.integral += survey.integral;
        total.worst = survey.worst.distance > total.worst.distance ? survey.worst : total.worst;
        metrics.protrusions.push_back(survey.worst);
    }
    parallelFor(surveys.size(), [&](std::size_t index) {
        Protrusion& worst = metrics.protrusions[index];
        if (worst.distance > 0.0 && !stop.stop_requested()) {
            climb(mesh, all, index, worst.distance > 0.8 * total.worst.distance ? 8 : 1, worst);
        }
    });
    const auto worst = std::ranges::max_element(metrics.protrusions, {}, &Protrusion::distance);
    metrics.worstSphere = static_cast<std::size_t>(worst - metrics.protrusions.begin());
    metrics.worstProtrusion = worst->distance;
    metrics.meanProtrusion = total.area > 0.0 ? total.integral / total.area : 0.0;
}

void measureGaps(const MeshIndex& mesh, const SphereIndex& all, const std::vector<Vec3>& points,
                 LevelMetrics& metrics) {
    std::vector<double> gaps(points.size());
    parallelFor(points.size(), [&](std::size_t index) { gaps[index] = all.gapTo(points[index]); });
    const auto bare = std::ranges::count_if(gaps, [&](double gap) { return gap > gapTolerance * mesh.diagonal(); });
    metrics.uncovered = static_cast<double>(bare) / static_cast<double>(points.size());
    metrics.worstGap = std::ranges::max(gaps);
}

} // namespace

Result<LevelMetrics> measureLevel(const MeshIndex& mesh, const SphereLevel& level, const Progress& progress) {
    LevelMetrics metrics{.spheres = level.size(), .uncovered = 1.0};
    if (level.empty() || mesh.mesh().triangles.empty()) {
        return metrics;
    }
    const SphereIndex all(spheresOf(level));
    Random random(1);
    std::vector<Vec3> points = usedPositions(mesh.mesh());
    std::ranges::copy(pointsOn(mesh.mesh(), surfaceSamples, random), std::back_inserter(points));
    measureGaps(mesh, all, points, metrics);
    measureProtrusion(mesh, all, progress.stop, metrics);
    if (!progress.advance(1.0)) {
        return fail("cancelled");
    }
    return metrics;
}

Result<std::vector<LevelMetrics>> measureTree(const MeshIndex& mesh, const SphereTree& tree, const Progress& progress) {
    std::vector<LevelMetrics> levels;
    for (const SphereLevel& level : tree.levels) {
        Result<LevelMetrics> metrics = measureLevel(mesh, level, {progress.stop});
        if (!metrics ||
            !progress.advance(static_cast<double>(levels.size() + 1) / static_cast<double>(tree.levels.size()))) {
            return fail("cancelled");
        }
        levels.push_back(std::move(*metrics));
    }
    return levels;
}

std::vector<Protrusion> protrusionsOf(const MeshIndex& mesh, const SphereLevel& level, const std::stop_token& stop) {
    LevelMetrics metrics{.spheres = level.size()};
    measureProtrusion(mesh, SphereIndex(spheresOf(level)), stop, metrics);
    return metrics.protrusions;
}

double roughlyUncovered(const MeshIndex& mesh, const SphereLevel& level) {
    Random random(1);
    std::vector<Vec3> points = pointsOn(mesh.mesh(), 4000, random);
    if (points.empty()) {
        points = usedPositions(mesh.mesh());
    }
    LevelMetrics metrics{.uncovered = 1.0};
    if (!points.empty() && !level.empty()) {
        measureGaps(mesh, SphereIndex(spheresOf(level)), points, metrics);
    }
    return metrics.uncovered;
}

} // namespace yardwright
