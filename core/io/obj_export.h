#pragma once

#include "core/io/formats.h"

namespace yardwright {

// Every sleeper and wheel is written out, so larger scenes are refused at once.
inline constexpr double mostObjTrack = 100e3; ///< Metres.
inline constexpr std::size_t mostObjVehicles = 1000;
inline constexpr std::size_t mostObjTriangles = 10'000'000; ///< Of scenery and bodies.

/// Writes the scene's solids as Wavefront OBJ, and their colours as an MTL file beside it. Meshes' textures are copied
/// there too.
///
/// Units are metres, with x east, y up and z south. Most readers hold floats, so a scene far from the origin is moved
/// close to it by whole kilometres; a warning and the file's heading say by how much.
Result<ExportedFiles> exportObj(const Scene& scene, const std::filesystem::path& path,
                                const ExportOptions& options = {}, const Progress& progress = {});

} // namespace yardwright
