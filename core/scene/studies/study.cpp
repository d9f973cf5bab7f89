#include "core/scene/studies/study.h"

namespace yardwright::studies {
namespace {

std::vector<double> columnOf(const Case& studied, std::size_t measure) {
    std::vector<double> values;
    for (const auto& [seed, figures] : studied.runs) {
        if (const std::optional<double>& value = figures[measure]) {
            values.push_back(*value);
        }
    }
    return values;
}

std::string nameOf(const Overrides& overrides) {
    return overrides.empty() ? "the study" : "the case " + overridesText(overrides);
}

Result<void> checkAlike(const Study& whole, const Study& part) {
    if (part.subject != whole.subject) {
        return fail("studies of a hump and of a crowd cannot be merged");
    }
    if (part.program != whole.program) {
        return fail("it was run by version {}, and the parts before it by {}", part.program, whole.program);
    }
    if (part.fingerprint != whole.fingerprint) {
        return fail("it is of another scene than the parts before it, or was run with other flags; "
                    "parts may differ only in their seeds and in the values of their overrides");
    }
    if (!std::ranges::equal(part.cases.begin()->first, whole.cases.begin()->first, {}, &Override::key,
                            &Override::key)) {
        return fail("it overrides other parameters than the parts before it; give each part the same keys");
    }
    return {};
}

Result<std::size_t> mergeInto(Case& whole, Case part, const Overrides& overrides) {
    if (whole.runs.empty()) {
        whole = std::move(part);
        return 0;
    }
    if (!part.runs.empty() && part.measures != whole.measures) {
        return fail("it has other figures for {} than the parts before it", nameOf(overrides));
    }
    whole.runs.merge(part.runs);
    for (const auto& [seed, figures] : part.runs) {
        if (figures != whole.runs.at(seed)) {
            return fail("its run of {} with seed {} differs from that of a part before it", nameOf(overrides), seed);
        }
    }
    return part.runs.size();
}

} // namespace

std::vector<double> Case::valuesOf(std::string_view key) const {
    const auto found = std::ranges::find_if(
        measures, [key](const crowd::Measure& measure) { return measure.subject.empty() && measure.key == key; });
    return found == measures.end() ? std::vector<double>()
                                   : columnOf(*this, static_cast<std::size_t>(found - measures.begin()));
}

std::vector<crowd::Spread> Case::spreads() const {
    std::vector<crowd::Spread> all;
    for (std::size_t measure = 0; measure < measures.size(); ++measure) {
        all.push_back(crowd::spreadOf(measures[measure], columnOf(*this, measure)));
    }
    return all;
}

std::size_t Study::runCount() const {
    std::size_t count = 0;
    for (const auto& [overrides, studied] : cases) {
        count += studied.runs.size();
    }
    return count;
}

Result<void> checkSize(std::size_t cases, std::size_t seeds, std::size_t figures) {
    if (cases > mostCases) {
        return fail("the study has more cases than the limit of {}", mostCases);
    }
    if (cases * seeds > mostStudyRuns) {
        return fail("the study has {} runs, and the limit is {}", cases * seeds, mostStudyRuns);
    }
    // A case's summary takes as much room as so many runs.
    constexpr std::size_t summary = 14;
    if (cases * (seeds + summary) * figures > mostStudyFigures) {
        return fail("the study's {} runs of {} figures each, with their summaries, are past the limit of {} figures",
                    cases * seeds, figures, mostStudyFigures);
    }
    return {};
}

Result<std::size_t> mergeInto(Study& whole, Study part) {
    if (const Result<void> alike = checkAlike(whole, part); !alike) {
        return failure(alike);
    }
    Seeds seeds;
    std::ranges::set_union(whole.seeds, part.seeds, std::back_inserter(seeds));
    whole.seeds = std::move(seeds);
    std::size_t repeated = 0;
    std::size_t figures = 0;
    for (auto& [overrides, studied] : part.cases) {
        figures = std::max(figures, studied.measures.size());
        const Result<std::size_t> again = mergeInto(whole.cases[overrides], std::move(studied), overrides);
        if (!again) {
            return again;
        }
        repeated += *again;
    }
    return checkSize(whole.cases.size(), whole.seeds.size(), figures).map([repeated] { return repeated; });
}

std::vector<std::string> gapsOf(const Study& study) {
    constexpr std::size_t mostNamed = 5;
    std::vector<std::string> gaps;
    std::size_t lacking = 0;
    for (const auto& [overrides, studied] : study.cases) {
        if (studied.runs.size() < study.seeds.size() && ++lacking <= mostNamed) {
            Seeds missing = study.seeds;
            std::erase_if(missing, [&runs = studied.runs](int seed) { return runs.contains(seed); });
            gaps.push_back(fmt::format("{} lacks the runs with seeds {:.200}", nameOf(overrides), seedsText(missing)));
        }
    }
    if (lacking > mostNamed) {
        gaps.push_back(fmt::format("in all, {} cases lack runs", lacking));
    }
    if (study.seeds.back() - study.seeds.front() >= std::ssize(study.seeds)) {
        gaps.push_back(fmt::format("the seeds {:.200} have a hole, so a part may be missing", seedsText(study.seeds)));
    }
    return gaps;
}

} // namespace yardwright::studies
