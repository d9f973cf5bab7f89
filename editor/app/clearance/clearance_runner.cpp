#include "editor/app/clearance/clearance_runner.h"

#include "core/gauging/clearance_checker.h"
#include "widgets/clearance/clearance_model.h"

namespace yardwright {

ClearanceRunner::ClearanceRunner(ClearanceModel& model, QObject* parent) : QObject(parent), model_(model) {
    connect(&model.sceneModel(), &SceneModel::sceneChanged, this, [this] {
        const bool hadRoutes = !checked_.clearanceRoutes.empty();
        hadRoutes&& model_.sceneModel().scene().clearanceRoutes.empty() ? restart() : check();
    });
    connect(&job_, &BackgroundJob::failed, this, [this](const Error& error) {
        std::vector<Finding> findings;
        for (const auto& route : checked_.clearanceRoutes) {
            findings.push_back({.rule = "clearance-unchecked",
                                .object = {route->id},
                                .message = translated("It could not be checked: {}", error.cause)});
        }
        model_.setRoutes({});
        model_.sceneModel().setClearanceFindings(std::move(findings));
        checker_.reset();
        check();
    });
}

void ClearanceRunner::restart() {
    job_.cancel();
    checked_ = {};
    checker_.reset();
    model_.setRoutes({});
    check();
}

void ClearanceRunner::check() {
    if (job_.isRunning()) {
        return;
    }
    model_.setBusy(false);
    if (!clearanceMayDiffer(checked_, model_.sceneModel().scene())) {
        return;
    }
    checked_ = model_.sceneModel().scene();
    checker_ = checker_ ? checker_ : std::make_shared<ClearanceChecker>(ClearanceChecker::Options{.envelopes = true});
    model_.setBusy(true);
    job_.start([this, scene = checked_, checker = checker_](const Progress& progress, const auto&) {
        return checker->check(scene, clearanceRoutesOf(scene), progress).map([this](std::vector<RouteClearance> swept) {
            return BackgroundJob::News([this, routes = std::move(swept)] {
                model_.setRoutes(routes);
                check();
            });
        });
    });
}

} // namespace yardwright
