#pragma once

#include "core/drawing/solid/model_solid.h"
#include "core/drawing/spheres/lengths.h"
#include "core/drawing/spheres/staging.h"
#include "core/spheres/cover.h"
#include "core/spheres/metrics.h"

namespace yardwright {

/// A model that has triangles, with what it takes to query and to draw it. Slow to make for a large one.
struct PreparedMesh {
    explicit PreparedMesh(std::shared_ptr<const Model> source)
        : model(std::move(source)), index(model->shape), solid(*model) {}

    std::shared_ptr<const Model> model;
    MeshIndex index;
    ModelSolid solid;
};

/// How the user wants to see spheres.
struct SphereLook {
    Ball::Style style = Ball::Style::Translucent;
    bool heatMap = false;
    bool section = false;
    int sectionAxis = 0;       ///< Of the mesh; the plane is square to it.
    double sectionShare = 0.5; ///< From 0 to 1 across the mesh's box.

    bool operator==(const SphereLook&) const = default;
};

/// One level of a fit over its mesh, as a view shows it. Any of the pointers may be null.
struct SphereScene {
    std::shared_ptr<const PreparedMesh> mesh;
    UpAxis up = UpAxis::Y;
    Lengths lengths;
    std::shared_ptr<const SphereFit> fit;
    std::size_t level = 0;
    std::vector<std::size_t> selected;
    std::shared_ptr<const CoverReport> cover;
    std::shared_ptr<const LevelMetrics> metrics; ///< With a protrusion for each sphere of the level.
    double heatTop = 0.0;                        ///< The protrusion at the top of the heat map's scale.
    SphereLook look;

    /// None without a mesh or a fit.
    [[nodiscard]] std::span<const SphereNode> spheres() const;

    [[nodiscard]] Staging staging() const { return {mesh ? mesh->model->bounds : Box3(), up}; }

    /// In the mesh's coordinates.
    [[nodiscard]] std::optional<Plane> section() const;

    [[nodiscard]] bool showsHeat() const { return look.heatMap && metrics && heatTop > 0.0; }
    [[nodiscard]] bool hasGaps() const { return cover && !cover->proven; }

    /// The mesh and its spheres, on the stage.
    [[nodiscard]] Box3 stagedBounds() const;

    /// The selected spheres with some room round them, or all if there are none.
    [[nodiscard]] Box3 stagedSelection() const;

    bool operator==(const SphereScene&) const = default;
};

} // namespace yardwright
