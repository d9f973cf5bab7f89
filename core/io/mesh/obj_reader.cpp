#include "core/base/text.h"
#include "core/io/line_scanner.h"
#include "core/io/mesh/material_library.h"
#include "core/io/mesh/model_builder.h"
#include "core/io/mesh/readers.h"
#include "core/io/refusal.h"
#include "core/io/text_blocks.h"

namespace yardwright {
namespace {

constexpr std::size_t largestObj = 2000; // Megabytes; so that a line's number fits an int.
constexpr std::size_t mostMaterials = 65'536;

/// Texture coordinates or normals. A face may name one that comes later, so indices are checked at the end.
struct Attribute {
    std::string_view noun;
    std::int64_t highest = 0; ///< The highest index that a face has, from 1, and where.
    int line = 0;
};

/// A face that names a position that comes later in the file.
struct EarlyFace {
    std::vector<ModelVertex> corners;
    std::size_t material = 0;
    int line = 0;
};

class ObjReader {
public:
    ObjReader(const std::filesystem::path& path, const std::string& encoding)
        : file_(path), library_(path, encoding, warnings_) {}

    void read(std::string_view block) {
        for (text_.start(block); text_.hasLine(); text_.nextLine()) {
            readStatement(text_.word());
        }
    }

    LoadedModel finish() {
        addEarlyFaces();
        dropMissing(uv_, model_.uvs.size(), &ModelVertex::uv);
        dropMissing(normal_, model_.normals.size(), &ModelVertex::normal);
        finishColours();
        std::vector<Material> materials(materialNames_.size());
        const std::vector<bool> used = builder_.materialsInUse(materials.size());
        for (const auto& [name, use] : materialNames_) {
            if (used[use.index]) {
                materials[use.index] = library_.find(name, use.line);
            }
        }
        return {builder_.finish(std::move(materials)), warnings_.list()};
    }

private:
    struct MaterialUse {
        std::size_t index = 0;
        int line = 0;
    };

    void readStatement(std::string_view keyword) {
        if (keyword == "v") {
            readPosition();
        } else if (keyword == "f") {
            readFace();
        } else if (keyword == "vn") {
            makeRoom(model_.normals, translatable("normals"));
            model_.normals.push_back(readAttribute<3>(3, translatable("a normal")));
        } else if (keyword == "vt") {
            makeRoom(model_.uvs, translatable("texture coordinates"));
            model_.uvs.push_back(readAttribute<2>(1, translatable("a texture coordinate")));
        } else if (!keyword.empty()) {
            readRareStatement(keyword);
        }
    }

    void readRareStatement(std::string_view keyword) {
        static const std::set<std::string_view> withoutEffect{
            "g",      "o",      "s",        "mg",       "lod",        "bevel",    "\x1A",
            "usemap", "maplib", "c_interp", "d_interp", "shadow_obj", "trace_obj"};
        const int line = text_.line();
        const std::string lower = lowerCase(std::string(keyword));
        if (keyword == "usemtl") {
            useMaterial(text_.name(), line);
        } else if (keyword == "mtllib") {
            library_.load(text_.name(), line);
        } else if (withoutEffect.contains(keyword)) {
            text_.name();
        } else if (keyword.starts_with("\xEF\xBB\xBF")) { // Left by joining two files.
            if (keyword = keyword.substr(3); !keyword.starts_with('#') && !keyword.starts_with('\xEF')) {
                readStatement(keyword);
            }
        } else if (lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string::npos && lower != "curv2") {
            // Passing over a damaged vertex would shift every index after it.
            const bool isAscii = std::ranges::all_of(keyword, [](char letter) { return letter >= ' '; });
            refuse(line, "{} is not a statement of an OBJ file{}{}", quotedWord(keyword), isAscii ? "" : "; ",
                   isAscii ? "" : translationOf(encodingHint));
        } else if (lower != keyword) {
            readStatement(lower);
        } else {
            text_.name();
            if (keyword == "l" || keyword == "p") {
                warnings_.add("lines", {translated("lines and points are left out"), file_, line});
            } else {
                warnings_.add("statement",
                              {translated("the statement {} is left out", quotedWord(keyword)), file_, line});
            }
        }
    }

    /// Most files have a normal and a texture coordinate for each position, or more.
    template <typename Value>
    void makeRoom(std::vector<Value>& values, std::string_view noun) const {
        if (values.size() >= mostMeshValues) {
            refuse(text_.line(), "the mesh has more than the limit of {} {}", mostMeshValues, translationOf(noun));
        }
        if (values.empty()) {
            values.reserve(model_.shape.positions.size());
        }
    }

