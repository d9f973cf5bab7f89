#include "core/scene/validation.h"

#include "core/scene/box_mesh.h"
#include "core/scene/crowd_validation.h"
#include "core/scene/network.h"
#include "core/track/limits.h"
#include "core/trains/packing.h"

namespace yardwright {
namespace {

/// Metres by which stored distances may disagree.
constexpr double rounding = 1e-3;

/// What the objects seen so far have taken.
struct Taken {
    std::set<Id> ids;
    std::set<std::string> trackNames;
    std::set<Port> ports;
};

Result<void> takePort(const Scene& scene, const Port& port, Taken& taken) {
    if (!taken.ports.insert(port).second) {
        return fail("the {} of track \"{}\" already holds a joint, buffer stop or turnout",
                    port.side == Side::Start ? translated("start") : translated("end"), nameOf(scene, port.track));
    }
    return {};
}

Result<void> validateIn(const Scene& /*scene*/, const Track& track, Taken& taken) {
    if (!taken.trackNames.insert(track.name).second) {
        return fail("two tracks are named \"{}\"", track.name);
    }
    return validate(track);
}

Result<void> validateIn(const Scene& scene, const Turnout& turnout, Taken& taken) {
    return validateFields(turnout)
        .and_then([&] { return validate(turnout.type); })
        .and_then([&] { return takePort(scene, turnout.branch, taken); })
        .and_then([&] { return validateSeat(scene, turnout); })
        .and_then([&]() -> Result<void> {
            if (freeExtent(scene, scene.tracks.at(turnout.branch.track)).length() < -rounding) {
                return fail("the branch of {} is shorter than the turnout", turnout.name);
            }
            return {};
        });
}

Result<void> validateIn(const Scene& scene, const Joint& joint, Taken& taken) {
    return takePort(scene, joint.first, taken).and_then([&] { return takePort(scene, joint.second, taken); });
}

Result<void> validateIn(const Scene& scene, const BufferStop& stop, Taken& taken) {
    return takePort(scene, stop.port, taken);
}

Result<void> requireOnTrack(const Scene& scene, const std::string& name, const TrackSpot& spot) {
    const Track& track = scene.tracks.at(spot.track);
    if (spot.distance > track.length() + rounding) {
        return fail("{} lies beyond the end of track \"{}\", which is {} long", name, track.name,
                    formatQuantity(track.length(), Unit::Metres));
    }
    return {};
}

Result<void> validateIn(const Scene& scene, const Diamond& diamond, Taken& /*taken*/) {
    return validateFields(diamond)
        .and_then([&] { return requireOnTrack(scene, diamond.name, diamond.firstSpot()); })
        .and_then([&] { return requireOnTrack(scene, diamond.name, diamond.secondSpot()); })
        .and_then([&]() -> Result<void> {
            const Vec2 apart = scene.tracks.at(diamond.first).plan.poseAt(diamond.firstDistance).point -
                               scene.tracks.at(diamond.second).plan.poseAt(diamond.secondDistance).point;
            if (apart.norm() > widestGap) {
                return fail("the tracks of {} are {} apart where they should cross", diamond.name,
                            formatQuantity(apart.norm(), Unit::Metres));
            }
            return {};
        });
}

Result<void> validateIn(const Scene& scene, const Retarder& retarder, Taken& /*taken*/) {
    return validateFields(retarder).and_then(
        [&] { return requireOnTrack(scene, retarder.name, {retarder.track, retarder.distance}); });
}

Result<void> validateIn(const Scene& scene, const Yard& yard, Taken& /*taken*/) {
    if (std::cmp_not_equal(std::set(yard.tracks.begin(), yard.tracks.end()).size(), yard.spec.tracks) ||
        std::cmp_not_equal(yard.tracks.size(), yard.spec.tracks)) {
        return fail("{} must list {} different tracks", yard.name, yard.spec.tracks);
    }
    const auto branchesWithin = [&](Id track) {
        const auto turnout = turnoutAt(scene, {track, Side::Start});
        return turnout && std::ranges::count(yard.tracks, turnout->parent) > 0;
    };
    if (std::ranges::count_if(yard.tracks, branchesWithin) + 1 != yard.spec.tracks) {
        return fail("all tracks of {} but one must start at a turnout on another", yard.name);
    }
    for (const Id track : yard.tracks) {
        if (scene.yards.referringTo(track).size() > 1) {
            return fail("track \"{}\" belongs to two yards", nameOf(scene, track));
        }
    }
    return validateFields(yard).and_then([&] { return validateFields(yard.spec); }).and_then([&] {
        return validate(yard.spec.turnout);
    });
}

Result<void> validateCargo(const Vehicle& vehicle) {
    if (vehicle.cargo.size() > mostCargo) {
        return fail("{} has more than the limit of {} loads", vehicle.name, mostCargo);
    }
    for (const Cargo& item : vehicle.cargo) {
        if (Result<void> valid = validateFields(item); !valid) {
            return valid;
        }
        if (item.mesh == Id::None) {
            return fail("a load of {} names no mesh", vehicle.name);
        }
    }
    return {};
}

Result<void> validateIn(const Scene& scene, const Vehicle& vehicle, Taken& /*taken*/) {
    const Track& track = scene.tracks.at(vehicle.track);
    const Interval rails = Interval{0.0, track.length()}.grown(rounding);
    const bool offStart = vehicle.extent().from < rails.from && !isConnected(scene, {track.id, Side::Start});
    const bool offEnd = vehicle.extent().to > rails.to && !isConnected(scene, {track.id, Side::End});
    return validateFields(vehicle)
        .and_then([&] { return validate(vehicle.type); })
        .and_then([&] { return validateCargo(vehicle); })
        .and_then([&]() -> Result<void> {
            if (offStart || offEnd || !rails.contains(vehicle.distance)) {
                return fail("{} stands beyond the end of track \"{}\", which is {} long", vehicle.name, track.name,
                            formatQuantity(track.length(), Unit::Metres));
            }
            return {};
        });
}

Result<void> validateIn(const Scene& /*scene*/, const Scenery& scenery, Taken& /*taken*/) {
    return validateFields(scenery);
}

Result<void> validateIn(const Scene& /*scene*/, const MeshAsset& mesh, Taken& /*taken*/) {
    return mesh.file.empty() && !isBox(mesh) ? fail("the mesh \"{}\" names no file", mesh.name) : validateFields(mesh);
}

Result<void> validateIn(const Scene& /*scene*/, const SphereFit& fit, Taken& /*taken*/) {
    // The options need not go together: a tree may have been read from a file, or edited beyond them.
    return validateFields(fit).and_then([&] { return validateFields(fit.options); }).and_then([&] {
        return validate(fit.tree);
    });
}

Result<void> validateIn(const Scene& scene, const Cloth& cloth, Taken& /*taken*/) {
    if (!scene.meshes.find(cloth.host) && !scene.scenery.find(cloth.host) && !scene.vehicles.find(cloth.host)) {
        return fail("no mesh, scenery or vehicle has the id {}", static_cast<unsigned>(cloth.host));
    }
    if (cloth.fit != Id::None && !scene.fits.find(cloth.fit)) {
        return fail("no fit has the id {}", static_cast<unsigned>(cloth.fit));
    }
    return validate(cloth);
}

Result<void> validateIn(const Scene& scene, const ClearanceRoute& route, Taken& /*taken*/) {
    if (!scene.vehicles.find(route.vehicle)) {
        return fail("no vehicle has the id {}", static_cast<unsigned>(route.vehicle));
    }
    // An end may lie beyond its track, which can be shortened at any time.
    for (const TrackSpot& end : {route.from, route.to}) {
        if (!scene.tracks.find(end.track)) {
            return fail("no track has the id {}", static_cast<unsigned>(end.track));
        }
    }
    return validateFields(route);
}

template <typename Object>
    requires onSite<Object> || std::is_same_v<Object, SiteLayer>
Result<void> validateIn(const Scene& /*scene*/, const Object& object, Taken& /*taken*/) {
    return validateFields(object);
}

template <typename Object>
    requires inCrowd<Object>
Result<void> validateIn(const Scene& scene, const Object& object, Taken& /*taken*/) {
    return validateCrowdObject(scene, object);
}

template <typename Object>
Result<void> validateIdentity(const Scene& scene, const Object& object, Taken& taken) {
    if (object.id == Id::None || object.id > scene.lastId || !taken.ids.insert(object.id).second) {
        return fail("the id {} is used twice, or is not from 1 to the last id", static_cast<unsigned>(object.id));
    }
    const std::size_t tracks = onTrack<Object> ? ownersOf(object).size() : 0;
    if constexpr (hasLayer<Object>) {
        if (object.layer != Id::None && !scene.layers.find(object.layer)) {
            return fail("no layer has the id {}", static_cast<unsigned>(object.layer));
        }
    }
    const std::vector<Id> references = hasLayer<Object> ? ownersOf(object) : referencesOf(object);
    constexpr bool checksItsOwn = inCrowd<Object> || isOneOf<Object, Cloth, ClearanceRoute>;
    for (std::size_t i = 0; i < references.size() && !checksItsOwn; ++i) {
        if (i < tracks ? !scene.tracks.find(references[i]) : !scene.meshes.find(references[i])) {
            return fail("no {} has the id {}", i < tracks ? translated("track") : translated("mesh"),
                        static_cast<unsigned>(references[i]));
        }
    }
    return {};
}

std::optional<Flaw> firstOverlap(const Scene& scene) {
    for (const auto& track : scene.tracks) {
        const std::vector<Vehicle> vehicles = vehiclesOn(scene, track->id);
        for (std::size_t i = 1; i < vehicles.size(); ++i) {
            if (vehicles[i].extent().from < vehicles[i - 1].extent().to - couplerPlay) {
                return Flaw{vehicles[i].id, translated("{} overlaps {}", vehicles[i].name, vehicles[i - 1].name)};
            }
        }
    }
    return std::nullopt;
}

Result<void> requireShapeOf(const Turnout& turnout, const Track& parent) {
    if (turnout.type.shape == TurnoutShape::Symmetrical) {
        const Alignment leg = throughLeg(turnout.type, turnout.hand, toePose(turnout, parent));
        for (const double along : {leg.length() / 2.0, leg.length()}) {
            const Vec2 laid = parent.plan.poseAt(turnout.distance + turnout.sign() * along).point;
            if ((laid - leg.poseAt(along).point).norm() > rounding) {
                return fail("{} is symmetrical, so {} must keep its curve there", turnout.name, parent.name);
            }
        }
        return {};
    }
    const Interval seat = turnout.extent().grown(-rounding);
    for (std::size_t i = parent.plan.elementAt(seat.from); i <= parent.plan.elementAt(seat.to); ++i) {
        const bool kinked = parent.plan.extentOf(i).from > seat.from && parent.plan.kinkBefore(i) != 0.0;
        if (kinked || !parent.plan.elements()[i].isStraight()) {
            return fail("{} needs a straight of {}, and would lie in a curve of {}", turnout.name,
                        formatQuantity(turnout.type.length(), Unit::Metres), parent.name);
        }
    }
    return {};
}

/// Between the legs of the turnouts that the track branches from.
Interval seatRoom(const Scene& scene, const Track& track) {
    const auto leg = [&](Side side) {
        const auto turnout = turnoutAt(scene, {track.id, side});
        return turnout ? branchLegLength(turnout->type) : 0.0;
    };
    return {leg(Side::Start), track.length() - leg(Side::End)};
}

} // namespace

Result<void> validateSeat(const Scene& scene, const Turnout& turnout) {
    const Track& parent = scene.tracks.at(turnout.parent);
    if (turnout.isAsLaid()) {
        if (!Interval{0.0, parent.length()}.grown(rounding).contains(turnout.distance)) {
            return fail("{} would lie beyond the end of {}", turnout.name, parent.name);
        }
        return {};
    }
    const Interval seat = turnout.extent().grown(-rounding);
    if (seat.within(seatRoom(scene, parent)) != seat) {
        return fail("{} needs {} of {}, between its ends and clear of other turnouts", turnout.name,
                    formatQuantity(turnout.type.length(), Unit::Metres), parent.name);
    }
    if (Result<void> shaped = requireShapeOf(turnout, parent); !shaped) {
        return shaped;
    }
    for (const auto& other : turnoutsOn(scene, parent.id)) {
        const Interval theirs = other->isAsLaid() ? Interval{other->distance, other->distance} : other->extent();
        if (other->id != turnout.id && theirs.to > seat.from && theirs.from < seat.to) {
            return fail("{} would overlap {}", turnout.name, other->name);
        }
    }
    return {};
}

std::optional<Flaw> firstFlaw(const Scene& scene) {
    std::optional<Flaw> flaw;
    Taken taken;
    const auto pass = [&](auto check) {
        forEachTable(
            [&](const auto& table) {
                for (auto object = table.begin(); object != table.end() && !flaw; ++object) {
                    if (const Result<void> valid = check(**object); !valid) {
                        flaw = Flaw{(*object)->id, valid.error().cause};
                    }
                }
            },
            scene);
    };
    pass([&](const auto& object) { return validateIdentity(scene, object, taken); });
    pass([&](const auto& object) { return validateIn(scene, object, taken); });
    return flaw ? flaw : firstOverlap(scene);
}

} // namespace yardwright
