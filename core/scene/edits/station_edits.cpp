#include "core/scene/edits/station_edits.h"

#include "core/crowd/limits.h"
#include "core/scene/crowd_shapes.h"
#include "core/scene/edits/names.h"

namespace yardwright {
namespace {

// Metres.
constexpr double shortestLine = 0.1;
constexpr double shortestStair = 0.5;
constexpr double shortestPlatform = 1.0;
constexpr double farthestPoint = 1e8;

template <typename Object>
Table<Object>& tableFor(Scene& scene) {
    Table<Object>* found = nullptr;
    forEachCrowdTable(
        [&found](auto& table) {
            if constexpr (std::is_same_v<std::decay_t<decltype(table)>, Table<Object>>) {
                found = &table;
            }
        },
        scene);
    return *found;
}

template <typename Object>
Result<void> validateShape(const Object& /*object*/) {
    return {};
}

Result<void> validateLine(const Vec2& from, const Vec2& to, double shortest) {
    if ((to - from).norm() < shortest) {
        return fail("It must be at least {} long", formatQuantity(shortest, Unit::Metres));
    }
    return {};
}

Result<void> validateShape(const crowd::Gate& gate) {
    return validateLine(gate.from, gate.to, shortestLine);
}

Result<void> validateShape(const crowd::CountingLine& line) {
    return validateLine(line.from, line.to, shortestLine);
}

Result<void> validateShape(const crowd::Wall& wall) {
    if (wall.line.size() < 2 || std::ranges::adjacent_find(wall.line) != wall.line.end()) {
        return fail("A wall needs two points or more, each apart from the last");
    }
    return {};
}

Result<void> validateShape(const crowd::Stair& stair) {
    if (stair.lower == stair.upper) {
        return fail("A stair must join two different storeys");
    }
    return validateLine(stair.foot, stair.head, shortestStair);
}

Result<void> validateShape(const Platform& platform) {
    if (platform.to - platform.from < shortestPlatform) {
        return fail("A platform must end at least {} after it starts", formatQuantity(shortestPlatform, Unit::Metres));
    }
    return {};
}

template <typename Object>
Result<void> validateObject(Object& object) {
    for (const Vec2* point : pointSlots(object)) {
        if (!(point->cwiseAbs().maxCoeff() < farthestPoint)) {
            return fail("That is too far from the origin");
        }
    }
    if constexpr (requires { object.shape; }) {
        if (object.shape.outline.size() < 3) {
            return fail("An outline needs three corners or more");
        }
    }
    return validateFields(object).and_then([&object] { return validateShape(object); });
}

/// Keeps `low` at or below `high` by moving whichever was not changed.
template <typename Number>
void keepInOrder(Number& low, Number& high, Number lowBefore) {
    if (low > high) {
        (low != lowBefore ? high : low) = low != lowBefore ? low : high;
    }
}

template <typename Object>
void reconcile(const Object& before, Object& after) {
    if constexpr (std::is_same_v<Object, crowd::Group>) {
        keepInOrder(after.leastDelay, after.mostDelay, before.leastDelay);
    } else if constexpr (std::is_same_v<Object, crowd::Source>) {
        keepInOrder(after.start, after.end, before.start);
    } else if constexpr (std::is_same_v<Object, Train>) {
        keepInOrder(after.leastDwell, after.mostDwell, before.leastDwell);
        keepInOrder(after.alighting, after.aboard, before.alighting);
        keepInOrder(after.aboard, after.capacity, before.aboard);
        after.alighting = std::min(after.alighting, after.aboard);
    }
}

template <typename Object>
Id firstStoreyFor(Scene& scene, const Object& object) {
    if (scene.storeys.empty()) {
        crowd::Storey storey{scene.newId(), Namer(scene).like(translated("Ground floor"))};
        if constexpr (std::is_same_v<Object, Platform>) {
            const TrackPoint middle = pointAt(scene.tracks.at(object.track), (object.from + object.to) / 2.0);
            storey.name = Namer(scene).like(translated("Platform level"));
            storey.level = std::round(1000.0 * (middle.position.z() + usualPlatformHeight)) / 1000.0;
        }
        scene.storeys.put(std::move(storey));
    }
    return storeyOrLowest(scene, Id::None);
}

/// The lists of points that can grow and shrink, in the order of `pointSlots`.
std::vector<std::vector<Vec2>*> growableLists(CrowdObject& any) {
    return std::visit(
        [](auto& object) {
            std::vector<std::vector<Vec2>*> lists;
            if constexpr (requires { object.shape; }) {
                lists.push_back(&object.shape.outline);
                for (Ring& hole : object.shape.holes) {
                    lists.push_back(&hole);
                }
            } else if constexpr (requires { object.line; }) {
                lists.push_back(&object.line);
            }
            return lists;
        },
        any);
}

std::vector<Vec2*> slotsOf(CrowdObject& any) {
    return std::visit([](auto& object) { return pointSlots(object); }, any);
}

bool isRectangle(const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 in = ring[(i + 1) % ring.size()] - ring[i];
        const Vec2 out = ring[(i + 2) % ring.size()] - ring[(i + 1) % ring.size()];
        if (in.isZero() || std::abs(in.normalized().dot(out.normalized())) > 1e-6) {
            return false;
        }
    }
    return ring.size() == 4;
}

Result<void> resizeRectangle(Ring& ring, std::size_t index, const Vec2& point) {
    const Vec2 opposite = ring[(index + 2) % 4];
    for (const std::size_t neighbour : {(index + 1) % 4, (index + 3) % 4}) {
        const Vec2 side = (ring[neighbour] - opposite).normalized();
        ring[neighbour] = opposite + side.dot(point - opposite) * side;
        if (Result<void> valid = validateLine(opposite, ring[neighbour], shortestLine); !valid) {
            return valid;
        }
    }
    return {};
}

Result<Scene> edited(Scene scene, Id id, const std::function<Result<void>(CrowdObject&)>& edit) {
    std::optional<CrowdObject> object = crowdObjectOf(scene, id);
    if (!object) {
        return fail("That object is no longer there");
    }
    return edit(*object).and_then([&] { return changeCrowdObject(std::move(scene), std::move(*object)); });
}

} // namespace

