#include "core/io/obj_export.h"

#include "core/drawing/solid/mesh_builder.h"
#include "core/drawing/solid/paints.h"
#include "core/drawing/solid/solid_scene.h"
#include "core/drawing/solid/track_bed.h"
#include "core/io/obj_writer.h"
#include "core/io/output_file.h"

namespace yardwright {
namespace {

double totalLength(const Scene& scene) {
    double length = 0.0;
    for (const auto& track : scene.tracks) {
        length += track->length();
    }
    return length;
}

Result<void> checkSize(const Scene& scene) {
    if (scene.tracks.empty()) {
        return fail("the scene has no track to export");
    }
    if (totalLength(scene) > mostObjTrack) {
        return fail("an OBJ file can take {:g} km of track, and the scene has {:.3f} km", mostObjTrack / 1000.0,
                    totalLength(scene) / 1000.0);
    }
    if (scene.vehicles.size() > mostObjVehicles) {
        return fail("an OBJ file can take {} vehicles, and the scene has {}", mostObjVehicles, scene.vehicles.size());
    }
    return {};
}

Box3 groundBounds(SolidScene& solids) {
    constexpr double margin = 20.0;
    Box3 box;
    for (const auto& [id, track] : solids.tracks()) {
        box.extend(bedBounds(track.whole, solids.groundLevel()));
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

class SceneWriter {
public:
    SceneWriter(SolidScene& solids, ObjWriter& obj, const Progress& progress)
        : solids_(solids), obj_(obj), progress_(progress),
          work_(totalLength(solids.scene()) + vehicleWork * static_cast<double>(solids.scene().vehicles.size())) {}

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
            obj_.add(solids_.foulingMarkOf(turnout));
        }
        return advance(0.0);
    }

private:
    /// The metres of track that take about as long to write as a vehicle.
    static constexpr double vehicleWork = 100.0;

    bool advance(double work) {
        done_ += work;
        return progress_.advance(std::min(done_ / work_, 1.0));
    }

    void beginObject(Id id) { obj_.beginObject(nameOf(solids_.scene(), id)); }

    void addGround(const Box3& box) {
        MeshBuilder mesh({.surface = Surface::Earth, .origin = box.center()});
        const double level = solids_.groundLevel() - 0.01; // Clear of the shoulders that lie on it.
        const Vec3& low = box.min();
        const Vec3& high = box.max();
        mesh.quad(paints::grass, {Vec3{low.x(), low.y(), level}, Vec3{high.x(), low.y(), level},
                                  Vec3{high.x(), high.y(), level}, Vec3{low.x(), high.y(), level}});
        obj_.beginObject("Ground");
        obj_.add(mesh.finishInPlace());
    }

    void addPiece(const Piece& piece) {
        for (const Solid& solid : piece.solids) {
            obj_.add(solid);
        }
        obj_.add(piece.equipment);
        solids_.trim();
    }

    bool addStretch(Stretch& stretch) {
        if (!stretch.isShortest()) {
            return std::ranges::all_of(stretch.halves(), [this](Stretch& half) { return addStretch(half); });
        }
        obj_.add(solids_.bedOf(stretch));
        addPiece(solids_.pieceOf(stretch, Detail::Fine));
        return advance(stretch.extent().length());
    }

    bool addLoad(const TrackLoad& load) {
        for (const StandingBufferStop& stop : load.bufferStops) {
            beginObject(stop.id);
            obj_.add(stop.solid);
        }
        return std::ranges::all_of(load.vehicles, [this](const StandingVehicle& vehicle) {
            const VehicleMeshes& meshes = vehicle.model->fine;
            beginObject(vehicle.id);
            obj_.add({meshes.body, {Place(vehicle.stance.body.affine())}});
            for (std::size_t i = 0; i < meshes.bogies.size(); ++i) {
                obj_.add({meshes.bogies[i], {Place(vehicle.stance.bogies[i].affine())}});
            }
            return advance(vehicleWork);
        });
    }

    SolidScene& solids_;
    ObjWriter& obj_;
    const Progress& progress_;
    double work_;
    double done_ = 0.0;
};

} // namespace

Result<ExportedFiles> exportObj(const Scene& scene, const std::filesystem::path& path, const ExportOptions& /*options*/,
                                const Progress& progress) {
    if (const Result<void> fits = checkSize(scene); !fits) {
        return failure(fits);
    }
    // `mtllib` takes a list of names, so the library's own name can have no space.
    const std::string libraryName = objName(path.stem().string()) + ".mtl";
    const std::filesystem::path library = path.parent_path() / libraryName;
    if (library == path) {
        return fail("an OBJ file cannot be named \"{}\", which is the name of its materials", libraryName);
    }

    SolidScene solids;
    solids.update(scene);
    const Box3 ground = groundBounds(solids);
    const Vec3 origin = originFor(ground);
    const std::string originNote =
        fmt::format("the model's origin is at easting {:.0f}, northing {:.0f}", origin.x(), origin.y());
    ObjWriter obj(origin, fmt::format("# Yardwright " YARDWRIGHT_VERSION "\n"
                                      "# metres; x east, y up, z south\n# {}\nmtllib {}\n",
                                      originNote, libraryName));
    if (!SceneWriter(solids, obj, progress).write(ground)) {
        return fail("cancelled");
    }

    ExportedFiles exported{{path, library}, {}};
    if (!origin.isZero()) {
        exported.warnings.push_back(
            {originNote + ", because OBJ readers lose precision on map coordinates", path.string()});
    }
    const std::string& objects = obj.finish();
    return writeFiles({{path, objects}, {library, obj.materials()}}).map([&] { return exported; });
}

} // namespace yardwright
