#include "core/drawing/chart.h"

#include "core/base/csv_cells.h"
#include "core/base/translation.h"

#include <fmt/format.h>

namespace yardwright {
namespace {

std::string cellOf(const std::string& text) {
    return isLikeFormula(text) || text.find_first_of(",\"\r\n") != std::string::npos ? textCell(text) : text;
}

std::string withUnit(std::string_view title, std::string_view unit) {
    return unit.empty() ? std::string(title) : fmt::format("{} ({})", title, unit);
}

} // namespace

std::string ChartAxis::shownTitle() const {
    return wording.empty() ? std::string(translationOf(title)) : wording;
}

std::string ChartAxis::label() const {
    return withUnit(shownTitle(), translationOf(unit));
}

AxisScale::AxisScale(const Chart& chart, int dimension, int mostTicks)
    : logarithmic_((dimension == 0 ? chart.x : chart.y).logarithmic) {
    std::vector<double> values(logarithmic_ ? 0 : 1, 0.0);
    for (const ChartSeries& series : chart.series) {
        for (const Vec2& point : series.points) {
            if (chart.x.canShow(point.x()) && chart.y.canShow(point.y())) {
                values.push_back(logarithmic_ ? std::log10(point[dimension]) : point[dimension]);
            }
            if (dimension == 0 && chart.barWidth > 0.0) {
                values.push_back(point.x() + chart.barWidth / 2.0);
            }
        }
    }
    range_ = values.empty() ? Interval{0.0, 1.0} : Interval{std::ranges::min(values), std::ranges::max(values)};
    if (logarithmic_) {
        divideByDecades(std::max(mostTicks, 2));
    } else {
        divideLinearly(std::max(mostTicks, 3));
    }
}

void AxisScale::divideLinearly(int mostTicks) {
    range_.to += range_.length() > 0.0 ? 0.0 : 1.0;
    const double decade = std::pow(10.0, std::floor(std::log10(range_.length() / mostTicks)));
    for (const double multiple : {1.0, 2.0, 5.0, 10.0, 20.0, 50.0}) {
        const double step = multiple * decade;
        const auto first = static_cast<int>(std::floor(range_.from / step));
        const auto last = static_cast<int>(std::ceil(range_.to / step));
        if (last - first < mostTicks) {
            for (int tick = first; tick <= last; ++tick) {
                ticks_.push_back(tick * step);
            }
            range_ = {ticks_.front(), ticks_.back()};
            return;
        }
    }
}

void AxisScale::divideByDecades(int mostTicks) {
    // At least a decade, so that there is always a value to name.
    range_ = range_.grown(std::max(0.06 * range_.length(), (1.1 - range_.length()) / 2.0));
    const auto stride = static_cast<int>(std::ceil(range_.length() / mostTicks));
    const bool roomy = 3.0 * range_.length() <= mostTicks;
    const bool halved = 2.0 * range_.length() <= mostTicks;
    const std::vector<double> multiples = roomy    ? std::vector{1.0, 2.0, 5.0}
                                          : halved ? std::vector{1.0, 3.0}
                                                   : std::vector{1.0};
    for (auto decade = static_cast<int>(std::floor(range_.from)); decade <= range_.to; ++decade) {
        for (const double multiple : multiples) {
            if (decade % stride == 0 && range_.contains(decade + std::log10(multiple))) {
                ticks_.push_back(multiple * std::pow(10.0, decade));
            }
        }
    }
}

double AxisScale::shareOf(double value) const {
    return ((logarithmic_ ? std::log10(value) : value) - range_.from) / range_.length();
}

std::string csvOf(const Chart& chart) {
    std::string text = fmt::format("Series,Measure,{},{}\n", cellOf(withUnit(chart.x.title, chart.x.unit)),
                                   cellOf(withUnit(chart.y.title, chart.y.unit)));
    for (const ChartSeries& series : chart.series) {
        for (const Vec2& point : series.points) {
            text += fmt::format("{},{},{},{}\n", cellOf(chart.subjects.at(series.subject)),
                                cellOf(chart.measures.at(series.measure)), point.x(), point.y());
        }
    }
    return text;
}

std::string threeDigits(double value) {
    return std::abs(value) >= 100.0 && std::abs(value) < 1e9 ? fmt::format("{:.0f}", value)
                                                             : fmt::format("{:.3g}", value);
}

} // namespace yardwright
