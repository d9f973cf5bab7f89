#include "core/io/mesh_sources.h"

#include "core/base/text.h"
#include "core/io/mesh/file_search.h"
#include "core/io/mesh/readers.h"
#include "core/io/site/site_files.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

/// The buffers and pictures that lie outside a glTF file.
std::vector<fs::path> filesNamedByGltf(const fs::path& path, bool binary) {
    constexpr std::streamoff glbHeader = 20;
    std::ifstream stream(path, std::ios::binary);
    stream.seekg(binary ? glbHeader : 0);
    std::vector<fs::path> files;
    try {
        nlohmann::json root;
        stream >> root;
        for (const char* list : {"buffers", "images"}) {
            for (const nlohmann::json& item : root[list]) {
                if (const std::string uri = item.value("uri", ""); !uri.empty() && !uri.starts_with("data:")) {
                    files.push_back(findNamedFile(uri, {path.parent_path()}));
                    files.push_back(findNamedFile(unescapedUri(uri), {path.parent_path()}));
                }
            }
        }
    } catch (const nlohmann::json::exception&) {
        return files; // Reading the mesh reports the fault.
    }
    return files;
}

/// All but the mesh's own file. They are looked up afresh, as they may have changed since the mesh was read.
std::vector<fs::path> filesNamedBy(const MeshAsset& mesh) {
    std::vector<fs::path> files;
    if (std::error_code absent; fs::is_regular_file(mesh.file, absent)) {
        if (const std::string extension = lowerCase(mesh.file.extension()); extension == ".obj") {
            files = filesNamedByObj(mesh.file, mesh.encoding);
        } else if (extension == ".gltf" || extension == ".glb") {
            files = filesNamedByGltf(mesh.file, extension == ".glb");
        }
    }
    if (mesh.model) {
        for (const MaterialRange& range : mesh.model->ranges) {
            files.push_back(range.material.texture.file);
        }
    }
    return files;
}

} // namespace

Result<void> protectSources(const MeshAsset& mesh, const std::vector<fs::path>& outputs) {
    std::error_code absent;
    if (std::ranges::none_of(outputs, [&](const fs::path& output) { return fs::exists(output, absent); })) {
        return {};
    }
    const std::vector<fs::path> named = filesNamedBy(mesh);
    for (const fs::path& output : outputs) {
        const auto isOutput = [&](const fs::path& file) { return fs::equivalent(file, output, absent); };
        if (const bool own = isOutput(mesh.file); own || std::ranges::any_of(named, isOutput)) {
            return tl::unexpected(
                Error{translated("this is {} \"{}\", and would be replaced; give the output another name",
                                 own ? translated("the file of the scene's mesh")
                                     : translated("a file that belongs to the mesh"),
                                 mesh.name),
                      output.string()});
        }
    }
    return {};
}

Result<void> protectSources(const Scene& scene, const std::vector<fs::path>& outputs) {
    for (const auto& mesh : scene.meshes) {
        if (Result<void> safe = protectSources(*mesh, outputs); !safe) {
            return safe;
        }
    }
    return protectSiteFiles(scene, outputs);
}

} // namespace yardwright
