#include "core/io/json/cloth_json.h"
#include "core/io/json/crowd_json.h"
#include "core/io/json/gauge_json.h"
#include "core/io/json/json_fields.h"
#include "core/io/json/mesh_json.h"
#include "core/io/json/rules_json.h"
#include "core/io/json/scene_json.h"
#include "core/io/json/shunting_json.h"
#include "core/io/json/site_json.h"
#include "core/io/json/track_json.h"
#include "core/io/scene_file.h"
#include "core/scene/validation.h"
#include "core/track/limits.h"

#include <map>

namespace yardwright {
namespace {

/// Leaves room for any amount of further editing before ids run out.
constexpr double highestId = 2e9;
constexpr std::size_t mostObjects = 200'000;

Id idIn(const Json& object, const std::string& key, double least = 1.0) {
    const FieldInfo field{.key = key, .label = translated("An id"), .range = {least, highestId}, .whole = true};
    return static_cast<Id>(static_cast<std::uint32_t>(numberIn(object, field)));
}

template <typename Type>
class TypesByKey {
public:
    TypesByKey(const Json& root, std::string_view key) : key_(key) {
        for (const Json& member : membersIn(root, key)) {
            const auto type = readFields<Type>(member);
            orRefuse(validate(type), member.line);
            types_.emplace(member.key, type);
        }
    }

    [[nodiscard]] const Type& typeOf(const Json& object) const {
        const auto found = types_.find(textIn(object, "type"));
        if (found == types_.end()) {
            refuse(memberOf(object, "type").line, "there is no \"{}\" in \"{}\"", textIn(object, "type"), key_);
        }
        return found->second;
    }

private:
    std::string_view key_;
    std::map<std::string, Type> types_;
};

class SceneReader {
public:
    explicit SceneReader(const Json& root)
        : root_(root), turnoutTypes_(root, "turnout_types"), vehicleTypes_(root, "vehicle_types") {}

    Scene read(const std::string& fileName) {
        scene_.lastId = idIn(root_, "last_id", 0.0);
        scene_.rules = readRules(memberOf(root_, "rules"));
        if (const Json* system = root_.find("coordinate_system")) {
            scene_.coordinateSystem = readFields<CoordinateSystem>(*system);
        }
        scene_.attribution =
            std::get<std::string>(valueIn(root_, {"attribution", translated("The attribution")}, std::string()));
        readTable(scene_.tracks, "tracks", readTrack);
        readTable(scene_.turnouts, "turnouts", [this](const Json& row) { return readTurnout(row); });
        readTable(scene_.joints, "joints", [this](const Json& row) {
            expectKeys(row, {"id", "first", "second"});
            return Joint{.first = portIn(row, "first"), .second = portIn(row, "second")};
        });
        readTable(scene_.bufferStops, "buffer_stops", [this](const Json& row) {
            expectKeys(row, {"id", "port"});
            return BufferStop{.port = portIn(row, "port")};
        });
        readTable(scene_.diamonds, "diamonds", [this](const Json& row) {
            auto diamond = readFields<Diamond>(row, {"id", "first", "second"});
            diamond.first = trackIn(row, "first");
            diamond.second = trackIn(row, "second");
            return diamond;
        });
        readTable(scene_.retarders, "retarders", [this](const Json& row) {
            auto retarder = readFields<Retarder>(row, {"id", "track"});
            retarder.track = trackIn(row, "track");
            return retarder;
        });
        readTable(scene_.yards, "yards", [this](const Json& row) { return readYard(row); });
        readTable(scene_.meshes, "meshes", [&](const Json& row) { return readMesh(row, fileName); });
        readTable(scene_.scenery, "scenery", [this](const Json& row) {
            auto scenery = withMesh(readFields<Scenery>(row, {"id", "mesh", "layer"}), row);
            scenery.layer = layerIdIn(row);
            return scenery;
        });
        readSite(root_, [this](const Json& row) { return claimId(row); }, fileName, scene_);
        readTable(scene_.fits, "fits", [this](const Json& row) { return withMesh(readFit(row), row); });
        readTable(scene_.vehicles, "vehicles", [this](const Json& row) { return readVehicle(row); });
        readTable(scene_.cloths, "cloths", [](const Json& row) {
            Cloth cloth = readCloth(row);
            cloth.host = idIn(row, "host");
            cloth.fit = row.find("fit") != nullptr ? idIn(row, "fit") : Id::None;
            return cloth;
        });
        readTable(scene_.clearanceRoutes, "clearance_routes", [this](const Json& row) { return readRoute(row); });
        if (const Json* gauge = root_.find("loading_gauge")) {
            scene_.loadingGauge = readGauge(*gauge);
        }
        readCrowd(root_,
                  {[this](const Json& row) { return claimId(row); },
                   [this](const Json& row) { return vehicleTypes_.typeOf(row); }},
                  scene_);
        scene_.shunting = readShunting(root_, [this](const Json& row) { return vehicleTypes_.typeOf(row); });
        if (const std::optional<Flaw> flaw = firstFlaw(scene_)) {
            refuse(lines_[flaw->object], "{}", flaw->cause);
        }
        return scene_;
    }

private:
    template <typename Object, typename Read>
    void readTable(Table<Object>& table, std::string_view key, const Read& readRow) {
        std::map<Id, Object> objects; // A table fills fastest in order of id.
        for (const Json& row : listIn(root_, key)) {
            Object object = readRow(row);
            object.id = claimId(row);
            objects.emplace(object.id, object);
        }
        for (auto& [id, object] : objects) {
            table.put(std::move(object));
        }
    }

