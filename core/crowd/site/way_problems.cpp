#include "core/crowd/site/way_problems.h"

#include "core/crowd/limits.h"

namespace yardwright::crowd {
namespace {

/// A source of which less than this share is cut off gets no warning: real plans are full of small closed pockets.
constexpr double lostShare = 0.05;

/// Marks every cell that can be walked to from the given ones.
std::vector<bool> floodFrom(const Ground& ground, std::vector<Cell> open) {
    std::vector<bool> reached(ground.lattice.cellCount());
    const auto enter = [&](Cell cell) {
        if (!reached[cell]) {
            reached[cell] = true;
            open.push_back(cell);
        }
    };
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        reached[cell] = true;
        for (std::size_t side = 0; side < sideSteps.size(); ++side) {
            if (ground.grid.isLinked(cell, side)) {
                enter(ground.lattice.beside(cell, side));
            }
        }
        for (const Crossing& crossing : ground.grid.crossingsFrom(cell)) {
            const Threshold& line = ground.layout.thresholds[crossing.threshold];
            if (crossing.forward ? line.forward : line.backward) {
                enter(crossing.to);
            }
        }
    }
    return reached;
}

class WayCheck {
public:
    WayCheck(const Site& site, std::vector<Problem>& problems)
        : site_(site), scenario_(site.scenario), ground_(site.ground), goals_(site.goals), problems_(problems) {}

    void run() {
        for (std::size_t source = 0; source < site_.inlets.size(); ++source) {
            checkSource(scenario_.sources[source], site_.inlets[source]);
        }
        for (std::uint32_t berth = 0; berth < site_.quays.size(); ++berth) {
            checkBerth(berth);
        }
        for (const Plan& plan : goals_.plans) {
            checkLegs(plan);
        }
        checkExits();
    }

private:
    [[nodiscard]] Vec3 positionOf(Cell cell) const {
        return ground_.layout.world(ground_.lattice.deckOf(cell), ground_.lattice.centreOf(cell));
    }

    [[nodiscard]] std::string nameOf(const Goal& goal) const {
        if (goal.kind == GoalKind::Exits) {
            return goal.parts.size() == 1 ? scenario_.exits[goal.parts.front()].name : translated("any of their exits");
        }
        return goal.kind == GoalKind::Waypoint ? scenario_.waypoints[goal.parts.front()].name
                                               : scenario_.berths[goal.parts.front()].name;
    }

    /// A goal that is off the floor is a problem of its own.
    void cutOff(Id object, const Goal& goal, const Vec3& position, std::string_view from) {
        if (!goal.cells.empty()) {
            problems_.push_back({"crowd-unreachable", true, object,
                                 translated("People find no way from {} to {}", from, nameOf(goal)), position});
        }
    }

    void checkEnd(Id origin, const Plan& plan, const Vec3& position) {
        const Goal& last = goals_.all[plan.last];
        if (last.kind == GoalKind::Exits && last.cells.empty()) {
            problems_.push_back(
                {"crowd-no-exit", true, origin,
                 translated("Its people have nowhere to go: draw an exit on the floor, or give their group a platform"),
                 position});
        }
    }

    void checkPoints(const Source& source, const Inlet& inlet, const Goal& first) {
        if (inlet.spots.size() == source.points.size()) {
            return;
        }
        const Vec2& point = source.points[inlet.spots.size()];
        const Vec3 position(point.x(), point.y(), ground_.layout.decks[inlet.deck].level);
        const std::string which =
            translated("point {} at ({:.2f}, {:.2f})", inlet.spots.size() + 1, point.x(), point.y());
        if (inlet.lost) {
            cutOff(source.id, first, position, translated("its {}", which));
        } else {
            problems_.push_back(
                {"crowd-off-floor", true, source.id, translated("Its {} is off the floor", which), position});
        }
    }

    void checkArea(const Source& source, const Inlet& inlet, const Goal& first, const Vec3& middle) {
        const Vec3 lost = inlet.lost ? ground_.layout.world(inlet.deck, *inlet.lost) : middle;
        const auto needed = static_cast<std::size_t>(source.release == Release::AtOnce ? source.count : 1);
        if (inlet.floorArea == 0.0) {
            problems_.push_back({"crowd-off-floor", true, source.id, translated("It is off the floor"), middle});
        } else if (inlet.joinedArea == 0.0) {
            cutOff(source.id, first, lost, translated("here"));
        } else if (inlet.spots.size() < needed) {
            const double most = inlet.spots.empty() ? std::max(1.0, std::floor(densestStart * inlet.joinedArea))
                                                    : static_cast<double>(inlet.spots.size());
            problems_.push_back(
                {"crowd-overfull", true, source.id,
                 translated("{} people do not fit on its {:.1f} m² of floor, which hold {:.0f} at most. "
                            "Enlarge it, or let them come at a rate",
                            needed, inlet.joinedArea, most),
                 middle, static_cast<double>(needed), most});
        } else if (const double area = inlet.floorArea - inlet.joinedArea; area > lostShare * inlet.floorArea) {
            problems_.push_back(
                {"crowd-unreachable", false, source.id,
                 translated("{:.1f} m² of it have no way to {}, so nobody starts there", area, nameOf(first)), lost,
                 area});
        }
    }

