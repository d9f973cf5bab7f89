#include "core/spheres/tight/relaxation.h"

#include "core/geometry/sampling.h"
#include "core/spheres/tight/claims.h"

#include <Eigen/LU>

#include <algorithm>

namespace yardwright::tight {
namespace {

constexpr double leastProtrusion = 2e-4;
constexpr double leastRadius = 1e-5;

/// Enough directions that the peak of a protrusion is missed by a few per cent at most.
std::span<const Tile> directionsFor(double radius, double protrusion) {
    static const std::vector<std::vector<Tile>> sets = [] {
        std::vector<std::vector<Tile>> made;
        for (std::size_t count = 64; count <= 2048; count *= 2) {
            std::vector<Vec3> directions(count);
            for (std::size_t index = 0; index < count; ++index) {
                directions[index] = spiralDirection(index, count);
            }
            made.push_back(tiled(directions));
        }
        return made;
    }();
    const double wanted = 40.0 * radius / protrusion;
    return *std::find_if(sets.begin(), sets.end() - 1, [wanted](const std::vector<Tile>& set) {
        return static_cast<double>(set.size() * laneCount) >= wanted;
    });
}

/// Weighted directions: their total weight, and their sums of u and of u uᵀ.
struct Spread {
    Spread(const Moments& m, double scale) : weight(scale * m[0]), first(m[1], m[2], m[3]) {
        second << m[4], m[5], m[6], m[5], m[7], m[8], m[6], m[8], m[9];
        first *= scale;
        second *= scale;
    }

    double weight;
    Vec3 first;
    Eigen::Matrix3d second;

    /// About the given mean, summed and not averaged.
    [[nodiscard]] Eigen::Matrix3d scatter(const Vec3& mean) const {
        return second - first * mean.transpose() - mean * first.transpose() + weight * mean * mean.transpose();
    }
};

struct Forces {
    Pull pull;
    Showing showing;
    double areaEach; ///< Of one direction.
};

class Relaxer {
public:
    Relaxer(const Arena& arena, Layout& layout, Random& random)
        : arena_(arena), layout_(layout), random_(random), least_(arena.targets->tileCount()),
          forces_(layout.movers.size()), protrusion_(layout.worst) {}

