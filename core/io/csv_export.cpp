#include "core/io/csv_export.h"

#include "core/base/csv_cells.h"
#include "core/io/catalogue.h"
#include "core/io/crowd/crowd_tables.h"
#include "core/io/output_file.h"
#include "core/io/refusal.h"
#include "core/scene/quantities.h"
#include "core/scene/summary.h"
#include "core/track/setting_out.h"

namespace yardwright {
namespace {

std::string metresCell(double value) {
    return numberCell(value, 4);
}

std::string pointsTable(const Scene& scene, double step, const Progress& progress) {
    constexpr int fine = 9;
    double total = 0.0;
    for (const auto& track : scene.tracks) {
        total += track->length();
    }
    orRefuse(validateStep(step, total));
    std::string text = "track,s,chainage,x,y,z,heading,gradient,curvature,cant\n";
    double done = 0.0;
    for (const auto& track : scene.tracks) {
        const std::string name = textCell(track->name);
        for (const TrackPoint& point : orRefuse(settingOutPoints(*track, step))) {
            text += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", name, metresCell(point.distance),
                                metresCell(chainageAt(*track, point.distance)), metresCell(point.position.x()),
                                metresCell(point.position.y()), metresCell(point.position.z()),
                                numberCell(point.heading, fine), numberCell(point.gradient, fine),
                                numberCell(point.curvature, fine), metresCell(point.cant));
        }
        done += track->length();
        advanceOrRefuse(progress, done / total);
    }
    return text;
}

std::string tracksTable(const Scene& scene) {
    const VehicleType wagon = usualWagonOf(scene);
    std::string text = "track,length,usable_length,vehicles,capacity,wagon\n";
    for (const TrackSummary& track : summaryOf(scene).tracks) {
        text += fmt::format("{},{},{},{},{},{}\n", textCell(track.name), metresCell(track.length),
                            metresCell(track.usableLength), track.vehicles,
                            capacityOf(track.usableLength, wagon.length), textCell(wagon.name));
    }
    return text;
}

std::string quantitiesTable(const Scene& scene) {
    std::string text = "item,type,quantity,unit\n";
    for (const Quantity& row : quantitiesOf(scene)) {
        text +=
            fmt::format("{},{},{}\n", row.item, row.type.empty() ? "" : textCell(row.type),
                        row.unit == Unit::Metres ? metresCell(row.amount) + ",m" : numberCell(row.amount, 0) + ",each");
    }
    return text;
}

std::string tableText(const Scene& scene, const ExportOptions& options, const Progress& progress) {
    if (options.table == "points") {
        return pointsTable(scene, options.step, progress);
    }
    if (options.table == "tracks") {
        return tracksTable(scene);
    }
    if (options.table == "quantities") {
        return quantitiesTable(scene);
    }
    if (options.table == "timetable") {
        return timetableCsv(scene);
    }
    refuse(0, "there is no table \"{}\"; choose from points, tracks, quantities, timetable", options.table);
}

} // namespace

Result<ExportedFiles> exportCsv(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress) {
    return guarded(path.string(), [&] {
        const std::string text = tableText(scene, options, progress);
        advanceOrRefuse(progress, 1.0);
        return writeFile(path, text).map([&path] { return ExportedFiles{{path}}; });
    });
}

} // namespace yardwright
