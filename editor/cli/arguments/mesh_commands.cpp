#include "editor/cli/arguments/common_flags.h"
#include "editor/cli/arguments/families.h"

namespace yardwright::cli {
namespace {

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

} // namespace

void defineMeshCommands(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    const auto add = [&](CLI::App& parent, const std::string& name, MeshCommand function,
                         const std::string& help) -> CLI::App& {
        CLI::App& command = *parent.add_subcommand(name, help);
        command.add_option("MESH", request.input, "An OBJ, STL, PLY, COLLADA or glTF file")->required()->type_name("");
        addJsonFlag(command);
        command.callback([&invocation, function] { invocation.meshCommand = function; });
        addMeshFlags(command, request.reading, function != meshCommand);
        return command;
    };
    add(app, "mesh", meshCommand, "Report on a mesh");
    addDrapeFlags(add(app, "drape", drapeCommand, "Drop a sheet of cloth on a mesh's sphere tree"), request);

    CLI::App& spheres = *app.add_subcommand("spheres", "Fit collision spheres to a mesh, or score a tree of them");
    spheres.require_subcommand(1);
    addJsonFlag(spheres);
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

} // namespace yardwright::cli
