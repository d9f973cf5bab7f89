#include "core/io/json/rules_json.h"

#include "core/io/json/json_fields.h"

namespace yardwright {

Json rulesJson(const RuleSet& rules) {
    Json classes = Json::object();
    for (std::size_t i = 0; i < rules.classes.size(); ++i) {
        classes.add(keyOf(static_cast<TrackClass>(i)), fieldsJson(rules.classes[i]));
    }
    Json object = fieldsJson(rules);
    object.add("fouling_on_curves", listJson(rules.foulingOnCurves, fieldsJson<CurveSpacing>));
    object.add("classes", std::move(classes));
    return object;
}

RuleSet readRules(const Json& object) {
    auto rules = readFields<RuleSet>(object, {"classes", "fouling_on_curves"});
    for (const Json& row : listIn(object, "fouling_on_curves")) {
        const auto spacing = readFields<CurveSpacing>(row);
        if (!rules.foulingOnCurves.empty() && spacing.radius >= rules.foulingOnCurves.back().radius) {
            refuse(row.line, "\"fouling_on_curves\" must be in order of falling radius");
        }
        rules.foulingOnCurves.push_back(spacing);
    }
    std::vector<std::string_view> keys(rules.classes.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        keys[i] = keyOf(static_cast<TrackClass>(i));
    }
    const Json& classes = memberOf(object, "classes");
    expectKeys(classes, keys);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        rules.classes[i] = readFields<ClassRules>(memberOf(classes, keys[i]));
    }
    return rules;
}

} // namespace yardwright
