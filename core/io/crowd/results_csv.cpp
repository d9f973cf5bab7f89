#include "core/base/csv_cells.h"
#include "core/io/crowd/result_files.h"

namespace yardwright {
namespace {

std::string cellsOf(const crowd::Measure& measure) {
    return fmt::format("{},{},{},{}", measure.kind, textCell(measure.subject), measure.key, measure.unit);
}

std::string cellOf(const std::optional<double>& value) {
    return value ? formatNumber(*value, Unit::None) : "";
}

std::string_view caveatInEnglish(const crowd::Results& results) {
    const InEnglish english;
    return results.caveat();
}

/// The model's caveat goes with each time.
std::string noteOf(const crowd::Measure& measure, std::string_view caveat) {
    return measure.unit == "s" && !caveat.empty() ? textCell(caveat) : "";
}

} // namespace

std::string resultsCsv(const crowd::Results& results) {
    std::string text = "kind,subject,figure,unit,value,note\n";
    for (const auto& [measure, value] : crowd::figuresOf(results)) {
        text += fmt::format("{},{},{}\n", cellsOf(measure), cellOf(value), noteOf(measure, caveatInEnglish(results)));
    }
    return text;
}

std::string spreadRow(const crowd::Spread& spread, std::string_view caveat) {
    std::string text = fmt::format("{},{}", cellsOf(spread.measure), spread.runs);
    for (const double value :
         {spread.mean, spread.deviation, spread.least, spread.low, spread.median, spread.high, spread.most}) {
        text += "," + cellOf(spread.runs > 0 ? std::optional(value) : std::nullopt);
    }
    return fmt::format("{},{}\n", text, noteOf(spread.measure, caveat));
}

std::string resultsCsv(const crowd::Study& study) {
    std::string text(spreadHeadings);
    for (const crowd::Spread& spread : study.spreads) {
        text += spreadRow(spread, caveatInEnglish(study.first));
    }
    return text;
}

} // namespace yardwright
