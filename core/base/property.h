#pragma once

#include "core/base/fields.h"

namespace yardwright {

/// One value on show, and how to change it.
struct Property {
    FieldInfo info;
    FieldValue value;
    std::function<Result<void>(const FieldValue&)> set; ///< Gets validated values. Empty if the value only shows.
};

struct PropertySheet {
    std::string title;
    std::vector<Property> properties;
};

/// A property that changes a field of a struct in place. The struct must outlive it.
template <typename Owner>
Property propertyOf(Owner& owner, std::string_view key) {
    const Field<Owner>& field = fieldOf<Owner>(key);
    return {field.info, field.get(owner), [&owner, &field](const FieldValue& value) {
                field.set(owner, value);
                return Result<void>();
            }};
}

/// A choice among things that have names, each its own key.
template <typename Named>
std::vector<Choice> choicesOf(const std::vector<Named>& things) {
    std::vector<Choice> choices;
    choices.reserve(things.size());
    for (const Named& thing : things) {
        choices.push_back({thing.name, thing.name});
    }
    return choices;
}

} // namespace yardwright
