#include "core/crowd/site/layout.h"

#include "core/crowd/limits.h"

namespace yardwright::crowd {
namespace {

/// Metres within which a wall counts as lying on a stair's end.
constexpr float onLine = 0.003F;

/// Metres before a stair's end within which a storey's walls also hold those on the stair.
constexpr float landingReach = 0.8F;

void addRing(const Layout& layout, const Ring& ring, bool hole, std::vector<Edge>& walls) {
    double twiceArea = 0.0;
    for (std::size_t index = 1; index + 1 < ring.size(); ++index) {
        twiceArea += cross(ring[index] - ring[0], ring[index + 1] - ring[0]);
    }
    const bool turnRound = (twiceArea > 0.0) == hole;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const Point a = layout.local(ring[index]);
        const Point b = layout.local(ring[(index + 1) % ring.size()]);
        if (a != b) {
            walls.push_back(turnRound ? Edge::between(b, a) : Edge::between(a, b));
        }
    }
}

void addPart(const Edge& edge, double from, double to, std::vector<Edge>& edges) {
    if (to - from > onLine) {
        edges.push_back({edge.at(static_cast<float>(from)), edge.along, static_cast<float>(to - from)});
    }
}

/// Takes what lies on a stair's end out of the storey's walls. Returns those stretches of the end, which has the storey
/// on its left.
std::vector<Interval> openWalls(const Edge& end, std::vector<Edge>& walls) {
    std::vector<Interval> openings;
    std::vector<Edge> kept;
    for (const Edge& wall : walls) {
        const float start = end.along.dot(wall.from - end.from);
        const Interval open = Interval{start, start + wall.length}.within({0.0, end.length});
        const auto liesOnEnd = [&](double distance) {
            return std::abs(wall.offsetOf(end.at(static_cast<float>(distance)))) < onLine;
        };
        if (wall.along.dot(end.along) > 0.99F && open.length() > onLine && liesOnEnd(open.from) && liesOnEnd(open.to)) {
            openings.push_back(open);
            addPart(wall, 0.0, open.from - start, kept);
            addPart(wall, open.to - start, wall.length, kept);
        } else {
            kept.push_back(wall);
        }
    }
    walls = std::move(kept);
    return openings;
}

/// Copies the parts of walls that lie just before a stair's end.
void addLandingWalls(const Edge& end, const std::vector<Edge>& storeyWalls, std::vector<Edge>& walls) {
    for (const Edge& wall : storeyWalls) {
        Interval part{0.0, wall.length};
        const auto clip = [&](Point axis, float least, float most) {
            const float start = axis.dot(wall.from - end.from);
            const float rate = axis.dot(wall.along);
            if (std::abs(rate) > 1e-6F) {
                part = part.within(Interval::between((least - start) / rate, (most - start) / rate));
            } else if (start < least || start > most) {
                part = {};
            }
        };
        clip(end.along.left(), -onLine, landingReach);
        clip(end.along, -landingReach, end.length + landingReach);
        addPart(wall, part.from, part.to, walls);
    }
}

Deck deckOf(const Layout& layout, const Stair& stair) {
    Deck deck{.place = stair.id, .level = layout.decks[layout.deckOf(stair.lower)].level};
    const double rise = layout.decks[layout.deckOf(stair.upper)].level - deck.level;
    if (rise <= 0.0 || faultOf(stair.footprint())) {
        return deck;
    }
    deck.region = {stair.footprint()};
    deck.flight = Edge::between(layout.local(stair.foot), layout.local(stair.head));
    deck.slope = static_cast<float>(rise) / deck.flight.length;
    deck.cosine = 1.0F / std::sqrt(1.0F + deck.slope * deck.slope);
    if (stair.isEscalator()) {
        deck.belt = static_cast<float>(stair.leadsUp() ? stair.beltSpeed : -stair.beltSpeed) * deck.cosine;
    }
    return deck;
}

void addStair(Layout& layout, const Stair& stair) {
    const auto own = static_cast<std::uint32_t>(layout.decks.size());
    Deck deck = deckOf(layout, stair);
    if (deck.isStair()) {
        const Point left = static_cast<float>(stair.width / 2.0) * deck.flight.along.left();
        const Point foot = deck.flight.from;
        const Point head = deck.flight.to();
        deck.walls = {Edge::between(foot - left, head - left), Edge::between(head + left, foot + left)};
        const auto join = [&](const Edge& end, Id storeyId, bool leaves, bool enters) {
            const std::uint32_t storey = layout.deckOf(storeyId);
            const std::vector<Interval> shut = subtract({0.0, end.length}, openWalls(end, layout.decks[storey].walls));
            const Edge reversed = Edge::between(end.to(), end.from);
            for (const Interval& part : shut) {
                addPart(reversed, end.length - part.to, end.length - part.from, deck.walls);
            }
            addLandingWalls(end, layout.decks[storey].walls, deck.walls);
            layout.thresholds.push_back({end, leaves, enters, storey, own});
        };
        join(Edge::between(foot - left, foot + left), stair.lower, stair.leadsDown(), stair.leadsUp());
        join(Edge::between(head + left, head - left), stair.upper, stair.leadsUp(), stair.leadsDown());
    }
    layout.decks.push_back(std::move(deck));
}

/// Moves a gate's end out to a wall so near that nobody could pass between.
Point closedUp(Point end, Point outward, const std::vector<Edge>& walls) {
    constexpr float back = 0.01F;
    const Point inner = end - back * outward;
    const Point outer = end + static_cast<float>(narrowestWay) * outward;
    float share = 2.0F;
    for (const Edge& wall : walls) {
        if (wall.separates(inner, outer) && wall.offsetOf(inner) >= 0.0F) {
            share = std::min(share, wall.offsetOf(inner) / (wall.offsetOf(inner) - wall.offsetOf(outer)));
        }
    }
    return share > 1.0F ? end : inner + share * (outer - inner);
}

Threshold thresholdOf(const Layout& layout, const Gate& gate) {
    const std::uint32_t deck = layout.deckOf(gate.storey);
    const Edge drawn = Edge::between(layout.local(gate.from), layout.local(gate.to));
    const std::vector<Edge>& walls = layout.decks[deck].walls;
    const bool opens = gate.closed.empty() || gate.closed.front().from > 0.0 || gate.closed.front().to < longestRun;
    return {Edge::between(closedUp(drawn.from, -drawn.along, walls), closedUp(drawn.to(), drawn.along, walls)),
            opens && gate.passage != Passage::Backward, opens && gate.passage != Passage::Forward, deck, deck};
}

} // namespace

