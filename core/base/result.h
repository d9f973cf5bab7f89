#pragma once

#include "core/base/translation.h"

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace yardwright {

/// Why something failed, or what a warning is about, in words for the user.
struct Error {
    std::string cause;
    std::string file; ///< Empty when no file is involved.
    int line = 0;     ///< From 1; 0 when unknown.

    bool operator==(const Error&) const = default;
};

/// "file:line: cause", leaving out what is unknown.
std::string describe(const Error& error);

template <typename T>
using Result = tl::expected<T, Error>;

template <typename... Args>
tl::unexpected<Error> fail(fmt::format_string<Args...> cause, Args&&... args) {
    return tl::unexpected(Error{translated(cause, std::forward<Args>(args)...)});
}

/// Hands on the error of a failed result.
template <typename T>
tl::unexpected<Error> failure(const Result<T>& failed) {
    return tl::unexpected(failed.error());
}

} // namespace yardwright
