// The only file that includes CLI11, which is slow to compile. Numbers stay text here: it would read them by locale.
#include "editor/cli/arguments.h"

#include "core/base/text.h"
#include "core/io/crowd/floor_files.h"
#include "core/io/crowd/trajectories.h"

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

/// A flag that takes the keys of one of a mesh's fields.
template <typename Value>
void addMeshChoice(CLI::App& command, const std::string& key, std::optional<Value>& value, const std::string& help) {
    const FieldInfo& field = fieldOf<MeshAsset>(key).info;
    std::vector<std::string> keys(field.choices.size());
    std::ranges::transform(field.choices, keys.begin(), &Choice::key);
    command
        .add_option_function<std::string>(
            "--" + key, [&](const std::string& text) { value = static_cast<Value>(choiceIndex(field, text)); }, help)
        ->type_name("NAME")
        ->transform(CLI::IsMember(keys, CLI::ignore_case));
}

void addMeshFlags(CLI::App& command, ImportOptions& reading, bool withUp) {
    addMeshChoice(command, "unit", reading.unit,
                  "What 1 in a mesh or a floor plan stands for; metres, unless its file says");
    if (withUp) {
        addMeshChoice(command, "up", reading.up, "A mesh's up axis");
    }
    command
        .add_option("--encoding", reading.encoding, "For a text file that is not UTF-8, such as UTF-16 or Shift_JIS")
        ->type_name("NAME");
}

void addLayerFlag(CLI::App& command, ImportOptions& reading) {
    const FieldInfo roles{.choices = layerRoleChoices()};
    std::string keys;
    for (const Choice& choice : roles.choices) {
        keys += (keys.empty() ? "" : ", ") + choice.key;
    }
    const auto take = [&reading, roles, keys](const std::vector<std::string>& pairs) {
        for (const std::string& pair : pairs) {
            const std::size_t equals = pair.rfind('=');
            const std::size_t role = choiceIndex(roles, lowerCase(pair.substr(equals + 1)));
            if (equals == std::string::npos || role == roles.choices.size()) {
                throw CLI::ValidationError(
                    fmt::format("--layer takes NAME=ROLE with one of {}, not \"{}\"", keys, pair));
            }
            reading.layers[pair.substr(0, equals)] = static_cast<LayerRole>(role);
        }
    };
    command
        .add_option_function<std::vector<std::string>>("--layer", take, "What a layer of a DXF file becomes: " + keys)
        ->type_name("NAME=ROLE")
        ->allow_extra_args(false);
}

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

/// What the spheres are to cover.
void addCoverFlags(CLI::App& command, SphereRequest& request) {
    command.add_flag("--solid", request.solid, "Cover the inside as well as the surface");
    addOptional(command, "--padding", request.padding, "Cover everything within M metres of the mesh too")
        ->type_name("M");
    CLI::Option* floor = addOptional(command, "--floor", request.floor,
                                     "Spheres stay above this level on the up axis; base is the mesh's lowest point");
    floor->type_name("M|base");
    addOptional(command, "--floor-gap", request.floorGap,
                "What is this close to the floor may stay uncovered; 2 % of the diagonal by default")
        ->type_name("M")
        ->needs(floor);
    addOptional(command, "--threads", request.threads, "Use at most N; the result is the same")->type_name("N");
}

void addFitFlags(CLI::App& fit, Request& request) {
    SphereRequest& spheres = request.spheres;
    fit.add_option("-o,--output", request.output, "The .sph, .json, .yml, .urdf, .mjcf or .obj file to write")
        ->required()
        ->type_name("FILE");
    CLI::Option* branch =
        addOptional(fit, "--branch", spheres.branch, "Children of each sphere; 8 by default")->type_name("N");
    CLI::Option* depth =
        addOptional(fit, "--depth", spheres.depth, "Levels below the root; 3 by default")->type_name("N");
    CLI::Option* count = addOptional(fit, "--count", spheres.count, "A flat set of N spheres, and not a tree");
    count->type_name("N")->excludes(branch, depth);
    addOptional(fit, "--protrusion", spheres.protrusion, "A flat set of as few as stick out by at most M metres")
        ->type_name("M")
        ->excludes(branch, depth, count);
    addOptional(fit, "--method", spheres.method, "tight, or octree as a baseline to compare with")->type_name("NAME");
    addOptional(fit, "--seed", spheres.seed, "Another seed gives another fit; 1 by default")->type_name("N");
    fit.add_option("--format", request.format, formatHelp(sphereFormats()))->type_name("NAME");
    addOptional(fit, "--level", spheres.level, "For a format that holds one level; the last by default")
        ->type_name("N");
    addOptional(fit, "--link", spheres.link, "For robots, the link's name; the mesh's by default")->type_name("NAME");
    fit.add_flag("--centred", spheres.centred,
                 "For .sph, count from the middle of the mesh's box, as the Trinity toolkit does");
}

