#pragma once

#include "core/io/formats.h"

namespace yardwright {

inline constexpr std::string_view sumoExtension = ".nod.xml";

/// Writes PREFIX.nod.xml, PREFIX.edg.xml and PREFIX.con.xml for SUMO's netconvert. The path is the prefix, or the name
/// of the first. Each stretch between two nodes is the edge `eN` along its track and `-eN` against it, and every way on
/// that needs no reversal is listed.
Result<ExportedFiles> exportSumo(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                 const Progress& progress);

} // namespace yardwright
