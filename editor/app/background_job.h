#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QTimer>

#include <list>

namespace yardwright {

/// Runs one piece of work at a time on another thread while the user goes on editing, so the work must own its inputs.
/// Nothing more is heard of work that was cancelled or replaced.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// What the work wants done on the GUI thread.
    using News = std::function<void()>;

    /// It may post news as it goes, of which only the latest is sure to be delivered, and returns the last.
    using Work = std::function<Result<News>(const Progress& progress, const std::function<void(News)>& post)>;

    BackgroundJob();

    /// Waits for the work to give up.
    ~BackgroundJob() override;

    /// The last news waits for as long as `ready` says no, and until any dialog that has opened meanwhile has closed:
    /// whoever opened that expects the scene to stay as it is.
    void start(Work work, std::function<bool()> ready = {});
    void cancel();

    [[nodiscard]] bool isRunning() const { return current_ != nullptr; }

signals:
    void progressed(double share);
    void failed(const yardwright::Error& error);

private:
    struct Run;

    void poll();

    std::list<Run> runs_; ///< Cancelled ones stay until their threads have ended.
    Run* current_ = nullptr;
    QTimer timer_;
};

} // namespace yardwright
