#include "core/crowd/walk/motion.h"

#include "core/crowd/walk/steering.h"

namespace yardwright::crowd {
namespace {

constexpr int mostPasses = 6;

// Metres: an overlap that is left alone, and a gap that later passes will not close.
constexpr float allowedOverlap = 0.002F;
constexpr float safeGap = 0.04F;

/// Metres that one pass moves a person at most.
constexpr float longestShove = 0.1F;

/// The share of an overlap with a walker that someone who stands gives way by.
constexpr float standersShare = 0.15F;

/// Metres a second along the route under which someone makes no headway.
constexpr float leastHeadway = 0.1F;

// Someone darts about whose speed is over this share of what they want, while their drift's square is under this share.
constexpr float dartingSpeed = 0.4F;
constexpr float dartingDriftSquared = 0.02F;

// Seconds over which a loss of speed and the drift are averaged, and over which people turn.
constexpr float lossTime = 1.5F;
constexpr float driftTime = 1.0F;
constexpr float turningTime = 0.3F;

/// Metres from a wall within which people overtake on the side away from it.
constexpr float leewayReach = 0.45F;

struct WallSide {
    Point normal; ///< Away from the wall.
    float distance = 0.0F;
};

/// The nearest wall within reach that does not face the same way as one already taken.
std::optional<WallSide> nearestWall(Point point, std::span<const std::uint32_t> near, const Edge* walls, float reach,
                                    Point taken) {
    std::optional<WallSide> nearest;
    for (const std::uint32_t wall : near) {
        const Point away = point - walls[wall].nearest(point);
        if (away.squaredNorm() < reach * reach && away.unit().dot(taken) < 0.5F) {
            reach = away.norm();
            nearest = {away.unit(), reach};
        }
    }
    return nearest;
}

/// Only the two nearest sides count, so a wall pushes the same however many pieces it is drawn in.
void addWalls(const Site& site, const Surroundings& around, std::size_t offset, Batch& batch) {
    const std::size_t index = batch.first + offset;
    const HeadwayParameters& model = around.settings.headway;
    const auto range = static_cast<float>(model.wallRange);
    const float stride = around.bodies.speed[index] * static_cast<float>(around.settings.step) / range;
    const auto near = site.ground.index.wallsNear(around.bodies.cells[index]);
    const Point route = around.bodies.routeOf(index);
    Point push;
    Point taken;
    for (int side = 0; side < 2; ++side) {
        const auto touch = nearestWall(around.bodies.pointOf(index), near, batch.walls[offset],
                                       std::max(site.reaches.touch, leewayReach), taken);
        if (!touch) {
            break;
        }
        taken = touch->normal;
        const float strength = static_cast<float>(model.wallRepulsion) *
                               std::exp(std::min(5.0F, (site.reaches.radius - touch->distance) / range));
        push += strength * taken;
        batch.leeway[offset] += route.cross(taken);
        batch.stiffXx[offset] += strength * stride * taken.x * taken.x;
        batch.stiffXy[offset] += strength * stride * taken.x * taken.y;
        batch.stiffYy[offset] += strength * stride * taken.y * taken.y;
    }
    // The corners of a narrow door would hold people back for good.

    push += -std::min(0.0F, push.dot(route)) * route;
    batch.wallX[offset] = push.x;
    batch.wallY[offset] = push.y;
}

void settle(Walker& walker, const Bodies& bodies, std::size_t index, const Moment& moment) {
    const float step = moment.step();
    const Point velocity = 1.0F / step * (walker.footing.point - bodies.pointOf(index));
    const float wanted = bodies.speed[index];
    const float headway = velocity.dot(bodies.routeOf(index));
    const float loss = wanted > 0.0F ? std::clamp(1.0F - headway / wanted, 0.0F, 1.0F) : 1.0F;
    // Being pushed back counts in full, so that someone who only rocks to and fro gets ever more stuck.
    float sticking = wanted > 0.0F ? std::max(-2.0F, 1.0F - headway / std::min(leastHeadway, 0.5F * wanted)) : -2.0F;
    walker.speed = velocity.norm();
    walker.drift += step / driftTime * (velocity - walker.drift);
    // Left to decay, it would reach the denormal numbers, which are slow.
    walker.drift = walker.drift.squaredNorm() < 1e-8F ? Point() : walker.drift;
    // Someone who darts about on one spot makes headway in each step, and gets nowhere.
    if (wanted > 0.0F && walker.speed > dartingSpeed * wanted &&
        walker.drift.squaredNorm() < dartingDriftSquared * wanted * wanted) {
        sticking = std::max(sticking, 1.0F);
    }
    walker.loss += (loss - walker.loss) * step / lossTime;
    walker.loss = walker.loss < 1e-3F ? 0.0F : walker.loss;
    walker.stuck = std::clamp(walker.stuck + sticking * step, 0.0F, longestStuck(moment.settings()));
    if (walker.activity != Activity::Queueing || bodies.gaits[index] == Gait::Free) {
        // In a jam people shuffle every way, but keep looking where they want to go.
        const Point look = walker.velocity + 0.5F * bodies.routeOf(index);
        walker.facing = (walker.facing + step / turningTime * (look + 0.01F * look.left())).unit(walker.facing);
    }
}

} // namespace

void prepareBatch(const Site& site, const Surroundings& around, Batch& batch) {
    const auto timeGap = static_cast<float>(around.settings.headway.timeGap);
    for (std::size_t offset = 0; offset < batch.count; ++offset) {
        const Walker& walker = around.population.walkers[batch.first + offset];
        const Cell cell = around.bodies.cells[batch.first + offset];
        batch.moveX[offset] = walker.velocity.x;
        batch.moveY[offset] = walker.velocity.y;
        batch.isFree[offset] = around.bodies.gaits[batch.first + offset] == Gait::Free ? 1.0F : 0.0F;
        batch.timeGap[offset] = timeGap;
        if (const float speed = around.bodies.speed[batch.first + offset];
            around.bodies.layer[batch.first + offset] < 0.0F && speed > 0.0F) {
            // The slower a stair, the longer the gap that people keep on it. Otherwise it would carry as many as a
            // corridor.
            batch.timeGap[offset] *= std::sqrt(std::max(1.0F, walker.freeSpeed / speed));
        }
        if (!site.ground.index.isOpen(cell)) {
            batch.screens[offset] = site.ground.index.screensNear(cell);
            batch.walls[offset] = site.ground.layout.decks[walker.footing.deck].walls.data();
            if (around.settings.model == WalkingModel::Headway) {
                addWalls(site, around, offset, batch);
            }
        }
    }
}

void Motion::move(const Moment& moment, Kernel kernel, const Bodies& bodies, Population& population) {
    const Ground& ground = moment.site.ground;
    const std::size_t count = population.walkers.size();
    const Surroundings around{bodies, population, moment.settings(), moment.site.reaches};
    chunks_.resize(chunkCountOf(count));
    before_.resize(count);
    after_.resize(count);
    forChunks(count, [&](std::size_t chunk, std::size_t first, std::size_t end) {
        chunks_[chunk].contacts.clear();
        Batch batch{.first = first, .count = end - first, .contacts = &chunks_[chunk].contacts};
        prepareBatch(moment.site, around, batch);
        kernel(around, batch);
        const float step = moment.step();
        for (std::size_t index = first; index < end; ++index) {
            Walker& walker = population.walkers[index];
            const Point velocity = bodies.gaits[index] == Gait::Free
                                       ? Point{batch.moveX[index - first], batch.moveY[index - first]}
                                       : bodies.speed[index] * bodies.routeOf(index);
            ground.slide(walker.footing, step * velocity);
            walker.velocity = 1.0F / step * (walker.footing.point - bodies.pointOf(index));
            before_[index] = walker.footing.point;
        }
    });
    for (int pass = 0; pass < mostPasses; ++pass) {
        forChunks(count, [&](std::size_t chunk, std::size_t, std::size_t) {
            separate(chunk, pass == 0, ground, bodies, population);
        });
        before_.swap(after_);
        if (std::ranges::none_of(chunks_, &ChunkState::hasOverlap)) {
            break;
        }
    }
    forChunks(count, [&](std::size_t, std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            settle(population.walkers[index], bodies, index, moment);
        }
    });
}

