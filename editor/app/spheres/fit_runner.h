#pragma once

#include "core/drawing/spheres/sphere_scene.h"
#include "core/spheres/fit.h"
#include "editor/app/background_job.h"
#include "editor/app/document.h"

namespace yardwright {

/// Fits, refits and closes gaps in the background, and commits each result as one undo step. The work is dropped if its
/// mesh or its fit changes meanwhile.
class FitRunner : public QObject {
    Q_OBJECT

public:
    using Prepared = std::shared_ptr<const PreparedMesh>;

    explicit FitRunner(Document& document);

    void fit(const Prepared& mesh, Id meshId, const FitOptions& options);
    void refit(const Prepared& mesh, const std::shared_ptr<const SphereFit>& old, const FitOptions& options);
    void close(const Prepared& mesh, const std::shared_ptr<const SphereFit>& old);

    /// Leaves the scene as it was.
    void cancel();

    [[nodiscard]] bool isRunning() const { return job_.isRunning(); }

    /// What is being done, such as "Fitting".
    [[nodiscard]] const QString& activity() const { return task_.activity; }

    /// The levels finished so far; null if there are none.
    [[nodiscard]] const std::shared_ptr<const SphereFit>& draft() const { return draft_; }

signals:
    void changed();
    void progressed(double share);
    void reported(const QString& news);
    void failed(const QString& cause);

private:
    struct Task {
        std::string step; ///< Names it in the undo history.
        QString activity;
        std::shared_ptr<const Model> model;
        std::shared_ptr<const SphereFit> old; ///< Null for a new fit.
        SphereFit result;                     ///< All but the tree.
    };

    void start(Task task, std::function<Result<SphereTree>(const FitRun&)> work);
    void showDraft(const SphereTree& tree);
    void finish(const SphereTree& tree);
    void dropIfStale();

    Document& document_;
    Task task_;
    std::shared_ptr<const SphereFit> draft_;
    BackgroundJob job_;
};

} // namespace yardwright
