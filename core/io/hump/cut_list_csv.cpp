#include "core/io/hump/cut_list_csv.h"

#include "core/base/csv_cells.h"
#include "core/base/text.h"
#include "core/io/csv_table.h"
#include "core/io/line_scanner.h"
#include "core/io/name_index.h"
#include "core/io/refusal.h"
#include "core/scene/edits/cut_list_edits.h"
#include "core/scene/shunting/hump_study.h"

#include <fmt/ranges.h>

namespace yardwright {
namespace {

std::vector<CsvColumn> cutListColumns() {
    return {{"wagon", {"vehicle", "car", "name", "wagon_name", "wagon_number", "wagon_no", "wagon_id", "car_number"}},
            {"type", {"wagon_type", "vehicle_type", "car_type"}},
            {"track", {"destination", "to_track", "sorting_track", "target_track", "destination_track"}, true},
            {"load", {"load_t", "load_tonnes"}},
            {"resistance", {"resistance_permille", "resistance_per_mille", "resistance_n_kn", "rolling_resistance"}}};
}

/// "WAMU80000" is as good as "WAMU 80000".
std::string compact(const std::string& name) {
    std::string key = folded(name);
    std::erase(key, ' ');
    return key;
}

/// The wagons that a name can stand for.
class Wagons {
public:
    Wagons(const Scene& scene, const Catalogue& own)
        : scene_(scene), vehicles_(translated("vehicle"), scene.vehicles), types_(typesFor(scene, own).vehicles) {
        for (const CutRow& row : scene.shunting.cutList) {
            if (row.vehicle == Id::None && std::ranges::count(types_, row.visitor.type.name, &VehicleType::name) == 0) {
                types_.push_back(row.visitor.type);
            }
        }
    }

    /// Either may be empty. A wagon that is not the scene's has no id, and no name if only its type was given.
    [[nodiscard]] Vehicle named(const std::string& name, const std::string& type, int line) const {
        if (const auto vehicle = scene_.vehicles.find(name.empty() ? Id::None : vehicles_.find(name, line))) {
            if (!type.empty() && compact(type) != compact(vehicle->type.name)) {
                refuse(line, "the scene's vehicle {} is of type {}, not {}", quotedWord(vehicle->name),
                       quotedWord(vehicle->type.name), quotedWord(type));
            }
            return *vehicle;
        }
        const std::string& wanted = type.empty() ? name : type;
        auto found = std::ranges::find(types_, wanted, &VehicleType::name);
        if (found == types_.end()) {
            found = std::ranges::find(types_, compact(wanted), [](const auto& each) { return compact(each.name); });
        }
        if (found == types_.end()) {
            std::vector<std::string> names(types_.size());
            std::ranges::transform(types_, names.begin(), [](const auto& each) { return quotedWord(each.name); });
            refuse(line, "no {} is named {}; the types are {:.300}",
                   type.empty() ? translated("vehicle or type of wagon") : translated("type of wagon"),
                   quotedWord(wanted), fmt::to_string(fmt::join(names, ", ")));
        }
        return {.name = type.empty() ? "" : name, .type = *found};
    }

private:
    const Scene& scene_;
    NameIndex vehicles_;
    std::vector<VehicleType> types_;
};

class CutListReader {
public:
    CutListReader(const Scene& scene, const CsvTable& table, const Catalogue& own, const std::vector<Id>& sorting)
        : scene_(scene), table_(table), wagons_(scene, own), tracks_(translated("track"), scene.tracks),
          sorting_(sorting) {
        for (const Id track : sorting) {
            destinations_.add(track, nameOf(scene, track));
        }
    }

    Scene read() {
        std::vector<CutRow> list;
        for (const CsvRow& row : table_.rows()) {
            Vehicle wagon = wagonOf(row);
            CutRow& cut = list.emplace_back(CutRow{.vehicle = wagon.id, .track = trackOf(row)});
            if (wagon.id == Id::None) {
                if (!wagon.name.empty()) {
                    strangers_.emplace_back(wagon.name, row.line);
                }
                cut.visitor = std::move(wagon);
            } else {
                scene_.vehicles.put(std::move(wagon));
            }
        }
        scene_.shunting.cutList.clear();
        return orRefuse(insertCutRows(scene_, 0, std::move(list)));
    }

