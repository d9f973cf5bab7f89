#include "core/crowd/site/placing_problems.h"

#include "core/crowd/limits.h"

namespace yardwright::crowd {
namespace {

/// Rise over run: 45°. Public stairs and escalators keep under 35°.
constexpr float steepestStair = 1.0F;

class PlacingCheck {
public:
    PlacingCheck(const Site& site, std::vector<Problem>& problems)
        : site_(site), scenario_(site.scenario), ground_(site.ground), layout_(ground_.layout), problems_(problems) {}

    void run() {
        for (std::uint32_t index = 0; index < scenario_.waypoints.size(); ++index) {
            checkWaypoint(index);
        }
        for (std::size_t index = 0; index < scenario_.exits.size(); ++index) {
            if (const Exit& exit = scenario_.exits[index]; site_.goals.exits[index].cells.empty()) {
                offFloor(exit.id, exit.storey, pointInside(exit.shape), false);
            }
        }
        for (const CountingArea& area : scenario_.countingAreas) {
            if (ground_.cellsIn(layout_.deckOf(area.storey), area.shape).empty() && !touchesStair(area.shape)) {
                offFloor(area.id, area.storey, pointInside(area.shape), false);
            }
        }
        for (const CountingLine& line : scenario_.countingLines) {
            if (!touchesFloor(line) && !touchesStair(stripAlong({line.from, line.to}, cellSize))) {
                offFloor(line.id, line.storey, (line.from + line.to) / 2.0, false);
            }
        }
        for (std::uint32_t gate = 0; gate < layout_.gateCount; ++gate) {
            checkGate(gate);
        }
        for (const Stair& stair : scenario_.stairs) {
            checkStair(stair);
        }
    }

private:
    [[nodiscard]] Vec3 positionOf(Id storey, const Vec2& point) const {
        return {point.x(), point.y(), layout_.decks[layout_.deckOf(storey)].level};
    }

    void offFloor(Id object, Id storey, const Vec2& point, bool stopsRun) {
        problems_.push_back(
            {"crowd-off-floor", stopsRun, object, translated("It is off the floor"), positionOf(storey, point)});
    }

    template <typename Line>
    [[nodiscard]] bool touchesFloor(const Line& line) const {
        return !ground_.cellsIn(layout_.deckOf(line.storey), stripAlong({line.from, line.to}, 2.0 * cellSize)).empty();
    }

    [[nodiscard]] bool touchesStair(const Polygon& shape) const {
        return std::ranges::any_of(scenario_.stairs, [&](const Stair& stair) {
            return !ground_.cellsIn(layout_.deckOf(stair.id), shape).empty();
        });
    }

    void checkWaypoint(std::uint32_t index) {
        const Waypoint& waypoint = scenario_.waypoints[index];
        if (!ground_.roomNear(layout_.deckOf(waypoint.storey), layout_.local(waypoint.point))) {
            const bool isUsed = std::ranges::any_of(site_.goals.all, [index](const Goal& goal) {
                return goal.kind == GoalKind::Waypoint && goal.parts.front() == index;
            });
            offFloor(waypoint.id, waypoint.storey, waypoint.point, isUsed);
        }
    }

    void checkGate(std::uint32_t index) {
        const Gate& gate = scenario_.gates[index];
        const Threshold& line = layout_.thresholds[index];
        if (!touchesFloor(gate)) {
            offFloor(gate.id, gate.storey, (gate.from + gate.to) / 2.0, false);
            return;
        }
        for (const Point end : {line.edge.from, line.edge.to()}) {
            const bool meetsOther = std::ranges::any_of(layout_.thresholds, [&](const Threshold& other) {
                return &other != &line && other.leftDeck == line.leftDeck && other.edge.distanceTo(end) < 0.05F;
            });
            if (!meetsOther && ground_.isOffWalls(line.leftDeck, end)) {
                problems_.push_back({"crowd-gate-open-end", false, gate.id,
                                     translated("People can walk round this end; take it to a wall or to another gate"),
                                     layout_.world(line.leftDeck, end)});
            }
        }
    }

    /// Whether there is floor around the landing that the stair brings with it.
    [[nodiscard]] bool meetsFloor(const Stair& stair, Id storey, const Vec2& end, const Vec2& outward) const {
        const auto cellsOver = [&](double margin) {
            const Polygon shape =
                stripAlong({end, end + (landingDepth + margin) * outward}, stair.width + 2.0 * margin);
            return ground_.cellsIn(layout_.deckOf(storey), shape).size();
        };
        return cellsOver(0.0) > 0 && cellsOver(2.0 * cellSize) > cellsOver(0.0);
    }

    void checkStair(const Stair& stair) {
        const Deck& deck = layout_.decks[layout_.deckOf(stair.id)];
        const Vec3 foot = positionOf(stair.lower, stair.foot);
        const Vec3 head = positionOf(stair.upper, stair.head);
        if (!deck.isStair()) {
            problems_.push_back({"crowd-stair", true, stair.id,
                                 head.z() > foot.z() ? translated("It has no length")
                                                     : translated("Its head must be on a higher level than its foot"),
                                 foot});
            return;
        }
        if (deck.slope > steepestStair) {
            problems_.push_back({"crowd-stair", false, stair.id,
                                 translated("It rises {:.1f} m over only {:.1f} m, which is steeper than 45°",
                                            head.z() - foot.z(), deck.flight.length),
                                 (foot + head) / 2.0, deck.slope, steepestStair});
        }
        const Vec2 up = (stair.head - stair.foot).normalized();
        if (!meetsFloor(stair, stair.lower, stair.foot, -up)) {
            problems_.push_back({"crowd-stair", false, stair.id, translated("Its foot meets no free floor"), foot});
        }
        if (!meetsFloor(stair, stair.upper, stair.head, up)) {
            problems_.push_back({"crowd-stair", false, stair.id, translated("Its head meets no free floor"), head});
        }
    }

    const Site& site_;
    const Scenario& scenario_;
    const Ground& ground_;
    const Layout& layout_;
    std::vector<Problem>& problems_;
};

} // namespace

void addPlacingProblems(const Site& site, std::vector<Problem>& problems) {
    PlacingCheck(site, problems).run();
}

} // namespace yardwright::crowd
