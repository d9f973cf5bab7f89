#pragma once

#include "core/geometry/mesh_index.h"
#include "core/spheres/sphere_tree.h"

#include <filesystem>
#include <optional>

namespace yardwright {

/// What the centres of a `.sph` file are relative to. The Trinity toolkit uses the middle of the box round all
/// the mesh's positions, even those that no face has.
enum class SphFrame { Mesh, Centred };

struct LoadedTree {
    SphereTree tree; ///< In the mesh's own coordinates.
    SphFrame frame = SphFrame::Mesh;
    bool statesFrame = false; ///< The file says which frame it is in.
    std::vector<Error> warnings;
};

/// Reads a `.sph` file that belongs to the mesh. If no frame is given, it is the one that the file states,
/// or else the one that covers the mesh better.
Result<LoadedTree> readSphereTree(const std::filesystem::path& path, const MeshIndex& mesh,
                                  std::optional<SphFrame> frame = {});

struct SphereFormat {
    std::string name; ///< As `--format` takes it.
    std::string title;
    std::vector<std::string> extensions; ///< Lower case, with the dot; the usual one first.
    bool oneLevel = false;               ///< It holds one level and not the tree.
    bool forRobots = false;              ///< It is in metres, and names a link.
};

const std::vector<SphereFormat>& sphereFormats();

struct SphereExport {
    std::string format;               ///< Empty takes it from the extension.
    std::optional<std::size_t> level; ///< For a format that holds one; the last by default.
    SphFrame frame = SphFrame::Mesh;  ///< For `.sph`.
    double metresPerUnit = 1.0;       ///< Of the mesh. The robotics formats are in metres.
    std::string link = "link";        ///< What the robotics formats call the body.
    std::size_t leastBranch = 0;      ///< For `.sph`: the branching factor to state, even if no node is full.
};

/// The format that the options name, or else the one with the path's extension.
Result<SphereFormat> sphereFormatFor(const std::filesystem::path& path, const SphereExport& options);

/// On failure an existing file is as it was.
Result<void> writeSphereTree(const std::filesystem::path& path, const SphereTree& tree, const TriangleMesh& mesh,
                             const SphereExport& options = {});

} // namespace yardwright
