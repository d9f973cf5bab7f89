#include "core/trains/hump/studying.h"

#include "core/trains/hump/aiming.h"

#include <map>

namespace yardwright {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double timeAt(const RollCurve& curve, double distance) {
    if (distance < curve.front().distance) {
        return curve.front().time + (distance - curve.front().distance) / curve.front().speed;
    }
    const auto point = pointAt(curve, distance);
    return point ? point->time : never;
}

/// The routes of a symmetrical fan differ only by rounding, which must not choose another of them at each edit.
std::size_t firstLike(const std::vector<RouteStudy>& routes, const RouteStudy& one) {
    constexpr double rounding = 1e-3;
    const auto isLike = [&one](const RouteStudy& each) {
        return std::abs(each.spareHeight() - one.spareHeight()) < rounding;
    };
    return static_cast<std::size_t>(std::ranges::find_if(routes, isLike) - routes.begin());
}

/// A roller on a route, with all that does not depend on the humping speed.
class Trial {
public:
    Trial(const HumpRoute& route, const Course& course, const Roller& roller, double target, double aim)
        : route_(&route), course_(&course), roller_(roller), target_(target) {
        for (std::size_t position = 0; position < route.brakes.size(); ++position) {
            releases_.push_back(route.brakes[position].automatic ? highestRelease(course, roller, position, target, aim)
                                                                 : never);
        }
    }

    /// Early retarders hold it back to the times of `pace`, if there is one.
    [[nodiscard]] RollLog run(double speed, double until, const RollCurve* pace) const {
        until = std::min(until, target_);
        std::vector<Braking> brakings = course_->unset();
        RollLog log;
        Rolling now = course_->start(speed);
        const auto rollTo = [&](double distance) {
            if (!log.curve.empty()) {
                log.curve.pop_back();
            }
            now = course_->roll(roller_, now, distance, brakings, &log);
        };
        for (std::size_t position = 0; position < brakings.size() && course_->zoneOf(position).from < until;
             ++position) {
            if (route_->brakes[position].automatic) {
                rollTo(course_->zoneOf(position).from);
                Approach approach(*course_, roller_, now, position, brakings);
                const std::optional<double> mark = timingMarkOf(*route_, position);
                if (const double time = mark && pace != nullptr ? timeAt(*pace, *mark) : never; mark && time < never) {
                    approach.delay(*mark, time, releases_[position]);
                } else {
                    approach.release(releases_[position]);
                }
            }
        }
        rollTo(until);
        return log;
    }

private:
    const HumpRoute* route_;
    const Course* course_;
    Roller roller_;
    double target_;
    std::vector<double> releases_;
};

/// When a roller is on and off a switch, at worst over the routes that take one of its two ways.
struct SwitchTimes {
    double locks = never;
    double unlocks = -never;
    double fouls = never;
    double clears = -never;
};

struct SwitchUse {
    double toe = never;
    std::array<bool, 2> used{};
    std::array<SwitchTimes, 2> hard; ///< By the points' lie.
    std::array<SwitchTimes, 2> easy;
};

class Studier {
public:
    Studier(const Hump& hump, std::span<const std::optional<double>> standing)
        : hump_(hump), settings_(hump.settings), hardWagon_(hardRollerOf(settings_)),
          easyWagon_(easyRollerOf(settings_)), cut_({&hardWagon_, 1}), half_(cut_.length / 2.0) {
        courses_.reserve(hump.routes.size());
        for (std::size_t i = 0; i < hump.routes.size(); ++i) {
            const HumpRoute& route = hump.routes[i];
            const Course& course = courses_.emplace_back(route, cut_, hump.railway.retarders);
            targets_.push_back(standing[i].value_or(route.end));
            // With nothing to meet, a wagon has to stop by itself.
            const double aim = standing[i] || route.closed ? settings_.aimSpeed : 0.0;
            const auto trial = [&](const Wagon& wagon, double wind) {
                return Trial(route, course, {{&wagon, 1}, wind}, targets_.back() - half_, aim);
            };
            hard_.push_back(trial(hardWagon_, settings_.wind));
            easy_.push_back(trial(easyWagon_, -settings_.wind));
            easyAgainstWind_.push_back(trial(easyWagon_, settings_.wind));
        }
    }