    Id claimId(const Json& row) {
        const Id id = idIn(row, "id");
        const int line = memberOf(row, "id").line;
        if (id > scene_.lastId) {
            refuse(line, "id {} is above \"last_id\"", fmt::underlying(id));
        }
        if (const auto [first, added] = lines_.emplace(id, row.line); !added) {
            refuse(line, "id {} already belongs to the object on line {}", fmt::underlying(id), first->second);
        }
        if (lines_.size() > mostObjects) {
            refuse(line, "the scene holds more than the limit of {} objects", mostObjects);
        }
        return id;
    }

    [[nodiscard]] Id trackIn(const Json& object, const std::string& key) const {
        const Id id = idIn(object, key);
        if (!scene_.tracks.find(id)) {
            refuse(memberOf(object, key).line, "\"{}\": no track has id {}", key, fmt::underlying(id));
        }
        return id;
    }

    [[nodiscard]] Id meshIn(const Json& object, const std::string& key) const {
        const Id id = idIn(object, key);
        if (!scene_.meshes.find(id)) {
            refuse(memberOf(object, key).line, "\"{}\": no mesh has id {}", key, fmt::underlying(id));
        }
        return id;
    }

    template <typename Object>
    [[nodiscard]] Object withMesh(Object object, const Json& row) const {
        object.mesh = meshIn(row, "mesh");
        return object;
    }

    [[nodiscard]] Port portIn(const Json& object, std::string_view key) const {
        static const FieldInfo side{.key = "side", .label = translated("A side"), .choices = {{"start"}, {"end"}}};
        const Json& port = memberOf(object, key);
        expectKeys(port, {"track", "side"});
        const bool atStart = std::get<std::string>(valueIn(port, side, std::string())) == "start";
        return {trackIn(port, "track"), atStart ? Side::Start : Side::End};
    }

    [[nodiscard]] Turnout readTurnout(const Json& row) const {
        auto turnout = readFields<Turnout>(row, {"id", "type", "parent", "branch"});
        turnout.type = turnoutTypes_.typeOf(row);
        turnout.parent = trackIn(row, "parent");
        turnout.branch = portIn(row, "branch");
        return turnout;
    }