void addDrapeFlags(CLI::App& command, Request& request) {
    DrapeFlags& drape = request.drape;
    const auto add = [&](const std::string& name, const std::string& type, const std::string& help) {
        command
            .add_option_function<std::string>(
                "--" + name, [&drape, name](const std::string& text) { drape.figures[name] = text; }, help)
            ->type_name(type);
    };
    command.add_option("-o,--output", request.output, "The .obj, .glb or .gltf file to write")
        ->required()
        ->type_name("FILE");
    command.add_option("--size", drape.size, "In the mesh's unit; W lies along its x")->required()->type_name("WxL");
    add("grid", "N", "Points along each side; 64 by default");
    addOptional(command, "--seconds", drape.seconds, "Let it fall for at most so long; 3 by default")->type_name("S");
    addOptional(command, "--material", drape.material, "pvc (the default), canvas, polythene, cotton, silk or rubber")
        ->type_name("NAME");
    add("integrator", "xpbd|euler", "xpbd by default");
    add("level", "N", "Of the tree; 0 is a single sphere, and the last is the default");
    command.add_option("--tree", request.spheres.tree, "Use this tree, and fit none")->type_name("FILE.sph");
    add("wind", "V", "In m/s");
    add("wind-heading", "RADIANS", "Towards which it blows, anticlockwise from x as seen from above");
    add("friction", "N", "Instead of the material's");
    add("restitution", "N", "Instead of the material's, from 0 to 1");
    add("drop", "LENGTH", "From this far above the spheres, in the mesh's unit");
    add("margin", "LENGTH", "The least gap to the spheres, in the mesh's unit");
    command.add_flag("--ground", drape.ground, "Put a floor under the mesh");
    command.add_option("--format", request.format, "The format, where the extension does not say it: obj glb gltf")
        ->type_name("NAME");
    addOptional(command, "--seed", request.spheres.seed, "Of the fit; 1 by default")->type_name("N");
    addOptional(command, "--threads", request.spheres.threads, "Use at most N; the result is the same")->type_name("N");
}

void defineMeshCommands(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    const auto add = [&](CLI::App& parent, const std::string& name, MeshCommand function,
                         const std::string& help) -> CLI::App& {
        CLI::App& command = *parent.add_subcommand(name, help);
        command.add_option("MESH", request.input, "An OBJ, STL, PLY, COLLADA or glTF file")->required()->type_name("");
        command.add_flag("--json")->description("Print one JSON object");
        command.callback([&invocation, function] { invocation.meshCommand = function; });
        addMeshFlags(command, request.reading, function != meshCommand);
        return command;
    };
    add(app, "mesh", meshCommand, "Report on a mesh");
    addDrapeFlags(add(app, "drape", drapeCommand, "Drop a sheet of cloth on a mesh's sphere tree"), request);

    CLI::App& spheres = *app.add_subcommand("spheres", "Fit collision spheres to a mesh, or score a tree of them");
    spheres.require_subcommand(1);
    spheres.add_flag("--json")->description("Print one JSON object");
    CLI::App& fit = add(spheres, "fit", fitCommand, "Fit spheres that are proven to cover a mesh");
    addFitFlags(fit, request);
    addCoverFlags(fit, request.spheres);

    CLI::App& inspect = add(spheres, "inspect", inspectCommand, "Score any sphere tree against its mesh");
    inspect.add_option("TREE", request.spheres.tree, "A .sph file")->required()->type_name("");
    CLI::Option* centred =
        inspect.add_flag("--centred", request.spheres.centred, "Its centres count from the middle of the mesh's box");
    inspect
        .add_flag("--not-centred", request.spheres.notCentred,
                  "They are the mesh's own; with neither, whichever covers better")
        ->excludes(centred);
    addCoverFlags(inspect, request.spheres);
}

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

/// A study has none of the outputs of a single run, so it excludes those flags.
void addStudyFlags(CLI::App& command, StudyFlags& study, std::initializer_list<const char*> excluded) {
    command.add_option("--set", study.overrides, "Override a setting, or NAME.KEY of an object; may be repeated")
        ->type_name("KEY=VALUE,...")
        ->allow_extra_args(false);
    CLI::Option* seeds = addOptional(command, "--seeds", study.seeds,
                                     "Make a study: a run for each seed and set of values; -o is then .json or .csv");
    seeds->type_name("1-100");
    for (const char* flag : excluded) {
        seeds->excludes(flag);
    }
    addOptional(command, "--part", study.part, "Make only the Kth of N shares of the runs, for merge to join")
        ->type_name("K/N")
        ->needs(seeds);
}

