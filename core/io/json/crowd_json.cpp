#include "core/io/json/crowd_json.h"

#include "core/io/json/json_fields.h"
#include "core/scene/crowd_links.h"

#include <map>

namespace yardwright {
namespace {

/// Calls `visit` with the key and the member for all that is neither a scalar nor a link.
template <typename Object, typename Visit>
void forEachShape(Object& object, Visit visit) {
    using Kind = std::remove_const_t<Object>;
    if constexpr (requires { object.shape; }) {
        visit("shape", object.shape);
    } else if constexpr (std::is_same_v<Kind, crowd::Wall>) {
        visit("line", object.line);
    } else if constexpr (std::is_same_v<Kind, crowd::Stair>) {
        visit("foot", object.foot);
        visit("head", object.head);
    } else if constexpr (isOneOf<Kind, crowd::Gate, crowd::CountingLine>) {
        visit("from", object.from);
        visit("to", object.to);
    } else if constexpr (std::is_same_v<Kind, crowd::Waypoint>) {
        visit("point", object.point);
    }
    if constexpr (std::is_same_v<Kind, crowd::Source>) {
        visit("points", object.points);
    } else if constexpr (std::is_same_v<Kind, crowd::Gate>) {
        visit("closed", object.closed);
    }
}

Json jsonOf(Id id) {
    return id == Id::None ? Json() : Json::of(static_cast<double>(fmt::underlying(id)));
}

Json jsonOf(const Vec2& point) {
    return listJson(std::array{point.x(), point.y()}, Json::of);
}

Json jsonOf(const Interval& times) {
    return jsonOf(Vec2(times.from, times.to));
}

template <typename Item>
Json jsonOf(const std::vector<Item>& items) {
    return listJson(items, [](const Item& item) { return jsonOf(item); });
}

Json jsonOf(const Polygon& polygon) {
    Json rings = jsonOf(polygon.holes);
    rings.items.insert(rings.items.begin(), jsonOf(polygon.outline));
    return rings;
}

void addUnlessAbsent(Json& row, std::string_view key, Json value) {
    if (value.kind == Json::Kind::Scalar || !value.items.empty()) {
        row.add(std::string(key), std::move(value));
    }
}

template <typename Object>
Json rowOf(const Object& object, const std::function<std::string(const VehicleType&)>& keyOfCar) {
    Json row = Json::object();
    row.add("id", jsonOf(object.id));
    row.addFields(object);
    forEachLink(object, [&row](const auto& link, const auto& ids) { addUnlessAbsent(row, link.key, jsonOf(ids)); });
    if constexpr (std::is_same_v<Object, Train>) {
        row.add("type", keyOfCar(object.car));
    }
    forEachShape(object, [&row](const char* key, const auto& shape) { addUnlessAbsent(row, key, jsonOf(shape)); });
    return row;
}

Json settingsJson(const crowd::Settings& settings) {
    Json object = fieldsJson(settings);
    if (const std::optional<crowd::Pace> pace = crowd::paceOf(settings.headway)) {
        object.add("profile", crowd::paceChoices()[static_cast<std::size_t>(*pace)].key);
    } else {
        object.add("headway", fieldsJson(settings.headway));
    }
    object.add("platform", fieldsJson(settings.platform));
    object.add("habits", fieldsJson(settings.habits));
    return object;
}

/// Sets the scalars that the row has, and leaves the others as they are.
template <typename Owner>
void readGivenFields(const Json& row, std::vector<std::string_view> keys, Owner& owner) {
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        keys.push_back(field.info.key);
    }
    expectKeys(row, keys);
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        if (row.find(field.info.key) != nullptr) {
            field.set(owner, valueIn(row, field.info, field.get(owner)));
        }
    }
}

crowd::Settings readSettings(const Json& object) {
    crowd::Settings settings;
    readGivenFields(object, {"profile", "headway", "platform", "habits"}, settings);
    if (object.find("profile") != nullptr) {
        const FieldInfo profile{.key = "profile", .label = translated("A profile"), .choices = crowd::paceChoices()};
        const std::size_t pace = choiceIndex(profile, std::get<std::string>(valueIn(object, profile, std::string())));
        settings.headway = crowd::parametersOf(static_cast<crowd::Pace>(pace));
    }
    const auto readPart = [&object](std::string_view key, auto& parameters) {
        if (const Json* part = object.find(key)) {
            readGivenFields(*part, {}, parameters);
        }
    };
    readPart("headway", settings.headway);
    readPart("platform", settings.platform);
    readPart("habits", settings.habits);
    return settings;
}

template <typename Value>
const Value* scalarOf(const Json& json) {
    return json.kind == Json::Kind::Scalar ? std::get_if<Value>(&json.scalar) : nullptr;
}

void readShape(const Json& json, std::string_view key, Vec2& pair) {
    if (json.kind != Json::Kind::List || json.items.size() != 2 || scalarOf<double>(json.items[0]) == nullptr ||
        scalarOf<double>(json.items[1]) == nullptr) {
        refuse(json.line, R"("{}": a pair of numbers belongs here, such as [12.5, 30])", key);
    }
    pair = {*scalarOf<double>(json.items[0]), *scalarOf<double>(json.items[1])};
}

void readShape(const Json& json, std::string_view key, Interval& times) {
    Vec2 pair;
    readShape(json, key, pair);
    times = {pair.x(), pair.y()};
}

template <typename Item>
void readShape(const Json& json, std::string_view key, std::vector<Item>& items) {
    if (json.kind != Json::Kind::List) {
        refuse(json.line, R"("{}": a list of pairs belongs here, such as [[0, 0], [12.5, 30]])", key);
    }
    items.resize(json.items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        readShape(json.items[i], key, items[i]);
    }
}

