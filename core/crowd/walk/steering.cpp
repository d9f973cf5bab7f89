#include "core/crowd/walk/steering.h"

#include <limits>

namespace yardwright::crowd {
namespace {

// Metres from a gate at which people ask to pass. Only the front row is served, so that nobody with a permit stands
// behind someone without.
constexpr float servingReach = 0.27F;
constexpr float doorReach = 0.45F;

/// Metres from a gate beyond which a permit lapses.
constexpr float permitReach = 0.8F;

// Metres from their place in a line within which people step straight to it, and within which they stand.
constexpr float dockingReach = 0.9F;
constexpr float standingReach = 0.04F;

/// Seconds in which people mean to cover what is left of the way to a place.
constexpr float dockingTime = 0.3F;

/// Steps that people take to get from an exit's cells into its very shape.
constexpr int mostStepsAtExit = 3;

/// Metres before an escalator's end from which people may take steps of their own.
constexpr float landingReach = 0.5F;

/// Seconds for which someone who is stuck tries one direction.
constexpr double fidgetTime = 0.5;

} // namespace

Point directionAt(const Ground& ground, const RouteField& field, const Footing& footing, Cell cell) {
    if (const RouteField::Sign sign = field.at(cell); sign.points()) {
        return sign.direction();
    }
    float least = std::numeric_limits<float>::max();
    Point direction;
    ground.lattice.forCellsAround(footing.deck, footing.point, 2.0F * cellSize, [&](Cell near, Point centre) {
        const RouteField::Sign sign = field.at(near);
        const Point way = centre - footing.point;
        if (sign.isReached() && way.squaredNorm() < least && ground.isClear(footing.deck, footing.point, centre)) {
            least = way.squaredNorm();
            direction = sign.points() ? (sign.direction() + 0.7F * way.unit()).unit() : way.unit();
        }
    });
    return direction;
}

Steering::Steering(const Moment& moment, const Routes& routes, const Gates& gates, Population& population)
    : moment_(moment), site_(moment.site), ground_(site_.ground), routes_(routes), gates_(gates),
      population_(population), patience_(static_cast<float>(moment.settings().headway.patience)) {}

void Steering::steer(std::size_t first, std::size_t end, Bodies& bodies, Happenings& happenings) const {
    const bool hasHeading = moment_.settings().model == WalkingModel::Platform;
    const float thinning = 1.0F / (longestStuck(moment_.settings()) - patience_);
    const double datum = ground_.layout.decks.front().level;
    const std::size_t berths = site_.quays.size();
    const bool hasGates = ground_.layout.gateCount > 0;
    for (auto index = static_cast<std::uint32_t>(first); index < end; ++index) {
        Walker& walker = population_.walkers[index];
        const Deck& deck = ground_.layout.decks[walker.footing.deck];
        const Cell cell = ground_.lattice.cellAt(walker.footing.deck, walker.footing.point);
        // Most people just walk on.
        const RouteField::Sign sign = routes_.of(walker.goal).at(cell);
        const bool walksOn =
            sign.points() && walker.activity == Activity::Walking && walker.goal >= berths &&
            (!hasGates || (walker.footing.permit == none && ground_.index.thresholdsNear(cell).empty()));
        Intent intent =
            walksOn ? Intent{Gait::Free, sign.direction(), walker.freeSpeed} : intentOf(index, cell, happenings);
        if (deck.isStair()) {
            mindStair(walker, intent);
        }
        if (walker.stuck > patience_ && intent.gait == Gait::Free) {
            fidget(walker, intent);
        }
        happenings.hasWalked |= intent.gait != Gait::Still && walker.loss < 0.5F;

        const bool isAlone = intent.isOwnWay || intent.gait == Gait::Still;
        bodies.x[index] = walker.footing.point.x;
        bodies.y[index] = walker.footing.point.y;
        bodies.z[index] =
            walker.hasArrived ? Bodies::nowhere : static_cast<float>(deck.heightAt(walker.footing.point) - datum);
        bodies.layer[index] = deck.isStair() ? -1.0F : static_cast<float>(walker.footing.deck);
        bodies.routeX[index] = intent.route.x;
        bodies.routeY[index] = intent.route.y;
        bodies.speed[index] = intent.speed;
        bodies.party[index] = isAlone ? -1.0F - static_cast<float>(index) : static_cast<float>(walker.goal);
        bodies.girth[index] = std::clamp(1.0F - (walker.stuck - patience_) * thinning, 0.0F, 1.0F);
        bodies.gaits[index] = intent.gait;
        bodies.cells[index] = cell;
        if (hasHeading) {
            const Point head = walker.velocity.unit(intent.route);
            bodies.headX[index] = head.x;
            bodies.headY[index] = head.y;
        }
    }
}

Intent Steering::intentOf(std::uint32_t index, Cell cell, Happenings& happenings) const {
    Walker& walker = population_.walkers[index];
    if (walker.activity == Activity::Pausing) {
        happenings.hasMovedOn = true;
        if (!moment_.hasReached(population_.travellerOf(walker).pauseEnd)) {
            return {};
        }
    }
    if (walker.activity == Activity::Pausing || walker.activity == Activity::Riding) {
        walker.activity = Activity::Walking;
    }
    if (walker.goal < site_.quays.size() && population_.travellerOf(walker).doorway != nullptr) {
        return towardsDoor(index, cell, happenings);
    }
    const RouteField& field = routes_.of(walker.goal);
    return field.at(cell).isGoal() ? atGoal(index, cell, happenings) : follow(field, index, cell, happenings);
}

Intent Steering::follow(const RouteField& field, std::uint32_t index, Cell cell, Happenings& happenings) const {
    const Walker& walker = population_.walkers[index];
    Intent intent{Gait::Free, directionAt(ground_, field, walker.footing, cell), walker.freeSpeed};
    if (intent.route == Point()) {
        return {};
    }
    if (ground_.layout.gateCount > 0) {
        mindGates(field, index, cell, intent, happenings);
    }
    return intent;
}

Intent Steering::atGoal(std::uint32_t index, Cell cell, Happenings& happenings) const {
    Walker& walker = population_.walkers[index];
    Traveller& traveller = population_.travellerOf(walker);
    const Goal& goal = site_.goals.all[walker.goal];
    if (goal.kind == GoalKind::Waypoint) {
        happenings.hasMovedOn = true;
        walker.goal = site_.goals.plans[traveller.plan].goalOf(++traveller.leg);
        if (const double wait = site_.scenario.waypoints[goal.parts.front()].wait; wait > 0.0) {
            traveller.pauseEnd = moment_.time() + wait;
            walker.activity = Activity::Pausing;
            return {};
        }
        return follow(routes_.of(walker.goal), index, cell, happenings);
    }
    if (goal.kind == GoalKind::Exits) {
        const std::uint32_t exit = site_.goals.exitAt(goal, cell);
        // A cell may lie partly outside. Its centre is inside, but may be too near a wall to get to.
        if (!site_.goals.exits[exit].isThin && ++traveller.stepsAtExit <= mostStepsAtExit &&
            !contains(site_.scenario.exits[exit].shape, ground_.layout.world(walker.footing.point))) {
            return {Gait::Free, (ground_.lattice.centreOf(cell) - walker.footing.point).unit(walker.facing),
                    walker.freeSpeed};
        }
        walker.hasArrived = true;
        traveller.journey.destination = site_.scenario.exits[exit].id;
        traveller.journey.arrived = moment_.time();
    }
    return {};
}

Intent Steering::towardsDoor(std::uint32_t index, Cell cell, Happenings& happenings) const {
    const Walker& walker = population_.walkers[index];
    const Traveller& traveller = population_.travellerOf(walker);
    const RouteField& field = traveller.doorway->field;
    const Point way = traveller.place - walker.footing.point;
    const float distance = way.norm();
    const bool isInFile = walker.activity == Activity::Queueing;
    if (isInFile && distance < dockingReach) {
        return distance < standingReach
                   ? Intent()
                   : Intent{Gait::Direct, way.unit(), std::min(0.6F * walker.freeSpeed, distance / dockingTime), true};
    }
    if (traveller.file != none &&
        (field.at(cell).isGoal() || ground_.isClear(walker.footing.deck, walker.footing.point, traveller.place))) {
        return {Gait::Free, way.unit(walker.facing), std::min(walker.freeSpeed, 0.5F + distance), true};
    }
    Intent intent = follow(field, index, cell, happenings);
    if (intent.gait == Gait::Still) {
        intent = follow(routes_.of(walker.goal), index, cell, happenings);
    }
    intent.isOwnWay = true;
    return intent;
}

void Steering::mindGates(const RouteField& field, std::uint32_t index, Cell cell, Intent& intent,
                         Happenings& happenings) const {
    Walker& walker = population_.walkers[index];
    Footing& footing = walker.footing;
    const auto across = [&](const Edge& edge) {
        return edge.offsetOf(footing.point) < 0.0F ? edge.along.left() : -edge.along.left();
    };
    if (footing.permit != none) {
        const Edge& edge = ground_.layout.thresholds[footing.permit].edge;
        if (!gates_.isOpen(footing.permit) || edge.distanceTo(footing.point) > permitReach) {
            footing.permit = none;
        } else if (site_.scenario.gates[footing.permit].serviceTime > 0.0 && edge.isAbreast(footing.point)) {
            intent.route = across(edge);
        }
    }
    for (const std::uint32_t gate : ground_.index.thresholdsNear(cell)) {
        const Edge& edge = ground_.layout.thresholds[gate].edge;
        const float distance = edge.distanceTo(footing.point);
        if (gate >= ground_.layout.gateCount || gate == footing.permit ||
            distance > (site_.scenario.gates[gate].serviceTime > 0.0 ? servingReach : doorReach)) {
            continue;
        }
        // Right at the line, their own cell may have its centre on the other side.
        const Cell before = ground_.lattice.cellAt(
            footing.deck, footing.point - std::max(0.0F, wallClearance - distance) * across(edge));
        const RouteField::GateAhead ahead = field.gateAhead(before);
        const bool isForward = edge.offsetOf(footing.point) < 0.0F;
        const Threshold& line = ground_.layout.thresholds[gate];
        const bool leadsThrough = ahead.gate == gate
                                      ? ahead.forward == isForward
                                      : walker.stuck > patience_ && intent.route.dot(across(edge)) > 0.5F;
        const bool hasOther = footing.permit != none &&
                              ground_.layout.thresholds[footing.permit].edge.distanceTo(footing.point) <= distance;
        if (leadsThrough && !hasOther && (isForward ? line.forward : line.backward)) {
            std::optional<double>& since = population_.travellerOf(walker).atGateSince;
            since = since.value_or(moment_.time());
            happenings.requests.push_back({gate, *since, index});
            return;
        }
    }
}

void Steering::mindStair(Walker& walker, Intent& intent) const {
    const Deck& deck = ground_.layout.decks[walker.footing.deck];
    if (deck.belt != 0.0F) {
        walker.activity = walker.activity == Activity::Walking ? Activity::Riding : walker.activity;
        // Someone whom the belt presses against a wall at its end steps aside.
        const Point ahead = deck.belt > 0.0F ? deck.flight.along : -deck.flight.along;
        const Point end = deck.belt > 0.0F ? deck.flight.to() : deck.flight.from;
        const bool stepsAside = walker.stuck > patience_ / 2.0F && intent.gait == Gait::Free &&
                                ahead.dot(end - walker.footing.point) < landingReach;
        intent = {stepsAside ? Gait::Free : Gait::Direct, stepsAside ? intent.route : ahead, std::abs(deck.belt)};
        return;
    }
    const Group& group = site_.goals.plans[population_.travellerOf(walker).plan].group;
    const double speed = intent.route.dot(deck.flight.along) > 0.0F ? group.stairSpeedUp : group.stairSpeedDown;
    intent.speed *= static_cast<float>(speed / group.speed) * deck.cosine;
}

void Steering::fidget(const Walker& walker, Intent& intent) const {
    const auto turn = static_cast<std::uint64_t>(moment_.time() / fidgetTime);
    const float urge = std::min(1.0F, (walker.stuck - patience_) / (2.0F * patience_));
    const auto aside = static_cast<float>(2.0 * moment_.chance(Draw::Fidget, walker.number, turn) - 1.0);
    // Two who keep each other off a small goal would circle it for good, unless one of them just steps in.
    const auto isGoalAt = [&](float distance) {
        const Cell cell = ground_.lattice.cellAt(walker.footing.deck, walker.footing.point + distance * intent.route);
        return routes_.of(walker.goal).at(cell).isGoal();
    };
    if (aside > 0.5F && walker.goal >= site_.quays.size() && (isGoalAt(cellSize) || isGoalAt(2.0F * cellSize))) {
        intent.gait = Gait::Direct;
        intent.speed /= 2.0F;
    } else {
        intent.route = (intent.route + urge * aside * intent.route.left()).unit();
    }
}

} // namespace yardwright::crowd
