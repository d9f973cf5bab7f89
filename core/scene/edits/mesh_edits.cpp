#include "core/scene/edits/mesh_edits.h"

#include "core/base/text.h"
#include "core/scene/box_mesh.h"
#include "core/scene/edits/names.h"
#include "core/scene/mesh_placement.h"

namespace yardwright {
namespace {

namespace fs = std::filesystem;

fs::path absoluteOf(const fs::path& file) {
    std::error_code noFolder;
    const fs::path whole = fs::absolute(file, noFolder);
    // After a symbolic link, ".." does not undo the step before it.
    const fs::path plain = std::ranges::count(whole, "..") == 0
                               ? whole.lexically_normal()
                               : fs::weakly_canonical(whole.parent_path(), noFolder) / whole.filename();
    return noFolder ? file : plain;
}

/// Most meshes are of things from a few centimetres to a few hundred metres long.
MeshUnit likelyUnit(double longestSide, MeshUnit smallUnit) {
    constexpr double longestInMetres = 250.0;
    constexpr double longestInCentimetres = 5000.0;
    if (longestSide <= longestInMetres) {
        return MeshUnit::Metres;
    }
    return longestSide <= longestInCentimetres ? smallUnit : MeshUnit::Millimetres;
}

std::string usualName(const FitOptions& options) {
    if (options.method == FitMethod::Octree) {
        return translated("Octree 1");
    }
    return options.layout == FitLayout::Tree ? translated("Tree 1") : translated("Set 1");
}

template <typename Object>
Result<Scene> add(Scene scene, Table<Object> Scene::* table, Object object) {
    for (const Id mesh : ownersOf(object)) {
        if (!scene.meshes.find(mesh)) {
            return fail("The mesh is no longer in the scene");
        }
    }
    object.name = Namer(scene).like(object.name);
    return validateFields(object).map([&] {
        object.id = scene.newId();
        (scene.*table).put(std::move(object));
        return std::move(scene);
    });
}

} // namespace

MeshAsset guessedMesh(const fs::path& file, std::shared_ptr<const Model> model, const std::string& encoding) {
    MeshAsset mesh{.name = wellFormed(file.stem().string()),
                   .file = absoluteOf(file),
                   .encoding = encoding,
                   .model = std::move(model)};
    if (!mesh.hasTriangles()) {
        return mesh;
    }
    if (const std::optional<StatedFrame>& stated = mesh.model->stated) {
        mesh.unit = unitOfLength(stated->metresPerUnit).value_or(MeshUnit::Metres);
        mesh.up = stated->zUp ? UpAxis::Z : UpAxis::Y;
        return mesh;
    }
    const Box3& box = mesh.model->bounds;
    const double longest = box.sizes().maxCoeff();
    const bool fromCad = lowerCase(file.extension()) == ".stl";
    const auto standsOn = [&](int axis) { return std::abs(box.min()[axis]) <= 0.01 * longest; };
    constexpr double onAMap = 1e5;
    if (std::abs(box.center().y()) > std::max(onAMap, 10.0 * longest) && std::abs(box.center().z()) < onAMap) {
        mesh.up = UpAxis::Z; // Its y is a northing, and those are in metres.
    } else {
        mesh.unit = likelyUnit(longest, fromCad ? MeshUnit::Millimetres : MeshUnit::Centimetres);
        mesh.up = (standsOn(1) == standsOn(2) ? fromCad : standsOn(2)) ? UpAxis::Z : UpAxis::Y;
    }
    return mesh;
}

Result<Scene> addMesh(Scene scene, MeshAsset mesh) {
    return add(std::move(scene), &Scene::meshes, std::move(mesh));
}

Result<Scene> addFit(Scene scene, SphereFit fit) {
    fit.name = fit.name.empty() ? usualName(fit.options) : fit.name;
    return validateFields(fit.options).and_then([&] { return validate(fit.tree); }).and_then([&] {
        return add(std::move(scene), &Scene::fits, std::move(fit));
    });
}

Result<Scene> addScenery(Scene scene, Scenery scenery) {
    scenery.name = scenery.name.empty() ? nameOf(scene, scenery.mesh) + " 1" : scenery.name;
    return add(std::move(scene), &Scene::scenery, std::move(scenery));
}

Scenery sceneryInPlace(const MeshAsset& mesh) {
    const Vec3 foot = footOf(mesh);
    return {.mesh = mesh.id, .east = foot.x(), .north = foot.y(), .level = foot.z()};
}

Result<Scene> changeScenery(Scene scene, const Scenery& scenery) {
    if (!scene.scenery.find(scenery.id) || !scene.meshes.find(scenery.mesh)) {
        return fail("The scenery or its mesh is no longer in the scene");
    }
    return validateFields(scenery).map([&] {
        scene.scenery.put(scenery);
        return std::move(scene);
    });
}

Result<Scene> relinkMesh(Scene scene, Id mesh, const fs::path& file, std::shared_ptr<const Model> model,
                         const std::string& encoding) {
    if (!scene.meshes.find(mesh)) {
        return fail("The mesh is no longer in the scene");
    }
    MeshAsset relinked = scene.meshes.at(mesh);
    relinked.file = absoluteOf(file);
    relinked.encoding = encoding;
    relinked.model = std::move(model);
    scene.meshes.put(std::move(relinked));
    return scene;
}

Result<Scene> setVehicleBody(Scene scene, Id vehicle, Id mesh) {
    if (!scene.vehicles.find(vehicle) || (mesh != Id::None && !scene.meshes.find(mesh))) {
        return fail("The vehicle or the mesh is no longer in the scene");
    }
    Vehicle changed = scene.vehicles.at(vehicle);
    changed.bodyMesh = mesh;
    scene.vehicles.put(std::move(changed));
    return scene;
}

Id adoptMesh(Scene& draft, const Scene& source, Id mesh) {
    if (mesh == Id::None) {
        return Id::None;
    }
    MeshAsset wanted = source.meshes.at(mesh);
    const auto sameShape = [&wanted](const MeshAsset& own) {
        return own.file == wanted.file &&
               (!isBox(own) || (isBox(wanted) && own.model->bounds.sizes() == wanted.model->bounds.sizes()));
    };
    // Its unit or name may have been changed since it was copied.
    if (const auto same = draft.meshes.find(mesh); same && sameShape(*same)) {
        return mesh;
    }
    for (const auto& own : draft.meshes) {
        if (sameShape(*own) && own->unit == wanted.unit && own->up == wanted.up) {
            return own->id;
        }
    }
    wanted.name = Namer(draft).like(wanted.name);
    wanted.id = draft.newId();
    draft.meshes.put(std::move(wanted));
    return draft.lastId;
}

} // namespace yardwright
