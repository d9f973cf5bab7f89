#include "core/drawing/shunting/run_look.h"

#include "core/scene/layers.h"

namespace yardwright {
namespace {

/// The track that each wagon of the cut list is to go to, by its place in the run.
std::vector<Id> destinationsOf(const Run& run) {
    std::vector<Id> destinations(run.vehicles().size(), Id::None);
    for (const CutOutcome& outcome : run.outcomes()) {
        destinations.at(outcome.vehicle) = outcome.reached == outcome.wanted ? Id::None : outcome.wanted;
    }
    return destinations;
}

void addVehicles(const Run& run, YardLook& look) {
    const Scene& scene = run.scene();
    const std::vector<Id> destinations = destinationsOf(run);
    look.vehicles.reserve(destinations.size());
    for (std::size_t index = 0; index < destinations.size(); ++index) {
        const VehicleState state = run.stateOf(index);
        const auto track = scene.tracks.find(state.track);
        if (!state.inSight || (track && onHiddenLayer(scene, *track))) {
            continue;
        }
        MovingVehicle moving{.vehicle = run.vehicles()[index], .stance = run.stanceOf(index)};
        // A slip road is no track, but has the gauge of any that leads to it.
        const auto gauged = track ? track : scene.tracks.find(moving.vehicle.track);
        moving.gauge = (gauged ? gauged : *scene.tracks.begin())->gauge;
        moving.vehicle.track = state.track;
        moving.vehicle.distance = state.distance;
        moving.vehicle.flipped = state.flipped;
        moving.vehicle.handBrake = state.handBrake;
        moving.reverser = run.cab().locomotive == index ? run.cab().reverser : 0;
        if (destinations[index] != Id::None) {
            moving.note = translated("to {}", scene.tracks.at(destinations[index]).name);
        }
        look.vehicles.push_back(std::move(moving));
    }
}

} // namespace

YardLook lookOf(const Run& run) {
    const Scene& scene = run.scene();
    YardLook look;
    addVehicles(run, look);
    for (const PointsState& state : run.points()) {
        if (!isHidden(scene, state.id)) {
            PointsLook& points = look.points.emplace_back(pointsLookOf(scene, state.id, state.reversed));
            points.moving = state.moving;
            points.locked = state.locked;
        }
    }
    for (const Id id : run.retardersAtWork()) {
        if (const Retarder& retarder = scene.retarders.at(id); !isHidden(scene, id)) {
            look.retardersAtWork.push_back(spaceLineAlong(scene.tracks.at(retarder.track), retarder.extent()));
        }
    }
    return look;
}

std::string verdictOf(const CutOutcome& outcome) {
    std::string verdict;
    for (const auto& [befell, words] : {std::pair{outcome.misrouted, translated("misrouted")},
                                        {outcome.stalled, translated("stalled")},
                                        {outcome.hardCoupling, translated("hard coupling")},
                                        {outcome.sideCollision, translated("side collision")}}) {
        if (befell) {
            verdict.append(verdict.empty() ? "" : ", ").append(words);
        }
    }
    if (verdict.empty()) {
        return outcome.reached == outcome.wanted ? translated("Sorted") : translated("Did not arrive");
    }
    verdict.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(verdict.front())));
    return verdict;
}

bool isSorted(const CutOutcome& outcome) {
    return outcome.reached == outcome.wanted && !outcome.misrouted && !outcome.stalled && !outcome.hardCoupling &&
           !outcome.sideCollision;
}

std::size_t mishapCount(const Run& run) {
    std::size_t count = 0;
    for (std::size_t index = 0; index < run.eventCount(); ++index) {
        count += isMishap(run.eventAt(index).kind) ? 1 : 0;
    }
    return count;
}

std::string headlineOf(const Run& run) {
    const std::size_t count = mishapCount(run);
    const std::vector<CutOutcome> outcomes = run.outcomes();
    const std::string mishaps = count == 1  ? translated("1 mishap")
                                : count > 1 ? translated("{} mishaps", count)
                                            : (outcomes.empty() ? translated("No mishaps") : translated("no mishaps"));
    if (outcomes.empty()) {
        return mishaps;
    }
    const auto sorted = std::ranges::count_if(outcomes, isSorted);
    return outcomes.size() == 1 ? translated("{} of 1 wagon sorted, {}", sorted, mishaps)
                                : translated("{} of {} wagons sorted, {}", sorted, outcomes.size(), mishaps);
}

std::string_view compassPointOf(double heading) {
    static constexpr std::array<std::string_view, 8> names{
        translatable("east"), translatable("north-east"), translatable("north"), translatable("north-west"),
        translatable("west"), translatable("south-west"), translatable("south"), translatable("south-east")};
    return translationOf(
        names.at(static_cast<std::size_t>(std::lround(wrapAngle(heading) / (pi / 4.0)) + 8) % names.size()));
}

} // namespace yardwright
