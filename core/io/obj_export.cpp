#include "core/io/obj_export.h"

#include "core/base/text.h"
#include "core/io/input_file.h"
#include "core/io/mesh_sources.h"
#include "core/io/obj_writer.h"
#include "core/io/output_file.h"
#include "core/io/solid_export.h"

namespace yardwright {
namespace {

class ObjSink : public SolidSink {
public:
    explicit ObjSink(std::string libraryName) : libraryName_(std::move(libraryName)) {}

    void setOrigin(const Vec3& origin) override {
        const InEnglish english;
        writer.emplace(origin, fmt::format("# Yardwright " YARDWRIGHT_VERSION "\n"
                                           "# metres; x east, y up, z south\n# {}\nmtllib {}\n",
                                           originNote(origin), libraryName_));
    }

    void beginObject(const std::string& name) override { writer->beginObject(name); }
    void add(const Solid& solid) override { writer->add(solid); }
    void add(ShownMesh& mesh, const Place& place) override { writer->add(mesh.model(), place); }

    std::optional<ObjWriter> writer;

private:
    std::string libraryName_;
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
    // `mtllib` takes a list of names, so the library's own name can have no space.
    const std::string libraryName = objName(path.stem().string()) + ".mtl";
    const std::filesystem::path library = path.parent_path() / libraryName;
    if (library == path) {
        return fail("an OBJ file cannot be named \"{}\", which is the name of its materials", libraryName);
    }

    ObjSink sink(libraryName);
    const Result<std::vector<std::string>> warnings = walkSolids(
        scene, {translatable("an OBJ file"), mostObjTrack, mostObjVehicles, mostObjTriangles}, sink, progress);
    if (!warnings) {
        return failure(warnings);
    }
    ExportedFiles exported;
    for (const std::string& warning : *warnings) {
        exported.warnings.push_back({warning, path.string()});
    }
    ObjWriter& obj = *sink.writer;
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
