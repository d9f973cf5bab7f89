#include "core/base/text.h"
#include "core/io/crowd/floor_plan.h"
#include "core/io/line_scanner.h"
#include "core/io/output_file.h"
#include "core/io/refusal.h"
#include "core/io/text_blocks.h"
#include "core/scene/crowd_scenario.h"
#include "core/scene/crowd_validation.h"

#include <fmt/ranges.h>

namespace yardwright {
namespace {

constexpr std::size_t largestWkt = 64; // Megabytes.

/// The length of the first geometry of a text in lower case. GEOS would pass over whatever follows that.
std::size_t lengthOfFirst(std::string_view text) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        depth += static_cast<int>(text[i] == '(') - static_cast<int>(text[i] == ')');
        if (depth <= 0 && (text[i] == ')' || text.substr(0, i + 1).ends_with("empty"))) {
            return i + 1;
        }
    }
    return text.size();
}

/// The length of what comes before a geometry: blanks, separators, quotes, remarks, a heading, or PostGIS's SRID.
std::size_t lengthOfPreamble(std::string_view text) {
    std::size_t at = 0;
    while ((at = std::min(text.find_first_not_of(" \t\r\n,;\"", at), text.size())) < text.size()) {
        const std::string_view rest = text.substr(at);
        if (!rest.starts_with('#') && !rest.starts_with("srid=") && !rest.starts_with("wkt\n") &&
            !rest.starts_with("wkt\r")) {
            break;
        }
        at = text.find_first_of(rest.starts_with("srid=") ? ";\r\n" : "\r\n", at);
    }
    return at;
}

} // namespace

FloorPlan readWktPlan(const std::filesystem::path& path, const ImportOptions& options, const Progress& progress) {
    if (!options.layers.empty()) {
        refuse(0, "layers are for DXF, and this is read as well-known text");
    }
    const std::string text = lowerCase(readText({path, options.encoding, largestWkt}));
    FloorPlan plan{.metresInUnit = metresPer(options.unit.value_or(MeshUnit::Metres))};
    std::string_view rest = text;
    int line = 1;
    const auto take = [&](std::size_t length) {
        const std::string taken(rest.substr(0, length));
        line += static_cast<int>(std::ranges::count(taken, '\n'));
        rest.remove_prefix(length);
        return taken;
    };
    for (take(lengthOfPreamble(rest)); !rest.empty(); take(lengthOfPreamble(rest))) {
        advanceOrRefuse(progress, 0.9 - 0.9 * static_cast<double>(rest.size()) / static_cast<double>(text.size()));
        const int start = line;
        Result<std::vector<Polygon>> polygons = polygonsOfWkt(take(lengthOfFirst(rest)));
        if (!polygons) {
            refuse(start, "{:.200}", wellFormed(polygons.error().cause));
        }
        for (Polygon& polygon : *polygons) {
            const std::vector<Vec2*> corners =
                pointSlots(plan.floors.emplace_back(crowd::Floor{.shape = std::move(polygon)}));
            for (Vec2* corner : corners) {
                *corner *= plan.metresInUnit;
            }
            orRefuse(validatePoints(corners), start);
        }
        if (plan.floors.size() > mostPlanShapes) {
            refuse(start, "there are more polygons than the limit of {}", mostPlanShapes);
        }
    }
    if (plan.floors.empty()) {
        refuse(0, "there is no polygon in it");
    }
    return plan;
}

Result<ExportedFiles> exportWkt(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress) {
    return guarded(path.string(), [&]() -> Result<ExportedFiles> {
        crowd::Scenario scenario = scenarioOf(scene);
        std::vector<crowd::Storey> storeys = scenario.storeys;
        std::ranges::stable_sort(storeys, {}, &crowd::Storey::level);
        std::vector<std::string> names(storeys.size());
        std::ranges::transform(storeys, names.begin(), [](const auto& each) { return quotedWord(each.name); });
        const auto storey =
            options.storey.empty() ? storeys.begin() : std::ranges::find(storeys, options.storey, &crowd::Storey::name);
        if (storey == storeys.end()) {
            return storeys.empty() ? fail("there is nothing to export: the scene has no floor")
                                   : fail("no storey is named {}; choose from {}", quotedWord(options.storey),
                                          fmt::join(names, ", "));
        }
        ExportedFiles exported{{path}};
        const auto warn = [&](std::string cause) { exported.warnings.push_back({std::move(cause), path.string()}); };
        const auto checkShapes = [&](const auto& objects) {
            for (const auto& object : objects) {
                if (const auto fault = object.storey == storey->id ? faultOf(object.shape) : std::nullopt) {
                    warn(translated("{} is left out, since {}", quotedWord(object.name), fault->cause));
                }
            }
        };
        checkShapes(scenario.floors);
        checkShapes(scenario.obstacles);
        if (options.storey.empty() && storeys.size() > 1) {
            warn(translated("it holds only the lowest of the storeys {}", fmt::join(names, ", ")));
        }
        const Region walkable = orRefuse(crowd::walkableOf(scenario, storey->id));
        if (walkable.empty()) {
            return fail("there is nothing to export: {} has no valid floor", quotedWord(storey->name));
        }
        advanceOrRefuse(progress, 1.0);
        return writeFile(path, wktOf(walkable) + "\n").map([&exported] { return exported; });
    });
}

} // namespace yardwright
