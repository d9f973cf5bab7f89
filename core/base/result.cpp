#include "core/base/result.h"

namespace yardwright {

std::string describe(const Error& error) {
    if (error.file.empty()) {
        return error.line > 0 ? translated("line {}: {}", error.line, error.cause) : error.cause;
    }
    if (error.line > 0) {
        return fmt::format("{}:{}: {}", error.file, error.line, error.cause);
    }
    return fmt::format("{}: {}", error.file, error.cause);
}

} // namespace yardwright
