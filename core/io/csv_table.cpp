#include "core/io/csv_table.h"

#include "core/base/csv_cells.h"
#include "core/base/text.h"
#include "core/io/line_scanner.h"
#include "core/io/refusal.h"
#include "core/io/text_blocks.h"

#include <csv.h>
#include <fmt/ranges.h>

namespace yardwright {
namespace {

constexpr std::size_t largestTable = 128; // Megabytes.
constexpr int lastLineForHeadings = 100;
constexpr std::size_t longestRow = 1U << 20U; // Bytes.

/// libcsv, fed a line at a time so that rows know where they start.
class RowParser {
public:
    explicit RowParser(char separator) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    }
    RowParser(const RowParser&) = delete;
    RowParser& operator=(const RowParser&) = delete;
    ~RowParser() { csv_free(&parser_); }

    /// Nothing while a quoted cell is still open.
    std::optional<CsvRow> take(std::string_view text, int line) {
        if (bytes_ == 0 && trimmed(text).empty()) {
            return CsvRow{line};
        }
        row_.line = bytes_ == 0 ? line : row_.line;
        if ((bytes_ += text.size()) > longestRow) {
            refuse(row_.line, "this row is longer than the limit of {} bytes", longestRow);
        }
        const auto endCell = [](void* bytes, std::size_t size, void* self) {
            static_cast<RowParser*>(self)->row_.cells.emplace_back(trimmed({static_cast<const char*>(bytes), size}));
        };
        const auto endRow = [](int /*letter*/, void* self) { static_cast<RowParser*>(self)->bytes_ = 0; };
        if (csv_parse(&parser_, text.data(), text.size(), endCell, endRow, this) != text.size()) {
            refuse(line, "{}", csv_strerror(csv_error(&parser_)));
        }
        return bytes_ == 0 ? std::optional(std::exchange(row_, {})) : std::nullopt;
    }

    void expectEnd() const {
        if (bytes_ > 0) {
            refuse(row_.line, "a quotation mark that opens a cell of this row is never closed");
        }
    }

private:
    csv_parser parser_{};
    CsvRow row_;
    std::size_t bytes_ = 0; ///< Of the row so far.
};

/// "Dwell (s)" gives "dwell_s".
std::string keyOf(const std::string& heading) {
    std::string key;
    for (const char letter : lowerCase(heading)) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            key += letter;
        } else if (!key.empty() && !key.ends_with('_')) {
            key += '_';
        }
    }
    return key.ends_with('_') ? key.substr(0, key.size() - 1) : key;
}

bool names(const std::string& heading, const CsvColumn& column) {
    // Read with the wrong separator, "x;m" would pass for "x_m".
    const std::string key = heading.find_first_of(",;|\t") == std::string::npos ? keyOf(heading) : "";
    return key == column.key || std::ranges::count(column.aliases, key) > 0;
}

/// The separator with which the line names every required column.
std::optional<char> separatorOf(std::string_view line, const std::vector<CsvColumn>& columns) {
    for (const char separator : {',', ';', '\t', '|'}) {
        const CsvRow row = RowParser(separator).take(line.substr(0, longestRow), 0).value_or(CsvRow());
        if (std::ranges::all_of(columns, [&row](const CsvColumn& column) {
                return !column.required ||
                       std::ranges::any_of(row.cells, [&column](const auto& cell) { return names(cell, column); });
            })) {
            return separator;
        }
    }
    return std::nullopt;
}

[[noreturn]] void refuseHeadless(const std::vector<CsvColumn>& columns) {
    std::vector<std::string> required;
    for (const CsvColumn& column : columns) {
        if (column.required) {
            required.push_back(quotedWord(column.key));
        }
    }
    if (required.size() > 1) {
        refuse(1, "no line has the headings {}; cells go between commas, semicolons or tabs",
               fmt::join(required, translated(" and ")));
    }
    refuse(1, "no line has the heading {}; cells go between commas, semicolons or tabs", fmt::join(required, ""));
}

/// Whether it is like 1,200 or 1.200, with this mark.
bool mayGroupThousands(std::string_view number, char mark) {
    number.remove_prefix(number.starts_with('-') ? 1 : 0);
    const std::size_t at = number.find_first_not_of("0123456789");
    return at >= 1 && at <= 3 && number[0] != '0' && number[at] == mark && number.size() == at + 4 &&
           number.find_first_not_of("0123456789", at + 1) == std::string_view::npos;
}

/// What spreadsheets and their users call a row of sums or means.
bool labelsSummary(std::string_view cell) {
    constexpr std::array<std::string_view, 15> labels{"total",   "totals", "grand total", "subtotal", "sum",
                                                      "average", "mean",   "summe",       "gesamt",   "ergebnis",
                                                      "合計",    "総計",   "小計",        "集計",     "平均"};
    cell.remove_suffix(cell.ends_with(':') ? 1 : 0);
    return std::ranges::count(labels, lowerCase(std::string(cell))) > 0;
}

