// Highway compiles this file once for each instruction set, by including it again.
#include "core/spheres/tight/kernels.h"

#include <algorithm>

// The fallback is to have one lane, and the oldest vector sets are not worth their build time.
#define HWY_BROKEN_EMU128 1
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/spheres/tight/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace yardwright::tight::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, laneCount>;
using Vector = hn::Vec<Floats>;
constexpr Floats floats;
constexpr hn::RebindToSigned<Floats> integers;
constexpr std::size_t width = hn::MaxLanes(floats);

HWY_INLINE Vector all(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE Vector load(const Lanes& lanes, std::size_t first) {
    return hn::Load(floats, lanes.data() + first);
}

struct Triple {
    Vector x;
    Vector y;
    Vector z;
};

HWY_INLINE Triple offsets(const Tile& tile, std::size_t first, const Ball& ball) {
    return {load(tile.x, first) - all(ball.x), load(tile.y, first) - all(ball.y), load(tile.z, first) - all(ball.z)};
}

HWY_INLINE Vector lengthOf(const Triple& v) {
    return hn::Sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}

HWY_INLINE Vector dot(const Triple& v, float x, float y, float z) {
    return v.x * all(x) + v.y * all(y) + v.z * all(z);
}

/// (1 + t / 32)^32, which is near enough to exp(t), and is kept from overflow and from slow subnormal numbers.
HWY_INLINE Vector softWeight(Vector t) {
    Vector power = hn::Min(hn::Max(all(1.0F) + t * all(1.0F / 32.0F), all(0.4F)), all(5.0F));
    for (int squaring = 0; squaring < 5; ++squaring) {
        power = power * power;
    }
    return power;
}

/// Sums the first `Count` moments lane by lane.
template <std::size_t Count>
class Sums {
public:
    HWY_INLINE void add(Vector weight, const Triple& u, std::size_t first) {
        const Triple w{weight * u.x, weight * u.y, weight * u.z};
        const Vector terms[] = {weight,    w.x,       w.y,       w.z,       w.x * u.x,
                                w.x * u.y, w.x * u.z, w.y * u.y, w.y * u.z, w.z * u.z};
#pragma GCC unroll 10
        for (std::size_t term = 0; term < Count; ++term) {
            hn::Store(load(sums_[term], first) + terms[term], floats, sums_[term].data() + first);
        }
    }

    [[nodiscard]] std::array<float, Count> totals() const {
        std::array<float, Count> totals{};
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            for (std::size_t term = 0; term < Count; ++term) {
                totals[term] += sums_[term][lane];
            }
        }
        return totals;
    }

private:
    std::array<Lanes, Count> sums_{};
};

/// Trilinear. Beyond the grid, the way back to it is added.
HWY_INLINE Vector distanceAt(const Grid& grid, const Triple& point) {
    const Vector coordinates[] = {point.x, point.y, point.z};
    const std::int32_t strides[] = {1, grid.counts[0], grid.counts[0] * grid.counts[1]};
    Vector shares[3];
    Vector beyond = all(0.0F);
    Vector node = all(0.0F); // Exact, as a grid has fewer than 2^24 nodes.
#pragma GCC unroll 3
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Vector place = (coordinates[axis] - all(grid.origin[axis])) * all(1.0F / grid.step);
        const Vector within = hn::Min(hn::Max(place, all(0.0F)), all(static_cast<float>(grid.counts[axis]) - 1.001F));
        const Vector whole = hn::ConvertTo(floats, hn::ConvertTo(integers, within));
        shares[axis] = within - whole;
        beyond = beyond + (place - within) * (place - within);
        node = node + whole * all(static_cast<float>(strides[axis]));
    }
    const auto index = hn::ConvertTo(integers, node);
    Vector rows[4];
#pragma GCC unroll 4
    for (std::int32_t row = 0; row < 4; ++row) {
        const float* start = grid.distances + row % 2 * strides[1] + row / 2 * strides[2];
        const Vector low = hn::GatherIndex(floats, start, index);
        rows[row] = low + shares[0] * (hn::GatherIndex(floats, start + 1, index) - low);
    }
    const Vector low = rows[0] + shares[1] * (rows[1] - rows[0]);
    const Vector high = rows[2] + shares[1] * (rows[3] - rows[2]);
    return low + shares[2] * (high - low) + hn::Sqrt(beyond) * all(grid.step);
}

