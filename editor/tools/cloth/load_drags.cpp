#include "editor/tools/cloth/load_drags.h"

#include "core/scene/cloth/cloth_host.h"
#include "core/scene/edits/cargo_edits.h"
#include "core/scene/edits/cloth_edits.h"
#include "core/scene/mesh_placement.h"
#include "core/trains/footprint.h"
#include "editor/tools/along_track_tool.h"

namespace yardwright {
namespace {

/// A distance from the wagon's middle, which snaps to 0 and stays within the limit.
double onDeck(double distance, double limit, const Pointer& pointer) {
    constexpr double snapPixels = 5.0;
    const bool snaps = !pointer.control && std::abs(distance) < snapPixels * pointer.pixel.x();
    return snaps ? 0.0 : std::clamp(roundedDistance(distance, pointer), -limit, limit);
}

} // namespace

Proposal dragCargo(const Drag& drag, const Pick& load) {
    Cargo cargo = *cargoAt(drag.scene, load);
    const Vec2 middle =
        poseOf(hostFrameOf(drag.scene, load.id)).ahead(cargo.along, cargo.across) + drag.to.at - drag.from;
    const Id under = vehicleAt(drag.scene, middle);
    const Vehicle& wagon = drag.scene.vehicles.at(under == Id::None ? load.id : under);
    const Vec2 place = poseOf(hostFrameOf(drag.scene, wagon.id)).local(middle);
    Readout& readout = drag.feedback.readout;
    cargo.along =
        readout.measure(translated("Along"), Unit::Metres, onDeck(place.x(), wagon.type.length / 2.0, drag.to));
    cargo.across =
        readout.measure(translated("Across"), Unit::Metres, onDeck(place.y(), wagon.type.width / 2.0, drag.to));
    readout.note(wagon.name);
    if (wagon.id == load.id) {
        return {translated("Move load"), changeCargo(drag.scene, load, cargo)};
    }
    return {translated("Move load"), transferCargo(drag.scene, load, wagon.id, cargo),
            Selection{{wagon.id, Part::Cargo, wagon.cargo.size()}}};
}

Proposal dragCloth(const Drag& drag, Id cloth) {
    Cloth moved = drag.scene.cloths.at(cloth);
    const Pose host = poseOf(hostFrameOf(drag.scene, moved.host));
    const Vec2 place = Vec2(moved.along, moved.across) + host.local(drag.to.at) - host.local(drag.from);
    const double limit = fieldOf<Cloth>("along").info.range.most;
    moved.along = drag.feedback.readout.measure(translated("Along"), Unit::Metres, onDeck(place.x(), limit, drag.to));
    moved.across = drag.feedback.readout.measure(translated("Across"), Unit::Metres, onDeck(place.y(), limit, drag.to));
    drag.feedback.readout.note(translated("It is dropped again from here"));
    return {translated("Move sheet"), changeCloth(drag.scene, std::move(moved))};
}

Proposal proposeCargo(const Scene& scene, const Vehicle& wagon, Id mesh, const Pointer& pointer, Feedback& feedback) {
    Cargo cargo = cargoFor(scene, wagon, mesh);
    const double half = boundsOf(scene.meshes.at(mesh), wagon.type, cargo).sizes().x() / 2.0;
    const double aim = poseOf(hostFrameOf(scene, wagon.id)).local(pointer.at).x();
    if (std::abs(aim - cargo.along) > std::max(half, wagon.type.length / 8.0)) {
        cargo.along = onDeck(aim, std::max(wagon.type.length / 2.0 - couplerLength - half, 0.0), pointer);
    }
    cargo.along = feedback.readout.measure(translated("Along"), Unit::Metres, cargo.along);
    feedback.readout.note(translated("A load of {} on {}", formatQuantity(cargo.mass, Unit::Tonnes), wagon.name));
    if (cargo.scale != 1.0) {
        feedback.readout.note(translated("Scaled to {} to fit", cargo.scale));
    }
    return {translated("Add load"), addCargo(scene, wagon.id, cargo),
            Selection{{wagon.id, Part::Cargo, wagon.cargo.size()}}};
}

} // namespace yardwright
