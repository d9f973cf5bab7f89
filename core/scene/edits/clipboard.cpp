#include "core/scene/edits/clipboard.h"

#include "core/scene/bounds.h"
#include "core/scene/crowd_validation.h"
#include "core/scene/edits/cargo_edits.h"
#include "core/scene/edits/carried_copies.h"
#include "core/scene/edits/cloth_edits.h"
#include "core/scene/edits/fixture_edits.h"
#include "core/scene/edits/mesh_edits.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/platform_following.h"
#include "core/scene/edits/standing_line.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/nearest.h"

#include <map>

namespace yardwright {
namespace {

Box3 boundsOf(const Scene& scene, const std::vector<Id>& objects) {
    Box3 box;
    for (const Id id : objects) {
        box.extend(boundsOf(scene, Pick{id}));
    }
    return box;
}

/// The box round what keeps its place relative to the rest when pasted.
Box3 boundsOf(const Clipping& clipping) {
    return boundsOf(clipping.source, clipping.tracks).extend(boundsOf(clipping.source, clipping.offTrack));
}

/// Copies all but the loose objects of a clipping into a scene.
class Copier {
public:
    Copier(Scene& scene, const Clipping& clipping, const Motion& motion)
        : scene_(scene), clipping_(clipping), motion_(motion), namer_(scene), firstNewId_(scene.nextId()) {}

    Result<void> run() {
        for (const auto& mesh : clipping_.source.meshes) {
            if (chosen(mesh->id)) {
                copy(*mesh, scene_.meshes);
            }
        }
        forEachTable(
            [this](const auto& from, auto& to) {
                for (const auto& object : from) {
                    if (!copies_.contains(object->id) && (chosen(object->id) || comesAlong(*object))) {
                        copy(*object, to);
                    }
                }
            },
            clipping_.source, scene_);
        for (const auto& cloth : clipping_.source.cloths) {
            if (const auto host = copies_.find(cloth->host); host != copies_.end() && valid_) {
                adoptCloth(scene_, clipping_.source, *cloth, host->second);
            }
        }
        Result<void> fits = valid_;
        for (const auto& [original, id] : copies_) {
            if (const auto track = scene_.tracks.find(id); track && fits) {
                fits = validate(*track).and_then([&] { return respaceVehicles(scene_, track->id); });
            }
        }
        return fits;
    }

private:
    [[nodiscard]] bool chosen(Id id) const {
        return std::ranges::binary_search(clipping_.tracks, id) || std::ranges::binary_search(clipping_.offTrack, id);
    }

    template <typename Object>
    [[nodiscard]] bool comesAlong(const Object& object) const {
        if constexpr (std::is_same_v<Object, Platform>) {
            return chosen(object.track);
        } else if constexpr (std::is_same_v<Object, Train>) {
            return copies_.contains(object.platform);
        } else if constexpr (std::is_same_v<Object, ClearanceRoute>) {
            return std::ranges::all_of(ownersOf(object), [this](Id owner) { return copies_.contains(owner); });
        } else {
            const std::vector<Id> owners = ownersOf(object);
            return !isOneOf<Object, Scenery, Cloth> && !owners.empty() &&
                   std::ranges::all_of(owners, [this](Id owner) { return chosen(owner); });
        }
    }

    /// For a crowd object's link: the copy, or else the scene's own object of that name or id. A storey or group that
    /// the scene lacks comes along.
    template <typename Target>
    Id counterpartOf(Id original, const Link<Target>& link) {
        if (original == Id::None || copies_.contains(original)) {
            return original == Id::None ? original : copies_.at(original);
        }
        const Target& wanted = (clipping_.source.*link.table).at(original);
        Table<Target>& own = scene_.*link.table;
        const auto same = own.find(original);
        const auto named = std::ranges::find_if(own, [&](const auto& each) { return each->name == wanted.name; });
        if (named != own.end() && !(same && same->name == wanted.name)) {
            return (*named)->id;
        }
        if (same) {
            return original;
        }
        if constexpr (isOneOf<Target, crowd::Storey, crowd::Group>) {
            copy(wanted, own);
            return copies_.at(original);
        } else {
            if (!link.optional) {
                valid_ =
                    fail("There is no {} \"{}\" to paste onto; copy that too", translationOf(link.kind), wanted.name);
            }
            return Id::None;
        }
    }

    template <typename Object>
        requires inCrowd<Object>
    void relinkAndMove(Object& object) {
        forEachLinkedId(object, [&](const auto& link, Id& id) { id = counterpartOf(id, link); });
        dropEmptySlots(object);
        const std::vector<Vec2*> points = pointSlots(object);
        for (Vec2* point : points) {
            // Rounding must not shift what is pasted in place.
            *point = motion_.from == motion_.to ? *point : motion_({*point}).point;
        }
        valid_ = valid_.and_then([&points] { return validatePoints(points); });
        if constexpr (std::is_same_v<Object, Platform>) {
            const bool trackStays = valid_ && object.track < firstNewId_;
            object = trackStays ? slidAlong(scene_, object, motion_) : object;
        }
    }

