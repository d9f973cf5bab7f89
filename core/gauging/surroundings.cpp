#include "core/gauging/surroundings.h"

#include "core/drawing/crowd/station_solids.h"
#include "core/drawing/solid/permanent_way.h"
#include "core/gauging/gauges.h"
#include "core/gauging/lofting.h"
#include "core/gauging/next_track.h"
#include "core/geometry/box_index.h"
#include "core/scene/bounds.h"
#include "core/scene/cloth/cloth_host.h"
#include "core/scene/platform_line.h"

namespace yardwright {
namespace {

/// Metres beside the body within which things are gathered: more than any margin, and enough for a cross-section.
constexpr double sight = 4.5;

/// Metres by which the facets of a curved surface may miss it.
constexpr double fine = 2e-4;
constexpr double coarse = 1e-3;

bool isBuilt(CrowdKind kind) {
    return kind == CrowdKind::Floor || kind == CrowdKind::Obstacle || kind == CrowdKind::Wall ||
           kind == CrowdKind::Stair || kind == CrowdKind::Gate;
}

} // namespace

class NeighbourFinder::Gathering {
public:
    Gathering(NeighbourFinder& finder, const Search& search)
        : finder_(finder), search_(search), scene_(search.scene), line_(planLineOf(search.leg)),
          reach_(search.body.halfSize().y() + sight) {}

    LegSurroundings run() {
        addRails();
        for (const auto& scenery : scene_.scenery) {
            // Nobody knows how large a missing mesh is.
            std::ranges::copy(missingMeshesOf(scene_, scenery->id), std::back_inserter(found_.missingMeshes));
            addDrawn(NeighbourKind::Structure, scenery->id, scenery->name);
        }
        for (const auto& vehicle : scene_.vehicles) {
            if (std::ranges::count(search_.ignored, vehicle->id) == 0 &&
                addDrawn(NeighbourKind::Vehicle, vehicle->id, vehicle->name)) {
                std::ranges::copy(missingMeshesOf(scene_, vehicle->id), std::back_inserter(found_.missingMeshes));
            }
        }
        addStation();
        if (search_.nextTrack) {
            addNextTracks();
        }
        return std::move(found_);
    }

private:
    /// A body that is longer than its vehicle reaches past the leg's line.
    [[nodiscard]] bool isNear(const Box2& box) const {
        const double overhang = std::max(search_.body.halfSize().x() - search_.leg.type.length / 2.0, 0.0);
        return line_.nearest(box.center(), box.diagonal().norm() / 2.0 + reach_ + overhang).has_value();
    }

    bool addDrawn(NeighbourKind kind, Id id, const std::string& name) {
        const ShapeRecipe recipe = recipeOf(scene_, id);
        const Eigen::Isometry3d frame = hostFrameOf(scene_, id);
        Box3 box = boundsOf(scene_, Pick{id});
        for (const PlacedModel& item : recipe.cargo) {
            box.extend(item.model->bounds.transformed(Place(frame.affine()) * item.place));
        }
        for (const auto& cloth : recipe.cloths) {
            box = grown(box, std::max(cloth->length, cloth->width));
        }
        if (!isNear({box.min().head<2>(), box.max().head<2>()})) {
            return false;
        }
        const Shape& shape = finder_.drawn_.get(recipe, [&recipe] {
            std::vector<Triangle> triangles = ownTrianglesOf(recipe);
            std::ranges::copy(carriedTrianglesOf(recipe), std::back_inserter(triangles));
            return std::make_shared<const RigidShape>(std::move(triangles));
        });
        if (!shape->triangles().empty()) {
            found_.neighbours.push_back({kind, id, name, {shape, frame}});
        }
        return true;
    }

    void addBuilt(Neighbour neighbour, const std::vector<Triangle>& triangles, const Eigen::Isometry3d& place) {
        if (!triangles.empty()) {
            neighbour.placed = {
                finder_.built_.get(triangles, [&triangles] { return std::make_shared<const RigidShape>(triangles); }),
                place};
            found_.neighbours.push_back(std::move(neighbour));
        }
    }

    void addLofted(Neighbour neighbour, const LoftSection& sectionAt, const std::vector<Interval>& stretches,
                   double tolerance) {
        const Vec3 origin = sectionAt(stretches.front().from).front();
        std::vector<Triangle> triangles;
        for (const Interval& stretch : stretches) {
            loft(sectionAt, stretch, tolerance, origin, triangles);
        }
        addBuilt(std::move(neighbour), triangles, Eigen::Isometry3d(Eigen::Translation3d(origin)));
    }

