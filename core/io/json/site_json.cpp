#include "core/io/json/site_json.h"

#include "core/io/json/json_fields.h"
#include "core/io/json/mesh_json.h"

#include <map>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

constexpr int sinceVersion = 3;

template <typename Object>
Json rowOf(const Object& object, const fs::path& sceneFile) {
    Json row = Json::object();
    row.add("id", static_cast<double>(fmt::underlying(object.id)));
    row.addFields(object);
    if constexpr (hasLayer<Object>) {
        addLayerId(row, object.layer);
    }
    if constexpr (requires { object.file; }) {
        addFilePath(row, object.file, fmt::format("\"{}\"", object.name), sceneFile);
    }
    if constexpr (std::is_same_v<Object, Underlay>) {
        if (!object.encoding.empty()) {
            row.add("encoding", object.encoding);
        }
        row.addUnlessEmpty("hidden_layers", listJson(object.hiddenLayers, Json::of));
    }
    return row;
}

Underlay readUnderlay(const Json& row, const fs::path& sceneFile) {
    auto underlay = readFields<Underlay>(row, {"id", "layer", "file", "encoding", "hidden_layers"});
    underlay.file = filePathIn(row, translated("a DXF drawing"), sceneFile);
    underlay.encoding = std::get<std::string>(valueIn(row, {"encoding", translated("An encoding")}, std::string()));
    for (const Json& name : listIn(row, "hidden_layers")) {
        if (name.kind != Json::Kind::Scalar || !std::holds_alternative<std::string>(name.scalar)) {
            refuse(name.line, R"("hidden_layers" must be a list of names)");
        }
        underlay.hiddenLayers.push_back(std::get<std::string>(name.scalar));
    }
    std::ranges::sort(underlay.hiddenLayers);
    return underlay;
}

} // namespace

void addLayerId(Json& object, Id layer) {
    if (layer != Id::None) {
        object.add("layer", static_cast<double>(fmt::underlying(layer)));
    }
}

Id layerIdIn(const Json& row) {
    static const FieldInfo field{.key = "layer", .label = translated("An id"), .range = {1.0, 2e9}, .whole = true};
    return row.find("layer") == nullptr ? Id::None : static_cast<Id>(static_cast<std::uint32_t>(numberIn(row, field)));
}

void addSite(Json& root, const Scene& scene, const fs::path& sceneFile) {
    const auto add = [&](std::string key, const auto& table) {
        root.addUnlessEmpty(std::move(key), listJson(table, [&](const auto& each) { return rowOf(*each, sceneFile); }),
                            sinceVersion);
    };
    add("layers", scene.layers);
    add("pictures", scene.pictures);
    add("underlays", scene.underlays);
    add("dimensions", scene.dimensions);
    add("callouts", scene.callouts);
    if (scene.titleBlock != TitleBlock{}) {
        root.addUnlessEmpty("title_block", fieldsJson(scene.titleBlock), sinceVersion);
    }
}

void readSite(const Json& root, const std::function<Id(const Json&)>& claimId, const fs::path& sceneFile,
              Scene& scene) {
    const auto read = [&]<typename Object>(Table<Object>& table, std::string_view key, const auto& readRow) {
        std::map<Id, Object> objects; // A table fills fastest in order of id.
        for (const Json& row : listIn(root, key)) {
            Object object = readRow(row);
            object.id = claimId(row);
            if constexpr (hasLayer<Object>) {
                object.layer = layerIdIn(row);
            }
            objects.emplace(object.id, object);
        }
        for (auto& [id, object] : objects) {
            table.put(std::move(object));
        }
    };
    read(scene.layers, "layers", [](const Json& row) { return readFields<SiteLayer>(row, {"id"}); });
    read(scene.pictures, "pictures", [&sceneFile](const Json& row) {
        auto picture = readFields<SitePicture>(row, {"id", "layer", "file"});
        picture.file = filePathIn(row, translated("a picture"), sceneFile);
        return picture;
    });
    read(scene.underlays, "underlays", [&sceneFile](const Json& row) { return readUnderlay(row, sceneFile); });
    read(scene.dimensions, "dimensions", [](const Json& row) { return readFields<Dimension>(row, {"id", "layer"}); });
    read(scene.callouts, "callouts", [](const Json& row) { return readFields<Callout>(row, {"id", "layer"}); });
    if (const Json* block = root.find("title_block")) {
        scene.titleBlock = readFields<TitleBlock>(*block);
    }
}

} // namespace yardwright
