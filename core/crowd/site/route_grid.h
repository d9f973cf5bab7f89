#pragma once

#include "core/crowd/site/lattice.h"

namespace yardwright::crowd {

/// A step from one cell to another over a threshold. Each is listed from both sides, whether allowed or not.
struct Crossing {
    Cell from = 0;
    Cell to = 0;
    std::uint32_t threshold = 0;
    bool forward = true;

    auto operator<=>(const Crossing&) const = default;
};

/// Which cells a body fits through, how they join, and how much people mind each.
class RouteGrid {
public:
    RouteGrid() = default;
    RouteGrid(const Layout& layout, const Lattice& lattice, float cornerDistance);

    [[nodiscard]] bool isPassable(Cell cell) const { return cell != none && (flags_[cell] & passable) != 0; }

    /// Whether one can walk to the next cell on that side without crossing a threshold.
    [[nodiscard]] bool isLinked(Cell cell, std::size_t side) const { return (flags_[cell] >> side & 1U) != 0; }

    /// What a metre here counts for, in metres of open floor, not counting a stair's slowness.
    [[nodiscard]] float effortAt(Cell cell) const { return 1.0F + static_cast<float>(efforts_[cell]) * effortUnit; }

    [[nodiscard]] std::span<const Crossing> crossingsFrom(Cell cell) const {
        return (flags_[cell] & crossed) == 0 ? std::span<const Crossing>() : findCrossings(cell);
    }

private:
    static constexpr std::uint8_t passable = 16;
    static constexpr std::uint8_t crossed = 32;
    static constexpr float effortUnit = 1.0F / 64.0F;

    [[nodiscard]] std::span<const Crossing> findCrossings(Cell cell) const;
    void raiseEffort(Cell cell, float extra);
    void mindWalls(const Lattice& lattice, std::uint32_t deck, const std::vector<Edge>& walls,
                   std::vector<std::uint16_t>& room);
    void mindCorners(const Lattice& lattice, std::uint32_t deck, const std::vector<Edge>& walls, float distance);
    void link(const Lattice& lattice, const std::vector<std::uint16_t>& room);
    void addCrossings(const Layout& layout, const Lattice& lattice, std::uint32_t threshold,
                      const std::vector<std::uint16_t>& room);

    std::vector<std::uint8_t> flags_; ///< A bit for the link on each side, and the two above.
    std::vector<std::uint8_t> efforts_;
    std::vector<Crossing> crossings_; ///< In order.
};

} // namespace yardwright::crowd
