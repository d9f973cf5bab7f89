#pragma once

#include "core/crowd/frame.h"
#include "core/crowd/scenario.h"

#include <memory>

namespace yardwright::crowd {

/// Metres. Cells are squares along the world's axes, so one at a wall reaches beyond the floor.
inline constexpr double densityCellSize = 0.5;

/// People per square metre of the floor that can be seen from the cell, within the five by five cells around it.
struct DensityCell {
    Vec3 centre = Vec3::Zero(); ///< At the height of the floor or the stair.
    float mean = 0.0F;          ///< Over the time in which anyone was that near.
    float peak = 0.0F;

    bool operator==(const DensityCell&) const = default;
};

/// Only cells that someone came near, row by row from the south.
struct DensityMap {
    Id place = Id::None;            ///< A storey or a stair.
    AreaUse use = AreaUse::Walkway; ///< The scale of service that suits it.
    std::vector<DensityCell> cells;

    bool operator==(const DensityMap&) const = default;
};

/// Turns frames into maps. It learns the floor as people come to it, so keep one for all frames of a scenario. It is
/// for one thread at a time.
class DensityMeter {
public:
    explicit DensityMeter(const Scenario& scenario);
    DensityMeter(DensityMeter&& other) noexcept;
    DensityMeter& operator=(DensityMeter&& other) noexcept;
    ~DensityMeter();

    /// Of this frame alone, so mean and peak are the same. Places without people have no map.
    [[nodiscard]] std::vector<DensityMap> mapsOf(const Frame& frame);

    /// Frames must be evenly spaced in time.
    void add(const Frame& frame);

    /// Of all the frames added.
    [[nodiscard]] std::vector<DensityMap> maps() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace yardwright::crowd
