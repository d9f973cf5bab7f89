// Where people are bound, and in what order.
#pragma once

#include "core/crowd/site/route_field.h"

#include <memory>

namespace yardwright::crowd {

enum class GoalKind : std::uint8_t { Waypoint, Exits, Platform };

/// A place that people are bound for. All who are share one route field.
struct Goal {
    GoalKind kind = GoalKind::Exits;
    std::vector<std::uint32_t> parts; ///< Indices into the scenario's waypoints, exits or berths. Only exits are many.
    std::vector<Cell> cells;
    std::shared_ptr<const RouteField> field; ///< With no jams, and all gates open.
};

/// A group's way through the site.
struct Plan {
    Group group;
    std::vector<std::uint32_t> route; ///< Goals, for one lap.
    std::uint32_t last = 0;

    [[nodiscard]] std::uint32_t lastLeg() const { return static_cast<std::uint32_t>(route.size()) * group.laps; }
    [[nodiscard]] std::uint32_t goalOf(std::uint32_t leg) const {
        return leg < lastLeg() ? route[leg % route.size()] : last;
    }
};

struct ExitCells {
    std::vector<Cell> cells; ///< In order.
    bool isThin = false;     ///< Nobody fits inside, as with a door drawn in a wall, so the cells are those next to it.
};

/// The goals of the groups that have people.
struct Goals {
    std::vector<Goal> all; ///< It begins with one for each berth.
    std::vector<Plan> plans;
    std::vector<ExitCells> exits;

    /// The fields are left to be marched.
    Goals(const Scenario& scenario, const Ground& ground);

    /// The plan of a group that a source or a train brings.
    [[nodiscard]] std::uint32_t planOf(Id group) const;

    /// Which of a goal's exits holds the cell.
    [[nodiscard]] std::uint32_t exitAt(const Goal& goal, Cell cell) const;

private:
    void addPlan(const Scenario& scenario, const Ground& ground, Id groupId);
    std::uint32_t goalFor(const Scenario& scenario, const Ground& ground, GoalKind kind,
                          std::vector<std::uint32_t> parts);
};

/// The cells within a waypoint's radius that are joined to its middle there. Empty if it is off the floor.
std::vector<Cell> cellsOf(const Ground& ground, const Waypoint& waypoint);

/// The place in a scenario's list of the object with an id, or the list's size.
template <typename Part>
std::uint32_t indexOf(const std::vector<Part>& parts, Id id, Id Part::* key = &Part::id) {
    const auto found = std::ranges::lower_bound(parts, id, {}, key);
    return static_cast<std::uint32_t>(found != parts.end() && (*found).*key == id ? found - parts.begin()
                                                                                  : std::ssize(parts));
}

} // namespace yardwright::crowd
