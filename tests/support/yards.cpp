#include "tests/support/yards.h"

#include "core/io/catalogue.h"
#include "core/scene/checks/checker.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "tests/support/expect.h"

namespace yardwright {

Id idOf(const Scene& scene, std::string_view name) {
    for (Id id = scene.lastId; id != Id::None; id = static_cast<Id>(static_cast<std::uint32_t>(id) - 1)) {
        if (nameOf(scene, id) == name) {
            return id;
        }
    }
    throw std::runtime_error(fmt::format("nothing is named {}", name));
}

const VehicleType& vehicleType(std::string_view name) {
    const auto found = std::ranges::find(vehicleCatalogue(), name, &VehicleType::name);
    return vehicleCatalogue().at(static_cast<std::size_t>(found - vehicleCatalogue().begin()));
}

const TurnoutType& turnoutType(std::string_view name) {
    const auto found = std::ranges::find(turnoutCatalogue(), name, &TurnoutType::name);
    return turnoutCatalogue().at(static_cast<std::size_t>(found - turnoutCatalogue().begin()));
}

Scene withEarlyRules(Scene scene) {
    RuleSet& rules = scene.rules;
    rules.trackSpacing = rules.existingTrackSpacing = rules.reverseCurveRadius = rules.reverseCurveStraight = 0.0;
    return scene;
}

std::vector<std::string> findingTexts(const Scene& scene) {
    std::vector<std::string> texts;
    for (const Finding& finding : checkScene(scene)) {
        texts.push_back(fmt::format("{}: {}: {}", finding.rule, nameOf(scene, finding.object.id), finding.message));
    }
    return texts;
}

Scene straightYard(double length) {
    return must(layTrack(emptyScene(), {{0.0, 0.0}, {length, 0.0}}, {}));
}

Scene withSiding(Scene scene, Id parent, double toe, double offset, double length) {
    const TurnoutType& type = turnoutCatalogue().front();
    const Pose at = scene.tracks.at(parent).plan.poseAt(toe);
    const Hand hand = offset > 0.0 ? Hand::Left : Hand::Right;
    scene = must(insertTurnout(scene, {.type = type, .parent = parent, .distance = toe, .hand = hand}));
    const Port end{scene.lastId, Side::End};
    const Pose heel = outwardPose(scene.tracks.at(end.track), end.side);
    const Vec2 corner = heel.ahead(std::abs(offset - at.local(heel.point).y()) / std::sin(type.angle));
    return must(extendTrack(scene, end, {corner, at.ahead(length, offset)}, {}));
}

Scene humpYard() {
    Scene scene = straightYard(700.0);
    const Id lead = scene.lastId;
    scene = must(addHump(scene, lead, 120.0, Side::End, {}));
    scene = withSiding(withSiding(scene, lead, 300.0, 9.0, 400.0), lead, 340.0, -9.0, 360.0);
    for (const char* name : {"Track 1", "Track 2", "Track 3"}) {
        scene = must(addBufferStop(scene, {idOf(scene, name), Side::End}));
    }
    scene = must(addRake(scene, vehicleType("DE10"), 1, {idOf(scene, "Track 2"), 150.0}));
    return must(addRake(scene, vehicleType("WAMU 80000"), 3, {idOf(scene, "Track 2"), 160.0}));
}

Scene yardOf(int tracks) {
    Scene scene = emptyScene();
    for (int group = 0; group < tracks / 5; ++group) {
        const double y = 50.0 * group;
        scene = must(layTrack(scene, {{0.0, y}, {900.0, y}}, {}));
        const Id lead = scene.lastId;
        scene = must(addHump(scene, lead, 120.0, Side::End, {}));
        double toe = 270.0;
        for (const double offset : {13.5, -13.5, 6.0, -6.0}) {
            toe += 50.0;
            scene = withSiding(scene, lead, toe, offset, 900.0 - toe);
            const Id siding = scene.lastId;
            scene = must(addBufferStop(scene, {siding, Side::End}));
            scene = must(addRake(scene, vehicleType("TAKI 1000"), 5, {siding, 250.0}));
        }
    }
    return scene;
}

} // namespace yardwright
