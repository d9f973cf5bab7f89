#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <functional>
#include <vector>

namespace yardwright {

/// One of our parsers, as the fuzzer and the tests call it. Its samples are in tests/fuzz/seeds/NAME.
struct Reader {
    std::string name;
    std::string extension;

    /// Throws a std::logic_error if it accepts the file, but what it makes of it is unsound.
    std::function<Result<void>(const std::filesystem::path&)> read;
};

const std::vector<Reader>& readers();

} // namespace yardwright
