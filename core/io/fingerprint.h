// Tells whether a file still holds what it held, whatever its dates say.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace yardwright {

/// The size and the checksum, as text that may be kept for another run of the program.
std::string fingerprintOf(std::string_view bytes);

/// That of its bytes. Empty if there is no ordinary file, or it cannot be read.
std::string fingerprintOfFile(const std::filesystem::path& path);

} // namespace yardwright