void Motion::separate(std::size_t chunk, bool isFirstPass, const Ground& ground, const Bodies& bodies,
                      Population& population) {
    const std::size_t first = chunk * chunkSize;
    const std::size_t end = std::min(before_.size(), first + chunkSize);
    std::ranges::copy(std::span(before_).subspan(first, end - first),
                      after_.begin() + static_cast<std::ptrdiff_t>(first));
    ChunkState& state = chunks_[chunk];
    if (isFirstPass) {
        std::erase_if(state.contacts, [&](const Touch& contact) {
            const float gap = contact.room + safeGap;
            return (before_[contact.own] - before_[contact.other]).squaredNorm() > gap * gap ||
                   bodies.z[contact.own] == Bodies::nowhere;
        });
    }
    state.hasOverlap = false;
    std::array<Point, chunkSize> shoves;
    for (const Touch& contact : state.contacts) {
        const Point away = before_[contact.own] - before_[contact.other];
        if (const float overlap = contact.room - away.norm(); overlap > allowedOverlap) {
            const bool stands = bodies.gaits[contact.own] == Gait::Still;
            const float ownShare = stands ? standersShare : 1.0F - standersShare;
            const float share = stands == (bodies.gaits[contact.other] == Gait::Still) ? 0.5F : ownShare;
            const float side = contact.own < contact.other ? -1.0F : 1.0F;
            shoves[contact.own - first] += share * overlap * away.unit({0.8F * side, 0.6F * side});
            state.hasOverlap = true;
        }
    }
    for (std::size_t index = first; state.hasOverlap && index < end; ++index) {
        if (const Point shove = shoves[index - first]; shove != Point()) {
            Footing& footing = population.walkers[index].footing;
            ground.slide(footing, std::min(1.0F, longestShove / shove.norm()) * shove);
            after_[index] = footing.point;
        }
    }
}

} // namespace yardwright::crowd
