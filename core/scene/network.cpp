#include "core/scene/network.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Stops a walk round a closed loop of very short tracks.
constexpr int mostSteps = 64;

template <typename Object, typename Holds>
std::shared_ptr<const Object> findAt(const Table<Object>& table, const Port& port, Holds holds) {
    const auto candidates = table.referringTo(port.track);
    const auto found = std::ranges::find_if(candidates, [&](const auto& object) { return holds(*object); });
    return found == candidates.end() ? nullptr : *found;
}

Continuation compose(const Continuation& near, const Continuation& far) {
    return {far.track, near.toOurs(far.offset), near.sign * far.sign};
}

bool forksAt(const Turnout& turnout, const Track& track, Side side) {
    return turnout.type.shape == TurnoutShape::Symmetrical && turnout.parent == track.id &&
           turnout.sign() == -outwardSign(side) && std::abs(turnout.distance - distanceOf(track, side)) < shortestTrack;
}

Alignment lineFrom(const Track& track, double toe, double sign, double length) {
    const Alignment part = track.plan.cropped(Interval::between(toe, toe + sign * length));
    return sign > 0.0 ? part : part.reversed();
}

} // namespace

std::shared_ptr<const Joint> jointAt(const Scene& scene, const Port& port) {
    return findAt(scene.joints, port, [&](const Joint& joint) { return joint.first == port || joint.second == port; });
}

std::shared_ptr<const Turnout> turnoutAt(const Scene& scene, const Port& port) {
    return findAt(scene.turnouts, port, [&](const Turnout& turnout) { return turnout.branch == port; });
}

std::shared_ptr<const BufferStop> bufferStopAt(const Scene& scene, const Port& port) {
    return findAt(scene.bufferStops, port, [&](const BufferStop& stop) { return stop.port == port; });
}

bool isConnected(const Scene& scene, const Port& port) {
    return jointAt(scene, port) || turnoutAt(scene, port);
}

std::vector<std::shared_ptr<const Turnout>> turnoutsOn(const Scene& scene, Id track) {
    auto turnouts = scene.turnouts.referringTo(track);
    std::erase_if(turnouts, [track](const auto& turnout) { return turnout->parent != track; });
    return turnouts;
}

std::vector<Vehicle> vehiclesOn(const Scene& scene, Id track) {
    auto found = scene.vehicles.referringTo(track);
    std::ranges::stable_sort(found, {}, [](const auto& vehicle) { return vehicle->distance; });
    std::vector<Vehicle> vehicles;
    vehicles.reserve(found.size());
    for (const auto& vehicle : found) {
        vehicles.push_back(*vehicle);
    }
    return vehicles;
}

std::shared_ptr<const Turnout> forkAt(const Scene& scene, const Port& port) {
    return findAt(scene.turnouts, port,
                  [&](const Turnout& turnout) { return forksAt(turnout, scene.tracks.at(port.track), port.side); });
}

Alignment branchLineOf(const Scene& scene, const Turnout& turnout) {
    if (!turnout.isAsLaid()) {
        return branchLeg(turnout, scene.tracks.at(turnout.parent));
    }
    const Track& branch = scene.tracks.at(turnout.branch.track);
    return lineFrom(branch, distanceOf(branch, turnout.branch.side), -outwardSign(turnout.branch.side),
                    turnout.type.length());
}

Alignment throughLineOf(const Scene& scene, const Turnout& turnout) {
    const Track& parent = scene.tracks.at(turnout.parent);
    const Alignment line = lineFrom(parent, turnout.distance, turnout.sign(), turnout.extent().length());
    return line.empty() ? Alignment({{toePose(turnout, parent), turnout.type.length()}}) : line;
}

Interval freeExtent(const Scene& scene, const Track& track) {
    Interval free{0.0, track.length()};
    for (const auto& turnout : scene.turnouts.referringTo(track.id)) {
        for (const Side side : bothSides) {
            if (turnout->branch == Port{track.id, side} || forksAt(*turnout, track, side)) {
                (side == Side::Start ? free.from : free.to) -= outwardSign(side) * branchLegLength(turnout->type);
            }
        }
    }
    return free;
}

std::set<Id> neighboursOf(const Scene& scene, Id track) {
    std::set<Id> neighbours;
    for (const auto& joint : scene.joints.referringTo(track)) {
        neighbours.insert({joint->first.track, joint->second.track});
    }
    for (const auto& turnout : scene.turnouts.referringTo(track)) {
        neighbours.insert({turnout->parent, turnout->branch.track});
    }
    for (const auto& diamond : scene.diamonds.referringTo(track)) {
        neighbours.insert({diamond->first, diamond->second});
    }
    neighbours.erase(track);
    return neighbours;
}

std::set<Id> connectedTo(const Scene& scene, std::set<Id> tracks) {
    std::vector<Id> open(tracks.begin(), tracks.end());
    while (!open.empty()) {
        const Id track = open.back();
        open.pop_back();
        for (const Id neighbour : neighboursOf(scene, track)) {
            if (tracks.insert(neighbour).second) {
                open.push_back(neighbour);
            }
        }
    }
    return tracks;
}

std::optional<Continuation> continuationAt(const Scene& scene, const Port& port) {
    const double here = distanceOf(scene.tracks.at(port.track), port.side);
    // `onward` is the sign of travel on the other track after leaving ours.
    const auto onto = [&](Id track, double there, double onward) {
        const double sign = outwardSign(port.side) * onward;
        return Continuation{track, here - sign * there, sign};
    };
    if (const auto joint = jointAt(scene, port)) {
        const Port other = joint->across(port);
        return onto(other.track, distanceOf(scene.tracks.at(other.track), other.side), -outwardSign(other.side));
    }
    if (const auto turnout = turnoutAt(scene, port)) {
        return onto(turnout->parent, turnout->distance, -turnout->sign());
    }
    return std::nullopt;
}

std::vector<Continuation> jointedRun(const Scene& scene, Id track, double reach) {
    std::vector<Continuation> run{{track}};
    const Interval wanted = Interval{0.0, scene.tracks.at(track).length()}.grown(reach);
    for (const Side side : bothSides) {
        Continuation last{track};
        for (int step = 0; step < mostSteps; ++step) {
            const Port exit{last.track, last.sign > 0.0 ? side : opposite(side)};
            const std::optional<Continuation> next = jointAt(scene, exit) ? continuationAt(scene, exit) : std::nullopt;
            if (!next || !wanted.contains(last.toOurs(distanceOf(scene.tracks.at(last.track), exit.side)))) {
                break;
            }
            last = compose(last, *next);
            run.push_back(last);
        }
    }
    return run;
}

Continuation locate(const Scene& scene, Id track, double distance) {
    Continuation place{track};
    for (int step = 0; step < mostSteps; ++step) {
        const double there = place.toTheirs(distance);
        if (there >= 0.0 && there <= scene.tracks.at(place.track).length()) {
            break;
        }
        const auto next = continuationAt(scene, {place.track, there < 0.0 ? Side::Start : Side::End});
        if (!next) {
            break;
        }
        place = compose(place, *next);
    }
    return place;
}

} // namespace yardwright
