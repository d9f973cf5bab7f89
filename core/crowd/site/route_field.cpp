#include "core/crowd/site/route_field.h"

#include <limits>
#include <queue>

namespace yardwright::crowd {
namespace {

constexpr float far = std::numeric_limits<float>::infinity();

/// Metres a second along the slope, between the usual speeds up and down.
constexpr float usualStairSpeed = 0.65F;

/// People take an escalator although stairs are quicker, so its time counts for this share.
constexpr float escalatorEase = 0.6F;

/// Metres that crossing a threshold counts for. Without it, a way along one could gain by crossing to and fro.
constexpr float crossingToll = 0.6F;

float slownessOf(const Deck& deck) {
    if (deck.belt != 0.0F) {
        return std::max(1.0F, escalatorEase * usualSpeed / std::abs(deck.belt));
    }
    return deck.isStair() ? usualSpeed / (usualStairSpeed * deck.cosine) : 1.0F;
}

/// Cells in order of distance. A bucket is narrower than any step, so the order within one does not matter.
class Frontier {
public:
    void push(Cell cell, float distance) {
        const std::size_t bucket = std::max(current_, static_cast<std::size_t>(distance * (1.0F / width)));
        if (bucket < current_ + ring_.size()) {
            ring_[bucket % ring_.size()].push_back(cell);
            ++inRing_;
        } else {
            beyond_.emplace(bucket, cell);
        }
    }

    /// Swaps the nearest bucket into the list. False when all are empty.
    bool take(std::vector<Cell>& cells) {
        cells.clear();
        while (cells.empty() && (inRing_ > 0 || !beyond_.empty())) {
            current_ = inRing_ == 0 ? beyond_.top().first : current_;
            cells.swap(ring_[current_ % ring_.size()]);
            inRing_ -= cells.size();
            for (; !beyond_.empty() && beyond_.top().first <= current_; beyond_.pop()) {
                cells.push_back(beyond_.top().second);
            }
            current_ += cells.empty() ? 1 : 0;
        }
        return !cells.empty();
    }

private:
    static constexpr float width = cellSize / 4.0F;
    using Entry = std::pair<std::size_t, Cell>;

    std::array<std::vector<Cell>, 256> ring_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> beyond_;
    std::size_t current_ = 0;
    std::size_t inRing_ = 0;
};

} // namespace

// Directions are spaced evenly round a diamond, which needs no trigonometry.
const std::array<Point, RouteField::directionCount> RouteField::directions = [] {
    std::array<Point, directionCount> table;
    constexpr std::size_t quarter = directionCount / 4;
    for (std::size_t code = 0; code < directionCount; ++code) {
        const float share = static_cast<float>(code) / quarter;
        table[code] = code < quarter ? Point{1.0F - share, share}.unit() : table[code - quarter].left();
    }
    return table;
}();

std::uint8_t RouteField::codeOf(Point direction) {
    const float rise = direction.y / std::max(std::abs(direction.x) + std::abs(direction.y), 1e-20F);
    const float quarters = direction.x < 0.0F ? 2.0F - rise : 4.0F + rise;
    return static_cast<std::uint8_t>(static_cast<unsigned>(8.0F * quarters * (directionCount / 16.0F) + 1.0F) / 2 %
                                     directionCount);
}

class RouteField::Marcher {
public:
    Marcher(const Ground& ground, const Hindrances& hindrances)
        : codes(ground.lattice.cellCount(), unreached), gates(ground.layout.gateCount > 0 ? codes.size() : 0),
          ground_(ground), hindrances_(hindrances), distances_(codes.size(), far) {
        for (const Deck& deck : ground.layout.decks) {
            deckSteps_.push_back(cellSize * slownessOf(deck));
        }
    }

    void march(std::span<const Cell> goalCells) {
        for (const Cell cell : goalCells) {
            distances_[cell] = 0.0F;
            codes[cell] = goal;
        }
        for (const Cell cell : goalCells) {
            spreadFrom(cell);
        }
        for (std::vector<Cell> cells; frontier_.take(cells);) {
            for (const Cell cell : cells) {
                if (codes[cell] == unreached) {
                    settle(cell);
                    spreadFrom(cell);
                }
            }
        }
    }

    std::vector<std::uint8_t> codes;
    std::vector<std::uint16_t> gates;
    float longestWay = 0.0F;

private:
    /// The nearer of a cell's two neighbours along one axis.
    struct Upwind {
        Cell cell = none;
        float distance = far;
        float sign = 0.0F;
    };

    template <std::size_t Axis>
    [[nodiscard]] Upwind upwindOf(Cell cell) const {
        const Cell ahead = ground_.grid.isLinked(cell, Axis) ? ground_.lattice.beside(cell, Axis) : none;
        const Cell behind = ground_.grid.isLinked(cell, Axis + 2) ? ground_.lattice.beside(cell, Axis + 2) : none;
        const float first = ahead == none ? far : distances_[ahead];
        const float second = behind == none ? far : distances_[behind];
        return first <= second ? Upwind{ahead, first, 1.0F} : Upwind{behind, second, -1.0F};
    }

