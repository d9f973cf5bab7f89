#pragma once

#include <filesystem>
#include <string>

namespace yardwright {

/// The bytes of a file. Refuses one that is unreadable or too large, and the STL files of which assimp would read a
/// part without a word, or on which it would hang: those that hold other than they announce.
std::string wholeFile(const std::filesystem::path& path);

} // namespace yardwright
