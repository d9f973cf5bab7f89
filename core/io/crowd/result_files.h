#pragma once

#include "core/crowd/results/study.h"

#include <filesystem>

namespace yardwright {

/// A row for each figure.
std::string resultsCsv(const crowd::Results& results);

/// A row for each figure, with its percentiles over the seeds.
std::string resultsCsv(const crowd::Study& study);

/// The lines of that table. A model's caveat goes with each time.
inline constexpr std::string_view spreadHeadings =
    "kind,subject,figure,unit,runs,mean,deviation,least,p5,median,p95,most,note\n";
std::string spreadRow(const crowd::Spread& spread, std::string_view caveat);

/// What a report is about. Nothing is owned.
struct CrowdReport {
    std::string title;
    const crowd::Scenario* scenario = nullptr; ///< The one that was run.
    const crowd::Results* results = nullptr;
    const crowd::Study* study = nullptr;     ///< May be null.
    const crowd::Results* variant = nullptr; ///< Another run to compare with. May be null.
    std::string variantName;
};

/// The bytes of a PDF on A4: figures, a plan of each storey with its density maps, charts, tables and the settings.
Result<std::string> reportPdf(const CrowdReport& report, const Progress& progress = {});

/// Writes it whole or not at all.
Result<void> writeReport(const CrowdReport& report, const std::filesystem::path& path, const Progress& progress = {});

} // namespace yardwright
