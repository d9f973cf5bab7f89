#include "core/io/solid_export.h"

#include "core/drawing/cloth/cloth_mesh.h"
#include "core/drawing/solid/mesh_builder.h"
#include "core/drawing/solid/paints.h"
#include "core/drawing/solid/permanent_way.h"
#include "core/drawing/solid/solid_scene.h"
#include "core/drawing/solid/track_bed.h"
#include "core/scene/bounds.h"
#include "core/scene/cloth/cloth_host.h"

namespace yardwright {
namespace {

double totalLength(const Scene& scene) {
    double length = 0.0;
    for (const auto& track : scene.tracks) {
        length += track->length();
    }
    return length;
}

std::size_t usesOf(const Scene& scene, const MeshAsset& mesh) {
    std::size_t uses = scene.scenery.referringTo(mesh.id).size();
    for (const auto& vehicle : scene.vehicles.referringTo(mesh.id)) {
        uses += static_cast<std::size_t>(std::ranges::count(referencesOf(*vehicle), mesh.id));
    }
    return uses;
}

Result<void> checkSize(const Scene& scene, const SolidLimits& limits) {
    if (!hasYard(scene)) {
        return fail("the scene has no track or scenery to export");
    }
    std::size_t triangles = 0;
    for (const auto& mesh : scene.meshes) {
        triangles += mesh->model ? usesOf(scene, *mesh) * mesh->model->triangles.size() : 0;
    }
    for (const auto& cloth : scene.cloths) {
        triangles += scene.meshes.find(cloth->host) ? 0 : 2 * cloth->shape.size();
    }
    if (triangles > limits.triangles) {
        return fail("{} can take {} triangles of meshes, and the scene has {}", translationOf(limits.file),
                    limits.triangles, triangles);
    }
    if (totalLength(scene) > limits.track) {
        return fail("{} can take {:g} km of track, and the scene has {:.3f} km", translationOf(limits.file),
                    limits.track / 1000.0, totalLength(scene) / 1000.0);
    }
    if (scene.vehicles.size() > limits.vehicles) {
        return fail("{} can take {} vehicles, and the scene has {}", translationOf(limits.file), limits.vehicles,
                    scene.vehicles.size());
    }
    return {};
}

Box3 groundBounds(SolidScene& solids) {
    constexpr double margin = 20.0;
    Box3 box;
    for (const auto& [id, track] : solids.tracks()) {
        box.extend(bedBounds(track.whole, solids.groundLevel()));
    }
    for (const auto& scenery : solids.scene().scenery) {
        box.extend(boundsOf(solids.scene(), Pick{scenery->id}));
    }
    return grown(box, margin);
}

/// Within 5 km of the origin a float still tells half a millimetre, so such a scene stays where it is.
Vec3 originFor(const Box3& bounds) {
    if (bounds.center().head<2>().cwiseAbs().maxCoeff() < 5000.0) {
        return Vec3::Zero();
    }
    const Vec3 kilometres = (bounds.center() / 1000.0).array().round();
    return {1000.0 * kilometres.x() + 0.0, 1000.0 * kilometres.y() + 0.0, 0.0};
}

class Walker {
public:
    Walker(SolidScene& solids, SolidSink& sink, bool sleepers, const Progress& progress)
        : solids_(solids), sink_(sink), sleepers_(sleepers), progress_(progress),
          work_(totalLength(solids.scene()) +
                vehicleWork * static_cast<double>(solids.scene().vehicles.size() + solids.scene().scenery.size())) {}

    /// False if it was cancelled.
    bool write(const Box3& ground) {
        addGround(ground);
        for (auto& [id, track] : solids_.tracks()) {
            beginObject(id);
            if (!addStretch(track.whole) || !addLoad(solids_.loadOf(track))) {
                return false;
            }
        }
        for (auto& [id, turnout] : solids_.turnouts()) {
            beginObject(id);
            addPiece(solids_.pieceOf(turnout, Detail::Fine));
            sink_.add(solids_.foulingMarkOf(turnout));
        }
        for (const auto& [id, diamond] : solids_.diamonds()) {
            beginObject(id);
            addPiece(solids_.pieceOf(diamond, Detail::Fine));
        }
        return advance(0.0) && std::ranges::all_of(solids_.scene().scenery, [this](const auto& scenery) {
                   if (const PlacedMesh placed = solids_.meshOf(*scenery); placed.mesh) {
                       beginObject(scenery->id);
                       sink_.add(*placed.mesh, placed.place);
                   }
                   addCloths(scenery->id);
                   return advance(vehicleWork);
               });
    }

private:
    /// The metres of track that take about as long to write as a vehicle.
    static constexpr double vehicleWork = 100.0;

    bool advance(double work) {
        done_ += work;
        return progress_.advance(std::min(done_ / work_, 1.0));
    }

    void beginObject(Id id) { sink_.beginObject(nameOf(solids_.scene(), id)); }

