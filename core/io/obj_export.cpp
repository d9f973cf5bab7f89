#include "core/io/obj_export.h"

#include "core/base/text.h"
#include "core/drawing/solid/mesh_builder.h"
#include "core/drawing/solid/paints.h"
#include "core/drawing/solid/solid_scene.h"
#include "core/drawing/solid/track_bed.h"
#include "core/io/input_file.h"
#include "core/io/mesh_sources.h"
#include "core/io/obj_writer.h"
#include "core/io/output_file.h"
#include "core/scene/bounds.h"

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
    return scene.scenery.referringTo(mesh.id).size() + scene.vehicles.referringTo(mesh.id).size();
}

Result<void> checkSize(const Scene& scene) {
    if (!hasYard(scene)) {
        return fail("the scene has no track or scenery to export");
    }
    std::size_t triangles = 0;
    for (const auto& mesh : scene.meshes) {
        triangles += mesh->model ? usesOf(scene, *mesh) * mesh->model->triangles.size() : 0;
    }
    if (triangles > mostObjTriangles) {
        return fail("an OBJ file can take {} triangles of meshes, and the scene has {}", mostObjTriangles, triangles);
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

class SceneWriter {
public:
    SceneWriter(SolidScene& solids, ObjWriter& obj, const Progress& progress)
        : solids_(solids), obj_(obj), progress_(progress),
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
            obj_.add(solids_.foulingMarkOf(turnout));
        }
        for (const auto& [id, diamond] : solids_.diamonds()) {
            beginObject(id);
            addPiece(solids_.pieceOf(diamond, Detail::Fine));
        }
        return advance(0.0) && std::ranges::all_of(solids_.scene().scenery, [this](const auto& scenery) {
                   if (const PlacedMesh placed = solids_.meshOf(*scenery); placed.mesh) {
                       beginObject(scenery->id);
                       obj_.add(placed.mesh->model(), placed.place);
                   }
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
        for (const Fixture& fixture : load.fixtures) {
            beginObject(fixture.id);
            obj_.add(fixture.solid);
        }
        return std::ranges::all_of(load.vehicles, [this](const StandingVehicle& vehicle) {
            const VehicleMeshes& meshes = vehicle.model->fine;
            beginObject(vehicle.id);
            if (vehicle.body.mesh) {
                obj_.add(vehicle.body.mesh->model(), vehicle.body.place);
                return advance(vehicleWork);
            }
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

/// The pictures that go beside an OBJ file, under names that every reader takes.
class TextureCopies {
public:
    explicit TextureCopies(std::string stem) : stem_(std::move(stem)) {}

    /// Empty if there is no picture.
    std::string nameFor(const TextureSource& texture) {
        constexpr std::size_t largestPicture = 256; // Megabytes.
        const Result<std::string> bytes = texture.file.empty() ? texture.bytes : readFile(texture.file, largestPicture);
        if (!bytes) {
            warnings.push_back(bytes.error());
        }
        if (!bytes || bytes->empty()) {
            return {};
        }
        // Embedded pictures are PNG or JPEG.
        const std::string extension = !texture.file.empty()            ? lowerCase(texture.file.extension())
                                      : bytes->starts_with("\xFF\xD8") ? ".jpg"
                                                                       : ".png";
        return names.try_emplace(*bytes, objName(fmt::format("{}_texture_{}{}", stem_, names.size() + 1, extension)))
            .first->second;
    }

    std::map<std::string, std::string> names; ///< By the picture's bytes.
    std::vector<Error> warnings;

private:
    std::string stem_;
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

    ExportedFiles exported;
    for (const auto& mesh : scene.meshes) {
        if (!mesh->hasTriangles() && usesOf(scene, *mesh) > 0) {
            exported.warnings.push_back(
                {fmt::format("the mesh \"{}\" is missing, and is left out", mesh->name), path.string()});
        }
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

    if (!origin.isZero()) {
        exported.warnings.push_back(
            {originNote + ", because OBJ readers lose precision on map coordinates", path.string()});
    }
    const std::string& objects = obj.finish();
    TextureCopies textures(path.stem());
    const std::string materials =
        obj.materials([&](const TextureSource& texture) { return textures.nameFor(texture); });
    std::vector<OutputFile> files{{path, objects}, {library, materials}};
    for (const auto& [bytes, name] : textures.names) {
        files.push_back({path.parent_path() / name, bytes});
    }
    std::ranges::transform(files, std::back_inserter(exported.files), &OutputFile::path);
    std::ranges::copy(textures.warnings, std::back_inserter(exported.warnings));
    return protectSources(scene, exported.files).and_then([&] { return writeFiles(files); }).map([&] {
        return exported;
    });
}

} // namespace yardwright
