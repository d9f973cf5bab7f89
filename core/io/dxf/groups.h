// A text DXF file as records of numbered values. Everything here throws a Refusal.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace yardwright::dxf {

struct Group {
    int code = 0;
    int line = 0; ///< Of the value.
    std::string_view value;

    [[nodiscard]] double number() const;
};

/// The groups from one of code 0 up to the next.
struct Record {
    std::string_view kind;
    int line = 0;
    std::span<const Group> groups;

    [[nodiscard]] std::string_view text(int code) const;
    [[nodiscard]] double number(int code, double usual = 0.0) const;
    [[nodiscard]] bool hasFlag(int flag) const;
    [[nodiscard]] std::vector<double> numbers(int code) const;
};

/// Up to the EOF record. The text must outlive them.
std::vector<Group> groupsOf(std::string_view text);

std::vector<Record> recordsOf(std::span<const Group> groups);

} // namespace yardwright::dxf
