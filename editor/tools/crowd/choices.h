// Lists of a scene's objects to choose from. A choice's key is the object's id.
#pragma once

#include "core/scene/scene.h"

namespace yardwright {

inline std::string keyOf(Id id) {
    return std::to_string(static_cast<std::uint32_t>(id));
}

/// None for a key that is no id.
inline Id idOfKey(const std::string& key) {
    return static_cast<Id>(static_cast<std::uint32_t>(parseNumber(key).value_or(0.0)));
}

/// With a label for None, that comes first.
template <typename Object>
std::vector<Choice> choicesAmong(const Table<Object>& table, const std::string& none = {}) {
    std::vector<Choice> choices;
    if (!none.empty()) {
        choices.push_back({keyOf(Id::None), none});
    }
    for (const auto& object : table) {
        choices.push_back({keyOf(object->id), object->name});
    }
    return choices;
}

} // namespace yardwright
