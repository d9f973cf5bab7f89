#include "core/drawing/solid/coarse_mesh.h"

#include <array>
#include <unordered_map>

namespace yardwright {
namespace {

std::uint32_t cellOf(const Eigen::Vector3f& position, double cell) {
    const Eigen::Array3i place = (position.cast<double>().array() / cell).floor().cast<int>() + 512;
    return static_cast<std::uint32_t>((place.x() * 1024 + place.y()) * 1024 + place.z());
}

/// Vertices of one cell stay apart if they face different ways, or lie in different parts of the texture.
std::uint32_t kindOf(const Mesh& mesh, std::size_t vertex) {
    const Eigen::Vector3f& normal = mesh.vertices[vertex].normal;
    int axis = 0;
    normal.cwiseAbs().maxCoeff(&axis);
    int kind = 2 * axis + (normal[axis] < 0.0F ? 1 : 0);
    if (!mesh.uvs.empty()) {
        const Eigen::Array2i tile = ((8.0F * mesh.uvs[vertex].array()).max(-512.0F).min(511.0F) + 512.0F).cast<int>();
        kind += 6 * (tile.x() * 1024 + tile.y());
    }
    return static_cast<std::uint32_t>(kind);
}

} // namespace

Mesh coarsened(const Mesh& mesh, double cell) {
    Mesh coarse{.surface = mesh.surface, .bounds = mesh.bounds, .texture = mesh.texture};
    std::unordered_map<std::uint32_t, Eigen::Vector3f> positionOfCell;
    std::unordered_map<std::uint64_t, std::uint32_t> vertexOfKind;
    std::vector<std::uint32_t> renumbered;
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        Vertex vertex = mesh.vertices[index];
        const std::uint32_t home = cellOf(vertex.position, cell);
        const auto [found, isNew] = vertexOfKind.try_emplace(std::uint64_t{home} << 32U | kindOf(mesh, index),
                                                             static_cast<std::uint32_t>(coarse.vertices.size()));
        if (isNew) {
            vertex.position = positionOfCell.try_emplace(home, vertex.position).first->second;
            coarse.vertices.push_back(vertex);
            if (!mesh.uvs.empty()) {
                coarse.uvs.push_back(mesh.uvs[index]);
            }
        }
        renumbered.push_back(found->second);
    }
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::array corners{renumbered[mesh.indices[first]], renumbered[mesh.indices[first + 1]],
                                 renumbered[mesh.indices[first + 2]]};
        const auto at = [&](std::size_t corner) { return coarse.vertices[corners.at(corner)].position; };
        if (at(0) != at(1) && at(1) != at(2) && at(2) != at(0)) {
            coarse.indices.insert(coarse.indices.end(), corners.begin(), corners.end());
        }
    }
    return coarse;
}

} // namespace yardwright
