#pragma once

#include <filesystem>

namespace yardwright {

/// Refuses a file that is unreadable or too large, and the STL and PLY files of which assimp would read a part without
/// a word, or on which it would hang: those that hold other than they announce.
void expectWholeFile(const std::filesystem::path& path);

} // namespace yardwright
