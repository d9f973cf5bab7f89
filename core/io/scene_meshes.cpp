#include "core/io/scene_meshes.h"

#include "core/io/catalogue.h"
#include "core/io/mesh_file.h"
#include "core/scene/box_mesh.h"
#include "core/scene/edits/mesh_edits.h"

#include <map>

namespace yardwright {
namespace {

/// Opening a pipe that a scene names would wait for ever.
Result<LoadedModel> modelOf(const MeshAsset& mesh, const Progress& progress) {
    if (std::error_code absent; std::filesystem::is_other(mesh.file, absent)) {
        return tl::unexpected(Error{translated("is not an ordinary file"), mesh.file.string()});
    }
    return readModel(mesh.file, mesh.encoding, progress);
}

} // namespace

Result<LoadedMesh> loadMesh(const std::filesystem::path& path, const ImportOptions& options, const Progress& progress) {
    return readModel(path, options.encoding, progress).map([&](LoadedModel read) {
        LoadedMesh loaded{guessedMesh(path, std::make_shared<const Model>(std::move(read.model)), options.encoding),
                          std::move(read.warnings)};
        MeshAsset& mesh = loaded.mesh;
        if (options.unit || (!options.guessUnit && !mesh.model->stated)) {
            const MeshUnit guess = std::exchange(mesh.unit, options.unit.value_or(MeshUnit::Metres));
            if (!options.unit && guess != mesh.unit) {
                loaded.unitDoubt = {
                    translated("taken to be in metres, which makes it {:.0f} m long; if it is not, name its unit",
                               mesh.model->bounds.sizes().maxCoeff()),
                    path.string()};
            }
        }
        mesh.up = options.up.value_or(mesh.up);
        return loaded;
    });
}

Result<LoadedScene> importMesh(const std::filesystem::path& path, const ImportOptions& options,
                               const Progress& progress) {
    return loadMesh(path, options, progress).and_then([&](LoadedMesh loaded) {
        if (loaded.unitDoubt) {
            loaded.warnings.push_back(*loaded.unitDoubt);
        }
        return addMesh(emptyScene(), loaded.mesh).map([&](const Scene& scene) {
            const Result<Scene> placed = addScenery(scene, sceneryInPlace(scene.meshes.at(scene.lastId)));
            if (!placed) {
                loaded.warnings.push_back(
                    {translated("it was not placed in the yard: {}", placed.error().cause), path.string()});
            }
            return LoadedScene{placed && loaded.mesh.hasTriangles() ? *placed : scene, std::move(loaded.warnings)};
        });
    });
}

Result<LoadedScene> withModels(Scene scene, const Progress& progress) {
    std::vector<Error> warnings;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const Model>> models; // By file and encoding.
    const Table<MeshAsset> meshes = scene.meshes;
    double done = 0.0;
    for (const auto& bare : meshes) {
        if (isBox(*bare)) {
            continue;
        }
        const auto [model, isNew] = models.try_emplace({bare->file, bare->encoding});
        const Progress part{progress.stop, [&](double share) {
                                std::ignore = progress.advance((done + share) / static_cast<double>(meshes.size()));
                            }};
        if (isNew) {
            if (Result<LoadedModel> read = modelOf(*bare, part)) {
                model->second = std::make_shared<const Model>(std::move(read->model));
                warnings.insert(warnings.end(), read->warnings.begin(), read->warnings.end());
            } else {
                warnings.push_back(read.error());
                warnings.back().cause +=
                    translated("; the mesh \"{}\" keeps its places and fits, and can be relinked", bare->name);
            }
        }
        if (!part.advance(1.0)) {
            return fail("cancelled");
        }
        MeshAsset mesh = *bare;
        mesh.model = model->second;
        scene.meshes.put(std::move(mesh));
        ++done;
    }
    return LoadedScene{std::move(scene), std::move(warnings)};
}

} // namespace yardwright
