#include "core/io/osm/remarks.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace yardwright::osm {

void Remarks::add(std::string_view kind, std::string example) {
    constexpr std::size_t mostExamples = 8;
    const auto known = std::ranges::find(kinds_, kind, &Kind::text);
    Kind& entry = known != kinds_.end() ? *known : kinds_.emplace_back(Kind{std::string(kind)});
    if (!example.empty() && std::ranges::count(entry.examples, example) > 0) {
        return;
    }
    ++entry.count;
    if (!example.empty() && entry.examples.size() < mostExamples) {
        entry.examples.push_back(std::move(example));
    }
}

std::vector<Error> Remarks::warnings(const std::string& file) const {
    std::vector<Error> all;
    for (const Kind& kind : kinds_) {
        const std::size_t more = kind.count - kind.examples.size();
        all.push_back({kind.examples.empty() ? kind.text
                                             : fmt::format("{}: {}{}", kind.text, fmt::join(kind.examples, ", "),
                                                           more > 0 ? translated(" and {} more", more) : ""),
                       file});
    }
    return all;
}

} // namespace yardwright::osm
