#include "core/crowd/site/site.h"

#include "core/base/threads.h"
#include "core/crowd/limits.h"
#include "core/crowd/simulation.h"
#include "core/crowd/site/drawn_problems.h"
#include "core/crowd/site/placing_problems.h"
#include "core/crowd/site/way_problems.h"

namespace yardwright::crowd {
namespace {

/// Ranges beyond which a repulsion is under a thousandth of its strength.
constexpr double fadedRanges = 7.0;

/// Metres ahead at which people begin to step aside, at the least.
constexpr double leastSight = 1.5;

Reaches reachesOf(const Scenario& scenario) {
    const Settings& settings = scenario.settings;
    if (settings.model == WalkingModel::Platform) {
        const PlatformParameters& model = settings.platform;
        const double back = model.personalSpace * model.radius + model.apexSetBack;
        const double corner = std::sqrt(model.viewRange * model.viewRange + back * back -
                                        2.0 * model.viewRange * back * std::cos(model.viewAngle));
        return {static_cast<float>(model.radius), static_cast<float>(std::max({corner, back, leastSight}))};
    }
    const HeadwayParameters& model = settings.headway;
    const auto fastestOf = [](const Group& group) { return group.speed + 2.0 * group.speedSpread; };
    double fastest = fastestOf({});
    for (const Group& group : scenario.groups) {
        fastest = std::max(fastest, fastestOf(group));
    }
    const double gap = std::max(fastest * model.timeGap, fadedRanges * model.repulsionRange);
    return {static_cast<float>(model.radius), static_cast<float>(std::max(2.0 * model.radius + gap, leastSight)),
            static_cast<float>(model.radius + fadedRanges * model.wallRange)};
}

bool isStopped(const std::vector<Problem>& problems) {
    return std::ranges::any_of(problems, &Problem::stopsRun);
}

void checkFloorArea(const Layout& layout, std::vector<Problem>& problems) {
    double area = 0.0;
    for (const Deck& deck : layout.decks) {
        for (const Polygon& polygon : deck.region) {
            area += areaOf(polygon);
        }
    }
    if (area > largestFloorArea) {
        problems.push_back({"crowd-too-large", true, Id::None,
                            translated("The floors cover {:.0f} m², and the limit is {:.0f}", area, largestFloorArea),
                            layout.world(0, {}), area, largestFloorArea});
    }
}

void checkRouteMemory(const Site& site, std::vector<Problem>& problems) {
    const Ground& ground = site.ground;
    const std::size_t each =
        std::max<std::size_t>(1, ground.lattice.cellCount() * (ground.layout.gateCount > 0 ? 3 : 1));
    if (const std::size_t most = mostRouteBytes / each; site.goals.all.size() > most) {
        problems.push_back({"crowd-too-large", true, Id::None,
                            translated("People are bound for {} waypoints, platforms and sets of exits, and floors of "
                                       "this size allow {}",
                                       site.goals.all.size(), most),
                            ground.layout.world(0, {}), static_cast<double>(site.goals.all.size()),
                            static_cast<double>(most)});
    }
}

void furnish(Site& site) {
    const Scenario& scenario = site.scenario;
    site.inlets.resize(scenario.sources.size());
    parallelFor(site.inlets.size(), [&](std::size_t source) {
        site.inlets[source] = inletOf(scenario.sources[source], site.ground, site.goals, site.reaches.radius);
    });
    const float pitch = std::max(static_cast<float>(scenario.settings.habits.queuePitch), 2.0F * site.reaches.radius);
    for (std::size_t berth = 0; berth < scenario.berths.size(); ++berth) {
        site.quays.push_back(quayOf(scenario.berths[berth], site.ground, site.goals.all[berth], pitch));
    }
}

} // namespace

Site::Site(Scenario source, Layout layout)
    : scenario(std::move(source)), reaches(reachesOf(scenario)),
      ground(std::move(layout), reaches.touch, reaches.sight,
             static_cast<float>(scenario.settings.habits.cornerDistance)),
      goals(scenario, ground) {}

std::shared_ptr<Site> surveySite(const Scenario& scenario, std::vector<Problem>& problems, const Progress& progress) {
    problems = drawnProblemsOf(scenario);
    if (isStopped(problems) || !progress.advance(0.05)) {
        return nullptr;
    }
    Result<Layout> layout = layoutOf(scenario, extentOf(scenario));
    if (layout) {
        checkFloorArea(*layout, problems);
    } else {
        problems.push_back({.rule = "crowd-invalid-shape", .message = layout.error().cause});
    }
    if (isStopped(problems) || !progress.advance(0.2)) {
        return nullptr;
    }
    auto site = std::make_shared<Site>(scenario, std::move(*layout));
    checkRouteMemory(*site, problems);
    if (isStopped(problems) || !progress.advance(0.5)) {
        return nullptr;
    }
    parallelFor(site->goals.all.size(), [&](std::size_t index) {
        if (Goal& goal = site->goals.all[index]; !progress.stop.stop_requested()) {
            goal.field = std::make_shared<RouteField>(site->ground, goal.cells, Hindrances());
        }
    });
    if (!progress.advance(0.8)) {
        return nullptr;
    }
    furnish(*site);
    addPlacingProblems(*site, problems);
    addWayProblems(*site, problems);
    return site;
}

std::vector<Problem> problemsOf(const Scenario& scenario) {
    std::vector<Problem> problems;
    surveySite(scenario, problems, {});
    return problems;
}

Result<std::shared_ptr<const Site>> prepareSite(Scenario scenario, const Progress& progress) {
    std::vector<Problem> problems;
    const std::shared_ptr<Site> site = surveySite(scenario, problems, progress);
    if (const auto problem = std::ranges::find_if(problems, &Problem::stopsRun); problem != problems.end()) {
        const std::string name = nameOf(scenario, problem->object);
        return name.empty() ? fail("{}", problem->message) : fail("{}: {}", name, problem->message);
    }
    for (std::uint32_t berth = 0; site && berth < site->quays.size() && progress.advance(0.9); ++berth) {
        if (std::ranges::count(site->goals.plans, berth, &Plan::last) > 0) {
            addRoutes(site->quays[berth], scenario.berths[berth], site->ground);
        }
    }
    if (!site || !progress.advance(1.0)) {
        return fail("cancelled");
    }
    return site;
}

} // namespace yardwright::crowd
