#include "core/io/mesh/ply_reader.h"

#include "core/base/text.h"
#include "core/io/line_scanner.h"
#include "core/io/mesh/model_builder.h"
#include "core/io/refusal.h"

#include <bit>
#include <numeric>

namespace yardwright {
namespace {

struct NumberType {
    enum Kind { Signed, Unsigned, Real };

    Kind kind = Unsigned;
    std::size_t bytes = 0;
};

struct Property {
    NumberType count; ///< Of no bytes unless it is a list.
    NumberType type;
    std::string_view name;
    std::vector<double> values; ///< In the row last read.
};

struct Element {
    std::string_view name;
    std::size_t count = 0;
    std::vector<Property> properties;

    /// Null if no property has one of the names.
    [[nodiscard]] const Property* find(std::initializer_list<std::string_view> names, bool list = false) const {
        const auto found = std::ranges::find_if(properties, [&](const Property& property) {
            return (property.count.bytes > 0) == list && std::ranges::count(names, property.name) > 0;
        });
        return found == properties.end() ? nullptr : &*found;
    }
};

/// 0 for a property that is absent.
float valueOf(const Property* property) {
    return property == nullptr ? 0.0F : static_cast<float>(property->values.front());
}

float shareOf(const Property* colour) {
    return valueOf(colour) / (colour->type.kind == NumberType::Real ? 1.0F
                              : colour->type.bytes == 2             ? 65535.0F
                                                                    : 255.0F);
}

/// The scene that is given the array deletes it. Null if there are no values.
template <typename Value>
Value* arrayOf(const std::vector<Value>& values) {
    Value* array = values.empty() ? nullptr : new Value[values.size()];
    std::ranges::copy(values, array);
    return array;
}

class PlyReader {
public:
    /// The bytes must end with a line end that is not the file's own.
    explicit PlyReader(std::string_view bytes) : bytes_(bytes.substr(0, bytes.size() - 1)) { text_.start(bytes); }

    std::unique_ptr<aiScene> run() {
        readHeader();
        for (Element& element : elements_) {
            if (element.name == "vertex") {
                readVertices(element);
            } else if (element.name == "face" || element.name == "tristrips") {
                readFaces(element);
            } else {
                readRows(element, [] {});
            }
        }
        expectEnd();
        if (positions_.empty()) {
            refuse(0, "the file has no vertices");
        }
        if (const auto last = std::ranges::max_element(corners_);
            last != corners_.end() && *last >= positions_.size()) {
            refuse(0, "the file names vertex {}, counting from 0, but has only {}", *last, positions_.size());
        }
        if (!cornerUvs_.empty()) {
            splitCorners();
        }
        return scene();
    }

private:
    [[nodiscard]] bool isText() const { return format_ == "ascii"; }
    [[nodiscard]] int line() const { return isText() && text_.hasLine() ? text_.line() : 0; }

    [[nodiscard]] NumberType typeNamed(std::string_view name) const {
        using enum NumberType::Kind;
        static const std::map<std::string_view, NumberType> types{
            {"char", {Signed, 1}},  {"int8", {Signed, 1}},  {"uchar", {Unsigned, 1}},  {"uint8", {Unsigned, 1}},
            {"short", {Signed, 2}}, {"int16", {Signed, 2}}, {"ushort", {Unsigned, 2}}, {"uint16", {Unsigned, 2}},
            {"int", {Signed, 4}},   {"int32", {Signed, 4}}, {"uint", {Unsigned, 4}},   {"uint32", {Unsigned, 4}},
            {"float", {Real, 4}},   {"float32", {Real, 4}}, {"double", {Real, 8}},     {"float64", {Real, 8}}};
        const auto found = types.find(name);
        if (found == types.end()) {
            refuse(text_.line(), "{} is not a type of a PLY file", quotedWord(name));
        }
        return found->second;
    }

    void readHeader() {
        if (lowerCase(std::string(text_.word())) != "ply") {
            refuse(1, "a PLY file starts with \"ply\"");
        }
        for (text_.nextLine(); text_.hasLine(); text_.nextLine()) {
            const std::string_view keyword = text_.word();
            if (keyword == "format") {
                format_ = text_.word();
            } else if (keyword == "element") {
                readElement();
            } else if (keyword == "property" && !elements_.empty()) {
                const std::string_view type = text_.word();
                elements_.back().properties.push_back(
                    type == "list" ? Property{typeNamed(text_.word()), typeNamed(text_.word()), text_.word()}
                                   : Property{{}, typeNamed(type), text_.word()});
            } else if (keyword == "comment" && text_.word() == "TextureFile") {
                texture_ = text_.name();
            } else if (keyword == "end_header") {
                endHeader();
                return;
            }
        }
        refuse(0, "the header has no \"end_header\"");
    }

