#include "editor/tools/spheres/sphere_editor.h"

#include "core/drawing/spheres/sphere_picking.h"
#include "core/scene/edits/removal.h"
#include "editor/tools/mesh_sheets.h"

#include <numeric>

namespace yardwright {
namespace {

std::vector<std::size_t> sizesOf(const SphereTree& tree) {
    std::vector<std::size_t> sizes(tree.levels.size());
    std::ranges::transform(tree.levels, sizes.begin(), &SphereLevel::size);
    return sizes;
}

/// The mesh itself if it has none.
Id latestFitOf(const Scene& scene, Id mesh) {
    const auto fits = scene.fits.referringTo(mesh);
    return fits.empty() ? mesh : fits.back()->id;
}

/// Where the spheres of a group are once its level has been replaced, as by a refit or an undo. Those that have no
/// counterpart are left out.
std::vector<std::size_t> counterparts(const SphereGroup& group, const SphereTree& before, const SphereTree& now) {
    const SphereLevel& old = before.levels.at(group.level);
    const SphereLevel& level = now.levels.at(group.level);
    const bool sameShape = sizesOf(before) == sizesOf(now);
    std::vector<std::size_t> found;
    for (const std::size_t index : group.indices) {
        const Sphere& sphere = old.at(index).sphere;
        // A move keeps the radius, and resizing keeps the centre.
        if (sameShape && (level[index].sphere.centre == sphere.centre || level[index].sphere.radius == sphere.radius)) {
            found.push_back(index);
        } else if (old[index].pinned) {
            const auto kept =
                static_cast<std::size_t>(std::ranges::find(level, sphere, &SphereNode::sphere) - level.begin());
            if (kept < level.size() && std::ranges::count(found, kept) == 0) {
                found.push_back(kept);
            }
        }
    }
    return found;
}

} // namespace

void SphereEditor::restart() {
    known_ = {};
    mesh_ = fit_ = compared_ = takenUp_ = Id::None;
    follow();
}

void SphereEditor::follow() {
    const Scene& scene = session_.scene();
    Id wanted = fit() ? fit_ : Id::None;
    for (const auto& each : scene.meshes) {
        wanted = known_.meshes.find(each->id) ? wanted : each->id;
    }
    for (const auto& each : scene.fits) {
        wanted = known_.fits.find(each->id) == each ? wanted : each->id;
    }
    if (wanted == Id::None && mesh()) {
        wanted = fit_ == Id::None ? mesh_ : latestFitOf(scene, mesh_);
    } else if (wanted == Id::None && !scene.meshes.empty()) {
        wanted = latestFitOf(scene, (*scene.meshes.begin())->id);
    }
    const auto before = known_.fits.find(fit_);
    const SphereGroup selected = spheres_;
    known_ = scene;
    focus(wanted);
    if (const auto now = fit(); before && now && now != before && now->id == before->id &&
                                spheres_.level == selected.level && !selected.indices.empty()) {
        spheres_.indices = counterparts(selected, before->tree, now->tree);
    }
}

void SphereEditor::focus(Id id) {
    const auto chosen = session_.scene().fits.find(id);
    const Id before = std::exchange(fit_, chosen ? id : Id::None);
    mesh_ = chosen ? chosen->mesh : id;
    if (compared_ == fit_ && chosen) {
        compared_ = before;
    }
    if (!chosen || !compared() || compared()->mesh != mesh_) {
        compared_ = Id::None;
    }
    const std::vector<std::size_t> sizes = chosen ? sizesOf(chosen->tree) : std::vector<std::size_t>{1};
    if (fit_ != before || sizes != sizes_) {
        const bool onLast = spheres_.level + 1 >= sizes_.size();
        spheres_ = {onLast ? sizes.size() - 1 : std::min(spheres_.level, sizes.size() - 1), {}};
    }
    sizes_ = sizes;
}

void SphereEditor::turnTo(Id object) {
    const Scene& scene = session_.scene();
    const Id wanted = meshOf(scene, object);
    if (std::exchange(takenUp_, object) == object) {
        return;
    }
    if (scene.fits.find(object)) {
        focus(object);
    } else if (wanted != Id::None && wanted != mesh_) {
        focus(latestFitOf(scene, wanted));
    }
}

void SphereEditor::setLevel(std::size_t level) {
    if (level != spheres_.level && level < sizes_.size()) {
        spheres_ = {level, {}};
    }
}

void SphereEditor::click(std::optional<std::size_t> sphere, bool shift) {
    if (!shift) {
        spheres_.indices.clear();
    }
    if (sphere && std::erase(spheres_.indices, *sphere) == 0) {
        spheres_.indices.push_back(*sphere);
    }
}

void SphereEditor::selectLevel() {
    spheres_.indices.resize(fit() ? sizes_.at(spheres_.level) : 0);
    std::iota(spheres_.indices.begin(), spheres_.indices.end(), std::size_t{0});
}

std::vector<std::shared_ptr<const SphereFit>> SphereEditor::fits() const {
    return session_.scene().fits.referringTo(mesh_);
}

std::size_t SphereEditor::comparedLevel() const {
    const std::vector<std::size_t> sizes = sizesOf(compared()->tree);
    const auto apart = [wanted = static_cast<double>(sizes_.at(spheres_.level))](std::size_t size) {
        return std::abs(std::log(static_cast<double>(size) / wanted));
    };
    // A root is the same in every fit, and worth showing only beside another root.
    const bool skipsRoot = spheres_.level > 0 && sizes.size() > 1;
    return static_cast<std::size_t>(
        std::ranges::min_element(sizes.begin() + (skipsRoot ? 1 : 0), sizes.end(), {}, apart) - sizes.begin());
}

bool SphereEditor::selectionIsPinned() const {
    const auto own = fit();
    return own && !spheres_.indices.empty() && std::ranges::all_of(spheres_.indices, [&](std::size_t index) {
               return own->tree.at({spheres_.level, index}).pinned;
           });
}

std::string SphereEditor::stepOf(const std::string& forOne, const std::string& forSeveral) const {
    return spheres_.indices.size() == 1 ? forOne : forSeveral;
}

Result<void> SphereEditor::edit(const std::string& step, const Edit& change) {
    if (!fit()) {
        return fail("There are no spheres yet: fit some first");
    }
    return change(fit()->tree).map([&](EditedTree edited) {
        spheres_ = std::move(edited.spheres);
        sizes_ = sizesOf(edited.tree);
        SphereFit changed = *fit();
        changed.tree = std::move(edited.tree);
        Scene scene = session_.scene();
        scene.fits.put(std::move(changed));
        known_ = scene; // The edit has said what is selected in it.
        session_.commit(step, std::move(scene), session_.selection());
        follow();
    });
}

Result<void> SphereEditor::deleteSelected() {
    if (spheres_.indices.empty()) {
        return fail("Select the spheres to delete first");
    }
    return edit(stepOf(translated("Delete sphere"), translated("Delete spheres")),
                [this](const SphereTree& tree) { return deleteSpheres(tree, spheres_); });
}

Result<void> SphereEditor::pinSelected(bool pinned) {
    return edit(pinned ? stepOf(translated("Pin sphere"), translated("Pin spheres"))
                       : stepOf(translated("Unpin sphere"), translated("Unpin spheres")),
                [&](const SphereTree& tree) { return pinSpheres(tree, spheres_, pinned); });
}

Result<void> SphereEditor::mirrorSelected(int axis) {
    if (!mesh() || !mesh()->hasTriangles()) {
        return fail("Without the mesh there is no middle to mirror in");
    }
    return edit(stepOf(translated("Mirror sphere"), translated("Mirror spheres")), [&](const SphereTree& tree) {
        return mirrorSpheres(tree, spheres_, axis, mesh()->model->bounds.center()[axis]);
    });
}

Result<void> SphereEditor::duplicateSelected(const Vec3& direction) {
    return edit(stepOf(translated("Duplicate sphere"), translated("Duplicate spheres")), [&](const SphereTree& tree) {
        const double radius = tree.at({spheres_.level, spheres_.indices.at(0)}).sphere.radius;
        return duplicateSpheres(tree, spheres_, 0.5 * radius * direction);
    });
}

Result<void> SphereEditor::addOn(const SphereScene& shown, const Ray& ray) {
    const std::optional<Sphere> sphere = sphereToAddOn(shown, ray);
    if (!sphere) {
        return fail("Click on the mesh to add a sphere there");
    }
    return edit(translated("Add sphere"),
                [&](const SphereTree& tree) { return addSphere(tree, spheres_.level, *sphere); });
}

Result<void> SphereEditor::remove(Id id) {
    const std::string step = session_.scene().fits.find(id)     ? translated("Delete fit")
                             : session_.scene().cloths.find(id) ? translated("Delete cloth")
                                                                : translated("Remove mesh");
    return removeObjects(session_.scene(), {id}).map([&](Scene scene) {
        session_.commit(step, std::move(scene), {});
        follow();
    });
}

} // namespace yardwright
