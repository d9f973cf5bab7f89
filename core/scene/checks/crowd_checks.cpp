#include "core/scene/checks/crowd_checks.h"

#include "core/crowd/problems.h"
#include "core/scene/crowd_scenario.h"
#include "core/scene/edits/names.h"
#include "core/scene/train_stops.h"

#include <limits>

namespace yardwright {
namespace {

/// Metres above the rails between which people can step from a platform into a train.
constexpr Interval platformHeights{0.0, 1.5};

/// Metres that a fix leaves between a train and the platform's edge.
constexpr double usualGap = 0.05;

std::string metres(double value) {
    return formatQuantity(std::round(value * 100.0) / 100.0, Unit::Metres);
}

/// A fix that changes one object of whichever scene it is given.
template <typename Object, typename Change>
Fix fixOf(std::string label, Table<Object> Scene::* table, Id id, Change change) {
    return {std::move(label), [=](const Scene& scene) -> Result<Scene> {
                const auto old = (scene.*table).find(id);
                if (!old) {
                    return fail("What this fix was for has been deleted");
                }
                Object object = *old;
                change(object);
                Scene fixed = scene;
                (fixed.*table).put(object);
                return validateFields(object).map([&fixed] { return std::move(fixed); });
            }};
}

/// Replaces an object whose shape has a fault by one for each of the valid polygons that cover it.
template <typename Object>
Result<Scene> withShapeRepaired(Scene scene, Table<Object> Scene::* table, Id id) {
    const auto old = (scene.*table).find(id);
    Result<Region> parts = old ? repaired(old->shape) : fail("What this fix was for has been deleted");
    if (!parts || parts->empty()) {
        return parts ? fail("{} encloses nothing", old->name) : failure(parts);
    }
    Namer namer(scene);
    for (Polygon& part : *parts) {
        Object object = *old;
        if (&part != parts->data()) {
            object.id = scene.newId();
            object.name = namer.like(old->name);
        }
        object.shape = std::move(part);
        (scene.*table).put(std::move(object));
    }
    return scene;
}

template <typename Object>
void offerRepair(const Scene& scene, Table<Object> Scene::* table, Finding& finding) {
    const auto object = (scene.*table).find(finding.object.id);
    if (object && faultOf(object->shape) && !repaired(object->shape).value_or(Region()).empty()) {
        finding.fix = {translated("Repair the shape"),
                       [table, id = object->id](const Scene& later) { return withShapeRepaired(later, table, id); }};
    }
}

Finding findingOf(const Scene& scene, const crowd::Problem& problem) {
    Finding finding{.rule = problem.rule,
                    .severity = problem.stopsRun ? Severity::Error : Severity::Warning,
                    .object = {problem.object},
                    .message = problem.message,
                    .value = problem.value,
                    .limit = problem.limit,
                    .position = problem.position};
    // A source is left out: its parts would each bring all of its people.
    offerRepair(scene, &Scene::floors, finding);
    offerRepair(scene, &Scene::obstacles, finding);
    offerRepair(scene, &Scene::exits, finding);
    offerRepair(scene, &Scene::countingAreas, finding);
    return finding;
}

/// The warnings about one platform and its trains, which need the track and so are not the scenario's problems.
class PlatformCheck {
public:
    PlatformCheck(const Scene& scene, const Platform& platform, std::vector<Finding>& found)
        : scene_(scene), platform_(platform), line_(scene, platform), found_(found) {}

    void run() {
        const double beyond = std::abs(platform_.to - platform_.from) - std::max(0.0, line_.extent().length());
        if (beyond > 0.01) {
            report(platform_.id, "platform-beyond-track", beyond, 0.0,
                   translated("{} of it lie beyond the end of its track, and are left out", metres(beyond)));
        }
        if (line_.extent().length() <= 0.0) {
            return;
        }
        checkHeight();
        double lastDeparture = -std::numeric_limits<double>::infinity();
        for (const auto& [train, clearing] : stopsAt(scene_, platform_)) {
            checkPlace(*train);
            checkFigures(*train);
            const double earliest = lastDeparture + clearing;
            if (train->arrival < earliest) {
                report(train->id, "train-headway", train->arrival, earliest,
                       translated("Due at {}, but the train before cannot clear the platform for it until {}",
                                  formatQuantity(train->arrival, Unit::Seconds),
                                  formatQuantity(std::ceil(earliest), Unit::Seconds)))
                    .fix = fixOf(translated("Let it arrive then"), &Scene::trains, train->id,
                                 [earliest](Train& late) { late.arrival = std::ceil(earliest); });
            }
            lastDeparture = std::max(train->arrival, earliest) + train->leastDwell;
        }
    }

private:
    Finding& report(Id object, std::string rule, double value, double limit, std::string message) {
        const double middle = line_.extent().middle();
        const Vec2 place = line_.poseAt(middle).ahead(0.0, line_.side() * platform_.edgeOffset);
        const Vec3 position(place.x(), place.y(), scene_.storeys.at(platform_.storey).level);
        return found_.emplace_back(
            Finding{std::move(rule), Severity::Warning, {object}, std::move(message), value, limit, middle, position});
    }

