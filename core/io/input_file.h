#pragma once

#include "core/base/result.h"

#include <filesystem>

namespace yardwright {

/// The bytes of a file. One of more than `mostMegabytes` (of 2^20 bytes) is refused unread.
Result<std::string> readFile(const std::filesystem::path& path, std::size_t mostMegabytes);

} // namespace yardwright
