#include "core/io/dxf/groups.h"

#include "core/base/units.h"
#include "core/io/line_scanner.h"
#include "core/io/refusal.h"
#include "core/io/text_blocks.h"

#include <algorithm>
#include <charconv>

namespace yardwright::dxf {
namespace {

constexpr int commentCode = 999;
constexpr int flagsCode = 70;

} // namespace

double Group::number() const {
    // Some exporters follow the locale's decimal comma.
    std::string digits(value);
    std::ranges::replace(digits, ',', '.');
    const std::optional<double> parsed = parseNumber(digits);
    if (!parsed) {
        refuse(line, "{} is not a number", quotedWord(value));
    }
    return *parsed;
}

std::string_view Record::text(int code) const {
    const auto found = std::ranges::find(groups, code, &Group::code);
    return found == groups.end() ? std::string_view() : found->value;
}

double Record::number(int code, double usual) const {
    const auto found = std::ranges::find(groups, code, &Group::code);
    return found == groups.end() ? usual : found->number();
}

bool Record::hasFlag(int flag) const {
    return (static_cast<int>(std::clamp(number(flagsCode), 0.0, 65535.0)) & flag) != 0;
}

std::vector<double> Record::numbers(int code) const {
    std::vector<double> found;
    for (const Group& group : groups) {
        if (group.code == code) {
            found.push_back(group.number());
        }
    }
    return found;
}

std::vector<Group> groupsOf(std::string_view text) {
    std::vector<Group> groups;
    int line = 0;
    while (!text.empty()) {
        const std::string_view digits = trimmed(takeLine(text));
        ++line;
        if (digits.empty()) {
            continue;
        }
        int code = 0;
        const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), code);
        if (fault != std::errc() || end != digits.data() + digits.size()) {
            refuse(line, "{}{} is no group code", groups.empty() ? translated("this is not a DXF file: ") : "",
                   quotedWord(digits));
        }
        const Group group{code, ++line, trimmed(takeLine(text))};
        if (code == 0 && group.value == "EOF") {
            return groups;
        }
        if (code != commentCode) {
            groups.push_back(group);
        }
    }
    if (groups.empty() || groups.back().value != "ENDSEC") {
        refuse(line, "{}",
               groups.empty() ? translated("the file is empty")
                              : translated("the file ends in the middle of a section"));
    }
    return groups;
}

std::vector<Record> recordsOf(std::span<const Group> groups) {
    std::vector<Record> records;
    for (auto start = std::ranges::find(groups, 0, &Group::code); start != groups.end();) {
        const auto end = std::ranges::find(start + 1, groups.end(), 0, &Group::code);
        records.push_back({start->value, start->line, {start + 1, end}});
        start = end;
    }
    return records;
}

} // namespace yardwright::dxf
