#include "core/drawing/hump/figure_table.h"

#include "core/base/csv_cells.h"

#include <algorithm>
#include <cmath>

namespace yardwright {

std::string textOf(const Figure& figure, const FigureColumn& column) {
    if (const auto* number = std::get_if<double>(&figure.value)) {
        const double scale = column.unit == Unit::Percent ? 100.0 : 1.0;
        return std::isfinite(*number) ? numberCell(scale * *number, column.decimals)
               : *number < 0.0        ? translated("blocked")
                                      : "–";
    }
    const auto* name = std::get_if<std::string>(&figure.value);
    return name != nullptr ? *name : "–";
}

std::string textOf(const FigureTable& table) {
    std::vector<std::string> lines(table.rows.size() + 2);
    for (std::size_t place = 0; place < table.columns.size(); ++place) {
        const FigureColumn& column = table.columns[place];
        std::vector<std::string> cells{column.title, std::string(symbolOf(column.unit))};
        bool names = false;
        for (const FigureRow& row : table.rows) {
            cells.push_back(textOf(row.cells[place], column));
            names = names || std::holds_alternative<std::string>(row.cells[place].value);
        }
        std::size_t width = 0;
        for (const std::string& cell : cells) {
            const auto startsLetter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
            width = std::max(width, static_cast<std::size_t>(std::ranges::count_if(cell, startsLetter)));
        }
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines[line] +=
                names ? fmt::format("{:<{}}  ", cells[line], width) : fmt::format("{:>{}}  ", cells[line], width);
        }
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

} // namespace yardwright