Result<Scene> addCrowdObject(Scene scene, CrowdObject any) {
    const std::string& title = titleOf(static_cast<CrowdKind>(any.index()));
    const Result<void> added = std::visit(
        [&]<typename Object>(Object& object) {
            if constexpr (requires { object.storey; }) {
                object.storey = object.storey == Id::None ? firstStoreyFor(scene, object) : object.storey;
            }
            object.name = Namer(scene).like(object.name.empty() ? title + " 1" : object.name);
            object.id = scene.newId();
            return validateObject(object).map([&] { tableFor<Object>(scene).put(std::move(object)); });
        },
        any);
    return added.map([&scene] { return std::move(scene); });
}

Result<Scene> changeCrowdObject(Scene scene, CrowdObject any) {
    const Result<void> changed = std::visit(
        [&scene]<typename Object>(Object& object) {
            Table<Object>& table = tableFor<Object>(scene);
            reconcile(table.at(object.id), object);
            return validateObject(object).map([&] { table.put(std::move(object)); });
        },
        any);
    return changed.map([&scene] { return std::move(scene); });
}

Result<Scene> addStorey(Scene scene, bool above) {
    const std::vector<crowd::Storey> storeys = storeysByLevel(scene);
    if (storeys.empty()) {
        return addCrowdObject(std::move(scene), crowd::Storey{.name = translated("Ground floor")});
    }
    return addCrowdObject(
        std::move(scene),
        above ? crowd::Storey{Id::None, translated("Upper floor"), storeys.back().level + usualStoreyHeight}
              : crowd::Storey{Id::None, translated("Lower floor"), storeys.front().level - usualStoreyHeight});
}

Result<Scene> addStair(Scene scene, crowd::Stair stair, Id fromStorey, Id toStorey, const Segment& run) {
    const bool rises = scene.storeys.at(toStorey).level >= scene.storeys.at(fromStorey).level;
    stair.lower = rises ? fromStorey : toStorey;
    stair.upper = rises ? toStorey : fromStorey;
    stair.foot = rises ? run.from : run.to;
    stair.head = rises ? run.to : run.from;
    stair.name = stair.isEscalator() ? translated("Escalator 1") : translated("Stair 1");
    return addCrowdObject(std::move(scene), std::move(stair));
}

Result<Scene> addTrain(Scene scene, Id platform, const VehicleType& car) {
    constexpr double interval = 180.0; // Seconds.
    constexpr int placesInCar = 160;
    constexpr int mostCars = 30;
    const Platform& at = scene.platforms.at(platform);
    Train train{.platform = platform, .car = car};
    train.cars = std::clamp(static_cast<int>((at.to - at.from) / car.length + 1e-6), 1, mostCars);
    train.capacity = placesInCar * train.cars;
    train.aboard = train.capacity * 2 / 5;
    train.alighting = train.capacity / 10;
    const auto earlier = scene.trains.referringTo(platform);
    if (!earlier.empty()) {
        train = **std::ranges::max_element(earlier, {}, [](const auto& each) { return each->arrival; });
        train.arrival = std::min(train.arrival + interval, crowd::longestRun);
    }
    return addCrowdObject(std::move(scene), std::move(train));
}

Result<Scene> addGroup(Scene scene, Id platform) {
    const std::string name = platform == Id::None ? translated("Leaving") : translated("Boarding");
    return addCrowdObject(std::move(scene), crowd::Group{.name = name, .platform = platform});
}

Result<Scene> addSource(Scene scene, crowd::Source source, Id platform) {
    const auto plain = std::ranges::find_if(scene.groups, [platform](const auto& group) {
        return group->platform == platform && group->route.empty() && group->exits.empty();
    });
    if (plain != scene.groups.end()) {
        source.group = (*plain)->id;
        return addCrowdObject(std::move(scene), std::move(source));
    }
    return addGroup(std::move(scene), platform).and_then([&source](Scene next) {
        source.group = next.lastId;
        return addCrowdObject(std::move(next), std::move(source));
    });
}

