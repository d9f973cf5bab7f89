#include "core/trains/hump/humping.h"

namespace yardwright {
namespace {

std::vector<Wagon> wagonsOf(const Traffic& traffic, const CutOrder& order) {
    std::vector<Wagon> wagons;
    for (const Body& body : std::span(traffic.bodies()).subspan(order.first, order.count)) {
        wagons.push_back(body.wagon);
    }
    return wagons;
}

void setPace(Traffic& traffic, std::size_t first, std::size_t end, std::optional<double> pace) {
    for (std::size_t body = first; body < end; ++body) {
        Controls controls = traffic.bodies()[body].controls;
        controls.pace = pace;
        traffic.control(body, controls);
    }
}

} // namespace

HumpControl::HumpControl(Hump known) : hump(std::move(known)) {
    const Wagon hard = hardRollerOf(hump.settings);
    for (const HumpRoute& route : hump.routes) {
        const Course course(route, Cut({&hard, 1}), hump.railway.retarders);
        RollLog log;
        course.roll({{&hard, 1}, hump.settings.runWind}, course.start(hump.settings.speed), route.clearFrom,
                    course.unset(), &log);
        paces.push_back(std::move(log.curve));
    }
}

Humping::Humping(std::shared_ptr<const HumpControl> control, std::vector<CutOrder> orders, Traffic& traffic)
    : control_(std::move(control)) {
    for (CutOrder& order : orders) {
        const std::vector<Wagon> wagons = wagonsOf(traffic, order);
        Running cut{.fate = {order.route}, .length = Cut(wagons).length, .roller = {wagons, hump().settings.runWind}};
        cut.roller.resistance *= order.measured;
        cut.order = std::move(order);
        cuts_.push_back(std::move(cut));
    }
    setPace(traffic, cuts_.front().order.first, traffic.bodies().size(), hump().settings.speed);
}

std::optional<double> Humping::frontOf(const Traffic& traffic, std::size_t body, std::size_t route) const {
    const RailSpot spot = traffic.spotOf(body, traffic.bodies()[body].wagon.length / 2.0);
    if (const auto distance = route == nowhere ? std::nullopt : hump().routes[route].distanceOf(spot)) {
        return distance;
    }
    const auto leg = std::ranges::find(hump().approach, spot.edge, &HumpLeg::edge);
    return leg == hump().approach.end() ? std::nullopt : std::optional(leg->onRoute(spot.distance));
}

Humping::Running* Humping::cutOf(std::size_t body) {
    const auto cut = std::ranges::partition_point(
        cuts_, [body](const Running& each) { return each.order.first + each.order.count <= body; });
    return cut != cuts_.end() && cut->order.first <= body ? &*cut : nullptr;
}

void Humping::report(Traffic& traffic, EventKind kind, const Running& cut) const {
    const std::size_t head = cut.order.first;
    traffic.happenings().push_back({.time = traffic.time(),
                                    .kind = kind,
                                    .body = head,
                                    .object = hump().routes[cut.order.route].track,
                                    .spot = traffic.spotOf(head),
                                    .speed = std::abs(traffic.speedOf(head))});
}

void Humping::react(Traffic& traffic) {
    noteMeetings(traffic);
    if (!stoppedAt_) {
        push(traffic);
    }
    claimed_.clear();
    std::size_t kept = 0;
    for (const std::size_t cut : watched_) {
        if (watch(traffic, cuts_[cut])) {
            watched_[kept++] = cut;
        }
    }
    watched_.resize(kept);
    setRetarders(traffic);
}

void Humping::noteMeetings(Traffic& traffic) {
    for (const Happening& happening : traffic.happenings()) {
        Running* cut = cutOf(happening.body);
        switch (happening.kind) {
        case EventKind::SideCollision:
            for (Running* each : {cut, cutOf(happening.other)}) {
                if (each != nullptr) {
                    each->fate.sideCollision = true;
                }
            }
            break;
        case EventKind::Coupled:
        case EventKind::HardImpact:
        case EventKind::Buffered:
        case EventKind::BufferImpact:
        case EventKind::TrackEnd:
            if (cut != nullptr) {
                cut->fate.hardCoupling = cut->fate.hardCoupling || happening.speed > hump().running.couplingSpeed;
                cut->fate.couplingSpeed = cut->fate.couplingSpeed.value_or(happening.speed);
            }
            break;
        default:
            break;
        }
    }
}

void Humping::push(Traffic& traffic) {
    constexpr double patience = 60.0; // Seconds for which the driver pushes against what does not give.
    constexpr double progress = 0.5;
    while (next_ < cuts_.size() &&
           frontOf(traffic, cuts_[next_].order.first, cuts_[next_].fate.route).value_or(0.0) >= 0.0) {
        letGo(traffic, cuts_[next_]);
        watched_.push_back(next_++);
    }
    const double front = frontOf(traffic, traffic.bodies().size() - 1, cuts_.back().fate.route).value_or(pushReach);
    if (front > reached_ + progress) {
        reached_ = front;
        reachedAt_ = traffic.time();
    }
    if (cuts_.back().released || front >= pushReach || traffic.time() > reachedAt_ + patience) {
        stop(traffic);
    }
}

void Humping::stop(Traffic& traffic) {
    stoppedAt_ = traffic.time();
    const std::size_t end = traffic.bodies().size();
    setPace(traffic, next_ < cuts_.size() ? cuts_[next_].order.first : end - 1, end, 0.0);
    for (Running& cut : std::span(cuts_).subspan(next_)) {
        cut.fate.stalled = true;
        report(traffic, EventKind::Stalled, cut);
    }
}

void Humping::letGo(Traffic& traffic, Running& cut) {
    const std::size_t end = cut.order.first + cut.order.count;
    setPace(traffic, cut.order.first, end, std::nullopt);
    traffic.uncouple(end - 1, 1);
    cut.crestTime = traffic.time() + cut.length / 2.0 / hump().settings.speed;
    takeRoute(traffic, cut, cut.order.route);
}

void Humping::takeRoute(const Traffic& traffic, Running& cut, std::size_t route) const {
    cut.fate.route = route;
    if (route == nowhere) {
        return;
    }
    cut.course =
        std::make_shared<Course>(hump().routes[route], Cut(wagonsOf(traffic, cut.order)), hump().railway.retarders);
    const std::vector<Braking> set = std::exchange(cut.brakings, cut.course->unset());
    cut.aimed = std::min(cut.aimed, cut.brakings.size());
    std::copy_n(set.begin(), cut.aimed, cut.brakings.begin());
}

bool Humping::watch(Traffic& traffic, Running& cut) {
    constexpr double backwards = 0.5; // Metres: more than its couplers can give.
    const std::size_t head = cut.order.first;
    if (!cut.released && traffic.bodies()[head + cut.order.count - 1].couplers[1].state == Coupler::State::Free) {
        cut.released = true;
        report(traffic, EventKind::Released, cut);
    }
    std::optional<double> front = frontOf(traffic, head, cut.fate.route);
    if (!front) {
        std::size_t route = 0;
        while (route < hump().routes.size() && !(front = frontOf(traffic, head, route))) {
            ++route;
        }
        takeRoute(traffic, cut, front ? route : nowhere);
        if (!std::exchange(cut.fate.misrouted, true)) {
            report(traffic, EventKind::Misrouted, cut);
        }
    }
    if (!front || *front - cut.length > hump().routes[cut.fate.route].clearFrom) {
        return false;
    }
    // One that a flank has stopped may roll on, as may one that falls back on a creeping train.
    const bool heldUp = (cut.fate.sideCollision || !cut.released) && !traffic.isStill();
    if (traffic.speedOf(head) <= 0.0 && !heldUp && !std::exchange(cut.fate.stalled, true)) {
        report(traffic, EventKind::Stalled, cut);
    }
    cut.furthest = std::max(cut.furthest, *front);
    if (*front < cut.furthest - backwards && !std::exchange(cut.ranBack, true)) {
        report(traffic, EventKind::RanBack, cut);
    }
    setPoints(traffic, cut, *front);
    return true;
}

void Humping::setPoints(Traffic& traffic, const Running& cut, double front) {
    for (const auto& [setting, toe, facing] : hump().routes[cut.fate.route].points) {
        if (toe > front && std::ranges::count(claimed_, setting.points) == 0) {
            claimed_.push_back(setting.points);
            traffic.setPoints(setting.points, setting.reversed);
        }
    }
}

} // namespace yardwright
