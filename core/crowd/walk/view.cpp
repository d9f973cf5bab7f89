#include "core/crowd/walk/view.h"

#include "core/crowd/walk/motion.h"
#include "core/crowd/walk/steering.h"

namespace yardwright::crowd {
namespace {

/// People who lose this share of their speed are held up.
constexpr float heldUpLoss = 0.4F;

/// Metres. A jam before a gate ends where nobody is held up for so far.
constexpr float jamGap = 1.5F;

/// Metres at which a route is traced, and how many such strides lie between the points that are kept.
constexpr float traceStride = 0.1F;
constexpr int stridesPerPoint = 4;

Person personOf(const Walker& walker, const Population& population, const Layout& layout) {
    return {.number = walker.number,
            .group = population.travellerOf(walker).journey.group,
            .place = layout.decks[walker.footing.deck].place,
            .position = layout.world(walker.footing.deck, walker.footing.point),
            .heading = std::atan2(walker.facing.y, walker.facing.x),
            .speed = walker.speed,
            .activity = walker.activity};
}

/// For each walker, the gate whose jam they are in.
std::vector<Id> gatesWaitedFor(const Population& population, const Routes& routes, const Site& site) {
    std::vector<std::tuple<std::uint32_t, float, std::size_t>> held;
    for (std::size_t index = 0; site.ground.layout.gateCount > 0 && index < population.walkers.size(); ++index) {
        const Walker& walker = population.walkers[index];
        const Cell cell = site.ground.lattice.cellAt(walker.footing.deck, walker.footing.point);
        const std::uint32_t gate = routes.of(walker.goal).gateAhead(cell).gate;
        if (gate != none && walker.activity == Activity::Walking && walker.loss > heldUpLoss) {
            held.emplace_back(gate, site.ground.layout.thresholds[gate].edge.distanceTo(walker.footing.point), index);
        }
    }
    std::ranges::sort(held);
    std::vector<Id> gates(population.walkers.size(), Id::None);
    std::uint32_t current = none;
    float tail = 0.0F;
    for (const auto& [gate, distance, index] : held) {
        tail = std::exchange(current, gate) == gate ? tail : 0.0F;
        if (distance < tail + jamGap) {
            tail = distance;
            gates[index] = site.scenario.gates[gate].id;
        }
    }
    return gates;
}

/// Walks a field to its goal as someone would whom every gate lets through. Returns the cell where that ends.
Cell trace(const Ground& ground, const RouteField& field, Footing footing, std::vector<Vec3>& route) {
    const int mostStrides = 100 + static_cast<int>(1.5F * field.longestWay() / traceStride);
    Cell cell = ground.lattice.cellAt(footing.deck, footing.point);
    for (int stride = 1; stride < mostStrides && !field.at(cell).isGoal(); ++stride) {
        const std::uint32_t gate = field.gateAhead(cell).gate;
        const bool isAtGate = footing.permit != none &&
                              ground.layout.thresholds[footing.permit].edge.distanceTo(footing.point) < cellSize;
        footing.permit = isAtGate ? footing.permit : gate;
        ground.slide(footing, traceStride * directionAt(ground, field, footing, cell));
        cell = ground.lattice.cellAt(footing.deck, footing.point);
        if (const Vec3 point = ground.layout.world(footing.deck, footing.point);
            (stride % stridesPerPoint == 0 || field.at(cell).isGoal()) && point != route.back()) {
            route.push_back(point);
        }
    }
    return cell;
}

void addRoute(Insight& insight, const Walker& walker, const Traveller& traveller, const Routes& routes,
              const Site& site) {
    const Goal& goal = site.goals.all[walker.goal];
    insight.route = {insight.person.position};
    if (traveller.file != none) {
        insight.route.push_back(site.ground.layout.world(walker.footing.deck, traveller.place));
    }
    const RouteField& field = traveller.doorway != nullptr ? traveller.doorway->field : routes.of(walker.goal);
    const Cell end = traveller.file != none ? none : trace(site.ground, field, walker.footing, insight.route);
    if (goal.kind == GoalKind::Waypoint) {
        insight.goal = site.scenario.waypoints[goal.parts.front()].id;
    } else if (goal.kind == GoalKind::Platform) {
        insight.goal = site.scenario.berths[goal.parts.front()].platform;
    } else if (field.at(end).isGoal()) {
        insight.goal = site.scenario.exits[site.goals.exitAt(goal, end)].id;
    }
}

Vec2 vectorOf(Point point) {
    return {point.x, point.y};
}

std::vector<Vec2> coneOf(const Vec2& position, const Vec2& heading, const PlatformParameters& model) {
    constexpr int pieces = 24;
    const Vec2 apex = position - (model.personalSpace * model.radius + model.apexSetBack) * heading;
    std::vector<Vec2> outline{apex};
    for (int piece = -pieces; piece <= pieces; ++piece) {
        outline.emplace_back(apex + Eigen::Rotation2Dd(model.viewAngle * piece / pieces) * (model.viewRange * heading));
    }
    return outline;
}

} // namespace

Frame frameOf(const Population& population, const Routes& routes, const Moment& moment) {
    std::vector<std::uint64_t> order;
    order.reserve(population.walkers.size());
    for (const Walker& walker : population.walkers) {
        order.push_back(std::uint64_t{walker.number} << 32U | order.size());
    }
    std::ranges::sort(order);
    const std::vector<Id> gates = gatesWaitedFor(population, routes, moment.site);
    Frame frame{moment.time()};
    frame.people.reserve(order.size());
    for (const std::uint64_t entry : order) {
        const auto index = static_cast<std::uint32_t>(entry);
        frame.people.push_back(personOf(population.walkers[index], population, moment.site.ground.layout));
        frame.people.back().gate = gates[index];
    }
    return frame;
}

std::optional<Insight> insightOf(std::uint32_t number, Population population, const Routes& routes, const Gates& gates,
                                 const Moment& moment) {
    const auto found = std::ranges::find(population.walkers, number, &Walker::number);
    if (found == population.walkers.end()) {
        return std::nullopt;
    }
    const Site& site = moment.site;
    const Settings& settings = moment.settings();
    const auto index = static_cast<std::size_t>(found - population.walkers.begin());
    Insight insight{personOf(*found, population, site.ground.layout), site.reaches.radius, found->freeSpeed};
    insight.person.gate = gatesWaitedFor(population, routes, site)[index];

    Bodies bodies;
    bodies.resize(population.walkers.size());
    Happenings happenings;
    Steering(moment, routes, gates, population).steer(0, population.walkers.size(), bodies, happenings);
    addRoute(insight, *found, population.travellerOf(*found), routes, site);
    if (bodies.gaits[index] != Gait::Free) {
        return insight;
    }

    std::vector<Touch> contacts;
    std::vector<std::uint32_t> heeded;
    const Surroundings around{bodies, population, settings, site.reaches};
    Batch batch{.first = index, .count = 1, .contacts = &contacts, .heeded = &heeded};
    prepareBatch(site, around, batch);
    kernelFor(settings.model, false)(around, batch);
    for (const std::uint32_t other : heeded) {
        insight.heeded.push_back(population.walkers[other].number);
    }
    std::ranges::sort(insight.heeded);
    insight.heeded.erase(std::ranges::unique(insight.heeded).begin(), insight.heeded.end());

    using Kind = Influence::Kind;
    const Vec2 position = insight.person.position.head<2>();
    const Vec2 route = vectorOf(bodies.routeOf(index));
    const Vec2 push(batch.pushX[0], batch.pushY[0]);
    if (settings.model == WalkingModel::Platform) {
        insight.view = coneOf(position, {bodies.headX[index], bodies.headY[index]}, settings.platform);
        insight.influences = {{Kind::Route, settings.platform.pull * route}, {Kind::People, push}};
    } else {
        const Vec2 direction = vectorOf(Point{batch.moveX[0], batch.moveY[0]}.unit(bodies.routeOf(index)));
        const double body = 2.0 * settings.headway.radius;
        const Vec2 end = position + (body + bodies.speed[index] * settings.headway.timeGap) * direction;
        insight.view = stripAlong({position, end}, 2.0 * body).outline;
        insight.influences = {
            {Kind::Route, route}, {Kind::People, push}, {Kind::Walls, {batch.wallX[0], batch.wallY[0]}}};
    }
    return insight;
}

} // namespace yardwright::crowd
