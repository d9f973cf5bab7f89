#include "tests/support/readers.h"

#include "core/io/crowd/crowd_tables.h"
#include "core/io/hump/cut_list_csv.h"
#include "core/io/mesh_file.h"
#include "core/io/refusal.h"
#include "core/io/scene_file.h"
#include "core/io/site/picture_file.h"
#include "core/io/site/world_file.h"
#include "core/io/spheres/sph_file.h"
#include "core/io/studies/study_file.h"
#include "core/io/studies/study_tables.h"
#include "core/scene/studies/overrides.h"
#include "core/scene/studies/seeds.h"
#include "editor/tools/crowd/closing_times.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/site_scenes.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

namespace yardwright {
namespace {

using Path = const std::filesystem::path&;

void require(bool holds, const std::string& otherwise) {
    if (!holds) {
        throw std::logic_error(otherwise);
    }
}

/// Whatever is opened or imported can be saved and opened again.
void requireSavable(const Scene& scene) {
    const std::string text = sceneText(scene);
    const Result<Scene> again = parseScene(text, {});
    require(again.has_value(), again ? "" : "it does not open once saved: " + describe(again.error()));
    require(sceneText(*again) == text, "it changes when saved and opened");
}

Result<void> savable(const Result<LoadedScene>& loaded) {
    return loaded.map([](const LoadedScene& read) { requireSavable(read.scene); });
}

Result<void> sound(const Result<LoadedModel>& loaded) {
    return loaded.map([](const LoadedModel& read) {
        const TriangleMesh& mesh = read.model.shape;
        require(std::ranges::all_of(mesh.positions, [](const Vec3& point) { return point.allFinite(); }),
                "a position is not finite");
        for (const auto& triangle : mesh.triangles) {
            require(std::ranges::max(triangle) < mesh.positions.size(), "a corner is not among the positions");
        }
    });
}

template <typename T>
Result<void> outcomeOf(const Result<T>& result) {
    return result.map([](const T&) {});
}

/// For the parts of readers that throw a Refusal.
template <typename Work>
Result<void> outcomeOf(Path path, const Work& work) {
    return guarded(path.string(), [&] {
        work();
        return Result<void>();
    });
}

Reader importer(const std::string& format, const std::string& extension) {
    return {format, extension, [format](Path path) { return savable(importScene(path, format)); }};
}

Result<void> readMaterials(Path path) {
    const std::filesystem::path mesh = path.parent_path() / "mesh.obj";
    std::ofstream(mesh) << "mtllib " << path.filename().string() << "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n";
    return sound(readModel(mesh));
}

Result<void> readWorldFile(Path path) {
    static const std::shared_ptr<const Raster> raster = [] {
        const ScratchFolder folder;
        return readRaster(folder.file("map.tif", tiffOf(40, 30)), {});
    }();
    const SitePicture picture{.name = "Map", .raster = raster};
    return outcomeOf(placedByWorldFile(picture, path));
}

Result<void> readStudy(Path path) {
    return studies::readStudy(path).map([](const studies::Study& study) {
        require(parseJson(jsonText(studies::studyJson(study))).has_value(), "it is not written as JSON");
        require(!studies::studyCsv(study).empty(), "it has no table");
        studies::Study twice = study;
        require(mergeInto(twice, study).has_value() && twice == study, "it changes when merged with itself");
    });
}

/// Each line as a user would type it into a field or after a flag.
Result<void> readTyped(Path path) {
    std::istringstream lines(contentsOf(path));
    for (std::string line; std::getline(lines, line);) {
        for (const Result<double>& value : {parseQuantity(line, Unit::Metres), parseQuantity(line, Unit::PerMille),
                                            parseQuantity(line, Unit::Degrees), parseTime(line)}) {
            require(std::isfinite(value.value_or(0.0)), "a number is not finite");
        }
        if (const Result<studies::Seeds> seeds = studies::parseSeeds(line)) {
            require(studies::parseSeeds(studies::seedsText(*seeds)) == seeds, "seeds change when they are written");
        }
        if (const Result<std::vector<Interval>> closed = parseClosingTimes(line)) {
            require(parseClosingTimes(closingTimesText(*closed)).has_value(), "closing times are refused as shown");
        }
    }
    return {};
}

/// Each line as it would follow `--set`.
void readOverrides(Path path, const Scene& scene, studies::Subject subject) {
    std::istringstream lines(contentsOf(path));
    for (std::string line; std::getline(lines, line);) {
        if (const auto cases = studies::casesOf(scene, subject, {line})) {
            studies::overridden(scene, subject, cases->back()).map(requireSavable);
        }
    }
}

} // namespace

const std::vector<Reader>& readers() {
    static const Scene station = withSmallStation(straightYard());
    static const Scene yard = humpYard();
    static const std::vector<Reader> all{
        {"scene", ".yard", [](Path path) { return parseScene(contentsOf(path), path.string()).map(requireSavable); }},
        importer("scenario", ".json"),
        {"rules", ".json", [](Path path) { return outcomeOf(readRuleSet(path)); }},
        {"catalogue", ".json", [](Path path) { return outcomeOf(readCatalogue(path)); }},
        importer("landxml", ".xml"),
        importer("osm", ".osm"),
        importer("wkt", ".wkt"),
        importer("dxf", ".dxf"),
        importer("underlay", ".dxf"),
        {"obj", ".obj", [](Path path) { return sound(readModel(path)); }},
        {"mtl", ".mtl", readMaterials},
        {"ply", ".ply", [](Path path) { return sound(readModel(path)); }},
        {"stl", ".stl", [](Path path) { return sound(readModel(path)); }},
        {"sph", ".sph", [](Path path) { return outcomeOf(path, [&] { readSph(path); }); }},
        {"world", ".wld", readWorldFile},
        {"people", ".csv", [](Path path) { return outcomeOf(readPeople(path)); }},
        {"timetable", ".csv", [](Path path) { return savable(importTimetable(station, path)); }},
        {"cut-list", ".csv", [](Path path) { return savable(importCutList(yard, path)); }},
        {"study", ".json", readStudy},
        {"typed", ".txt", readTyped},
        {"overrides", ".txt",
         [](Path path) {
             readOverrides(path, yard, studies::Subject::Hump);
             readOverrides(path, station, studies::Subject::Crowd);
             return Result<void>();
         }},
    };
    return all;
}

} // namespace yardwright
