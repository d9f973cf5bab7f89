#include "core/trains/dynamics/traffic.h"

#include "core/trains/packing.h"

#include <cmath>

namespace yardwright {
namespace {

constexpr double longestStride = 1.0; // Metres in a step.
constexpr double close = 0.1;         // Open couplers that are further apart close again, and so may latch.

Occupancy occupancyOf(std::shared_ptr<const Railway> railway, std::span<const Start> starts) {
    std::vector<RailSpot> middles;
    std::vector<double> lengths;
    for (const Start& start : starts) {
        middles.push_back(start.spot);
        lengths.push_back(start.wagon.length);
    }
    return {std::move(railway), middles, lengths};
}

} // namespace

Traffic::Traffic(std::shared_ptr<const Railway> railway, std::span<const Start> starts, const RunningSettings& settings,
                 double step)
    : settings_(settings), step_(std::min(step, longestStep)), occupancy_(occupancyOf(std::move(railway), starts)) {
    bodies_.reserve(starts.size());
    for (const Start& start : starts) {
        groups_.push_back({.members = {bodies_.size()}});
        bodies_.push_back(
            {.wagon = start.wagon, .controls = start.controls, .speed = start.speed, .group = bodies_.size()});
        noteEnds(groups_.size() - 1);
    }
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        if (groups_[group].members.empty()) {
            continue;
        }
        gather(group, close);
        noteSpeeds(group);
        const Bunch bunch = bunchOf(group);
        for (std::size_t i = 0; i + 1 < bunch.size(); ++i) {
            if (gapBetween(bunch[i], bunch[i + 1]) <= couplerPlay) {
                setCouplers(bunch.members[i], bunch.members[i + 1], Coupler::State::Linked);
            }
        }
        for (const double direction : {-1.0, 1.0}) {
            const auto barrier = occupancy_.barrierOf(group, direction, couplerPlay);
            Body& outer = bunch.outer(direction);
            outer.couplers[outer.facing(direction)].barred = barrier && barrier->kind != Barrier::Kind::Flank;
        }
    }
    happenings_.clear();
}

void Traffic::advance(double seconds) {
    constexpr double rounding = 1e-9;
    passings_.clear();
    const double until = time_ + seconds;
    for (double left = seconds; left > rounding && !isStill();) {
        const double longest = fastest_ * step_ > longestStride ? longestStride / fastest_ : step_;
        const double taken = left / std::ceil(left / longest - rounding);
        step(taken);
        left -= taken;
    }
    time_ = until;
}

/// A large yard outgrows the cache, and the processor cannot foresee where a group's lists lead.
void Traffic::fetchAhead(std::size_t group) const {
    constexpr std::size_t lead = 12;
    constexpr std::size_t cacheLine = 64;
    if (const std::size_t far = group + 2 * lead; far < groups_.size() && groups_[far].awake) {
        __builtin_prefetch(groups_[far].members.data());
        __builtin_prefetch(occupancy_.path(far).legs.data());
    }
    if (const std::size_t near = group + lead; near < groups_.size() && groups_[near].awake) {
        for (const std::size_t member : groups_[near].members) {
            const std::span bytes = std::as_bytes(std::span(&bodies_[member], 1));
            for (std::size_t at = 0; at < bytes.size(); at += cacheLine) {
                __builtin_prefetch(&bytes[at]);
            }
        }
        for (const std::size_t leg : occupancy_.path(near).legs) {
            __builtin_prefetch(&occupancy_.leg(leg));
        }
    }
}

void Traffic::step(double seconds) {
    const double reach = 2.0 * fastest_ * seconds + close;
    couplerTests_ = 0;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        if (groups_[group].awake) {
            gather(group, reach);
        }
    }
    fastest_ = 0.0;
    still_ = true;
    // The margin keeps two from joining and parting in every step.
    constexpr double margin = 0.5;
    std::vector<std::size_t> loose;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        fetchAhead(group);
        if (groups_[group].awake && move(group, seconds) > reach + margin) {
            loose.push_back(group);
        }
    }
    // Only now, so that no new group moves twice.
    for (const std::size_t group : loose) {
        divide(group, reach + margin);
    }
    time_ += seconds;
    finishThrows();
}

void Traffic::gather(std::size_t group, double reach) {
    // The end of what has been taken in may move the other way.
    for (bool grown = true; grown;) {
        grown = false;
        for (const double direction : {1.0, -1.0}) {
            if (groups_[group].heading[endFor(direction)]) {
                ++couplerTests_;
                if (const auto neighbour = occupancy_.neighbourOf(group, direction, reach)) {
                    absorb(group, direction, *neighbour);
                    grown = true;
                }
            }
        }
    }
}

