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

/// The whole of a file, read likewise. Text in UTF-16 whose encoding is not named is refused.
std::string readText(const TextSource& source);

/// Takes the first line off the text, with its line end.
std::string_view takeLine(std::string_view& text);

} // namespace yardwright