std::uint32_t Layout::deckOf(Id place) const {
    return static_cast<std::uint32_t>(std::ranges::find(decks, place, &Deck::place) - decks.begin());
}

Result<Layout> layoutOf(const Scenario& scenario, const Box2& extent) {
    Layout layout{.origin = extent.isEmpty() ? Vec2::Zero() : Vec2(extent.center().array().round()),
                  .storeyCount = static_cast<std::uint32_t>(scenario.storeys.size()),
                  .gateCount = static_cast<std::uint32_t>(scenario.gates.size())};
    for (const Storey& storey : scenario.storeys) {
        Result<Region> region = walkableOf(scenario, storey.id);
        if (!region) {
            return failure(region);
        }
        Deck deck{.place = storey.id, .region = std::move(*region), .level = storey.level};
        for (const Polygon& polygon : deck.region) {
            addRing(layout, polygon.outline, false, deck.walls);
            for (const Ring& hole : polygon.holes) {
                addRing(layout, hole, true, deck.walls);
            }
        }
        layout.decks.push_back(std::move(deck));
    }
    for (const Gate& gate : scenario.gates) {
        layout.thresholds.push_back(thresholdOf(layout, gate));
    }
    for (const Stair& stair : scenario.stairs) {
        addStair(layout, stair);
    }
    return layout;
}

} // namespace yardwright::crowd
