#pragma once

#include "core/crowd/site/route_grid.h"
#include "core/crowd/site/wall_index.h"

#include <optional>

namespace yardwright::crowd {

/// Where someone stands.
struct Footing {
    Point point;
    std::uint32_t deck = 0;
    std::uint32_t permit = none; ///< The gate that they may cross, once.
};

/// A layout with its indexes, and how a body moves on it.
struct Ground {
    Layout layout;
    Lattice lattice;
    WallIndex index;
    RouteGrid grid;

    Ground(Layout source, float touchReach, float sightReach, float cornerDistance);

    /// Moves as far as walls and thresholds allow, sliding along them. It never crosses a wall, whatever the shift.
    void slide(Footing& footing, Point shift) const;

    /// Whether no wall or threshold lies on the straight way between two points.
    [[nodiscard]] bool isClear(std::uint32_t deck, Point from, Point to) const;

    /// The distance to the nearest wall, if that is under 0.45 m; else something greater.
    [[nodiscard]] float clearanceAt(std::uint32_t deck, Point point) const;

    /// Whether a body stands free of the walls there.
    [[nodiscard]] bool isOffWalls(std::uint32_t deck, Point point) const {
        return grid.isPassable(lattice.cellAt(deck, point)) && clearanceAt(deck, point) >= wallClearance;
    }

    /// Whether it also stands free of gates and the ends of stairs.
    [[nodiscard]] bool hasRoomAt(std::uint32_t deck, Point point) const;

    /// The nearest place with room within half a metre, on the same side of every wall.
    [[nodiscard]] std::optional<Point> roomNear(std::uint32_t deck, Point point) const;

    /// The passable cells whose centres lie inside, in order.
    [[nodiscard]] std::vector<Cell> cellsIn(std::uint32_t deck, const Polygon& shape) const;
};

} // namespace yardwright::crowd
