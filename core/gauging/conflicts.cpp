#include "core/gauging/conflicts.h"

#include "core/scene/bounds.h"
#include "core/scene/edits/mesh_edits.h"

namespace yardwright {
namespace {

/// Metres. Less is rounding.
constexpr double leastExcess = 5e-4;

std::string ruleFor(NeighbourKind kind) {
    constexpr std::array rules{"clearance-structure", "clearance-platform", "clearance-vehicle", "clearance-next-track",
                               "clearance-rails"};
    return rules.at(static_cast<std::size_t>(kind));
}

std::string messageFor(const RouteClearance& swept, const Neighbour& neighbour, const Passing& worst) {
    const std::string what = phraseFor(neighbour);
    const std::string how =
        !worst.cuts ? translated("{} passes {} from {}", swept.vehicle, millimetresText(worst.clearance), what)
        : worst.clearance < -leastExcess
            ? translated("{} cuts about {} into {}", swept.vehicle, millimetresText(-worst.clearance), what)
            : translated("{} runs into {}", swept.vehicle, what);
    return translated("{}; the least clearance allowed is {}", how, millimetresText(swept.route.margin));
}

std::optional<Fix> fixFor(const Scene& scene, const Neighbour& neighbour, const Passing& worst, double margin) {
    constexpr double spare = 0.002;
    const auto scenery = scene.scenery.find(neighbour.id);
    const Vec2 flat = worst.away.head<2>();
    if (!scenery || flat.norm() < 0.9) {
        return std::nullopt;
    }
    const Vec2 place = scenery->pose().point + (margin - worst.clearance + spare) / flat.squaredNorm() * flat;
    return Fix{translated("Move it clear"), [id = scenery->id, place](const Scene& now) -> Result<Scene> {
                   if (!now.scenery.find(id)) {
                       return fail("The scenery is no longer in the scene");
                   }
                   Scenery moved = now.scenery.at(id);
                   moved.setPose({place, moved.heading});
                   return changeScenery(now, moved);
               }};
}

ClearanceConflict conflictWith(const Scene& scene, const RouteClearance& swept, const RouteLeg& leg,
                               const Neighbour& neighbour, const Passing& worst) {
    // A map is not exact enough to judge the spacing of tracks by.
    const bool traced = neighbour.kind == NeighbourKind::NextTrack &&
                        (scene.tracks.at(neighbour.id).traced || leg.pieceAt(worst.distance).track->traced);
    return {{.rule = ruleFor(neighbour.kind),
             .severity = traced ? Severity::Warning : Severity::Error,
             .object = {swept.route.id},
             .message = messageFor(swept, neighbour, worst),
             .value = worst.clearance,
             .limit = swept.route.margin,
             .distance = worst.distance,
             .position = worst.point,
             .fix = fixFor(scene, neighbour, worst, swept.route.margin)},
            neighbour.name,
            (leg.stanceAt(worst.distance).body.inverse() * worst.point).x()};
}

std::string placeOnBody(const Vec3& point) {
    const auto metres = [](double value) { return fmt::format("{:.2f} m", std::abs(value)); };
    return translated("{} above the rails, {} and {}", metres(point.z()),
                      point.y() < 0.0 ? translated("{} to its right", metres(point.y()))
                                      : translated("{} to its left", metres(point.y())),
                      point.x() < 0.0 ? translated("{} behind its middle", metres(point.x()))
                                      : translated("{} ahead of its middle", metres(point.x())));
}

ClearanceConflict gaugeConflict(const RouteClearance& swept, const LoadingGauge& gauge, const GaugeExcess& excess,
                                double distance) {
    return {{.rule = "loading-gauge",
             .object = {swept.route.id},
             .message = translated("{} is {} outside the loading gauge {}, {}", swept.vehicle,
                                   millimetresText(excess.excess), gauge.name, placeOnBody(excess.point)),
             .value = -excess.excess,
             .distance = distance,
             .position = swept.legAt(distance).leg.stanceAt(distance).body * excess.point},
            gauge.name,
            excess.point.x()};
}

} // namespace

std::string millimetresText(double metres) {
    return formatQuantity(std::round(metres * 1000.0) / 1000.0, Unit::Millimetres);
}

std::string phraseFor(const Neighbour& neighbour) {
    return neighbour.kind == NeighbourKind::NextTrack ? translated("the loading gauge of {}", neighbour.name)
                                                      : neighbour.name;
}

std::vector<ClearanceConflict> obstacleConflicts(const Scene& scene, const RouteClearance& swept) {
    const double length = swept.body->box.sizes().x();
    std::vector<ClearanceConflict> conflicts;
    std::vector<std::pair<const SweptLeg*, Id>> sources;
    const auto add = [&](const SweptLeg& leg, Id obstacle, ClearanceConflict conflict) {
        // After a reversal the vehicle passes the same places again.
        for (std::size_t i = 0; i < conflicts.size(); ++i) {
            if (const Finding& known = conflicts[i].finding;
                sources[i].first != &leg && sources[i].second == obstacle &&
                (known.position - conflict.finding.position).norm() < length) {
                conflicts[i] = conflict.finding.value < known.value - leastExcess ? conflict : conflicts[i];
                return;
            }
        }
        conflicts.push_back(std::move(conflict));
        sources.emplace_back(&leg, obstacle);
    };
    for (const SweptLeg& leg : swept.legs) {
        for (const auto& [neighbour, passings] : leg.passed) {
            for (const Passing& worst : worstPassings(*passings, swept.route.margin, length)) {
                add(leg, neighbour.id, conflictWith(scene, swept, leg.leg, neighbour, worst));
            }
        }
    }
    return conflicts;
}

std::vector<ClearanceConflict> gaugeConflicts(const RouteClearance& swept, const LoadingGauge& gauge,
                                              const std::function<GaugeExcess(double)>& excessOf) {
    std::vector<ClearanceConflict> conflicts;
    const GaugeExcess straight = excessOf(0.0);
    if (straight.excess > leastExcess) {
        conflicts.push_back(gaugeConflict(swept, gauge, straight, 0.0));
    }
    std::vector<std::pair<LegCurve, GaugeExcess>> failing;
    for (const SweptLeg& leg : swept.legs) {
        for (const LegCurve& curve : curvesOf(leg.leg)) {
            if (const GaugeExcess excess = excessOf(curve.curvature); excess.excess > straight.excess + leastExcess) {
                failing.emplace_back(curve, excess);
            }
        }
    }
    if (!failing.empty()) {
        const auto [curve, excess] = std::ranges::max(failing, {}, [](const auto& each) { return each.second.excess; });
        Finding& finding = conflicts.emplace_back(gaugeConflict(swept, gauge, excess, curve.distance)).finding;
        finding.rule = "gauge-throw";
        finding.message = translated("On a radius of {:.0f} m, in spite of the widening, {}{}",
                                     1.0 / std::abs(curve.curvature), finding.message,
                                     failing.size() > 1 ? translated("; the worst of {} curves", failing.size()) : "");
    }
    return conflicts;
}

std::vector<ClearanceConflict> uncheckedConflicts(const Scene& scene, const RouteClearance& swept,
                                                  const std::set<Id>& missingMeshes) {
    std::vector<ClearanceConflict> conflicts;
    const auto add = [&](Severity severity, Id cause, std::string message) -> Finding& {
        const Finding finding{.rule = "clearance-unchecked",
                              .severity = severity,
                              .object = {swept.route.id},
                              .message = std::move(message),
                              .position = swept.legs.front().leg.frameAt(0.0).translation()};
        return conflicts.emplace_back(ClearanceConflict{finding, nameOf(scene, cause)}).finding;
    };
    for (const Id id : missingMeshes) {
        const MeshAsset& mesh = scene.meshes.at(id);
        const std::string file = mesh.file.filename().string();
        Finding& finding = add(
            Severity::Error, id,
            mesh.model ? translated("The mesh {} was not checked, as {} has no triangles; relink it", mesh.name, file)
                       : translated("The mesh {} was not checked, as {} is missing or cannot be read; relink it",
                                    mesh.name, file));
        if (const auto users = scene.scenery.referringTo(id); !users.empty()) {
            finding.position = boundsOf(scene, Pick{users.front()->id}).center();
        }
    }
    for (const auto& cloth : scene.cloths.referringTo(swept.route.vehicle)) {
        if (cloth->shape.empty()) {
            add(Severity::Warning, cloth->id,
                translated("{} was not checked, as it has not been dropped yet", cloth->name));
        }
    }
    if (!swept.body->underside) {
        add(Severity::Warning, scene.vehicles.at(swept.route.vehicle).bodyMesh,
            translated("The rails were not checked, as the body mesh of {} rests on them outside its bogies",
                       swept.vehicle));
    }
    return conflicts;
}

ClearanceConflict noRouteConflict(const Scene& scene, const ClearanceRoute& route, const Error& cause) {
    const Track& track = scene.tracks.at(route.to.track);
    return {{.rule = "clearance-no-route",
             .object = {route.id},
             .message = translated("{}, so nothing was checked", cause.cause),
             .position = pointAt(track, std::clamp(route.to.distance, 0.0, track.length())).position}};
}

} // namespace yardwright
