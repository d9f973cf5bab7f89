#include "core/io/crowd/scenario_file.h"

#include "core/io/catalogue.h"
#include "core/io/json/crowd_json.h"
#include "core/io/json/json_fields.h"
#include "core/io/json/rules_json.h"
#include "core/io/json/scene_json.h"
#include "core/io/output_file.h"
#include "core/io/text_blocks.h"
#include "core/scene/edits/removal.h"
#include "core/scene/network.h"

namespace yardwright {
namespace {

constexpr std::string_view formatName = "yardwright-crowd-scenario";
constexpr int formatVersion = 1;
constexpr std::size_t largestScenario = 128; // Megabytes.

/// What platforms need of the yard.
constexpr std::array<std::string_view, 7> railTableKeys{"tracks",   "turnouts",  "joints", "buffer_stops",
                                                        "diamonds", "retarders", "yards"};

std::vector<std::string_view> tableKeys() {
    std::vector<std::string_view> keys(railTableKeys.begin(), railTableKeys.end());
    keys.insert(keys.end(), crowdTableKeys.begin(), crowdTableKeys.end());
    return keys;
}

/// The member, which is added if it is absent.
Json& ensure(Json& object, std::string_view key, Json usual) {
    if (object.find(key) == nullptr) {
        usual.line = object.line;
        object.add(std::string(key), std::move(usual));
    }
    return *std::ranges::find(object.items, key, &Json::key);
}

/// Calls `visit` with the key of each table and each of its rows that is an object.
template <typename Visit>
void forEachRow(Json& root, Visit visit) {
    for (const std::string_view key : tableKeys()) {
        for (Json& row : ensure(root, key, Json::list()).items) {
            if (row.kind == Json::Kind::Object) {
                visit(key, row);
            }
        }
    }
}

void fillIds(Json& root) {
    constexpr double highestId = 1e9;
    double last = 0.0;
    forEachRow(root, [&](std::string_view /*table*/, const Json& row) {
        if (row.find("id") != nullptr) {
            last = std::max(
                last,
                numberIn(row, {.key = "id", .label = translated("An id"), .range = {1.0, highestId}, .whole = true}));
        }
    });
    forEachRow(root, [&last](std::string_view /*table*/, Json& row) {
        if (row.find("id") == nullptr) {
            ensure(row, "id", Json::of(++last));
        }
    });
    root.add("last_id", last);
}

/// With one storey, or none, nothing needs to say where it is.
void fillStoreys(Json& root) {
    constexpr std::array<std::string_view, 4> placeless{"storeys", "stairs", "groups", "trains"};
    if (listIn(root, "storeys").size() != 1) {
        return;
    }
    const Json id = Json::of(memberOf(listIn(root, "storeys").front(), "id").scalar);
    forEachRow(root, [&](std::string_view table, Json& row) {
        if (std::ranges::count(crowdTableKeys, table) > 0 && std::ranges::count(placeless, table) == 0) {
            ensure(row, "storey", id);
        }
    });
}

/// A train may name a vehicle of the catalogue, or none.
void fillCars(Json& root) {
    const VehicleType& usual = *std::ranges::find(vehicleCatalogue(), BodyStyle::Commuter, &VehicleType::body);
    forEachRow(root, [&usual](std::string_view table, Json& row) {
        if (table == "trains") {
            ensure(row, "type", Json::of(usual.name));
        }
    });
    Json& types = ensure(root, "vehicle_types", Json::object());
    for (const VehicleType& type : vehicleCatalogue()) {
        if (types.kind == Json::Kind::Object) {
            ensure(types, type.name, fieldsJson(type));
        }
    }
}

/// Gives a scenario all that a scene file has, and it may leave out.
void complete(Json& root) {
    if (listIn(root, "storeys").empty()) {
        ensure(root, "storeys", Json::list())
            .items.push_back(fieldsJson(crowd::Storey{.name = translatedAs("storey", "Ground")}));
    }
    fillIds(root);
    fillStoreys(root);
    fillCars(root);
    root.add("rules", rulesJson(ruleSets().front()));
}

Scene crowdPartOf(Scene scene) {
    std::set<Id> served;
    for (const auto& platform : scene.platforms) {
        served.insert(platform->track);
    }
    served = connectedTo(scene, std::move(served));
    std::set<Id> others;
    for (const auto& track : scene.tracks) {
        if (!served.contains(track->id)) {
            others.insert(track->id);
        }
    }
    scene.vehicles = {};
    scene.scenery = {};
    scene.fits = {};
    scene.cloths = {};
    scene.meshes = {};
    scene.titleBlock = {};
    scene.shunting = {};
    forEachSiteTable([](auto& table) { table = {}; }, scene);
    for (const auto& layer : scene.layers) {
        others.insert(layer->id);
    }
    return orRefuse(removeObjects(std::move(scene), others));
}

} // namespace

Result<LoadedScene> importScenario(const std::filesystem::path& path, const ImportOptions& options,
                                   const Progress& progress) {
    return guarded(path.string(), [&]() -> Result<LoadedScene> {
        if (options.unit || options.up || !options.layers.empty()) {
            return fail("a crowd scenario is in metres, and takes no unit, up axis or layers");
        }
        Json root = orRefuse(parseJson(readText({path, options.encoding, largestScenario})));
        advanceOrRefuse(progress, 0.5);
        expectFormat(root, formatName, formatVersion, translated("a crowd scenario"));
        std::vector<std::string_view> keys = tableKeys();
        keys.insert(keys.end(), {"format", "version", "coordinate_system", "attribution", crowdSettingsKey,
                                 "turnout_types", "vehicle_types"});
        expectKeys(root, keys);
        complete(root);
        return LoadedScene{readScene(root, path.string())};
    });
}

Result<ExportedFiles> exportScenario(const Scene& scene, const std::filesystem::path& path,
                                     const ExportOptions& /*options*/, const Progress& progress) {
    return guarded(path.string(), [&]() -> Result<ExportedFiles> {
        if (!hasCrowd(scene)) {
            return fail("there is nothing to export: the scene has no crowd");
        }
        Json root = sceneJson(crowdPartOf(scene), path.string());
        std::erase_if(root.items, [](const Json& member) { return member.key == "last_id" || member.key == "rules"; });
        ensure(root, "format", {}).scalar = std::string(formatName);
        ensure(root, "version", {}).scalar = static_cast<double>(formatVersion);
        advanceOrRefuse(progress, 1.0);
        return writeFile(path, jsonText(root)).map([&path] { return ExportedFiles{{path}}; });
    });
}

} // namespace yardwright
