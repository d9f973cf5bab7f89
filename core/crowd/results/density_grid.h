#pragma once

#include "core/crowd/results/density_map.h"

#include <array>
#include <map>
#include <unordered_map>

namespace yardwright::crowd {

/// The density cells of one storey or stair. They are made in tiles, and only where people come.
class DensityGrid {
public:
    explicit DensityGrid(const Region& floor);

    /// Counts a person of the present frame in every cell near enough that sees them.
    void count(const Vec2& position);

    /// Ends the frame, and gives its densities. Their centres are at height 0.
    [[nodiscard]] std::vector<DensityCell> takeFrame();

    /// Ends the frame, and adds it to the totals.
    void keepFrame();

    /// Of the frames that were kept.
    [[nodiscard]] std::vector<DensityCell> totals() const;

private:
    using Index = Eigen::Matrix<std::int64_t, 2, 1>;
    static constexpr std::int64_t tileSide = 16;

    struct Cell {
        Eigen::Vector2f viewpoint = Eigen::Vector2f::Zero(); ///< On the floor; from the cell's centre.
        float area = 0.0F;                                   ///< Of floor.
        float areaInSight = 0.0F;
        std::uint32_t inSight = 0; ///< A bit for each of the cells around; 0 until they are looked at.
        std::uint32_t people = 0;  ///< In sight, in the present frame.
        std::uint32_t frames = 0;  ///< In which there were any.
        float peak = 0.0F;
        double sum = 0.0;
    };

    struct Tile {
        Index first;
        std::vector<Segment> edges; ///< All that can lie between one of its cells and a cell around that.
        std::array<Cell, tileSide * tileSide> cells;
    };

    Tile& tileOf(const Index& index);
    Cell& cellAt(const Index& index);
    Cell& surveyed(const Index& index);
    void measureRow(Tile& tile, std::int64_t row, double y) const;

    std::map<std::int64_t, std::vector<Segment>> edgesByBand_; ///< For each row of tiles, the edges in or near it.
    std::unordered_map<std::uint64_t, Tile> tiles_;
    Tile* lastTile_ = nullptr;
    std::vector<std::pair<Index, Cell*>> counted_;
};

} // namespace yardwright::crowd