    [[nodiscard]] Yard readYard(const Json& row) const {
        auto yard = readFields<Yard>(row, {"id", "design", "tracks"});
        yard.spec = readFields<YardSpec>(memberOf(row, "design"), {"type"});
        yard.spec.turnout = turnoutTypes_.typeOf(memberOf(row, "design"));
        for (const Json& track : listIn(row, "tracks")) {
            Json member = Json::object();
            member.add("tracks", track);
            yard.tracks.push_back(trackIn(member, "tracks"));
        }
        return yard;
    }

    [[nodiscard]] Vehicle readVehicle(const Json& row) const {
        auto vehicle = readFields<Vehicle>(row, {"id", "type", "track", "body_mesh", "body_scaled", "loads"});
        vehicle.type = vehicleTypes_.typeOf(row);
        vehicle.track = trackIn(row, "track");
        vehicle.bodyMesh = row.find("body_mesh") != nullptr ? meshIn(row, "body_mesh") : Id::None;
        vehicle.bodyScaled = row.find("body_scaled") == nullptr || std::get<bool>(valueIn(row, {"body_scaled"}, true));
        for (const Json& load : listIn(row, "loads")) {
            vehicle.cargo.push_back(withMesh(readFields<Cargo>(load, {"mesh"}), load));
        }
        return vehicle;
    }

    [[nodiscard]] TrackSpot spotIn(const Json& object, std::string_view key) const {
        const Json& spot = memberOf(object, key);
        expectKeys(spot, {"track", "distance"});
        return {trackIn(spot, "track"),
                numberIn(spot, {"distance", translated("A distance"), Unit::Metres, distanceRange})};
    }

    [[nodiscard]] ClearanceRoute readRoute(const Json& row) const {
        auto route = readFields<ClearanceRoute>(row, {"id", "vehicle", "from", "to"});
        route.vehicle = idIn(row, "vehicle");
        route.from = spotIn(row, "from");
        route.to = spotIn(row, "to");
        return route;
    }

    const Json& root_;
    TypesByKey<TurnoutType> turnoutTypes_;
    TypesByKey<VehicleType> vehicleTypes_;
    Scene scene_;
    std::map<Id, int> lines_;
};

} // namespace

void expectFormat(const Json& root, std::string_view name, int latestVersion, std::string_view title) {
    const Json* format = root.find("format");
    if (format == nullptr || format->scalar != FieldValue(std::string(name))) {
        refuse(format == nullptr ? root.line : format->line, R"(not {}: "format" is not "{}")", title, name);
    }
    const double version =
        numberIn(root, {.key = "version", .label = translated("A version"), .range = {1.0, 1e9}, .whole = true});
    if (version > latestVersion) {
        refuse(memberOf(root, "version").line,
               "saved by a newer Yardwright in format version {}; this one reads up to version {}", version,
               latestVersion);
    }
}

Scene readScene(const Json& root, const std::string& fileName) {
    return SceneReader(root).read(fileName);
}

Result<Scene> parseScene(std::string_view text, const std::string& fileName) {
    return guarded(fileName, [&] {
        return parseJson(text).map([&](const Json& root) {
            // The version comes first: a newer file's unknown keys are no fault of the file.
            expectFormat(root, sceneFormatName, sceneFormatVersion, translated("a Yardwright scene"));
            std::vector<std::string_view> keys{"format",        "version",       "last_id", "coordinate_system",
                                               "tracks",        "turnouts",      "joints",  "buffer_stops",
                                               "vehicles",      "meshes",        "scenery", "fits",
                                               "turnout_types", "vehicle_types", "rules",   crowdSettingsKey};
            keys.insert(keys.end(), {"attribution", "diamonds", "retarders", "yards", shuntingKey, "cloths",
                                     "clearance_routes", "loading_gauge"});
            keys.insert(keys.end(), crowdTableKeys.begin(), crowdTableKeys.end());
            keys.insert(keys.end(), siteKeys.begin(), siteKeys.end());
            expectKeys(root, keys);
            return readScene(root, fileName);
        });
    });
}

} // namespace yardwright
