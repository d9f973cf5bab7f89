// A world file is six numbers, one on each line, that place a picture on the map.
#pragma once

#include "core/scene/site.h"

namespace yardwright {

/// The one beside a picture: for map.png it is map.pgw, map.pngw or map.wld, in either case. Empty if there is none.
std::filesystem::path worldFileOf(const std::filesystem::path& picture);

/// The picture, which must have its pixels, where the world file puts it. The file's unit is taken for metres.
Result<SitePicture> placedByWorldFile(SitePicture picture, const std::filesystem::path& worldFile);

} // namespace yardwright
