#pragma once

#include "core/geometry/model.h"

#include <map>
#include <span>

namespace yardwright {

inline constexpr std::size_t mostTriangles = 20'000'000;
inline constexpr std::size_t mostMeshValues = 60'000'000; ///< Of positions, of normals, and of texture coordinates.
inline constexpr std::size_t mostFaceCorners = 32'768;
inline constexpr double largestCoordinate = 1e15;

/// From red, green and blue that run from 0 to 1.
VertexColour vertexColourOf(const Eigen::Vector3f& colour);

/// Splits faces into triangles, and gives corners that agree in all three indices one vertex.
class ModelBuilder {
public:
    /// The reader fills in the positions, colours, texture coordinates and normals itself.
    Model model;

    /// For the faces that follow; an index of the list that `finish` gets. It is 0 at first.
    void useMaterial(std::size_t material);

    /// Takes three or more corners whose positions exist. Refuses, with the line, what is past a limit.
    void addFace(std::span<const ModelVertex> corners, int line);

    /// For each material up to `count`, whether a face has it.
    [[nodiscard]] std::vector<bool> materialsInUse(std::size_t count) const;

    /// Groups the triangles by material.
    Model finish(std::vector<Material> materials);

private:
    /// Triangles in a row that have one material.
    struct Run {
        std::size_t material = 0;
        std::size_t first = 0;
        std::size_t end = 0;
    };

    std::uint32_t vertexFor(const ModelVertex& corner);
    void addPolygon(std::span<const ModelVertex> corners);
    void groupByMaterial(std::vector<Material> materials);

    // The vertices of one position form a short chain, which is far quicker to search than a hash table.
    std::vector<std::uint32_t> firstVertex_; ///< By position.
    std::vector<std::uint32_t> nextVertex_;  ///< By vertex.

    /// The vertices for which a chain has no room, as at the tip of a cone.
    std::map<std::array<std::uint32_t, 3>, std::uint32_t> overflow_;

    std::vector<Run> runs_{Run{}};
};

} // namespace yardwright
