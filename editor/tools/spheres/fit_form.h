#pragma once

#include "core/base/property.h"
#include "core/scene/meshes.h"

namespace yardwright {

/// The gap that a fit by these options leaves at the floor, where 0 stands for a share of the mesh's size.
double floorGapOf(const FitOptions& options, const MeshAsset& mesh);

/// The options that the next fit will have, as the user fills them in.
class FitForm {
public:
    /// On turning to another fit, takes over its options. On turning to another bare mesh, keeps the counts and offers
    /// lengths that suit it, with the floor at its lowest point. Either may be null.
    void follow(const std::shared_ptr<const MeshAsset>& mesh, const std::shared_ptr<const SphereFit>& fit);

    [[nodiscard]] FitOptions options() const { return effective(entered_); }

    /// The rows that matter for the method and layout chosen, with lengths in real units.
    PropertySheet sheet();

private:
    /// Without what the method cannot do. That is kept as entered, for when the user goes back to the other method.
    static FitOptions effective(FitOptions entered);

    Property row(std::string_view key);
    void suggestFloor(FitOptions& options) const;
    void suggestProtrusion(FitOptions& options) const;

    FitOptions entered_;
    MeshAsset mesh_;
    Id fit_ = Id::None;
};

} // namespace yardwright
