#pragma once

#include "core/base/id.h"
#include "core/geometry/model.h"
#include "core/spheres/fit_options.h"
#include "core/spheres/sphere_tree.h"

#include <memory>

namespace yardwright {

enum class MeshUnit { Metres, Centimetres, Millimetres, Inches, Feet };

double metresPer(MeshUnit unit);

/// The unit that is so many metres long, if there is one.
std::optional<MeshUnit> unitOfLength(double metres);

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

    /// The mesh's box after `upright`. While there are no triangles, a cube of 2 m stands in for them.
    [[nodiscard]] Box3 uprightBounds() const;

    [[nodiscard]] bool hasTriangles() const { return model && !model->triangles.empty(); }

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

/// A mesh standing in the yard. Its place is that of the middle of the bottom of the mesh's box.
struct Scenery {
    Id id = Id::None;
    std::string name;
    Id mesh = Id::None;
    double east = 0.0;
    double north = 0.0;
    double level = 0.0;
    double heading = 0.0; ///< Of the mesh's x axis.
    double scale = 1.0;
    Id layer = Id::None;

    [[nodiscard]] Pose pose() const { return {{east, north}, heading}; }
    void setPose(const Pose& pose);

    bool operator==(const Scenery&) const = default;
};

template <>
const Fields<Scenery>& fieldsOf();
template <>
const Fields<MeshAsset>& fieldsOf();
template <>
const Fields<SphereFit>& fieldsOf();

} // namespace yardwright