    /// A route keeps whatever was not copied with it, which the scene must then have.
    void relinkAndMove(ClearanceRoute& route) {
        for (Id* reference : referenceSlots(route)) {
            const std::string name = nameOf(clipping_.source, *reference);
            const bool there = reference == &route.vehicle ? scene_.vehicles.find(*reference) != nullptr
                                                           : scene_.tracks.find(*reference) != nullptr;
            if (copies_.contains(*reference)) {
                *reference = copies_.at(*reference);
            } else if (!there || *reference >= firstNewId_) {
                valid_ = fail("{} needs {}; copy that too", route.name, name);
            }
        }
    }

    template <typename Object>
    void relinkAndMove(Object& object) {
        for (Id* reference : referenceSlots(object)) {
            *reference = counterpartOf(*reference);
        }
        for (Id* reference : optionalSlots(object)) {
            *reference = hasLayer<Object> ? layerLike(*reference) : counterpartOf(*reference);
        }
        if constexpr (requires { object.plan; }) {
            object.plan = object.plan.moved(motion_);
        }
        if constexpr (requires { object.pose(); }) {
            object.setPose(motion_(object.pose()));
            valid_ = valid_.and_then([&object] { return validateFields(object); });
        }
    }

    /// The scene's layer of the same name, unless the copy would be locked or out of sight there.
    [[nodiscard]] Id layerLike(Id original) const {
        const auto wanted = clipping_.source.layers.find(original);
        for (const auto& layer : scene_.layers) {
            if (wanted && layer->name == wanted->name && !layer->locked && !layer->hidden) {
                return layer->id;
            }
        }
        return Id::None;
    }

    Id counterpartOf(Id original) {
        const auto copied = copies_.find(original);
        return copied != copies_.end() ? copied->second : adoptMesh(scene_, clipping_.source, original);
    }

    template <typename Object>
    void copy(Object object, Table<Object>& table) {
        relinkAndMove(object);
        const Id id = copies_[object.id] = scene_.newId();
        object.id = id;
        if constexpr (requires { object.name; }) {
            object.name = namer_.like(object.name);
        }
        table.put(std::move(object));
    }

