#include "core/cloth/cloth_solver.h"

#include "core/base/threads.h"
#include "core/cloth/holds.h"
#include "core/cloth/kernels.h"
#include "core/trains/physics.h"

namespace yardwright {
namespace {

using cloth::Float3;

/// With these a body falls 0.08 % too far in its first second.
constexpr int leastSubsteps = 20;

/// In a more slender cell the short threads cannot hold against the long ones.
constexpr double slenderestCell = 200.0;

/// The order of the springs depends on the bands, so their size must not depend on the threads.
constexpr std::size_t bandRows = 16;

/// Fewer points are done before another thread has joined in.
constexpr std::size_t leastPointsForThreads = 8192;

// A cloth is at rest when, in so many steps, no point has moved by this share of its longer side.
constexpr long restingSteps = 20;
constexpr double restingShare = 5e-4;

// Where a cloth hangs from a peak or a cord, a few threads carry it all. XPBD works harder while one of them is
// stretched by more than the first share, and eases off below the second.
constexpr double tooStretched = 0.05;
constexpr double littleStretched = 0.04;

/// The most by which the load that substeps are chosen for is raised above the cloth's weight. They go by its root.
constexpr double mostEffort = 16.0;

double substepsFor(const Cloth& cloth, double acceleration) {
    return std::ceil(clothStep / cloth::longestSubstep(cloth, std::max(acceleration, standardGravity)));
}

double dragOf(const Fabric& fabric) {
    return 0.5 * airDensity * fabric.drag / fabric.weight;
}

/// Floats are finest near the origin, so it goes where the cloth will come to lie.
Vec3 originFor(const Cloth& cloth, const ClothObstacles& obstacles) {
    Box3 box;
    for (const Vec3& point : cloth.shape) {
        box.extend(point);
    }
    const Box3 solid = obstacles.bounds();
    if (box.isEmpty()) {
        return {cloth.along, cloth.across, solid.isEmpty() ? obstacles.floor.value_or(0.0) : solid.max().z()};
    }
    return box.center();
}

} // namespace

ClothWeather weatherOn(const Cloth& cloth, const Eigen::Matrix3d& turn, const Vec3& velocity,
                       const Vec3& acceleration) {
    const Vec2 wind = cloth.windSpeed * directionOf(cloth.windHeading);
    return {turn.transpose() * (-cloth.gravity * Vec3::UnitZ() - acceleration),
            turn.transpose() * (Vec3(wind.x(), wind.y(), 0.0) - velocity)};
}

class ClothSolver::State {
public:
    State(const Cloth& wanted, const ClothObstacles& obstacles, const ClothRun& run)
        : origin(originFor(wanted, obstacles)), shell(std::make_shared<cloth::Shell>(wanted, obstacles, origin)),
          cloth(withShape(wanted)), lattice(*cloth, origin), holds(*cloth, origin, lattice), weather(weatherOn(wanted)),
          kernels_(cloth::kernelsFor(run.vectors)),
          threads_(run.threads && wanted.pointCount() >= leastPointsForThreads), marks_(positions()) {
        // A shape that is already taut must not sag while the effort builds up.
        effort_ = lattice.greatestStrain(cloth->cell()) > littleStretched / 4.0 ? mostEffort : 1.0;
        substeps = substepsNow();
    }

    void step() {
        if (cloth->fabric.drag > 0.0) {
            lattice.renewNormals();
        }
        const double strain = lattice.greatestStrain(cloth->cell());
        effort_ *= strain > tooStretched ? 1.15 : 1.0;
        effort_ *= strain < littleStretched ? 0.97 : 1.0;
        effort_ = std::clamp(effort_, 1.0, mostEffort);
        substeps = substepsNow();
        const cloth::Substep substep = substepOf(clothStep / substeps);
        // A band's substep ends and its next begins in one go, while its points are in the cache.
        for (int done = 0; done <= substeps; ++done) {
            forEachBand([&](cloth::Band band) {
                if (done > 0) {
                    kernels_.finish(lattice, substep, *shell, band);
                }
                if (done < substeps) {
                    kernels_.begin(lattice, substep, band);
                }
            });
            if (done < substeps) {
                forEachBand([&](cloth::Band band) {
                    if (band.first > 0) {
                        kernels_.join(lattice, substep, band.first);
                    }
                });
                holds.apply(lattice, substep.seconds);
            }
        }
        if (++steps - markedAt_ >= restingSteps) {
            noteRest();
        }
    }

