// The tables and sentences of crowd_charts.h.
#include "core/base/csv_cells.h"
#include "core/drawing/crowd_charts.h"

namespace yardwright {
namespace {

using namespace crowd;
using Value = std::optional<double>;

/// The table of those who never arrived lists no more.
constexpr std::size_t mostStrandedRows = 200;

std::string cellOf(const Value& value, int decimals) {
    return value ? numberCell(*value, decimals) : "–";
}

std::string secondsCell(const Value& value) {
    return cellOf(value, 1);
}

std::string countCell(int count) {
    return std::to_string(count);
}

std::string cellOf(const Value& value, const Measure& measure) {
    if (measure.unit.empty()) {
        return cellOf(value, value && *value != std::round(*value) ? 1 : 0);
    }
    return cellOf(value, measure.unit == "s" ? 1 : 2);
}

std::string titleOf(const Measure& measure) {
    return measure.unit.empty() ? measure.title() : fmt::format("{} ({})", measure.title(), measure.unit);
}

TextTable summaryTable(const Results& results) {
    TextTable table{"summary", translated("Summary"), {translated("Figure"), translated("Value")}};
    for (const Figure& figure : figuresOf(results)) {
        if (figure.measure.kind == "run") {
            table.rows.push_back({titleOf(figure.measure), cellOf(figure.value, figure.measure)});
        }
    }
    return table;
}

TextTable trainsTable(const Results& results) {
    TextTable table{"trains",
                    translated("Trains"),
                    {translated("Train"), translated("Platform"), translated("Due (s)"), translated("Arrived (s)"),
                     translated("Dwell (s)"), translated("Off and on (s)"), translated("Cleared (s)"),
                     translated("Alighted"), translated("Boarded"), translated("Left behind")}};
    for (const CallResult& call : results.calls) {
        table.rows.push_back({call.train, call.platform, secondsCell(call.due), secondsCell(call.record.arrived),
                              secondsCell(call.dwell()), secondsCell(call.exchangeTime()),
                              secondsCell(call.clearingTime()), countCell(call.record.alighted),
                              countCell(call.record.boarded),
                              cellOf(call.record.departed ? Value(call.record.leftBehind) : std::nullopt, 0)});
    }
    return table;
}

TextTable journeysTable(std::string key, std::string title, std::string heading,
                        const std::vector<JourneyResult>& all) {
    TextTable table{std::move(key),
                    std::move(title),
                    {std::move(heading), translated("Arrived"), translated("Mean journey (s)"),
                     translated("95th percentile (s)"), translated("Longest (s)"), translated("Last arrival (s)")}};
    for (const JourneyResult& journeys : all) {
        const auto cell = [&journeys](double value) {
            return secondsCell(journeys.time.count > 0 ? Value(value) : std::nullopt);
        };
        table.rows.push_back({journeys.name, countCell(journeys.time.count), cell(journeys.time.mean),
                              cell(journeys.time.high), cell(journeys.time.most), cell(journeys.lastArrival)});
    }
    return table;
}

TextTable linesTable(const Results& results) {
    TextTable table{"lines",
                    translated("Counting lines"),
                    {translated("Line"), translated("Length (m)"), translated("Forward"), translated("Backward"),
                     translated("Flow (1/s)"), translated("Per metre")}};
    for (const LineResult& line : results.lines) {
        table.rows.push_back({line.name, cellOf(line.length, 2), countCell(line.forward), countCell(line.backward),
                              cellOf(line.flow, 2),
                              cellOf(line.flow ? Value(*line.flow / line.length) : std::nullopt, 2)});
    }
    return table;
}

TextTable areasTable(const Results& results) {
    TextTable table{"areas",
                    translated("Counting areas"),
                    {translatedAs("place", "Area"), translated("Floor (m²)"), translated("Most people"),
                     translated("Mean density (1/m²)"), translated("Peak density (1/m²)"),
                     translated("Mean speed (m/s)"), translated("Mean level"), translated("Worst level"),
                     translated("At E or F (s)")}};
    for (const AreaResult& area : results.areas) {
        const bool used = area.mostPeople > 0;
        const double peak = area.densityOf(area.mostPeople);
        const auto level = [&](double density) {
            return used ? std::string(1, letterOf(serviceLevelOf(density, area.use))) : "–";
        };
        table.rows.push_back({area.name, cellOf(area.walkableArea, 1), countCell(area.mostPeople),
                              cellOf(used ? Value(area.meanDensity) : std::nullopt, 2), cellOf(peak, 2),
                              cellOf(used ? Value(area.meanSpeed) : std::nullopt, 2), level(area.meanDensity),
                              level(peak), secondsCell(area.secondsAt[4] + area.secondsAt[5])});
    }
    return table;
}

TextTable queuesTable(const Results& results) {
    TextTable table{"queues",
                    translated("Queues"),
                    {translated("Gate or platform"), translated("Longest"), translated("At one door"),
                     translated("Time spent by all (s)")}};
    for (const QueueResult& queue : results.queues) {
        table.rows.push_back({queue.name, countCell(queue.longest),
                              cellOf(queue.atDoors ? Value(queue.longestAtOneDoor) : std::nullopt, 0),
                              cellOf(queue.personSeconds, 0)});
    }
    return table;
}

TextTable strandedTable(const Results& results) {
    const std::array activities{translated("Pausing"), translated("Walking"), translated("Riding"),
                                translated("Queueing"), translated("Boarding")};
    TextTable table{
        "stranded",
        translated("People who did not arrive"),
        {translated("Person"), translated("Group"), translated("On"), translated("Doing"), "x (m)", "y (m)"}};
    for (const auto& [person, group, place] : results.stranded) {
        if (table.rows.size() == mostStrandedRows) {
            table.note = translated("And {} more.", results.stranded.size() - mostStrandedRows);
            break;
        }
        table.rows.push_back({std::to_string(person.number), group.empty() ? "–" : group, place,
                              activities.at(static_cast<std::size_t>(person.activity)), cellOf(person.position.x(), 2),
                              cellOf(person.position.y(), 2)});
    }
    return table;
}

TextTable comparisonTable(const std::vector<Difference>& differences, const std::array<std::string, 2>& names,
                          const Results& first, const Results& second) {
    TextTable table{
        "comparison", translated("Comparison"), {translated("Figure"), names[0], names[1], translated("Change")}};
    table.note = first.caveat().empty() ? second.caveat() : first.caveat();
    for (const Difference& difference : differences) {
        const Measure& measure = difference.measure;
        const std::string change = cellOf(difference.change(), measure);
        const bool rises = difference.change() > 0.0 && change.find_first_not_of("0.") != std::string::npos;
        table.rows.push_back({titleOf(measure), cellOf(difference.first, measure), cellOf(difference.second, measure),
                              rises ? "+" + change : change});
    }
    return table;
}

template <typename Owner>
void addSettings(const Owner& owner, TextTable& table) {
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        const FieldValue value = field.get(owner);
        const auto* number = std::get_if<double>(&value);
        table.rows.push_back(
            {field.info.label,
             number != nullptr ? formatQuantity(*number, field.info.unit)
                               : field.info.choices.at(choiceIndex(field.info, std::get<std::string>(value))).label});
    }
}

} // namespace

