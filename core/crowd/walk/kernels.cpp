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

/// One other person, as each person of a block sees them.
struct Encounter {
    Lanes x; ///< From the one to the other.
    Lanes y;
    Lanes squared;
    Lanes distance;
    Lanes room;
    std::uint32_t other;
    unsigned lanes; ///< A bit for each who feels them.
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

    /// The share of their usual distance that each keeps from the other. `facing` is the dot product of their routes.
    [[nodiscard]] HWY_INLINE Vector girthWith(std::size_t other, Vector facing) const {
        const Mask stands = hn::Min(own(bodies_.speed), all(bodies_.speed[other])) < all(standingSpeed);
        const Mask squeezes =
            hn::AndNot(own(bodies_.party) == all(bodies_.party[other]), hn::Or(facing < all(0.0F), stands));
        return hn::IfThenElse(squeezes, hn::Min(own(bodies_.girth), all(bodies_.girth[other])), all(1.0F));
    }

    HWY_INLINE void noteContacts(const Encounter& encounter) const {
        const Vector margin = all(closingSpeed * static_cast<float>(around_.settings.step));
        for (unsigned lanes = bitsOf(load(encounter.distance) < load(encounter.room) + margin); lanes != 0;
             lanes &= lanes - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
            batch_.contacts->push_back(
                {static_cast<std::uint32_t>(first_ + lane), encounter.other, encounter.room[lane]});
        }
    }

    HWY_INLINE void noteHeeded(const Encounter& encounter, Mask heeds) const {
        if (batch_.heeded != nullptr && (bitsOf(heeds) & 1U) != 0) {
            batch_.heeded->push_back(encounter.other);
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
        const Vector sight = all(around_.reaches.sight * around_.reaches.sight);
        for (std::size_t other = start; other < end; ++other) {
            const Pair way{all(bodies_.x[other]) - point.x, all(bodies_.y[other]) - point.y};
            const Vector squared = dot(way, way);
            const Vector otherLayer = all(bodies_.layer[other]);
            const Mask isLevel = hn::And(hn::Abs(all(bodies_.z[other]) - height) < all(1.0F),
                                         hn::Or(layer == otherLayer, hn::Min(layer, otherLayer) < all(0.0F)));
            const Mask feels = hn::AndNot(index == all(static_cast<float>(other)), hn::And(squared < sight, isLevel));
            // Written whether felt or not, which is quicker than a branch that cannot be foreseen.
            Encounter& encounter = store_[found];
            store(way.x, encounter.x);
            store(way.y, encounter.y);
            store(hn::IfThenElse(feels, squared, all(unseen)), encounter.squared);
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
                        encounter.squared[lane] = unseen;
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
    const Bodies& bodies = around.bodies;
    const HeadwayParameters& model = around.settings.headway;
    const Pair route{block.own(bodies.routeX), block.own(bodies.routeY)};
    const Vector speed = block.own(bodies.speed);
    const Vector body = all(2.0 * model.radius);
    const Vector strength = all(model.repulsion);
    const Vector perRange = all(1.0 / model.repulsionRange);
    const Vector perSight = all(1.0F / around.reaches.sight);
    const Vector perLane = all(1.0 / (3.0 * model.radius));
    // People go right of someone who is further left than this.
    const Vector passingLimit = leeway * body;
    const Vector meetingLimit = all(model.keepRight > 0.0 ? -model.radius : model.radius);
    Pair push{all(0.0F), all(0.0F)};
    Vector left = all(0.0F);
    for (Encounter& encounter : encounters) {
        const Pair way{load(encounter.x), load(encounter.y)};
        const Vector distance = hn::Sqrt(load(encounter.squared));
        const Vector inverse =
            hn::IfThenElseZero(load(encounter.squared) < all(unseen), all(1.0F) / hn::Max(distance, all(1e-3F)));
        const Vector facing = dot(route, {all(bodies.routeX[encounter.other]), all(bodies.routeY[encounter.other])});
        const Vector girth = block.girthWith(encounter.other, facing);
        const Vector room = girth * body;
        const Vector repulsion = strength * girth * exponential((room - distance) * perRange);
        push = {push.x - repulsion * inverse * way.x, push.y - repulsion * inverse * way.y};

        const Vector offset = cross(route, way);
        const Vector closing = positive(speed - all(bodies.speed[encounter.other]) * facing);
        const Vector urge = hn::Min(closing * all(overtakingZeal), all(fullUrge)) *
                            positive(dot(route, way) * inverse) * positive(all(1.0F) - distance * perSight) *
                            positive(all(1.0F) - hn::Abs(offset) * perLane);
        left = left + hn::IfThenElse(offset > hn::IfThenElse(facing < all(0.0F), meetingLimit, passingLimit),
                                     hn::Neg(urge), urge);

        store(distance, encounter.distance);
        store(room, encounter.room);
        block.noteHeeded(encounter, hn::Max(repulsion, urge) > all(0.05F));
    }
    left = hn::Min(hn::Max(left, all(-3.0F)), all(3.0F)) * all(std::abs(model.keepRight));
    return {push.x - left * route.y, push.y + left * route.x};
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
        const Vector freeGap = freeSpeed * all(model.timeGap);
        Vector gap = freeGap;
        for (const Encounter& encounter : encounters) {
            const Pair way{load(encounter.x), load(encounter.y)};
            const Vector room = load(encounter.room);
            const Mask isAhead = hn::And(dot(direction, way) > all(0.0F), hn::Abs(cross(direction, way)) < room);
            const Vector own = hn::IfThenElse(isAhead, load(encounter.distance) - room, freeGap);
            gap = hn::Min(gap, own);
            block.noteContacts(encounter);
            block.noteHeeded(encounter, own < freeGap);
        }
        const Vector speed = hn::Min(hn::Max(gap * all(1.0 / model.timeGap), all(model.creep)), freeSpeed);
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
    const Pair route{block.own(bodies.routeX), block.own(bodies.routeY)};
    const Pair head{block.own(bodies.headX), block.own(bodies.headY)};
    const Vector back = all(model.personalSpace * model.radius + model.apexSetBack);
    const Vector range = all(model.viewRange);
    const Vector strength = all(model.push);
    const Vector body = all(2.0 * model.radius);
    Pair push{all(0.0F), all(0.0F)};
    for (Encounter& encounter : encounters) {
        const std::size_t other = encounter.other;
        const Pair way{load(encounter.x), load(encounter.y)};
        const Pair fromApex{way.x + back * head.x, way.y + back * head.y};
        const Vector apexDistance = hn::Sqrt(dot(fromApex, fromApex));
        const Mask sees = hn::And(hn::And(load(encounter.squared) < all(unseen), apexDistance < range),
                                  dot(head, fromApex) > all(viewCosine) * apexDistance);
        const Mask avoids =
            hn::Or(all(bodies.speed[other]) < all(standingSpeed),
                   dot(head, {all(bodies.headX[other]), all(bodies.headY[other])}) < all(headingCosine));
        const Vector girth = block.girthWith(other, dot(route, {all(bodies.routeX[other]), all(bodies.routeY[other])}));
        const Vector squared = hn::Max(load(encounter.squared), all(0.01F));
        const Vector weight = hn::IfThenElseZero(
            hn::And(sees, avoids), strength * girth * girth * positive(dot(route, way)) / (squared * squared));
        push = {push.x - weight * way.x, push.y - weight * way.y};

        store(hn::Sqrt(load(encounter.squared)), encounter.distance);
        store(girth * body, encounter.room);
        block.noteContacts(encounter);
        block.noteHeeded(encounter, weight > all(0.0F));
    }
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
