#pragma once

#include "editor/cli/arguments.h"

// CLI11's App needs the other two.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace yardwright::cli {

template <typename Format>
std::string formatHelp(const std::vector<Format>& formats) {
    std::string help = "The format, where the extension does not say it:";
    for (const Format& format : formats) {
        help.append(" ").append(format.name);
    }
    return help;
}

/// Numbers too are taken as text, since CLI11 would read them by locale.
CLI::Option* addOptional(CLI::App& command, const std::string& flag, std::optional<std::string>& value,
                         const std::string& help);

void addJsonFlag(CLI::App& command);
void addMeshFlags(CLI::App& command, ImportOptions& reading, bool withUp);
void addLayerFlag(CLI::App& command, ImportOptions& reading);

/// A study has none of the outputs of a single run, so it excludes those flags.
void addStudyFlags(CLI::App& command, StudyFlags& study, std::initializer_list<const char*> excluded);

/// A command whose one argument is a scene.
CLI::App& addSceneCommand(CLI::App& app, Invocation& invocation, const std::string& name, Command function,
                          const std::string& help);

} // namespace yardwright::cli