    void addGround(const Box3& box) {
        MeshBuilder mesh({.surface = Surface::Earth, .origin = box.center()});
        const double level = solids_.groundLevel() - 0.01; // Clear of the shoulders that lie on it.
        const Vec3& low = box.min();
        const Vec3& high = box.max();
        mesh.quad(paints::grass, {Vec3{low.x(), low.y(), level}, Vec3{high.x(), low.y(), level},
                                  Vec3{high.x(), high.y(), level}, Vec3{low.x(), high.y(), level}});
        sink_.beginObject("Ground");
        sink_.add(mesh.finishInPlace());
    }

    void addPiece(const Piece& piece) {
        for (const Solid& solid : piece.solids) {
            if (sleepers_ || solid.mesh != noSleepers().mesh) {
                sink_.add(solid);
            }
        }
        sink_.add(piece.equipment);
        solids_.trim();
    }

    bool addStretch(Stretch& stretch) {
        if (!stretch.isShortest()) {
            return std::ranges::all_of(stretch.halves(), [this](Stretch& half) { return addStretch(half); });
        }
        sink_.add(solids_.bedOf(stretch));
        addPiece(solids_.pieceOf(stretch, Detail::Fine));
        return advance(stretch.extent().length());
    }

    void addCargo(const StandingVehicle& vehicle) {
        for (std::size_t i = 0; i < vehicle.cargo.size(); ++i) {
            if (const PlacedMesh& item = vehicle.cargo[i]; item.mesh) {
                sink_.beginObject(solids_.scene().vehicles.at(vehicle.id).cargo[i].name);
                sink_.add(*item.mesh, item.place);
            }
        }
    }

    void addCloths(Id host) {
        for (const auto& cloth : solids_.scene().cloths.referringTo(host)) {
            if (cloth->shape.empty()) {
                continue;
            }
            const Place place(hostFrameOf(solids_.scene(), host).affine());
            MeshBuilder cords({});
            for (const ClothPin& pin : cloth->pins) {
                constexpr double thickness = 0.015;
                if (const Vec3& held = cloth->shape[cloth->indexOf(pin.column, pin.row)];
                    (held - pin.anchor).norm() > thickness) {
                    cords.rod(paints::white, held, pin.anchor, thickness);
                }
            }
            beginObject(cloth->id);
            sink_.add({std::make_shared<const Mesh>(solidOf(*cloth)), {place}});
            sink_.add({cords.finish(), {place}});
        }
    }

    bool addLoad(const TrackLoad& load) {
        for (const Fixture& fixture : load.fixtures) {
            beginObject(fixture.id);
            sink_.add(fixture.solid);
        }
        return std::ranges::all_of(load.vehicles, [this](const StandingVehicle& vehicle) {
            const VehicleMeshes& meshes = vehicle.model->fine;
            addCargo(vehicle);
            addCloths(vehicle.id);
            beginObject(vehicle.id);
            if (vehicle.body.mesh) {
                sink_.add(*vehicle.body.mesh, vehicle.body.place);
                return advance(vehicleWork);
            }
            sink_.addShared({meshes.body, {Place(vehicle.stance.body.affine())}});
            for (std::size_t i = 0; i < meshes.bogies.size(); ++i) {
                sink_.addShared({meshes.bogies[i], {Place(vehicle.stance.bogies[i].affine())}});
            }
            return advance(vehicleWork);
        });
    }

    SolidScene& solids_;
    SolidSink& sink_;
    bool sleepers_;
    const Progress& progress_;
    double work_;
    double done_ = 0.0;
};

} // namespace

Result<std::vector<std::string>> walkSolids(const Scene& scene, const SolidLimits& limits, SolidSink& sink,
                                            const Progress& progress) {
    if (const Result<void> fits = checkSize(scene, limits); !fits) {
        return failure(fits);
    }
    std::vector<std::string> warnings;
    for (const auto& mesh : scene.meshes) {
        if (!mesh->hasTriangles() && usesOf(scene, *mesh) > 0) {
            warnings.push_back(translated("the mesh \"{}\" is missing, and is left out", mesh->name));
        }
    }
    for (const auto& cloth : scene.cloths) {
        if (cloth->shape.empty() && !scene.meshes.find(cloth->host)) {
            warnings.push_back(translated("the cloth \"{}\" has not been dropped yet, and is left out", cloth->name));
        }
    }
    SolidScene solids;
    solids.update(scene);
    const Box3 ground = groundBounds(solids);
    const Vec3 origin = originFor(ground);
    if (!origin.isZero()) {
        warnings.push_back(
            translated("{}, because readers of 3D models lose precision on map coordinates", originNote(origin)));
    }
    const bool sleepers = totalLength(scene) <= limits.withSleepers;
    if (!sleepers) {
        warnings.push_back(
            translated("sleepers are left out, as there is more than {:g} km of track", limits.withSleepers / 1000.0));
    }
    sink.setOrigin(origin);
    return Walker(solids, sink, sleepers, progress).write(ground) ? Result<std::vector<std::string>>(warnings)
                                                                  : fail("cancelled");
}

std::string originNote(const Vec3& origin) {
    return translated("the model's origin is at easting {:.0f}, northing {:.0f}", origin.x(), origin.y());
}

} // namespace yardwright
