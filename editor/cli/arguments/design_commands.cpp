#include "editor/cli/arguments/common_flags.h"
#include "editor/cli/arguments/families.h"

namespace yardwright::cli {

void defineDesignCommands(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    CLI::App& importing =
        addSceneCommand(app, invocation, "import", importCommand,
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

    CLI::App& fitting =
        addSceneCommand(app, invocation, "fit", fitTracksCommand, "Turn traced track into straights and arcs");
    fitting.add_option("-o,--output", request.output, "The .yard file to write")->required()->type_name("SCENE");
    addOptional(fitting, "--tolerance", request.tolerance, "Stray at most M metres; 0.5 by default")->type_name("M");
    fitting.add_option("--track", request.tracks, "Only this track; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);

    CLI::App& info = addSceneCommand(app, invocation, "info", infoCommand,
                                     "List the tracks with their lengths, and the storeys with their floors");
    addOptional(info, "--wagon", request.wagon, "Count capacities in this type; the scene's commonest by default")
        ->type_name("NAME");

    CLI::App& route = addSceneCommand(app, invocation, "route", routeCommand,
                                      "Find the route between two places, with the fewest reversals");
    route.add_option("--from", request.route.from, "The track on which it starts")->required()->type_name("NAME");
    route.add_option("--to", request.route.to, "The track on which it ends")->required()->type_name("NAME");
    addOptional(route, "--from-at", request.route.fromAt, "Metres along it; by default mid-way along its usable length")
        ->type_name("S");
    addOptional(route, "--to-at", request.route.toAt, "The same for the end")->type_name("S");
    addOptional(route, "--train-length", request.route.trainLength, "Reverse only where M metres fit")->type_name("M");

    CLI::App& check = addSceneCommand(app, invocation, "check", checkCommand, "Check the design against its rules");
    addOptional(check, "--rules", request.rules, "Use these instead: jp-classic, jp, eu, us, or a JSON file")
        ->type_name("NAME|FILE");

    CLI::App& sample = addSceneCommand(app, invocation, "sample", sampleCommand, "Print a track's setting-out points");
    sample.add_option("--track", request.track, "The track's name")->required()->type_name("NAME");
    CLI::Option* step = addOptional(sample, "--step", request.step, "Every M metres, and at the end");
    step->type_name("M");
    sample.add_flag("--curve-ends", request.curveEnds, "Also where plan and vertical curves start and end")
        ->needs(step);
    addOptional(sample, "--at", request.at, "At these distances in metres")->type_name("S,S,...")->excludes(step);
}

} // namespace yardwright::cli
