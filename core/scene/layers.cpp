#include "core/scene/layers.h"

#include "core/scene/diff.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/removal.h"

namespace yardwright {
namespace {

template <typename Visit, typename AnyScene>
void forEachLayeredTable(Visit visit, AnyScene& scene) {
    visit(scene.tracks);
    visit(scene.scenery);
    forEachSiteTable(visit, scene);
}

/// The layers that must all be locked for the object to be so.
template <typename Object>
std::vector<Id> layersHolding(const Scene& scene, const Object& object) {
    if constexpr (hasLayer<Object>) {
        return {object.layer};
    } else if constexpr (std::is_same_v<Object, Turnout>) {
        return {scene.tracks.at(object.parent).layer};
    } else {
        std::vector<Id> ids = std::is_same_v<Object, Vehicle> ? std::vector<Id>() : tracksOf(object);
        std::ranges::transform(ids, ids.begin(), [&scene](Id track) { return scene.tracks.at(track).layer; });
        return ids;
    }
}

template <typename Object, typename Contents>
bool isOnlyFoundAgain(Object was, const Object& is, Contents Object::* contents) {
    was.file = is.file;
    return !std::exchange(was.*contents, is.*contents) && was == is;
}

/// A lock keeps things in their places, and is no reason to leave a missing file missing.
template <typename Object>
bool isOnlyFoundAgain(const Object& was, const Object& is) {
    if constexpr (std::is_same_v<Object, SitePicture>) {
        return isOnlyFoundAgain(was, is, &SitePicture::raster);
    } else if constexpr (std::is_same_v<Object, Underlay>) {
        return isOnlyFoundAgain(was, is, &Underlay::linework);
    } else {
        return false;
    }
}

} // namespace

Id layerOf(const Scene& scene, Id id) {
    if (const auto cloth = scene.cloths.find(id)) {
        return layerOf(scene, cloth->host);
    }
    const Id track = trackOf(scene, id);
    Id layer = Id::None;
    forEachLayeredTable(
        [&](const auto& table) {
            if (const auto object = table.find(track == Id::None ? id : track)) {
                layer = object->layer;
            }
        },
        scene);
    return layer;
}

Selection objectsOn(const Scene& scene, Id layer) {
    Selection found;
    forEachLayeredTable(
        [&](const auto& table) {
            for (const auto& object : table.referringTo(layer)) {
                found.push_back({object->id});
            }
        },
        scene);
    return found;
}

bool hidesAnything(const Scene& scene) {
    return std::ranges::any_of(scene.layers, [](const auto& layer) { return layer->hidden; });
}

bool isHidden(const Scene& scene, Id id) {
    if (const auto cloth = scene.cloths.find(id)) {
        return isHidden(scene, cloth->host);
    }
    bool hidden = false;
    const auto look = [&]<typename Object>(const Table<Object>& table) {
        if (const auto object = table.find(id)) {
            if constexpr (hasLayer<Object>) {
                hidden = onHiddenLayer(scene, *object);
            } else if constexpr (std::is_same_v<Object, ClearanceRoute>) {
                hidden = std::ranges::any_of(ownersOf(*object), [&](Id owner) { return isHidden(scene, owner); });
            } else {
                hidden = std::ranges::any_of(tracksOf(*object),
                                             [&](Id track) { return onHiddenLayer(scene, scene.tracks.at(track)); });
            }
        }
    };
    if (hidesAnything(scene)) {
        forEachTable(look, scene);
    }
    return hidden;
}

Scene withoutHidden(Scene scene) {
    for (const auto& layer : Table<SiteLayer>(scene.layers)) {
        // From the last, so that less of each table has to move up.
        Selection objects = layer->hidden ? objectsOn(scene, layer->id) : Selection();
        std::ranges::reverse(objects);
        for (const Pick& pick : objects) {
            removeWithDependants(scene, pick.id);
        }
    }
    return scene;
}

Result<void> requireUnlocked(const Scene& before, const Scene& after) {
    const auto isLocked = [&](Id id) {
        const auto was = before.layers.find(id);
        const auto is = after.layers.find(id);
        return was && was->locked && (!is || is->locked);
    };
    Result<void> free;
    const auto check = [&](const Scene& scene, const auto& object, bool isNow) {
        const std::vector<Id> layers = free && object ? layersHolding(scene, *object) : std::vector<Id>();
        if (!layers.empty() && std::ranges::all_of(layers, isLocked)) {
            const std::string name = nameOf(scene, object->id);
            const std::string& layer = before.layers.at(layers.front()).name;
            free = isNow ? fail("{} is on the locked layer \"{}\"; unlock that in Layers first", name, layer)
                         : fail("{} would be on the locked layer \"{}\"; unlock that in Layers first", name, layer);
        }
    };
    if (std::ranges::none_of(before.layers, [&](const auto& layer) { return isLocked(layer->id); })) {
        return free;
    }
    for (const Id id : diff(before, after).changed) {
        forEachTable(
            [&](const auto& old, const auto& now) {
                const auto was = old.find(id);
                if (const auto is = now.find(id); !was || !is || (*was != *is && !isOnlyFoundAgain(*was, *is))) {
                    check(before, was, true);
                    check(after, is, false);
                }
            },
            before, after);
    }
    return free;
}

Scene addLayer(Scene scene, const std::string& name) {
    const bool taken = std::ranges::any_of(scene.layers, [&name](const auto& layer) { return layer->name == name; });
    SiteLayer layer{.name = taken ? Namer(scene).like(name) : name};
    layer.id = scene.newId();
    scene.layers.put(std::move(layer));
    return scene;
}

Scene moveToLayer(Scene scene, const Selection& objects, Id layer) {
    forEachLayeredTable(
        [&](auto& table) {
            for (const Pick& pick : objects) {
                if (const auto old = table.find(pick.id)) {
                    auto moved = *old;
                    moved.layer = layer;
                    table.put(std::move(moved));
                }
            }
        },
        scene);
    return scene;
}

} // namespace yardwright
