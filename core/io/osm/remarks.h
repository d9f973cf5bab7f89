#pragma once

#include "core/base/result.h"

#include <vector>

namespace yardwright::osm {

/// What was left out, mended or guessed. Each kind of thing makes one warning, however often it occurs.
class Remarks {
public:
    /// Counts one more case, and names it if it is among the first few.
    void add(std::string_view kind, std::string example = {});

    /// In the order in which the kinds first occurred.
    [[nodiscard]] std::vector<Error> warnings(const std::string& file) const;

private:
    struct Kind {
        std::string text;
        std::size_t count = 0;
        std::vector<std::string> examples;
    };

    std::vector<Kind> kinds_;
};

} // namespace yardwright::osm
