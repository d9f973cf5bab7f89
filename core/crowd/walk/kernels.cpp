// Highway compiles this file once for each instruction set, by including it again.
#include "core/crowd/walk/kernels.h"

#include <bit>

// The fallback is to have one lane, and the oldest vector sets are not worth their build time.
#define HWY_BROKEN_EMU128 1
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/crowd/walk/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace yardwright::crowd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, Bodies::padding>;
using Vector = hn::Vec<Floats>;
using Mask = hn::Mask<Floats>;
constexpr Floats floats;
constexpr std::size_t width = hn::MaxLanes(floats);
using Lanes = std::array<float, width>;

/// The squared distance given to someone who is not felt.
constexpr float unseen = 1e6F;

/// Metres a second under which someone counts as standing.
constexpr float standingSpeed = 0.15F;

/// Metres a second at which two people may close in unnoticed. The rest is mended in the next step.
constexpr float closingSpeed = 3.0F;

// People step aside for each metre a second that they close in at, so keenly that they overtake, up to a limit.
constexpr float overtakingZeal = 10.0F;
constexpr float fullUrge = 2.5F;

HWY_INLINE Vector all(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE Vector all(double value) {
    return hn::Set(floats, static_cast<float>(value));
}

template <typename Column>
HWY_INLINE Vector load(const Column& column, std::size_t first = 0) {
    return hn::LoadU(floats, column.data() + first);
}

template <typename Column>
HWY_INLINE void store(Vector value, Column& column, std::size_t first = 0) {
    hn::StoreU(value, floats, column.data() + first);
}

HWY_INLINE unsigned bitsOf(Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(floats, mask, bytes.data());
    return bytes[0] | unsigned{bytes[1]} << 8U;
}

struct Pair {
    Vector x;
    Vector y;
};

HWY_INLINE Vector dot(const Pair& a, const Pair& b) {
    return a.x * b.x + a.y * b.y;
}

HWY_INLINE Vector cross(const Pair& a, const Pair& b) {
    return a.x * b.y - a.y * b.x;
}

HWY_INLINE Vector positive(Vector value) {
    return hn::Max(value, all(0.0F));
}

/// Within 1 % of exp(t) from -4 to 4, and kept from overflow and from slow subnormal numbers.
HWY_INLINE Vector exponential(Vector t) {
    const Vector u = hn::Min(hn::Max(t, all(-20.0F)), all(10.0F)) * all(1.0F / 32.0F);
    Vector power = all(1.0F) + u + all(0.5F) * u * u;
    for (int squaring = 0; squaring < 5; ++squaring) {
        power = power * power;
    }
    return power;
}

/// 1 / sqrt(x) to five digits, by Newton's method from a guess at the exponent. It is quicker than a root and a
/// division, and unlike the processor's own estimate it is the same everywhere.
HWY_INLINE Vector inverseRoot(Vector x) {
    constexpr hn::RebindToSigned<Floats> integers;
    Vector root = hn::BitCast(floats, hn::Set(integers, 0x5F3759DF) - hn::ShiftRight<1>(hn::BitCast(integers, x)));
    const Vector half = all(0.5F) * x;
    root = root * (all(1.5F) - half * root * root);
    return root * (all(1.5F) - half * root * root);
}

/// One other person, as each person of a block sees them.
struct alignas(sizeof(Lanes)) Encounter {
    Lanes x; ///< From the one to the other.
    Lanes y;
    Lanes distance; ///< Squared at first.
    Lanes inverse;  ///< Of the distance, or 0 for those who do not feel them.
    Lanes room;
    std::uint32_t other;
    unsigned lanes; ///< A bit for each who feels them.
};

/// How the people of a block get past others. The compiler takes any vector store to change any memory, so what a
/// loop needs is copied here.
class Passing {
public:
    HWY_INLINE Passing(const Bodies& bodies, std::size_t first)
        : route{load(bodies.routeX, first), load(bodies.routeY, first)}, speed(load(bodies.speed, first)),
          party_(load(bodies.party, first)), girth_(load(bodies.girth, first)), routeXs_(bodies.routeX.data()),
          routeYs_(bodies.routeY.data()), speeds_(bodies.speed.data()), parties_(bodies.party.data()),
          girths_(bodies.girth.data()), isAnyThin_(!hn::AllFalse(floats, girth_ < all(1.0F))) {}

    /// The dot product of their routes and the other's.
    [[nodiscard]] HWY_INLINE Vector facing(std::size_t other) const {
        return dot(route, {all(routeXs_[other]), all(routeYs_[other])});
    }

    [[nodiscard]] HWY_INLINE Vector speedOf(std::size_t other) const { return all(speeds_[other]); }

    /// The share of their usual distance that each keeps from the other.
    [[nodiscard]] HWY_INLINE Vector girthWith(std::size_t other) const {
        if (!isAnyThin_ && girths_[other] == 1.0F) {
            return all(1.0F);
        }
        const Mask stands = hn::Min(speed, speedOf(other)) < all(standingSpeed);
        const Mask squeezes = hn::AndNot(party_ == all(parties_[other]), hn::Or(facing(other) < all(0.0F), stands));
        return hn::IfThenElse(squeezes, hn::Min(girth_, all(girths_[other])), all(1.0F));
    }

    Pair route;
    Vector speed;

private:
    Vector party_;
    Vector girth_;
    const float* routeXs_;
    const float* routeYs_;
    const float* speeds_;
    const float* parties_;
    const float* girths_;
    bool isAnyThin_;
};

/// As many people as a vector has lanes, moved along a batch.
class Block {
public:
    Block(const Surroundings& around, Batch& batch, std::vector<Encounter>& store)
        : around_(around), bodies_(around.bodies), keys_(around.population.keys), batch_(batch), store_(store) {
        for (std::uint32_t row = 0; row < 3; ++row) {
            const std::uint32_t key = around.population.cells.firstNear(keys_[batch.first], row);
            starts_[row] = static_cast<std::size_t>(std::ranges::lower_bound(keys_, key) - keys_.begin());
        }
        ends_ = starts_;
    }

    /// Finds all whom the people from this place in the batch can feel.
    HWY_INLINE std::span<Encounter> meet(std::size_t offset) {
        first_ = batch_.first + offset;
        const std::size_t count = std::min(width, batch_.count - offset);
        std::size_t found = 0;
        std::size_t done = 0;
        for (std::uint32_t row = 0; row < 3; ++row) {
            advance(row, count);
            const std::size_t start = std::max(done, starts_[row]);
            done = std::max(start, ends_[row]);
            if (store_.size() < found + done - start) {
                store_.resize(2 * (found + done - start));
            }
            found = meetAmong(start, done, found);
        }
        const std::span<Encounter> encounters(store_.data(), found);
        hide(encounters, offset, count);
        return encounters;
    }

    [[nodiscard]] HWY_INLINE Vector own(const std::vector<float>& column) const { return load(column, first_); }

    [[nodiscard]] HWY_INLINE Passing passing() const { return {bodies_, first_}; }

    HWY_INLINE void noteContacts(std::span<const Encounter> encounters) const {
        const Vector margin = all(closingSpeed * around_.settings.step);
        for (const Encounter& encounter : encounters) {
            const Mask isClose = load(encounter.distance) < load(encounter.room) + margin;
            for (unsigned lanes = bitsOf(isClose); lanes != 0; lanes &= lanes - 1) {
                const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
                batch_.contacts->push_back(
                    {static_cast<std::uint32_t>(first_ + lane), encounter.other, encounter.room[lane]});
            }
        }
    }

    HWY_INLINE void noteHeeded(const Encounter& encounter, Mask heeds) const {
        if constexpr (width == 1) {
            if (batch_.heeded != nullptr && bitsOf(heeds) != 0) {
                batch_.heeded->push_back(encounter.other);
            }
        }
    }

private:
    HWY_INLINE void advance(std::uint32_t row, std::size_t count) {
        const std::uint32_t least = around_.population.cells.firstNear(keys_[first_], row);
        const std::uint32_t most = around_.population.cells.lastNear(keys_[first_ + count - 1], row);
        std::size_t start = starts_[row];
        while (start < keys_.size() && keys_[start] < least) {
            ++start;
        }
        std::size_t end = std::max(start, ends_[row]);
        while (end < keys_.size() && keys_[end] <= most) {
            ++end;
        }
        starts_[row] = start;
        ends_[row] = end;
    }

    HWY_INLINE std::size_t meetAmong(std::size_t start, std::size_t end, std::size_t found) {
        const Pair point{own(bodies_.x), own(bodies_.y)};
        const Vector height = own(bodies_.z);
        const Vector layer = own(bodies_.layer);
        const Vector index = hn::Iota(floats, static_cast<float>(first_));
        // Those who do not walk by the model need only know whom they may touch.
        const Vector reach =
            hn::IfThenElse(load(batch_.isFree, first_ - batch_.first) > all(0.0F), all(around_.reaches.sight),
                           all(2.0 * around_.reaches.radius + closingSpeed * around_.settings.step));
        const Vector sight = reach * reach;
        const std::array columns{bodies_.x.data(), bodies_.y.data(), bodies_.z.data(), bodies_.layer.data()};
        const auto [xs, ys, zs, layers] = columns;
        Encounter* const encounters = store_.data();
        for (auto other = static_cast<std::int32_t>(start); other < static_cast<std::int32_t>(end); ++other) {
            const Pair way{all(xs[other]) - point.x, all(ys[other]) - point.y};
            const Vector squared = dot(way, way);
            const Mask isLevel =
                hn::And(hn::Abs(all(zs[other]) - height) < all(1.0F),
                        hn::Or(layer == all(layers[other]), hn::Min(layer, all(layers[other])) < all(0.0F)));
            const Mask feels = hn::AndNot(index == all(static_cast<float>(other)), hn::And(squared < sight, isLevel));
            // Written whether felt or not, which is quicker than a branch that cannot be foreseen.
            Encounter& encounter = encounters[found];
            store(way.x, encounter.x);
            store(way.y, encounter.y);
            store(hn::IfThenElse(feels, hn::Max(squared, all(1e-6F)), all(unseen)), encounter.distance);
            encounter.other = static_cast<std::uint32_t>(other);
            const unsigned lanes = bitsOf(feels);
            encounter.lanes = lanes;
            found += lanes != 0 ? 1 : 0;
        }
        return found;
    }

    /// Nobody is felt through a wall.
    HWY_INLINE void hide(std::span<Encounter> encounters, std::size_t offset, std::size_t count) const {
        unsigned screened = 0;
        for (std::size_t lane = 0; lane < count; ++lane) {
            screened |= static_cast<unsigned>(!batch_.screens[offset + lane].empty()) << lane;
        }
        for (Encounter& encounter : screened == 0 ? std::span<Encounter>() : encounters) {
            for (unsigned lanes = encounter.lanes & screened; lanes != 0; lanes &= lanes - 1) {
                const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
                const Point from = bodies_.pointOf(first_ + lane);
                const Point to = bodies_.pointOf(encounter.other);
                for (const std::uint32_t wall : batch_.screens[offset + lane]) {
                    if (batch_.walls[offset + lane][wall].separates(from, to)) {
                        encounter.distance[lane] = unseen;
                        break;
                    }
                }
            }
        }
    }

    const Surroundings& around_;
    const Bodies& bodies_;
    const std::vector<std::uint32_t>& keys_;
    Batch& batch_;
    std::vector<Encounter>& store_;
    std::size_t first_ = 0;
    std::array<std::size_t, 3> starts_{};
    std::array<std::size_t, 3> ends_{};
};

std::vector<Encounter>& encounterStore() {
    thread_local std::vector<Encounter> encounters;
    return encounters;
}

/// The repulsion of all neighbours, and the step aside for those who are being closed in on.
HWY_INLINE Pair headwayPush(const Surroundings& around, const Block& block, std::span<Encounter> encounters,
                            Vector leeway) {
    const HeadwayParameters& model = around.settings.headway;
    const Passing own = block.passing();
    const Vector body = all(2.0 * model.radius);
    const Vector strength = all(model.repulsion);
    const Vector perRange = all(1.0 / model.repulsionRange);
    const Vector perSight = all(1.0F / around.reaches.sight);
    const Vector perLane = all(1.0 / (3.0 * model.radius));
    // People go right of someone who is further left than this.
    const Vector passingLimit = leeway * body;
    const Vector meetingLimit = all(model.keepRight > 0.0 ? -model.radius : model.radius);

    // Two short loops overlap their rounds better than one long one.
    for (Encounter& encounter : encounters) {
        const Vector squared = load(encounter.distance);
        const Vector inverse = inverseRoot(squared);
        store(hn::IfThenElseZero(squared < all(unseen), inverse), encounter.inverse);
        store(squared * inverse, encounter.distance);
    }
    Pair push{all(0.0F), all(0.0F)};
    Vector left = all(0.0F);
    for (Encounter& encounter : encounters) {
        const std::size_t other = encounter.other;
        const Pair way{load(encounter.x), load(encounter.y)};
        const Vector distance = load(encounter.distance);
        const Vector inverse = load(encounter.inverse);
        const Vector girth = own.girthWith(other);
        const Vector repulsion = strength * girth * inverse * exponential((girth * body - distance) * perRange);
        push = {push.x - repulsion * way.x, push.y - repulsion * way.y};

        const Vector facing = own.facing(other);
        const Vector offset = cross(own.route, way);
        const Vector closing = positive(own.speed - own.speedOf(other) * facing);
        const Vector urge = hn::Min(closing * all(overtakingZeal), all(fullUrge)) * positive(dot(own.route, way)) *
                            (positive(inverse - perSight) * positive(all(1.0F) - hn::Abs(offset) * perLane));
        const Mask goesRight = offset > hn::IfThenElse(facing < all(0.0F), meetingLimit, passingLimit);
        left = left + hn::IfThenElse(goesRight, hn::Neg(urge), urge);

        store(girth * body, encounter.room);
        block.noteHeeded(encounter, hn::Max(repulsion * distance, urge) > all(0.05F));
    }
    left = hn::Min(hn::Max(left, all(-3.0F)), all(3.0F)) * all(std::abs(model.keepRight));
    return {push.x - left * own.route.y, push.y + left * own.route.x};
}

/// A wall's push changes by far more over one step than a person's, so it is taken as it will be after the step.
/// Otherwise people would bounce from side to side in a doorway.
HWY_INLINE Pair headwayDirection(const Batch& batch, std::size_t offset, const Pair& route, const Pair& push) {
    const Pair free{route.x + push.x, route.y + push.y};
    const Vector length = hn::Sqrt(dot(free, free)) + all(1e-3F);
    const Pair sum{free.x + load(batch.wallX, offset), free.y + load(batch.wallY, offset)};
    const Vector mixed = load(batch.stiffXy, offset);
    const Pair way{(length + load(batch.stiffYy, offset)) * sum.x - mixed * sum.y,
                   (length + load(batch.stiffXx, offset)) * sum.y - mixed * sum.x};
    const Vector inverse = all(1.0F) / hn::Max(hn::Sqrt(dot(way, way)), all(1e-9F));
    return {way.x * inverse, way.y * inverse};
}

void walkByHeadway(const Surroundings& around, Batch& batch) {
    const HeadwayParameters& model = around.settings.headway;
    Block block(around, batch, encounterStore());
    for (std::size_t offset = 0; offset < batch.count; offset += width) {
        const std::span<Encounter> encounters = block.meet(offset);
        const Pair route{block.own(around.bodies.routeX), block.own(around.bodies.routeY)};
        const Pair push = headwayPush(around, block, encounters, load(batch.leeway, offset));
        const Pair direction = headwayDirection(batch, offset, route, push);
        const Vector freeSpeed = block.own(around.bodies.speed);
        const Vector timeGap = load(batch.timeGap, offset);
        const Vector freeGap = freeSpeed * timeGap;
        Vector gap = freeGap;
        for (const Encounter& encounter : encounters) {
            const Pair way{load(encounter.x), load(encounter.y)};
            const Vector room = load(encounter.room);
            const Mask isAhead = hn::And(dot(direction, way) > all(0.0F), hn::Abs(cross(direction, way)) < room);
            const Vector own = hn::IfThenElse(isAhead, load(encounter.distance) - room, freeGap);
            gap = hn::Min(gap, own);
            block.noteHeeded(encounter, own < freeGap);
        }
        block.noteContacts(encounters);
        const Vector speed = hn::Min(hn::Max(gap / timeGap, all(model.creep)), freeSpeed);
        store(speed * direction.x, batch.moveX, offset);
        store(speed * direction.y, batch.moveY, offset);
        store(push.x, batch.pushX, offset);
        store(push.y, batch.pushY, offset);
    }
}

HWY_INLINE Pair platformPush(const Surroundings& around, const Block& block, std::span<Encounter> encounters,
                             float viewCosine, float headingCosine) {
    const Bodies& bodies = around.bodies;
    const PlatformParameters& model = around.settings.platform;
    const Passing own = block.passing();
    const Pair head{block.own(bodies.headX), block.own(bodies.headY)};
    const Vector back = all(model.personalSpace * model.radius + model.apexSetBack);
    const Vector range = all(model.viewRange);
    const Vector strength = all(model.push);
    const Vector body = all(2.0 * model.radius);
    Pair push{all(0.0F), all(0.0F)};
    for (Encounter& encounter : encounters) {
        const std::size_t other = encounter.other;
        const Pair way{load(encounter.x), load(encounter.y)};
        const Vector squared = load(encounter.distance);
        const Pair fromApex{way.x + back * head.x, way.y + back * head.y};
        const Vector apexDistance = hn::Sqrt(dot(fromApex, fromApex));
        const Mask sees = hn::And(hn::And(squared < all(unseen), apexDistance < range),
                                  dot(head, fromApex) > all(viewCosine) * apexDistance);
        const Mask avoids =
            hn::Or(own.speedOf(other) < all(standingSpeed),
                   dot(head, {all(bodies.headX[other]), all(bodies.headY[other])}) < all(headingCosine));
        const Vector girth = own.girthWith(other);
        const Vector inverse = inverseRoot(squared);
        const Vector falloff = hn::Min(inverse * inverse, all(100.0F));
        const Vector weight = hn::IfThenElseZero(
            hn::And(sees, avoids), strength * girth * girth * positive(dot(own.route, way)) * (falloff * falloff));
        push = {push.x - weight * way.x, push.y - weight * way.y};

        store(squared * inverse, encounter.distance);
        store(girth * body, encounter.room);
        block.noteHeeded(encounter, weight > all(0.0F));
    }
    block.noteContacts(encounters);
    return push;
}

void walkByPotential(const Surroundings& around, Batch& batch) {
    const PlatformParameters& model = around.settings.platform;
    const auto viewCosine = static_cast<float>(std::cos(model.viewAngle));
    const auto headingCosine = static_cast<float>(std::cos(model.headingAngle));
    const Vector step = all(around.settings.step);
    Block block(around, batch, encounterStore());
    for (std::size_t offset = 0; offset < batch.count; offset += width) {
        const Pair push = platformPush(around, block, block.meet(offset), viewCosine, headingCosine);
        const Pair move{load(batch.moveX, offset) + (all(model.pull) * block.own(around.bodies.routeX) + push.x) * step,
                        load(batch.moveY, offset) +
                            (all(model.pull) * block.own(around.bodies.routeY) + push.y) * step};
        const Vector cap =
            hn::Min(all(1.0F), block.own(around.bodies.speed) / hn::Max(hn::Sqrt(dot(move, move)), all(1e-6F)));
        store(cap * move.x, batch.moveX, offset);
        store(cap * move.y, batch.moveY, offset);
        store(push.x, batch.pushX, offset);
        store(push.y, batch.pushY, offset);
    }
}

} // namespace

Kernel kernelOf(WalkingModel model) {
    return model == WalkingModel::Headway ? walkByHeadway : walkByPotential;
}

} // namespace yardwright::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yardwright::crowd {

HWY_EXPORT(kernelOf);

Kernel kernelFor(WalkingModel model, bool vectors) {
    return vectors ? HWY_DYNAMIC_DISPATCH(kernelOf)(model) : HWY_STATIC_DISPATCH(kernelOf)(model);
}

} // namespace yardwright::crowd
#endif
