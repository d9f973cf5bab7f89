#pragma once

#include <string_view>
#include <vector>

namespace yardwright {

/// A text file of resources/ that is built into the library.
struct Resource {
    std::string_view path; ///< Such as "rules/jp.json".
    std::string_view text;
};

/// Every built-in file. The build generates the definition.
const std::vector<Resource>& resources();

} // namespace yardwright
