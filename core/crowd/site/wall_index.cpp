#include "core/crowd/site/wall_index.h"

#include <numeric>

namespace yardwright::crowd {
namespace {

constexpr float blockSize = 4.0F * cellSize;

/// Metres: the clearance, one stride, and room for being pushed off a wall.
constexpr float leastReach = 0.45F;

/// Calls `visit` with the first cell of each block that comes within reach of the edge, perhaps twice.
template <typename Visit>
void forBlocksNear(const Lattice& lattice, std::uint32_t deck, const Edge& edge, float reach, Visit visit) {
    const int pieces = 1 + static_cast<int>(edge.length / (4.0F * blockSize));
    const float half = edge.length / static_cast<float>(2 * pieces);
    for (int piece = 0; piece < pieces; ++piece) {
        const Point middle = edge.at(static_cast<float>(2 * piece + 1) * half);
        const float x = reach + half * std::abs(edge.along.x);
        const float y = reach + half * std::abs(edge.along.y);
        for (int row = latticeIndexOf(middle.y - y) & ~3; row <= latticeIndexOf(middle.y + y); row += 4) {
            for (int column = latticeIndexOf(middle.x - x) & ~3; column <= latticeIndexOf(middle.x + x); column += 4) {
                const Cell cell = lattice.cellAt(deck, column, row);
                const Point centre = latticeCentre(column, row) + Point{1.5F * cellSize, 1.5F * cellSize};
                if (cell != none && edge.distanceTo(centre) <= reach + 0.71F * blockSize) {
                    visit(cell);
                }
            }
        }
    }
}

} // namespace

WallIndex::WallIndex(const Layout& layout, const Lattice& lattice, float touchReach, float sightReach) {
    std::vector<std::uint64_t> listed;
    const auto add = [&](std::uint32_t deck, const Edge& edge, float reach, List list, std::uint32_t index) {
        forBlocksNear(lattice, deck, edge, reach,
                      [&](Cell cell) { listed.push_back(slotOf(cell, list) << 32U | index); });
    };
    const auto file = [&] {
        std::ranges::sort(listed);
        listed.erase(std::ranges::unique(listed).begin(), listed.end());
        starts_.assign(lattice.cellCount() / 16 * ListCount + 1, 0);
        entries_.clear();
        for (const std::uint64_t entry : listed) {
            ++starts_[(entry >> 32U) + 1];
            entries_.push_back(static_cast<std::uint32_t>(entry));
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    };
    const auto forWalls = [&](auto visit) {
        for (std::uint32_t deck = 0; deck < layout.decks.size(); ++deck) {
            for (std::uint32_t index = 0; index < layout.decks[deck].walls.size(); ++index) {
                visit(deck, index, layout.decks[deck].walls[index]);
            }
        }
    };

    forWalls([&](std::uint32_t deck, std::uint32_t index, const Edge& wall) {
        add(deck, wall, std::max(touchReach, leastReach), Walls, index);
    });
    file();

    // A line of sight that enters a wall can only come out on the floor again through another behind it.
    forWalls([&](std::uint32_t deck, std::uint32_t index, const Edge& wall) {
        bool hides = layout.decks[deck].isStair();
        forBlocksNear(lattice, deck, wall, sightReach, [&](Cell cell) {
            hides = hides || std::ranges::any_of(wallsNear(cell), [&](auto near) {
                        const Edge& other = layout.decks[deck].walls[near];
                        return std::min(wall.offsetOf(other.from), wall.offsetOf(other.to())) < -0.005F;
                    });
        });
        if (hides) {
            add(deck, wall, sightReach, Screens, index);
        }
    });
    for (std::uint32_t index = 0; index < layout.thresholds.size(); ++index) {
        const Threshold& threshold = layout.thresholds[index];
        add(threshold.leftDeck, threshold.edge, leastReach, Thresholds, index);
        add(threshold.rightDeck, threshold.edge, leastReach, Thresholds, index);
    }
    file();
}

} // namespace yardwright::crowd
