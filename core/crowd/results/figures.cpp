#include "core/crowd/results/figures.h"

#include <map>
#include <set>

namespace yardwright::crowd {
namespace {

using Value = std::optional<double>;

Value valueIf(bool cameAbout, double value) {
    return cameAbout ? Value(value) : std::nullopt;
}

class FigureList {
public:
    /// What the next figures are about.
    void about(const std::string& kind, const std::string& name) {
        kind_ = kind;
        subject_ = name;
        for (int& number = repeats_[{kind, name}]; !subjects_.emplace(kind, subject_).second;) {
            subject_ = fmt::format("{} ({})", name, ++number + 1);
        }
    }

    void add(std::string key, std::string label, std::string unit, Value value) {
        figures.push_back({{kind_, subject_, std::move(key), std::move(label), std::move(unit)}, value});
    }

    /// The labels are those of the mean, the 95th percentile and the longest.
    void addTimes(const std::string& key, const std::array<std::string, 3>& labels, const Statistics& times) {
        add("mean_" + key, labels[0], "s", valueIf(times.count > 0, times.mean));
        add("p95_" + key, labels[1], "s", valueIf(times.count > 0, times.high));
        add("longest_" + key, labels[2], "s", valueIf(times.count > 0, times.most));
    }

    std::vector<Figure> figures;

private:
    std::string kind_ = "run";
    std::string subject_;
    std::set<std::pair<std::string, std::string>> subjects_;
    std::map<std::pair<std::string, std::string>, int> repeats_;
};

void addRun(const Results& results, FigureList& list) {
    list.add("people", translated("People"), "", results.people);
    list.add("arrived", translated("Arrived"), "", results.arrived);
    list.add("egress_time", translated("Egress time"), "s", results.egressTime());
    list.addTimes("journey_time",
                  {translated("Mean journey time"), translated("95th percentile of journey time"),
                   translated("Longest journey time")},
                  results.journeyTime);
    if (!results.calls.empty()) {
        list.addTimes("platform_wait",
                      {translated("Mean platform wait"), translated("95th percentile of platform wait"),
                       translated("Longest platform wait")},
                      results.platformWait);
    }
}

void addJourneys(const std::string& kind, const std::vector<JourneyResult>& all, FigureList& list) {
    for (const JourneyResult& journeys : all) {
        list.about(kind, journeys.name);
        list.add("arrived", translated("Arrived"), "", journeys.time.count);
        list.add("mean_journey_time", translated("Mean journey time"), "s",
                 valueIf(journeys.time.count > 0, journeys.time.mean));
        list.add("last_arrival", translated("Last arrival"), "s",
                 valueIf(journeys.time.count > 0, journeys.lastArrival));
    }
}

void addCall(const CallResult& call, FigureList& list) {
    const CallRecord& record = call.record;
    list.about("train", call.train);
    list.add("delay", translated("Delay"), "s",
             valueIf(record.arrived.has_value(), record.arrived.value_or(0.0) - call.due));
    list.add("dwell", translated("Dwell"), "s", call.dwell());
    list.add("exchange_time", translated("Time to get off and on"), "s", call.exchangeTime());
    list.add("clearing_time", translated("Time to clear the platform"), "s", call.clearingTime());
    list.add("alighted", translated("Alighted"), "", record.alighted);
    list.add("boarded", translated("Boarded"), "", record.boarded);
    list.add("left_behind", translated("Left behind"), "", valueIf(record.departed.has_value(), record.leftBehind));
}

void addLine(const LineResult& line, FigureList& list) {
    list.about("line", line.name);
    list.add("forward", translated("Crossed forward"), "", line.forward);
    list.add("backward", translated("Crossed backward"), "", line.backward);
    list.add("flow", translated("Flow"), "1/s", line.flow);
    list.add("specific_flow", translated("Flow per metre"), "1/(m·s)",
             line.flow ? Value(*line.flow / line.length) : std::nullopt);
}

void addArea(const AreaResult& area, FigureList& list) {
    list.about("area", area.name);
    list.add("mean_density", translated("Mean density"), "1/m²", valueIf(area.mostPeople > 0, area.meanDensity));
    list.add("peak_density", translated("Peak density"), "1/m²", area.densityOf(area.mostPeople));
    list.add("mean_speed", translated("Mean speed"), "m/s", valueIf(area.mostPeople > 0, area.meanSpeed));
    for (std::size_t level = 0; level < serviceLevels; ++level) {
        const char letter = letterOf(static_cast<ServiceLevel>(level));
        list.add(fmt::format("time_at_{}", static_cast<char>(letter - 'A' + 'a')),
                 translated("Time at level {}", letter), "s", area.secondsAt.at(level));
    }
}

void addQueue(const QueueResult& queue, FigureList& list) {
    list.about(queue.atDoors ? "platform" : "gate", queue.name);
    list.add("longest_queue", translated("Longest queue"), "", queue.longest);
    if (queue.atDoors) {
        list.add("longest_door_queue", translated("Longest queue at one door"), "", queue.longestAtOneDoor);
    }
    list.add("queueing_time", translated("Time spent queueing by all"), "s", queue.personSeconds);
}

} // namespace

std::vector<Figure> figuresOf(const Results& results) {
    FigureList list;
    addRun(results, list);
    for (const CallResult& call : results.calls) {
        addCall(call, list);
    }
    addJourneys("group", results.groups, list);
    addJourneys("exit", results.exits, list);
    for (const LineResult& line : results.lines) {
        addLine(line, list);
    }
    for (const AreaResult& area : results.areas) {
        addArea(area, list);
    }
    for (const QueueResult& queue : results.queues) {
        addQueue(queue, list);
    }
    return std::move(list.figures);
}

std::vector<Difference> compare(const std::vector<Figure>& first, const std::vector<Figure>& second) {
    std::vector<Difference> differences;
    std::map<Measure, std::size_t> rows;
    for (const Figure& figure : first) {
        rows[figure.measure] = differences.size();
        differences.push_back({figure.measure, figure.value});
    }
    for (const Figure& figure : second) {
        if (const auto row = rows.find(figure.measure); row != rows.end()) {
            differences[row->second].second = figure.value;
        } else {
            differences.push_back({figure.measure, std::nullopt, figure.value});
        }
    }
    return differences;
}

} // namespace yardwright::crowd
