#pragma once

#include "core/io/json/json.h"
#include "core/io/scene_meshes.h"
#include "core/io/sphere_files.h"
#include "editor/cli/command_line.h"

#include <optional>

namespace yardwright::cli {

/// The arguments of the commands on spheres, as they were typed.
struct SphereRequest {
    std::string tree;
    std::optional<std::string> method;
    std::optional<std::string> branch;
    std::optional<std::string> depth;
    std::optional<std::string> count;
    std::optional<std::string> protrusion;
    std::optional<std::string> padding;
    std::optional<std::string> floor;
    std::optional<std::string> floorGap;
    std::optional<std::string> seed;
    std::optional<std::string> threads;
    std::optional<std::string> level;
    std::optional<std::string> link;
    bool solid = false;
    bool centred = false;
    bool notCentred = false;
};

/// The arguments of the commands on crowds, as they were typed.
struct CrowdRequest {
    std::vector<std::string> exits;
    std::optional<std::string> people;
    std::optional<std::string> count;
    std::optional<std::string> within;
    std::optional<std::string> model;
    std::optional<std::string> profile;
    std::optional<std::string> seed;
    std::optional<std::string> until;
    std::optional<std::string> frameInterval;
    std::optional<std::string> timetable;
    std::optional<std::string> start;
    std::optional<std::string> runs;
    std::optional<std::string> threads;
    std::optional<std::string> variant;
    std::optional<std::string> figures;
    std::optional<std::string> report;
    std::string encoding; ///< Of the timetable.
};

/// The arguments of `route`, as they were typed.
struct RouteRequest {
    std::string from;
    std::string to;
    std::optional<std::string> fromAt;
    std::optional<std::string> toAt;
    std::optional<std::string> trainLength;
};

/// The arguments of `roll`, as they were typed.
struct RollFlags {
    std::optional<std::string> speed;
    std::optional<std::string> vehicle;
    std::optional<std::string> load;
    std::optional<std::string> mass;
    std::optional<std::string> axles;
    std::optional<std::string> resistance;
    std::optional<std::string> dragArea;
    std::optional<std::string> headWind;
    std::optional<std::string> from;
    std::optional<std::string> step;
};

/// The arguments of `hump`, as they were typed.
struct HumpFlags {
    std::optional<std::string> runs;
    std::optional<std::string> seed;
    std::optional<std::string> threads;
    std::optional<std::string> cutList;
    std::optional<std::string> design;
    std::string encoding; ///< Of the cut list.
    bool strict = false;
};

/// The arguments of `shunt`, as they were typed.
struct ShuntFlags {
    std::optional<std::string> cutList; ///< Empty for the scene's own.
    std::string encoding;               ///< Of the cut list.
    std::string outcomes;
    std::string keep;
};

/// The arguments of `clearance`, as they were typed.
struct ClearanceFlags {
    std::optional<std::string> route;
    std::optional<std::string> vehicle;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> fromAt;
    std::optional<std::string> toAt;
    std::optional<std::string> margin;
    std::optional<std::string> gauge;
    bool noNextTrack = false;
};

/// The arguments of `drape`, as they were typed.
struct DrapeFlags {
    std::string size;
    std::optional<std::string> seconds;
    std::optional<std::string> material;
    std::map<std::string, std::string> figures; ///< By their flags' names, such as "grid".
    bool ground = false;
};

/// The arguments of a large study and of `merge`, as they were typed.
struct StudyFlags {
    std::optional<std::string> seeds;
    std::optional<std::string> part;
    std::vector<std::string> overrides;
    std::vector<std::string> parts; ///< The files to merge.
};

/// The arguments as they were typed. Each command uses its own few.
struct Request {
    std::string input;
    std::string output;
    std::string format;
    std::string track;
    std::optional<std::string> rules;
    std::optional<std::string> table;
    std::optional<std::string> step;
    std::optional<std::string> at;
    std::optional<std::string> tolerance;
    std::vector<std::string> tracks;
    std::optional<std::string> storey;
    std::map<std::string, std::string> sheets; ///< By the key of a field of the sheets' options or their title block.
    std::vector<std::string> sections;
    ImportOptions reading{.guessUnit = false};
    SphereRequest spheres;
    CrowdRequest crowd;
    RouteRequest route;
    RollFlags roll;
    HumpFlags hump;
    ShuntFlags shunt;
    ClearanceFlags clearance;
    DrapeFlags drape;
    StudyFlags study;
    std::optional<std::string> wagon;
    bool curveEnds = false;
    bool json = false;
};

/// What a command found, for scripts and for people. A large one fills in only the form that was asked for.
struct Report {
    Json json = Json::object();
    std::string text;
    std::vector<Error> warnings;
    ExitStatus status = ExitStatus::Done;
};

/// A command works on the scene that its input holds.
using Command = Result<Report> (*)(const Scene& scene, const Request& request, const Progress& progress);

Result<Report> importCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> fitTracksCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> infoCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> checkCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> routeCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> sampleCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> exportCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> packCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> rollCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> shuntCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> humpCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> clearanceCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> crowdNewCommand(const Scene& scene, const Request& request, const Progress& progress);
Result<Report> crowdRunCommand(const Scene& scene, const Request& request, const Progress& progress);

/// These work on the mesh that their input is.
using MeshCommand = Result<Report> (*)(const LoadedMesh& loaded, const Request& request, const Progress& progress);

Result<Report> meshCommand(const LoadedMesh& loaded, const Request& request, const Progress& progress);
Result<Report> fitCommand(const LoadedMesh& loaded, const Request& request, const Progress& progress);
Result<Report> inspectCommand(const LoadedMesh& loaded, const Request& request, const Progress& progress);
Result<Report> drapeCommand(const LoadedMesh& loaded, const Request& request, const Progress& progress);

/// It reads its own files.
Result<Report> mergeCommand(const Request& request);

/// Fails if the output is the input's file.
Result<void> protectInput(const Request& request);

/// Lists the first few names that there are.
Error noSuchTrack(const Scene& scene, const std::string& name, const Request& request);

/// The number that was typed for a flag.
Result<double> metresFrom(std::string_view flag, std::string_view text);

/// What was typed for `--at`.
Result<std::vector<double>> distancesIn(std::string_view list);

/// "1 track" or "2 tracks".
std::string counted(std::size_t count, std::string_view noun);

} // namespace yardwright::cli
