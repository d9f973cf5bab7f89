// A study is one run of a scene for each of its cases and seeds. It keeps every run's figures and no sums, so that its
// parts merge into just what one process would have made.
#pragma once

#include "core/crowd/results/study.h"
#include "core/scene/studies/overrides.h"
#include "core/scene/studies/seeds.h"

#include <map>

namespace yardwright::studies {

/// Of all runs together; so that a study's file stays within what can be read.
inline constexpr std::size_t mostStudyFigures = 3'000'000;

/// One for each measure. Nothing if it did not come about.
using RunFigures = std::vector<std::optional<double>>;

struct Case {
    std::vector<crowd::Measure> measures; ///< Without labels. Empty until it has a run.
    std::string caveat;                   ///< What must be said with its times.
    std::map<int, RunFigures> runs;       ///< By seed.

    /// One figure of the whole run, from each run in which it came about.
    [[nodiscard]] std::vector<double> valuesOf(std::string_view key) const;
    [[nodiscard]] std::vector<crowd::Spread> spreads() const;

    bool operator==(const Case&) const = default;
};

struct Study {
    Subject subject = Subject::Hump;
    std::string program;     ///< The version that ran it.
    std::string fingerprint; ///< Of the scene before any override.
    Seeds seeds;             ///< That each case is to have. A part has only some of the runs.
    std::map<Overrides, Case> cases;

    [[nodiscard]] std::size_t runCount() const;

    bool operator==(const Study&) const = default;
};

/// Fails if a study of so many cases and seeds, with so many figures in a run, is past a limit.
Result<void> checkSize(std::size_t cases, std::size_t seeds, std::size_t figures);

/// Adds a part's cases, seeds and runs, and gives how many of its runs were there already. On failure the whole is
/// unusable.
Result<std::size_t> mergeInto(Study& whole, Study part);

/// A sentence for each of the first few cases that lack runs, and for a hole in the seeds.
std::vector<std::string> gapsOf(const Study& study);

} // namespace yardwright::studies
