#pragma once

#include "editor/app/background_job.h"
#include "widgets/scene_model.h"

namespace yardwright {

/// Keeps the model's crowd findings up to date from another thread, through previews too. While one check is under way,
/// further changes only ask for one more.
class CrowdChecker : public QObject {
    Q_OBJECT

public:
    explicit CrowdChecker(SceneModel& model);

    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }

    /// Drops what is known and what is under way, as for another scene.
    void restart();

private:
    void check();

    SceneModel& model_;
    Scene checked_;
    BackgroundJob job_;
};

} // namespace yardwright
