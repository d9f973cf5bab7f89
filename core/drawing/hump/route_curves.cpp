#include "core/drawing/hump/route_curves.h"

#include "core/base/csv_cells.h"

#include <array>

namespace yardwright {
namespace {

struct Roller {
    RollerRun RouteStudy::* run;
    Ink ink;
};

constexpr std::array<Roller, 2> rollers{{{&RouteStudy::easy, Ink::EasyRoller}, {&RouteStudy::hard, Ink::HardRoller}}};

constexpr double textLift = 11.0; // Pixels.

/// Leaves out the points that a straight line passes within the tolerance of, in one pass.
std::vector<Vec2> thinned(const std::vector<Vec2>& line, double tolerance) {
    constexpr double any = std::numeric_limits<double>::infinity();
    std::vector<Vec2> kept{line.front()};
    Interval slopes{-any, any}; // From the last point kept, that pass all points since.
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const Vec2 own = line[i] - kept.back();
        const Vec2 next = line[i + 1] - kept.back();
        const double run = std::max(std::abs(own.x()), 1e-9);
        slopes = slopes.within({(own.y() - tolerance) / run, (own.y() + tolerance) / run});
        if (!slopes.contains(next.y() / std::max(std::abs(next.x()), 1e-9))) {
            kept.push_back(line[i]);
            slopes = {-any, any};
        }
    }
    kept.push_back(line.back());
    return kept;
}

/// One pane's drawing, as it grows.
class Pane {
public:
    Pane(const RouteCurves& curves, Measure measure, const Box2& visible)
        : curves_(curves), route_(curves.route), measure_(measure), visible_(visible) {}

    CurveDrawing draw() {
        addLandmarks();
        for (const Roller& roller : rollers) {
            addFaintCurves(roller);
            addCurve(route_.*roller.run, roller.ink);
        }
        if (measure_ == Measure::Energy) {
            for (const Roller& roller : rollers) {
                addHeadsTaken(route_.*roller.run, roller.ink);
            }
        } else if (measure_ == Measure::Speed) {
            addCouplingSpeed();
        } else {
            addSpareSeconds();
        }
        if (curves_.probe) {
            addProbe(curves_.axis.onRoute(*curves_.probe));
        }
        DrawList words{.labels = std::exchange(list_.labels, {})};
        return {std::move(list_), std::move(words)};
    }

private:
    [[nodiscard]] Vec2 at(double distance, double value) const { return {curves_.axis.onTrack(distance), value}; }
    [[nodiscard]] Vec2 at(const RollPoint& point) const { return at(point.distance, valueOf(point, measure_)); }
    [[nodiscard]] Vec2 topAt(double distance) const {
        return at(distance, visible_.max().y() - 1e-3 * visible_.sizes().y());
    }
    [[nodiscard]] Vec2 footAt(double distance) const { return at(distance, visible_.min().y()); }

    /// The place, and a few beside it for words that find no room there.
    [[nodiscard]] std::vector<Vec2> near(const Vec2& place) const {
        std::vector<Vec2> places;
        for (const double share : {0.0, 0.02, -0.02, 0.04, -0.04, 0.07, -0.07}) {
            places.emplace_back(place.x() + curves_.axis.sign * share * visible_.sizes().x(), place.y());
        }
        return places;
    }

    /// Places on an upright line, from the top down.
    [[nodiscard]] std::vector<Vec2> along(double distance) const {
        std::vector<Vec2> places;
        for (const double share : {0.0, 0.15, 0.3, 0.45, 0.6, 0.7}) {
            places.emplace_back(topAt(distance) - Vec2(0.0, share * visible_.sizes().y()));
        }
        return places;
    }

    [[nodiscard]] std::vector<Vec2> lineOf(const RollCurve& curve) const {
        std::vector<Vec2> line(curve.size());
        std::ranges::transform(curve, line.begin(), [this](const RollPoint& point) { return at(point); });
        return thinned(line, 5e-4 * visible_.sizes().y());
    }

    void addRule(double distance, Ink ink, PathStyle style, double opacity) {
        list_.paths.push_back({{footAt(distance), topAt(distance)}, ink, Layer::Ground, style, 1.0, 0.0, opacity});
    }

    void addLandmarks() {
        for (const RetarderSetting& setting : route_.easy.retarders) {
            const auto [from, to] = setting.extent;
            list_.paths.push_back({{footAt(from), topAt(from), topAt(to), footAt(to)},
                                   Ink::Warning,
                                   Layer::Ground,
                                   PathStyle::Filled,
                                   0.0,
                                   0.0,
                                   0.16});
        }
        for (const RouteSwitch& each : route_.switches) {
            addRule(each.distance, Ink::Faint, PathStyle::Line, 0.45);
        }
        addRule(0.0, Ink::Faint, PathStyle::Dashed, 0.7);
        for (const auto& [distance, name, ink] :
             {std::tuple(route_.goal, translated("Goal"), Ink::HardRoller),
              std::tuple(route_.foulingPoint, translated("Fouling point"), Ink::Text)}) {
            if (distance <= 0.0) {
                continue; // A route without switches has no fouling point.
            }
            addRule(distance, ink, PathStyle::Dashed, 0.7);
            if (measure_ == Measure::Energy) {
                list_.labels.push_back({along(distance), name, ink, 0, -textLift, {}, false});
            }
        }
    }