    /// Negative for a closed cell.
    [[nodiscard]] float stepAt(Cell cell) const {
        const float extra = hindrances_.slowness.empty() ? 0.0F : hindrances_.slowness[cell];
        return extra < 0.0F ? -1.0F : deckSteps_[ground_.lattice.deckOf(cell)] * (ground_.grid.effortAt(cell) + extra);
    }

    /// The distance from a crossing's start by way of it.
    [[nodiscard]] float distanceOver(const Crossing& crossing) const {
        const Threshold& line = ground_.layout.thresholds[crossing.threshold];
        const float step = stepAt(crossing.from);
        if (!(crossing.forward ? line.forward : line.backward) || step < 0.0F || codes[crossing.to] == unreached) {
            return far;
        }
        const Point way = ground_.lattice.centreOf(crossing.to) - ground_.lattice.centreOf(crossing.from);
        const bool priced = crossing.threshold < hindrances_.gateCosts.size();
        return distances_[crossing.to] + crossingToll + step * std::abs(line.edge.along.cross(way)) / cellSize +
               (priced ? hindrances_.gateCosts[crossing.threshold] : 0.0F);
    }

    void offer(Cell cell, float distance) {
        if (distance < distances_[cell]) {
            distances_[cell] = distance;
            frontier_.push(cell, distance);
        }
    }

    template <std::size_t Side>
    void spreadTo(Cell from) {
        const Cell cell = ground_.grid.isLinked(from, Side) ? ground_.lattice.beside(from, Side) : none;
        const float step = cell == none || codes[cell] != unreached ? -1.0F : stepAt(cell);
        if (step > 0.0F) {
            const float own = distances_[from];
            const float lead = own - upwindOf<1 - Side % 2>(cell).distance;
            offer(cell, std::abs(lead) < step ? own + (std::sqrt(2.0F * step * step - lead * lead) - lead) / 2.0F
                                              : own + step);
        }
    }

    void spreadFrom(Cell cell) {
        spreadTo<0>(cell);
        spreadTo<1>(cell);
        spreadTo<2>(cell);
        spreadTo<3>(cell);
        for (const Crossing& out : ground_.grid.crossingsFrom(cell)) {
            if (codes[out.to] == unreached) {
                offer(out.to, distanceOver({out.to, cell, out.threshold, !out.forward}));
            }
        }
    }

    void settle(Cell cell) {
        const float own = distances_[cell];
        longestWay = std::max(longestWay, own);
        for (const Crossing& crossing : ground_.grid.crossingsFrom(cell)) {
            if (distanceOver(crossing) <= own) {
                const Point left = ground_.layout.thresholds[crossing.threshold].edge.along.left();
                codes[cell] = codeOf(crossing.forward ? left : -left);
                if (crossing.threshold < ground_.layout.gateCount) {
                    gates[cell] = static_cast<std::uint16_t>(2 * (crossing.threshold + 1) + (crossing.forward ? 1 : 0));
                } else if (!gates.empty()) {
                    gates[cell] = gates[crossing.to];
                }
                return;
            }
        }
        const Upwind x = upwindOf<0>(cell);
        const Upwind y = upwindOf<1>(cell);
        codes[cell] = codeOf({x.sign * std::max(0.0F, own - x.distance), y.sign * std::max(0.0F, own - y.distance)});
        if (!gates.empty()) {
            gates[cell] = gates[x.distance <= y.distance ? x.cell : y.cell];
        }
    }

    const Ground& ground_;
    Hindrances hindrances_;
    std::vector<float> deckSteps_;
    std::vector<float> distances_;
    Frontier frontier_;
};

RouteField::RouteField(const Ground& ground, std::span<const Cell> goalCells, const Hindrances& hindrances)
    : slots_(ground.lattice.tileCount(), none) {
    Marcher marcher(ground, hindrances);
    marcher.march(goalCells);
    longestWay_ = marcher.longestWay;
    for (std::size_t tile = 0; tile < slots_.size(); ++tile) {
        const auto codes = std::span(marcher.codes).subspan(tile * cellsPerTile, cellsPerTile);
        if (std::ranges::any_of(codes, [](std::uint8_t code) { return code != unreached; })) {
            slots_[tile] = static_cast<std::uint32_t>(codes_.size());
            codes_.insert(codes_.end(), codes.begin(), codes.end());
            if (!marcher.gates.empty()) {
                const auto gates = std::span(marcher.gates).subspan(tile * cellsPerTile, cellsPerTile);
                gates_.insert(gates_.end(), gates.begin(), gates.end());
            }
        }
    }
    codes_.shrink_to_fit();
    gates_.shrink_to_fit();
}

} // namespace yardwright::crowd
