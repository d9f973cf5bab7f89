#pragma once

#include "core/geometry/interval.h"
#include "core/geometry/vectors.h"

#include <optional>
#include <string>
#include <vector>

namespace yardwright {

/// Its title and unit are `translatable`, as they head a column of CSV.
struct ChartAxis {
    std::string title;
    std::string unit; ///< Its symbol; empty for a count or a ratio.
    bool logarithmic = false;
    std::string wording; ///< The title in the user's language, where it holds a figure and so cannot be looked up.

    [[nodiscard]] std::string shownTitle() const;

    /// "Title (unit)", in the user's language.
    [[nodiscard]] std::string label() const;

    [[nodiscard]] bool canShow(double value) const { return std::isfinite(value) && (!logarithmic || value > 0.0); }
};

/// Points joined by a line. The subject sets its colour and the measure its style, and the legend names each once.
struct ChartSeries {
    std::size_t subject = 0;
    std::size_t measure = 0;
    std::vector<Vec2> points;
    std::optional<std::size_t> marked; ///< A point that stands out.
};

struct Chart {
    ChartAxis x;
    ChartAxis y;
    std::vector<std::string> subjects;
    std::vector<std::string> measures; ///< `translatable`, as they are keys in CSV.
    std::vector<ChartSeries> series;
    double barWidth = 0.0; ///< Along x. With one, each point is the middle of a bar's top, as in a histogram.
};

/// Where values lie along an axis, and the round ones that it names.
class AxisScale {
public:
    /// Takes in all that the chart can show along `dimension`, 0 for x or 1 for y. A linear axis takes in 0 too.
    AxisScale(const Chart& chart, int dimension, int mostTicks);

    /// From 0 to 1.
    [[nodiscard]] double shareOf(double value) const;
    [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }

private:
    void divideLinearly(int mostTicks);
    void divideByDecades(int mostTicks);

    bool logarithmic_;
    Interval range_; ///< Of the values, or of their logarithms.
    std::vector<double> ticks_;
};

/// A row for each point, under a row of headings.
std::string csvOf(const Chart& chart);

/// Rounded to three digits, or to a whole number if that has more, without trailing zeros.
std::string threeDigits(double value);

} // namespace yardwright
