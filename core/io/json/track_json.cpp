#include "core/io/json/track_json.h"

#include "core/io/json/json_fields.h"
#include "core/io/json/site_json.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

void addEasing(Json& object, const std::string& key, const Easing& easing) {
    if (easing != Easing{}) {
        object.add(key, fieldsJson(easing));
    }
}

Easing readEasing(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    if (member == nullptr) {
        return {};
    }
    const auto easing = readFields<Easing>(*member);
    if (easing.from >= easing.to) {
        refuse(member->line, R"("from" must be less than "to")");
    }
    return easing;
}

Json elementJson(const PlanElement& element) {
    Json object = Json::object();
    object.add("x", element.start.point.x());
    object.add("y", element.start.point.y());
    object.add("heading", element.start.heading);
    object.addFields(element);
    addEasing(object, "easing", element.easing);
    return object;
}

Alignment readPlan(const Json& track) {
    static const FieldInfo x{"x", translated("A coordinate"), Unit::Metres, coordinateRange};
    static const FieldInfo y{"y", translated("A coordinate"), Unit::Metres, coordinateRange};
    static const FieldInfo heading{"heading", translated("A heading in radians"), Unit::None, {-4.0 * pi, 4.0 * pi}};
    std::vector<PlanElement> elements;
    for (const Json& row : listIn(track, "plan")) {
        auto element = readFields<PlanElement>(row, {"x", "y", "heading", "easing"});
        element.start = {{numberIn(row, x), numberIn(row, y)}, numberIn(row, heading)};
        element.easing = readEasing(row, "easing");
        elements.push_back(element);
    }
    if (elements.empty()) {
        refuse(memberOf(track, "plan").line, "a plan needs at least one element");
    }
    return Alignment(std::move(elements));
}

Profile readProfile(const Json& track) {
    std::vector<GradientPoint> points;
    for (const Json& row : listIn(track, "profile")) {
        const auto point = readFields<GradientPoint>(row);
        if (!points.empty() && point.distance <= points.back().distance) {
            refuse(row.line, "this gradient point does not lie beyond the one before");
        }
        points.push_back(point);
    }
    if (points.size() < 2) {
        refuse(memberOf(track, "profile").line, "a profile needs at least two points");
    }
    return Profile(std::move(points));
}

Json cantPointJson(const CantPoint& point) {
    Json object = fieldsJson(point);
    addEasing(object, "ramp", point.ramp);
    return object;
}

Cant readCant(const Json& track) {
    Cant cant;
    for (const Json& row : listIn(track, "cant")) {
        cant.push_back(readFields<CantPoint>(row, {"ramp"}));
        cant.back().ramp = readEasing(row, "ramp");
    }
    return cant;
}

} // namespace

void addTrack(Json& object, const Track& track) {
    object.addFields(track);
    addLayerId(object, track.layer);
    object.addUnlessEmpty("plan", listJson(track.plan.elements(), elementJson));
    object.addUnlessEmpty("profile", listJson(track.profile.points(), fieldsJson<GradientPoint>));
    object.addUnlessEmpty("classes", listJson(track.classes, fieldsJson<ClassChange>));
    object.addUnlessEmpty("cant", listJson(track.cant, cantPointJson));
    object.addUnlessEmpty("chainage_jumps", listJson(track.chainageJumps, fieldsJson<ChainageJump>));
}

Track readTrack(const Json& object) {
    auto track = readFields<Track>(object, {"id", "layer", "plan", "profile", "classes", "cant", "chainage_jumps"});
    track.layer = layerIdIn(object);
    track.plan = readPlan(object);
    track.profile = readProfile(object);
    track.classes = readRows<ClassChange>(object, "classes");
    track.cant = readCant(object);
    track.chainageJumps = readRows<ChainageJump>(object, "chainage_jumps");
    if (const Result<void> valid = validate(track); !valid) {
        refuse(object.line, "track \"{}\": {}", track.name, valid.error().cause);
    }
    return track;
}

} // namespace yardwright
