#include "editor/tools/crowd/crowd_sheets.h"

#include "core/io/catalogue.h"
#include "core/io/crowd/crowd_tables.h"
#include "core/scene/edits/station_edits.h"
#include "core/track/limits.h"
#include "editor/tools/crowd/choices.h"
#include "editor/tools/crowd/closing_times.h"

namespace yardwright {
namespace {

/// Adds rows that change one crowd object.
class Rows {
public:
    /// Makes the change in a copy of the object.
    using Change = std::function<Result<void>(CrowdObject&, const FieldValue&)>;

    Rows(const Scene& shown, Id id, SheetBuilder& builder) : scene(shown), sheet(builder), id_(id) {}

    void add(FieldInfo info, FieldValue value, Change change, bool shared = true) {
        const auto edit = [id = id_, change = std::move(change)](const Scene& now, const FieldValue& next) {
            CrowdObject object = crowdObjectOf(now, id).value();
            return change(object, next).and_then([&] { return changeCrowdObject(now, std::move(object)); });
        };
        sheet.rows.push_back({std::move(info), std::move(value), edit, shared});
    }

    template <typename Object>
    void addFields(const Object& object, std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            const Field<Object>& field = fieldOf<Object>(key);
            add(field.info, field.get(object), [&field](CrowdObject& any, const FieldValue& value) {
                field.set(std::get<Object>(any), value);
                return Result<void>();
            });
        }
    }

    /// A choice of the object that a member names.
    template <typename Object>
    void addLink(const Object& object, Id Object::* member, FieldInfo info) {
        add(std::move(info), keyOf(object.*member), [member](CrowdObject& any, const FieldValue& key) {
            std::get<Object>(any).*member = idOfKey(std::get<std::string>(key));
            return Result<void>();
        });
    }