void readShape(const Json& json, std::string_view key, Polygon& polygon) {
    if (const auto* text = scalarOf<std::string>(json)) {
        std::vector<Polygon> polygons = orRefuse(polygonsOfWkt(*text), json.line);
        if (polygons.size() != 1) {
            refuse(json.line, R"("{}" must be one polygon, not {}; give each its own row)", key, polygons.size());
        }
        polygon = std::move(polygons.front());
        return;
    }
    if (json.kind != Json::Kind::List || json.items.empty() ||
        (!json.items[0].items.empty() && json.items[0].items[0].kind != Json::Kind::List)) {
        refuse(json.line, R"("{}" must be a list of rings, such as [[[0, 0], [4, 0], [4, 3]]], or well-known text)",
               key);
    }
    readShape(json, key, polygon.holes);
    polygon.outline = std::move(polygon.holes.front());
    polygon.holes.erase(polygon.holes.begin());
}

class CrowdReader {
public:
    CrowdReader(const RowContext& context, Scene& scene) : context_(context), scene_(scene) {
        for (const auto& track : scene.tracks) {
            named_.emplace(track->name, track->id);
        }
    }

    template <typename Object>
    void read(std::span<const Json> rows, Table<Object>& table) {
        std::map<Id, Object> objects; // A table fills fastest in order of id.
        for (const Json& row : rows) {
            Object object = objectOf<Object>(row);
            named_.emplace(object.name, object.id);
            objects.emplace(object.id, std::move(object));
        }
        for (auto& [id, object] : objects) {
            table.put(std::move(object));
        }
    }

private:
    template <typename Object>
    Object objectOf(const Json& row) {
        Object object;
        std::vector<std::string_view> keys{"id"};
        forEachLink(object, [&keys](const auto& link, const auto& /*ids*/) { keys.push_back(link.key); });
        forEachShape(object, [&keys](const char* key, const auto& /*shape*/) { keys.emplace_back(key); });
        if constexpr (std::is_same_v<Object, Train>) {
            keys.emplace_back("type");
            object.car = context_.carOf(row);
        }
        readGivenFields(row, std::move(keys), object);
        object.name = textIn(row, "name");
        object.id = context_.claimId(row);
        forEachLink(object, [&](const auto& link, auto& ids) { readLink(row, link, ids); });
        forEachShape(object, [&row](std::string_view key, auto& shape) {
            if ((key != "points" && key != "closed") || row.find(key) != nullptr) {
                readShape(memberOf(row, key), key, shape);
            }
        });
        return object;
    }

    template <typename Target>
    void readLink(const Json& row, const Link<Target>& link, Id& id) const {
        const Json* given = link.optional ? row.find(link.key) : &memberOf(row, link.key);
        if (given != nullptr && (given->kind != Json::Kind::Null || !link.optional)) {
            id = targetOf(*given, link);
        }
    }

    template <typename Target>
    void readLink(const Json& row, const Link<Target>& link, std::vector<Id>& ids) const {
        for (const Json& item : listIn(row, link.key)) {
            ids.push_back(targetOf(item, link));
        }
    }

    template <typename Target>
    [[nodiscard]] Id targetOf(const Json& json, const Link<Target>& link) const {
        return targetOf(json, link.key, translationOf(link.kind),
                        [&](Id id) { return (scene_.*link.table).find(id) != nullptr; });
    }

    /// The object that an id or a name stands for.
    Id targetOf(const Json& json, std::string_view key, std::string_view kind,
                const std::function<bool(Id)>& exists) const {
        if (const auto* number = scalarOf<double>(json)) {
            const auto whole = static_cast<std::uint32_t>(std::clamp(*number, 0.0, 4e9));
            if (whole != *number || !exists(static_cast<Id>(whole))) {
                refuse(json.line, R"("{}": no {} has id {})", key, kind, *number);
            }
            return static_cast<Id>(whole);
        }
        const auto* name = scalarOf<std::string>(json);
        if (name == nullptr) {
            refuse(json.line, R"("{}" must give the id or the name of a {})", key, kind);
        }
        Id found = Id::None;
        for (auto [each, end] = named_.equal_range(*name); each != end; ++each) {
            if (exists(each->second) && std::exchange(found, each->second) != Id::None) {
                refuse(json.line, R"("{}": more than one {} is named "{:.60}"; give its id)", key, kind, *name);
            }
        }
        if (found == Id::None) {
            refuse(json.line, R"("{}": no {} is named "{:.60}")", key, kind, *name);
        }
        return found;
    }

    const RowContext& context_;
    Scene& scene_;
    std::multimap<std::string, Id> named_;
};

} // namespace

void addCrowd(Json& root, const Scene& scene, const std::function<std::string(const VehicleType&)>& keyOfCar) {
    if (hasCrowd(scene) || scene.crowdSettings != crowd::Settings{}) {
        root.add(std::string(crowdSettingsKey), settingsJson(scene.crowdSettings));
    }
    std::size_t kind = 0;
    forEachCrowdTable(
        [&](const auto& table) {
            root.addUnlessEmpty(std::string(crowdTableKeys.at(kind++)),
                                listJson(table, [&](const auto& object) { return rowOf(*object, keyOfCar); }));
        },
        scene);
}

void readCrowd(const Json& root, const RowContext& context, Scene& scene) {
    if (const Json* settings = root.find(crowdSettingsKey)) {
        scene.crowdSettings = readSettings(*settings);
    }
    CrowdReader reader(context, scene);
    std::size_t kind = 0;
    forEachCrowdTable([&](auto& table) { reader.read(listIn(root, crowdTableKeys.at(kind++)), table); }, scene);
}

} // namespace yardwright
