#include "core/io/json/json_fields.h"

#include <fmt/ranges.h>

namespace yardwright {
namespace {

std::string_view kindOf(const Json& json) {
    if (json.kind == Json::Kind::Scalar) {
        if (std::holds_alternative<double>(json.scalar)) {
            return translatable("a number");
        }
        return std::holds_alternative<bool>(json.scalar) ? translatable("true or false") : translatable("text");
    }
    if (json.kind == Json::Kind::Null) {
        return "null";
    }
    return json.kind == Json::Kind::List ? translatable("a list") : translatable("an object");
}

void expectLike(const Json& json, const Json& example) {
    if (kindOf(json) != kindOf(example)) {
        refuse(json.line, "{} must be {}, not {}", json.key.empty() ? translated("this") : jsonString(json.key),
               translationOf(kindOf(example)), translationOf(kindOf(json)));
    }
}

std::span<const Json> itemsIn(const Json& object, std::string_view key, const Json& example) {
    const Json* member = object.find(key);
    if (member == nullptr) {
        return {};
    }
    expectLike(*member, example);
    return member->items;
}

} // namespace

void expectKeys(const Json& object, const std::vector<std::string_view>& keys) {
    expectLike(object, Json::object());
    for (const Json& member : object.items) {
        if (std::ranges::find(keys, member.key) == keys.end()) {
            refuse(member.line, "unknown key \"{:.60}\"; the keys here are {}", member.key, fmt::join(keys, ", "));
        }
    }
}

const Json& memberOf(const Json& object, std::string_view key) {
    expectLike(object, Json::object());
    const Json* member = object.find(key);
    if (member == nullptr) {
        refuse(object.line, "\"{}\" is missing", key);
    }
    return *member;
}

std::span<const Json> listIn(const Json& object, std::string_view key) {
    return itemsIn(object, key, Json::list());
}

std::span<const Json> membersIn(const Json& object, std::string_view key) {
    return itemsIn(object, key, Json::object());
}

const std::string& textIn(const Json& object, std::string_view key) {
    const Json& member = memberOf(object, key);
    expectLike(member, Json::of(std::string()));
    return std::get<std::string>(member.scalar);
}

double numberIn(const Json& object, const FieldInfo& field) {
    return std::get<double>(valueIn(object, field, 0.0));
}

FieldValue valueIn(const Json& object, const FieldInfo& field, const FieldValue& usual) {
    const bool isRemark = std::holds_alternative<std::string>(usual) && field.choices.empty() && field.key != "name";
    if ((isRemark || field.since > 0) && object.find(field.key) == nullptr) {
        return usual;
    }
    const Json& member = memberOf(object, field.key);
    expectLike(member, Json::of(usual));
    if (const Result<void> valid = validate(field, member.scalar); !valid) {
        refuse(member.line, "\"{}\": {}", field.key, valid.error().cause);
    }
    return member.scalar;
}

} // namespace yardwright
