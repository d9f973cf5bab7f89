#include "editor/app/crowd/crowd_checker.h"

#include "core/scene/checks/crowd_checks.h"
#include "core/scene/crowd_scenario.h"

namespace yardwright {

CrowdChecker::CrowdChecker(SceneModel& model) : model_(model) {
    connect(&model, &SceneModel::sceneChanged, this, &CrowdChecker::check);
    connect(&job_, &BackgroundJob::failed, this, [this](const Error& error) {
        model_.setCrowdFindings(
            {{.rule = "crowd-unchecked", .message = translated("It could not be checked: {}", error.cause)}});
        check();
    });
}

void CrowdChecker::restart() {
    job_.cancel();
    checked_ = {};
    model_.setCrowdFindings({});
    check();
}

void CrowdChecker::check() {
    if (job_.isRunning() || !crowdMayDiffer(checked_, model_.scene())) {
        return;
    }
    checked_ = model_.scene();
    job_.start([this, scene = checked_](const Progress&, const auto&) -> Result<BackgroundJob::News> {
        return [this, findings = crowdFindings(scene)] {
            model_.setCrowdFindings(findings);
            check();
        };
    });
}

} // namespace yardwright
