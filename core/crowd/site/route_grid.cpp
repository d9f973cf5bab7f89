// Each cell has four by four spots, and a bit for each that says whether a body has room there. So a gap is judged to
// 5 cm, while routes are marched on cells of 20.
#include "core/crowd/site/route_grid.h"

#include "core/base/threads.h"

#include <bit>

namespace yardwright::crowd {
namespace {

/// Metres from a wall. It is more than `wallClearance`, so that no route leads where a body cannot follow.
constexpr float routeClearance = 0.17F;

/// Routes keep this many metres from walls where they can.
constexpr float wallDistance = 0.3F;

// The extra effort at a wall, and at a square corner.
constexpr float wallEffort = 1.0F;
constexpr float cornerEffort = 1.6F;

constexpr unsigned westSpots = 0x1111U;
constexpr unsigned eastSpots = 0x8888U;

std::uint16_t spotsClearOf(const Edge& wall, Point centre) {
    unsigned spots = 0;
    for (unsigned spot = 0; spot < 16; ++spot) {
        const Point offset{static_cast<float>(spot & 3U) - 1.5F, static_cast<float>(spot >> 2U) - 1.5F};
        spots |= static_cast<unsigned>(wall.distanceTo(centre + cellSize / 4.0F * offset) >= routeClearance) << spot;
    }
    return static_cast<std::uint16_t>(spots);
}

/// A cell that straddles a gap too narrow to pass keeps only the spots of one side.
std::uint16_t largestPatch(unsigned spots) {
    unsigned best = 0;
    while (spots != 0) {
        unsigned patch = 0;
        for (unsigned grown = spots & -spots; grown != patch;) {
            patch = grown;
            grown =
                spots & (patch | patch << 4U | patch >> 4U | (patch & ~eastSpots) << 1U | (patch & ~westSpots) >> 1U);
        }
        best = std::popcount(patch) > std::popcount(best) ? patch : best;
        spots &= ~patch;
    }
    return static_cast<std::uint16_t>(best);
}

/// Whether spots with room face each other across a cell's side.
bool joins(unsigned own, unsigned other, std::size_t side) {
    if (side >= 2) {
        std::swap(own, other);
    }
    return (side % 2 == 0 ? (own & eastSpots) >> 3U & other : own >> 12U & other) != 0;
}

} // namespace

RouteGrid::RouteGrid(const Layout& layout, const Lattice& lattice, float cornerDistance)
    : flags_(lattice.cellCount()), efforts_(lattice.cellCount()) {
    std::vector<std::uint16_t> room(lattice.cellCount());
    parallelFor(layout.decks.size(), [&](std::size_t index) {
        const auto deck = static_cast<std::uint32_t>(index);
        forSpansIn(layout, layout.decks[deck].region, [&](int row, int first, int end) {
            for (int column = first; column < end; ++column) {
                room[lattice.cellAt(deck, column, row)] = UINT16_MAX;
            }
        });
        mindWalls(lattice, deck, layout.decks[deck].walls, room);
        mindCorners(lattice, deck, layout.decks[deck].walls, cornerDistance);
    });
    for (std::uint16_t& spots : room) {
        spots = spots == UINT16_MAX ? spots : largestPatch(spots);
    }
    link(lattice, room);
    for (std::uint32_t threshold = 0; threshold < layout.thresholds.size(); ++threshold) {
        addCrossings(layout, lattice, threshold, room);
    }
    std::ranges::sort(crossings_);
    crossings_.erase(std::ranges::unique(crossings_).begin(), crossings_.end());
}

std::span<const Crossing> RouteGrid::findCrossings(Cell cell) const {
    return std::ranges::equal_range(crossings_, cell, {}, &Crossing::from);
}

void RouteGrid::raiseEffort(Cell cell, float extra) {
    efforts_[cell] = std::max(efforts_[cell], static_cast<std::uint8_t>(std::clamp(extra / effortUnit, 0.0F, 255.0F)));
}

void RouteGrid::mindWalls(const Lattice& lattice, std::uint32_t deck, const std::vector<Edge>& walls,
                          std::vector<std::uint16_t>& room) {
    for (const Edge& wall : walls) {
        lattice.forCellsAlong(deck, wall, wallDistance, [&](Cell cell, Point centre) {
            const float distance = room[cell] == 0 ? wallDistance : wall.distanceTo(centre);
            if (distance < wallDistance) {
                room[cell] &= spotsClearOf(wall, centre);
                raiseEffort(cell, wallEffort * (1.0F - distance / wallDistance));
            }
        });
    }
}

void RouteGrid::mindCorners(const Lattice& lattice, std::uint32_t deck, const std::vector<Edge>& walls,
                            float distance) {
    for (std::size_t index = 0; distance > 0.0F && index < walls.size(); ++index) {
        // The walls of a ring follow each other, so only the last has to look for the next.
        const Edge& wall = walls[index];
        const Point corner = wall.to();
        const auto follows = [&](const Edge& other) { return (other.from - corner).squaredNorm() < 1e-5F; };
        const auto before = std::make_reverse_iterator(walls.begin() + static_cast<std::ptrdiff_t>(index));
        const Edge* next = index + 1 < walls.size() && follows(walls[index + 1]) ? &walls[index + 1] : nullptr;
        if (const auto first = next != nullptr ? walls.rend() : std::find_if(before, walls.rend(), follows);
            first != walls.rend()) {
            next = &*first;
        }
        if (next == nullptr || wall.along.cross(next->along) > -0.1F) {
            continue;
        }
        const float sharpness = std::min(1.0F, 1.0F - wall.along.dot(next->along));
        lattice.forCellsAround(deck, corner, distance, [&](Cell cell, Point centre) {
            raiseEffort(cell,
                        cornerEffort * sharpness * (1.0F - (centre - corner).squaredNorm() / (distance * distance)));
        });
    }
}

void RouteGrid::link(const Lattice& lattice, const std::vector<std::uint16_t>& room) {
    parallelFor(lattice.tileCount(), [&](std::size_t tile) {
        for (auto cell = static_cast<Cell>(tile * cellsPerTile); cell < (tile + 1) * cellsPerTile; ++cell) {
            if (room[cell] == 0) {
                continue;
            }
            flags_[cell] = passable;
            for (std::size_t side = 0; side < 4; ++side) {
                const Cell other = lattice.beside(cell, side);
                if (other != none && joins(room[cell], room[other], side)) {
                    flags_[cell] |= static_cast<std::uint8_t>(1U << side);
                }
            }
        }
    });
}

void RouteGrid::addCrossings(const Layout& layout, const Lattice& lattice, std::uint32_t threshold,
                             const std::vector<std::uint16_t>& room) {
    const Threshold& line = layout.thresholds[threshold];
    const bool isGate = threshold < layout.gateCount;
    lattice.forCellsAlong(line.rightDeck, line.edge, 1.5F * cellSize, [&](Cell cell, Point centre) {
        for (std::size_t side = 0; side < 4; ++side) {
            const auto [dx, dy] = sideSteps[side];
            const Cell other = lattice.cellAt(line.leftDeck, lattice.columnOf(cell) + dx, lattice.rowOf(cell) + dy);
            if (other == none || !joins(room[cell], room[other], side)) {
                continue;
            }
            // Rounding may give a cell on a stair's very end to both decks, or put it on the wrong side of the line.
            const Point beyond = lattice.centreOf(other);
            const Point slack = isGate ? Point{} : 0.01F * line.edge.along.left();
            if (line.edge.offsetOf(centre - slack) < 0.0F && line.edge.separates(centre - slack, beyond + slack)) {
                crossings_.push_back({cell, other, threshold, true});
                crossings_.push_back({other, cell, threshold, false});
                const unsigned cut = isGate ? 1U : 0U;
                flags_[cell] = static_cast<std::uint8_t>((flags_[cell] & ~(cut << side)) | crossed);
                flags_[other] = static_cast<std::uint8_t>((flags_[other] & ~(cut << (side + 2) % 4)) | crossed);
            }
        }
    });
}

} // namespace yardwright::crowd
