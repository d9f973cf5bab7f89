#include "core/drawing/crowd_charts.h"

#include <algorithm>

namespace yardwright {
namespace {

using namespace crowd;
using Points = std::vector<Vec2>;

/// Seconds. Over less, a flow shows single people and not the stream.
constexpr double shortestFlowWindow = 5.0;
constexpr double mostFlowWindows = 120.0;

constexpr int pointsOfStudyCurve = 200;

TitledChart chartOverTime(std::string key, std::string title, ChartAxis y) {
    return {std::move(key), std::move(title), {.x = {translatable("Time"), "s"}, .y = std::move(y)}};
}

std::size_t indexIn(std::vector<std::string>& names, const std::string& name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size()) {
        names.push_back(name);
    }
    return index;
}

void addSeries(Chart& chart, const std::string& subject, const std::string& measure, Points points) {
    chart.series.push_back({indexIn(chart.subjects, subject), indexIn(chart.measures, measure), std::move(points)});
}

Points pointsOf(const Series& series, double scale = 1.0) {
    Points points;
    for (std::size_t i = 0; i < series.values.size(); ++i) {
        points.emplace_back((series.startOf(i) + series.endOf(i)) / 2.0, scale * series.values[i]);
    }
    return points;
}

Points runningTotal(const Series& counts) {
    Points points{{0.0, 0.0}};
    for (std::size_t i = 0; i < counts.values.size(); ++i) {
        points.emplace_back(counts.endOf(i), points.back().y() + counts.values[i]);
    }
    return points;
}

/// Counts a second, in even windows that fill the run.
Points rateOf(const Series& counts) {
    const auto windows = static_cast<int>(std::clamp(counts.end / shortestFlowWindow, 1.0, mostFlowWindows));
    const double width = counts.end / windows;
    Points points;
    for (int i = 0; i < windows && width > 0.0; ++i) {
        points.emplace_back((i + 0.5) * width,
                            (totalUpTo(counts, (i + 1) * width) - totalUpTo(counts, i * width)) / width);
    }
    return points;
}

/// Nobody has no speed, rather than a speed of 0.
Points speedsIn(const AreaResult& area) {
    const Points all = pointsOf(area.speed);
    Points points;
    for (std::size_t i = 0; i < all.size() && i < area.count.values.size(); ++i) {
        if (area.count.values[i] > 0.0) {
            points.push_back(all[i]);
        }
    }
    return points;
}

struct RunCharts {
    /// A run without a name is the only one. Otherwise colour tells objects apart, and line style the runs.
    void add(const Results& results, const std::string& run) {
        const auto unlessNamed = [&run](const std::string& word) { return run.empty() ? word : run; };
        addSeries(egress.chart, unlessNamed(translated("Everyone")), translatable("Arrived"),
                  runningTotal(results.arrivals));
        addSeries(present.chart, unlessNamed(translated("Everyone")), translatable("Present"),
                  pointsOf(results.present));
        for (const LineResult& line : results.lines) {
            addFlow(line, run);
        }
        for (const AreaResult& area : results.areas) {
            addSeries(density.chart, area.name, unlessNamed(translatable("Density")),
                      pointsOf(area.count, area.densityOf(1.0)));
            addSeries(speed.chart, area.name, unlessNamed(translatable("Speed")), speedsIn(area));
        }
        for (const QueueResult& queue : results.queues) {
            addSeries(queues.chart, queue.name, unlessNamed(translatable("Queue")), pointsOf(queue.length));
        }
    }

    void addFlow(const LineResult& line, const std::string& run) {
        if (run.empty()) {
            if (line.forward > 0 || line.backward == 0) {
                addSeries(flow.chart, line.name, translatable("Forward"), rateOf(line.forwardCrossings));
            }
            if (line.backward > 0) {
                addSeries(flow.chart, line.name, translatable("Backward"), rateOf(line.backwardCrossings));
            }
            return;
        }
        Series both = line.forwardCrossings;
        for (std::size_t i = 0; i < both.values.size() && i < line.backwardCrossings.values.size(); ++i) {
            both.values[i] += line.backwardCrossings.values[i];
        }
        addSeries(flow.chart, line.name, run, rateOf(both));
    }

