#include "editor/cli/command_line.h"

#include "editor/cli/arguments.h"

#include <ostream>

namespace yardwright::cli {
namespace {

Json errorJson(const Error& error) {
    Json object = Json::object();
    object.add("file", error.file.empty() ? Json() : Json::of(error.file));
    object.add("line", error.line == 0 ? Json() : Json::of(static_cast<double>(error.line)));
    object.add("cause", error.cause);
    return object;
}

/// A name must not steer the terminal.
std::string withoutControls(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' && letter != '\n'; }, ' ');
    return text;
}

/// The core's advice serves the editor too, so it names no flags.
void nameFlag(Error& fault) {
    for (const auto& [advice, flag] :
         {std::pair<std::string_view, const char*>{"name its encoding", " with --encoding"},
          {"name its unit", " with --unit"},
          {"give a layer a role", " with --layer NAME=ROLE"},
          {"give the time at which the run starts", " with --start"}}) {
        if (const std::size_t at = fault.cause.rfind(advice); at != std::string::npos) {
            fault.cause.insert(at + advice.size(), flag);
        }
    }
}

/// Adds the input's warnings to `warnings`, whether or not the command then succeeds.
Result<Report> loadAndRun(const Invocation& invocation, std::vector<Error>& warnings, const Progress& progress) {
    const Request& request = invocation.request;
    if (invocation.plainCommand != nullptr) {
        return invocation.plainCommand(request);
    }
    if (invocation.meshCommand != nullptr) {
        return loadMesh(request.input, request.reading, progress).and_then([&](const LoadedMesh& loaded) {
            warnings = loaded.warnings;
            return invocation.meshCommand(loaded, request, progress);
        });
    }
    const Result<LoadedScene> loaded =
        invocation.inputFormat.empty() ? loadScene(request.input, progress, request.reading)
                                       : importScene(request.input, invocation.inputFormat, progress, request.reading);
    return loaded.and_then([&](const LoadedScene& input) {
        warnings = input.warnings;
        return invocation.command(input.scene, request, progress);
    });
}

Result<Report> carryOut(Invocation invocation, bool json, std::vector<Error>& warnings, const Progress& progress) {
    if (!invocation.answer.empty()) {
        Report report{.text = invocation.answer};
        report.json.add("text", invocation.answer);
        return report;
    }
    invocation.request.json = json;
    try {
        return loadAndRun(invocation, warnings, progress);
    } catch (const std::exception& exception) {
        return tl::unexpected(Error{exception.what(), invocation.request.input});
    }
}

} // namespace

ExitStatus run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err,
               const Progress& progress) {
    // Known before parsing, so that a script gets its one object even for a mistake in the arguments.
    const bool json = std::ranges::count(arguments, "--json") > 0;
    std::vector<Error> warnings;
    Result<Report> result = parseArguments(arguments).and_then(
        [&](const Invocation& invocation) { return carryOut(invocation, json, warnings, progress); });
    std::ignore = progress.advance(1.0);

    Report report = result ? std::move(*result) : Report{.status = ExitStatus::BadInput};
    warnings.insert(warnings.end(), report.warnings.begin(), report.warnings.end());
    for (Error& warning : warnings) {
        nameFlag(warning);
        err << describe({"warning: " + warning.cause, warning.file, warning.line}) << '\n';
    }
    if (!result) {
        nameFlag(result.error());
        err << (result.error().file.empty() ? "yardwright-cli: " : "") << describe(result.error()) << '\n';
        report.json.add("error", errorJson(result.error()));
    }
    report.json.add("warnings", listJson(warnings, errorJson));
    if (!(out << (json ? jsonText(report.json) : withoutControls(report.text)) << std::flush)) {
        err << "yardwright-cli: standard output cannot be written\n";
        return ExitStatus::BadInput;
    }
    return report.status;
}

} // namespace yardwright::cli
