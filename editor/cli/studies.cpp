#include "editor/cli/studies.h"

#include "core/base/text.h"
#include "core/base/threads.h"
#include "core/io/export_files.h"
#include "core/io/refusal.h"
#include "core/io/studies/study_file.h"
#include "core/io/studies/study_tables.h"
#include "core/scene/studies/running.h"
#include "editor/cli/crowd_options.h"
#include "editor/cli/output_flags.h"

#include <set>

namespace yardwright::cli {
namespace {

using namespace studies;

template <typename T>
T valueOfFlag(std::string_view flag, Result<T> result) {
    if (!result) {
        refuse(0, "{}: {}", flag, result.error().cause);
    }
    return std::move(*result);
}

StudyPart partFrom(const std::string& text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos) {
        refuse(0, "--part takes a part's number and how many there are, such as 3/10, not \"{}\"", text);
    }
    const int count = wholeFrom("--part", text.substr(slash + 1), 1, static_cast<int>(mostStudyRuns));
    return {wholeFrom("--part", text.substr(0, slash), 1, count), count};
}

/// Refuses an output that is neither CSV nor JSON.
bool writesCsv(const Request& request) {
    const std::string format = lowerCase(
        request.format.empty() ? std::filesystem::path(request.output).extension().string() : "." + request.format);
    if (!request.output.empty() && format != ".csv" && format != ".json") {
        refuse(0, "a study is written as .json, which merge reads, or as a .csv table; end {} in one of those",
               request.output);
    }
    return format == ".csv";
}

std::string studyText(const Study& study) {
    std::string text =
        fmt::format("{} of {}, with seeds {:.200}\n\n{}", counted(study.runCount(), "run"),
                    counted(study.cases.size(), "case"), seedsText(study.seeds), textOf(overviewOf(study)));
    if (const std::size_t whole = study.cases.size() * study.seeds.size(); study.runCount() < whole) {
        text += fmt::format("This is part of a study of {} runs, which merge joins.\n", whole);
    }
    if (study.subject == Subject::Hump) {
        text += "Shares are of all wagons humped, each with its 95 % confidence interval.\n";
    }
    std::set<std::string> said{""};
    for (const auto& [overrides, studied] : study.cases) {
        text += said.insert(studied.caveat).second ? studied.caveat + "\n" : "";
    }
    return text;
}

/// The scene's files are kept from being written over.
Result<Report> reportOf(const Study& study, const Scene& scene, const Request& request) {
    Report report{.json = request.json ? studyJson(study) : Json::object(), .text = studyText(study)};
    if ((study.subject == Subject::Crowd || request.hump.strict) && fallsShort(study)) {
        report.status = ExitStatus::DesignFails;
    }
    std::vector<ExportFile> files;
    if (!request.output.empty()) {
        files.push_back({request.output, writesCsv(request) ? studyCsv(study) : jsonText(studyJson(study))});
    }
    return writeExport(scene, files).map([&report](const ExportedFiles& written) {
        addFiles(report, written.files);
        return std::move(report);
    });
}

Result<Report> merge(const Request& request) {
    checkOutputs(request.study.parts, {request.output});
    writesCsv(request);
    std::optional<Study> whole;
    std::vector<Error> warnings;
    for (const std::string& file : request.study.parts) {
        Result<Study> part = readStudy(file);
        if (!part) {
            return failure(part);
        }
        if (!whole) {
            whole = std::move(*part);
            continue;
        }
        const Result<std::size_t> repeated = mergeInto(*whole, std::move(*part));
        if (!repeated) {
            return tl::unexpected(Error{repeated.error().cause, file});
        }
        if (*repeated > 0) {
            warnings.push_back(
                {fmt::format("earlier parts have {} of it too; each counts once", counted(*repeated, "run")), file});
        }
    }
    for (const std::string& gap : gapsOf(*whole)) {
        warnings.push_back({gap});
    }
    return reportOf(*whole, {}, request).map([&warnings](Report report) {
        report.warnings = std::move(warnings);
        return report;
    });
}

} // namespace

Scene withOverrides(const Scene& scene, Subject subject, const Request& request) {
    const std::vector<Overrides> cases = valueOfFlag("--set", casesOf(scene, subject, request.study.overrides));
    if (cases.size() > 1) {
        refuse(0, "--set: commas part several values, which make a study and need --seeds; decimals take a point");
    }
    return orRefuse(overridden(scene, subject, cases.front()));
}

Result<Report> studyReport(const Scene& scene, Subject subject, const Request& request, int threads,
                           const Progress& progress) {
    const StudyFlags& typed = request.study;
    if (writesCsv(request) && typed.part) {
        refuse(0, "merge reads only .json, so write a part as that");
    }
    const StudyPart part = partFrom(typed.part.value_or("1/1"));
    Study plan{subject, YARDWRIGHT_VERSION, fingerprintOf(scene, request.input),
               valueOfFlag("--seeds", parseSeeds(typed.seeds.value_or("")))};
    for (Overrides& overrides : valueOfFlag("--set", casesOf(scene, subject, typed.overrides))) {
        plan.cases[std::move(overrides)];
    }
    Result<Study> done;
    withThreads(threads, [&] { done = runPart(scene, std::move(plan), part, progress); });
    return done ? reportOf(*done, scene, request) : tl::unexpected(Error{done.error().cause, request.input});
}

Result<Report> mergeCommand(const Request& request) {
    return guarded({}, [&] { return merge(request); });
}

} // namespace yardwright::cli