    void step(double softness, double pace) {
        scale_ = std::min(scale_, 2.0 * layout_.mean);
        width_ = softness * std::max(leastProtrusion, scale_);
        if (!claims_ || travelled_ > slack_ * 2.0) {
            slack_ = 5.0 * width_;
            claims_.emplace(arena_, layout_, slack_);
            travelled_ = 0.0;
        }
        measure();
        double peaks = 1e-30;
        double bulk = 1e-30;
        double integral = 0.0;
        double gaps = 0.0;
        protrusion_ = -1.0;
        layout_.worst = leastProtrusion;
        for (const Forces& own : forces_) {
            const double gap = std::max<double>(own.pull.gap, -3.0 * width_);
            peaks += own.areaEach * own.showing.peaks[0];
            bulk += own.areaEach * own.showing.bulk[0];
            integral += own.areaEach * (own.showing.protrusion + gap * own.showing.bulk[0]);
            protrusion_ = std::max<double>(protrusion_, own.showing.worst);
            layout_.worst = std::max(layout_.worst, own.showing.worst + gap);
        }
        layout_.mean = std::max(leastProtrusion / 2.0, integral / bulk);
        const double bulkShare = 0.15;
        const auto count = static_cast<double>(forces_.size());
        double usual = 0.0;
        double weights = 1e-30;
        std::vector<double> imbalances(forces_.size());
        for (std::size_t index = 0; index < forces_.size(); ++index) {
            const Forces& own = forces_[index];
            const double push = own.areaEach * ((1.0 - bulkShare) * own.showing.peaks[0] / peaks +
                                                bulkShare * own.showing.bulk[0] / bulk);
            imbalances[index] = std::log((own.pull.moments[0] + 1e-8) / (push * count + 0.01));
            if (own.pull.gap > -6.0 * width_) {
                const double weight = std::min(push * count, 1.0) + 1e-6;
                weights += weight;
                usual += weight * std::min(imbalances[index], 12.0);
                gaps += weight * std::min<double>(own.pull.gap, 3.0 * width_);
            }
            layout_.movers[index].burden += 0.2 * (push - layout_.movers[index].burden);
        }
        usual /= weights;
        gaps /= weights;
        double farthest = 0.0;
        for (std::size_t index = 0; index < forces_.size(); ++index) {
            const Forces& own = forces_[index];
            const auto& [outside, x, y, z] = own.showing.bulk;
            const Spread pull(own.pull.moments, 1.0);
            const Spread peak(own.showing.peaks, (1.0 - bulkShare) * own.areaEach / peaks);
            const Spread volume({outside, x, y, z}, bulkShare * own.areaEach / bulk);
            farthest += move(layout_.movers[index], pull, peak, volume, pace,
                             peak.weight + volume.weight < 0.01 / count ? std::max(0.5, imbalances[index] - usual)
                                                                        : imbalances[index] - usual);
            layout_.movers[index].sphere.radius += 0.5 * gaps;
        }
        travelled_ += 2.0 * farthest / count;
    }

private:
    void measure() {
        const std::vector<Ball> balls = ballsIn(arena_, layout_);
        const Samples samples = arena_.targets->samples();
        shareOut(least_.size(), 256, [&](std::size_t first, std::size_t end) {
            for (std::size_t tile = first; tile < end; ++tile) {
                arena_.kernels->leastGaps(samples, claims_->onTile(tile), balls.data(), least_[tile]);
                for (float& gap : least_[tile]) {
                    // A point that no mover may cover is left to the proof.
                    gap = gap > 100.0F ? -1.0F : gap;
                }
            }
        });
        Probes probes;
        Eigen::Map<Eigen::Matrix3f>(probes.turn.data()) = randomRotation(random_).cast<float>();
        const auto width = static_cast<float>(width_);
        shareOut(forces_.size(), 16, [&](std::size_t first, std::size_t end) {
            std::vector<Cap> caps;
            for (std::size_t index = first; index < end; ++index) {
                const Ball& ball = balls[index];
                findCaps(index, balls, caps);
                const Probes own{directionsFor(ball.radius, layout_.worst), probes.turn};
                forces_[index] = {
                    arena_.kernels->pull(samples, claims_->ofMover(index), ball, least_.data(), width),
                    arena_.kernels->probe(ball, own, caps, arena_.grid, {static_cast<float>(protrusion_), width}),
                    static_cast<double>(ball.radius) * ball.radius / static_cast<double>(own.directions.size())};
            }
        });
    }

    void findCaps(std::size_t index, const std::vector<Ball>& balls, std::vector<Cap>& caps) const {
        const Ball& own = balls[index];
        caps.clear();
        for (const std::size_t neighbour : claims_->neighboursOf(index)) {
            // The axis keeps its length, and the cosine is scaled to match.
            Ball hider = balls[neighbour];
            hider.radius = std::max(0.0, hider.radius - 2.0 * width_);
            const Eigen::Vector3f axis(hider.x - own.x, hider.y - own.y, hider.z - own.z);
            const float excess = (own.radius - hider.radius) * (own.radius + hider.radius);
            caps.push_back({axis.x(), axis.y(), axis.z(), (excess + axis.squaredNorm()) / (2.0F * own.radius)});
        }
    }

