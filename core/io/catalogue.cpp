#include "core/io/catalogue.h"

#include "core/base/resources.h"
#include "core/io/input_file.h"
#include "core/io/json/json_fields.h"
#include "core/io/json/rules_json.h"
#include "core/io/output_file.h"

#include <map>

namespace yardwright {
namespace {

constexpr std::string_view defaultRules = "jp-classic";
constexpr std::size_t mostMegabytes = 1;

// The built-in files are part of the program and are tested with it, so a fault in one is left to throw.

template <typename Type>
std::vector<Type> builtInTypes(std::string_view kind) {
    const auto file = std::ranges::find(resources(), fmt::format("catalogues/{}.json", kind), &Resource::path);
    return readRows<Type>(orRefuse(parseJson(file->text)), kind);
}

std::vector<RuleSet> builtInRules() {
    std::vector<RuleSet> sets;
    for (const Resource& file : resources()) {
        if (file.path.starts_with("rules/")) {
            sets.push_back(readRules(orRefuse(parseJson(file.text))));
        }
    }
    std::ranges::stable_partition(sets, [](const RuleSet& rules) { return rules.name == defaultRules; });
    return sets;
}

/// Whether the type may follow those that are in the list, to which it is added.
template <typename Type>
Result<void> admit(const Type& type, std::vector<Type>& list) {
    if (trimmed(type.name).empty()) {
        return fail("a type needs a name");
    }
    if (std::ranges::count(list, type.name, &Type::name) > 0) {
        return fail("another type is already named \"{}\"", type.name);
    }
    if constexpr (std::is_same_v<Type, TurnoutType>) {
        if (type.shape == TurnoutShape::AsLaid) {
            return fail("a turnout in a catalogue is plain or symmetrical");
        }
    }
    list.push_back(type);
    return validate(type);
}

template <typename Type>
Result<void> admitAll(const std::vector<Type>& own, std::vector<Type> list) {
    Result<void> valid;
    for (const Type& type : own) {
        valid = valid.and_then([&] { return admit(type, list); });
    }
    return valid;
}

template <typename Type>
std::vector<Type> ownTypesIn(const Json& root, std::string_view key, const std::vector<Type>& builtIn) {
    std::vector<Type> list = builtIn;
    for (const Json& row : listIn(root, key)) {
        if (const auto type = readFields<Type>(row); std::ranges::count(builtIn, type) == 0) {
            orRefuse(admit(type, list), row.line);
        }
    }
    return {list.begin() + std::ssize(builtIn), list.end()};
}

template <typename Type>
void addIfNew(const Type& type, std::vector<Type>& list) {
    if (std::ranges::count(list, type.name, &Type::name) == 0) {
        list.push_back(type);
    }
}

} // namespace

const std::vector<TurnoutType>& turnoutCatalogue() {
    static const std::vector<TurnoutType> types = builtInTypes<TurnoutType>("turnouts");
    return types;
}

const std::vector<VehicleType>& vehicleCatalogue() {
    static const std::vector<VehicleType> types = builtInTypes<VehicleType>("vehicles");
    return types;
}

const std::vector<RuleSet>& ruleSets() {
    static const std::vector<RuleSet> sets = builtInRules();
    return sets;
}

Result<RuleSet> readRuleSet(const std::filesystem::path& path) {
    return guarded(path.string(), [&] { return readFile(path, mostMegabytes).and_then(parseJson).map(readRules); });
}

Result<void> writeRuleSet(const RuleSet& rules, const std::filesystem::path& path) {
    return guarded(path.string(), [&] { return writeFile(path, jsonText(rulesJson(rules))); });
}

Result<void> validate(const Catalogue& catalogue) {
    return admitAll(catalogue.turnouts, turnoutCatalogue()).and_then([&] {
        return admitAll(catalogue.vehicles, vehicleCatalogue());
    });
}

Result<Catalogue> readCatalogue(const std::filesystem::path& path) {
    return guarded(path.string(), [&] {
        return readFile(path, mostMegabytes).and_then(parseJson).map([](const Json& root) {
            expectKeys(root, {"turnouts", "vehicles"});
            return Catalogue{ownTypesIn(root, "turnouts", turnoutCatalogue()),
                             ownTypesIn(root, "vehicles", vehicleCatalogue())};
        });
    });
}

Result<void> writeCatalogue(const Catalogue& catalogue, const std::filesystem::path& path) {
    Json root = Json::object();
    root.add("turnouts", listJson(catalogue.turnouts, fieldsJson<TurnoutType>));
    root.add("vehicles", listJson(catalogue.vehicles, fieldsJson<VehicleType>));
    return guarded(path.string(),
                   [&] { return validate(catalogue).and_then([&] { return writeFile(path, jsonText(root)); }); });
}

Catalogue typesFor(const Scene& scene, const Catalogue& own) {
    Catalogue all{turnoutCatalogue(), vehicleCatalogue()};
    all.turnouts.insert(all.turnouts.end(), own.turnouts.begin(), own.turnouts.end());
    all.vehicles.insert(all.vehicles.end(), own.vehicles.begin(), own.vehicles.end());
    for (const auto& turnout : scene.turnouts) {
        if (!turnout->isAsLaid()) {
            addIfNew(turnout->type, all.turnouts);
        }
    }
    for (const auto& vehicle : scene.vehicles) {
        addIfNew(vehicle->type, all.vehicles);
    }
    return all;
}

VehicleType usualWagonOf(const Scene& scene) {
    const auto isWagon = [](const VehicleType& type) { return type.body != BodyStyle::Locomotive; };
    const VehicleType* usual = &*std::ranges::find_if(vehicleCatalogue(), isWagon);
    std::map<std::string_view, int> counts;
    int most = 0;
    for (const auto& vehicle : scene.vehicles) {
        if (isWagon(vehicle->type) && ++counts[vehicle->type.name] > most) {
            ++most;
            usual = &vehicle->type;
        }
    }
    return *usual;
}

Scene emptyScene() {
    Scene scene;
    scene.rules = ruleSets().front();
    return scene;
}

} // namespace yardwright