    /// Reads all the numbers of a line, and says how many there were.
    template <std::size_t Most>
    std::size_t readNumbers(std::array<double, Most>& numbers, std::size_t least, std::string_view noun) {
        std::size_t count = 0;
        for (; text_.more(); ++count) {
            if (count == Most) {
                refuse(text_.line(), "{} has more than {} numbers", translationOf(noun), Most);
            }
            if (!text_.readNumber(numbers[count])) {
                refuse(text_.line(), "{} is not a number", quotedWord(text_.word()));
            }
        }
        if (count < least) {
            refuse(text_.line(), "{} needs {} numbers, but has {}", translationOf(noun), least, count);
        }
        return count;
    }

    /// After x, y and z may come a weight, which only curves use, or a colour with or without opacity.
    void readPosition() {
        std::array<double, 7> numbers{};
        const std::size_t count = readNumbers(numbers, 3, translatable("a vertex"));
        for (std::size_t i = 0; i < count; ++i) {
            if (!(std::abs(numbers[i]) <= largestCoordinate)) {
                refuse(text_.line(), "a vertex has a number that is {}",
                       std::isfinite(numbers[i]) ? translated("beyond the limit of {:g}", largestCoordinate)
                                                 : translated("not finite"));
            }
        }
        std::vector<Vec3>& positions = model_.shape.positions;
        makeRoom(positions, translatable("vertices"));
        if (count == 5) {
            refuse(text_.line(), "a vertex has 5 numbers: after x, y and z may come a weight, or red, green and blue");
        } else if (count > 5) {
            colours_.resize(positions.size(), Eigen::Vector3f::Constant(-1.0F));
            colours_.emplace_back(Vec3(numbers[3], numbers[4], numbers[5]).cwiseMax(0.0).cast<float>());
        }
        positions.emplace_back(numbers[0], numbers[1], numbers[2]);
    }

    template <int Size>
    Eigen::Vector<float, Size> readAttribute(std::size_t least, std::string_view noun) {
        std::array<double, 4> numbers{};
        readNumbers(numbers, least, noun);
        const auto value = Eigen::Map<Eigen::Vector<double, Size>>(numbers.data());
        if ((value.array().abs() <= largestCoordinate).all()) {
            return value.template cast<float>();
        }
        // Programs write such normals for faces without area, and the shape does not depend on them.
        warnings_.add(noun,
                      {translated("{} is not finite, and is left out", translationOf(noun)), file_, text_.line()});
        return Eigen::Vector<float, Size>::Zero();
    }

    std::uint32_t positionIndex(std::int64_t index) const {
        const auto count = static_cast<std::int64_t>(model_.shape.positions.size());
        if (index == 0) {
            refuse(text_.line(), "a face names vertex 0, but they count from 1");
        }
        if (std::abs(index) > static_cast<std::int64_t>(mostMeshValues)) {
            refuse(text_.line(), "a face names a vertex beyond the limit of {}", mostMeshValues);
        }
        if (index < -count) {
            refuse(text_.line(), "a face names vertex {}, but only {} come before it", index, count);
        }
        return static_cast<std::uint32_t>(index < 0 ? count + index : index - 1);
    }

    [[gnu::always_inline]] std::uint32_t attributeIndex(Attribute& attribute, std::size_t count) {
        const std::optional<std::int64_t> given = text_.integer();
        if (!given) {
            return ModelVertex::none;
        }
        const std::int64_t index = *given < 0 ? static_cast<std::int64_t>(count) + *given + 1 : *given;
        if (index <= 0 || index >= ModelVertex::none) {
            warnOfMissing(attribute, *given, text_.line());
            return ModelVertex::none;
        }
        if (index > attribute.highest) {
            attribute.highest = index;
            attribute.line = text_.line();
        }
        return static_cast<std::uint32_t>(index - 1);
    }

    void readFace() {
        const int line = text_.line();
        bool early = false;
        corners_.clear();
        while (text_.more() && corners_.size() <= mostFaceCorners) {
            const char* start = text_.place();
            const std::optional<std::int64_t> position = text_.integer();
            const std::uint32_t uv = text_.take('/') ? attributeIndex(uv_, model_.uvs.size()) : ModelVertex::none;
            const std::uint32_t normal =
                text_.take('/') ? attributeIndex(normal_, model_.normals.size()) : ModelVertex::none;
            if (!position || !text_.atEndOfWord()) {
                text_.returnTo(start);
                refuse(text_.line(), "{} is not a corner such as 1, 1/2, 1//3 or 1/2/3", quotedWord(text_.word()));
            }
            ModelVertex& corner = corners_.emplace_back();
            corner = {positionIndex(*position), uv, normal};
            early = early || corner.position >= model_.shape.positions.size();
        }
        if (corners_.size() < 3) {
            warnings_.add("corners", {translated("a face with fewer than three corners is left out"), file_, line});
        } else if (early) {
            earlyFaces_.push_back({corners_, material_, line});
            if (earlyFaces_.size() > mostTriangles) {
                refuse(line, "the mesh has more than the limit of {} triangles", mostTriangles);
            }
        } else {
            builder_.addFace(corners_, line);
        }
    }

