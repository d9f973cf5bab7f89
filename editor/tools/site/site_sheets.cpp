#include "editor/tools/site/site_sheets.h"

#include "core/base/plain_line.h"
#include "core/geometry/raster.h"
#include "core/scene/edits/site_edits.h"
#include "core/scene/layers.h"
#include "core/scene/site_shapes.h"
#include "editor/tools/mesh_sheets.h"

namespace yardwright {
namespace {

template <typename Object>
void addFields(SheetBuilder& sheet, const Object& object, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        sheet.addField(object, key, putOnSite<Object>).shared = key == "opacity" || key == "offset" || key == "level";
    }
}

void showFile(SheetBuilder& sheet, const std::filesystem::path& file, bool present) {
    sheet.show(present ? translated("File") : translated("Missing file"), file.filename().string());
    sheet.rows.back().info.help = file.string();
}

SheetBuilder sheetOf(const Scene& scene, const SiteLayer& layer) {
    SheetBuilder sheet{translated("Layer")};
    sheet.addName(scene, layer.id);
    for (const std::string_view key : {"hidden", "locked"}) {
        sheet
            .addField(layer, key,
                      [](Scene now, const SiteLayer& changed) {
                          now.layers.put(changed);
                          return now;
                      })
            .shared = true;
    }
    sheet.show(translated("Objects"), Unit::None, static_cast<double>(objectsOn(scene, layer.id).size()),
               translated("A double click on the layer selects them"));
    return sheet;
}

SheetBuilder sheetOf(const Scene& scene, const SitePicture& picture) {
    SheetBuilder sheet{translated("Picture")};
    sheet.addName(scene, picture.id);
    addFields(sheet, picture, {"east", "north", "heading"});
    sheet
        .addField(picture, "width",
                  [old = picture.width](const Scene& now, SitePicture changed) {
                      changed.height *= changed.width / old;
                      return putOnSite(now, changed);
                  })
        .info.help = translated("On the ground; the height follows");
    addFields(sheet, picture, {"height", "opacity"});
    showFile(sheet, picture.file, picture.raster != nullptr);
    if (picture.raster) {
        sheet.show(translated("Pixels"), fmt::format("{} × {}", picture.raster->width, picture.raster->height));
        sheet.show(translated("One pixel"), Unit::Metres, picture.width / picture.raster->width);
    }
    return sheet;
}

SheetBuilder sheetOf(const Scene& scene, const Underlay& underlay) {
    SheetBuilder sheet{translated("DXF underlay")};
    sheet.addName(scene, underlay.id);
    addFields(sheet, underlay, {"east", "north", "heading", "scale"});
    showFile(sheet, underlay.file, underlay.linework != nullptr);
    constexpr std::size_t mostRows = 300;
    for (std::size_t i = 0; underlay.linework && i < std::min(underlay.linework->layers.size(), mostRows); ++i) {
        constexpr std::size_t longestLabel = 16;
        const std::string& name = underlay.linework->layers[i].name;
        const std::u32string letters = lettersOf(name);
        const std::string label = letters.size() > longestLabel
                                      ? utf8Of(letters.substr(0, 6) + U"…" + letters.substr(letters.size() - 9))
                                      : name;
        sheet.add({.key = "show " + name, .label = label, .help = translated("Show the drawing's layer {}", name)},
                  !std::ranges::binary_search(underlay.hiddenLayers, name),
                  [underlay, name](const Scene& now, bool shown) {
                      Underlay changed = underlay;
                      std::erase(changed.hiddenLayers, name);
                      if (!shown) {
                          changed.hiddenLayers.insert(std::ranges::lower_bound(changed.hiddenLayers, name), name);
                      }
                      return putOnSite(now, changed);
                  });
    }
    return sheet;
}

SheetBuilder sheetOf(const Scene& scene, const Dimension& dimension) {
    SheetBuilder sheet{translated("Dimension")};
    sheet.addName(scene, dimension.id);
    addFields(sheet, dimension, {"text", "length", "offset", "east", "north", "heading"});
    return sheet;
}

SheetBuilder sheetOf(const Scene& /*scene*/, const Callout& callout) {
    SheetBuilder sheet{translated("Call-out")};
    addFields(sheet, callout, {"text", "east", "north", "level", "heading", "length"});
    return sheet;
}

} // namespace

std::optional<SheetBuilder> siteSheet(const Scene& scene, Id id) {
    std::optional<SheetBuilder> sheet;
    const auto look = [&](const auto& table) {
        if (const auto object = table.find(id)) {
            sheet = sheetOf(scene, *object);
        }
    };
    look(scene.layers);
    forEachSiteTable(look, scene);
    return sheet;
}

void addLayerRow(SheetBuilder& sheet, const Scene& scene, const Pick& pick) {
    if (scene.layers.empty() || pick.part != Part::Whole ||
        !(scene.tracks.find(pick.id) || scene.scenery.find(pick.id) || isOnSite(scene, pick.id))) {
        return;
    }
    FieldInfo info{.key = "layer", .label = translated("Layer"), .choices = {{keyOf(Id::None), translated("None")}}};
    for (const auto& layer : scene.layers) {
        info.choices.push_back({keyOf(layer->id), layer->name});
    }
    sheet
        .add(info, keyOf(layerOf(scene, pick.id)),
             [pick](const Scene& now, const std::string& key) { return moveToLayer(now, {pick}, meshWithKey(key)); })
        .shared = true;
    // Right under the name.
    std::rotate(sheet.rows.begin() + (sheet.rows.size() > 1 ? 1 : 0), sheet.rows.end() - 1, sheet.rows.end());
}

} // namespace yardwright
