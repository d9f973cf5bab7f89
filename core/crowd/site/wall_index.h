#pragma once

#include "core/crowd/site/lattice.h"

namespace yardwright::crowd {

/// What lies near each block of four by four cells.
class WallIndex {
public:
    WallIndex() = default;

    /// Walls are listed within `touchReach` metres, and at least as far as a step needs.
    WallIndex(const Layout& layout, const Lattice& lattice, float touchReach, float sightReach);

    /// Indices into the walls of the cell's deck.
    [[nodiscard]] std::span<const std::uint32_t> wallsNear(Cell cell) const { return listOf(cell, Walls); }

    /// Those within sight that have floor close behind them, and so can hide one person from another.
    [[nodiscard]] std::span<const std::uint32_t> screensNear(Cell cell) const { return listOf(cell, Screens); }

    /// Indices into the layout's thresholds.
    [[nodiscard]] std::span<const std::uint32_t> thresholdsNear(Cell cell) const { return listOf(cell, Thresholds); }

    /// Whether all three lists are empty.
    [[nodiscard]] bool isOpen(Cell cell) const {
        return starts_[slotOf(cell, Walls)] == starts_[slotOf(cell, Thresholds) + 1];
    }

private:
    enum List : std::uint8_t { Walls, Screens, Thresholds, ListCount };

    static std::size_t slotOf(Cell cell, List list) {
        return std::size_t{((cell >> 4U) & ~3U) | ((cell >> 2U) & 3U)} * ListCount + list;
    }
    [[nodiscard]] std::span<const std::uint32_t> listOf(Cell cell, List list) const {
        const std::size_t slot = slotOf(cell, list);
        return {entries_.data() + starts_[slot], entries_.data() + starts_[slot + 1]};
    }

    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> entries_;
};

} // namespace yardwright::crowd