    void readElement() {
        const std::string_view name = text_.word();
        const double count = text_.number().value_or(-1.0);
        if (!(count >= 0.0 && count <= mostMeshValues) || count != std::floor(count)) {
            refuse(text_.line(), "an element's count must be from 0 to the limit of {}", mostMeshValues);
        }
        if (name == "vertex" && std::ranges::count(elements_, name, &Element::name) > 0) {
            refuse(text_.line(), "the header announces vertices twice");
        }
        elements_.push_back({name, static_cast<std::size_t>(count)});
    }

    void endHeader() {
        if (!isText() && format_ != "binary_little_endian" && format_ != "binary_big_endian") {
            refuse(0, "the header's format must be ascii, binary_little_endian or binary_big_endian");
        }
        text_.nextLine();
        offset_ = std::min(static_cast<std::size_t>(text_.place() - bytes_.data()), bytes_.size());
    }

    void skipBlankLines() {
        while (isText() && text_.hasLine() && !text_.more()) {
            text_.nextLine();
        }
    }

    std::optional<double> readNumber(NumberType type) {
        if (isText()) {
            return text_.hasLine() ? text_.number() : std::nullopt;
        }
        if (bytes_.size() - offset_ < type.bytes) {
            return std::nullopt;
        }
        const bool bigEndian = format_ == "binary_big_endian";
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < type.bytes; ++i) {
            bits = (bits << 8U) | static_cast<unsigned char>(bytes_[offset_ + (bigEndian ? i : type.bytes - 1 - i)]);
        }
        offset_ += type.bytes;
        if (type.kind == NumberType::Real) {
            return type.bytes == 8 ? std::bit_cast<double>(bits)
                                   : static_cast<double>(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
        }
        const std::uint64_t range = std::uint64_t{1} << (8 * type.bytes);
        const bool negative = type.kind == NumberType::Signed && bits >= range / 2;
        return static_cast<double>(bits) - (negative ? static_cast<double>(range) : 0.0);
    }

    bool readValues(Property& property) {
        const double count = property.count.bytes == 0 ? 1.0 : readNumber(property.count).value_or(-1.0);
        if (!(count >= 0.0 && count <= mostMeshValues) || count != std::floor(count)) {
            return false;
        }
        property.values.clear();
        while (property.values.size() < static_cast<std::size_t>(count)) {
            const std::optional<double> value = readNumber(property.type);
            if (!value) {
                return false;
            }
            property.values.push_back(*value);
        }
        return true;
    }

    template <typename Take>
    void readRows(Element& element, const Take& take) {
        for (std::size_t row = 0; row < element.count && !element.properties.empty(); ++row) {
            skipBlankLines();
            if (!std::ranges::all_of(element.properties, [this](Property& each) { return readValues(each); })) {
                refuse(line(), "the header announces {} of {}, but number {} is missing or incomplete", element.count,
                       quotedWord(element.name), row + 1);
            }
            take();
            if (isText()) {
                text_.nextLine();
            }
        }
    }

    void expectEnd() {
        skipBlankLines();
        const std::size_t end = isText() ? static_cast<std::size_t>(text_.place() - bytes_.data()) : offset_;
        constexpr std::string_view padding(" \t\r\n\x1A\0", 6);
        if (bytes_.find_first_not_of(padding, end) != std::string_view::npos) {
            refuse(line(), "the file holds more than its header announces");
        }
    }

    void readVertices(Element& element) {
        const std::array position{element.find({"x"}), element.find({"y"}), element.find({"z"})};
        const std::array normal{element.find({"nx"}), element.find({"ny"}), element.find({"nz"})};
        const std::array colour{element.find({"red", "r", "diffuse_red"}),
                                element.find({"green", "g", "diffuse_green"}),
                                element.find({"blue", "b", "diffuse_blue"})};
        const std::array uv{element.find({"u", "s", "tx", "texture_u"}), element.find({"v", "t", "ty", "texture_v"})};
        if (position[0] == nullptr || position[1] == nullptr) {
            refuse(0, "the header gives the vertices no x and y");
        }
        const bool coloured = std::ranges::count(colour, nullptr) == 0;
        readRows(element, [&] {
            positions_.emplace_back(valueOf(position[0]), valueOf(position[1]), valueOf(position[2]));
            if (normal[0] != nullptr) {
                normals_.emplace_back(valueOf(normal[0]), valueOf(normal[1]), valueOf(normal[2]));
            }
            if (coloured) {
                colours_.emplace_back(shareOf(colour[0]), shareOf(colour[1]), shareOf(colour[2]), 1.0F);
            }
            if (uv[0] != nullptr) {
                uvs_.emplace_back(valueOf(uv[0]), valueOf(uv[1]), 0.0F);
            }
        });
    }