    /// Among the scene's own vehicles, a visitor with a name may be one of them misspelt.
    [[nodiscard]] std::optional<Error> doubt(const std::filesystem::path& path) const {
        if (strangers_.empty() || strangers_.size() == lineOf_.size() - lineOf_.count("")) {
            return std::nullopt;
        }
        const auto& [name, line] = strangers_.front();
        const std::string others = strangers_.size() > 1 ? translated(", as are {} more", strangers_.size() - 1) : "";
        return Error{
            translated("no vehicle of the scene is named {}, so it is taken for a visitor{}", quotedWord(name), others),
            path.string(), line};
    }

private:
    [[nodiscard]] Id trackOf(const CsvRow& row) const {
        const std::string name = table_.text(row, "track");
        if (name.empty()) {
            refuse(row.line, "track: the cell is empty");
        }
        if (const Id track = tracks_.find(name, row.line);
            track != Id::None && std::ranges::count(sorting_, track) == 0) {
            refuse(row.line, "{} is not one of the sorting tracks that the hump leads to", quotedWord(name));
        }
        return destinations_.at(name, row.line);
    }

    Vehicle wagonOf(const CsvRow& row) {
        const std::string name = table_.text(row, "wagon");
        const std::string type = table_.text(row, "type");
        if (name.empty() && type.empty()) {
            refuse(row.line, "this row has no wagon; put a vehicle's name or a type under the heading \"wagon\"");
        }
        if (!isOneLine(name)) {
            refuse(row.line, "wagon: {} holds a line break or a control character", quotedWord(name));
        }
        Vehicle wagon = wagons_.named(name, type, row.line);
        if (const auto [first, fresh] = lineOf_.emplace(wagon.name, row.line); !fresh && !wagon.name.empty()) {
            refuse(row.line, "{} is on line {} too, and a wagon goes over the hump only once", quotedWord(wagon.name),
                   first->second);
        }
        const Vehicle before = wagon;
        for (const char* key : {"load", "resistance"}) {
            if (!table_.text(row, key).empty()) {
                const Field<Vehicle>& field = fieldOf<Vehicle>(key);
                field.set(wagon, table_.number(row, key, field.info.unit));
            }
        }
        if (wagon.id == Id::None || wagon != before) {
            orRefuse(validateWagon(wagon), row.line);
        }
        return wagon;
    }

    Scene scene_;
    const CsvTable& table_;
    Wagons wagons_;
    NameIndex tracks_;
    NameIndex destinations_{translated("sorting track")};
    const std::vector<Id>& sorting_;
    std::map<std::string, int> lineOf_;                  ///< By a wagon's name.
    std::vector<std::pair<std::string, int>> strangers_; ///< The visitors that have a name, and their lines.
};

} // namespace

Result<LoadedScene> importCutList(const Scene& scene, const std::filesystem::path& path, const std::string& encoding,
                                  const Catalogue& own) {
    return guarded(path.string(), [&]() -> Result<LoadedScene> {
        const std::vector<Id> sorting = sortingTracksOf(scene);
        if (sorting.empty()) {
            return fail("the scene has no hump for these wagons to go over");
        }
        const CsvTable table(path, encoding, cutListColumns(), mostCutRows);
        if (table.rows().empty()) {
            refuse(table.headingLine(), "there is no wagon under the headings");
        }
        CutListReader reader(scene, table, own, sorting);
        LoadedScene loaded{reader.read(), table.leftOut(path)};
        if (const std::optional<Error> doubt = reader.doubt(path)) {
            loaded.warnings.push_back(*doubt);
        }
        return loaded;
    });
}

Result<std::string> cutListCsv(const Scene& scene) {
    std::string text = "wagon,type,track,load_t,resistance_permille\n";
    const std::vector<CutRow>& list = scene.shunting.cutList;
    for (std::size_t row = 0; row < list.size(); ++row) {
        const Vehicle* wagon = wagonIn(scene, list[row]);
        const auto track = scene.tracks.find(list[row].track);
        if (wagon == nullptr || !track) {
            return fail("the {} in row {} of the cut list has been deleted",
                        track ? translated("vehicle") : translated("track"), row + 1);
        }
        text += fmt::format("{},{},{},{},{}\n", textCell(wagon->name), textCell(wagon->type.name),
                            textCell(track->name), wagon->load,
                            wagon->resistance == 0.0 ? "" : fmt::format("{:.12g}", 1000.0 * wagon->resistance));
    }
    return text;
}

Result<Vehicle> wagonNamed(const Scene& scene, const std::string& name) {
    return guarded({}, [&]() -> Result<Vehicle> { return Wagons(scene, {}).named(name, {}, 0); });
}

} // namespace yardwright
