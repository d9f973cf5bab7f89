#include "core/io/json/shunting_json.h"

#include "core/io/json/json_fields.h"

#include <array>

namespace yardwright {
namespace {

constexpr std::array visitorKeys{"name", "load", "resistance"};

void addId(Json& object, std::string key, Id id) {
    if (id != Id::None) {
        object.add(std::move(key), static_cast<double>(static_cast<std::uint32_t>(id)));
    }
}

Id idIn(const Json& object, const std::string& key) {
    const FieldInfo field{.key = key, .label = translated("An id"), .range = {1.0, 2e9}, .whole = true};
    return object.find(key) == nullptr ? Id::None
                                       : static_cast<Id>(static_cast<std::uint32_t>(numberIn(object, field)));
}

std::span<const Json> rowsIn(const Json& object, std::string_view key, std::size_t limit) {
    const std::span<const Json> rows = listIn(object, key);
    if (rows.size() > limit) {
        refuse(rows[limit].line, "\"{}\" holds more than the limit of {} rows", key, limit);
    }
    return rows;
}

std::vector<PlanStep> readPlan(const Json& object) {
    std::vector<PlanStep> plan;
    for (const Json& row : rowsIn(object, "plan", mostPlanSteps)) {
        auto step = readFields<PlanStep>(row, {"subject"});
        step.subject = idIn(row, "subject");
        orRefuse(validate(step), row.line);
        if (!plan.empty() && step.time < plan.back().time) {
            refuse(row.line, "this step of the plan comes earlier than the one before it");
        }
        plan.push_back(step);
    }
    return plan;
}

CutRow readCutRow(const Json& row, const std::function<VehicleType(const Json& row)>& typeOf) {
    CutRow cut;
    if (row.find("vehicle") != nullptr) {
        expectKeys(row, {"vehicle", "track"});
        cut.vehicle = idIn(row, "vehicle");
    } else {
        expectKeys(row, {"name", "type", "load", "resistance", "track"});
        cut.visitor.type = typeOf(row);
        for (const char* key : visitorKeys) {
            const Field<Vehicle>& field = fieldOf<Vehicle>(key);
            field.set(cut.visitor, valueIn(row, field.info, field.get(cut.visitor)));
        }
    }
    cut.track = idIn(row, "track");
    return cut;
}

} // namespace

void addShunting(Json& root, const Shunting& shunting,
                 const std::function<std::string(const VehicleType&)>& keyOfType) {
    Json object = Json::object();
    object.addUnlessEmpty("running", fieldsJson(shunting.running));
    Json hump = fieldsJson(shunting.hump);
    addId(hump, "track", shunting.hump.track);
    object.addUnlessEmpty("hump", std::move(hump));
    object.addUnlessEmpty("plan", listJson(shunting.plan, [](const PlanStep& step) {
                              Json row = fieldsJson(step);
                              addId(row, "subject", step.subject);
                              return row;
                          }));
    object.addUnlessEmpty("cut_list", listJson(shunting.cutList, [&keyOfType](const CutRow& cut) {
                              Json row = Json::object();
                              addId(row, "vehicle", cut.vehicle);
                              if (cut.vehicle == Id::None) {
                                  for (const char* key : visitorKeys) {
                                      row.add(key, fieldOf<Vehicle>(key).get(cut.visitor));
                                  }
                                  row.add("type", keyOfType(cut.visitor.type));
                              }
                              addId(row, "track", cut.track);
                              return row;
                          }));
    root.addUnlessEmpty(std::string(shuntingKey), std::move(object), 4);
}

Shunting readShunting(const Json& root, const std::function<VehicleType(const Json& row)>& typeOf) {
    Shunting shunting;
    const Json* object = root.find(shuntingKey);
    if (object == nullptr) {
        return shunting;
    }
    expectKeys(*object, {"running", "hump", "plan", "cut_list"});
    if (const Json* running = object->find("running")) {
        shunting.running = readFields<RunningSettings>(*running);
    }
    if (const Json* hump = object->find("hump")) {
        shunting.hump = readFields<HumpSettings>(*hump, {"track"});
        shunting.hump.track = idIn(*hump, "track");
    }
    shunting.plan = readPlan(*object);
    for (const Json& row : rowsIn(*object, "cut_list", mostCutRows)) {
        shunting.cutList.push_back(readCutRow(row, typeOf));
    }
    return shunting;
}

} // namespace yardwright
