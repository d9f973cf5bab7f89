#include "core/io/relinking.h"

#include "core/base/translation.h"
#include "core/io/mesh_file.h"
#include "core/io/site/site_files.h"
#include "core/scene/edits/mesh_edits.h"

#include <set>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

Result<LoadedScene> relinkedTo(const Scene& scene, Id owner, const fs::path& file, const Progress& progress) {
    const auto mesh = scene.meshes.find(owner);
    if (!mesh) {
        return relinked(scene, owner, file, progress);
    }
    return readModel(file, mesh->encoding, progress).and_then([&](LoadedModel read) {
        return relinkMesh(scene, owner, file, std::make_shared<const Model>(std::move(read.model)), mesh->encoding)
            .map([&read](Scene mended) { return LoadedScene{std::move(mended), std::move(read.warnings)}; });
    });
}

/// Where a missing file may now be, the likeliest first.
std::vector<fs::path> placesOf(const fs::path& file, const std::set<fs::path>& all, const fs::path& from,
                               const fs::path& to) {
    if (file == from) {
        return {to};
    }
    const bool unique = std::ranges::count(all, file.filename(), &fs::path::filename) == 1;
    return {(to.parent_path() / file.lexically_relative(from.parent_path())).lexically_normal(),
            unique ? to.parent_path() / file.filename() : file, file}; // The last, as its disk may be back.
}

template <typename Visit>
void forEachFile(const Scene& scene, Visit visit) {
    for (const auto& mesh : scene.meshes) {
        visit(mesh->id, mesh->file, mesh->model != nullptr);
    }
    for (const auto& picture : scene.pictures) {
        visit(picture->id, picture->file, picture->raster != nullptr);
    }
    for (const auto& underlay : scene.underlays) {
        visit(underlay->id, underlay->file, underlay->linework != nullptr);
    }
}

} // namespace

std::vector<MissingFile> missingFiles(const Scene& scene) {
    std::vector<MissingFile> missing;
    forEachFile(scene, [&missing](Id owner, const fs::path& file, bool read) {
        if (!read) {
            missing.push_back({owner, file});
        }
    });
    return missing;
}

Result<LoadedScene> withMovedFiles(Scene scene, const fs::path& from, const fs::path& to, const Progress& progress) {
    std::set<fs::path> all{from};
    forEachFile(scene, [&all](Id /*owner*/, const fs::path& file, bool /*read*/) { all.insert(file); });
    const std::vector<MissingFile> missing = missingFiles(scene);
    std::vector<Error> warnings;
    double done = 0.0;
    for (const auto& [owner, file] : missing) {
        const std::vector<fs::path> places = placesOf(file, all, from, to);
        const auto place = std::ranges::find_if(places, [](const fs::path& each) {
            std::error_code absent;
            return fs::is_regular_file(each, absent);
        });
        if (place == places.end()) {
            warnings.push_back({translated("the file of \"{}\" is still missing", nameOf(scene, owner)), file});
        } else if (Result<LoadedScene> found = relinkedTo(scene, owner, *place, {progress.stop})) {
            scene = std::move(found->scene);
            warnings.insert(warnings.end(), found->warnings.begin(), found->warnings.end());
        } else {
            warnings.push_back(found.error());
        }
        if (!progress.advance(++done / static_cast<double>(missing.size()))) {
            return fail("cancelled");
        }
    }
    return LoadedScene{std::move(scene), std::move(warnings)};
}

} // namespace yardwright
