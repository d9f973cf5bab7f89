#include "core/io/gltf_export.h"

#include "core/io/export_files.h"
#include "core/io/gltf_writer.h"
#include "core/io/input_file.h"
#include "core/io/solid_export.h"

namespace yardwright {
namespace {

constexpr SolidLimits limits{translatable("a glTF file"), 500e3, 20'000, 50'000'000, 50e3};

class GltfSink : public SolidSink {
public:
    void setOrigin(const Vec3& origin) override {
        writer.emplace(origin, [this](const TextureSource& texture) { return bytesOf(texture); });
    }

    void beginObject(const std::string& name) override { writer->beginObject(name); }
    void add(const Solid& solid) override { writer->add(solid); }

    void addShared(const Solid& solid) override {
        for (const Place& place : solid.places) {
            writer->addShared(solid.mesh, place);
        }
    }

    void add(ShownMesh& mesh, const Place& place) override {
        for (const MeshPointer& part : mesh.solid().meshes()) {
            writer->addShared(part, place * Eigen::Translation3d(mesh.solid().origin()));
        }
    }

    std::optional<GltfWriter> writer;
    std::vector<std::string> warnings;

private:
    std::string bytesOf(const TextureSource& texture) {
        constexpr std::size_t largestPicture = 256; // Megabytes.
        const Result<std::string> bytes = texture.file.empty() ? texture.bytes : readFile(texture.file, largestPicture);
        if (bytes && (bytes->starts_with("\x89PNG") || bytes->starts_with("\xFF\xD8"))) {
            return *bytes;
        }
        warnings.push_back(translated("the texture \"{}\" is left out: {}", texture.name,
                                      bytes ? translated("glTF holds only PNG and JPEG") : bytes.error().cause));
        return {};
    }
};

} // namespace

Result<ExportedFiles> exportGltf(const Scene& scene, const std::filesystem::path& path,
                                 const ExportOptions& /*options*/, const Progress& progress) {
    GltfSink sink;
    return walkSolids(scene, limits, sink, progress).and_then([&](std::vector<std::string> warnings) {
        warnings.insert(warnings.end(), sink.warnings.begin(), sink.warnings.end());
        return sink.writer->finish(scene.attribution, scene.coordinateSystem.epsgCode).and_then([&](std::string bytes) {
            std::vector<ExportFile> files;
            files.push_back({path, std::move(bytes)});
            return writeExport(scene, files, warnings);
        });
    });
}

} // namespace yardwright
