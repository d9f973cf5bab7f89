#include "core/io/mesh_file.h"

#include "core/base/text.h"
#include "core/io/mesh/mesh_warnings.h"
#include "core/io/mesh/readers.h"
#include "core/io/refusal.h"

#include <fmt/ranges.h>

namespace yardwright {

const std::vector<MeshFormat>& meshFormats() {
    static const std::vector<MeshFormat> formats{
        {"OBJ", {".obj"}}, {"STL", {".stl"}}, {"PLY", {".ply"}}, {"COLLADA", {".dae"}}, {"glTF", {".gltf", ".glb"}},
    };
    return formats;
}

std::vector<std::string> meshExtensions() {
    std::vector<std::string> extensions;
    for (const MeshFormat& format : meshFormats()) {
        extensions.insert(extensions.end(), format.extensions.begin(), format.extensions.end());
    }
    return extensions;
}

bool isMeshFile(const std::filesystem::path& path) {
    return std::ranges::count(meshExtensions(), lowerCase(path.extension())) > 0;
}

Result<LoadedModel> readModel(const std::filesystem::path& path, const std::string& encoding,
                              const Progress& progress) {
    return guarded(path.string(), [&]() -> Result<LoadedModel> {
        if (!isMeshFile(path)) {
            return fail("the name of a mesh file must end in one of {}", fmt::join(meshExtensions(), ", "));
        }
        const bool isObj = lowerCase(path.extension()) == ".obj";
        LoadedModel loaded = isObj ? readObj(path, encoding, progress) : readThroughAssimp(path, progress);
        if (!isObj && !encoding.empty()) {
            loaded.warnings.push_back(
                {translated("an encoding is only for OBJ files, and was not used"), path.string()});
        }
        if (loaded.model.triangles.empty()) {
            loaded.warnings.push_back({translated("the file has no faces"), path.string()});
        }
        advanceOrRefuse(progress, 1.0);
        return loaded;
    });
}

bool mayNeedEncoding(const Error& fault) {
    return fault.cause.find(translationOf(encodingHint)) != std::string::npos;
}

} // namespace yardwright
