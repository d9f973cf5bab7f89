#pragma once

#include "editor/app/background_job.h"
#include "editor/app/document.h"
#include "editor/tools/crowd/crowd_run.h"

namespace yardwright {

/// Runs the document's crowd on another thread, and keeps the last run and a variant to compare it with.
class CrowdRunner : public QObject {
    Q_OBJECT

public:
    explicit CrowdRunner(const Document& document);

    int seeds = 1; ///< Of the next run.

    void start();

    /// What has been recorded can still be played.
    void stop();

    /// Makes a finished run the variant, or with null, drops that.
    void keep(std::shared_ptr<CrowdRun> run, std::string name = {});

    [[nodiscard]] bool isRunning() const { return job_.isRunning(); }

    /// Null before the first.
    [[nodiscard]] const std::shared_ptr<CrowdRun>& last() const { return last_; }

    /// The last run while it is of the scene as it stands, which it can become again by undoing. Otherwise null.
    [[nodiscard]] CrowdRun* current() const { return isCurrent_ ? last_.get() : nullptr; }

    /// Of the last run; null unless that has finished.
    [[nodiscard]] const crowd::Study* study() const { return last_ ? last_->study() : nullptr; }

    [[nodiscard]] const std::shared_ptr<CrowdRun>& variant() const { return variant_; }

    /// The variant, unless it is the last run itself.
    [[nodiscard]] CrowdRun* compared() const { return variant_ != last_ ? variant_.get() : nullptr; }
    [[nodiscard]] const std::string& variantName() const { return variantName_; }

    /// Why the scene as it stands could not be run, if it could not.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

signals:
    /// Anything above.
    void changed();
    void progressed(double share);
    void finished();

private:
    void followEdit();

    const Document& document_;
    std::shared_ptr<CrowdRun> last_;
    std::shared_ptr<CrowdRun> before_; ///< It comes back if the run under way is refused.
    std::shared_ptr<CrowdRun> variant_;
    std::string variantName_;
    bool isCurrent_ = false;
    std::optional<Error> failure_;
    BackgroundJob job_;
};

} // namespace yardwright
