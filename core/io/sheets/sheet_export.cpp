#include "core/io/sheets/sheet_export.h"

#include "core/io/export_files.h"
#include "core/io/refusal.h"
#include "core/io/sheets/sheet_painting.h"
#include "core/io/sheets/svg.h"
#include "core/scene/layers.h"

namespace yardwright {
namespace {

namespace fs = std::filesystem;

sheet::SheetSet sheetsFor(Scene scene, const fs::path& path, const SheetOptions& options) {
    if (scene.titleBlock.title.empty()) {
        scene.titleBlock.title = path.stem().string();
    }
    return orRefuse(sheet::SheetSet::of(scene, options));
}

std::vector<std::string> missingFrom(const Scene& scene, const SheetOptions& options) {
    std::vector<std::string> warnings;
    const auto note = [&](const auto& object, bool present) {
        if (!present && options.background && !onHiddenLayer(scene, object)) {
            warnings.push_back(translated("the file of \"{}\" is missing, and is left out", object.name));
        }
    };
    for (const auto& picture : scene.pictures) {
        note(*picture, picture->raster != nullptr);
    }
    for (const auto& underlay : scene.underlays) {
        note(*underlay, underlay->linework != nullptr);
    }
    return warnings;
}

} // namespace

Result<ExportedFiles> exportPdf(const Scene& scene, const fs::path& path, const ExportOptions& options,
                                const Progress& progress) {
    const std::string title = scene.titleBlock.title.empty() ? path.stem().string() : scene.titleBlock.title;
    return writeExport(scene, {{path, sheet::pdfOf(sheetsFor(scene, path, options.sheets), title, progress)}},
                       missingFrom(scene, options.sheets));
}

Result<ExportedFiles> exportSvg(const Scene& scene, const fs::path& path, const ExportOptions& options,
                                const Progress& progress) {
    const sheet::SheetSet sheets = sheetsFor(scene, path, options.sheets);
    const sheet::Typesetter typesetter = sheet::typesetter();
    const auto pathOf = [&path](std::size_t index) {
        const std::string name = fmt::format("{}-{}{}", path.stem().string(), index + 1, path.extension().string());
        return index == 0 ? path : path.parent_path() / name;
    };
    std::vector<ExportFile> files;
    for (std::size_t index = 0; index < sheets.count(); ++index) {
        advanceOrRefuse(progress, static_cast<double>(index) / static_cast<double>(sheets.count()));
        files.push_back({pathOf(index), sheet::svgOf(sheets.draw(index, typesetter))});
    }
    std::vector<std::string> warnings = missingFrom(scene, options.sheets);
    if (std::error_code absent; fs::exists(pathOf(sheets.count()), absent)) {
        warnings.push_back(
            translated("{} was there before, and is no sheet of this set", pathOf(sheets.count()).filename().string()));
    }
    return writeExport(scene, files, warnings);
}

Result<PreviewedSheet> previewSheet(const Scene& scene, const SheetOptions& options, std::size_t index,
                                    const Progress& progress) {
    return guarded("", [&]() -> Result<PreviewedSheet> {
        const sheet::SheetSet sheets = orRefuse(sheet::SheetSet::of(scene, options));
        advanceOrRefuse(progress, 0.3);
        index = std::min(index, sheets.count() - 1);
        const sheet::Sheet drawn = sheets.draw(index, sheet::typesetter());
        advanceOrRefuse(progress, 0.6);
        // Enough for the smallest words to be read.
        const int pixels = static_cast<int>(std::clamp(6.0 * drawn.size.x(), 2400.0, 4800.0));
        const PlacedRaster page{withHalves(sheet::pixelsOf(drawn, pixels)), {}, drawn.size};
        return PreviewedSheet{page, drawn.title, sheets.paper(), index, sheets.count()};
    });
}

} // namespace yardwright