    Scene& scene_;
    const Clipping& clipping_;
    Motion motion_;
    Namer namer_;
    Id firstNewId_;
    std::map<Id, Id> copies_;
    Result<void> valid_;
};

Result<Scene> pasteMoved(Scene scene, const Clipping& clipping, const Motion& motion) {
    return Copier(scene, clipping, motion).run().map([&scene] { return std::move(scene); });
}

Result<Scene> pasteEquipment(Scene scene, const Scene& source, Id id, const TrackPlace& place) {
    if (const auto original = source.turnouts.find(id)) {
        Turnout turnout{.type = original->type,
                        .parent = place.track,
                        .distance = place.distance,
                        .facing = original->facing,
                        .hand = original->hand};
        return nearestSeat(scene, turnout).and_then([&](double toe) {
            turnout.distance = toe;
            return insertTurnout(std::move(scene), turnout);
        });
    }
    if (const auto original = source.retarders.find(id)) {
        // A copy that is dropped on its original goes just behind it.
        const bool onOriginal = original->track == place.track && original->extent().contains(place.distance);
        const double middle = onOriginal ? original->distance + original->length + 1.0 : place.distance;
        Retarder copy = *original;
        copy.id = Id::None;
        copy.track = place.track;
        copy.distance = middle;
        return placeRetarder(std::move(scene), std::move(copy));
    }
    Port port{place.track, place.distance < scene.tracks.at(place.track).length() / 2.0 ? Side::Start : Side::End};
    if (isConnected(scene, port) || bufferStopAt(scene, port)) {
        port.side = opposite(port.side);
    }
    return addBufferStop(std::move(scene), port);
}

/// Adds copies of another scene's vehicles with their meshes and cloths.
Result<Scene> pasteVehicles(Scene scene, const Scene& source, std::vector<Vehicle> vehicles, const TrackPlace& place) {
    std::ranges::sort(vehicles, {}, [](const Vehicle& vehicle) { return std::pair(vehicle.track, vehicle.distance); });
    for (Vehicle& vehicle : vehicles) {
        for (Id* mesh : optionalSlots(vehicle)) {
            *mesh = adoptMesh(scene, source, *mesh);
        }
    }
    auto copy = static_cast<std::uint32_t>(scene.lastId);
    return addVehicles(std::move(scene), vehicles, {place.track, place.distance}).map([&](Scene added) {
        for (const Vehicle& original : vehicles) {
            ++copy;
            for (const auto& cloth : source.cloths.referringTo(original.id)) {
                adoptCloth(added, source, *cloth, static_cast<Id>(copy));
            }
        }
        return added;
    });
}

Result<Scene> pasteLoose(const Scene& scene, const Clipping& clipping, const Vec2& point) {
    const std::optional<TrackPlace> place = nearestTrack(scene, point, std::numeric_limits<double>::infinity());
    if (!place) {
        return fail("There is no track to paste onto");
    }
    Result<Scene> result = scene;
    std::vector<Vehicle> vehicles;
    for (const Id id : clipping.loose) {
        if (const auto vehicle = clipping.source.vehicles.find(id)) {
            vehicles.push_back(*vehicle);

        } else if (result) {
            result = pasteEquipment(std::move(*result), clipping.source, id, *place);
        }
    }
    return result && !vehicles.empty() ? pasteVehicles(std::move(*result), clipping.source, vehicles, *place) : result;
}

/// What the load or cloth is on; None for anything else.
Id carrierOf(const Scene& scene, const Pick& pick) {
    const auto cloth = scene.cloths.find(pick.id);
    return cloth ? cloth->host : cargoAt(scene, pick) != nullptr ? pick.id : Id::None;
}

} // namespace

Clipping copyOf(const Scene& scene, const Selection& selection) {
    std::set<Id> tracks;
    std::set<Id> offTrack;
    for (const Pick& pick : selection) {
        if (scene.tracks.find(pick.id)) {
            tracks.insert(pick.id);
        } else if (const auto yard = scene.yards.find(pick.id)) {
            tracks.insert(yard->tracks.begin(), yard->tracks.end());
        } else if (contains(scene, pick.id) && trackOf(scene, pick.id) == Id::None && !scene.cloths.find(pick.id)) {
            offTrack.insert(pick.id);
        }
    }
    Clipping clipping{scene, {tracks.begin(), tracks.end()}, {}, {offTrack.begin(), offTrack.end()}};
    for (const Pick& pick : selection) {
        if (const Id carrier = carrierOf(scene, pick); carrier != Id::None) {
            if (std::ranges::count(selection, Pick{carrier}) == 0 && !tracks.contains(trackOf(scene, carrier))) {
                clipping.carried.push_back(pick);
            }
        } else if (tracks.empty() && trackOf(scene, pick.id) != Id::None && !scene.joints.find(pick.id) &&
                   !scene.diamonds.find(pick.id)) {
            clipping.loose.push_back(pick.id);
        }
    }
    return clipping;
}

Result<Scene> paste(Scene scene, const Clipping& clipping, const Vec2& point) {
    if (clipping.empty()) {
        return fail("Nothing has been copied");
    }
    const Box3 box = boundsOf(clipping);
    const Motion motion = box.isEmpty() ? Motion{} : Motion::shift(point - box.center().head<2>());
    const Result<Scene> pasted = pasteCarried(std::move(scene), clipping, point).and_then([&](Scene loaded) {
        return pasteMoved(std::move(loaded), clipping, motion);
    });
    return pasted && !clipping.loose.empty() ? pasteLoose(*pasted, clipping, point) : pasted;
}

Result<Scene> pasteInPlace(Scene scene, const Clipping& clipping) {
    return pasteMoved(std::move(scene), clipping, {});
}

Result<Scene> duplicate(const Scene& scene, const Selection& selection) {
    const Clipping clipping = copyOf(scene, selection);
    if (clipping.empty()) {
        return fail("Select a track, turnout, buffer stop, vehicle or scenery first");
    }
    if (clipping.tracks.empty()) {
        // Scenery and crowd objects go to the east of the original, a little clear of it.
        const Box3 box = boundsOf(clipping);
        const Motion aside =
            box.isEmpty() ? Motion{} : Motion::shift({box.sizes().x() > 0.0 ? 1.2 * box.sizes().x() : 1.0, 0.0});
        const Result<Scene> copied = pasteCarried(scene, clipping, std::nullopt).and_then([&](Scene loaded) {
            return pasteMoved(std::move(loaded), clipping, aside);
        });
        if (!copied || clipping.loose.empty()) {
            return copied;
        }
        // Just past the middle of the last vehicle puts the copies behind it.
        Vec2 point = boundsOf(scene, Pick{clipping.loose.back()}).center().head<2>();
        double furthest = -1.0;
        for (const Id id : clipping.loose) {
            if (const auto vehicle = scene.vehicles.find(id); vehicle && vehicle->distance > furthest) {
                furthest = vehicle->distance;
                point = scene.tracks.at(vehicle->track).plan.poseAt(furthest + 0.1).point;
            }
        }
        return pasteLoose(*copied, clipping, point);
    }
    // The copy goes to the left of the first track, by the breadth of all of them and one track spacing.
    constexpr double spacing = 4.5;
    const Track& first = scene.tracks.at(clipping.tracks.front());
    const Pose axis = first.plan.poseAt(first.length() / 2.0);
    Box2 spread;
    for (const Id id : clipping.tracks) {
        const Alignment& plan = scene.tracks.at(id).plan;
        for (const double distance : plan.sampleDistances(0.1)) {
            spread.extend(axis.local(plan.poseAt(distance).point));
        }
    }
    const Vec2 offset = (spread.sizes().y() + spacing) * leftOf(directionOf(axis.heading));
    return paste(scene, clipping, boundsOf(clipping).center().head<2>() + offset);
}

} // namespace yardwright
