#pragma once

#include "tests/support/scratch_folder.h"

#include <fmt/format.h>

namespace yardwright {

/// What a command prints when it is run in the folder. If it fails, so does the test, with its complaint.
inline std::string outputOf(const ScratchFolder& folder, const std::string& command) {
    if (std::system(fmt::format("cd '{}' && {{ {}\n}} > output 2> errors", (folder / "").string(), command).c_str()) !=
        0) {
        throw std::runtime_error(command + " failed: " + contentsOf(folder / "errors"));
    }
    return contentsOf(folder / "output");
}

} // namespace yardwright
