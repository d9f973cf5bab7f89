#include "tests/support/solid_scenes.h"

#include "core/io/catalogue.h"

namespace yardwright {

Id putStraight(Scene& scene, const Pose& start, double length, double level) {
    const Id id = scene.newId();
    scene.tracks.put({id, fmt::format("Track {}", scene.tracks.size() + 1), Alignment({{start, length}}),
                      Profile::straight(length, level)});
    return id;
}

Turnout putSiding(Scene& scene, Id parent, double toe, Hand hand, double length) {
    const Id branch = scene.newId();
    const Turnout turnout{scene.newId(),   "Points", turnoutCatalogue().front(), parent, toe,
                          Facing::Forward, hand,     {branch, Side::Start}};
    const TurnoutType& type = turnout.type;
    const double back = (hand == Hand::Left ? -1.0 : 1.0) / type.radius;
    const double diagonal = 4.5 / std::sin(type.angle) - type.length();

    std::vector<PlanElement> elements = branchLeg(turnout, scene.tracks.at(parent)).elements();
    elements.insert(elements.end(), {{{}, diagonal}, {{}, type.radius * type.angle, back, back}});
    elements.push_back({{}, length - Alignment(elements).length()});
    chain(elements, toePose(turnout, scene.tracks.at(parent)));
    scene.tracks.put({branch, fmt::format("Track {}", scene.tracks.size() + 1), Alignment(elements),
                      levelsFromToe(turnout, scene.tracks.at(parent), length)});
    scene.turnouts.put(turnout);
    return turnout;
}

Id putVehicle(Scene& scene, std::string_view type, Id track, double distance, bool flipped) {
    const auto found =
        std::ranges::find_if(vehicleCatalogue(), [&](const auto& it) { return it.name.starts_with(type); });
    if (found == vehicleCatalogue().end()) {
        throw std::invalid_argument("the catalogue has no such vehicle");
    }
    const Id id = scene.newId();
    scene.vehicles.put({id, found->name, *found, track, distance, flipped});
    return id;
}

Id putBufferStop(Scene& scene, const Port& port) {
    const Id id = scene.newId();
    scene.bufferStops.put({id, port});
    return id;
}

} // namespace yardwright
