#include "core/base/csv_cells.h"
#include "core/base/text.h"
#include "core/io/catalogue.h"
#include "core/io/crowd/crowd_tables.h"
#include "core/io/csv_table.h"
#include "core/io/line_scanner.h"
#include "core/io/name_index.h"
#include "core/io/refusal.h"
#include "core/scene/edits/names.h"

namespace yardwright {
namespace {

constexpr std::size_t mostTrains = 10'000;

std::vector<std::shared_ptr<const Train>> byArrival(const Scene& scene) {
    std::vector trains(scene.trains.begin(), scene.trains.end());
    std::ranges::stable_sort(trains, {}, [](const auto& train) { return train->arrival; });
    return trains;
}

std::vector<CsvColumn> timetableColumns() {
    std::vector<CsvColumn> columns{{"name", {"train", "train_name", "service"}},
                                   {"arrival", {"arrival_s", "arrival_time", "arrives"}, true},
                                   {"departure", {"departure_s", "departure_time", "departs"}},
                                   {"platform"},
                                   {"alighting_group"},
                                   {"type"}};
    for (const Field<Train>& field : fieldsOf<Train>()) {
        const FieldInfo& info = field.info;
        if (std::ranges::count(columns, info.key, &CsvColumn::key) == 0) {
            columns.push_back({info.key, {fmt::format("{}_{}", info.key, symbolOf(info.unit))}});
        }
    }
    return columns;
}

class TimetableReader {
public:
    TimetableReader(const Scene& scene, const CsvTable& table, double start)
        : old_(scene), scene_(scene), table_(table), start_(start), namer_(scene),
          platforms_(translated("platform"), scene.platforms), groups_(translated("group"), scene.groups) {
        for (const auto& train : byArrival(scene)) {
            unclaimed_.emplace(folded(train->name), *train);
        }
    }

    Scene read() {
        scene_.trains = {};
        for (const CsvRow& row : table_.rows()) {
            Train train = trainNamed(table_.text(row, "name"));
            readLinks(row, train);
            readScalars(row, train);
            orRefuse(validateFields(train), row.line);
            scene_.trains.put(std::move(train));
        }
        return scene_;
    }

private:
    [[nodiscard]] bool has(const CsvRow& row, const std::string& key) const { return !table_.text(row, key).empty(); }

    Train trainNamed(const std::string& name) {
        if (const auto [first, end] = unclaimed_.equal_range(folded(name)); first != end) {
            const auto exact = std::find_if(first, end, [&name](const auto& old) { return old.second.name == name; });
            return unclaimed_.extract(exact != end ? exact : first).mapped();
        }
        return {.id = scene_.newId(),
                .name = name.empty() ? lastName_ = namer_.like(lastName_) : name,
                .platform = scene_.platforms.size() == 1 ? (*scene_.platforms.begin())->id : Id::None,
                .car = *std::ranges::find(vehicleCatalogue(), BodyStyle::Commuter, &VehicleType::body)};
    }

    void readLinks(const CsvRow& row, Train& train) const {
        if (has(row, "platform")) {
            train.platform = platforms_.at(table_.text(row, "platform"), row.line);
        } else if (train.platform == Id::None) {
            refuse(row.line, "the scene has {} platforms, so this train needs one under the heading \"platform\"",
                   scene_.platforms.size());
        }
        if (has(row, "alighting_group")) {
            train.alightingGroup = groups_.at(table_.text(row, "alighting_group"), row.line);
        }
        if (has(row, "type") && table_.text(row, "type") != train.car.name) {
            train.car = carNamed(table_.text(row, "type"), row.line);
        }
    }

    [[nodiscard]] VehicleType carNamed(const std::string& name, int line) const {
        for (const auto& train : old_.trains) {
            if (train->car.name == name) {
                return train->car;
            }
        }
        for (const VehicleType& type : vehicleCatalogue()) {
            if (folded(type.name) == folded(name)) {
                return type;
            }
        }
        refuse(line, "type: no vehicle of the catalogue is named {}; leave the cell empty for the usual car",
               quotedWord(name));
    }

    [[nodiscard]] double timeIn(const CsvRow& row, const std::string& key) const {
        const std::string cell = table_.text(row, key);
        const Result<double> time = cell.empty() ? fail("the cell is empty") : parseTime(cell);
        if (!time) {
            refuse(row.line, "{}: {}", key, time.error().cause);
        }
        return *time;
    }