    [[nodiscard]] HumpStudy study() const {
        const RailEdge& top = hump_.railway.edges[hump_.crest.edge];
        HumpStudy study{top.track, top.start + hump_.crest.distance, hump_.routes.front().levelAt(0.0)};
        for (std::size_t route = 0; route < hump_.routes.size(); ++route) {
            study.routes.push_back(studyOf(route));
        }
        const auto [hardest, easiest] = std::ranges::minmax_element(study.routes, {}, &RouteStudy::spareHeight);
        study.hardest = firstLike(study.routes, *hardest);
        study.easiest = firstLike(study.routes, *easiest);
        study.switches = sparesAt(settings_.speed);
        for (std::size_t route = 0; route < hump_.routes.size(); ++route) {
            for (const RoutePoints& points : hump_.routes[route].points) {
                const Id id = hump_.railway.points[points.setting.points].id;
                if (points.facing && std::ranges::count(study.switches, id, &SwitchSpare::points) > 0) {
                    study.routes[route].switches.push_back({id, points.toe});
                }
            }
        }
        study.maxHumpingSpeed = highestSafeSpeed(study.switches);
        return study;
    }

private:
    [[nodiscard]] RouteStudy studyOf(std::size_t index) const {
        const HumpRoute& route = hump_.routes[index];
        RouteStudy study{.track = route.track,
                         .stretches = stretchesOf(route),
                         .foulingPoint = route.clearFrom,
                         .goal = std::min(route.clearFrom + settings_.reach, std::max(route.end - half_, 0.0)),
                         .target = targets_[index]};
        study.height = route.levelAt(0.0) - route.levelAt(study.goal);
        study.heightNeeded = study.height + headLacking(courses_[index], study.goal);
        study.hard = runOf(route, hard_[index].run(settings_.speed, never, nullptr));
        study.easy = runOf(route, easy_[index].run(settings_.speed, never, &study.hard.curve));
        return study;
    }

    [[nodiscard]] std::vector<RouteStretch> stretchesOf(const HumpRoute& route) const {
        std::vector<RouteStretch> stretches;
        for (const HumpLeg& leg : route.legs) {
            const RailEdge& edge = hump_.railway.edges[leg.edge];
            const RouteStretch stretch{edge.track, leg.extent, edge.start + leg.onEdge(0.0), leg.sign};
            if (!stretches.empty() && stretches.back().track == edge.track && stretches.back().sign == leg.sign &&
                std::abs(stretches.back().offset - stretch.offset) < 1e-6) {
                stretches.back().extent.to = leg.extent.to;
            } else {
                stretches.push_back(stretch);
            }
        }
        return stretches;
    }

    /// What the hard roller needs where it leaves the train, less what it has.
    [[nodiscard]] double headLacking(const Course& course, double goal) const {
        const Roller roller({&hardWagon_, 1}, settings_.wind);
        Rolling now = course.start(settings_.speed);
        while (now.pushed && now.distance < goal) {
            now = course.roll(roller, now, std::min(now.distance + 1.0, goal), {});
        }
        return course.headNeeded(roller, {now.distance, goal}, 0.0, 0.0) - roller.headOf(now.speed);
    }

    [[nodiscard]] RollerRun runOf(const HumpRoute& route, RollLog log) const {
        RollerRun run{.curve = std::move(log.curve)};
        run.stops = run.curve.back().speed == 0.0;
        const auto speedAt = [&run](double distance) {
            return pointAt(run.curve, distance).value_or(RollPoint{}).speed;
        };
        for (const BrakePosition& brake : route.brakes) {
            for (std::size_t n = 0; n < brake.retarders.size(); ++n) {
                const Retarder& retarder = hump_.railway.retarders[brake.retarders[n]];
                const Interval& extent = brake.extents[n];
                const double entry = std::max(extent.from - cut_.bogies.front().ahead, run.curve.front().distance);
                const double exit = std::min(extent.to - cut_.bogies.back().ahead, run.curve.back().distance);
                const double capacity =
                    retarder.control == RetarderControl::Off ? 0.0 : extent.length() * retarder.headPerMetre;
                run.retarders.push_back({retarder.id, extent, capacity, log.headsTaken[run.retarders.size()],
                                         speedAt(entry), exit >= entry ? speedAt(exit) : 0.0});
            }
        }
        return run;
    }

    void note(SwitchTimes& times, const RollCurve& curve, const RoutePoints& points) const {
        const std::size_t index = points.setting.points;
        const double section = hump_.running.section / 2.0 + cut_.axleReach;
        const double foulingPoint = points.toe + hump_.foulingLengths[index];
        times.locks = std::min(times.locks, timeAt(curve, points.toe - section));
        times.unlocks =
            std::max(times.unlocks, timeAt(curve, points.toe + 2.0 * hump_.railway.points[index].reach + section));
        times.fouls = std::min(times.fouls, timeAt(curve, foulingPoint - half_));
        times.clears = std::max(times.clears, timeAt(curve, foulingPoint + half_));
    }