    void useMaterial(const std::string& name, int line) {
        material_ = materialNames_.try_emplace(name, MaterialUse{materialNames_.size(), line}).first->second.index;
        if (materialNames_.size() > mostMaterials) {
            refuse(line, "the mesh has more than the limit of {} materials", mostMaterials);
        }
        builder_.useMaterial(material_);
    }

    void addEarlyFaces() {
        const std::size_t count = model_.shape.positions.size();
        for (const EarlyFace& face : earlyFaces_) {
            if (const ModelVertex last = std::ranges::max(face.corners, {}, &ModelVertex::position);
                last.position >= count) {
                refuse(face.line, "a face names vertex {}, but the file has only {}", last.position + 1, count);
            }
            builder_.useMaterial(face.material);
            builder_.addFace(face.corners, face.line);
        }
    }

    void warnOfMissing(const Attribute& attribute, std::int64_t index, int line) {
        warnings_.add(attribute.noun, {translated("a face names {} {}, which the file lacks; such corners get none",
                                                  translationOf(attribute.noun), index),
                                       file_, line});
    }

    void dropMissing(const Attribute& attribute, std::size_t count, std::uint32_t ModelVertex::* member) {
        if (attribute.highest <= static_cast<std::int64_t>(count)) {
            return;
        }
        warnOfMissing(attribute, attribute.highest, attribute.line);
        for (ModelVertex& vertex : model_.vertices) {
            vertex.*member = vertex.*member < count ? vertex.*member : ModelVertex::none;
        }
    }

    /// Colours run to 1, or in some files to 255.
    void finishColours() {
        const bool areBytes =
            std::ranges::any_of(colours_, [](const auto& colour) { return colour.maxCoeff() >= 2.0F; });
        for (const Eigen::Vector3f& colour : colours_) {
            model_.colours.push_back(colour.x() < 0.0F ? VertexColour{}
                                                       : vertexColourOf(colour / (areBytes ? 255.0F : 1.0F)));
        }
        model_.colours.resize(colours_.empty() ? 0 : model_.shape.positions.size());
    }

    std::string file_;
    LineScanner text_;
    MeshWarnings warnings_;
    MaterialLibrary library_;
    ModelBuilder builder_;
    Model& model_ = builder_.model;
    Attribute uv_{translatable("texture coordinate")};
    Attribute normal_{translatable("normal")};
    std::vector<Eigen::Vector3f> colours_; ///< Negative for a position that has none.
    std::vector<ModelVertex> corners_;
    std::vector<EarlyFace> earlyFaces_;
    std::map<std::string, MaterialUse> materialNames_{{"", {}}};
    std::size_t material_ = 0;
};

} // namespace

LoadedModel readObj(const std::filesystem::path& path, const std::string& encoding, const Progress& progress) {
    ObjReader reader(path, encoding);
    readTextBlocks({path, encoding, largestObj}, progress, [&reader](std::string_view block) {
        reader.read(block);
        return true;
    });
    return reader.finish();
}

std::vector<std::filesystem::path> filesNamedByObj(const std::filesystem::path& path, const std::string& encoding) {
    return pathsOf(namesInObj(path, encoding));
}

std::vector<NamedFile> namesInObj(const std::filesystem::path& path, const std::string& encoding) {
    MeshWarnings ignored;
    MaterialLibrary library(path, encoding, ignored);
    LineScanner text;
    try {
        readTextBlocks({path, encoding, largestObj}, {}, [&](std::string_view block) {
            for (text.start(block); text.hasLine(); text.nextLine()) {
                // A byte order mark may come first.
                if (const std::string_view keyword = text.word();
                    keyword.size() > 2 && lowerCase(std::string(keyword)).ends_with("mtllib")) {
                    library.load(text.name(), 0);
                }
            }
            return true;
        });
    } catch (const Refusal&) {
        return library.namedFiles();
    }
    return library.namedFiles();
}

} // namespace yardwright