void Traffic::absorb(std::size_t group, double direction, const FacingEnd& neighbour) {
    const PathLeg mapping = occupancy_.join(group, direction, neighbour);
    reportForcedPoints();
    Group taken = std::exchange(groups_[neighbour.path], {.awake = false});
    for (const std::size_t member : taken.members) {
        Body& body = bodies_[member];
        body.place = mapping.onPath(body.place);
        body.speed *= mapping.sign;
        body.sign *= mapping.sign;
        body.group = group;
    }
    if (mapping.sign < 0.0) {
        std::ranges::reverse(taken.members);
    }
    std::vector<std::size_t>& members = groups_[group].members;
    members.insert(direction > 0.0 ? members.end() : members.begin(), taken.members.begin(), taken.members.end());
    groups_[group].heading = {true, true};
    noteEnds(group);
}

void Traffic::divide(std::size_t group, double gap) {
    for (std::size_t upper = groups_[group].members.size() - 1; upper > 0; --upper) {
        const Bunch bunch = bunchOf(group);
        if (gapBetween(bunch[upper - 1], bunch[upper]) <= gap) {
            continue;
        }
        const std::size_t above = occupancy_.split(group, {bunch[upper - 1].end(1.0), bunch[upper].end(-1.0)});
        Group parted{.members = {bunch.members.begin() + static_cast<std::ptrdiff_t>(upper), bunch.members.end()}};
        for (const std::size_t member : parted.members) {
            bodies_[member].group = above;
        }
        groups_[group].members.resize(upper);
        groups_.resize(std::max(groups_.size(), above + 1));
        groups_[above] = std::move(parted);
        noteEnds(group);
        noteEnds(above);
    }
}

void Traffic::noteEnds(std::size_t group) {
    const auto overhang = [bunch = bunchOf(group)](double direction) {
        const Body& body = bunch.outer(direction);
        const int axle = body.facing(direction) == 0 ? 0 : body.wagon.axles - 1;
        return body.wagon.length / 2.0 - std::abs(body.wagon.axleAt(axle));
    };
    occupancy_.setOverhangs(group, {overhang(-1.0), overhang(1.0)});
}

double Traffic::move(std::size_t group, double seconds) {
    const Bunch bunch = bunchOf(group);
    moveFreely(bunch, occupancy_, seconds);
    double widest = 0.0;
    if (bunch.size() > 1) {
        for (std::size_t i = 0; i + 1 < bunch.size(); ++i) {
            meet(bunch.members[i], bunch.members[i + 1]);
            widest = std::max(widest, gapBetween(bunch[i], bunch[i + 1]));
        }
        couplerTests_ += bunch.size() - 1;
        resolveSolidCouplers(bunch);
    }
    const bool waitsBelow = bar(group, -1.0);
    const bool waitsAbove = bar(group, 1.0);
    occupancy_.moveTo(group, {bunch.outer(-1.0).end(-1.0), bunch.outer(1.0).end(1.0)});
    reportForcedPoints();
    notePassings(group, seconds);
    occupancy_.trim(group);

    constexpr double noMove = 1e-9;
    // A vehicle that turns round within a step is where it was, but has a speed.
    const bool moved = noteSpeeds(group) > noMove || std::ranges::any_of(bunch.members, [this](std::size_t member) {
                           return std::abs(bodies_[member].place - bodies_[member].lastPlace) > noMove;
                       });
    still_ = still_ && !moved;
    groups_[group].awake = moved || waitsBelow || waitsAbove;
    return widest;
}

double Traffic::noteSpeeds(std::size_t group) {
    Interval speeds;
    for (const std::size_t member : groups_[group].members) {
        speeds = {std::min(speeds.from, bodies_[member].speed), std::max(speeds.to, bodies_[member].speed)};
    }
    groups_[group].heading = {speeds.from < 0.0, speeds.to > 0.0};
    const double highest = std::max(-speeds.from, speeds.to);
    fastest_ = std::max(fastest_, highest);
    return highest;
}

void Traffic::meet(std::size_t lower, std::size_t upper) {
    const Body& below = bodies_[lower];
    const Body& above = bodies_[upper];
    const Coupler::State state = below.couplers[below.facing(1.0)].state;
    if (state == Coupler::State::Open && gapBetween(below, above) > close) {
        setCouplers(lower, upper, Coupler::State::Free);
    }
    if (state != Coupler::State::Free || gapBetween(below, above) > 0.0) {
        return;
    }
    const double closing = std::max(below.speed - above.speed, 0.0);
    const bool hard = closing > settings_.couplingSpeed;
    // A humping train only pushes.
    const bool latches = !hard && !below.controls.pace && !above.controls.pace;
    setCouplers(lower, upper, latches ? Coupler::State::Linked : Coupler::State::Open);
    if (hard || latches) {
        const bool upwards = below.speed + above.speed >= 0.0;
        happenings_.push_back({.time = time_,
                               .kind = hard ? EventKind::HardImpact : EventKind::Coupled,
                               .body = upwards ? lower : upper,
                               .other = upwards ? upper : lower,
                               .spot = occupancy_.spotAt(below.group, below.end(1.0)),
                               .speed = closing});
    }
}

