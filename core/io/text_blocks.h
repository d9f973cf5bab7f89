#pragma once

#include "core/base/progress.h"

#include <filesystem>
#include <string_view>

namespace yardwright {

struct TextSource {
    std::filesystem::path path;
    std::string encoding; ///< A name that ICU knows. Empty passes the bytes on as they are.
    std::size_t mostMegabytes = 0;
};

/// Reads a file of any size in little memory, as blocks of UTF-8 without a byte order mark. A block ends with a line
/// end, and never with one that follows a backslash, unless it is the last. Bytes that the encoding does not have
/// become U+FFFD. `take` returns false once it wants no more. Throws a Refusal.
void readTextBlocks(const TextSource& source, const Progress& progress,
                    const std::function<bool(std::string_view)>& take);

} // namespace yardwright
