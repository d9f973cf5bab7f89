#include "core/base/text.h"
#include "core/io/pack/pack.h"
#include "editor/cli/commands.h"

namespace yardwright::cli {
namespace {

/// What was typed for a field that is usually so. A switch gives the opposite.
Result<FieldValue> valueOf(const FieldInfo& field, const FieldValue& usual, const std::string& typed) {
    if (const bool* flag = std::get_if<bool>(&usual)) {
        return !*flag;
    }
    if (std::holds_alternative<std::string>(usual)) {
        return field.choices.empty() ? wellFormed(typed) : lowerCase(typed);
    }
    const std::optional<double> number =
        parseNumber(field.key == "scale" && typed.starts_with("1:") ? typed.substr(2) : typed);
    return number ? Result<FieldValue>(*number) : fail("\"{}\" is not a number", typed);
}

template <typename Owner>
Result<Owner> withFlags(Owner owner, const Request& request) {
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        if (const auto typed = request.sheets.find(field.info.key); typed != request.sheets.end()) {
            const Result<void> set =
                valueOf(field.info, field.get(owner), typed->second).and_then([&](const auto& value) {
                    return validate(field.info, value).map([&] { field.set(owner, value); });
                });
            if (!set) {
                return fail("--{}: {}", field.info.key, set.error().cause);
            }
        }
    }
    return owner;
}

Result<ExportOptions> optionsOf(const Request& request) {
    ExportOptions options{.format = request.format};
    const Result<ExportFormat> format = exportFormatFor(request.output, options);
    if (format && format->name != "csv" && (request.table || request.step)) {
        return fail("--table and --step are for CSV, not {}", format->title);
    }
    if (format && format->name != "wkt" && request.storey) {
        return fail("--storey is for WKT, not {}", format->title);
    }
    if (format && format->name != "pdf" && format->name != "svg" &&
        !(request.sheets.empty() && request.sections.empty())) {
        return fail("paper, scale, long sections and the title block are for PDF and SVG, not {}", format->title);
    }
    options.sheets.tracks = request.sections;
    options.storey = request.storey.value_or("");
    options.table = request.table.value_or(options.table);
    if (request.step) {
        const Result<double> step = metresFrom("--step", *request.step);
        if (!step) {
            return failure(step);
        }
        options.step = *step;
    }
    return withFlags(options.sheets, request).map([&options](SheetOptions sheets) {
        options.sheets = std::move(sheets);
        return options;
    });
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
        .and_then([&](const ExportOptions& options) {
            return withFlags(scene.titleBlock, request).and_then([&](TitleBlock block) {
                Scene titled = scene;
                titled.titleBlock = std::move(block);
                return exportScene(titled, request.output, options, progress);
            });
        })
        .map(reportOf);
}

Result<Report> packCommand(const Scene& scene, const Request& request, const Progress& progress) {
    return packScene(scene, request.output, std::filesystem::path(request.input).stem(), progress).map(reportOf);
}

} // namespace yardwright::cli
