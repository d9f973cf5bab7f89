#include "editor/cli/arguments/common_flags.h"

#include "core/base/text.h"
#include "core/io/crowd/floor_files.h"

namespace yardwright::cli {
namespace {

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

} // namespace

CLI::Option* addOptional(CLI::App& command, const std::string& flag, std::optional<std::string>& value,
                         const std::string& help) {
    return command.add_option_function<std::string>(flag, [&value](const std::string& text) { value = text; }, help);
}

void addJsonFlag(CLI::App& command) {
    command.add_flag("--json")->description("Print one JSON object");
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

CLI::App& addSceneCommand(CLI::App& app, Invocation& invocation, const std::string& name, Command function,
                          const std::string& help) {
    CLI::App& command = *app.add_subcommand(name, help);
    command
        .add_option(name == "import" ? "FILE" : "SCENE", invocation.request.input, "A .yard scene, or a file to import")
        ->required()
        ->type_name("");
    addJsonFlag(command);
    command.callback([&invocation, function] { invocation.command = function; });
    return command;
}

} // namespace yardwright::cli
