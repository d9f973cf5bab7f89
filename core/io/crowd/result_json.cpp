#include "core/io/crowd/result_json.h"

namespace yardwright {

Json measureJson(const crowd::Measure& measure) {
    Json object = Json::object();
    object.add("kind", measure.kind);
    object.add("subject", measure.subject.empty() ? Json() : Json::of(measure.subject));
    object.add("figure", measure.key);
    object.add("unit", measure.unit.empty() ? Json() : Json::of(measure.unit));
    return object;
}

Json spreadJson(const crowd::Spread& spread) {
    Json object = measureJson(spread.measure);
    object.add("runs", static_cast<double>(spread.runs));
    for (const auto& [key, value] : {std::pair{"mean", spread.mean},
                                     {"deviation", spread.deviation},
                                     {"least", spread.least},
                                     {"p5", spread.low},
                                     {"median", spread.median},
                                     {"p95", spread.high},
                                     {"most", spread.most}}) {
        object.add(key, spread.runs > 0 ? Json::of(value) : Json());
    }
    return object;
}

} // namespace yardwright
