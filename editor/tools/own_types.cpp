#include "editor/tools/own_types.h"

namespace yardwright {

Catalogue& ownTypes() {
    static Catalogue types;
    return types;
}

Property turnoutChoice(const Scene& scene, TurnoutType& type, bool plainOnly) {
    std::vector<TurnoutType> types = typesOnOffer(scene).turnouts;
    std::erase_if(types,
                  [plainOnly](const TurnoutType& each) { return plainOnly && each.shape != TurnoutShape::Plain; });
    const auto choose = [types, &type](const FieldValue& name) {
        const auto found = std::ranges::find(types, std::get<std::string>(name), &TurnoutType::name);
        type = found == types.end() ? types.front() : *found;
        return Result<void>();
    };
    choose(type.name);
    return {{.key = "type", .label = translated("Type"), .choices = choicesOf(types)}, type.name, choose};
}

} // namespace yardwright
