#include "core/crowd/walk/releases.h"

#include "core/base/random.h"

namespace yardwright::crowd {
namespace {

/// Spots that a source finds taken in one step before it gives up until the next.
constexpr int mostMisses = 12;

bool isAllAtOnce(const Source& source) {
    return source.release == Release::AtOnce || source.release == Release::AtPoints;
}

/// Beside the spot if there is room, so that people do not stand in a pattern.
Point besideSpot(const Source& source, const Inlet& inlet, Point spot, const Ground& ground, Random& random) {
    const auto drawn = [&] { return static_cast<float>(random.between(-0.7, 0.7)); };
    const Point point = spot + std::min(inlet.play, 2.0F) * Point{drawn(), drawn()};
    const bool isFree = ground.hasRoomAt(inlet.deck, point) && ground.isClear(inlet.deck, spot, point) &&
                        contains(source.shape, ground.layout.world(point));
    return isFree ? point : spot;
}

} // namespace

Releases::Releases(const Moment& moment) {
    for (const Source& source : moment.site.scenario.sources) {
        flows_.push_back({.next = nextTime(source, {.next = source.start}, moment)});
    }
}

std::optional<double> Releases::nextTime(const Source& source, const Flow& flow, const Moment& moment) {
    const auto due = static_cast<double>(flow.due);
    if (source.release != Release::Random) {
        const double time = isAllAtOnce(source) ? source.start : source.start + due / source.rate;
        return due < source.expectedCount() ? std::optional(time) : std::nullopt;
    }
    const double gap = -std::log(1.0 - moment.chance(Draw::Gap, static_cast<std::uint64_t>(source.id), flow.due));
    const double time = flow.next.value_or(source.start) + gap / source.rate;
    return time < source.end ? std::optional(time) : std::nullopt;
}

void Releases::release(Population& population, const Moment& moment, Tally& tally) {
    tally.outside = 0;
    for (std::size_t index = 0; index < flows_.size(); ++index) {
        const Source& source = moment.site.scenario.sources[index];
        const Inlet& inlet = moment.site.inlets[index];
        Flow& flow = flows_[index];
        const std::uint64_t wereDue = flow.due;
        while (flow.next && moment.hasReached(*flow.next)) {
            flow.due += isAllAtOnce(source) ? static_cast<std::uint64_t>(source.expectedCount()) : 1;
            flow.next = nextTime(source, flow, moment);
        }
        if (isAllAtOnce(source) && flow.due > wereDue) {
            fill(source, inlet, flow, population, moment);
        } else if (flow.placed < flow.due) {
            trickle(source, inlet, flow, population, moment);
        }
        tally.people += static_cast<int>(flow.due - wereDue);
        tally.outside += static_cast<int>(flow.due - flow.placed);
    }
}

void Releases::fill(const Source& source, const Inlet& inlet, Flow& flow, Population& population,
                    const Moment& moment) {
    Random random(moment.seed, static_cast<std::uint64_t>(source.id));
    std::vector<Point> spots = inlet.spots;
    for (std::size_t next = 0; next < spots.size() && flow.placed < flow.due; ++next) {
        // Measured people may stand closer than a body's width. They are set down all the same, and then pushed apart.
        if (source.release == Release::AtOnce) {
            std::swap(spots[next], spots[next + random.below(spots.size() - next)]);
            spots[next] = besideSpot(source, inlet, spots[next], moment.site.ground, random);
        }
        if (const Footing footing{spots[next], inlet.deck}; population.hasRoom(footing, inlet.spacing)) {
            population.add({footing, inlet.plan, source.id, flow.placed++}, moment);
        }
    }
}

void Releases::trickle(const Source& source, const Inlet& inlet, Flow& flow, Population& population,
                       const Moment& moment) {
    std::uint64_t draw = moment.stepCount << 20U;
    for (int misses = 0; misses < mostMisses && flow.placed < flow.due; ++draw) {
        const double share = moment.chance(Draw::Spot, static_cast<std::uint64_t>(source.id), draw);
        const Footing footing{inlet.spots[static_cast<std::size_t>(share * static_cast<double>(inlet.spots.size()))],
                              inlet.deck};
        if (population.hasRoom(footing, inlet.spacing)) {
            population.add({footing, inlet.plan, source.id, flow.placed++}, moment);
        } else {
            ++misses;
        }
    }
}

bool Releases::isAwaited() const {
    return std::ranges::any_of(flows_, [](const Flow& flow) { return flow.next.has_value(); });
}

} // namespace yardwright::crowd
