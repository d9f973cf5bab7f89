#pragma once

#include "core/geometry/triangle_mesh.h"

#include <filesystem>
#include <optional>
#include <string>

namespace yardwright {

/// A picture that is not decoded: either a file, or bytes that were inside the model's file.
struct TextureSource {
    std::string name;           ///< As the model's file gives it. Empty if there is no texture.
    std::filesystem::path file; ///< Where it was found. Empty if it was not, or is embedded.
    std::string bytes;
};

struct Material {
    std::string name;                                          ///< Empty for faces that name none.
    bool defined = true;                                       ///< False if faces name it but no library has it.
    Eigen::Vector3f diffuse = Eigen::Vector3f::Constant(0.8F); ///< sRGB, from 0 to 1.
    float opacity = 1.0F;
    float gloss = 0.15F; ///< From 0, matt, to 1.
    TextureSource texture;
};

/// One distinct combination of a position, a texture coordinate and a normal.
struct ModelVertex {
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    std::uint32_t position = 0;
    std::uint32_t uv = none;
    std::uint32_t normal = none;
};

/// The triangles from `first` on that have one material.
struct MaterialRange {
    Material material;
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Red, green, blue, and 255 if the position has a colour at all or else 0.
using VertexColour = std::array<std::uint8_t, 4>;

/// The unit and up axis of a format that has them.
struct StatedFrame {
    double metresPerUnit = 1.0;
    bool zUp = false; ///< Else y is.
};

/// What a mesh file holds, in its own unit and axes.
struct Model {
    TriangleMesh shape; ///< For geometry: its triangles share positions across seams of texture and shading.
    std::vector<TriangleIndices> triangles; ///< For drawing: the same in the same order, as indices of `vertices`.
    std::vector<ModelVertex> vertices;
    std::vector<Eigen::Vector2f> uvs; ///< The origin is at a picture's bottom left.
    std::vector<Eigen::Vector3f> normals;
    std::vector<VertexColour> colours; ///< Empty, or one for each position.
    std::vector<MaterialRange> ranges; ///< One for each material in use, covering the triangles in order.
    Box3 bounds;                       ///< Of `shape`.
    std::optional<StatedFrame> stated;
};

} // namespace yardwright
