#include "core/gauging/clearance_figures.h"

#include "core/gauging/conflicts.h"

#include <map>

namespace yardwright {
namespace {

constexpr std::array kindTitles{translatable("Structures"), translatable("Platforms"), translatable("Vehicles"),
                                translatable("Next track"), translatable("Rails")};

struct Nearest {
    const Passing* passing = nullptr;
    const Neighbour* neighbour = nullptr;
};

/// By kind, and then by where each step starts.
std::map<NeighbourKind, std::map<double, Nearest>> nearestOnSteps(const RouteClearance& swept) {
    std::map<NeighbourKind, std::map<double, Nearest>> kinds;
    for (const SweptLeg& leg : swept.legs) {
        for (const auto& [neighbour, passings] : leg.passed) {
            for (const Passing& passing : *passings) {
                Nearest& nearest = kinds[neighbour.kind][passing.step.from];
                if (nearest.passing == nullptr || passing.clearance < nearest.passing->clearance) {
                    nearest = {&passing, &neighbour};
                }
            }
        }
    }
    return kinds;
}

/// Adds a point, in place of the last if the three lie level.
void extend(std::vector<Vec2>& line, const Vec2& point) {
    const auto level = [&point](const Vec2& other) { return std::abs(other.y() - point.y()) < 0.05; };
    constexpr double longest = 2.0; // Metres, so that there is always a point to read out.
    if (line.size() > 1 && level(line.back()) && level(line[line.size() - 2]) &&
        point.x() - line[line.size() - 2].x() < longest) {
        line.pop_back();
    }
    line.push_back(point);
}

FigureColumn metresColumn(const std::string& key) {
    return {key, key, Unit::Metres, 3};
}

} // namespace

std::optional<TightestPlace> tightestPlaceOf(const RouteClearance& swept) {
    std::optional<TightestPlace> tightest;
    for (const bool rails : {false, true}) {
        for (const SweptLeg& leg : swept.legs) {
            for (const auto& [neighbour, passings] : leg.passed) {
                constexpr double everywhere = 1e9;
                const std::vector<Passing> worst = (neighbour.kind == NeighbourKind::Rails) == rails
                                                       ? worstPassings(*passings, everywhere, everywhere)
                                                       : std::vector<Passing>();
                if (!worst.empty() && (!tightest || worst.front().clearance < tightest->passing.clearance)) {
                    tightest = {worst.front(), neighbour.name, phraseFor(neighbour)};
                }
            }
        }
        if (tightest) {
            break;
        }
    }
    return tightest;
}

std::string summaryOf(const RouteClearance& swept) {
    if (swept.legs.empty()) {
        return translated("There is no such route.");
    }
    const std::size_t reversals = swept.legs.size() - 1;
    std::string text =
        reversals == 0   ? translated("{} over {:.0f} m: ", swept.vehicle, swept.length())
        : reversals == 1 ? translated("{} over {:.0f} m with 1 reversal: ", swept.vehicle, swept.length())
                         : translated("{} over {:.0f} m with {} reversals: ", swept.vehicle, swept.length(), reversals);
    if (const std::optional<TightestPlace> tightest = tightestPlaceOf(swept); !tightest) {
        text += translated("nothing comes within {}.", formatQuantity(swept.reach, Unit::Metres));
    } else if (tightest->passing.cuts) {
        text += translated("runs into {} at {:.0f} m.", tightest->phrase, tightest->passing.distance);
    } else {
        text += translated("{} from {} at {:.0f} m.", millimetresText(tightest->passing.clearance), tightest->phrase,
                           tightest->passing.distance);
    }
    if (std::ranges::any_of(swept.conflicts, &ClearanceConflict::isOutOfGauge)) {
        text += translated(" It is out of gauge.");
    }
    if (const std::size_t count = swept.inTheWay.size(); count > 0) {
        text += count == 1 ? translated(" 1 vehicle on the route itself is left out.")
                           : translated(" {} vehicles on the route itself are left out.", count);
    }
    return text;
}

Chart chartOf(const RouteClearance& swept) {
    constexpr double perMetre = 1000.0;
    Chart chart{.x = {translatable("Distance along the route"), "m"}, .y = {translatable("Clearance"), "mm"}};
    if (swept.legs.empty()) {
        return chart;
    }
    const double margin = perMetre * swept.route.margin;
    const Vec2 gap = Vec2::Constant(std::numeric_limits<double>::quiet_NaN());
    chart.subjects = {translated("Least allowed")};
    chart.subjects.resize(1 + kindTitles.size()); // Each kind keeps its colour, whichever others are near.
    chart.series.push_back({.measure = 1, .points = {{0.0, margin}, {swept.length(), margin}, gap}});
    for (const auto& [kind, steps] : nearestOnSteps(swept)) {
        const auto index = static_cast<std::size_t>(kind);
        chart.subjects[1 + index] = translationOf(kindTitles.at(index));
        std::vector<Vec2>& line = chart.series.emplace_back(ChartSeries{.subject = 1 + index}).points;
        double reached = steps.begin()->first;
        for (const auto& [start, nearest] : steps) {
            if (start != reached) {
                line.push_back(gap);
            }
            extend(line, {nearest.passing->distance, perMetre * nearest.passing->clearance});
            reached = nearest.passing->step.to;
        }
        line.push_back(gap);
    }
    return chart;
}

FigureTable passingTable(const std::vector<RouteClearance>& routes) {
    FigureTable table{{{"route"},
                       {"vehicle"},
                       {"kind"},
                       {"obstacle"},
                       metresColumn("s"),
                       metresColumn("clearance"),
                       metresColumn("margin")}};
    for (const RouteClearance& swept : routes) {
        for (const auto& [kind, steps] : nearestOnSteps(swept)) {
            for (const auto& [start, nearest] : steps) {
                table.rows.push_back({swept.route.id,
                                      {{swept.route.name},
                                       {swept.vehicle},
                                       {kindTitles.at(static_cast<std::size_t>(kind))},
                                       {nearest.neighbour->name},
                                       {nearest.passing->distance},
                                       {nearest.passing->clearance},
                                       {swept.route.margin}}});
            }
        }
    }
    return table;
}

FigureTable conflictTable(const std::vector<RouteClearance>& routes) {
    FigureTable table{{{"route"},
                       {"vehicle"},
                       {"rule"},
                       {"severity"},
                       {"obstacle"},
                       metresColumn("s"),
                       metresColumn("clearance"),
                       metresColumn("limit"),
                       metresColumn("x"),
                       metresColumn("y"),
                       metresColumn("z"),
                       {"message"}}};
    for (const RouteClearance& swept : routes) {
        for (const auto& [finding, obstacle, ahead] : swept.conflicts) {
            table.rows.push_back({swept.route.id,
                                  {{swept.route.name},
                                   {swept.vehicle},
                                   {finding.rule},
                                   {finding.severity == Severity::Error ? "error" : "warning"},
                                   {obstacle},
                                   {finding.distance},
                                   ahead ? Figure{finding.value} : Figure{},
                                   ahead ? Figure{finding.limit} : Figure{},
                                   {finding.position.x()},
                                   {finding.position.y()},
                                   {finding.position.z()},
                                   {finding.message}}});
        }
    }
    return table;
}

} // namespace yardwright
