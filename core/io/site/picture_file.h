#pragma once

#include "core/base/progress.h"
#include "core/geometry/raster.h"

#include <filesystem>

namespace yardwright {

inline constexpr std::size_t largestPictureFile = 512; ///< Megabytes.
inline constexpr double mostPicturePixels = 120e6;
inline constexpr int longestPictureSide = 32'000;

/// Decodes a PNG, JPEG or TIFF file, whatever its name. Throws a Refusal.
std::shared_ptr<const Raster> readRaster(const std::filesystem::path& path, const Progress& progress);

} // namespace yardwright