std::string withPoint(std::string number) {
    std::ranges::replace(number, ',', '.');
    return number;
}

} // namespace

CsvTable::CsvTable(const std::filesystem::path& path, const std::string& encoding,
                   const std::vector<CsvColumn>& columns, std::size_t mostRows) {
    const std::string whole = readText({path, encoding, largestTable});
    std::string_view rest = whole;
    std::optional<char> separator;
    int line = 0;
    while (!separator) {
        if (rest.empty() || ++line > lastLineForHeadings) {
            refuseHeadless(columns);
        }
        const std::string_view text = takeLine(rest);
        if ((separator = separatorOf(text, columns))) {
            headings_ = RowParser(*separator).take(text, line).value_or(CsvRow());
        }
    }
    mapHeadings(columns);
    RowParser parser(*separator);
    while (!rest.empty()) {
        if (std::optional<CsvRow> row = parser.take(takeLine(rest), ++line)) {
            takeRow(std::move(*row));
        }
        if (rows_.size() > mostRows) {
            refuse(line, "there are more rows than the limit of {}", mostRows);
        }
    }
    parser.expectEnd();
}

void CsvTable::mapHeadings(const std::vector<CsvColumn>& columns) {
    while (headings_.cells.back().empty()) {
        headings_.cells.pop_back();
    }
    for (std::size_t i = 0; i < headings_.cells.size(); ++i) {
        for (const CsvColumn& column : columns) {
            if (names(headings_.cells[i], column) && !indexOf_.emplace(column.key, i).second) {
                refuse(headings_.line, "the columns {} and {} mean the same; keep one",
                       quotedWord(headings_.cells[indexOf_[column.key]]), quotedWord(headings_.cells[i]));
            }
        }
    }
}

void CsvTable::takeRow(CsvRow row) {
    while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
    }
    if (row.cells.empty() || row.cells == headings_.cells) {
        return;
    }
    if (row.cells.size() > headings_.cells.size()) {
        refuse(row.line, "this row has {} cells under {} headings; put a cell that holds the separator in quotes",
               row.cells.size(), headings_.cells.size());
    }
    // In a known column the word may be a name, and otherwise is refused as a value.
    const auto label = std::ranges::find_if_not(row.cells, &std::string::empty);
    if (labelsSummary(*label) && std::ranges::none_of(indexOf_, [&](const auto& column) {
            return std::cmp_equal(column.second, label - row.cells.begin());
        })) {
        refuse(row.line, "the row {} seems to sum up the others; delete it, or give it another label",
               quotedWord(*label));
    }
    decimalCommas_ =
        decimalCommas_ || std::ranges::any_of(row.cells, [](const std::string& cell) {
            return cell.find(',') != std::string::npos && !mayGroupThousands(cell, ',') && parseNumber(withPoint(cell));
        });
    // Only the known columns are kept, so that a wide table takes no more memory than a narrow one.
    CsvRow& kept = rows_.emplace_back(CsvRow{row.line});
    kept.cells.reserve(indexOf_.size());
    for (const auto& [key, index] : indexOf_) {
        kept.cells.push_back(index < row.cells.size() ? std::move(row.cells[index]) : std::string());
    }
}

std::vector<std::string> CsvTable::otherHeadings() const {
    std::vector<std::string> others = headings_.cells;
    for (const auto& [key, index] : indexOf_) {
        others[index].clear();
    }
    std::erase(others, "");
    return others;
}

std::vector<Error> CsvTable::leftOut(const std::filesystem::path& path) const {
    std::vector<Error> warnings;
    for (const std::string& heading : otherHeadings()) {
        warnings.push_back({translated("the column {} is not known, and was left out", quotedWord(heading)),
                            path.string(), headingLine()});
    }
    return warnings;
}

std::string CsvTable::text(const CsvRow& row, const std::string& key) const {
    const auto column = indexOf_.find(key);
    if (column == indexOf_.end()) {
        return {};
    }
    const std::string& cell = row.cells[static_cast<std::size_t>(std::distance(indexOf_.begin(), column))];
    if (wellFormed(cell) != cell) {
        refuse(row.line, "{}: {} is not UTF-8; save the file so, or name its encoding", key, quotedWord(cell));
    }
    return cell.starts_with('\'') && isLikeFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

double CsvTable::number(const CsvRow& row, const std::string& key, Unit unit, bool whole) const {
    const std::string cell = text(row, key);
    if (cell.empty()) {
        refuse(row.line, "{}: the cell is empty", key);
    }
    if ((whole || decimalCommas_) && mayGroupThousands(cell, '.')) {
        refuse(row.line, "{}: the point in \"{}\" could mark decimals or thousands; write {}", key, cell,
               whole ? translated("the number without it")
                     : translated("every number with the same decimal mark, and none for thousands"));
    }
    const Result<double> value = parseQuantity(decimalCommas_ && !whole ? withPoint(cell) : cell, unit);
    if (!value) {
        refuse(row.line, "{}: {:.200}", key, value.error().cause);
    }
    return *value;
}

} // namespace yardwright
