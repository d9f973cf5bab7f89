#include "editor/cli/arguments/common_flags.h"
#include "editor/cli/arguments/families.h"

namespace yardwright::cli {
namespace {

CLI::Option* addCsvOutput(CLI::App& command, Request& request, const std::string& help) {
    CLI::Option* output = command.add_option("-o,--output", request.output, help)->type_name("FILE.csv");
    command.add_option("--format", request.format, "For a name with another extension")
        ->type_name("csv")
        ->needs(output);
    return output;
}

void addRollFlags(CLI::App& command, Request& request) {
    RollFlags& roll = request.roll;
    command.add_option("--track", request.track, "The track's name")->required()->type_name("NAME");
    addOptional(command, "--speed", roll.speed, "In m/s; negative towards the track's start")
        ->required()
        ->type_name("V");
    CLI::Option* vehicle = addOptional(command, "--vehicle", roll.vehicle, "One of the scene's, or a type");
    vehicle->type_name("NAME");
    addOptional(command, "--load", roll.load, "Instead of the vehicle's; a type is empty without it")
        ->type_name("TONNES")
        ->needs(vehicle);
    addOptional(command, "--mass", roll.mass, "For a wagon that is a point")->type_name("TONNES")->excludes(vehicle);
    addOptional(command, "--axles", roll.axles, "Of that point")->type_name("N")->excludes(vehicle);
    addOptional(command, "--resistance", roll.resistance, "By default the vehicle's, or the usual one for the mass")
        ->type_name("PERMILLE");
    addOptional(command, "--drag-area", roll.dragArea, "By default the vehicle's, or 0 for a point")->type_name("M2");
    addOptional(command, "--head-wind", roll.headWind, "In m/s; negative from behind")->type_name("V");
    addOptional(command, "--from", roll.from, "Where its middle starts; by default the end that it rolls away from")
        ->type_name("S");
    addOptional(command, "--at", request.at, "Report at these distances, and not every 10 m")->type_name("S,S,...");
    addOptional(command, "--time-step", roll.step, "0.02 by default")->type_name("SECONDS");
    addCsvOutput(command, request, "Write the whole curve");
}

void addShuntFlags(CLI::App& command, Request& request) {
    ShuntFlags& shunt = request.shunt;
    addCsvOutput(command, request, "Write the events");
    CLI::Option* list =
        addOptional(command, "--cut-list", shunt.cutList, "Hump the scene's cut list instead, or this file's");
    list->type_name("[FILE.csv]")->expected(0, 1);
    command.add_option("--encoding", shunt.encoding, "For a cut list that is not UTF-8")
        ->type_name("NAME")
        ->needs(list);
    command.add_option("--outcomes", shunt.outcomes, "Write what became of each wagon")
        ->type_name("FILE.csv")
        ->needs(list);
    command.add_option("--keep", shunt.keep, "Write the scene with everything where it ends")->type_name("OUT.yard");
}

void addHumpFlags(CLI::App& command, Request& request) {
    HumpFlags& hump = request.hump;
    addOptional(command, "--runs", hump.runs, "Also hump the cut list N times, with random resistances")
        ->type_name("N");
    CLI::Option* list = addOptional(command, "--cut-list", hump.cutList, "Run this one instead; 100 times by default");
    list->type_name("FILE.csv");
    command.add_option("--encoding", hump.encoding, "For a cut list that is not UTF-8")->type_name("NAME")->needs(list);
    addOptional(command, "--seed", hump.seed, "The same seed gives the same runs; 1 by default")->type_name("N");
    addOptional(command, "--threads", hump.threads, "Use at most N; the result is the same")->type_name("N");
    addOptional(command, "--design", hump.design, "Design a profile and retarders, write that scene, and study it")
        ->type_name("OUT.yard");
    CLI::Option* output = addCsvOutput(command, request, "Write the curves of every route, or another table");
    addOptional(command, "--table", request.table, "Which table to write; curves by default")
        ->type_name("NAME")
        ->check(CLI::IsMember({"curves", "routes", "retarders", "switches", "runs", "coupling-speeds"}))
        ->needs(output);
    command.add_flag("--strict", hump.strict, "Exit with 1 if the hump falls short of a rule");
    addStudyFlags(command, request.study, {"--seed", "--runs", "--design", "--table"});
}

void addClearanceFlags(CLI::App& command, Request& request) {
    ClearanceFlags& flags = request.clearance;
    CLI::Option* route = addOptional(command, "--route", flags.route, "Only this one of the scene's routes");
    route->type_name("NAME");
    CLI::Option* vehicle =
        addOptional(command, "--vehicle", flags.vehicle, "One of the scene's, or with --from, a type");
    vehicle->type_name("NAME");
    CLI::Option* from = addOptional(command, "--from", flags.from, "Start on this track; without --to, run along it");
    CLI::Option* to = addOptional(command, "--to", flags.to, "Go to this track; without --from, from where it stands");
    for (CLI::Option* track : {from, to}) {
        track->type_name("NAME")->needs(vehicle)->excludes(route);
    }
    addOptional(command, "--from-at", flags.fromAt, "Metres along it; by default mid-way along its usable length")
        ->type_name("S")
        ->needs(from);
    addOptional(command, "--to-at", flags.toAt, "The same for the end")->type_name("S")->needs(to);
    addOptional(command, "--margin", flags.margin, "Anything nearer than M metres is a conflict; 0.05 by default")
        ->type_name("M");
    addOptional(command, "--gauge", flags.gauge, "Instead of the scene's loading gauge")->type_name("G1|G2|GC|JR");
    command.add_flag("--no-next-track", flags.noNextTrack, "Leave out what may pass on a track alongside");
    CLI::Option* output = addCsvOutput(command, request, "Write the conflicts, or another table");
    addOptional(command, "--table", request.table, "Which table to write; conflicts by default")
        ->type_name("NAME")
        ->check(CLI::IsMember({"conflicts", "clearances"}))
        ->needs(output);
}

} // namespace

void defineWagonCommands(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    addRollFlags(addSceneCommand(app, invocation, "roll", rollCommand, "Let one wagon roll along a track"), request);
    addShuntFlags(
        addSceneCommand(app, invocation, "shunt", shuntCommand, "Run the scene's shunting plan, or hump a cut list"),
        request);
    addHumpFlags(addSceneCommand(app, invocation, "hump", humpCommand,
                                 "Study the hump: its height, retarders and safe humping speed"),
                 request);
    addClearanceFlags(addSceneCommand(app, invocation, "clearance", clearanceCommand,
                                      "Sweep vehicles and their loads along their routes"),
                      request);
}

} // namespace yardwright::cli
