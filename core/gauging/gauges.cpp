#include "core/gauging/gauges.h"

#include "core/base/text.h"

#include <ranges>

namespace yardwright {
namespace {

LoadingGauge european(std::string name, const std::vector<Vec2>& upper) {
    LoadingGauge gauge{std::move(name),
                       {{1.44, 0.1}, {1.575, 0.43}},
                       {{250.0, 0.06, 0.06}, {190.0, 0.125, 0.14}, {150.0, 0.195, 0.23}}};
    gauge.outline.insert(gauge.outline.end(), upper.begin(), upper.end());
    return gauge;
}

/// Inside, then outside.
Vec2 addedOn(const LoadingGauge& gauge, double curvature) {
    constexpr double most = 2.0;
    double lastCurvature = 0.0;
    Vec2 last = Vec2::Zero();
    for (const GaugeWidening& row : gauge.widening) {
        const Vec2 next(row.inside, row.outside);
        if (curvature <= 1.0 / row.radius || &row == &gauge.widening.back()) {
            const double share = (curvature - lastCurvature) / (1.0 / row.radius - lastCurvature);
            return (last + share * (next - last)).cwiseMax(last.cwiseMin(next)).cwiseMin(most);
        }
        lastCurvature = 1.0 / row.radius;
        last = next;
    }
    return last;
}

} // namespace

const std::vector<NamedGauge>& namedGauges() {
    static const std::string rest =
        translated(" Approximate throughout, and simplified below 430 mm. The widening is 60 mm at a "
                   "radius of 250 m, plus what the EBO adds on tighter curves.");
    static const std::vector<NamedGauge> gauges{
        {european("G2", {{1.575, 3.5}, {1.395, 3.805}, {0.69, 4.65}}),
         translated("After the static G2 of central Europe.") + rest},
        {european("G1", {{1.575, 3.175}, {1.35, 3.67}, {1.04, 3.98}, {0.445, 4.28}}),
         translated("After the static G1 of international traffic.") + rest},
        {european("GC", {{1.575, 3.5}, {1.45, 4.65}}), translated("After the static GC of UIC 506.") + rest},
        {{"JR",
          {{1.425, 0.075}, {1.5, 0.355}, {1.5, 3.15}, {1.42, 3.5}, {1.2, 3.8}, {0.7, 4.03}, {0.0, 4.1}},
          {{200.0, 0.115, 0.115}}},
         translated("Japan's vehicle gauge of 1929 is 3000 mm wide and 4100 mm high. Approximate: the roof, the part "
                    "below the "
                    "floor, and the widening.")},
    };
    return gauges;
}

Result<LoadingGauge> gaugeNamed(std::string_view name) {
    std::string names;
    for (const NamedGauge& each : namedGauges()) {
        if (lowerCase(each.gauge.name) == lowerCase(std::string(trimmed(name)))) {
            return each.gauge;
        }
        names += (names.empty() ? "" : ", ") + each.gauge.name;
    }
    return fail("there is no loading gauge \"{}\"; choose from {}", name, names);
}

LoadingGauge gaugeInForce(const LoadingGauge& gauge) {
    LoadingGauge result = gauge.outline.empty() ? namedGauges().front().gauge : gauge;
    result.widening = gauge.widening.empty() ? result.widening : gauge.widening;
    result.name = result.name.empty() ? translated("Own gauge") : result.name;
    return result;
}

SideRoom wideningOn(const LoadingGauge& gauge, const Interval& curvatures) {
    const Vec2 leftward = addedOn(gauge, std::max(curvatures.to, 0.0));
    const Vec2 rightward = addedOn(gauge, std::max(-curvatures.from, 0.0));
    return {std::max(leftward.x(), rightward.y()), std::max(leftward.y(), rightward.x())};
}

Ring ringOf(const LoadingGauge& gauge, const SideRoom& room) {
    Ring ring{{-gauge.outline.front().x() - room.right, 0.0}};
    for (const Vec2& point : gauge.outline) {
        ring.emplace_back(-point.x() - room.right, point.y());
    }
    for (const Vec2& point : std::views::reverse(gauge.outline)) {
        ring.emplace_back(point.x() + room.left, point.y());
    }
    ring.emplace_back(ring.back().x(), 0.0);
    return ring;
}

double excessOver(const Ring& gauge, Vec2 point) {
    point.y() = std::max(point.y(), 0.0);
    bool inside = false;
    for (std::size_t i = 0, last = gauge.size() - 1; i < gauge.size(); last = i++) {
        const Vec2 &from = gauge[last], &to = gauge[i];
        const bool crosses = (from.y() <= point.y()) != (to.y() <= point.y()) &&
                             (cross(to - from, point - from) > 0.0) == (to.y() > from.y());
        inside = inside != crosses;
    }
    double least = inside ? 0.0 : std::numeric_limits<double>::infinity();
    for (std::size_t i = 0, last = gauge.size() - 1; i < gauge.size() && !inside; last = i++) {
        const Segment edge{gauge[last], gauge[i]};
        least = std::min(least, (edge.from + nearestShare(edge, point) * (edge.to - edge.from) - point).norm());
    }
    return least;
}

} // namespace yardwright
