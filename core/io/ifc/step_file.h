// The clear text of ISO 10303-21, in which IFC is written.
#pragma once

#include "core/geometry/vectors.h"

#include <fmt/format.h>

#include <random>
#include <string>
#include <vector>

namespace yardwright::ifc {

/// A number that reads back exactly, with the decimal point that the format demands.
std::string real(double value);

/// In quotes, with all but printable ASCII escaped.
std::string stringOf(std::string_view text);

/// The same, cut to the 255 letters that a label may have.
std::string label(std::string_view text);

std::string listOf(const std::vector<std::string>& items);

class StepFile {
public:
    /// Adds an entity, such as `IFCLINE(#1,#2)`, and gives the reference to it.
    template <typename... Args>
    std::string add(fmt::format_string<Args...> entity, Args&&... args) {
        std::string reference = fmt::format("#{}", ++count_);
        data_ += fmt::format("{}={};\n", reference, fmt::format(entity, std::forward<Args>(args)...));
        return reference;
    }

    /// The ids that follow depend on the key alone, so that an object has the same ones in each export.
    void seedIds(std::string_view key);

    /// A new GlobalId, in quotes.
    std::string newId();

    std::string point(const Vec2& at);
    std::string placement(const Pose& pose);

    [[nodiscard]] std::string text(std::string_view fileName, std::string_view author,
                                   std::string_view organisation) const;

private:
    std::string data_;
    std::size_t count_ = 0;
    std::mt19937_64 random_;
};

} // namespace yardwright::ifc