    /// The least time between two that leave the crest at once, and go different ways.
    [[nodiscard]] double spareOf(const std::array<SwitchTimes, 2>& first,
                                 const std::array<SwitchTimes, 2>& second) const {
        double spare = never;
        for (const std::size_t way : {0U, 1U}) {
            if (first[way].clears == never || first[way].unlocks == never) {
                return -never;
            }
            spare = std::min({spare, second[1 - way].locks - first[way].unlocks - hump_.running.throwTime,
                              second[1 - way].fouls - first[way].clears});
        }
        return spare;
    }

    [[nodiscard]] std::vector<SwitchSpare> sparesAt(double speed) const {
        std::map<std::size_t, SwitchUse> uses;
        for (std::size_t index = 0; index < hump_.routes.size(); ++index) {
            const HumpRoute& route = hump_.routes[index];
            const double until = route.clearFrom + hump_.running.section / 2.0 + half_;
            const RollCurve hard = hard_[index].run(speed, until, nullptr).curve;
            const RollCurve easy = easyAgainstWind_[index].run(speed, until, &hard).curve;
            for (const RoutePoints& points : route.points) {
                if (points.facing) {
                    SwitchUse& use = uses[points.setting.points];
                    const std::size_t way = points.setting.reversed ? 1 : 0;
                    use.toe = std::min(use.toe, points.toe);
                    use.used[way] = true;
                    note(use.hard[way], hard, points);
                    note(use.easy[way], easy, points);
                }
            }
        }
        const double headway = cut_.length / speed;
        std::vector<SwitchSpare> spares;
        for (const auto& [points, use] : uses) {
            if (use.used[0] && use.used[1]) {
                spares.push_back({hump_.railway.points[points].id, use.toe, headway + spareOf(use.hard, use.easy),
                                  headway + spareOf(use.easy, use.hard)});
            }
        }
        std::ranges::stable_sort(spares, {}, &SwitchSpare::distance);
        return spares;
    }

    /// The speed whose headway is just what the switches need at this speed.
    [[nodiscard]] double speedAllowed(double speed, const std::vector<SwitchSpare>& spares) const {
        const double needed = cut_.length / speed - std::ranges::min(spares, {}, &SwitchSpare::least).least();
        return needed * highestHumpingSpeed > cut_.length ? cut_.length / needed : highestHumpingSpeed;
    }

    /// What the switches need depends only a little on the speed, so the secant method finds it in two or three tries.
    [[nodiscard]] double highestSafeSpeed(const std::vector<SwitchSpare>& spares) const {
        constexpr double closeEnough = 0.002;
        constexpr double shortStep = 0.02; // After which the error is far less than that.
        constexpr double slowest = 0.05;
        constexpr int mostTries = 10;
        if (spares.empty()) {
            return highestHumpingSpeed;
        }
        double tried = settings_.speed;
        double allowed = speedAllowed(tried, spares);
        // A wagon that stalls may get through if it is pushed faster.
        double next = allowed > 0.0 ? allowed : highestHumpingSpeed;
        for (int tries = 0; tries < mostTries && std::abs(allowed - tried) > closeEnough; ++tries) {
            const double error = allowed - tried;
            const double before = std::exchange(tried, next);
            allowed = speedAllowed(tried, sparesAt(tried));
            if (allowed < slowest || tried == before) {
                return allowed < slowest ? 0.0 : std::min(allowed, tried);
            }
            const double slope = std::min((allowed - tried - error) / (tried - before), -0.2);
            next = std::clamp(tried - (allowed - tried) / slope, slowest, highestHumpingSpeed);
            if (std::abs(next - tried) < shortStep) {
                return next;
            }
        }
        return std::min(allowed, tried);
    }

    const Hump& hump_;
    const HumpSettings& settings_;
    Wagon hardWagon_;
    Wagon easyWagon_;
    Cut cut_;
    double half_;
    std::vector<Course> courses_; ///< For each route, as are the rest.
    std::vector<double> targets_;
    std::vector<Trial> hard_;
    std::vector<Trial> easy_;
    std::vector<Trial> easyAgainstWind_;
};

} // namespace

HumpStudy studyOf(const Hump& hump, std::span<const std::optional<double>> standing) {
    return Studier(hump, standing).study();
}

} // namespace yardwright
