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
            const Vector value = hn::IfThenElse(hn::Lt(best, all(shutOut / 2.0F)), best - (gap - best), all(-1.0F));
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

HWY_INLINE Triple loadAll(const Tile& tile, std::size_t first) {
    return {load(tile.x, first), load(tile.y, first), load(tile.z, first)};
}

HWY_INLINE Triple turned(const Triple& u, const std::array<float, 9>& turn) {
    return {dot(u, turn[0], turn[1], turn[2]), dot(u, turn[3], turn[4], turn[5]), dot(u, turn[6], turn[7], turn[8])};
}

/// Looks at one ball in direction after direction.
class Prober {
public:
    Prober(const Ball& ball, std::span<const Cap> caps, const Grid& grid, const Softness& softness, Tile& climbers)
        : ball_(ball), caps_(caps), grid_(grid), softness_(softness), climbers_(climbers) {
        worst_.fill(-1.0F);
    }

    /// Only directions that are spread evenly may count towards the bulk.
    template <bool Even>
    HWY_INLINE void look(const Triple& u, std::size_t first) {
        auto shows = hn::FirstN(floats, width);
        for (const Cap& cap : caps_) {
            shows = hn::And(shows, hn::Le(dot(u, cap.x, cap.y, cap.z), all(cap.limit)));
            if (hn::AllFalse(floats, shows)) {
                return;
            }
        }
        const Vector radius = all(ball_.radius);
        const Vector distance =
            distanceAt(grid_, {all(ball_.x) + radius * u.x, all(ball_.y) + radius * u.y, all(ball_.z) + radius * u.z});
        const Vector t = (distance - all(softness_.reference)) * all(1.0F / softness_.width);
        peaks_.add(hn::IfThenElseZero(shows, softWeight(t)), u, first);
        if constexpr (Even) {
            const Vector outside = hn::IfThenElseZero(hn::And(shows, hn::Gt(distance, all(0.0F))), all(1.0F));
            bulk_.add(outside, u, first);
            protrusion_.add(outside * distance, u, first);
        }
        const auto higher = hn::And(shows, hn::Gt(distance, load(worst_, first)));
        const auto keep = [&](Vector value, Lanes& lanes) HWY_ATTR {
            hn::Store(hn::IfThenElse(higher, value, load(lanes, first)), floats, lanes.data() + first);
        };
        keep(distance, worst_);
        keep(u.x, climbers_.x);
        keep(u.y, climbers_.y);
        keep(u.z, climbers_.z);
    }

    [[nodiscard]] Showing showing() const {
        return {peaks_.totals(), bulk_.totals(), protrusion_.totals()[0], std::ranges::max(worst_)};
    }

private:
    Sums<10> peaks_;
    Sums<4> bulk_;
    Sums<1> protrusion_;
    Lanes worst_;
    Ball ball_;
    std::span<const Cap> caps_;
    Grid grid_;
    Softness softness_;
    Tile& climbers_;
};

Showing probe(const Ball& ball, const Probes& probes, std::span<const Cap> caps, const Grid& grid,
              const Softness& softness) {
    Prober prober(ball, caps, grid, softness, *probes.climbers);
    for (std::size_t first = 0; first < laneCount; first += width) {
        const Triple old = loadAll(*probes.climbers, first);
        const Triple aside = turned(loadAll(*probes.sidesteps, first), probes.turn);
        const Vector stride = all(probes.stride);
        const Triple next{old.x + stride * aside.x, old.y + stride * aside.y, old.z + stride * aside.z};
        const Vector scale = all(1.0F) / lengthOf(next);
        prober.look<false>(old, first);
        prober.look<false>({next.x * scale, next.y * scale, next.z * scale}, first);
    }
    for (const Tile& tile : probes.directions) {
        for (std::size_t first = 0; first < laneCount; first += width) {
            prober.look<true>(turned(loadAll(tile, first), probes.turn), first);
        }
    }
    return prober.showing();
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
