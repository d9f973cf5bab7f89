#pragma once

#include "core/drawing/hump/figure_table.h"
#include "core/scene/studies/study.h"

namespace yardwright::studies {

/// One row, of the figures that matter most.
FigureTable summaryOf(Subject subject, const Case& studied);

/// That row for each case that has runs, after its overrides.
FigureTable overviewOf(const Study& study);

/// For a hump, that table. For a crowd, a row for each case and figure, with its percentiles.
std::string studyCsv(const Study& study);

/// Whether the hump has a shortfall, or someone in the crowd did not arrive, in any run.
bool fallsShort(const Study& study);

} // namespace yardwright::studies
