#pragma once

#include "core/base/progress.h"

#include <iosfwd>
#include <string>
#include <vector>

namespace yardwright::cli {

enum class ExitStatus { Done = 0, DesignFails = 1, BadInput = 2 };

/// The whole of `yardwright-cli`, given the arguments that follow the program's name.
ExitStatus run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err,
               const Progress& progress = {});

} // namespace yardwright::cli
