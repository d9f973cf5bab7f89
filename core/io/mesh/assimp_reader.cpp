#include "core/base/text.h"
#include "core/io/line_scanner.h"
#include "core/io/mesh/file_search.h"
#include "core/io/mesh/mesh_warnings.h"
#include "core/io/mesh/model_builder.h"
#include "core/io/mesh/ply_reader.h"
#include "core/io/mesh/readers.h"
#include "core/io/mesh/whole_file_checks.h"
#include "core/io/refusal.h"
#include "core/scene/meshes.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

#include <unordered_map>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

/// Gives equal values one index, counting from 0.
template <typename Key>
class Welder {
public:
    /// The index, and whether it is new.
    std::pair<std::uint32_t, bool> indexOf(const Key& key) {
        const auto [entry, added] = indices_.try_emplace(key, static_cast<std::uint32_t>(indices_.size()));
        return {entry->second, added};
    }

private:
    struct Hash {
        std::size_t operator()(const Key& key) const {
            std::size_t hash = 0;
            for (const auto part : key) {
                hash = 31 * hash + std::hash<typename Key::value_type>()(part);
            }
            return hash;
        }
    };

    std::unordered_map<Key, std::uint32_t, Hash> indices_;
};

Eigen::Affine3d affineOf(const aiMatrix4x4& matrix) {
    return Eigen::Affine3d(Eigen::Map<const Eigen::Matrix<ai_real, 4, 4, Eigen::RowMajor>>(&matrix.a1).cast<double>());
}

Vec3 vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

class SceneFlattener {
public:
    SceneFlattener(const aiScene& scene, const fs::path& path, const Progress& progress)
        : scene_(scene), path_(path), extension_(lowerCase(path.extension())), progress_(progress) {}

    LoadedModel run() {
        std::vector<std::pair<const aiNode*, Eigen::Affine3d>> waiting{{scene_.mRootNode, rootTransform()}};
        while (!waiting.empty()) {
            const auto [node, transform] = waiting.back();
            waiting.pop_back();
            for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
                addMesh(*scene_.mMeshes[checked(mesh, scene_.mNumMeshes, translatable("mesh"))], transform);
            }
            for (unsigned i = node->mNumChildren; i-- > 0;) {
                waiting.emplace_back(node->mChildren[i], transform * affineOf(node->mChildren[i]->mTransformation));
            }
        }
        std::vector<Material> materials(std::max(scene_.mNumMaterials, 1U));
        const std::vector<bool> used = builder_.materialsInUse(materials.size());
        for (unsigned i = 0; i < scene_.mNumMaterials; ++i) {
            materials[i] = used[i] ? materialOf(*scene_.mMaterials[i]) : Material();
        }
        Model model = builder_.finish(std::move(materials));
        warnOfRounding(model.bounds);
        return {std::move(model), warnings_.list()};
    }

