#include "core/io/formats.h"

#include "core/base/text.h"
#include "core/io/crowd/floor_files.h"
#include "core/io/crowd/scenario_file.h"
#include "core/io/csv_export.h"
#include "core/io/dxf/dxf_export.h"
#include "core/io/export_files.h"
#include "core/io/gltf_export.h"
#include "core/io/ifc/ifc_export.h"
#include "core/io/input_file.h"
#include "core/io/json/json.h"
#include "core/io/landxml/landxml.h"
#include "core/io/mesh_file.h"
#include "core/io/mesh_sources.h"
#include "core/io/obj_export.h"
#include "core/io/osm/osm.h"
#include "core/io/output_file.h"
#include "core/io/refusal.h"
#include "core/io/scene_file.h"
#include "core/io/scene_meshes.h"
#include "core/io/sheets/sheet_export.h"
#include "core/io/site/site_files.h"
#include "core/io/sumo_export.h"

#include <fmt/ranges.h>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestSceneFile = 128; // Megabytes.

template <typename Format>
std::string listOf(const std::vector<Format>& formats, std::string Format::* member, std::string_view between = ", ") {
    std::vector<std::string> words(formats.size());
    std::ranges::transform(formats, words.begin(), member);
    return fmt::format("{}", fmt::join(words, between));
}

template <typename Format>
const Format& formatNamed(const std::vector<Format>& formats, const std::string& name) {
    const auto found = std::ranges::find(formats, lowerCase(name), &Format::name);
    if (found == formats.end()) {
        refuse(0, "there is no format \"{}\"; choose from {}", name, listOf(formats, &Format::name));
    }
    return *found;
}

/// Null if no format has the path's extension.
const ImportFormat* importFormatOf(const fs::path& path) {
    const std::string name = lowerCase(path.filename());
    const auto found = std::ranges::find_if(importFormats(), [&name](const ImportFormat& format) {
        return std::ranges::any_of(format.extensions, [&name](const std::string& end) { return name.ends_with(end); });
    });
    return found == importFormats().end() ? nullptr : &*found;
}

const ExportFormat& exportFormatOf(const fs::path& path) {
    // The longest wins, as .nod.xml ends in .xml.
    const auto match = [name = lowerCase(path.filename())](const ExportFormat& format) {
        return name.ends_with(format.extension) && name != format.extension ? format.extension.size() : 0;
    };
    const auto found = std::ranges::max_element(exportFormats(), {}, match);
    if (match(*found) == 0) {
        refuse(0, "the extension names no format that can be exported; choose from {}",
               listOf(exportFormats(), &ExportFormat::extension));
    }
    return *found;
}

Result<LoadedScene> openSceneFile(const fs::path& path, const Progress& progress) {
    const std::string text = orRefuse(readFile(path, largestSceneFile));
    advanceOrRefuse(progress, 0.1);
    Result<Scene> scene = parseScene(text, path.string());
    advanceOrRefuse(progress, scene && !scene->meshes.empty() ? 0.1 : 1.0);
    if (scene) {
        return withModels(std::move(*scene), progress).and_then([&](LoadedScene loaded) {
            return withSiteFiles(std::move(loaded), progress);
        });
    }
    if (lowerCase(path.extension()) != sceneExtension) {
        scene.error().cause += translated(" (read as a scene file, as its extension is not that of {})",
                                          listOf(importFormats(), &ImportFormat::title, translated(" or ")));
    }
    return failure(scene);
}

void expectNoLayers(const ImportOptions& options) {
    if (!options.layers.empty()) {
        refuse(0, "layers are for DXF files");
    }
}

void expectNoRailways(const ImportOptions& options) {
    if (!options.railways.empty()) {
        refuse(0, "kinds of railway are for OpenStreetMap files");
    }
}

void expectNone(const ImportOptions& options) {
    if (!options.encoding.empty() || options.unit || options.up) {
        refuse(0, "an encoding, a unit and an up axis are for mesh files; this file states its own");
    }
    expectNoLayers(options);
}

/// A scene may be saved under a name that ends in `.json`, like a crowd scenario.
bool holdsScene(const fs::path& path) {
    const Result<Json> root = readFile(path, largestSceneFile).and_then(parseJson);
    const Json* format = root ? root->find("format") : nullptr;
    return format != nullptr && format->scalar == FieldValue(std::string(sceneFormatName));
}

/// The crowd's formats, and its timetable, say for themselves what they lack.
bool lacksTrack(const Scene& scene, const ExportFormat& format, const ExportOptions& options) {
    if (format.name == "wkt" || format.name == "scenario" || (format.name == "csv" && options.table == "timetable")) {
        return false;
    }
    return format.name == "obj" || format.name == "gltf" ? !hasYard(scene) : scene.tracks.empty();
}

/// No other format can say that a level is a guess, so whoever passes the file on must know.
ExportedFiles withLevelsDisowned(ExportedFiles exported, const Scene& scene, const ExportFormat& format,
                                 const fs::path& path) {
    const auto count = std::ranges::count_if(scene.tracks, [](const auto& track) { return track->assumedLevels; });
    if (count > 0 && format.name != "wkt" && format.name != "scenario") {
        exported.warnings.push_back({count == 1
                                         ? translated("the levels of 1 track are assumed, and not surveyed")
                                         : translated("the levels of {} tracks are assumed, and not surveyed", count),
                                     path.string()});
    }
    return exported;
}

} // namespace