    void checkHeight() {
        const double level = scene_.storeys.at(platform_.storey).level;
        for (const double distance : {line_.extent().middle(), line_.extent().from, line_.extent().to}) {
            const double height = level - line_.levelAt(distance);
            if (!platformHeights.grown(0.005).contains(height)) {
                report(platform_.id, "platform-height", height,
                       std::clamp(height, platformHeights.from, platformHeights.to),
                       height < 0.0
                           ? translated("Its storey lies {} below the rails; a platform is up to {} above them",
                                        metres(-height), metres(platformHeights.to))
                           : translated("Its storey lies {} above the rails; a platform is up to {} above them",
                                        metres(height), metres(platformHeights.to)));
                return;
            }
        }
    }

    void checkPlace(const Train& train) {
        const int all = train.cars * train.doorsPerCar;
        const auto beside = static_cast<int>(doorsOf(scene_, train).size());
        if (beside < all) {
            report(
                train.id, "train-doors", beside, all,
                translated("{} of its {} doors are not beside {}, and stay shut", all - beside, all, platform_.name));
        }
        if (const double gap = gapOf(scene_, train).value_or(0.0); gap < -0.005) {
            const double offset = std::ceil((platform_.edgeOffset - gap + usualGap) * 100.0) / 100.0;
            report(train.id, "train-gap", gap, 0.0,
                   translated("Its side reaches {} into the edge of {}", metres(-gap), platform_.name))
                .fix = fixOf(translated("Move the edge back"), &Scene::platforms, platform_.id,
                             [offset](Platform& platform) { platform.edgeOffset = offset; });
        }
    }

    void checkFigures(const Train& train) {
        if (train.alighting > train.aboard) {
            report(train.id, "train-load", train.alighting, train.aboard,
                   translated("{} alight, but only {} are aboard; it is taken to bring all who alight", train.alighting,
                              train.aboard));
        } else if (train.aboard > train.capacity) {
            report(train.id, "train-load", train.aboard, train.capacity,
                   translated("{} are aboard, which is more than its capacity of {}", train.aboard, train.capacity));
        }
        if (train.mostDwell < train.leastDwell) {
            report(train.id, "train-dwell", train.mostDwell, train.leastDwell,
                   translated("Its longest dwell of {} is less than its dwell of {}, which is what counts",
                              formatQuantity(train.mostDwell, Unit::Seconds),
                              formatQuantity(train.leastDwell, Unit::Seconds)));
        }
    }

    const Scene& scene_;
    const Platform& platform_;
    PlatformLine line_;
    std::vector<Finding>& found_;
};

} // namespace

bool hasOnlyPlatforms(const Scene& scene) {
    std::size_t objects = 0;
    forEachCrowdTable([&objects](const auto& table) { objects += table.size(); }, scene);
    return !scene.platforms.empty() && objects == scene.platforms.size() + scene.storeys.size();
}

std::vector<Finding> crowdFindings(const Scene& scene) {
    std::vector<Finding> found;
    if (!hasCrowd(scene)) {
        return found;
    }
    if (!hasOnlyPlatforms(scene)) {
        for (const crowd::Problem& problem : crowd::problemsOf(scenarioOf(scene))) {
            found.push_back(findingOf(scene, problem));
        }
    }
    for (const auto& platform : scene.platforms) {
        PlatformCheck(scene, *platform, found).run();
    }
    std::ranges::stable_sort(found, {}, [](const Finding& finding) { return finding.object.id; });
    return found;
}

} // namespace yardwright
