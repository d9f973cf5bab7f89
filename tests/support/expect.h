#pragma once

#include "core/base/result.h"

#include <stdexcept>

namespace yardwright {

/// The value of a result that must have succeeded. Otherwise the test fails with the error's text.
template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(describe(result.error()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// The error's text, or "no error".
template <typename T>
std::string errorOf(const Result<T>& result) {
    return result ? "no error" : describe(result.error());
}

} // namespace yardwright
