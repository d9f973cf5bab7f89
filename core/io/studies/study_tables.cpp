#include "core/io/studies/study_tables.h"

#include "core/base/csv_cells.h"
#include "core/io/crowd/result_files.h"
#include "core/io/hump/figure_files.h"
#include "core/scene/shunting/many_runs.h"

namespace yardwright::studies {
namespace {

/// A table of one row, made column by column.
class Summary {
public:
    explicit Summary(const Case& studied) { add({"runs", "Runs"}, static_cast<double>(studied.runs.size())); }

    void add(FigureColumn column, std::optional<double> value) {
        table.columns.push_back(std::move(column));
        Figure& cell = table.rows.front().cells.emplace_back();
        if (value) {
            cell.value = *value;
        }
    }

    FigureTable table{.rows = {{}}};
};

std::optional<double> firstOf(const std::vector<double>& values) {
    return values.empty() ? std::nullopt : std::optional(values.front());
}

FigureTable humpSummary(const Case& studied) {
    Summary summary(studied);
    summary.add({"max_humping_speed", "Safe speed", Unit::MetresPerSecond, 2},
                firstOf(studied.valuesOf("max_humping_speed")));
    summary.add({"height_needed", "Height needed", Unit::Metres, 2}, firstOf(studied.valuesOf("height_needed")));
    summary.add({"shortfalls", "Shortfalls"}, firstOf(studied.valuesOf("shortfalls")));
    const std::optional<double> wagons = firstOf(studied.valuesOf("wagons"));
    for (const auto& [key, title] : {std::pair<std::string, std::string>{"misroutes", "Misroutes"},
                                     {"stalls", "Stalls"},
                                     {"hard_couplings", "Hard couplings"},
                                     {"side_collisions", "Side collisions"}}) {
        const Share share = wagons ? shareOf(studied.valuesOf(key), *wagons) : Share();
        const auto known = [&wagons](double value) { return wagons ? std::optional(value) : std::nullopt; };
        summary.add({key, title, Unit::Percent, 2}, known(share.share));
        summary.add({key + "_low", "from", Unit::Percent, 2}, known(share.low));
        summary.add({key + "_high", "to", Unit::Percent, 2}, known(share.high));
    }
    return summary.table;
}

FigureTable crowdSummary(const Case& studied) {
    Summary summary(studied);
    const crowd::Spread egress = crowd::spreadOf({}, studied.valuesOf("egress_time"));
    const std::vector<double> people = studied.valuesOf("people");
    const std::vector<double> arrived = studied.valuesOf("arrived");
    double complete = 0.0;
    for (std::size_t run = 0; run < std::min(people.size(), arrived.size()); ++run) {
        complete += people[run] == arrived[run] ? 1.0 : 0.0;
    }
    summary.add({"all_arrived", "All arrived in"}, complete);
    for (const auto& [key, title, value] : {std::tuple{"mean_egress_time", "Egress time", egress.mean},
                                            {"egress_time_deviation", "Deviation", egress.deviation},
                                            {"median_egress_time", "Median", egress.median},
                                            {"p95_egress_time", "95th percentile", egress.high}}) {
        summary.add({key, title, Unit::Seconds, 1}, egress.runs > 0 ? std::optional(value) : std::nullopt);
    }
    return summary.table;
}

std::string cellsOf(const Overrides& overrides) {
    std::string cells;
    for (const Override& each : overrides) {
        const bool isText = std::holds_alternative<std::string>(each.value);
        cells += (isText ? textCell(valueText(each.value)) : valueText(each.value)) + ",";
    }
    return cells;
}

} // namespace

FigureTable summaryOf(Subject subject, const Case& studied) {
    return subject == Subject::Hump ? humpSummary(studied) : crowdSummary(studied);
}

FigureTable overviewOf(const Study& study) {
    FigureTable table;
    for (const Override& each : study.cases.begin()->first) {
        table.columns.push_back({each.key, each.key});
    }
    std::ranges::move(summaryOf(study.subject, {}).columns, std::back_inserter(table.columns));
    for (const auto& [overrides, studied] : study.cases) {
        if (studied.runs.empty()) {
            continue;
        }
        std::vector<Figure>& cells = table.rows.emplace_back().cells;
        for (const Override& each : overrides) {
            cells.push_back({valueText(each.value)});
        }
        std::ranges::move(summaryOf(study.subject, studied).rows.front().cells, std::back_inserter(cells));
    }
    return table;
}

std::string studyCsv(const Study& study) {
    std::string text;
    for (const Override& each : study.cases.begin()->first) {
        text += textCell(each.key) + ",";
    }
    const bool hump = study.subject == Subject::Hump;
    const std::string headings = hump ? csvOf({humpSummary({}).columns}) : std::string(spreadHeadings);
    text += headings;
    for (const auto& [overrides, studied] : study.cases) {
        if (!hump) {
            for (const crowd::Spread& spread : studied.spreads()) {
                text += cellsOf(overrides) + spreadRow(spread, studied.caveat);
            }
        } else if (!studied.runs.empty()) {
            text += cellsOf(overrides) + csvOf(humpSummary(studied)).substr(headings.size());
        }
    }
    return text;
}

bool fallsShort(const Study& study) {
    return std::ranges::any_of(study.cases, [&study](const auto& each) {
        const Case& studied = each.second;
        return study.subject == Subject::Hump ? firstOf(studied.valuesOf("shortfalls")) > 0.0
                                              : studied.valuesOf("people") != studied.valuesOf("arrived");
    });
}

} // namespace yardwright::studies