std::vector<TextTable> tablesOf(const Results& results) {
    std::vector<TextTable> tables{summaryTable(results),
                                  trainsTable(results),
                                  journeysTable("groups", translated("Groups"), translated("Group"), results.groups),
                                  journeysTable("exits", translated("Exits"), translated("Exit"), results.exits),
                                  linesTable(results),
                                  areasTable(results),
                                  queuesTable(results)};
    for (TextTable& table : tables) {
        table.note = results.caveat();
    }
    tables.push_back(strandedTable(results));
    std::erase_if(tables, [](const TextTable& table) { return table.rows.empty(); });
    return tables;
}

TextTable tableOf(const Study& study) {
    TextTable table{"seeds",
                    study.runs.size() == 1 ? translated("Over 1 seed") : translated("Over {} seeds", study.runs.size()),
                    {translated("Figure"), translated("Runs"), translated("Mean"), translated("Deviation"),
                     translated("Least"), "5 %", translated("Median"), "95 %", translated("Most")},
                    {},
                    std::string(study.first.caveat())};
    for (const Spread& spread : study.spreads) {
        std::vector<std::string> row{titleOf(spread.measure), countCell(spread.runs)};
        for (const double value :
             {spread.mean, spread.deviation, spread.least, spread.low, spread.median, spread.high, spread.most}) {
            row.push_back(cellOf(spread.runs > 0 ? Value(value) : std::nullopt, spread.measure));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

TextTable tableOf(const Results& first, const Results& second, const std::array<std::string, 2>& names) {
    return comparisonTable(compare(figuresOf(first), figuresOf(second)), names, first, second);
}

TextTable tableOf(const Study& first, const Study& second, const std::array<std::string, 2>& names) {
    TextTable table = comparisonTable(compare(figuresOf(first), figuresOf(second)), names, first.first, second.first);
    table.title = translated("Comparison of medians");
    return table;
}

TextTable tableOf(const Settings& settings) {
    TextTable table{"settings",
                    translated("Settings"),
                    {translated("Setting"), translated("Value")},
                    {},
                    std::string(caveatOf(settings.model))};
    addSettings(settings, table);
    if (settings.model == WalkingModel::Headway) {
        const std::optional<Pace> pace = paceOf(settings.headway);
        table.rows.push_back({translated("Profile"),
                              pace ? paceChoices().at(static_cast<std::size_t>(*pace)).label : translated("Custom")});
        addSettings(settings.headway, table);
    } else {
        addSettings(settings.platform, table);
    }
    addSettings(settings.habits, table);
    return table;
}

std::string outcomeOf(const Results& results) {
    const std::string end = secondsCell(results.duration);
    const bool cutShort = results.ending == Ending::TimeUp;
    if (results.people == 0) {
        return translated("Nobody came in {} s.", end);
    }
    if (results.arrived == results.people) {
        const std::string last = secondsCell(results.lastArrival);
        return (results.people == 1 ? translated("The one person arrived at {} s.", last)
                                    : translated("All {} people arrived, the last at {} s.", results.people, last)) +
               (cutShort ? translated(" The run stopped at its limit of {} s.", end) : "");
    }
    const auto left = results.people - results.arrived;
    const std::string who =
        results.people == 1 ? translated("{} of 1 person", left) : translated("{} of {} people", left, results.people);
    return (cutShort ? translated("{} had not arrived when the run reached its limit at {} s.", who, end)
                     : translated("{} had not arrived when nobody could get any further at {} s.", who, end)) +
           (results.outside > 0 ? translated(" Of those, {} had found no room to enter.", results.outside) : "");
}

} // namespace yardwright
