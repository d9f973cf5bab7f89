#include "core/crowd/site/drawn_problems.h"

#include "core/crowd/limits.h"
#include "core/crowd/site/goals.h"

namespace yardwright::crowd {
namespace {

/// Calls `visit` with each list whose objects have an id, a name and a storey.
template <typename Visit>
void forPlacedLists(const Scenario& scenario, Visit visit) {
    std::apply([&](const auto&... lists) { (visit(lists), ...); },
               std::tie(scenario.floors, scenario.obstacles, scenario.walls, scenario.gates, scenario.exits,
                        scenario.waypoints, scenario.countingLines, scenario.countingAreas, scenario.sources));
}

class DrawnCheck {
public:
    explicit DrawnCheck(const Scenario& scenario) : scenario_(scenario) {}

    std::vector<Problem> run() && {
        if (const Result<void> valid = validate(scenario_.settings); !valid) {
            problems_.push_back({.rule = "crowd-settings", .message = valid.error().cause});
        }
        checkReferences();
        if (problems_.empty()) {
            checkSize();
        }
        if (problems_.empty()) {
            checkShapes();
        }
        return std::move(problems_);
    }

private:
    template <typename Part>
    void expect(Id owner, Id id, const std::vector<Part>& parts, Id Part::* key = &Part::id) {
        if (indexOf(parts, id, key) == parts.size()) {
            problems_.push_back(
                {"crowd-invalid-reference", true, owner, translated("It refers to something that is not there")});
        }
    }

    template <typename Part>
    void allow(Id owner, Id id, const std::vector<Part>& parts, Id Part::* key = &Part::id) {
        if (id != Id::None) {
            expect(owner, id, parts, key);
        }
    }

    void checkReferences() {
        forPlacedLists(scenario_, [&](const auto& parts) {
            for (const auto& part : parts) {
                expect(part.id, part.storey, scenario_.storeys);
            }
        });
        for (const Stair& stair : scenario_.stairs) {
            expect(stair.id, stair.lower, scenario_.storeys);
            expect(stair.id, stair.upper, scenario_.storeys);
        }
        for (const Source& source : scenario_.sources) {
            allow(source.id, source.group, scenario_.groups);
        }
        for (const Berth& berth : scenario_.berths) {
            expect(berth.platform, berth.storey, scenario_.storeys);
            for (const Call& call : berth.calls) {
                allow(call.train, call.alightingGroup, scenario_.groups);
            }
        }
        for (const Group& group : scenario_.groups) {
            allow(group.id, group.platform, scenario_.berths, &Berth::platform);
            for (const Id waypoint : group.route) {
                expect(group.id, waypoint, scenario_.waypoints);
            }
            for (const Id exit : group.exits) {
                expect(group.id, exit, scenario_.exits);
            }
        }
    }

    void limit(double value, double most, std::string_view what) {
        if (!(value <= most)) {
            const Box2 extent = extentOf(scenario_);
            const Vec2 middle = extent.isEmpty() ? Vec2::Zero() : Vec2(extent.center());
            problems_.push_back({"crowd-too-large", true, Id::None,
                                 translated("There are {:.0f} {}, and the limit is {:.0f}", value, what, most),
                                 Vec3(middle.x(), middle.y(), 0.0), value, most});
        }
    }

    void checkSize() {
        double people = 0.0;
        double corners = 0.0;
        for (const Source& source : scenario_.sources) {
            people += source.expectedCount();
        }
        for (const Berth& berth : scenario_.berths) {
            for (const Call& call : berth.calls) {
                people += call.alighting;
            }
        }
        forPlacedLists(scenario_, [&](const auto& parts) {
            for (const auto& part : parts) {
                if constexpr (requires { part.shape; }) {
                    corners += static_cast<double>(edgesOf(part.shape).size());
                } else if constexpr (requires { part.line; }) {
                    corners += static_cast<double>(part.line.size());
                }
            }
        });
        const Box2 extent = extentOf(scenario_);
        limit(people, mostPeople, translated("people"));
        limit(corners, mostCorners, translated("corners in all shapes"));
        limit(static_cast<double>(scenario_.gates.size()), RouteField::mostGates, translated("gates"));
        limit(extent.isEmpty() ? 0.0 : extent.sizes().maxCoeff(), widestSite,
              translated("metres from side to side of the floors"));
    }

    void invalid(Id object, Id storey, const Vec2& place, std::string message) {
        const double level = scenario_.storeys[indexOf(scenario_.storeys, storey)].level;
        problems_.push_back({"crowd-invalid-shape", true, object, std::move(message), {place.x(), place.y(), level}});
    }

    void checkShape(Id object, Id storey, const Polygon& shape) {
        if (const std::optional<PolygonFault> fault = faultOf(shape)) {
            invalid(object, storey, fault->place,
                    translated("Not a valid shape: {} at ({:.2f}, {:.2f})", fault->cause, fault->place.x(),
                               fault->place.y()));
        }
    }

    template <typename Part>
    void checkPart(const Part& part) {
        if constexpr (requires { part.shape; }) {
            checkShape(part.id, part.storey, part.shape);
        } else if constexpr (requires { part.from; }) {
            if ((part.to - part.from).norm() < 0.01) {
                invalid(part.id, part.storey, part.from, translated("It has no length"));
            }
        }
    }

    void checkPart(const Source& source) {
        if (source.release != Release::AtPoints) {
            checkShape(source.id, source.storey, source.shape);
        }
    }

    void checkShapes() {
        forPlacedLists(scenario_, [&](const auto& parts) {
            for (const auto& part : parts) {
                checkPart(part);
            }
        });
        for (const Berth& berth : scenario_.berths) {
            checkShape(berth.platform, berth.storey, berth.shape);
        }
    }

    const Scenario& scenario_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> drawnProblemsOf(const Scenario& scenario) {
    return DrawnCheck(scenario).run();
}

Box2 extentOf(const Scenario& scenario) {
    Box2 extent;
    for (const Floor& floor : scenario.floors) {
        extent.extend(boxOf(floor.shape));
    }
    for (const Berth& berth : scenario.berths) {
        extent.extend(boxOf(berth.shape));
    }
    for (const Stair& stair : scenario.stairs) {
        extent.extend(stair.foot).extend(stair.head);
    }
    return extent;
}

std::string nameOf(const Scenario& scenario, Id id) {
    std::string name;
    const auto look = [&](const auto& parts) {
        if (const std::uint32_t index = indexOf(parts, id); index < parts.size()) {
            name = parts[index].name;
        }
    };
    forPlacedLists(scenario, look);
    look(scenario.storeys);
    look(scenario.stairs);
    look(scenario.groups);
    for (const Berth& berth : scenario.berths) {
        const auto call = std::ranges::find(berth.calls, id, &Call::train);
        if (berth.platform == id || call != berth.calls.end()) {
            name = berth.platform == id ? berth.name : call->name;
        }
    }
    return name;
}

} // namespace yardwright::crowd
