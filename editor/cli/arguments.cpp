#include "editor/cli/arguments.h"

#include "core/base/text.h"
#include "editor/cli/arguments/common_flags.h"
#include "editor/cli/arguments/families.h"

namespace yardwright::cli {
namespace {

/// The commands that were named, each followed by a blank.
std::string chosenIn(const CLI::App& app) {
    const std::vector<const CLI::App*> chosen =
        app.get_subcommands([](const CLI::App* command) { return command->parsed(); });
    return chosen.empty() ? "" : chosen.front()->get_name() + " " + chosenIn(*chosen.front());
}

} // namespace

Result<Invocation> parseArguments(const std::vector<std::string>& arguments) {
    Invocation invocation;
    CLI::App app("Imports, checks and exports railway yards, fits collision spheres to meshes, and simulates crowds.\n"
                 "Lengths are metres, angles radians, gradients ratios.",
                 "yardwright-cli");
    app.footer("Exit status: 0 done, 1 the design breaks a rule or people never arrive, 2 bad input or usage.");
    app.set_version_flag("--version", "Yardwright " YARDWRIGHT_VERSION);
    addJsonFlag(app);
    app.require_subcommand(0, 1);
    defineDesignCommands(app, invocation);
    defineWagonCommands(app, invocation);
    defineOutputCommands(app, invocation);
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
