// Floor plans in WKT and DXF. `docs/exchange.md` says what is read.
#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// Keys and labels, in the order of `LayerRole`.
const std::vector<Choice>& layerRoleChoices();

struct DrawingLayer {
    std::string name;
    int outlines = 0;                   ///< Closed, or nearly so.
    int lines = 0;                      ///< Open.
    LayerRole role = LayerRole::Ignore; ///< What it gets unless the options say otherwise.
};

/// The layers of a DXF file that hold any geometry, by name, for the user to give them roles.
Result<std::vector<DrawingLayer>> layersOfDxf(const std::filesystem::path& path, const ImportOptions& options = {});

/// Adds what a `.dxf` file holds, or any other file as WKT, to a storey; with None, to a new one. A polygon that is not
/// valid is taken as it is, and becomes a finding.
Result<LoadedScene> addFloorPlan(const Scene& scene, Id storey, const std::filesystem::path& path,
                                 const ImportOptions& options = {}, const Progress& progress = {});

// As the registry calls them.
Result<LoadedScene> importWkt(const std::filesystem::path& path, const ImportOptions& options,
                              const Progress& progress);
Result<LoadedScene> importDxf(const std::filesystem::path& path, const ImportOptions& options,
                              const Progress& progress);

/// Where people can walk on the storey that the options name; by default on the lowest.
Result<ExportedFiles> exportWkt(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress);

} // namespace yardwright
