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
std::vector<NamedFile> filesNamedByGltf(const fs::path& path, bool binary) {
    constexpr std::streamoff glbHeader = 20;
    std::ifstream stream(path, std::ios::binary);
    stream.seekg(binary ? glbHeader : 0);
    std::vector<NamedFile> files;
    try {
        nlohmann::json root;
        stream >> root;
        for (const char* list : {"buffers", "images"}) {
            for (const nlohmann::json& item : root[list]) {
                if (const std::string uri = item.value("uri", ""); !uri.empty() && !uri.starts_with("data:")) {
                    const fs::path plain = findNamedFile(uri, {path.parent_path()});
                    const fs::path unescaped = findNamedFile(unescapedUri(uri), {path.parent_path()});
                    files.push_back({uri, plain.empty() ? unescaped : plain, path});
                    if (!plain.empty() && !unescaped.empty() && plain != unescaped) {
                        files.push_back({uri, unescaped, path});
                    }
                }
            }
        }
    } catch (const nlohmann::json::exception&) {
        return files; // Reading the mesh reports the fault.
    }
    return files;
}

} // namespace

std::vector<NamedFile> filesNamedBy(const MeshAsset& mesh) {
    std::vector<NamedFile> files;
    if (std::error_code absent; fs::is_regular_file(mesh.file, absent)) {
        if (const std::string extension = lowerCase(mesh.file.extension()); extension == ".obj") {
            files = namesInObj(mesh.file, mesh.encoding);
        } else if (extension == ".gltf" || extension == ".glb") {
            files = filesNamedByGltf(mesh.file, extension == ".glb");
        }
    }
    if (mesh.model) {
        for (const MaterialRange& range : mesh.model->ranges) {
            // A COLLADA file's textures are known only from reading it.
            if (const TextureSource& texture = range.material.texture;
                !texture.name.empty() && texture.bytes.empty() &&
                std::ranges::count(files, texture.file, &NamedFile::file) == 0) {
                files.push_back({texture.name, texture.file, mesh.file});
            }
        }
    }
    return files;
}

Result<void> protectSources(const MeshAsset& mesh, const std::vector<fs::path>& outputs) {
    std::error_code absent;
    if (std::ranges::none_of(outputs, [&](const fs::path& output) { return fs::exists(output, absent); })) {
        return {};
    }
    const std::vector<fs::path> named = pathsOf(filesNamedBy(mesh));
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