private:
    [[nodiscard]] bool isGltf() const { return extension_ == ".gltf" || extension_ == ".glb"; }

    static unsigned checked(unsigned index, unsigned count, std::string_view noun) {
        if (index >= count) {
            refuse(0, "the file names {} {}, counting from 0, but has only {}", translationOf(noun), index, count);
        }
        return index;
    }

    /// For COLLADA, assimp's root turns the scene to metres with y up. We note what it does instead, so that the
    /// coordinates stay the file's own, as robots' descriptions expect. Only x up and odd units are converted.
    Eigen::Affine3d rootTransform() {
        Eigen::Affine3d root = affineOf(scene_.mRootNode->mTransformation);
        if (isGltf()) {
            model_.stated = StatedFrame{};
        } else if (extension_ == ".dae") {
            const double metres = root.linear().col(0).norm();
            if (!(metres > 0.0)) {
                refuse(0, "its unit has no length");
            }
            const std::optional<MeshUnit> unit = unitOfLength(metres);
            model_.stated = StatedFrame{unit ? metresPer(*unit) : 1.0, root(1, 2) > metres / 2.0};
            root.linear() = model_.stated->zUp ? Eigen::Matrix3d::Identity() : Eigen::Matrix3d(root.linear() / metres);
            root.scale(unit ? 1.0 : metres);
        }
        return root;
    }

    /// glTF's colours are linear.
    [[nodiscard]] Eigen::Vector3f srgbOf(const aiColor4D& colour) const {
        return Eigen::Vector3f(colour.r, colour.g, colour.b).unaryExpr([this](float given) {
            const float share = given > 0.0F ? std::min(given, 1.0F) : 0.0F;
            const float encoded = share <= 0.0031308F ? 12.92F * share : 1.055F * std::pow(share, 1.0F / 2.4F) - 0.055F;
            return isGltf() ? encoded : share;
        });
    }

    std::uint32_t addPosition(const aiMesh& mesh, unsigned vertex, const Eigen::Affine3d& transform) {
        const Vec3 point = transform * vectorOf(mesh.mVertices[vertex]);
        if (!(point.array().abs() <= largestCoordinate).all()) {
            refuse(0, "vertex {} has a number that is not finite, or beyond the limit of {:g}", vertex,
                   largestCoordinate);
        }
        const VertexColour colour =
            mesh.HasVertexColors(0) ? vertexColourOf(srgbOf(mesh.mColors[0][vertex])) : VertexColour{};
        const auto [index, added] = positions_.indexOf(
            {point.x(), point.y(), point.z(), static_cast<double>(std::bit_cast<std::uint32_t>(colour))});
        if (added) {
            model_.shape.positions.push_back(point);
        }
        if (added && (colour != VertexColour{} || !model_.colours.empty())) {
            model_.colours.resize(index);
            model_.colours.push_back(colour);
        }
        return index;
    }

    template <int Size>
    static std::uint32_t addAttribute(const Eigen::Vector<float, Size>& value, Welder<std::array<float, 3>>& welder,
                                      std::vector<Eigen::Vector<float, Size>>& values) {
        if (!value.allFinite()) {
            return ModelVertex::none;
        }
        const auto [index, added] = welder.indexOf({value[0], value[1], value[Size - 1]});
        if (added) {
            values.push_back(value);
        }
        return index;
    }

    std::vector<ModelVertex> addVertices(const aiMesh& mesh, const Eigen::Affine3d& transform) {
        if ((vertexCount_ += mesh.mNumVertices) > mostMeshValues) {
            refuse(0, "the mesh has more than the limit of {} vertices", mostMeshValues);
        }
        const Eigen::Matrix3d turn = transform.linear().inverse().transpose();
        std::vector<ModelVertex> vertices(mesh.HasPositions() ? mesh.mNumVertices : 0);
        for (unsigned i = 0; i < vertices.size(); ++i) {
            vertices[i].position = addPosition(mesh, i, transform);
            if (mesh.HasTextureCoords(0)) {
                vertices[i].uv =
                    addAttribute<2>({mesh.mTextureCoords[0][i].x, mesh.mTextureCoords[0][i].y}, uvs_, model_.uvs);
            }
            // An STL file's normals only repeat what the order of its corners says, and are often wrong.
            if (mesh.HasNormals() && extension_ != ".stl") {
                vertices[i].normal = addAttribute<3>((turn * vectorOf(mesh.mNormals[i])).normalized().cast<float>(),
                                                     normals_, model_.normals);
            }
            if (i % 65536 == 0) {
                const double meshes = meshCount_ + static_cast<double>(i) / mesh.mNumVertices;
                advanceOrRefuse(progress_, 0.5 + 0.49 * std::min(meshes / scene_.mNumMeshes, 1.0));
            }
        }
        ++meshCount_;
        return vertices;
    }

    void addMesh(const aiMesh& mesh, const Eigen::Affine3d& transform) {
        const std::vector<ModelVertex> vertices = addVertices(mesh, transform);
        const bool mirrored = transform.linear().determinant() < 0.0;
        builder_.useMaterial(mesh.mMaterialIndex < scene_.mNumMaterials ? mesh.mMaterialIndex : 0);
        std::vector<ModelVertex> corners;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.HasFaces() ? mesh.mNumFaces : 0)) {
            corners.clear();
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                corners.push_back(
                    vertices[checked(index, static_cast<unsigned>(vertices.size()), translatable("vertex"))]);
            }
            if (corners.size() < 3) {
                warnings_.add("lines", {translated("lines and points are left out"), path_});
                continue;
            }
            if (mirrored) {
                std::reverse(corners.begin() + 1, corners.end());
            }
            builder_.addFace(corners, 0);
        }
    }

    TextureSource textureNamed(const aiString& name) {
        TextureSource texture{wellFormed(name.C_Str())};
        // A height of 0 marks the bytes of an image file.
        if (const aiTexture* inside = scene_.GetEmbeddedTexture(name.C_Str());
            inside != nullptr && inside->mHeight == 0) {
            texture.bytes.assign(reinterpret_cast<const char*>(inside->pcData), inside->mWidth);
            return texture;
        }
        texture.file = findNamedFile(name.C_Str(), {path_.parent_path()});
        if (texture.file.empty() && isGltf()) {
            texture.file = findNamedFile(unescapedUri(name.C_Str()), {path_.parent_path()});
        }
        if (texture.file.empty()) {
            warnings_.add("texture", {translated("the texture {} is missing", quotedWord(texture.name)), path_}, 5);
        }
        return texture;
    }

    Material materialOf(const aiMaterial& source) {
        Material material;
        aiString text;
        if (source.Get(AI_MATKEY_NAME, text) == AI_SUCCESS && text != aiString(AI_DEFAULT_MATERIAL_NAME)) {
            material.name = wellFormed(text.C_Str());
        }
        if (source.GetTexture(aiTextureType_DIFFUSE, 0, &text) == AI_SUCCESS) {
            material.texture = textureNamed(text);
        }
        const bool textured = !material.texture.file.empty() || !material.texture.bytes.empty();
        // Only in glTF does a colour go with a texture. Elsewhere, and for STL and PLY, assimp makes one up.
        aiColor4D colour;
        if (textured && !isGltf()) {
            material.diffuse.setOnes();
        } else if (model_.stated && source.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS) {
            material.diffuse = srgbOf(colour);
        }
        if (float opacity = 1.0F; source.Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS && opacity > 0.0F) {
            material.opacity = std::min(opacity, 1.0F);
        }
        if (float roughness = 1.0F;
            source.Get(AI_MATKEY_ROUGHNESS_FACTOR, roughness) == AI_SUCCESS && roughness >= 0.0F) {
            material.gloss = 1.0F - std::min(roughness, 1.0F);
        }
        return material;
    }

    /// Assimp reads every number as a float, whatever the file holds.
    void warnOfRounding(const Box3& bounds) {
        const double farthest = bounds.min().cwiseAbs().cwiseMax(bounds.max().cwiseAbs()).maxCoeff();
        const double step = farthest * std::numeric_limits<float>::epsilon();
        if (!bounds.isEmpty() && step > 1e-4 * bounds.diagonal().norm()) {
            warnings_.add(
                "rounding",
                {translated("so far from its origin, this format's coordinates are read only to about {:.2g}; "
                            "OBJ keeps every digit",
                            step),
                 path_});
        }
    }

    const aiScene& scene_;
    const fs::path& path_;
    std::string extension_;
    const Progress& progress_;
    MeshWarnings warnings_;
    ModelBuilder builder_;
    Model& model_ = builder_.model;
    Welder<std::array<double, 4>> positions_; ///< With the colour, of which a position has only one.
    Welder<std::array<float, 3>> uvs_;
    Welder<std::array<float, 3>> normals_;
    std::size_t vertexCount_ = 0;
    unsigned meshCount_ = 0;
};

} // namespace

LoadedModel readThroughAssimp(const fs::path& path, const Progress& progress) {
    advanceOrRefuse(progress, 0.0);
    if (std::string bytes = wholeFile(path); lowerCase(path.extension()) == ".ply") {
        const std::unique_ptr<aiScene> scene = readPly(std::move(bytes));
        return SceneFlattener(*scene, path, progress).run();
    }
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(path.string(), 0);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        refuse(0, "cannot be read: {:.300}", wellFormed(importer.GetErrorString()));
    }
    return SceneFlattener(*scene, path, progress).run();
}

} // namespace yardwright
