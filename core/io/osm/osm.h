#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// The railway of an OpenStreetMap file, XML or PBF, as a network of traced track. XML may be packed by gzip or bzip2.
Result<LoadedScene> importOsm(const std::filesystem::path& path, const ImportOptions& options = {},
                              const Progress& progress = {});

/// Whether the file starts like OpenStreetMap's XML, which web services hand out under many names.
bool holdsOsmXml(const std::filesystem::path& path);

} // namespace yardwright