void leastGaps(const Samples& samples, std::span<const Claim> claims, const Ball* balls, Lanes& least) {
    for (std::size_t first = 0; first < laneCount; first += width) {
        Vector best = all(1e6F);
        for (const Claim& claim : claims) {
            const Ball& ball = balls[claim.ball];
            const Vector distance = lengthOf(offsets(samples.tiles[claim.tile], first, ball));
            best = hn::Min(best, distance - all(ball.radius) + load(samples.bars[claim.bar], first));
        }
        hn::Store(best, floats, least.data() + first);
    }
}

Pull pull(const Samples& samples, std::span<const Claim> claims, const Ball& ball, const Lanes* least, float softness) {
    Sums<10> sums;
    Vector widest = all(-1.0F);
    for (const Claim& claim : claims) {
        for (std::size_t first = 0; first < laneCount; first += width) {
            const Triple offset = offsets(samples.tiles[claim.tile], first, ball);
            const Vector distance = lengthOf(offset);
            const Vector gap = distance - all(ball.radius) + load(samples.bars[claim.bar], first);
            const Vector best = load(least[claim.tile], first);
            const Vector value = best - all(0.5) * (gap - best);
            const Vector t = value * all(1.0F / softness);
            widest = hn::Max(widest, value);
            const auto counts = hn::Gt(t, all(-16.0F));
            if (!hn::AllFalse(floats, counts)) {
                const Vector scale = all(1.0F) / (distance + all(1e-9F));
                sums.add(hn::IfThenElseZero(counts, softWeight(t)),
                         {offset.x * scale, offset.y * scale, offset.z * scale}, first);
            }
        }
    }
    return {sums.totals(), hn::GetLane(hn::MaxOfLanes(floats, widest))};
}

Showing probe(const Ball& ball, const Probes& probes, std::span<const Cap> caps, const Grid& grid,
              const Softness& softness) {
    const std::array<float, 9>& turn = probes.turn;
    Sums<10> peaks;
    Sums<4> bulk;
    Sums<1> protrusion;
    Vector worst = all(-1.0F);
    for (const Tile& tile : probes.directions) {
        for (std::size_t first = 0; first < laneCount; first += width) {
            const Triple plain{load(tile.x, first), load(tile.y, first), load(tile.z, first)};
            const Triple u{dot(plain, turn[0], turn[1], turn[2]), dot(plain, turn[3], turn[4], turn[5]),
                           dot(plain, turn[6], turn[7], turn[8])};
            auto shows = hn::FirstN(floats, width);
            for (auto cap = caps.begin(); cap != caps.end() && !hn::AllFalse(floats, shows); ++cap) {
                shows = hn::And(shows, hn::Le(dot(u, cap->x, cap->y, cap->z), all(cap->cosine)));
            }
            if (hn::AllFalse(floats, shows)) {
                continue;
            }
            const Vector radius = all(ball.radius);
            const Vector distance =
                distanceAt(grid, {all(ball.x) + radius * u.x, all(ball.y) + radius * u.y, all(ball.z) + radius * u.z});
            const Vector t = (distance - all(softness.reference)) * all(1.0F / softness.width);
            const Vector outside = hn::IfThenElseZero(hn::And(shows, hn::Gt(distance, all(0.0F))), all(1.0F));
            peaks.add(hn::IfThenElseZero(shows, softWeight(t)), u, first);
            bulk.add(outside, u, first);
            protrusion.add(outside * distance, u, first);
            worst = hn::Max(worst, hn::IfThenElse(shows, distance, worst));
        }
    }
    return {peaks.totals(), bulk.totals(), protrusion.totals()[0], hn::GetLane(hn::MaxOfLanes(floats, worst))};
}

} // namespace

const Kernels& kernels() {
    static const Kernels table{leastGaps, pull, probe};
    return table;
}

} // namespace yardwright::tight::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yardwright::tight {

HWY_EXPORT(kernels);

const Kernels& kernelsFor(bool vectors) {
    return vectors ? HWY_DYNAMIC_DISPATCH(kernels)() : HWY_STATIC_DISPATCH(kernels)();
}

} // namespace yardwright::tight
#endif
