#include "editor/app/spheres/surveyor.h"

namespace yardwright {

Surveyor::Surveyor() {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Surveyor::goOn);
    connect(&job_, &BackgroundJob::failed, this, [this](const Error& error) {
        problem_ = error;
        emit learned();
    });
}

void Surveyor::watch(const std::shared_ptr<const Model>& model, std::vector<Subject> subjects, int pause) {
    const bool anotherMesh = std::exchange(model_, model) != model;
    const bool changed = anotherMesh || !std::ranges::equal(subjects, subjects_, {}, &Subject::fit, &Subject::fit);
    subjects_ = std::move(subjects);
    if (!changed) {
        return;
    }
    if (anotherMesh || mesh_) {
        job_.cancel();
    }
    if (anotherMesh) {
        mesh_ = nullptr;
        surveys_.clear();
    }
    std::map<Id, FitSurvey> kept;
    for (const Subject& subject : subjects_) {
        kept.emplace(subject.fit->id, std::move(surveys_[subject.fit->id])).first->second.follow(subject.fit);
    }
    surveys_ = std::move(kept);
    problem_.reset();
    pause_.start(pause);
}

void Surveyor::goOn() {
    if (!model_ || job_.isRunning()) {
        return;
    }
    if (!mesh_) {
        job_.start([this, model = model_](const Progress&, const auto& /*post*/) {
            return BackgroundJob::News([this, prepared = std::make_shared<const PreparedMesh>(model)] {
                mesh_ = prepared;
                goOn();
                emit learned();
            });
        });
        return;
    }
    for (const Subject& subject : subjects_) {
        if (const std::optional<FitSurvey::Step> step = surveyOf(subject.fit->id).next(subject.shownLevel)) {
            startStep(subject.fit, *step);
            return;
        }
    }
}

void Surveyor::startStep(const std::shared_ptr<const SphereFit>& fit, const FitSurvey::Step& step) {
    job_.start([this, mesh = mesh_, fit, step](const Progress& progress, const auto& /*post*/) {
        return FitSurvey::run(mesh->index, *fit, step, progress).map([&](const LevelSurvey& found) {
            return BackgroundJob::News([this, id = fit->id, step, found] {
                surveys_.at(id).record(step, found);
                goOn();
                emit learned();
            });
        });
    });
}

} // namespace yardwright