void Traffic::setCouplers(std::size_t lower, std::size_t upper, Coupler::State state) {
    const std::size_t first = bodies_[lower].facing(1.0);
    const std::size_t second = bodies_[upper].facing(-1.0);
    const bool free = state == Coupler::State::Free;
    bodies_[lower].couplers[first] = {free ? nowhere : 2 * upper + second, state};
    bodies_[upper].couplers[second] = {free ? nowhere : 2 * lower + first, state};
}

bool Traffic::bar(std::size_t group, double direction) {
    // A flank that creeps away is one collision, not many.
    constexpr double clearOfFlank = 2.0;
    const Bunch bunch = bunchOf(group);
    Body& outer = bunch.outer(direction);
    const double from = occupancy_.path(group).end(direction);
    const double stride = direction * (outer.end(direction) - from);
    if (stride <= 0.0) {
        return false;
    }
    bool& barred = outer.couplers[outer.facing(direction)].barred;
    const auto barrier = occupancy_.barrierOf(group, direction, barred ? std::max(stride, clearOfFlank) : stride);
    barred = barred && barrier && (barrier->kind == Barrier::Kind::Flank || barrier->room < close);
    if (!barrier || barrier->room >= stride) {
        return false;
    }
    if (!std::exchange(barred, true)) {
        reportBarrier(direction > 0.0 ? bunch.members.back() : bunch.members.front(), direction, *barrier);
    }
    stopAt(bunch, direction, from + direction * barrier->room);
    return barrier->kind == Barrier::Kind::Flank;
}

void Traffic::reportBarrier(std::size_t body, double direction, const Barrier& barrier) {
    const std::size_t group = bodies_[body].group;
    Happening happening{.time = time_,
                        .kind = EventKind::TrackEnd,
                        .body = body,
                        .object = barrier.cause,
                        .spot =
                            occupancy_.spotAt(group, occupancy_.path(group).end(direction) + direction * barrier.room),
                        .speed = std::abs(bodies_[body].speed)};
    if (barrier.kind == Barrier::Kind::BufferStop) {
        happening.kind = happening.speed > settings_.couplingSpeed ? EventKind::BufferImpact : EventKind::Buffered;
    } else if (barrier.kind == Barrier::Kind::Flank) {
        happening.kind = EventKind::SideCollision;
        happening.other = std::ranges::min(groups_[barrier.path].members, {}, [&](std::size_t member) {
            return std::abs(bodies_[member].place - barrier.place) - bodies_[member].wagon.length / 2.0;
        });
    }
    happenings_.push_back(happening);
}

void Traffic::reportForcedPoints() {
    for (const Occupancy::Forced& forced : occupancy_.forced()) {
        const std::vector<std::size_t>& members = groups_[forced.path].members;
        const std::size_t body = forced.direction > 0.0 ? members.back() : members.front();
        std::erase_if(throws_, [&forced](const Throw& each) { return each.points == forced.points; });
        happenings_.push_back({.time = time_,
                               .kind = EventKind::RunThrough,
                               .body = body,
                               .object = railway().points[forced.points].id,
                               .spot = occupancy_.spotAt(forced.path, bodies_[body].end(forced.direction)),
                               .speed = std::abs(bodies_[body].speed)});
    }
    occupancy_.forced().clear();
}

void Traffic::notePassings(std::size_t group, double seconds) {
    // Axles lie within the bodies, so a mark that one has passed is within a stride of where the group now is.
    const Bunch bunch = bunchOf(group);
    const RailPath& path = occupancy_.path(group);
    const Interval swept = path.extent.grown(2.0 * longestStride);
    for (const std::size_t index : path.legs) {
        const PathLeg& leg = occupancy_.leg(index);
        const std::vector<RailMark>& marks = railway().edges[leg.edge].marks;
        const Interval there = leg.onEdge(swept);
        for (auto mark = std::ranges::lower_bound(marks, there.from, {}, &RailMark::distance);
             mark != marks.end() && mark->distance <= there.to; ++mark) {
            noteAxles(bunch, leg, *mark, seconds);
        }
    }
}

void Traffic::noteAxles(const Bunch& bunch, const PathLeg& leg, const RailMark& mark, double seconds) {
    const double place = leg.onPath(mark.distance);
    const Interval near = Interval{place, place}.grown(2.0 * longestStride);
    for (auto member = std::ranges::partition_point(
             bunch.members, [&](std::size_t each) { return bodies_[each].end(1.0) < near.from; });
         member != bunch.members.end() && bodies_[*member].end(-1.0) <= near.to; ++member) {
        const Body& body = bodies_[*member];
        for (int axle = 0; axle < body.wagon.axles; ++axle) {
            const double over = place - body.sign * body.wagon.axleAt(axle);
            if ((body.lastPlace < over) != (body.place < over)) {
                const double share = (over - body.lastPlace) / (body.place - body.lastPlace);
                passings_.push_back({time_ + share * seconds, *member, axle, leg.edge, mark, std::abs(body.speed)});
            }
        }
    }
}

} // namespace yardwright