const std::vector<ImportFormat>& importFormats() {
    static const std::vector<ImportFormat> formats{
        {"landxml",
         "LandXML",
         {".xml", ".landxml"},
         [](const fs::path& path, const ImportOptions& options, const Progress& progress) {
             expectNone(options);
             return importLandXml(path, progress);
         }},
        {"osm",
         "OpenStreetMap",
         {".osm", ".pbf", ".osm.gz", ".osm.bz2"},
         [](const fs::path& path, const ImportOptions& options, const Progress& progress) {
             expectNone(options);
             return importOsm(path, options, progress);
         }},
        {"mesh", translated("a mesh"), meshExtensions(),
         [](const fs::path& path, const ImportOptions& options, const Progress& progress) {
             expectNoLayers(options);
             return importMesh(path, options, progress);
         }},
        {"wkt", translated("a WKT floor plan"), {".wkt"}, importWkt},
        {"dxf", translated("a DXF floor plan"), {".dxf"}, importDxf},
        {"scenario", translated("a crowd scenario"), {".json"}, importScenario},
        {"picture", translated("a picture"), pictureExtensions(),
         [](const fs::path& path, const ImportOptions& options, const Progress& progress) {
             expectNone(options);
             return importPicture(path, progress);
         }},
        {"underlay", translated("a DXF underlay"), {}, importUnderlay},
    };
    return formats;
}

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> formats{
        {"landxml", "LandXML", ".xml", exportLandXml},
        {"csv", translated("CSV table"), ".csv", exportCsv},
        {"pdf", translated("Sheets as PDF"), ".pdf", exportPdf},
        {"svg", translated("Sheets as SVG"), ".svg", exportSvg},
        {"dxf", translated("Plan as DXF"), ".dxf", exportDxf},
        {"ifc", translated("Alignments as IFC 4.3"), ".ifc", exportIfc},
        {"sumo", translated("SUMO network"), std::string(sumoExtension), exportSumo},
        {"obj", translated("3D model (OBJ)"), ".obj", exportObj},
        {"gltf", translated("3D model (glTF)"), ".glb", exportGltf},
        {"wkt", translated("Floors as WKT"), ".wkt", exportWkt},
        {"scenario", translated("Crowd scenario (JSON)"), ".json", exportScenario},
    };
    return formats;
}

Result<LoadedScene> loadScene(const fs::path& path, const Progress& progress, const ImportOptions& options) {
    const ImportFormat* format = importFormatOf(path);
    if ((format == nullptr || format->name == "landxml") && holdsOsmXml(path)) {
        return importScene(path, "osm", progress, options);
    }
    if (format != nullptr && !(format->name == "scenario" && holdsScene(path))) {
        return importScene(path, format->name, progress, options);
    }
    return guarded(path.string(), [&] {
        expectNone(options);
        expectNoRailways(options);
        return openSceneFile(path, progress);
    });
}

Result<LoadedScene> importScene(const fs::path& path, const std::string& format, const Progress& progress,
                                const ImportOptions& options) {
    return guarded(path.string(), [&] {
        if (lowerCase(format) != "osm") {
            expectNoRailways(options);
        }
        Result<LoadedScene> loaded = formatNamed(importFormats(), format).read(path, options, progress);
        if (loaded) {
            loaded->imported = true;
        }
        return loaded;
    });
}

Result<ExportFile> sceneFile(const Scene& scene, const fs::path& path) {
    return guarded(path.string(), [&]() -> Result<ExportFile> {
        if (const ImportFormat* format = importFormatOf(path); format != nullptr && format->name != "scenario") {
            return fail("this name would be opened as {}; end a scene's name in {}", format->title, sceneExtension);
        }
        std::string text = sceneText(scene, path.string());
        // Whatever fault an edit may have, it must not replace a good file with one that will not open.
        if (const Result<Scene> reopened = parseScene(text, path.string()); !reopened) {
            return fail("not saved, because it would not open again: {}", reopened.error().cause);
        }
        if (text.size() > largestSceneFile << 20U) {
            return fail("not saved, because it would be larger than the limit of {} MB", largestSceneFile);
        }
        return ExportFile{path, std::move(text)};
    });
}

Result<void> saveScene(const Scene& scene, const fs::path& path) {
    return guarded(path.string(), [&] {
        return sceneFile(scene, path).and_then([&](const ExportFile& file) {
            return protectSources(scene, {path}).and_then([&] { return writeFile(path, file.bytes); });
        });
    });
}

Result<ExportFormat> exportFormatFor(const fs::path& path, const ExportOptions& options) {
    return guarded(path.string(), [&]() -> Result<ExportFormat> {
        return options.format.empty() ? exportFormatOf(path) : formatNamed(exportFormats(), options.format);
    });
}

Result<ExportedFiles> exportScene(const Scene& scene, const fs::path& path, const ExportOptions& options,
                                  const Progress& progress) {
    return guarded(path.string(), [&]() -> Result<ExportedFiles> {
        const ExportFormat format = orRefuse(exportFormatFor(path, options));
        if (lacksTrack(scene, format, options)) {
            return fail("there is nothing to export: the scene has no track");
        }
        advanceOrRefuse(progress, 0.0);
        return protectSources(scene, {path})
            .and_then([&] { return format.write(scene, path, options, progress); })
            .map([&](ExportedFiles exported) { return withLevelsDisowned(std::move(exported), scene, format, path); });
    });
}

} // namespace yardwright
