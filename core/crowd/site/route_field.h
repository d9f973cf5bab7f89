#pragma once

#include "core/crowd/site/ground.h"

namespace yardwright::crowd {

/// Metres a second. Routes are measured in metres of open floor, and this turns waiting into those.
inline constexpr float usualSpeed = 1.34F;

/// What a field takes into account beyond the ground. An empty list means nothing of the kind.
struct Hindrances {
    std::span<const float> slowness;  ///< For each cell: extra effort. A negative one closes the cell.
    std::span<const float> gateCosts; ///< For each gate: metres that crossing it counts for.
};

/// The quickest way to a goal from every cell, by fast marching. It keeps a byte for each cell of the tiles reached.
class RouteField {
public:
    /// The way on from one cell.
    struct Sign {
        std::uint8_t code = unreached;

        [[nodiscard]] bool isReached() const { return code != unreached; }
        [[nodiscard]] bool isGoal() const { return code == goal; }
        [[nodiscard]] bool points() const { return code < directionCount; }
        [[nodiscard]] Point direction() const { return directions[code]; }
    };

    /// The gate that the way leads through next.
    struct GateAhead {
        std::uint32_t gate = none;
        bool forward = true;
    };

    RouteField() = default;
    RouteField(const Ground& ground, std::span<const Cell> goalCells, const Hindrances& hindrances);

    [[nodiscard]] Sign at(Cell cell) const {
        const std::uint32_t slot = slotOf(cell);
        return {slot == none ? unreached : codes_[slot]};
    }

    [[nodiscard]] GateAhead gateAhead(Cell cell) const {
        const std::uint32_t slot = gates_.empty() ? none : slotOf(cell);
        return slot == none || gates_[slot] == 0 ? GateAhead{}
                                                 : GateAhead{gates_[slot] / 2U - 1U, gates_[slot] % 2 == 1};
    }

    /// In metres of open floor.
    [[nodiscard]] float longestWay() const { return longestWay_; }
    [[nodiscard]] std::size_t cellCount() const { return codes_.size(); }
    [[nodiscard]] std::size_t bytes() const { return codes_.size() + 2 * gates_.size() + 4 * slots_.size(); }

    /// As many as the two bytes for each cell can tell apart.
    static constexpr std::size_t mostGates = 32'000;

private:
    class Marcher;

    static constexpr std::uint8_t directionCount = 248;
    static constexpr std::uint8_t goal = 254;
    static constexpr std::uint8_t unreached = 255;
    static const std::array<Point, directionCount> directions;

    static std::uint8_t codeOf(Point direction);

    [[nodiscard]] std::uint32_t slotOf(Cell cell) const {
        const std::uint32_t first = cell / cellsPerTile < slots_.size() ? slots_[cell / cellsPerTile] : none;
        return first == none ? none : first + cell % cellsPerTile;
    }

    std::vector<std::uint32_t> slots_; ///< Where each tile begins in the lists below.
    std::vector<std::uint8_t> codes_;
    std::vector<std::uint16_t> gates_; ///< Twice the gate's number from 1, plus 1 for forward.
    float longestWay_ = 0.0F;
};

} // namespace yardwright::crowd