    /// Returns how far the surface went where it matters.
    double move(Mover& mover, const Spread& pull, const Spread& peak, const Spread& volume, double pace,
                double excess) const {
        const double tiny = 1e-6 / static_cast<double>(forces_.size());
        const double push = peak.weight + volume.weight;
        const Vec3 outwards = pull.first / (pull.weight + 1e-30);
        const Vec3 inwards = (peak.first + volume.first + tiny * outwards) / (push + tiny);
        const double peakShare = peak.weight / (push + tiny);
        const Vec3 facing = (outwards + peakShare * inwards) / (1.0 + peakShare);

        const Eigen::Matrix3d stiffness = pull.scatter(outwards) / (pull.weight + 1e-30) +
                                          peak.scatter(inwards) / (push + tiny) +
                                          (0.02 + 0.5 * width_ / mover.sphere.radius) * Eigen::Matrix3d::Identity();
        Vec3 shift = width_ * (stiffness.inverse() * (outwards - inwards));
        shift *= std::min(1.0, 3.0 * width_ / (shift.norm() + 1e-30));
        const double imbalance = std::clamp(excess, -2.0, 4.0);
        const double growth = 1.0 * width_ * imbalance / (1.0 + peakShare) - facing.dot(shift);

        mover.velocity = 0.6 * mover.velocity + pace * Eigen::Vector4d(shift.x(), shift.y(), shift.z(), growth);
        mover.sphere.centre += mover.velocity.head<3>();
        mover.sphere.radius = std::max(leastRadius, mover.sphere.radius + mover.velocity.w());
        keepAboveFloor(arena_, mover.sphere);
        return mover.velocity.head<3>().norm();
    }

    const Arena& arena_;
    Layout& layout_;
    Random& random_;
    std::optional<Claims> claims_;
    std::vector<Lanes> least_;
    std::vector<Forces> forces_;
    double width_ = 0.0;
    double slack_ = 0.0;
    double travelled_ = 0.0;
    double scale_ = 1.0;
    double protrusion_;
};

} // namespace

void relax(const Arena& arena, Layout& layout, const Schedule& schedule, Random& random) {
    Relaxer relaxer(arena, layout, random);
    for (int step = 0; step < schedule.steps && !arena.stop.stop_requested(); ++step) {
        const double share = (step + 1.0) / schedule.steps;
        relaxer.step(schedule.firstSoftness * std::pow(schedule.lastSoftness / schedule.firstSoftness, share),
                     0.5 * std::min(1.0, 0.2 + (schedule.steps - step) / 8.0));
    }
}

void tighten(const Arena& arena, Layout& layout) {
    const Claims claims(arena, layout, 0.3 * layout.worst);
    std::vector<Ball> balls = ballsIn(arena, layout);
    const Samples samples = arena.targets->samples();
    // First each sphere reaches for the points that it is nearest to, and then gives up those that others hold.
    for (const bool reaching : {true, false}) {
        for (std::size_t index = 0; index < layout.movers.size(); ++index) {
            Sphere& sphere = layout.movers[index].sphere;
            float needed = reaching ? 0.0F : -static_cast<float>(std::min(0.5 * layout.worst, 0.5 * sphere.radius));
            const float radius = balls[index].radius;
            for (const Claim& claim : claims.ofMover(index)) {
                Lanes own;
                Lanes others;
                arena.kernels->leastGaps(samples, {&claim, 1}, balls.data(), own);
                balls[index].radius = -1000.0F;
                arena.kernels->leastGaps(samples, claims.onTile(claim.tile), balls.data(), others);
                balls[index].radius = radius;
                for (std::size_t lane = 0; lane < laneCount; ++lane) {
                    if (own[lane] < 100.0F && own[lane] <= others[lane] && others[lane] > 0.0F) {
                        needed = std::max(needed, own[lane] + 1e-7F);
                    }
                }
            }
            balls[index].radius += needed;
            sphere.radius = balls[index].radius;
        }
    }
    for (Mover& mover : layout.movers) {
        keepAboveFloor(arena, mover.sphere);
    }
}

void keepAboveFloor(const Arena& arena, Sphere& sphere) {
    sphere.centre += std::max(0.0, arena.floor + sphere.radius - arena.up.dot(sphere.centre)) * arena.up;
}

} // namespace yardwright::tight