    void checkSource(const Source& source, const Inlet& inlet) {
        const Plan& plan = goals_.plans[inlet.plan];
        const Goal& first = goals_.all[plan.goalOf(0)];
        const bool atPoints = source.release == Release::AtPoints;
        if (atPoints && source.points.empty()) {
            return;
        }
        const Vec2 place = atPoints ? source.points.front() : pointInside(source.shape);
        const Vec3 middle(place.x(), place.y(), ground_.layout.decks[inlet.deck].level);
        checkEnd(source.id, plan, middle);
        if (atPoints) {
            checkPoints(source, inlet, first);
        } else {
            checkArea(source, inlet, first, middle);
        }
        if (inlet.lost && inlet.spots.empty()) {
            starts_.push_back(ground_.lattice.cellAt(inlet.deck, *inlet.lost));
        }
        for (const Point spot : inlet.spots) {
            starts_.push_back(ground_.lattice.cellAt(inlet.deck, spot));
        }
    }

    void checkAlighting(const Call& call, const std::vector<Doorway>& doorways, std::uint32_t deck) {
        const Plan& plan = goals_.plans[goals_.planOf(call.alightingGroup)];
        const Goal& first = goals_.all[plan.goalOf(0)];
        checkEnd(call.train, plan, ground_.layout.world(deck, doorways.front().step));
        for (const Doorway& doorway : doorways) {
            starts_.push_back(ground_.lattice.cellAt(deck, doorway.step));
            if (!first.field->at(starts_.back()).isReached()) {
                cutOff(call.train, first, positionOf(starts_.back()), translated("one of its doors"));
                return;
            }
        }
    }

    void checkBerth(std::uint32_t index) {
        const Berth& berth = scenario_.berths[index];
        const Quay& quay = site_.quays[index];
        const Vec3 middle = ground_.layout.world(quay.deck, ground_.layout.local(pointInside(berth.shape)));
        const bool isWanted = std::ranges::count(goals_.plans, index, &Plan::last) > 0;
        if (isWanted && berth.calls.empty()) {
            problems_.push_back({"crowd-no-train", true, berth.platform,
                                 translated("People come to board here, but no train stops; add one to the timetable"),
                                 middle});
        }
        for (std::size_t number = 0; number < berth.calls.size(); ++number) {
            const Call& call = berth.calls[number];
            const std::vector<Doorway>& doorways = quay.doorwaysOf(number);
            if (doorways.empty()) {
                problems_.push_back({"crowd-no-doors", isWanted || call.alighting > 0, call.train,
                                     translated("None of its doors opens onto {}", berth.name), middle});
                continue;
            }
            if (doorways.size() < call.doors.size()) {
                problems_.push_back({"crowd-no-doors", false, call.train,
                                     translated("{} of its doors are blocked by something on {}, and stay shut",
                                                call.doors.size() - doorways.size(), berth.name),
                                     middle});
            }
            if (call.alighting > 0) {
                checkAlighting(call, doorways, quay.deck);
            }
        }
    }

    void checkLegs(const Plan& plan) {
        const auto check = [&](std::uint32_t fromIndex, std::uint32_t toIndex) {
            const Goal& from = goals_.all[fromIndex];
            const Goal& to = goals_.all[toIndex];
            if (!from.cells.empty() && !to.field->at(from.cells.front()).isReached()) {
                cutOff(scenario_.waypoints[from.parts.front()].id, to, positionOf(from.cells.front()),
                       translated("here"));
            }
        };
        for (std::size_t leg = 0; leg < plan.route.size(); ++leg) {
            check(plan.route[leg], leg + 1 < plan.route.size() ? plan.route[leg + 1] : plan.last);
        }
        if (plan.group.laps > 1 && !plan.route.empty()) {
            check(plan.route.back(), plan.route.front());
        }
    }

    void checkExits() {
        if (starts_.empty() || scenario_.exits.empty()) {
            return;
        }
        const std::vector<bool> reached = floodFrom(ground_, std::move(starts_));
        for (std::size_t exit = 0; exit < scenario_.exits.size(); ++exit) {
            const std::vector<Cell>& cells = goals_.exits[exit].cells;
            if (!cells.empty() && std::ranges::none_of(cells, [&](Cell cell) { return reached[cell]; })) {
                problems_.push_back({"crowd-unreachable", false, scenario_.exits[exit].id,
                                     translated("No way leads here from any source or train"),
                                     positionOf(cells[cells.size() / 2])});
            }
        }
    }

    const Site& site_;
    const Scenario& scenario_;
    const Ground& ground_;
    const Goals& goals_;
    std::vector<Problem>& problems_;
    std::vector<Cell> starts_;
};

} // namespace

void addWayProblems(const Site& site, std::vector<Problem>& problems) {
    WayCheck(site, problems).run();
}

} // namespace yardwright::crowd
