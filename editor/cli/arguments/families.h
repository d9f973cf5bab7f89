#pragma once

#include "editor/cli/arguments.h"

#include <CLI/App.hpp>

// Each adds a family of commands, whose flags fill in the invocation.
namespace yardwright::cli {

void defineDesignCommands(CLI::App& app, Invocation& invocation);
void defineWagonCommands(CLI::App& app, Invocation& invocation);
void defineOutputCommands(CLI::App& app, Invocation& invocation);
void defineMeshCommands(CLI::App& app, Invocation& invocation);
void defineCrowdCommands(CLI::App& app, Invocation& invocation);
void defineMerge(CLI::App& app, Invocation& invocation);

} // namespace yardwright::cli
