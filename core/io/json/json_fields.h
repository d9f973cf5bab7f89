#pragma once

#include "core/io/json/json.h"
#include "core/io/refusal.h"

#include <span>

namespace yardwright {

// Strict reading of parsed JSON. Each function refuses, with the line, what is missing, mistyped or out of range.

/// Refuses anything but an object that has no other keys than these.
void expectKeys(const Json& object, const std::vector<std::string_view>& keys);

const Json& memberOf(const Json& object, std::string_view key);

/// The items of a member that is a list. One that is absent has none.
std::span<const Json> listIn(const Json& object, std::string_view key);

/// The same for a member that is an object with keys of the user's choice.
std::span<const Json> membersIn(const Json& object, std::string_view key);

const std::string& textIn(const Json& object, std::string_view key);
double numberIn(const Json& object, const FieldInfo& field);

/// The field's value, of the same type as `usual`. Only a field that a later format added, or free text other than a
/// name, may be absent, and is then `usual`.
FieldValue valueIn(const Json& object, const FieldInfo& field, const FieldValue& usual);

/// A struct's scalars, from an object that holds those and at most the other keys.
template <typename Owner>
Owner readFields(const Json& object, std::vector<std::string_view> otherKeys = {}) {
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        otherKeys.push_back(field.info.key);
    }
    expectKeys(object, otherKeys);
    Owner owner;
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        field.set(owner, valueIn(object, field.info, field.get(owner)));
    }
    return owner;
}

/// A list of structs that have only scalars.
template <typename Owner>
std::vector<Owner> readRows(const Json& object, std::string_view key) {
    std::vector<Owner> rows;
    for (const Json& row : listIn(object, key)) {
        rows.push_back(readFields<Owner>(row));
    }
    return rows;
}

} // namespace yardwright