    const Scene& scene;
    SheetBuilder& sheet;

private:
    Id id_;
};

void addPoint(SheetBuilder& sheet, Id id, std::size_t index, const Vec2& point, const std::string& name) {
    for (const int axis : {0, 1}) {
        const std::string direction = axis == 0 ? "east" : "north";
        const std::string label = name.empty()
                                      ? (axis == 0 ? translated("East") : translated("North"))
                                      : (axis == 0 ? translated("{}, east", name) : translated("{}, north", name));
        sheet.add({fmt::format("{}{}", direction, index), label, Unit::Metres, coordinateRange}, point[axis],
                  [=](const Scene& now, double value) {
                      Vec2 moved = point;
                      moved[axis] = value;
                      return movePoint(now, id, index, moved);
                  });
    }
}

void addBox(SheetBuilder& sheet, const StationPart& part) {
    const Box2 box = part.box;
    for (const int axis : {0, 1}) {
        sheet.add({axis == 0 ? "west" : "south", axis == 0 ? translated("West edge") : translated("South edge"),
                   Unit::Metres, coordinateRange},
                  box.min()[axis], [box, axis, id = part.id](const Scene& now, double edge) {
                      return fitIntoBox(now, id, box.translated((edge - box.min()[axis]) * Vec2::Unit(axis)));
                  });
    }
    for (const int axis : {0, 1}) {
        if (box.sizes()[axis] > 0.0) {
            sheet.add({axis == 0 ? "size_east" : "size_north",
                       axis == 0 ? translated("Width") : translated("Depth"),
                       Unit::Metres,
                       {0.01, 1e4},
                       axis == 0 ? translated("From west to east") : translated("From south to north")},
                      box.sizes()[axis], [box, axis, id = part.id](const Scene& now, double size) {
                          Box2 resized = box;
                          resized.max()[axis] = box.min()[axis] + size;
                          return fitIntoBox(now, id, resized);
                      });
        }
    }
}

void addPlace(SheetBuilder& sheet, const StationPart& part) {
    if (part.kind == CrowdKind::Waypoint) {
        addPoint(sheet, part.id, 0, part.line[0], {});
    } else if (part.line.size() == 2) {
        const bool isStair = part.kind == CrowdKind::Stair;
        addPoint(sheet, part.id, 0, part.line[0], isStair ? translated("Foot") : translated("Start"));
        addPoint(sheet, part.id, 1, part.line[1], isStair ? translated("Head") : translated("End"));
        sheet.show(translated("Length"), Unit::Metres, (part.line[1] - part.line[0]).norm(), translated("In plan"));
    } else if (part.kind != CrowdKind::Platform) {
        addBox(sheet, part);
    }
    if (part.line.empty()) {
        sheet.show(translated("Area"), fmt::format("{:.1f} m²", areaOf(part.area)));
    }
}

/// A row for each entry of a group's list, which can be changed or taken out, and one more to add an entry.
void addList(Rows& rows, const crowd::Group& group, std::vector<Id> crowd::Group::* list, const FieldInfo& first,
             const std::string& nextLabel, const std::string& noneAtAll) {
    const std::vector<Id>& ids = group.*list;
    for (std::size_t i = 0; i <= ids.size(); ++i) {
        FieldInfo info = first;
        info.key += std::to_string(i + 1);
        info.label = i == 0 ? first.label : nextLabel;
        info.choices.front().label = i < ids.size() ? translated("(take out)")
                                     : i == 0       ? noneAtAll
                                                    : translated("(add)");
        const auto change = [list, i](CrowdObject& any, const FieldValue& key) {
            std::vector<Id>& own = std::get<crowd::Group>(any).*list;
            own.resize(std::max(own.size(), i + 1));
            own[i] = idOfKey(std::get<std::string>(key));
            std::erase(own, Id::None);
            return Result<void>();
        };
        rows.add(std::move(info), keyOf(i < ids.size() ? ids[i] : Id::None), change, false);
    }
}

template <typename Object>
void addOwn(Rows& rows, const Object& object) {
    for (const Field<Object>& field : fieldsOf<Object>()) {
        if (field.info.key != "name") {
            rows.addFields(object, {field.info.key});
        }
    }
}

void addOwn(Rows& rows, const crowd::Stair& stair) {
    const Scene& scene = rows.scene;
    rows.addFields(stair, {"kind", "width"});
    if (stair.isEscalator()) {
        rows.addFields(stair, {"belt_speed"});
    }
    rows.addLink(stair, &crowd::Stair::lower,
                 {.key = "lower", .label = translated("Foot on"), .choices = choicesAmong(scene.storeys)});
    rows.addLink(stair, &crowd::Stair::upper,
                 {.key = "upper", .label = translated("Head on"), .choices = choicesAmong(scene.storeys)});
    const double rise = scene.storeys.at(stair.upper).level - scene.storeys.at(stair.lower).level;
    rows.sheet.show(translated("Slope"),
                    fmt::format("{:.1f}°", std::atan2(rise, (stair.head - stair.foot).norm()) * 180.0 / pi));
}

void addOwn(Rows& rows, const crowd::Gate& gate) {
    rows.addFields(gate, {"lanes", "service_time", "passage"});
    rows.add(
        {.key = "closed",
         .label = translated("Closed"),
         .help = translated("Spans in seconds or h:mm:ss, such as 60-120, 300-\nOne without an end lasts for good")},
        closingTimesText(gate.closed), [](CrowdObject& any, const FieldValue& text) {
            return parseClosingTimes(std::get<std::string>(text)).map([&any](std::vector<Interval> closed) {
                std::get<crowd::Gate>(any).closed = std::move(closed);
            });
        });
}

void addOwn(Rows& rows, const crowd::Group& group) {
    const Scene& scene = rows.scene;
    addList(rows, group, &crowd::Group::route,
            {.key = "waypoint",
             .label = translated("First to"),
             .choices = choicesAmong(scene.waypoints, translated("None"))},
            translated("then to"), translated("No waypoint"));
    if (!group.route.empty()) {
        rows.addFields(group, {"laps"});
    }
    rows.addLink(group, &crowd::Group::platform,
                 {.key = "platform",
                  .label = translated("Boards at"),
                  .choices = choicesAmong(scene.platforms, translated("No platform"))});
    if (group.platform == Id::None) {
        addList(rows, group, &crowd::Group::exits,
                {.key = "exit",
                 .label = translated("Leaves by"),
                 .help = translated("Each person takes the quickest of these"),
                 .choices = choicesAmong(scene.exits, translated("None"))},
                translated("or by"), translated("Any exit"));
    }
    rows.addFields(group, {"speed", "speed_spread", "stair_speed_up", "stair_speed_down", "least_delay", "most_delay"});
}

void addOwn(Rows& rows, const crowd::Source& source) {
    rows.addLink(source, &crowd::Source::group,
                 {.key = "group",
                  .label = translated("Group"),
                  .help = translated("It gives their speeds, delays and route"),
                  .choices = choicesAmong(rows.scene.groups, translated("None: any exit"))});
    rows.addFields(source, {"release"});
    if (source.points.empty() && source.release != crowd::Release::AtPoints) {
        rows.sheet.rows.back().info.choices.pop_back(); // Points come from a file.
    }
    const bool atRate = source.release == crowd::Release::Steady || source.release == crowd::Release::Random;
    if (source.release == crowd::Release::AtOnce) {
        rows.addFields(source, {"count", "start"});
        return;
    }
    atRate ? rows.addFields(source, {"rate", "start", "end"}) : rows.addFields(source, {"start"});
    rows.sheet.show(translated("People in all"), Unit::None, source.expectedCount());
}

void addOwn(Rows& rows, const Train& train) {
    const Scene& scene = rows.scene;
    rows.addLink(train, &Train::platform,
                 {.key = "platform", .label = translated("Platform"), .choices = choicesAmong(scene.platforms)});
    rows.add(
        {.key = "arrival",
         .label = translated("Arrival"),
         .help = translated("When the doors open, from the run's start: h:mm:ss, or seconds")},
        clockText(train.arrival),
        [](CrowdObject& any, const FieldValue& text) {
            return parseTime(std::get<std::string>(text)).map([&any](double time) {
                std::get<Train>(any).arrival = time;
            });
        },
        false);
    rows.addFields(train, {"dwell", "longest_dwell", "alighting", "aboard", "capacity"});
    rows.addLink(train, &Train::alightingGroup,
                 {.key = "group",
                  .label = translated("Alight as"),
                  .help = translated("The group of those who get off"),
                  .choices = choicesAmong(scene.groups, translated("None: any exit"))});
    rows.add({.key = "car", .label = translated("Car"), .choices = choicesOf(vehicleCatalogue())}, train.car.name,
             [](CrowdObject& any, const FieldValue& name) {
                 std::get<Train>(any).car =
                     *std::ranges::find(vehicleCatalogue(), std::get<std::string>(name), &VehicleType::name);
                 return Result<void>();
             });
    rows.addFields(train, {"cars", "doors_per_car", "door_width", "backwards", "stop_offset"});
}

} // namespace

