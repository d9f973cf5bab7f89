#include "core/crowd/site/ground.h"

namespace yardwright::crowd {
namespace {

/// Metres moved at once. It is under `wallClearance`, so no stride can reach a wall.
constexpr float longestStride = 0.1F;

/// Metres by which rounding may leave someone too near a wall.
constexpr float slack = 0.002F;

/// One short move, among the walls and thresholds around its start.
class Stride {
public:
    Stride(const Ground& ground, const Footing& start, Cell cell)
        : layout_(ground.layout), walls_(layout_.decks[start.deck].walls), nearWalls_(ground.index.wallsNear(cell)),
          nearThresholds_(ground.index.thresholdsNear(cell)), start_(start) {}

    /// Where it ends. If no place on the way satisfies all walls at once, that is its start.
    [[nodiscard]] Footing towards(Point target) const {
        pushOffThresholds(target, wallClearance);
        for (int round = 0; round < 6; ++round) {
            // A wall may push someone right up to a gate, since routes lead through any gap between the two.
            const bool offWalls = pushOffWalls(target);
            if (const bool offThresholds = pushOffThresholds(target, 2.0F * slack); !offWalls && !offThresholds) {
                return (target - start_.point).squaredNorm() < wallClearance * wallClearance ? endingAt(target)
                                                                                             : start_;
            }
        }
        return start_;
    }

private:
    bool pushOffWalls(Point& point) const {
        bool pushed = false;
        for (const std::uint32_t index : nearWalls_) {
            const Point nearest = walls_[index].nearest(point);
            if ((point - nearest).squaredNorm() < (wallClearance - slack) * (wallClearance - slack)) {
                point = nearest + wallClearance * (point - nearest).unit(walls_[index].along.left());
                pushed = true;
            }
        }
        return pushed;
    }

    /// The side is a matter of the deck at a stair's end, where rounding could say otherwise.
    [[nodiscard]] bool startsRightOf(const Threshold& line) const {
        return line.leftDeck == line.rightDeck ? line.edge.offsetOf(start_.point) < 0.0F
                                               : start_.deck == line.rightDeck;
    }

    [[nodiscard]] bool faces(const Threshold& line, Point point) const {
        const float offset = line.edge.offsetOf(start_.point);
        return (startsRightOf(line) ? offset < slack : offset > -slack) &&
               (line.edge.isAbreast(point) || line.edge.isAbreast(start_.point));
    }

    [[nodiscard]] bool mayCross(std::uint32_t index) const {
        const Threshold& line = layout_.thresholds[index];
        return index < layout_.gateCount ? start_.permit == index
                                         : (startsRightOf(line) ? line.forward : line.backward);
    }

    bool pushOffThresholds(Point& point, float clearance) const {
        bool pushed = false;
        for (const std::uint32_t index : nearThresholds_) {
            const Threshold& line = layout_.thresholds[index];
            if (mayCross(index) || !faces(line, point)) {
                continue;
            }
            // Whoever has just come through is nearer than the clearance, and may stay so.
            const float side = startsRightOf(line) ? -1.0F : 1.0F;
            const float least = std::clamp(side * line.edge.offsetOf(start_.point), 2.0F * slack, clearance);
            if (const float lack = least - side * line.edge.offsetOf(point); lack > slack) {
                point += side * lack * line.edge.along.left();
                pushed = true;
            }
        }
        return pushed;
    }

    [[nodiscard]] Footing endingAt(Point point) const {
        Footing end{point, start_.deck, start_.permit};
        for (const std::uint32_t index : nearThresholds_) {
            const Threshold& line = layout_.thresholds[index];
            if (faces(line, point) && startsRightOf(line) != (line.edge.offsetOf(point) < 0.0F)) {
                end.permit = index == end.permit ? none : end.permit;
                if (line.leftDeck != line.rightDeck) {
                    end.deck = startsRightOf(line) ? line.leftDeck : line.rightDeck;
                }
            }
        }
        return end;
    }