    /// Rest must be seen anew.
    void wake() {
        if (resting) {
            resting = false;
            markedAt_ = steps;
        }
    }

    [[nodiscard]] std::vector<Float3> positions() const {
        std::vector<Float3> points(cloth->pointCount());
        for (std::size_t point = 0; point < points.size(); ++point) {
            points[point] = lattice.vectorAt(lattice.placeOf(point), cloth::Position);
        }
        return points;
    }

    Vec3 origin;
    std::shared_ptr<const cloth::Shell> shell;
    std::shared_ptr<const Cloth> cloth;
    cloth::Lattice lattice;
    cloth::Holds holds;
    ClothWeather weather;
    int substeps = 0;
    long steps = 0;
    bool resting = false;

private:
    [[nodiscard]] std::shared_ptr<const Cloth> withShape(Cloth wanted) const {
        if (wanted.shape.empty()) {
            wanted.shape = flatShape(wanted, shell->topUnder(wanted) + wanted.drop);
        }
        return std::make_shared<const Cloth>(std::move(wanted));
    }

    [[nodiscard]] int substepsNow() const {
        // Little of a cloth stands square to the wind.
        const double weight = std::max(cloth->gravity, standardGravity);
        const double pressed = weather.gravity.norm() + 0.25 * dragOf(cloth->fabric) * weather.wind.squaredNorm();
        const double forSprings = substepsFor(*cloth, std::clamp(pressed, effort_ * weight, mostEffort * weight));
        const double speed = lattice.greatestSpeed() + weather.gravity.norm() * clothStep;
        const double forSpeed = std::ceil(1.5 * speed * clothStep / shell->longestMove());
        return static_cast<int>(std::clamp<double>(std::max(forSprings, forSpeed), leastSubsteps, mostSubsteps));
    }

    [[nodiscard]] cloth::Substep substepOf(double seconds) const {
        const Fabric& fabric = cloth->fabric;
        return {.seconds = static_cast<float>(seconds),
                .implicit = cloth->integrator == Integrator::Xpbd,
                .springs = cloth::springsOf(*cloth, seconds),
                .gravity = weather.gravity.cast<float>(),
                .wind = weather.wind.cast<float>(),
                .drag = static_cast<float>(dragOf(fabric)),
                .kept = static_cast<float>(std::exp(-cloth->damping * seconds)),
                .friction = static_cast<float>(fabric.friction),
                .restitution = static_cast<float>(fabric.restitution),
                .leastBounce = static_cast<float>(weather.gravity.norm() * 4.0 * clothStep / leastSubsteps)};
    }

    template <typename Work>
    void forEachBand(const Work& work) const {
        const auto workOn = [&](std::size_t band) {
            work({band * bandRows, std::min((band + 1) * bandRows, lattice.rows())});
        };
        const std::size_t bands = (lattice.rows() + bandRows - 1) / bandRows;
        if (threads_) {
            parallelFor(bands, workOn);
            return;
        }
        for (std::size_t band = 0; band < bands; ++band) {
            workOn(band);
        }
    }

    void noteRest() {
        std::vector<Float3> now = positions();
        const double most = restingShare * std::max(cloth->length, cloth->width);
        resting =
            std::ranges::equal(now, marks_, [most](const Float3& a, const Float3& b) { return (a - b).norm() < most; });
        marks_ = std::move(now);
        markedAt_ = steps;
    }