    void addFaintCurves(const Roller& roller) {
        for (const RouteStudy& other : curves_.study.routes) {
            if (curves_.withOtherRoutes && &other != &route_) {
                list_.paths.push_back(
                    {lineOf((other.*roller.run).curve), roller.ink, Layer::Bed, PathStyle::Line, 1.0, 0.0, 0.16});
            }
        }
        if (curves_.before != nullptr) {
            list_.paths.push_back({lineOf((curves_.before->*roller.run).curve), roller.ink, Layer::Sleepers,
                                   PathStyle::Dashed, 1.0, 0.0, 0.9});
        }
    }

    void addCurve(const RollerRun& run, Ink ink) {
        const RollPoint& last = run.curve.back();
        list_.paths.push_back({lineOf(run.curve), ink, Layer::Rails, PathStyle::Line, 1.8});
        list_.marks.push_back({at(last), run.stops ? MarkShape::Diamond : MarkShape::Dot, ink});
        if (measure_ == Measure::Energy && run.stops) {
            list_.labels.push_back(
                {near(at(last)), translated("stops after {:.0f} m", last.distance), ink, 0, 1.5 * textLift});
        } else if (measure_ == Measure::Speed && !run.stops) {
            const bool hard = last.speed > curves_.scene.shunting.running.couplingSpeed;
            list_.labels.push_back(
                {near(at(last)), fmt::format("{:.2f} m/s", last.speed), hard ? Ink::Error : ink, 0, 1.3 * textLift});
        }
    }

    /// Retarders that lie close together get one figure.
    void addHeadsTaken(const RollerRun& run, Ink ink) {
        const double close = 0.01 * visible_.sizes().x();
        for (auto first = run.retarders.begin(); first != run.retarders.end();) {
            Interval extent = first->extent;
            double taken = 0.0;
            for (; first != run.retarders.end() && first->extent.from < extent.to + close; ++first) {
                extent.to = first->extent.to;
                taken += first->headTaken;
            }
            if (const std::optional<RollPoint> entry = pointAt(run.curve, extent.from); entry && taken >= 0.005) {
                list_.labels.push_back({near(at(extent.middle(), valueOf(*entry, measure_))),
                                        fmt::format("−{:.2f} m", taken),
                                        ink,
                                        0,
                                        1.3 * textLift,
                                        {},
                                        false});
            }
        }
    }

    void addCouplingSpeed() {
        const double limit = curves_.scene.shunting.running.couplingSpeed;
        list_.paths.push_back({{at(route_.foulingPoint, limit), at(route_.stretches.back().extent.to, limit)},
                               Ink::Error,
                               Layer::Ground,
                               PathStyle::Dashed,
                               1.0,
                               0.0,
                               0.7});
    }

    void addSpareSeconds() {
        for (const RouteSwitch& each : route_.switches) {
            const auto spare = std::ranges::find(curves_.study.switches, each.points, &SwitchSpare::points);
            if (spare == curves_.study.switches.end() || spare->least() == std::numeric_limits<double>::infinity()) {
                continue;
            }
            const double seconds = spare->least();
            list_.labels.push_back({along(each.distance),
                                    std::isfinite(seconds) ? fmt::format("{:+.1f} s", seconds) : translated("blocked"),
                                    seconds < 0.0 ? Ink::Error : Ink::Text,
                                    seconds < 0.0 ? 0 : 1,
                                    -textLift,
                                    {},
                                    false});
        }
    }

    void addProbe(double distance) {
        if (!Interval{0.0, route_.stretches.back().extent.to}.contains(distance)) {
            return;
        }
        addRule(distance, Ink::Text, PathStyle::Line, 0.6);
        std::vector<std::pair<RollPoint, Ink>> passing;
        for (const Roller& roller : rollers) {
            if (const std::optional<RollPoint> point = pointAt((route_.*roller.run).curve, distance)) {
                passing.emplace_back(*point, roller.ink);
            }
        }
        std::ranges::sort(passing, std::greater(), [this](const auto& each) { return valueOf(each.first, measure_); });
        double lift = 1.5 * textLift;
        for (const auto& [point, ink] : passing) {
            const std::string text = measure_ == Measure::Energy  ? translated("head {} m", numberCell(point.head, 2))
                                     : measure_ == Measure::Speed ? fmt::format("{:.2f} m/s", point.speed)
                                                                  : fmt::format("{:.1f} s", point.time);
            const Vec2 place = at(point);
            const Vec2 aside(0.06 * visible_.sizes().x(), 0.0);
            list_.marks.push_back({place, MarkShape::Dot, ink});
            list_.labels.push_back({{place, place + aside, place - aside}, text, ink, vehicleRank, lift});
            lift = -lift;
        }
    }

    const RouteCurves& curves_;
    const RouteStudy& route_;
    Measure measure_;
    Box2 visible_;
    DrawList list_;
};

} // namespace

double valueOf(const RollPoint& point, Measure measure) {
    return measure == Measure::Energy ? point.level + point.head : measure == Measure::Speed ? point.speed : point.time;
}

CurveDrawing RouteCurves::draw(Measure measure, const Box2& visible) const {
    return Pane(*this, measure, visible).draw();
}

double RouteCurves::greatest(Measure measure, const Interval& visible) const {
    Interval wanted = Interval::between(axis.onRoute(visible.from), axis.onRoute(visible.to));
    // A slow run along a sorting track takes minutes, beside which the seconds among the switches would not show.
    if (measure == Measure::Time && wanted.from < route.foulingPoint) {
        wanted.to = std::min(wanted.to, route.goal);
    }
    double most = measure == Measure::Speed ? scene.shunting.running.couplingSpeed : 1.0;
    for (const Roller& roller : rollers) {
        for (const RollPoint& point : (route.*roller.run).curve) {
            most = wanted.grown(1.0).contains(point.distance) ? std::max(most, valueOf(point, measure)) : most;
        }
    }
    return most;
}

} // namespace yardwright
