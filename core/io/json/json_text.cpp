#include "core/io/json/json.h"

#include <cmath>

namespace yardwright {
namespace {

std::string scalarText(const FieldValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return jsonString(*text);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        // Adding zero turns -0 into 0.
        return std::isfinite(*number) ? fmt::format("{}", *number + 0.0) : "null";
    }
    return std::get<bool>(value) ? "true" : "false";
}

/// Whether the value is, or holds, a list of more than scalars.
bool holdsTable(const Json& json) {
    return std::ranges::any_of(json.items, [&json](const Json& item) {
        return (json.kind == Json::Kind::List && !item.items.empty()) || holdsTable(item);
    });
}

void append(std::string& text, const Json& json, std::size_t depth, bool inList) {
    if (json.kind == Json::Kind::Null || json.kind == Json::Kind::Scalar) {
        text += json.kind == Json::Kind::Null ? "null" : scalarText(json.scalar);
        return;
    }
    const bool isList = json.kind == Json::Kind::List;
    const bool oneLine = json.items.empty() || ((inList || isList) && !holdsTable(json));
    const auto breakLine = [&](std::size_t indent) { text.append("\n").append(2 * indent, ' '); };
    text += isList ? '[' : '{';
    for (const Json& item : json.items) {
        if (&item != json.items.data()) {
            text += oneLine ? ", " : ",";
        }
        if (!oneLine) {
            breakLine(depth + 1);
        }
        if (!isList) {
            text.append(jsonString(item.key)).append(": ");
        }
        append(text, item, depth + 1, inList || isList);
    }
    if (!oneLine) {
        breakLine(depth);
    }
    text += isList ? ']' : '}';
}

} // namespace

std::string jsonText(const Json& json) {
    std::string text;
    append(text, json, 0, false);
    text += '\n';
    return text;
}

} // namespace yardwright
