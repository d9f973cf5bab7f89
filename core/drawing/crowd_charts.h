// A crowd's results as charts and tables, which the editor, the command line and the report all show.
#pragma once

#include "core/crowd/results/study.h"
#include "core/drawing/chart.h"

#include <array>

namespace yardwright {

struct TitledChart {
    std::string key; ///< "egress", "present", "flow", "density", "speed", "queues" or "seeds".
    std::string title;
    Chart chart;
};

/// Those for which the scenario has something to show. The egress curve is always there, and comes first.
std::vector<TitledChart> chartsOf(const crowd::Results& results);

/// The egress curve's median and percentiles over the seeds, and how the egress time is distributed.
std::vector<TitledChart> chartsOf(const crowd::Study& study);

/// Both variants in each chart.
std::vector<TitledChart> chartsOf(const crowd::Results& first, const crowd::Results& second,
                                  const std::array<std::string, 2>& names);

/// Cells are ready to show. The first column names the row, and the others mostly hold numbers.
struct TextTable {
    std::string key; ///< "summary", "trains", "groups", "exits", "lines", "areas", "queues", "stranded" and so on.
    std::string title;
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
    std::string note; ///< To go under it, such as the model's caveat. Mostly empty.
};

/// Those that have rows, the summary first.
std::vector<TextTable> tablesOf(const crowd::Results& results);

/// Each figure with its percentiles.
TextTable tableOf(const crowd::Study& study);

/// Each figure of both variants, and the change.
TextTable tableOf(const crowd::Results& first, const crowd::Results& second, const std::array<std::string, 2>& names);

/// The same for the medians of two studies.
TextTable tableOf(const crowd::Study& first, const crowd::Study& second, const std::array<std::string, 2>& names);

/// The model, and every parameter that it uses.
TextTable tableOf(const crowd::Settings& settings);

/// Such as "All 500 people arrived, the last at 312.4 s."
std::string outcomeOf(const crowd::Results& results);

/// Red, green and blue from 0 to 255: the blue to red that planners' maps use.
std::array<int, 3> colourOf(crowd::ServiceLevel level);

} // namespace yardwright
