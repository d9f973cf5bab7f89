#pragma once

#include "core/io/json/json_fields.h"
#include "editor/cli/command_line.h"
#include "tests/support/expect.h"

#include <sstream>

namespace yardwright::cli {

/// One run of the command line.
struct Outcome {
    explicit Outcome(const std::vector<std::string>& arguments) {
        std::ostringstream outStream;
        std::ostringstream errStream;
        status = static_cast<int>(run(arguments, outStream, errStream));
        out = outStream.str();
        err = errStream.str();
    }

    [[nodiscard]] Json json() const { return must(parseJson(out)); }

    int status = 0;
    std::string out;
    std::string err;
};

inline double numberAt(const Json& object, std::string_view key) {
    return std::get<double>(memberOf(object, key).scalar);
}

} // namespace yardwright::cli