    void readFaces(Element& element) {
        const Property* indices = element.find({"vertex_indices", "vertex_index"}, true);
        const Property* uvs = element.find({"texcoord"}, true);
        if (indices == nullptr && element.count > 0) {
            refuse(0, "the header gives {} no list \"vertex_indices\"", quotedWord(element.name));
        }
        readRows(element, [&] {
            if (element.name == "tristrips") {
                addStrips(indices->values);
                return;
            }
            if (uvs != nullptr && uvs->values.size() == 2 * indices->values.size()) {
                cornerUvs_.resize(corners_.size(), noUv_);
                for (std::size_t i = 0; i < uvs->values.size(); i += 2) {
                    cornerUvs_.emplace_back(static_cast<float>(uvs->values[i]), static_cast<float>(uvs->values[i + 1]),
                                            0.0F);
                }
            }
            addFace(indices->values);
        });
    }

    void addFace(std::span<const double> indices) {
        if (faceSizes_.size() >= mostTriangles || corners_.size() + indices.size() > 3 * mostTriangles) {
            refuse(line(), "the mesh has more than the limit of {} triangles", mostTriangles);
        }
        for (const double index : indices) {
            if (!(index >= 0.0 && index <= std::numeric_limits<unsigned>::max()) || index != std::floor(index)) {
                refuse(line(), "a face names vertex {}, but they are whole numbers from 0", index);
            }
            corners_.push_back(static_cast<unsigned>(index));
        }
        faceSizes_.push_back(static_cast<unsigned>(indices.size()));
    }

    /// -1 starts a new strip. A triangle that repeats a vertex only joins two strips.
    void addStrips(const std::vector<double>& indices) {
        std::size_t length = 0;
        for (std::size_t i = 0; i < indices.size(); ++i) {
            length = indices[i] == -1.0 ? 0 : length + 1;
            if (length < 3) {
                continue;
            }
            std::array corners{indices[i - 2], indices[i - 1], indices[i]};
            if (length % 2 == 0) {
                std::swap(corners[0], corners[1]);
            }
            if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]) {
                addFace(corners);
            }
        }
    }

    /// Gives each corner a vertex of its own, for its texture coordinate.
    void splitCorners() {
        const auto copyForCorners = [this](auto& values) {
            for (std::size_t i = 0; i < corners_.size() && !values.empty(); ++i) {
                values.push_back(values[corners_[i]]);
            }
        };
        const std::size_t first = positions_.size();
        copyForCorners(positions_);
        copyForCorners(normals_);
        copyForCorners(colours_);
        uvs_.assign(first, noUv_);
        uvs_.insert(uvs_.end(), cornerUvs_.begin(), cornerUvs_.end());
        uvs_.resize(positions_.size(), noUv_);
        std::iota(corners_.begin(), corners_.end(), static_cast<unsigned>(first));
    }

    [[nodiscard]] std::unique_ptr<aiScene> scene() const {
        auto scene = std::make_unique<aiScene>();
        scene->mRootNode = new aiNode();
        scene->mRootNode->mMeshes = arrayOf<unsigned>({0});
        scene->mMeshes = arrayOf<aiMesh*>({new aiMesh()});
        scene->mMaterials = arrayOf<aiMaterial*>({new aiMaterial()});
        scene->mRootNode->mNumMeshes = scene->mNumMeshes = scene->mNumMaterials = 1;
        if (const aiString name(texture_); !texture_.empty()) {
            scene->mMaterials[0]->AddProperty(&name, AI_MATKEY_TEXTURE_DIFFUSE(0));
        }
        aiMesh& mesh = *scene->mMeshes[0];
        mesh.mNumVertices = static_cast<unsigned>(positions_.size());
        mesh.mVertices = arrayOf(positions_);
        mesh.mNormals = arrayOf(normals_);
        mesh.mColors[0] = arrayOf(colours_);
        mesh.mTextureCoords[0] = arrayOf(uvs_);
        mesh.mFaces = new aiFace[faceSizes_.size()];
        const unsigned* next = corners_.data();
        for (const unsigned size : faceSizes_) {
            aiFace& face = mesh.mFaces[mesh.mNumFaces++];
            face.mIndices = new unsigned[size];
            face.mNumIndices = size;
            std::copy_n(std::exchange(next, next + size), size, face.mIndices);
        }
        return scene;
    }

    const aiVector3D noUv_{std::numeric_limits<float>::quiet_NaN()};

    std::string_view bytes_;
    LineScanner text_;
    std::size_t offset_ = 0; ///< Of the next binary number.
    std::string_view format_;
    std::string texture_;
    std::vector<Element> elements_;

    // Each is empty, or has one for each vertex.
    std::vector<aiVector3D> positions_;
    std::vector<aiVector3D> normals_;
    std::vector<aiColor4D> colours_;
    std::vector<aiVector3D> uvs_;

    std::vector<unsigned> faceSizes_;
    std::vector<unsigned> corners_;
    std::vector<aiVector3D> cornerUvs_;
};

} // namespace

std::unique_ptr<aiScene> readPly(std::string bytes) {
    return PlyReader(bytes += '\n').run();
}

} // namespace yardwright
