#pragma once

#include <fmt/format.h>

#include <map>
#include <set>
#include <string>

namespace yardwright::osm {

/// Gives out names, each once. It never counts up a number from the map, which would make it another object's.
class NameBook {
public:
    /// The name itself, and after that "Name (2)" and so on.
    std::string named(const std::string& name) {
        std::string candidate = name;
        while (!taken_.insert(candidate).second) {
            candidate = fmt::format("{} ({})", name, ++repeats_[name] + 1);
        }
        return candidate;
    }

    /// "Kind 1", "Kind 2" and so on.
    std::string numbered(const std::string& kind) { return named(fmt::format("{} {}", kind, ++counts_[kind])); }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
    std::map<std::string, int> counts_;
};

} // namespace yardwright::osm
