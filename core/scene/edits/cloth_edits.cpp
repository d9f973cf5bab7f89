#include "core/scene/edits/cloth_edits.h"

#include "core/scene/cloth/cloth_host.h"
#include "core/scene/cloth/draping.h"
#include "core/scene/edits/names.h"
#include "core/scene/mesh_placement.h"

#include <set>

namespace yardwright {
namespace {

auto sheetOf(const Cloth& cloth) {
    return std::tie(cloth.length, cloth.width, cloth.columns, cloth.rows);
}

/// The pins of `old` at the nearest points of another grid over the same sheet.
std::vector<ClothPin> regridded(const Cloth& old, const Cloth& cloth) {
    const auto scaled = [](int index, int was, int is) {
        return static_cast<int>(std::lround(index * (is - 1.0) / (was - 1.0)));
    };
    std::vector<ClothPin> pins;
    std::set<std::size_t> held;
    for (ClothPin pin : old.pins) {
        pin.column = scaled(pin.column, old.columns, cloth.columns);
        pin.row = scaled(pin.row, old.rows, cloth.rows);
        if (!pin.cord && held.insert(cloth.indexOf(pin.column, pin.row)).second) {
            pins.push_back(pin);
        }
    }
    return pins;
}

/// Whether the host has the same meshes at the same places, and for a vehicle, the same body under them.
bool isShapedAlike(const Scene& before, const Scene& after, Id host) {
    const auto was = before.vehicles.find(host);
    const auto is = after.vehicles.find(host);
    if (was && is && was->type != is->type) {
        return false;
    }
    return std::ranges::equal(meshesOn(before, host), meshesOn(after, host),
                              [&](const HostedMesh& old, const HostedMesh& now) {
                                  return before.meshes.at(old.mesh).model == after.meshes.at(now.mesh).model &&
                                         old.place.isApprox(now.place, 1e-12);
                              });
}

Cloth following(const Scene& before, const Scene& after, Cloth cloth) {
    const Cloth was = clothFor(before, cloth.host);
    const Cloth is = clothFor(after, cloth.host);
    cloth.along += is.along - was.along;
    cloth.across += is.across - was.across;
    if (sheetOf(cloth) == sheetOf(was) && cloth.heading == was.heading) {
        std::tie(cloth.length, cloth.width, cloth.columns, cloth.rows) = sheetOf(is);
        cloth.heading = is.heading;
    }
    return cloth;
}

bool isSameShape(const MeshAsset& first, const MeshAsset& second) {
    return first.file == second.file &&
           (!first.model || !second.model || first.model->bounds.isApprox(second.model->bounds));
}

Id adoptFit(Scene& draft, SphereFit fit, Id mesh) {
    for (const auto& own : draft.fits.referringTo(mesh)) {
        if (own->tree == fit.tree) {
            return own->id;
        }
    }
    fit.mesh = mesh;
    fit.name = Namer(draft).like(fit.name);
    fit.id = draft.newId();
    draft.fits.put(std::move(fit));
    return draft.lastId;
}

} // namespace

Result<Scene> addCloth(Scene scene, Id host) {
    if (!scene.meshes.find(host) && !scene.scenery.find(host) && !scene.vehicles.find(host)) {
        return fail("A sheet is dropped on a wagon, on scenery or on a mesh");
    }
    for (const HostedMesh& hosted : meshesOn(scene, host)) {
        if (const MeshAsset& mesh = scene.meshes.at(hosted.mesh); !mesh.hasTriangles()) {
            return fail("The file of {} is missing; relink it first", mesh.name);
        }
    }
    Cloth cloth = clothFor(scene, host);
    cloth.name = Namer(scene).like(scene.vehicles.find(host) ? translated("Tarpaulin 1") : translated("Sheet 1"));
    return validate(cloth).map([&] {
        cloth.id = scene.newId();
        scene.cloths.put(std::move(cloth));
        return std::move(scene);
    });
}

bool isLetGoAlike(const Cloth& first, const Cloth& second) {
    const auto placeOf = [](const Cloth& cloth) {
        return std::tie(cloth.along, cloth.across, cloth.heading, cloth.drop, cloth.fit, cloth.level, cloth.ground);
    };
    return sheetOf(first) == sheetOf(second) && placeOf(first) == placeOf(second);
}

Result<Scene> changeCloth(Scene scene, Cloth cloth) {
    const auto old = scene.cloths.find(cloth.id);
    if (!old) {
        return fail("The cloth is no longer in the scene");
    }
    if (const Result<void> valid = validateFields(cloth); !valid) {
        return failure(valid);
    }
    if (!isLetGoAlike(*old, cloth)) {
        cloth.shape.clear();
    }
    const auto layoutOf = [](const Cloth& each) {
        return std::tie(each.length, each.width, each.along, each.across, each.heading);
    };
    if (layoutOf(*old) != layoutOf(cloth) || sheetOf(*old) != sheetOf(cloth)) {
        cloth.pins = layoutOf(*old) == layoutOf(cloth) ? regridded(*old, cloth) : std::vector<ClothPin>();
        cloth = isTied(*old) ? tiedDown(scene, std::move(cloth)) : std::move(cloth);
    }
    return validate(cloth).map([&] {
        scene.cloths.put(std::move(cloth));
        return std::move(scene);
    });
}

Result<Scene> moveCloth(Scene scene, Id cloth, const Motion& motion) {
    Cloth moved = scene.cloths.at(cloth);
    const Pose host = poseOf(hostFrameOf(scene, moved.host));
    const Vec2 place =
        (1e6 * host.local(motion({host.ahead(moved.along, moved.across)}).point)).array().round() / 1e6 + 0.0;
    moved.along = place.x();
    moved.across = place.y();
    moved.heading = wrapAngle(moved.heading + (motion.to.heading - motion.from.heading));
    return changeCloth(std::move(scene), std::move(moved));
}

Cloth withPinToggled(Cloth cloth, std::size_t point) {
    const auto holds = [&](const ClothPin& pin) { return cloth.indexOf(pin.column, pin.row) == point; };
    if (std::erase_if(cloth.pins, holds) == 0) {
        const auto index = static_cast<int>(point);
        cloth.pins.push_back({index % cloth.columns, index / cloth.columns, cloth.shape.at(point)});
    }
    return cloth;
}

bool isHeld(const Cloth& cloth, std::size_t point) {
    return std::ranges::any_of(cloth.pins,
                               [&](const ClothPin& pin) { return cloth.indexOf(pin.column, pin.row) == point; });
}

bool isTied(const Cloth& cloth) {
    return std::ranges::any_of(cloth.pins, &ClothPin::cord);
}

Cloth untied(Cloth cloth) {
    std::erase_if(cloth.pins, [](const ClothPin& pin) { return pin.cord; });
    return cloth;
}

bool needsDraping(const Scene& before, const Scene& after, Id cloth) {
    const Cloth& was = before.cloths.at(cloth);
    const Cloth& is = after.cloths.at(cloth);
    if (&was != &is) {
        Cloth renamed = was;
        renamed.name = is.name;
        renamed.shape = is.shape;
        if (renamed != is) {
            return true;
        }
    }
    return !isShapedAlike(before, after, is.host) ||
           std::ranges::any_of(meshesOn(after, is.host), [&](const HostedMesh& hosted) {
               const auto old = fitUnder(before, was, hosted.mesh);
               const auto now = fitUnder(after, is, hosted.mesh);
               return old != now && (!old || !now || old->tree != now->tree);
           });
}

Scene withClothsFollowing(const Scene& before, Scene after) {
    for (const auto& cloth : Table<Cloth>(after.cloths)) {
        // A mesh that is found again is most likely the one that the cloth was laid on.
        const auto isMissing = [&before](const HostedMesh& hosted) {
            return !before.meshes.at(hosted.mesh).hasTriangles();
        };
        if (!before.cloths.find(cloth->id) || isShapedAlike(before, after, cloth->host) ||
            std::ranges::any_of(meshesOn(before, cloth->host), isMissing)) {
            continue;
        }
        // Pins hold to the host's frame, and so would stay behind in the air.
        Cloth moved = following(before, after, *cloth);
        moved.pins.clear();
        moved.shape.clear();
        moved = isTied(*cloth) ? tiedDown(after, std::move(moved)) : std::move(moved);
        if (validate(moved)) {
            after.cloths.put(std::move(moved));
        }
    }
    return after;
}

void adoptCloth(Scene& draft, const Scene& source, Cloth cloth, Id host) {
    const std::vector<HostedMesh> theirs = meshesOn(source, cloth.host);
    const std::vector<HostedMesh> ours = meshesOn(draft, host);
    Id chosen = Id::None;
    for (std::size_t i = 0; i < std::min(theirs.size(), ours.size()); ++i) {
        const auto fit = fitUnder(source, cloth, theirs[i].mesh);
        if (fit && isSameShape(source.meshes.at(theirs[i].mesh), draft.meshes.at(ours[i].mesh))) {
            const Id own = adoptFit(draft, *fit, ours[i].mesh);
            chosen = fit->id == cloth.fit || own != draft.fits.referringTo(ours[i].mesh).front()->id ? own : chosen;
        }
    }
    cloth.host = host;
    cloth.fit = chosen;
    cloth.name = Namer(draft).like(cloth.name);
    cloth.id = draft.newId();
    draft.cloths.put(std::move(cloth));
}

} // namespace yardwright
