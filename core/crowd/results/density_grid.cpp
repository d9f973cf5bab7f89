#include "core/crowd/results/density_grid.h"

#include <algorithm>
#include <bit>

namespace yardwright::crowd {
namespace {

/// Cells to each side of the middle one.
constexpr int reach = 2;
constexpr int side = 2 * reach + 1;
constexpr double reachInMetres = (reach + 1) * densityCellSize;

/// A cell's floor is measured exactly along so many lines from west to east.
constexpr int linesInCell = 8;

std::int64_t floorOf(double value) {
    return static_cast<std::int64_t>(std::floor(value));
}

template <typename Index>
Vec2 centreOf(const Index& index) {
    return (index.template cast<double>().array() + 0.5) * densityCellSize;
}

bool reaches(const Segment& edge, const Box2& box) {
    return box.intersects(Box2(edge.from.cwiseMin(edge.to), edge.from.cwiseMax(edge.to)));
}

bool separates(const Segment& edge, const Vec2& a, const Vec2& b) {
    const Vec2 along = edge.to - edge.from;
    return cross(along, a - edge.from) * cross(along, b - edge.from) < 0.0 &&
           cross(b - a, edge.from - a) * cross(b - a, edge.to - a) <= 0.0;
}

DensityCell densityCell(const Vec2& centre, double mean, float peak) {
    return {{centre.x(), centre.y(), 0.0}, static_cast<float>(mean), peak};
}

std::vector<DensityCell> inRows(std::vector<DensityCell> cells) {
    std::ranges::sort(cells, {}, [](const DensityCell& cell) { return std::pair(cell.centre.y(), cell.centre.x()); });
    return cells;
}

} // namespace

DensityGrid::DensityGrid(const Region& floor) {
    constexpr double band = tileSide * densityCellSize;
    for (const Polygon& part : floor) {
        for (const Segment& edge : edgesOf(part)) {
            const Interval north = Interval::between(edge.from.y(), edge.to.y()).grown(reachInMetres);
            for (std::int64_t row = floorOf(north.from / band); row <= floorOf(north.to / band); ++row) {
                edgesByBand_[row].push_back(edge);
            }
        }
    }
}

void DensityGrid::measureRow(Tile& tile, std::int64_t row, double y) const {
    std::vector<double> crossings;
    for (const Segment& edge : edgesByBand_.at(tile.first.y() / tileSide)) {
        if ((edge.from.y() > y) != (edge.to.y() > y)) {
            crossings.push_back(
                std::lerp(edge.from.x(), edge.to.x(), (y - edge.from.y()) / (edge.to.y() - edge.from.y())));
        }
    }
    std::ranges::sort(crossings);
    for (std::int64_t column = 0; column < tileSide; ++column) {
        Cell& cell = tile.cells.at(static_cast<std::size_t>(row * tileSide + column));
        const Vec2 centre = centreOf(Index(tile.first + Index(column, row)));
        const Interval across = Interval{centre.x(), centre.x()}.grown(densityCellSize / 2.0);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            const Interval piece = across.within({crossings[i], crossings[i + 1]});
            if (piece.length() > 0.0) {
                const Eigen::Vector2f point = (Vec2(piece.middle(), y) - centre).cast<float>();
                if (cell.area == 0.0F || point.squaredNorm() < cell.viewpoint.squaredNorm()) {
                    cell.viewpoint = point;
                }
                cell.area += static_cast<float>(piece.length() * densityCellSize / linesInCell);
            }
        }
    }
}

