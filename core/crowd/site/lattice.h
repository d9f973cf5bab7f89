#pragma once

#include "core/crowd/site/layout.h"

#include <array>
#include <functional>

namespace yardwright::crowd {

/// A square of a deck: its tile's number times `cellsPerTile`, plus its place in the tile, row by row.
using Cell = std::uint32_t;

inline constexpr float cellSize = 0.2F;
inline constexpr int tileSide = 16;
inline constexpr std::uint32_t cellsPerTile = tileSide * tileSide;

/// The steps to a cell's neighbours: east, north, west and south.
inline constexpr std::array<std::array<int, 2>, 4> sideSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

inline int latticeIndexOf(float coordinate) {
    const float scaled = coordinate * (1.0F / cellSize);
    const int whole = static_cast<int>(scaled);
    return whole - static_cast<int>(scaled < static_cast<float>(whole));
}

inline Point latticeCentre(int column, int row) {
    return {(static_cast<float>(column) + 0.5F) * cellSize, (static_cast<float>(row) + 0.5F) * cellSize};
}

/// Calls `visit` with a row, a first column and the column after the last, for all cells whose centres are inside.
void forSpansIn(const Layout& layout, std::span<const Polygon> polygons,
                const std::function<void(int, int, int)>& visit);

/// Numbers the cells of all decks. Only tiles with some floor exist, so streets cost nothing for the blocks between.
class Lattice {
public:
    Lattice() = default;
    explicit Lattice(const Layout& layout);

    [[nodiscard]] std::size_t tileCount() const { return tiles_.size(); }
    [[nodiscard]] std::size_t cellCount() const { return tiles_.size() * cellsPerTile; }

    /// `none` away from the floor.
    [[nodiscard]] Cell cellAt(std::uint32_t deck, int column, int row) const {
        const Sheet& sheet = sheets_[deck];
        const auto x = static_cast<std::uint32_t>((column >> 4) - sheet.west);
        const auto y = static_cast<std::uint32_t>((row >> 4) - sheet.south);
        const std::uint32_t tile = x < sheet.width && y < sheet.height ? sheet.tiles[y * sheet.width + x] : none;
        return tile == none ? none : tile * cellsPerTile + static_cast<Cell>((row & 15) * tileSide + (column & 15));
    }
    [[nodiscard]] Cell cellAt(std::uint32_t deck, Point point) const {
        return cellAt(deck, latticeIndexOf(point.x), latticeIndexOf(point.y));
    }

    [[nodiscard]] std::uint32_t deckOf(Cell cell) const { return tiles_[cell / cellsPerTile].deck; }
    [[nodiscard]] int columnOf(Cell cell) const {
        return tiles_[cell / cellsPerTile].column * tileSide + static_cast<int>(cell % tileSide);
    }
    [[nodiscard]] int rowOf(Cell cell) const {
        return tiles_[cell / cellsPerTile].row * tileSide + static_cast<int>(cell / tileSide % tileSide);
    }
    [[nodiscard]] Point centreOf(Cell cell) const { return latticeCentre(columnOf(cell), rowOf(cell)); }

    /// The next cell along one of `sideSteps`, or `none`.
    [[nodiscard]] Cell beside(Cell cell, std::size_t side) const {
        const auto [dx, dy] = sideSteps[side];
        const auto x = static_cast<unsigned>(static_cast<int>(cell % tileSide) + dx);
        const auto y = static_cast<unsigned>(static_cast<int>(cell / tileSide % tileSide) + dy);
        if (x < tileSide && y < tileSide) {
            return cell + static_cast<Cell>(dy * tileSide + dx);
        }
        return cellAt(deckOf(cell), columnOf(cell) + dx, rowOf(cell) + dy);
    }

    /// Calls `visit` with each cell and its centre in the square that reaches so far to each side.
    template <typename Visit>
    void forCellsAround(std::uint32_t deck, Point middle, float reach, Visit visit) const {
        const int west = latticeIndexOf(middle.x - reach);
        const int east = latticeIndexOf(middle.x + reach);
        const int north = latticeIndexOf(middle.y + reach);
        for (int row = latticeIndexOf(middle.y - reach); row <= north; ++row) {
            for (int column = west; column <= east; ++column) {
                if (const Cell cell = cellAt(deck, column, row); cell != none) {
                    visit(cell, latticeCentre(column, row));
                }
            }
        }
    }

    /// The same for all cells within reach of an edge, and some more. It may visit a cell twice.
    template <typename Visit>
    void forCellsAlong(std::uint32_t deck, const Edge& edge, float reach, Visit visit) const {
        const int pieces = 1 + static_cast<int>(edge.length / (2.0F * reach));
        const float half = edge.length / static_cast<float>(2 * pieces);
        for (int piece = 0; piece < pieces; ++piece) {
            forCellsAround(deck, edge.at(static_cast<float>(2 * piece + 1) * half), reach + half, visit);
        }
    }

private:
    struct Tile {
        std::uint32_t deck = 0;
        int column = 0;
        int row = 0;
    };

    /// The tiles of one deck, by place.
    struct Sheet {
        int west = 0;
        int south = 0;
        std::uint32_t width = 0;
        std::uint32_t height = 0;
        std::vector<std::uint32_t> tiles;
    };

    void addSheet(const Layout& layout, std::uint32_t deck);

    std::vector<Tile> tiles_;
    std::vector<Sheet> sheets_;
};

} // namespace yardwright::crowd
