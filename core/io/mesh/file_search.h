#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace yardwright {

/// A material file, a buffer or a texture.
struct NamedFile {
    std::string name;           ///< As it is written.
    std::filesystem::path file; ///< Where it was found. Empty if it was not.
    std::filesystem::path namedBy;
};

/// Those that were found.
std::vector<std::filesystem::path> pathsOf(const std::vector<NamedFile>& named);

/// Finds a file that a mesh names, perhaps on another machine and with backslashes: by its exact path from one of the
/// folders, then ignoring case, then by ever less of the path's end, down to the base name. Empty if there is none.
std::filesystem::path findNamedFile(std::string name, const std::vector<std::filesystem::path>& folders);

/// "a%20b.png" becomes "a b.png".
std::string unescapedUri(std::string_view uri);

} // namespace yardwright
