#include "core/io/pdf/document.h"

#include "core/io/pdf/chart_figure.h"

#include <numeric>

namespace yardwright::pdf {
namespace {

constexpr double pageHeight = 841.89;
constexpr double bottom = pageHeight - Document::margin - 10.0;
constexpr double cellPadding = 3.0;
constexpr TextStyle headingStyle{.size = 7.5, .bold = true, .colour = faintInk, .mostLines = 3};
constexpr TextStyle cellStyle{.size = 8.0, .mostLines = 3};

/// Each column is as wide as its cells and the longest word of its heading. The widest give way if they must.
std::vector<double> widthsOf(const Canvas& canvas, const TextTable& table) {
    constexpr double roomyColumn = 40.0;
    std::vector<double> widths;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        std::string words = table.headings[column];
        std::ranges::replace(words, ' ', '\n');
        double widest = canvas.sizeOf(words, Document::width, headingStyle).x();
        for (const auto& row : table.rows) {
            widest = std::max(widest, canvas.sizeOf(row[column], Document::width, cellStyle).x());
        }
        widths.push_back(widest + 2.0 * cellPadding + 1.0);
    }
    const auto spare = [&widths] { return Document::width - std::accumulate(widths.begin(), widths.end(), 0.0); };
    while (spare() < 0.0) {
        *std::ranges::max_element(widths) -= 1.0;
    }
    const double share = std::min(spare() / static_cast<double>(widths.size()), roomyColumn);
    for (double& each : widths) {
        each += share;
    }
    widths.front() += spare();
    return widths;
}

double heightOf(const Canvas& canvas, const std::vector<std::string>& row, const std::vector<double>& widths,
                const TextStyle& style) {
    double height = 0.0;
    for (std::size_t column = 0; column < widths.size(); ++column) {
        height = std::max(height, canvas.sizeOf(row[column], widths[column] - 2.0 * cellPadding, style).y());
    }
    return height + 2.0 * cellPadding;
}

} // namespace

Document::Document(std::string title) : title_(std::move(title)), canvas_({width + 2.0 * margin, pageHeight}, title_) {}

void Document::addFoot() {
    const Vec2 corner(margin, pageHeight - margin + 6.0);
    canvas_.text(title_, corner, 0.7 * width, {.size = 7.5, .colour = faintInk});
    canvas_.text(translated("Yardwright {} · page {}", YARDWRIGHT_VERSION, page_), corner, width,
                 {.size = 7.5, .colour = faintInk, .align = Align::Right});
}

bool Document::need(double height) {
    if (top_ + height <= bottom || top_ == margin) {
        return false;
    }
    addFoot();
    canvas_.nextPage();
    ++page_;
    top_ = margin;
    return true;
}

Box2 Document::take(double height) {
    need(height);
    top_ += height;
    return {Vec2(margin, top_ - height), Vec2(margin + width, top_)};
}

void Document::paragraph(const std::string& words, TextStyle style) {
    style.mostLines = 12;
    if (!words.empty()) {
        const Box2 room = take(canvas_.sizeOf(words, width, style).y() + 6.0);
        canvas_.text(words, room.min() + Vec2(0.0, 3.0), width, style);
    }
}

void Document::heading(const std::string& words, double following) {
    constexpr double height = 32.0;
    need(height + following);
    canvas_.text(words, take(height).min() + Vec2(0.0, 14.0), width, {.size = 11.0, .bold = true});
}

void Document::table(const TextTable& table) {
    const std::vector<double> widths = widthsOf(canvas_, table);
    const auto addRow = [&](const std::vector<std::string>& row, TextStyle style) {
        const Box2 room = take(heightOf(canvas_, row, widths, style));
        Vec2 corner = room.min().array() + cellPadding;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            style.align = column == 0 ? Align::Left : Align::Right;
            canvas_.text(row[column], corner, widths[column] - 2.0 * cellPadding, style);
            corner.x() += widths[column];
        }
        canvas_.line(std::array<Vec2, 2>{Vec2(margin, top_), room.max()}, {style.bold ? faintInk : ruleInk, 0.4});
    };
    heading(table.title, 32.0 + 16.0 * std::min(static_cast<double>(table.rows.size()), 4.0));
    addRow(table.headings, headingStyle);
    for (const auto& row : table.rows) {
        if (need(heightOf(canvas_, row, widths, cellStyle))) {
            addRow(table.headings, headingStyle);
        }
        addRow(row, cellStyle);
    }
    paragraph(table.note, {.size = 7.5, .colour = faintInk});
}

void Document::chart(const TitledChart& chart) {
    constexpr double height = 172.0;
    heading(chart.title, height);
    drawChart(canvas_, chart.chart, take(height));
}

Result<std::string> Document::finish() {
    addFoot();
    return canvas_.finish();
}

} // namespace yardwright::pdf
