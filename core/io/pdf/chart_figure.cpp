#include "core/io/pdf/chart_figure.h"

namespace yardwright::pdf {
namespace {

using Line = std::array<Vec2, 2>;

constexpr double legendWidth = 110.0;
constexpr double labelSize = 7.5;

/// Okabe and Ito's, which people with any colour vision tell apart.
Colour colourOfSubject(std::size_t subject) {
    constexpr std::array<Colour, 7> colours{
        {{0, 114, 178}, {213, 94, 0}, {0, 158, 115}, {204, 121, 167}, {230, 159, 0}, {86, 180, 233}, {0, 0, 0}}};
    return colours.at(subject % colours.size());
}

void drawLegend(Canvas& canvas, const Chart& chart, const Box2& box) {
    constexpr double rowHeight = 11.5;
    constexpr double swatch = 16.0;
    Vec2 corner = box.min();
    const auto addRow = [&](const std::string& name, const std::optional<Pen>& pen) {
        if (pen) {
            canvas.line(Line{corner + Vec2(0.0, 4.5), corner + Vec2(swatch, 4.5)}, *pen);
        }
        canvas.text(name, corner + Vec2(swatch + 5.0, 0.0), box.sizes().x() - swatch - 5.0, {.size = labelSize});
        corner.y() += rowHeight;
    };
    for (std::size_t measure = 0; chart.measures.size() > 1 && measure < chart.measures.size(); ++measure) {
        addRow(std::string(translationOf(chart.measures[measure])), Pen{faintInk, 1.0, measure});
    }
    for (std::size_t subject = 0; subject < chart.subjects.size(); ++subject) {
        if (subject + 1 < chart.subjects.size() && corner.y() + 2.0 * rowHeight > box.max().y()) {
            addRow(translated("and {} more", chart.subjects.size() - subject), std::nullopt);
            return;
        }
        addRow(chart.subjects[subject], Pen{colourOfSubject(subject), 2.5});
    }
}

} // namespace

void drawChart(Canvas& canvas, const Chart& chart, const Box2& box) {
    const Box2 plot(box.min() + Vec2(36.0, 16.0), box.max() - Vec2(legendWidth + 14.0, 26.0));
    const AxisScale across(chart, 0, 9);
    const AxisScale up(chart, 1, 7);
    const auto xOf = [&](double value) { return std::lerp(plot.min().x(), plot.max().x(), across.shareOf(value)); };
    const auto yOf = [&](double value) { return std::lerp(plot.max().y(), plot.min().y(), up.shareOf(value)); };
    TextStyle label{.size = labelSize, .colour = faintInk};
    canvas.text(chart.y.label(), box.min(), plot.sizes().x(), label);
    label.align = Align::Right;
    for (const double tick : up.ticks()) {
        canvas.line(Line{Vec2(plot.min().x(), yOf(tick)), Vec2(plot.max().x(), yOf(tick))}, {ruleInk, 0.4});
        canvas.text(threeDigits(tick), {box.min().x(), yOf(tick) - 4.5}, 32.0, label);
    }
    label.align = Align::Centre;
    for (const double tick : across.ticks()) {
        canvas.line(Line{Vec2(xOf(tick), plot.min().y()), Vec2(xOf(tick), plot.max().y())}, {ruleInk, 0.4});
        canvas.text(threeDigits(tick), {xOf(tick) - 25.0, plot.max().y() + 3.0}, 50.0, label);
    }
    canvas.text(chart.x.label(), {plot.min().x(), plot.max().y() + 14.0}, plot.sizes().x(), label);
    for (const ChartSeries& series : chart.series) {
        std::vector<Vec2> points;
        for (const Vec2& point : series.points) {
            if (chart.x.canShow(point.x()) && chart.y.canShow(point.y())) {
                points.emplace_back(xOf(point.x()), yOf(point.y()));
            }
        }
        const Colour colour = colourOfSubject(series.subject);
        canvas.line(points, {colour, 1.1, series.measure});
        if (points.size() == 1) {
            canvas.fill(Box2(points[0].array() - 1.5, points[0].array() + 1.5), colour);
        }
    }
    drawLegend(canvas, chart, {Vec2(box.max().x() - legendWidth, plot.min().y()), box.max()});
}

} // namespace yardwright::pdf