    /// The plane of the rail tops, under the whole width of the body.
    void addRails() {
        const RouteLeg& leg = search_.leg;
        const Vec2 half = search_.body.halfSize();
        const double side = std::max(half.y(), railOffset(leg.pieces.front().track->gauge));
        const auto sectionAt = [&](double distance) {
            const Eigen::Isometry3d frame = leg.frameAt(distance);
            return std::vector<Vec3>{frame * Vec3(0.0, -side, 0.0), frame * Vec3(0.0, side, 0.0)};
        };
        if (search_.body.underside) {
            addLofted({.kind = NeighbourKind::Rails, .name = translated("the rails")}, sectionAt,
                      {leg.travel.grown(half.x())}, fine);
        }
    }

    void addStation() {
        for (const StationPart& part : stationPartsOf(scene_)) {
            if (part.kind == CrowdKind::Platform && isNear(part.box)) {
                addPlatform(scene_.platforms.at(part.id));
            } else if (isBuilt(part.kind) && isNear(part.box)) {
                const Solid solid = solidOf(scene_, part, groundLevelOf(scene_));
                if (solid.mesh) {
                    addBuilt({NeighbourKind::Structure, part.id, part.name}, trianglesOf(*solid.mesh),
                             Eigen::Isometry3d(solid.places.front().matrix()));
                }
            }
        }
    }

    void addPlatform(const Platform& platform) {
        const PlatformLine line(scene_, platform);
        const double top = scene_.storeys.at(platform.storey).level;
        const auto sectionAt = [&](double distance) {
            const Pose pose = line.poseAt(distance);
            const Vec2 edge = pose.ahead(0.0, line.side() * platform.edgeOffset);
            const Vec2 back = pose.ahead(0.0, line.side() * (platform.edgeOffset + platform.width));
            const double foot = std::min(line.levelAt(distance) - formationDepth, top - slabThickness);
            return std::vector<Vec3>{{edge.x(), edge.y(), foot},
                                     {edge.x(), edge.y(), top},
                                     {back.x(), back.y(), top},
                                     {back.x(), back.y(), foot}};
        };
        addLofted({NeighbourKind::Platform, platform.id, platform.name}, sectionAt, {line.extent()}, fine);
    }

    void addNextTracks() {
        const LoadingGauge gauge = gaugeInForce(scene_.loadingGauge);
        const double halfWidth = std::ranges::max(gauge.outline, {}, [](const Vec2& point) { return point.x(); }).x();
        const double reach = reach_ + std::max(halfWidth - 1.5, 0.0);
        for (const auto& [id, stretches] : tracksAlongside(scene_, search_.graph, search_.leg, line_, reach)) {
            const Track& track = scene_.tracks.at(id);
            const auto curvatureAt = [&track](double distance) {
                return Interval{0.0, track.length()}.contains(distance) ? track.plan.curvatureAt(distance) : 0.0;
            };
            const auto sectionAt = [&](double distance) {
                const Eigen::Isometry3d frame = railFrameAt(track, distance);
                std::vector<Vec3> points;
                for (const Vec2& point :
                     ringOf(gauge, wideningOn(gauge, curvaturesNear(curvatureAt, distance, wideningReach)))) {
                    points.push_back(frame * Vec3(0.0, point.x(), point.y()));
                }
                return points;
            };
            addLofted({NeighbourKind::NextTrack, id, track.name}, sectionAt, stretches, coarse);
        }
    }

    NeighbourFinder& finder_;
    const Search& search_;
    const Scene& scene_;
    Polyline line_;
    double reach_;
    LegSurroundings found_;
};

std::vector<Id> vehiclesAlong(const Scene& scene, const RouteLeg& leg, const Interval& stretch) {
    std::vector<Id> found;
    for (const LegPiece& piece : leg.pieces) {
        for (const auto& vehicle : scene.vehicles.referringTo(piece.track->id)) {
            if (piece.extent().contains(vehicle->distance) &&
                stretch.grown(vehicle->type.length / 2.0).contains(piece.onRoute(vehicle->distance))) {
                found.push_back(vehicle->id);
            }
        }
    }
    return found;
}

LegSurroundings NeighbourFinder::find(const Search& search) {
    return Gathering(*this, search).run();
}

void NeighbourFinder::forgetUnused() {
    drawn_.forgetUnused();
    built_.forgetUnused();
}

} // namespace yardwright