DensityGrid::Tile& DensityGrid::tileOf(const Index& index) {
    const Index first(index.x() & -tileSide, index.y() & -tileSide);
    if (lastTile_ != nullptr && lastTile_->first == first) {
        return *lastTile_;
    }
    const auto key =
        static_cast<std::uint64_t>(first.x() / tileSide) << 32U | static_cast<std::uint32_t>(first.y() / tileSide);
    const auto [place, added] = tiles_.try_emplace(key);
    Tile& tile = *(lastTile_ = &place->second);
    if (!added) {
        return tile;
    }
    tile.first = first;
    if (const auto band = edgesByBand_.find(first.y() / tileSide); band != edgesByBand_.end()) {
        const Vec2 corner = first.cast<double>() * densityCellSize;
        const Box2 near(corner.array() - reachInMetres, corner.array() + tileSide * densityCellSize + reachInMetres);
        std::ranges::copy_if(band->second, std::back_inserter(tile.edges),
                             [&near](const Segment& edge) { return reaches(edge, near); });
        for (std::int64_t line = 0; line < tileSide * linesInCell; ++line) {
            measureRow(tile, line / linesInCell,
                       corner.y() + (static_cast<double>(line) + 0.5) * densityCellSize / linesInCell);
        }
    }
    return tile;
}

DensityGrid::Cell& DensityGrid::cellAt(const Index& index) {
    Tile& tile = tileOf(index);
    return tile.cells[static_cast<std::size_t>((index.y() - tile.first.y()) * tileSide + index.x() - tile.first.x())];
}

DensityGrid::Cell& DensityGrid::surveyed(const Index& index) {
    Cell& cell = cellAt(index);
    if (cell.inSight != 0 || cell.area == 0.0F) {
        return cell;
    }
    const Vec2 here = centreOf(index) + cell.viewpoint.cast<double>();
    const Box2 near(here.array() - reachInMetres, here.array() + reachInMetres);
    std::vector<Segment> edges;
    std::ranges::copy_if(tileOf(index).edges, std::back_inserter(edges),
                         [&near](const Segment& edge) { return reaches(edge, near); });
    for (int bit = 0; bit < side * side; ++bit) {
        const Index around = index + Index(bit % side - reach, bit / side - reach);
        const Cell& other = cellAt(around);
        const Vec2 there = centreOf(around) + other.viewpoint.cast<double>();
        if (other.area > 0.0F &&
            std::ranges::none_of(edges, [&](const Segment& edge) { return separates(edge, here, there); })) {
            cell.inSight |= 1U << static_cast<unsigned>(bit);
            cell.areaInSight += other.area;
        }
    }
    return cell;
}

void DensityGrid::count(const Vec2& position) {
    const Index index(floorOf(position.x() / densityCellSize), floorOf(position.y() / densityCellSize));
    for (std::uint32_t bits = surveyed(index).inSight; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        const Index around = index + Index(bit % side - reach, bit / side - reach);
        Cell& cell = surveyed(around);
        if (cell.people++ == 0) {
            counted_.emplace_back(around, &cell);
        }
    }
}

std::vector<DensityCell> DensityGrid::takeFrame() {
    std::vector<DensityCell> cells;
    cells.reserve(counted_.size());
    for (const auto& [index, cell] : counted_) {
        const float density = static_cast<float>(std::exchange(cell->people, 0)) / cell->areaInSight;
        cells.push_back(densityCell(centreOf(index), density, density));
    }
    counted_.clear();
    return inRows(std::move(cells));
}

void DensityGrid::keepFrame() {
    for (const auto& [index, cell] : counted_) {
        const float density = static_cast<float>(std::exchange(cell->people, 0)) / cell->areaInSight;
        ++cell->frames;
        cell->sum += density;
        cell->peak = std::max(cell->peak, density);
    }
    counted_.clear();
}

std::vector<DensityCell> DensityGrid::totals() const {
    std::vector<DensityCell> cells;
    for (const auto& [key, tile] : tiles_) {
        for (std::int64_t i = 0; i < tileSide * tileSide; ++i) {
            if (const Cell& cell = tile.cells[static_cast<std::size_t>(i)]; cell.frames > 0) {
                const Index index = tile.first + Index(i % tileSide, i / tileSide);
                cells.push_back(densityCell(centreOf(index), cell.sum / cell.frames, cell.peak));
            }
        }
    }
    return inRows(std::move(cells));
}

} // namespace yardwright::crowd
