#pragma once

#include "core/base/fields.h"

#include <string>
#include <string_view>
#include <vector>

namespace yardwright {

/// A JSON value that knows its line, and keeps an object's members in order.
struct Json {
    enum class Kind { Null, Scalar, List, Object };

    Kind kind = Kind::Null;
    FieldValue scalar;
    std::vector<Json> items; ///< Of a list, or the members of an object.
    std::string key;         ///< Under which an object holds this value.
    int line = 0;            ///< Where it starts, if it was parsed.
    int since = 0;           ///< The scene format that a reader must know to read this value.

    static Json of(FieldValue value) { return {Kind::Scalar, std::move(value)}; }
    static Json list() { return {Kind::List}; }
    static Json object() { return {Kind::Object}; }

    /// Adds a member to an object.
    void add(std::string name, Json value) {
        value.key = std::move(name);
        items.push_back(std::move(value));
    }
    void add(std::string name, FieldValue value) { add(std::move(name), of(std::move(value))); }

    void addUnlessEmpty(std::string name, Json value, int version = 0) {
        if (!value.items.empty()) {
            add(std::move(name), std::move(value));
            items.back().since = version;
        }
    }

    /// Adds every scalar of a struct to an object.
    template <typename Owner>
    void addFields(const Owner& owner) {
        for (const Field<Owner>& field : fieldsOf<Owner>()) {
            static const Owner usual{};
            if (field.info.since == 0 || field.get(owner) != field.get(usual)) {
                add(field.info.key, field.get(owner));
                items.back().since = field.info.since;
            }
        }
    }

    /// An object's member, or null.
    [[nodiscard]] const Json* find(std::string_view name) const {
        const auto found = std::ranges::find(items, name, &Json::key);
        return kind != Kind::Object || found == items.end() ? nullptr : &*found;
    }
};

template <typename Owner>
Json fieldsJson(const Owner& owner) {
    Json object = Json::object();
    object.addFields(owner);
    return object;
}

/// A list of what `convert` makes of each item.
template <typename Items, typename Convert>
Json listJson(const Items& items, const Convert& convert) {
    Json list = Json::list();
    for (const auto& item : items) {
        list.items.push_back(convert(item));
    }
    return list;
}

inline constexpr std::size_t deepestJson = 32;
inline constexpr std::size_t mostJsonValues = 5'000'000;

/// Reads UTF-8, with or without a byte order mark. Refuses a repeated key, and more depth or values than the limits.
Result<Json> parseJson(std::string_view text);

/// The text in quotes, escaped.
std::string jsonString(const std::string& text);

/// Indented, with each row of a table on one line so that it diffs well. Numbers have the fewest digits that read back
/// exactly; one that is not finite becomes null.
std::string jsonText(const Json& json);

} // namespace yardwright
