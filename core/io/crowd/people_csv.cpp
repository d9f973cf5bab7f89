#include "core/crowd/limits.h"
#include "core/io/crowd/crowd_tables.h"
#include "core/io/csv_table.h"
#include "core/io/refusal.h"
#include "core/scene/crowd_validation.h"

namespace yardwright {

Result<std::vector<Vec2>> readPeople(const std::filesystem::path& path, const std::string& encoding) {
    return guarded(path.string(), [&]() -> Result<std::vector<Vec2>> {
        const CsvTable table(path, encoding, {{"x", {"x_m"}, true}, {"y", {"y_m"}, true}}, crowd::mostPeople);
        std::vector<Vec2> points;
        for (const CsvRow& row : table.rows()) {
            const double x = table.number(row, "x", Unit::Metres);
            Vec2& point = points.emplace_back(x, table.number(row, "y", Unit::Metres));
            orRefuse(validatePoints({&point}), row.line);
        }
        if (points.empty()) {
            refuse(table.headingLine(), "there is nobody under the headings");
        }
        return points;
    });
}

} // namespace yardwright
