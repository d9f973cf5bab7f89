#pragma once

#include <array>
#include <cstdint>
#include <span>

// The fit's hot loops. They work in floats, about the middle of the mesh's box and in units of its diagonal. Every
// instruction set does the same operations in the same order on sixteen lanes, so all give the same bits.
namespace yardwright::tight {

inline constexpr std::size_t laneCount = 16;

struct alignas(64) Lanes : std::array<float, laneCount> {};

/// Points, or directions, that lie close together.
struct Tile {
    Lanes x;
    Lanes y;
    Lanes z;
};

struct Ball {
    float x;
    float y;
    float z;
    float radius;
};

/// Added to a gap to shut a point out. A point that all balls shut out is left to the proof.
inline constexpr float shutOut = 1000.0F;

/// Says that a ball may cover points of a tile. The bar is added to the gaps, and shuts out those points that the
/// ball's ancestors do not hold.
struct Claim {
    std::uint32_t tile;
    std::uint32_t ball;
    std::uint32_t bar;
};

/// Another ball hides this one in the directions whose dot product with the axis is above the limit.
struct Cap {
    float x;
    float y;
    float z;
    float limit;
};

/// Weighted sums over directions u from a ball's centre: of 1; of x, y, z; and of xx, xy, xz, yy, yz, zz.
using Moments = std::array<float, 10>;

/// Signed distances to the mesh at the nodes of a grid, x running fastest.
struct Grid {
    const float* distances;
    std::array<float, 3> origin;
    std::array<std::int32_t, 3> counts;
    float step;
};

/// Weights are about exp((value - reference) / width).
struct Softness {
    float reference;
    float width;
};

struct Samples {
    const Tile* tiles;
    const Lanes* bars;
};

struct Pull {
    Moments moments;
    float gap; ///< The greatest among the ball's own points.
};

/// What shows of a ball, summed over its directions.
struct Showing {
    Moments peaks;             ///< Weighted softly by protrusion.
    std::array<float, 4> bulk; ///< The first four moments of the directions that end outside the solid.
    float protrusion;          ///< The sum over those.
    float worst;               ///< The greatest signed distance.
};

struct Probes {
    std::span<const Tile> directions;
    std::array<float, 9> turn; ///< A rotation to apply to them, row by row.

    /// Even directions miss a sharp peak. So each lane remembers its worst direction here, and tries it again the next
    /// time, along with one that is `stride` radians along its sidestep.
    Tile* climbers;
    const Tile* sidesteps;
    float stride;
};

struct Kernels {
    /// The least gap of each point of one tile to the balls that claim it. Huge if there is none.
    void (*leastGaps)(const Samples&, std::span<const Claim>, const Ball* balls, Lanes& least);

    /// How the points of a ball's claims pull at it: the more the less they are covered, and the more they are its own.
    Pull (*pull)(const Samples&, std::span<const Claim>, const Ball&, const Lanes* least, float softness);

    Showing (*probe)(const Ball&, const Probes&, std::span<const Cap>, const Grid&, const Softness&);
};

/// For the widest vectors that the processor has, or for none.
const Kernels& kernelsFor(bool vectors);

} // namespace yardwright::tight