void defineMerge(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    CLI::App& command = *app.add_subcommand("merge", "Join the parts of a study that hump or crowd run made");
    command.add_option("PART", request.study.parts, "Their .json files, in any order")->required()->type_name("");
    command.add_option("-o,--output", request.output, "Write the study as .json, or its table as .csv")
        ->type_name("FILE");
    command.add_flag("--strict", request.hump.strict, "Exit with 1 if a hump falls short of a rule");
    command.add_flag("--json")->description("Print one JSON object");
    command.callback([&invocation] { invocation.plainCommand = mergeCommand; });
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
        command->add_flag("--json")->description("Print one JSON object");
    }
}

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

/// The commands that were named, each followed by a blank.
std::string chosenIn(const CLI::App& app) {
    const std::vector<const CLI::App*> chosen =
        app.get_subcommands([](const CLI::App* command) { return command->parsed(); });
    return chosen.empty() ? "" : chosen.front()->get_name() + " " + chosenIn(*chosen.front());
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

    CLI::App& importing = add("import", importCommand,
                              "Make a scene from LandXML, OpenStreetMap, a mesh, a floor plan or a crowd scenario");
    importing.add_option("-o,--output", request.output, "The .yard file to write")->required()->type_name("SCENE");
    importing.add_option("--format", invocation.inputFormat, formatHelp(importFormats()))->type_name("NAME");
    addMeshFlags(importing, request.reading, true);
    addLayerFlag(importing, request.reading);
    importing
        .add_option("--railway", request.reading.railways, "For a map, the kinds that become track; rail by default")
        ->type_name("KIND,...")
        ->delimiter(',')
        ->allow_extra_args(false);

    CLI::App& fitting = add("fit", fitTracksCommand, "Turn traced track into straights and arcs");
    fitting.add_option("-o,--output", request.output, "The .yard file to write")->required()->type_name("SCENE");
    addOptional(fitting, "--tolerance", request.tolerance, "Stray at most M metres; 0.5 by default")->type_name("M");
    fitting.add_option("--track", request.tracks, "Only this track; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);

    CLI::App& info = add("info", infoCommand, "List the tracks with their lengths, and the storeys with their floors");
    addOptional(info, "--wagon", request.wagon, "Count capacities in this type; the scene's commonest by default")
        ->type_name("NAME");

    CLI::App& route = add("route", routeCommand, "Find the route between two places, with the fewest reversals");
    route.add_option("--from", request.route.from, "The track on which it starts")->required()->type_name("NAME");
    route.add_option("--to", request.route.to, "The track on which it ends")->required()->type_name("NAME");
    addOptional(route, "--from-at", request.route.fromAt, "Metres along it; by default mid-way along its usable length")
        ->type_name("S");
    addOptional(route, "--to-at", request.route.toAt, "The same for the end")->type_name("S");
    addOptional(route, "--train-length", request.route.trainLength, "Reverse only where M metres fit")->type_name("M");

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

    addRollFlags(add("roll", rollCommand, "Let one wagon roll along a track"), request);
    addShuntFlags(add("shunt", shuntCommand, "Run the scene's shunting plan, or hump a cut list"), request);
    addHumpFlags(add("hump", humpCommand, "Study the hump: its height, retarders and safe humping speed"), request);
    addClearanceFlags(add("clearance", clearanceCommand, "Sweep vehicles and their loads along their routes"), request);

    add("pack", packCommand, "Gather the scene and all the files that it uses into one folder")
        .add_option("-o,--output", request.output, "The folder, which must be new or empty")
        ->required()
        ->type_name("FOLDER");

    CLI::App& exporting = add("export", exportCommand, "Write the scene in another format");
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

} // namespace

Result<Invocation> parseArguments(const std::vector<std::string>& arguments) {
    Invocation invocation;
    CLI::App app("Imports, checks and exports railway yards, fits collision spheres to meshes, and simulates crowds.\n"
                 "Lengths are metres, angles radians, gradients ratios.",
                 "yardwright-cli");
    app.footer("Exit status: 0 done, 1 the design breaks a rule or people never arrive, 2 bad input or usage.");
    app.set_version_flag("--version", "Yardwright " YARDWRIGHT_VERSION);
    app.add_flag("--json")->description("Print one JSON object");
    app.require_subcommand(0, 1);
    defineCommands(app, invocation);
    defineMeshCommands(app, invocation);
    defineCrowdCommands(app, invocation);
    defineMerge(app, invocation);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        return Invocation{.answer = app.help()};
    } catch (const CLI::CallForVersion&) {
        return Invocation{.answer = app.version() + "\n"};
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty() && !arguments.empty() && !arguments.front().starts_with('-')) {
            return fail("there is no command \"{}\"; see yardwright-cli --help", arguments.front());
        }
        return fail("{}; see yardwright-cli {}--help", error.what(), chosenIn(app));
    }
    if (invocation.command == nullptr && invocation.meshCommand == nullptr && invocation.plainCommand == nullptr) {
        return fail("a command is needed\n\n{}", trimmed(app.help()));
    }
    return invocation;
}

} // namespace yardwright::cli
