#include "core/base/text.h"
#include "core/io/crowd/trajectories.h"
#include "editor/cli/arguments/common_flags.h"
#include "editor/cli/arguments/families.h"

namespace yardwright::cli {
namespace {

/// These replace the scene's own.
void addSettingFlags(CLI::App& command, CrowdRequest& crowd) {
    addOptional(command, "--model", crowd.model, "The walking model")->type_name("headway|platform");
    addOptional(command, "--profile", crowd.profile, "The parameters of headway")->type_name("normal|urgent|imo");
    addOptional(command, "--seed", crowd.seed, "The same seed gives the same run")->type_name("N");
    addOptional(command, "--until", crowd.until, "End the run then at the latest")->type_name("SECONDS");
    addOptional(command, "--frame-interval", crowd.frameInterval, "Between the frames of trajectories")
        ->type_name("SECONDS");
}

void addNewCrowdFlags(CLI::App& command, Request& request) {
    CrowdRequest& crowd = request.crowd;
    command.add_option("--floor", request.input, "A floor plan, in WKT or DXF")->required()->type_name("FILE");
    command.add_option("-o,--output", request.output, "The .yard file to write")->required()->type_name("SCENE");
    command.add_option("--exit", crowd.exits, "A polygon in metres; may be repeated")->type_name("WKT");
    CLI::Option* people = addOptional(command, "--people", crowd.people, "Start positions, in the columns x and y");
    people->type_name("FILE.csv");
    CLI::Option* count = addOptional(command, "--count", crowd.count, "So many people, spread over the floor");
    count->type_name("N")->excludes(people);
    addOptional(command, "--within", crowd.within, "Spread them only inside this polygon")
        ->type_name("WKT")
        ->needs(count);
    addLayerFlag(command, request.reading);
    addMeshFlags(command, request.reading, false);
}

void addRunFlags(CLI::App& command, Request& request) {
    CrowdRequest& crowd = request.crowd;
    command.add_option("SCENE", request.input, "A .yard scene, or a .json scenario")->required()->type_name("");
    CLI::Option* output =
        command.add_option("-o,--output", request.output, "Write trajectories: .txt, .sqlite or .csv");
    output->type_name("FILE");
    command.add_option("--format", request.format, formatHelp(trajectoryFormats()))->type_name("NAME")->needs(output);
    addOptional(command, "--figures", crowd.figures, "Write every figure as a table")->type_name("FILE.csv");
    addOptional(command, "--report", crowd.report, "Write a report with maps and charts")->type_name("FILE.pdf");
    addOptional(command, "--runs", crowd.runs, "Run so many seeds, and give percentiles")->type_name("N");
    addOptional(command, "--compare", crowd.variant, "Run this variant too, under the same settings flags")
        ->type_name("SCENE");
    CLI::Option* timetable = addOptional(command, "--timetable", crowd.timetable, "Use these trains instead");
    timetable->type_name("FILE.csv");
    addOptional(command, "--start", crowd.start, "The time in the timetable at which the run starts")
        ->type_name("H:MM")
        ->needs(timetable);
    command.add_option("--encoding", crowd.encoding, "For a timetable that is not UTF-8")
        ->type_name("NAME")
        ->needs(timetable);
    addOptional(command, "--threads", crowd.threads, "Use at most N; the result is the same")->type_name("N");
}

} // namespace

void defineCrowdCommands(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    CLI::App& crowd = *app.add_subcommand("crowd", "Make a crowd scenario from files, or simulate one");
    crowd.require_subcommand(1);
    CLI::App& making = *crowd.add_subcommand("new", "Make a scenario from a floor plan, exits and people");
    addNewCrowdFlags(making, request);
    addSettingFlags(making, request.crowd);
    making.callback([&invocation] {
        invocation.command = crowdNewCommand;
        invocation.inputFormat = lowerCase(invocation.request.input).ends_with(".dxf") ? "dxf" : "wkt";
    });
    CLI::App& running = *crowd.add_subcommand("run", "Simulate a scenario, and measure it");
    addRunFlags(running, request);
    addSettingFlags(running, request.crowd);
    addStudyFlags(running, request.study, {"--seed", "--runs", "--compare", "--report", "--figures"});
    running.callback([&invocation] { invocation.command = crowdRunCommand; });
    for (CLI::App* command : {&crowd, &making, &running}) {
        addJsonFlag(*command);
    }
}

} // namespace yardwright::cli