SheetBuilder crowdSheet(const Scene& scene, const Pick& pick) {
    const std::optional<CrowdObject> any = crowdObjectOf(scene, pick.id);
    if (!any) {
        return {};
    }
    const std::optional<StationPart> part = stationPartOf(scene, pick.id);
    if (const auto corner = part && pick.part == Part::Corner ? pointOf(*part, pick.index) : std::nullopt) {
        SheetBuilder sheet{translated("Corner of {}", part->name)};
        addPoint(sheet, pick.id, pick.index, *corner, {});
        return sheet;
    }
    SheetBuilder sheet{titleOf(static_cast<CrowdKind>(any->index()))};
    if (const auto platform = scene.platforms.find(pick.id)) {
        sheet.title = translated("{} along {}", sheet.title, nameOf(scene, platform->track));
    }
    sheet.addName(scene, pick.id);
    Rows rows(scene, pick.id, sheet);
    std::visit(
        [&]<typename Object>(const Object& object) {
            addOwn(rows, object);
            if constexpr (requires { object.storey; }) {
                rows.addLink(object, &Object::storey,
                             {.key = "storey", .label = translated("Storey"), .choices = choicesAmong(scene.storeys)});
            }
        },
        *any);
    if (part) {
        addPlace(sheet, *part);
    }
    return sheet;
}

} // namespace yardwright
