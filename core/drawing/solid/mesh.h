#pragma once

#include "core/geometry/vectors.h"

#include <compare>
#include <cstdint>
#include <memory>
#include <vector>

namespace yardwright {

/// An sRGB colour and how the surface takes the light.
struct Paint {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t finish = 0; ///< On a painted surface, from matt to glossy; on earth, from grassy to stony.

    static constexpr Paint of(std::uint32_t rgb, std::uint8_t finish = 40) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb), finish};
    }

    /// Red, green and blue from 0 to 1, and the given opacity.
    [[nodiscard]] Eigen::Vector4f rgba(float opacity = 1.0F) const {
        const auto share = [](std::uint8_t value) { return static_cast<float>(value) / 255.0F; };
        return {share(red), share(green), share(blue), opacity};
    }

    auto operator<=>(const Paint&) const = default;
};

struct Vertex {
    Eigen::Vector3f position;
    Eigen::Vector3f normal;
    Paint paint;
};

/// Which shader draws a mesh.
enum class Surface {
    Painted,
    Earth,    ///< Given a grain; casts no shadow.
    TwoSided, ///< Painted, and seen from behind too.
    Textured, ///< The same with a picture in place of the paint's colour.
    Marking,  ///< Unlit. It lies on other surfaces, and shows faintly through whatever hides it.
};

struct TextureSource;

/// Triangles, anticlockwise from outside, in metres from an origin close enough for floats.
struct Mesh {
    Surface surface = Surface::Painted;
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    Box3 bounds;

    // Only on a textured surface.
    std::vector<Eigen::Vector2f> uvs; ///< One for each vertex.
    std::shared_ptr<const TextureSource> texture;
};

using MeshPointer = std::shared_ptr<const Mesh>;

/// From a mesh's axes to the world's.
using Place = Eigen::AffineCompact3d;

/// One mesh at any number of places.
struct Solid {
    MeshPointer mesh;
    std::vector<Place> places;
};

inline Box3 grown(const Box3& box, double margin) {
    return {box.min().array() - margin, box.max().array() + margin};
}

} // namespace yardwright