    [[nodiscard]] std::vector<TitledChart> filled() const {
        std::vector<TitledChart> charts{egress, present, flow, density, speed, queues};
        std::erase_if(charts, [](const TitledChart& each) { return each.chart.series.empty(); });
        return charts;
    }

    TitledChart egress = chartOverTime("egress", translated("Egress"), {translatable("People arrived")});
    TitledChart present = chartOverTime("present", translated("People present"), {translatable("People")});
    TitledChart flow =
        chartOverTime("flow", translated("Flow over lines"), {translatable("Flow"), translatable("people/s")});
    TitledChart density =
        chartOverTime("density", translated("Density in areas"), {translatable("Density"), translatable("people/m²")});
    TitledChart speed = chartOverTime("speed", translated("Speed in areas"), {translatable("Speed"), "m/s"});
    TitledChart queues = chartOverTime("queues", translated("Queues"), {translatable("People")});
};

TitledChart egressBand(const Study& study) {
    double end = 0.0;
    for (const StudyRun& run : study.runs) {
        end = std::max(end, run.arrivals.end);
    }
    std::array<Points, 3> curves;
    for (int point = 0; point <= pointsOfStudyCurve && !study.runs.empty(); ++point) {
        const double time = point == pointsOfStudyCurve ? end : end * point / pointsOfStudyCurve;
        std::vector<double> totals;
        totals.reserve(study.runs.size());
        for (const StudyRun& run : study.runs) {
            totals.push_back(totalUpTo(run.arrivals, time));
        }
        const Spread spread = spreadOf({}, totals);
        curves[0].emplace_back(time, spread.median);
        curves[1].emplace_back(time, spread.low);
        curves[2].emplace_back(time, spread.high);
    }
    TitledChart band = chartOverTime("egress", translated("Egress over all seeds"), {translatable("People arrived")});
    const std::string subject =
        study.runs.size() == 1 ? translated("1 seed") : translated("{} seeds", study.runs.size());
    addSeries(band.chart, subject, translatable("Median"), curves[0]);
    addSeries(band.chart, subject, translatable("5th percentile"), curves[1]);
    addSeries(band.chart, subject, translatable("95th percentile"), curves[2]);
    return band;
}

} // namespace

std::vector<TitledChart> chartsOf(const Results& results) {
    RunCharts charts;
    charts.add(results, "");
    return charts.filled();
}

std::vector<TitledChart> chartsOf(const Study& study) {
    std::vector<TitledChart> charts{egressBand(study)};
    std::vector<double> times;
    for (const StudyRun& run : study.runs) {
        if (run.egressTime) {
            times.push_back(*run.egressTime);
        }
    }
    if (times.empty()) {
        return charts;
    }
    // An axis takes in 0, against which the times themselves would all look alike.
    const double median = percentileOf(times, 0.5);
    std::ranges::sort(times);
    Points points;
    for (const double time : times) {
        points.emplace_back(time - median,
                            100.0 * static_cast<double>(points.size() + 1) / static_cast<double>(study.runs.size()));
    }
    charts.push_back({"seeds",
                      translated("Egress time by seed"),
                      {.x = {.title = fmt::format("Egress time less its median of {:.1f} s", median),
                             .unit = "s",
                             .wording = translated("Egress time less its median of {:.1f} s", median)},
                       .y = {translatable("Runs finished"), "%"}}});
    addSeries(charts.back().chart, translated("Seeds"), translatable("Finished"), std::move(points));
    return charts;
}

std::vector<TitledChart> chartsOf(const Results& first, const Results& second,
                                  const std::array<std::string, 2>& names) {
    const bool apart = names[0] != names[1] && !names[0].empty() && !names[1].empty();
    RunCharts charts;
    charts.add(first, apart ? names[0] : names[0] + " (1)");
    charts.add(second, apart ? names[1] : names[1] + " (2)");
    return charts.filled();
}

std::array<int, 3> colourOf(ServiceLevel level) {
    constexpr std::array<std::array<int, 3>, serviceLevels> colours{
        {{49, 104, 204}, {64, 190, 220}, {84, 184, 84}, {244, 220, 60}, {244, 144, 40}, {216, 40, 40}}};
    return colours.at(static_cast<std::size_t>(level));
}

} // namespace yardwright
