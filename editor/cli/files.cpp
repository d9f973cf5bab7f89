#include "editor/cli/commands.h"

namespace yardwright::cli {
namespace {

Result<ExportOptions> optionsOf(const Request& request) {
    ExportOptions options{.format = request.format};
    const Result<ExportFormat> format = exportFormatFor(request.output, options);
    if (format && format->name != "csv" && (request.table || request.step)) {
        return fail("--table and --step are for CSV, not {}", format->title);
    }
    if (format && format->name != "wkt" && request.storey) {
        return fail("--storey is for WKT, not {}", format->title);
    }
    options.storey = request.storey.value_or("");
    options.table = request.table.value_or(options.table);
    if (request.step) {
        const Result<double> step = metresFrom("--step", *request.step);
        if (!step) {
            return failure(step);
        }
        options.step = *step;
    }
    return options;
}

Report reportOf(ExportedFiles exported) {
    Report report{.warnings = std::move(exported.warnings)};
    report.json.add("files", listJson(exported.files, [](const auto& file) { return Json::of(file.string()); }));
    for (const std::filesystem::path& file : exported.files) {
        report.text += fmt::format("Wrote {}\n", file.string());
    }
    return report;
}

} // namespace

Result<Report> importCommand(const Scene& scene, const Request& request, const Progress& progress) {
    return protectInput(request).and_then([&] { return saveScene(scene, request.output); }).and_then([&] {
        return infoCommand(scene, request, progress);
    });
}

Result<Report> exportCommand(const Scene& scene, const Request& request, const Progress& progress) {
    return protectInput(request)
        .and_then([&] { return optionsOf(request); })
        .and_then([&](const ExportOptions& options) { return exportScene(scene, request.output, options, progress); })
        .map(reportOf);
}

} // namespace yardwright::cli
