#pragma once

#include "core/base/id.h"
#include "core/geometry/model.h"
#include "core/spheres/fit_options.h"
#include "core/spheres/sphere_tree.h"

#include <memory>

namespace yardwright {

enum class MeshUnit { Metres, Centimetres, Millimetres, Inches, Feet };

double metresPer(MeshUnit unit);

/// A mesh file that the scene uses. The scene file holds its path, not its triangles.
struct MeshAsset {
    Id id = Id::None;
    std::string name;
    std::filesystem::path file; ///< Absolute.
    std::string encoding;       ///< Empty for UTF-8.
    MeshUnit unit = MeshUnit::Metres;
    UpAxis up = UpAxis::Y;
    std::shared_ptr<const Model> model; ///< Null while the file is missing or cannot be read.

    /// From the mesh's unit and axes to metres with z up, about the same origin.
    [[nodiscard]] Eigen::AffineCompact3d upright() const;

    bool operator==(const MeshAsset&) const = default;
};

/// A sphere tree over a mesh, with what it was asked to cover. A mesh may have any number.
struct SphereFit {
    Id id = Id::None;
    std::string name;
    Id mesh = Id::None;
    FitOptions options;
    SphereTree tree;

    bool operator==(const SphereFit&) const = default;
};

template <>
const Fields<MeshAsset>& fieldsOf();
template <>
const Fields<SphereFit>& fieldsOf();

} // namespace yardwright
