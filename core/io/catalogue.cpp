#include "core/io/catalogue.h"

#include "core/base/resources.h"
#include "core/io/input_file.h"
#include "core/io/json/json_fields.h"
#include "core/io/json/rules_json.h"

namespace yardwright {
namespace {

constexpr std::string_view defaultRules = "jp-classic";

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
    constexpr std::size_t mostMegabytes = 1;
    return guarded(path.string(), [&] { return readFile(path, mostMegabytes).and_then(parseJson).map(readRules); });
}

Scene emptyScene() {
    Scene scene;
    scene.rules = ruleSets().front();
    return scene;
}

} // namespace yardwright
