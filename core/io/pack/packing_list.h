// Which file goes where in a packed scene. Places are relative to its folder.
#pragma once

#include "core/io/formats.h"

namespace yardwright {

struct PackedFile {
    std::filesystem::path source;
    std::map<std::string, std::string> renames; ///< Absolute paths in its text, and what they become.
};

struct PackingList {
    std::map<std::filesystem::path, PackedFile> files; ///< By place.
    std::map<Id, std::filesystem::path> places;        ///< Of each mesh with a file, picture and underlay.
    std::vector<Error> warnings;
};

/// The meshes of one folder stay together, and what they name lies as it did from there. Throws a Refusal.
PackingList packingListOf(const Scene& scene, const Progress& progress);

/// The first of "name", "name-2" and so on that `isFree` takes.
std::string firstFreeName(const std::string& name, const std::function<bool(const std::string&)>& isFree);

} // namespace yardwright
