#include "core/base/csv_cells.h"

#include "core/base/units.h"

namespace yardwright {

bool isLikeFormula(std::string_view text) {
    return trimmed(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
}

std::string textCell(std::string_view text) {
    std::string cell = isLikeFormula(text) ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

std::string numberCell(double value, int decimals) {
    const std::string cell = fmt::format("{:.{}f}", value, decimals);
    return cell.find_first_not_of("-0.") == std::string::npos ? fmt::format("{:.{}f}", 0.0, decimals) : cell;
}

} // namespace yardwright
