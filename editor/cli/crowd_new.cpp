#include "core/crowd/limits.h"
#include "core/io/crowd/crowd_tables.h"
#include "core/io/refusal.h"
#include "core/scene/checks/crowd_checks.h"
#include "core/scene/edits/occupants.h"
#include "editor/cli/crowd_options.h"

namespace yardwright::cli {
namespace {

/// These are faults of the input. With any other finding the scene is still worth opening.
constexpr std::array refusedRules{"crowd-invalid-shape", "crowd-overfull", "crowd-too-large"};

std::vector<Polygon> polygonsFrom(std::string_view flag, const std::string& text) {
    const Result<std::vector<Polygon>> polygons = polygonsOfWkt(text);
    if (!polygons || polygons->empty()) {
        refuse(0, "{} takes a polygon's text, such as \"POLYGON ((0 0, 1 0, 1 2, 0 2, 0 0))\"; {}", flag,
               polygons ? "this one is empty" : polygons.error().cause);
    }
    return *polygons;
}

Occupants occupantsFrom(const CrowdRequest& typed, const Scene& plan) {
    Occupants occupants;
    for (const std::string& text : typed.exits) {
        std::ranges::move(polygonsFrom("--exit", text), std::back_inserter(occupants.exits));
    }
    if (occupants.exits.empty() && plan.exits.empty()) {
        refuse(0, "people need somewhere to go: give --exit, or a DXF layer of exits");
    }
    if (!typed.count && !typed.people && plan.sources.empty()) {
        refuse(0, "there is nobody yet: give --people or --count");
    }
    if (typed.count) {
        occupants.count = wholeFrom("--count", *typed.count, 0, crowd::mostPeople);
    }
    if (typed.within) {
        const std::vector<Polygon> polygons = polygonsFrom("--within", *typed.within);
        if (polygons.size() > 1) {
            refuse(0, "--within takes one polygon, not {}", polygons.size());
        }
        occupants.within = polygons.front();
    }
    return occupants;
}

Result<Report> checkAndSave(const Scene& scene, const Request& request, const Progress& progress) {
    std::vector<Error> warnings;
    ExitStatus status = ExitStatus::Done;
    for (const Finding& finding : crowdFindings(scene)) {
        const Id object = finding.object.id;
        const Error fault{object == Id::None ? finding.message : nameOf(scene, object) + ": " + finding.message,
                          scene.floors.find(object) || scene.obstacles.find(object) ? request.input : ""};
        if (std::ranges::count(refusedRules, finding.rule) > 0) {
            return tl::unexpected(fault);
        }
        warnings.push_back(fault);
        status = finding.severity == Severity::Error ? ExitStatus::DesignFails : status;
    }
    return importCommand(scene, request, progress).map([&](Report report) {
        report.warnings = warnings;
        report.status = status;
        return report;
    });
}

} // namespace

Result<Report> crowdNewCommand(const Scene& scene, const Request& request, const Progress& progress) {
    return guarded({}, [&]() -> Result<Report> {
        checkOutputs(request);
        Occupants occupants = occupantsFrom(request.crowd, scene);
        if (request.crowd.people) {
            Result<std::vector<Vec2>> points = readPeople(*request.crowd.people, request.reading.encoding);
            if (!points) {
                return failure(points);
            }
            occupants.points = std::move(*points);
        }
        Scene made = orRefuse(withOccupants(scene, occupants));
        made.crowdSettings = settingsFrom(made.crowdSettings, request.crowd);
        return checkAndSave(made, request, progress);
    });
}

} // namespace yardwright::cli
