#pragma once

#include "core/spheres/tight/kernels.h"
#include "core/spheres/tight/unit_frame.h"

#include <deque>
#include <stop_token>

namespace yardwright::tight {

/// Ever finer grids of signed distance, made when first asked for. Each is exact near the surface and takes the rest
/// from the one before. Inside, only the sign counts, so faces that are buried in other parts do no harm.
class DistanceField {
public:
    DistanceField(const MeshIndex& mesh, std::stop_token stop);

    /// The grid for spheres that stick out about so far, or the finest that memory allows. It lasts as long as this.
    Grid gridFor(double protrusion);

private:
    struct Layer {
        Eigen::Array3i reach; ///< Steps from the middle to each side; even.
        double step = 0.0;
        std::vector<float> distances;

        [[nodiscard]] Eigen::Array3i counts() const { return 2 * reach + 1; }
        [[nodiscard]] std::size_t indexOf(const Eigen::Array3i& node) const;
    };

    [[nodiscard]] Eigen::Array3i reachFor(double step) const;
    void addLayer(double step);
    [[nodiscard]] float refined(const Layer& coarse, const Eigen::Array3i& node) const;
    [[nodiscard]] double exactly(const Vec3& point) const;

    const MeshIndex& mesh_;
    UnitFrame frame_;
    std::stop_token stop_;
    std::deque<Layer> layers_;
};

} // namespace yardwright::tight