    const Layout& layout_;
    const std::vector<Edge>& walls_;
    std::span<const std::uint32_t> nearWalls_;
    std::span<const std::uint32_t> nearThresholds_;
    Footing start_;
};

} // namespace

Ground::Ground(Layout source, float touchReach, float sightReach, float cornerDistance)
    : layout(std::move(source)), lattice(layout), index(layout, lattice, touchReach, sightReach),
      grid(layout, lattice, cornerDistance) {}

void Ground::slide(Footing& footing, Point shift) const {
    int strides = 1;
    if (shift.squaredNorm() > longestStride * longestStride) {
        strides += static_cast<int>(shift.norm() / longestStride);
        shift = 1.0F / static_cast<float>(strides) * shift;
    }
    for (; strides > 0; --strides) {
        const Cell cell = lattice.cellAt(footing.deck, footing.point);
        if (cell == none) {
            return;
        }
        if (index.isOpen(cell)) {
            footing.point += shift;
        } else {
            footing = Stride(*this, footing, cell).towards(footing.point + shift);
        }
    }
}

bool Ground::isClear(std::uint32_t deck, Point from, Point to) const {
    const int pieces = 1 + static_cast<int>((to - from).norm() / 0.8F);
    for (int piece = 0; piece < pieces; ++piece) {
        const float share = (static_cast<float>(piece) + 0.5F) / static_cast<float>(pieces);
        const Cell cell = lattice.cellAt(deck, from + share * (to - from));
        if (cell == none ||
            std::ranges::any_of(index.wallsNear(cell),
                                [&](auto wall) { return layout.decks[deck].walls[wall].separates(from, to); }) ||
            std::ranges::any_of(index.thresholdsNear(cell),
                                [&](auto line) { return layout.thresholds[line].edge.separates(from, to); })) {
            return false;
        }
    }
    return true;
}

float Ground::clearanceAt(std::uint32_t deck, Point point) const {
    const Cell cell = lattice.cellAt(deck, point);
    if (cell == none) {
        return 0.0F;
    }
    float least = 1.0F;
    for (const std::uint32_t wall : index.wallsNear(cell)) {
        least = std::min(least, layout.decks[deck].walls[wall].distanceTo(point));
    }
    return least;
}

bool Ground::hasRoomAt(std::uint32_t deck, Point point) const {
    return isOffWalls(deck, point) &&
           std::ranges::none_of(index.thresholdsNear(lattice.cellAt(deck, point)), [&](std::uint32_t line) {
               return layout.thresholds[line].edge.distanceTo(point) < wallClearance;
           });
}

std::optional<Point> Ground::roomNear(std::uint32_t deck, Point point) const {
    if (hasRoomAt(deck, point)) {
        return point;
    }
    constexpr int steps = 10;
    std::optional<Point> best;
    int least = steps * steps + 1;
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            const Point offset = 0.05F * Point{static_cast<float>(x), static_cast<float>(y)};
            // Starting a little way along lets a point on the floor's very edge count as on the floor.
            if (x * x + y * y < least && hasRoomAt(deck, point + offset) &&
                isClear(deck, point + slack * offset.unit(), point + offset)) {
                least = x * x + y * y;
                best = point + offset;
            }
        }
    }
    return best;
}

std::vector<Cell> Ground::cellsIn(std::uint32_t deck, const Polygon& shape) const {
    std::vector<Cell> cells;
    forSpansIn(layout, {&shape, 1}, [&](int row, int first, int end) {
        for (int column = first; column < end; ++column) {
            const Cell cell = lattice.cellAt(deck, column, row);
            if (cell == none) {
                column |= tileSide - 1;
            } else if (grid.isPassable(cell)) {
                cells.push_back(cell);
            }
        }
    });
    std::ranges::sort(cells);
    return cells;
}

} // namespace yardwright::crowd
