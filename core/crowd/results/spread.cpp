// What is worked out from the runs of a study.
#include "core/crowd/results/study.h"

#include <numeric>

namespace yardwright::crowd {

Spread spreadOf(Measure measure, const std::vector<double>& values) {
    if (values.empty()) {
        return {std::move(measure)};
    }
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0.0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {.measure = std::move(measure),
            .runs = static_cast<int>(values.size()),
            .mean = mean,
            .deviation = std::sqrt(squares / std::max(1.0, count - 1.0)),
            .least = std::ranges::min(values),
            .low = percentileOf(values, 0.05),
            .median = percentileOf(values, 0.5),
            .high = percentileOf(values, 0.95),
            .most = std::ranges::max(values)};
}

std::vector<Figure> figuresOf(const Study& study) {
    std::vector<Figure> figures;
    figures.reserve(study.spreads.size());
    for (const Spread& spread : study.spreads) {
        figures.push_back({spread.measure, spread.runs > 0 ? std::optional(spread.median) : std::nullopt});
    }
    return figures;
}

} // namespace yardwright::crowd
