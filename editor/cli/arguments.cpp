// The only file that includes CLI11, which is slow to compile. Numbers stay text here: it would read them by locale.
#include "editor/cli/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace yardwright::cli {
namespace {

template <typename Format>
std::string formatHelp(const std::vector<Format>& formats) {
    std::string help = "The format, where the extension does not say it:";
    for (const Format& format : formats) {
        help.append(" ").append(format.name);
    }
    return help;
}

CLI::Option* addOptional(CLI::App& command, const std::string& flag, std::optional<std::string>& value,
                         const std::string& help) {
    return command.add_option_function<std::string>(flag, [&value](const std::string& text) { value = text; }, help);
}

void defineCommands(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    const auto add = [&](const std::string& name, Command function, const std::string& help) -> CLI::App& {
        CLI::App& command = *app.add_subcommand(name, help);
        command.add_option(name == "import" ? "FILE" : "SCENE", request.input, "A .yard scene, or a file to import")
            ->required()
            ->type_name("");
        command.add_flag("--json")->description("Print one JSON object");
        command.callback([&invocation, function] { invocation.command = function; });
        return command;
    };

    CLI::App& importing = add("import", importCommand, "Make a scene from a LandXML file");
    importing.add_option("-o,--output", request.output, "The .yard file to write")->required()->type_name("SCENE");
    importing.add_option("--format", invocation.inputFormat, formatHelp(importFormats()))->type_name("NAME");

    add("info", infoCommand, "List the tracks with their lengths");

    CLI::App& check = add("check", checkCommand, "Check the design against its rules");
    addOptional(check, "--rules", request.rules, "Use these instead: jp-classic, jp, eu, us, or a JSON file")
        ->type_name("NAME|FILE");

    CLI::App& sample = add("sample", sampleCommand, "Print a track's setting-out points");
    sample.add_option("--track", request.track, "The track's name")->required()->type_name("NAME");
    CLI::Option* step = addOptional(sample, "--step", request.step, "Every M metres, and at the end");
    step->type_name("M");
    sample.add_flag("--curve-ends", request.curveEnds, "Also where plan and vertical curves start and end")
        ->needs(step);
    addOptional(sample, "--at", request.at, "At these distances in metres")->type_name("S,S,...")->excludes(step);

    CLI::App& exporting = add("export", exportCommand, "Write the scene in another format");
    exporting.add_option("-o,--output", request.output, "The file to write")->required()->type_name("FILE");
    exporting.add_option("--format", request.format, formatHelp(exportFormats()))->type_name("NAME");
    addOptional(exporting, "--table", request.table, "For CSV, which table; points by default")
        ->type_name("NAME")
        ->check(CLI::IsMember({"points", "tracks", "quantities"}));
    addOptional(exporting, "--step", request.step, "For CSV, metres between points; 10 by default")->type_name("M");
}

} // namespace

Result<Invocation> parseArguments(const std::vector<std::string>& arguments) {
    Invocation invocation;
    CLI::App app("Imports, checks and exports railway yards. Lengths are metres, angles radians, gradients ratios.",
                 "yardwright-cli");
    app.footer("Exit status: 0 done, 1 the design breaks a rule, 2 bad input or usage.");
    app.set_version_flag("--version", "Yardwright " YARDWRIGHT_VERSION);
    app.add_flag("--json")->description("Print one JSON object");
    app.require_subcommand(0, 1);
    defineCommands(app, invocation);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        return Invocation{.answer = app.help()};
    } catch (const CLI::CallForVersion&) {
        return Invocation{.answer = app.version() + "\n"};
    } catch (const CLI::ParseError& error) {
        const std::vector<CLI::App*> chosen = app.get_subcommands();
        return fail("{}; see yardwright-cli {}--help", error.what(),
                    chosen.empty() ? "" : chosen.front()->get_name() + " ");
    }
    if (invocation.command == nullptr) {
        return fail("a command is needed\n\n{}", trimmed(app.help()));
    }
    return invocation;
}

} // namespace yardwright::cli
