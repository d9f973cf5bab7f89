#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <new>
#include <stdexcept>
#include <type_traits>

namespace yardwright {

/// Carries an Error out of a reader or writer, where nearly every line can fail. It never leaves core/io: each entry
/// point runs under `guarded`.
class Refusal : public std::runtime_error {
public:
    Refusal(const std::string& cause, int line) : std::runtime_error(cause), line_(line) {}

    [[nodiscard]] int line() const { return line_; }

private:
    int line_;
};

template <typename... Args>
[[noreturn]] void refuse(int line, fmt::format_string<Args...> cause, Args&&... args) {
    throw Refusal(translated(cause, std::forward<Args>(args)...), line);
}

/// The value of a result, or a refusal with its cause. The line serves where the error has none.
template <typename T>
T orRefuse(Result<T> result, int line = 0) {
    if (!result) {
        throw Refusal(result.error().cause, result.error().line > 0 ? result.error().line : line);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

inline void advanceOrRefuse(const Progress& progress, double share) {
    if (!progress.advance(share)) {
        refuse(0, "cancelled");
    }
}

/// Runs work that returns a Result. A refusal or a library's exception becomes an Error, and every Error names a file.
template <typename Work>
std::invoke_result_t<Work> guarded(const std::string& fileName, const Work& work) {
    try {
        auto result = work();
        if (!result && result.error().file.empty()) {
            result.error().file = fileName;
        }
        return result;
    } catch (const Refusal& refusal) {
        return tl::unexpected(Error{refusal.what(), fileName, refusal.line()});
    } catch (const std::bad_alloc&) {
        return tl::unexpected(Error{translated("there is not enough memory"), fileName});
    } catch (const std::exception& exception) {
        return tl::unexpected(Error{exception.what(), fileName});
    }
}

} // namespace yardwright