    [[nodiscard]] FieldValue valueIn(const CsvRow& row, const FieldInfo& field) const {
        const std::string cell = lowerCase(table_.text(row, field.key));
        if (field.key == "backwards") {
            constexpr std::array words{"no", "yes", "false", "true", "0", "1", "n", "y"};
            const auto* word = std::ranges::find(words, cell);
            if (word == words.end()) {
                refuse(row.line, "{}: {} is neither yes nor no", field.key, quotedWord(cell));
            }
            return (word - words.begin()) % 2 == 1;
        }
        const auto colons = field.unit == Unit::Seconds ? std::ranges::count(cell, ':') : 0;
        if (colons == 1) {
            refuse(row.line, "{}: {} could be hours and minutes, or minutes and seconds; write seconds or h:mm:ss",
                   field.key, quotedWord(cell));
        }
        return colons > 0 ? timeIn(row, field.key) : table_.number(row, field.key, field.unit, field.whole);
    }

    void readScalars(const CsvRow& row, Train& train) const {
        for (const Field<Train>& field : fieldsOf<Train>()) {
            if (field.info.key != "name" && field.info.key != "arrival" && has(row, field.info.key)) {
                const FieldValue value = valueIn(row, field.info);
                orRefuse(validate(field.info, value), row.line);
                field.set(train, value);
            }
        }
        const double arrival = timeIn(row, "arrival");
        if (arrival < start_) {
            refuse(row.line, "it arrives at {}, before the start at {}; after midnight, count on from 24:00",
                   clockText(arrival), clockText(start_));
        }
        train.arrival = arrival - start_;
        if (has(row, "departure")) {
            const double dwell = timeIn(row, "departure") - arrival;
            if (dwell <= 0.0 || (has(row, "dwell") && std::abs(dwell - train.leastDwell) > 0.001)) {
                refuse(row.line, "it departs {} after it arrives, which is {}", formatQuantity(dwell, Unit::Seconds),
                       dwell <= 0.0 ? translated("no time to stop; give the times to the second")
                                    : translated("not its dwell"));
            }
            train.leastDwell = dwell;
        }
        // What the file leaves open must not contradict what it says.
        train.mostDwell = has(row, "longest_dwell") ? train.mostDwell : std::max(train.mostDwell, train.leastDwell);
        if (!has(row, "aboard")) {
            train.aboard = std::max(std::min(train.aboard, train.capacity), train.alighting);
        }
    }

    const Scene& old_;
    Scene scene_;
    const CsvTable& table_;
    double start_;
    Namer namer_;
    NameIndex platforms_;
    NameIndex groups_;
    std::string lastName_ = translated("Train 1");
    std::multimap<std::string, Train> unclaimed_; ///< By folded name, then by arrival.
};

} // namespace

Result<LoadedScene> importTimetable(const Scene& scene, const std::filesystem::path& path,
                                    const TimetableOptions& options) {
    return guarded(path.string(), [&]() -> Result<LoadedScene> {
        if (scene.platforms.empty()) {
            return fail("the scene has no platform for these trains to stop at");
        }
        const CsvTable table(path, options.encoding, timetableColumns(), mostTrains);
        if (table.rows().empty()) {
            refuse(table.headingLine(), "there is no train under the headings");
        }
        LoadedScene loaded{TimetableReader(scene, table, options.start).read(), table.leftOut(path)};
        const double until = scene.crowdSettings.until;
        const auto late =
            std::ranges::count_if(loaded.scene.trains, [until](const auto& train) { return train->arrival > until; });
        if (late > 0) {
            loaded.warnings.push_back(
                {translated("{} of {} trains arrive after the run ends at {}; if these are times of day, give the "
                            "time at which the run starts",
                            late, loaded.scene.trains.size(), clockText(until)),
                 path.string()});
        }
        return loaded;
    });
}

std::string timetableCsv(const Scene& scene) {
    const auto isScalar = [](const Field<Train>& field) {
        return field.info.key != "name" && field.info.key != "arrival";
    };
    std::string text = "name,platform,arrival";
    for (const Field<Train>& field : fieldsOf<Train>()) {
        text += isScalar(field) ? "," + field.info.key : "";
    }
    text += ",alighting_group,type\n";
    for (const auto& train : byArrival(scene)) {
        text += fmt::format("{},{},{}", textCell(train->name), textCell(nameOf(scene, train->platform)),
                            clockText(train->arrival));
        for (const Field<Train>& field : fieldsOf<Train>()) {
            const FieldValue value = field.get(*train);
            if (const auto* flag = std::get_if<bool>(&value)) {
                text += *flag ? ",yes" : ",no";
            } else if (isScalar(field)) {
                text += fmt::format(",{}", std::get<double>(value));
            }
        }
        text += fmt::format(",{},{}\n",
                            train->alightingGroup == Id::None ? "" : textCell(nameOf(scene, train->alightingGroup)),
                            textCell(train->car.name));
    }
    return text;
}

} // namespace yardwright
