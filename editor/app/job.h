#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QWidget>

#include <optional>

namespace yardwright {

/// Runs work on another thread while the window keeps painting. Input to the window is held off meanwhile, so the
/// work's inputs cannot change under it. Work that takes a while gets a progress dialog, which can cancel it.
/// False if it was cancelled.
bool runJob(QWidget* window, const QString& title, const std::function<void(const Progress&)>& work);

/// The work's result; nothing if it failed because it was cancelled.
template <typename T>
std::optional<Result<T>> runJob(QWidget* window, const QString& title,
                                const std::function<Result<T>(const Progress&)>& work) {
    std::optional<Result<T>> result;
    const bool wanted = runJob(window, title, [&](const Progress& progress) {
        try {
            result = work(progress);
        } catch (const std::exception& exception) {
            result = fail("{}", exception.what());
        }
    });
    return wanted || (result && *result) ? result : std::nullopt;
}

} // namespace yardwright