Scene withNewPartsOn(Scene scene, Id lastOld, Id storey) {
    std::vector<StationPart> parts = stationPartsOf(scene);
    std::erase_if(parts, [lastOld](const StationPart& part) { return part.id <= lastOld; });
    const auto staysPut = [&](const StationPart& part) {
        return part.storey != parts.front().storey || part.storey > lastOld || part.kind == CrowdKind::Stair ||
               part.kind == CrowdKind::Platform;
    };
    if (!scene.storeys.find(storey) || std::ranges::any_of(parts, staysPut)) {
        return scene;
    }
    for (const StationPart& part : parts) {
        std::visit(
            [&]<typename Object>(Object object) {
                if constexpr (requires { object.storey; }) {
                    object.storey = storey;
                    tableFor<Object>(scene).put(std::move(object));
                }
            },
            crowdObjectOf(scene, part.id).value_or(CrowdObject()));
    }
    return scene;
}

Result<Scene> setStartPoints(Scene scene, Id source, std::vector<Vec2> points) {
    if (points.empty() || std::ssize(points) > crowd::mostPeople) {
        return fail("A source takes from 1 to {} start points", crowd::mostPeople);
    }
    const Box2 box = boxOf(Polygon{points});
    const Vec2 margin = Vec2::Constant(0.3); // Metres: room for a body.
    crowd::Source changed = scene.sources.at(source);
    changed.release = crowd::Release::AtPoints;
    changed.shape = rectangleOf({box.min() - margin, box.max() + margin});
    changed.points = std::move(points);
    return changeCrowdObject(std::move(scene), std::move(changed));
}

Result<Scene> movePoint(Scene scene, Id id, std::size_t index, const Vec2& point, bool keepRectangle) {
    return edited(std::move(scene), id, [&](CrowdObject& object) -> Result<void> {
        const std::vector<Vec2*> points = slotsOf(object);
        if (index >= points.size()) {
            return fail("That corner is no longer there");
        }
        const std::vector<Ring*> lists = growableLists(object);
        const bool resizes = keepRectangle && index < 4 && !lists.empty() &&
                             !std::holds_alternative<crowd::Wall>(object) && isRectangle(*lists.front());
        return (resizes ? resizeRectangle(*lists.front(), index, point) : Result<void>()).map([&] {
            *points[index] = point;
        });
    });
}

Result<Scene> insertPoint(Scene scene, Id id, std::size_t index, const Vec2& point) {
    return edited(std::move(scene), id, [&](CrowdObject& object) -> Result<void> {
        for (std::vector<Vec2>* list : growableLists(object)) {
            if (index < list->size()) {
                list->insert(list->begin() + static_cast<std::ptrdiff_t>(index) + 1, point);
                return {};
            }
            index -= list->size();
        }
        return fail("It cannot have more corners");
    });
}

Result<Scene> removePoints(Scene scene, Id id, const std::set<std::size_t>& indices) {
    return edited(std::move(scene), id, [&](CrowdObject& object) -> Result<void> {
        const std::vector<Ring*> lists = growableLists(object);
        if (lists.empty()) {
            return fail("It cannot have fewer points");
        }
        std::size_t index = 0;
        for (Ring* list : lists) {
            for (const Vec2& point : std::exchange(*list, {})) {
                if (!indices.contains(index++)) {
                    list->push_back(point);
                }
            }
        }
        std::visit(
            [](auto& each) {
                if constexpr (requires { each.shape; }) {
                    std::erase_if(each.shape.holes, [](const Ring& hole) { return hole.size() < 3; });
                }
            },
            object);
        return {};
    });
}

Result<Scene> fitIntoBox(Scene scene, Id id, const Box2& box) {
    const std::optional<StationPart> part = stationPartOf(scene, id);
    return edited(std::move(scene), id, [&](CrowdObject& object) -> Result<void> {
        const Box2 old = part ? part->box : box;
        const Vec2 stretch = (old.sizes().array() > 0.0).select(box.sizes().cwiseQuotient(old.sizes()), Vec2::Ones());
        for (Vec2* point : slotsOf(object)) {
            *point = box.min() + (*point - old.min()).cwiseProduct(stretch);
        }
        return {};
    });
}

Result<Scene> flipCrowdObject(Scene scene, Id id) {
    return edited(std::move(scene), id, [](CrowdObject& object) -> Result<void> {
        if (auto* platform = std::get_if<Platform>(&object)) {
            platform->side = platform->side == PlatformSide::Left ? PlatformSide::Right : PlatformSide::Left;
        } else if (auto* train = std::get_if<Train>(&object)) {
            train->backwards = !train->backwards;
        } else if (const std::vector<Vec2*> ends = slotsOf(object); ends.size() == 2) {
            ends[0]->swap(*ends[1]);
        }
        return {};
    });
}

} // namespace yardwright
