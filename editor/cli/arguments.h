#pragma once

#include "editor/cli/commands.h"

namespace yardwright::cli {

/// What the arguments ask for: a command, or else just an answer, such as the help.
struct Invocation {
    Command command = nullptr;
    MeshCommand meshCommand = nullptr;
    Result<Report> (*plainCommand)(const Request&) = nullptr; ///< Needs neither a scene nor a mesh.
    Request request;
    std::string inputFormat; ///< Empty takes it from the extension.
    std::string answer;
};

Result<Invocation> parseArguments(const std::vector<std::string>& arguments);

} // namespace yardwright::cli