    cloth::Kernels kernels_;
    bool threads_;
    double effort_ = 1.0;
    std::vector<Float3> marks_; ///< Where the points were after step `markedAt_`.
    long markedAt_ = 0;
};

Result<ClothSolver> ClothSolver::start(const Cloth& cloth, const ClothObstacles& obstacles, const ClothRun& run) {
    if (const Result<void> valid = validate(cloth); !valid) {
        return failure(valid);
    }
    if (const double slenderness = cloth.cell().maxCoeff() / cloth.cell().minCoeff(); slenderness > slenderestCell) {
        return fail("The cells would be {:.0f} times as long as they are wide, and the limit is {}; use more points on "
                    "the long side or fewer on the short one",
                    slenderness, slenderestCell);
    }
    if (const double needed = substepsFor(cloth, cloth.gravity); needed > mostSubsteps) {
        const bool euler = cloth.integrator == Integrator::Euler;
        return euler ? fail("To stay stable, Euler's integrator would need {:.0f} substeps in each 1/60 s, and the "
                            "limit is {}; use XPBD, fewer points or a softer material",
                            needed, mostSubsteps)
                     : fail("To keep from stretching, so fine a grid would need {:.0f} substeps in each 1/60 s, and "
                            "the limit is {}; use fewer points or a larger sheet",
                            needed, mostSubsteps);
    }
    return ClothSolver(std::make_unique<State>(cloth, obstacles, run));
}

ClothSolver::ClothSolver(std::unique_ptr<State> state) : state_(std::move(state)) {}
ClothSolver::ClothSolver(const ClothSolver& other) : state_(std::make_unique<State>(*other.state_)) {}
ClothSolver::ClothSolver(ClothSolver&& other) noexcept = default;
ClothSolver& ClothSolver::operator=(ClothSolver&& other) noexcept = default;
ClothSolver::~ClothSolver() = default;

ClothSolver& ClothSolver::operator=(const ClothSolver& other) {
    if (this != &other) {
        state_ = std::make_unique<State>(*other.state_);
    }
    return *this;
}

void ClothSolver::step() {
    state_->step();
}

double ClothSolver::time() const {
    return static_cast<double>(state_->steps) * clothStep;
}

int ClothSolver::substeps() const {
    return state_->substeps;
}

const ClothWeather& ClothSolver::weather() const {
    return state_->weather;
}

void ClothSolver::setWeather(const ClothWeather& weather) {
    if (weather.gravity.allFinite() && weather.wind.allFinite()) {
        state_->weather = {weather.gravity.cwiseMax(-1e3).cwiseMin(1e3), weather.wind.cwiseMax(-1e3).cwiseMin(1e3)};
        state_->wake();
    }
}

void ClothSolver::launch(const Vec3& velocity) {
    for (std::size_t point = 0; point < cloth().pointCount() && velocity.cast<float>().allFinite(); ++point) {
        state_->lattice.setVector(state_->lattice.placeOf(point), cloth::Velocity, velocity.cast<float>());
    }
    state_->wake();
}

void ClothSolver::pull(std::size_t point, const Vec3& target) {
    if (point < cloth().pointCount() && target.allFinite()) {
        state_->holds.pull(state_->lattice, point,
                           (target - state_->origin).cwiseMax(-1e5).cwiseMin(1e5).cast<float>());
    }
}

void ClothSolver::letGo() {
    state_->holds.letGo();
    state_->wake();
}

bool ClothSolver::atRest() const {
    return state_->resting && !state_->holds.hasHand();
}

const Cloth& ClothSolver::cloth() const {
    return *state_->cloth;
}

std::vector<Vec3> ClothSolver::shape() const {
    constexpr double perMetre = 1e6;
    std::vector<Vec3> points;
    points.reserve(cloth().pointCount());
    for (const Float3& point : state_->positions()) {
        points.emplace_back(((state_->origin + point.cast<double>()) * perMetre).array().round() / perMetre + 0.0);
    }
    return points;
}

Vec3 ClothSolver::velocityOf(std::size_t point) const {
    return state_->lattice.vectorAt(state_->lattice.placeOf(point), cloth::Velocity).cast<double>();
}

ClothContact ClothSolver::contact() const {
    return state_->shell->contactOf(state_->lattice);
}

} // namespace yardwright
