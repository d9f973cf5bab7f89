#include "core/crowd/site/goals.h"

#include <numeric>
#include <unordered_set>

namespace yardwright::crowd {
namespace {

/// Metres from a thin exit within which people have reached it.
constexpr double thinExitReach = 0.35;

ExitCells cellsOf(const Ground& ground, const Exit& exit) {
    const std::uint32_t deck = ground.layout.deckOf(exit.storey);
    ExitCells found{ground.cellsIn(deck, exit.shape)};
    // Cells count as passable if any part of them is, so a few along a wall do not make an exit that can be entered.
    found.isThin = std::ranges::none_of(
        found.cells, [&](Cell cell) { return ground.hasRoomAt(deck, ground.lattice.centreOf(cell)); });
    if (found.isThin) {
        for (const Polygon& shape : grown({&exit.shape, 1}, thinExitReach).value_or(Region())) {
            found.cells = ground.cellsIn(deck, shape);
        }
    }
    return found;
}

} // namespace

std::vector<Cell> cellsOf(const Ground& ground, const Waypoint& waypoint) {
    const std::uint32_t deck = ground.layout.deckOf(waypoint.storey);
    const std::optional<Point> middle = ground.roomNear(deck, ground.layout.local(waypoint.point));
    if (!middle) {
        return {};
    }
    std::vector<Cell> cells{ground.lattice.cellAt(deck, *middle)};
    std::unordered_set<Cell> seen{cells.front()};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (std::size_t side = 0; side < sideSteps.size(); ++side) {
            const Cell cell = ground.grid.isLinked(cells[next], side) ? ground.lattice.beside(cells[next], side) : none;
            if (cell != none && (ground.lattice.centreOf(cell) - *middle).norm() <= waypoint.radius &&
                seen.insert(cell).second) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

Goals::Goals(const Scenario& scenario, const Ground& ground) {
    for (const Exit& exit : scenario.exits) {
        exits.push_back(cellsOf(ground, exit));
    }
    for (std::uint32_t berth = 0; berth < scenario.berths.size(); ++berth) {
        goalFor(scenario, ground, GoalKind::Platform, {berth});
    }
    for (const Source& source : scenario.sources) {
        addPlan(scenario, ground, source.group);
    }
    for (const Berth& berth : scenario.berths) {
        for (const Call& call : berth.calls) {
            if (call.alighting > 0) {
                addPlan(scenario, ground, call.alightingGroup);
            }
        }
    }
}

std::uint32_t Goals::planOf(Id group) const {
    const auto found = std::ranges::find(plans, group, [](const Plan& plan) { return plan.group.id; });
    return static_cast<std::uint32_t>(found - plans.begin());
}

std::uint32_t Goals::exitAt(const Goal& goal, Cell cell) const {
    return *std::ranges::find_if(
        goal.parts, [&](std::uint32_t exit) { return std::ranges::binary_search(exits[exit].cells, cell); });
}

void Goals::addPlan(const Scenario& scenario, const Ground& ground, Id groupId) {
    if (planOf(groupId) < plans.size()) {
        return;
    }
    Plan plan{groupId == Id::None ? Group() : scenario.groups[indexOf(scenario.groups, groupId)]};
    for (const Id waypoint : plan.group.route) {
        plan.route.push_back(goalFor(scenario, ground, GoalKind::Waypoint, {indexOf(scenario.waypoints, waypoint)}));
    }
    if (plan.group.platform != Id::None) {
        plan.last = indexOf(scenario.berths, plan.group.platform, &Berth::platform);
    } else {
        std::vector<std::uint32_t> allowed(plan.group.exits.empty() ? exits.size() : 0);
        std::iota(allowed.begin(), allowed.end(), 0U);
        for (const Id exit : plan.group.exits) {
            allowed.push_back(indexOf(scenario.exits, exit));
        }
        std::ranges::sort(allowed);
        plan.last = goalFor(scenario, ground, GoalKind::Exits, std::move(allowed));
    }
    plans.push_back(std::move(plan));
}

std::uint32_t Goals::goalFor(const Scenario& scenario, const Ground& ground, GoalKind kind,
                             std::vector<std::uint32_t> parts) {
    const auto known =
        std::ranges::find_if(all, [&](const Goal& goal) { return goal.kind == kind && goal.parts == parts; });
    if (known != all.end()) {
        return static_cast<std::uint32_t>(known - all.begin());
    }
    Goal goal{kind, std::move(parts)};
    if (kind == GoalKind::Waypoint) {
        goal.cells = cellsOf(ground, scenario.waypoints[goal.parts.front()]);
    } else if (kind == GoalKind::Platform) {
        const Berth& berth = scenario.berths[goal.parts.front()];
        goal.cells = ground.cellsIn(ground.layout.deckOf(berth.storey), berth.shape);
    } else {
        for (const std::uint32_t exit : goal.parts) {
            goal.cells.insert(goal.cells.end(), exits[exit].cells.begin(), exits[exit].cells.end());
        }
    }
    all.push_back(std::move(goal));
    return static_cast<std::uint32_t>(all.size() - 1);
}

} // namespace yardwright::crowd
