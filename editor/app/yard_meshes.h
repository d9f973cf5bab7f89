#pragma once

#include "editor/app/file_commands.h"
#include "editor/app/yard_tools.h"

namespace yardwright {

/// Joins the Yard workspace to the commands on mesh files: a mesh that is imported there is ready to be placed, and
/// Properties offers to place or relink the selection's.
void connectYardMeshes(Document& document, YardWorkspace& workspace, YardTools& tools, FileCommands& files);

} // namespace yardwright
