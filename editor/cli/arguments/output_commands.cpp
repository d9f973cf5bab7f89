#include "editor/cli/arguments/common_flags.h"
#include "editor/cli/arguments/families.h"

namespace yardwright::cli {
namespace {

void addSheetFlags(CLI::App& command, Request& request) {
    const auto add = [&](const std::string& flag, const std::string& key, const std::string& help) {
        return command
            .add_option_function<std::string>(
                flag, [&request, key](const std::string& text) { request.sheets[key] = text; }, help)
            ->group("For PDF and SVG");
    };
    const auto addSwitch = [&](const std::string& flag, const std::string& key, const std::string& help) {
        command.add_flag_callback(flag, [&request, key] { request.sheets[key]; }, help)->group("For PDF and SVG");
    };
    add("--sheets", "sheets", "Which sheets; both by default")->type_name("both|plan|sections");
    add("--paper", "paper", "By default the smallest from A3 to A0 that holds the plan")->type_name("fit|a4|...|a0");
    add("--scale", "scale", "Such as 500 or 1:500; 1000 by default")->type_name("N");
    add("--exaggeration", "exaggeration", "Of heights in long sections; 10 by default")->type_name("N");
    command.add_option("--track", request.sections, "Gets a long section; may be repeated. By default, all that slope")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->group("For PDF and SVG");
    addSwitch("--north-up", "north_up", "Do not turn the yard to lie along the sheet");
    addSwitch("--no-background", "background", "Leave out pictures and underlays");
    addSwitch("--vehicles", "vehicles", "Draw the vehicles");
    for (const Field<TitleBlock>& field : fieldsOf<TitleBlock>()) {
        std::string flag = "--" + field.info.key;
        std::ranges::replace(flag, '_', '-');
        add(flag, field.info.key, "In the title block, instead of the scene's")->type_name("TEXT");
    }
}

} // namespace

void defineOutputCommands(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    addSceneCommand(app, invocation, "pack", packCommand,
                    "Gather the scene and all the files that it uses into one folder")
        .add_option("-o,--output", request.output, "The folder, which must be new or empty")
        ->required()
        ->type_name("FOLDER");

    CLI::App& exporting =
        addSceneCommand(app, invocation, "export", exportCommand, "Write the scene in another format");
    exporting
        .add_option("-o,--output", request.output, "The file to write; for SUMO, how the names of its three start")
        ->required()
        ->type_name("FILE");
    exporting.add_option("--format", request.format, formatHelp(exportFormats()))->type_name("NAME");
    addOptional(exporting, "--table", request.table, "For CSV, which table; points by default")
        ->type_name("NAME")
        ->check(CLI::IsMember({"points", "tracks", "quantities", "timetable"}));
    addOptional(exporting, "--step", request.step, "For CSV, metres between points; 10 by default")->type_name("M");
    addOptional(exporting, "--storey", request.storey, "For WKT, which storey; the lowest by default")
        ->type_name("NAME");
    addMeshFlags(exporting, request.reading, true);
    addLayerFlag(exporting, request.reading);
    addSheetFlags(exporting, request);
}

void defineMerge(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    CLI::App& command = *app.add_subcommand("merge", "Join the parts of a study that hump or crowd run made");
    command.add_option("PART", request.study.parts, "Their .json files, in any order")->required()->type_name("");
    command.add_option("-o,--output", request.output, "Write the study as .json, or its table as .csv")
        ->type_name("FILE");
    command.add_flag("--strict", request.hump.strict, "Exit with 1 if a hump falls short of a rule");
    addJsonFlag(command);
    command.callback([&invocation] { invocation.plainCommand = mergeCommand; });
}

} // namespace yardwright::cli
