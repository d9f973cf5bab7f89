#include "core/scene/studies/seeds.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <algorithm>
#include <charconv>

namespace yardwright::studies {
namespace {

std::optional<int> seedIn(std::string_view text) {
    text = trimmed(text);
    int seed = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), seed);
    const bool whole = fault == std::errc() && end == text.data() + text.size();
    return whole && seed >= 0 && seed <= lastSeed ? std::optional(seed) : std::nullopt;
}

} // namespace

Result<Seeds> parseSeeds(std::string_view text) {
    Seeds seeds;
    for (std::size_t start = 0; start <= text.size();) {
        const std::string_view range = text.substr(start, text.find(',', start) - start);
        start += range.size() + 1;
        const std::size_t dash = range.find('-');
        const std::optional<int> first = seedIn(range.substr(0, dash));
        const std::optional<int> last = dash == std::string_view::npos ? first : seedIn(range.substr(dash + 1));
        if (!first || !last || *last < *first) {
            return fail("\"{:.40}\" is not a seed from 0 to {}, or a rising range such as 1-100", wellFormed(range),
                        lastSeed);
        }
        if (seeds.size() + static_cast<std::size_t>(*last - *first) >= mostStudyRuns) {
            return fail("there are more seeds than the limit of {}", mostStudyRuns);
        }
        for (int seed = *first; seed <= *last; ++seed) {
            seeds.push_back(seed);
        }
    }
    std::ranges::sort(seeds);
    if (const auto twice = std::ranges::adjacent_find(seeds); twice != seeds.end()) {
        return fail("seed {} is given twice", *twice);
    }
    return seeds;
}

std::string seedsText(const Seeds& seeds) {
    std::string text;
    for (auto first = seeds.begin(); first != seeds.end();) {
        auto last = first;
        while (last + 1 != seeds.end() && *(last + 1) == *last + 1) {
            ++last;
        }
        text += fmt::format("{}{}", text.empty() ? "" : ",", *first);
        text += last == first ? "" : fmt::format("-{}", *last);
        first = last + 1;
    }
    return text;
}

} // namespace yardwright::studies
