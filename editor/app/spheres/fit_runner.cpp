#include "editor/app/spheres/fit_runner.h"

#include "core/scene/edits/mesh_edits.h"
#include "widgets/text.h"

namespace yardwright {
namespace {

bool hasPins(const SphereTree& tree) {
    return std::ranges::any_of(
        tree.levels, [](const SphereLevel& level) { return std::ranges::any_of(level, &SphereNode::pinned); });
}

constexpr const char* closingStep = translatable("Close gaps");

/// What closing the gaps did to a tree, whose spheres keep their places in it.
QString growthOf(const SphereTree& before, const SphereTree& now, const Lengths& lengths) {
    std::size_t count = 0;
    double most = 0.0;
    for (std::size_t level = 0; level < std::min(before.levels.size(), now.levels.size()); ++level) {
        for (std::size_t i = 0; i < std::min(before.levels[level].size(), now.levels[level].size()); ++i) {
            const double growth = now.at({level, i}).sphere.radius - before.at({level, i}).sphere.radius;
            count += growth > 0.0 ? 1 : 0;
            most = std::max(most, growth);
        }
    }
    const QString length = toQString(lengths.text(most));
    return count == 1
               ? FitRunner::tr("Closed the gaps: 1 sphere grew, by %1 in radius").arg(length)
               : FitRunner::tr("Closed the gaps: %1 spheres grew, by at most %2 in radius").arg(count).arg(length);
}

} // namespace

FitRunner::FitRunner(Document& document) : document_(document) {
    connect(&document, &Document::committed, this, &FitRunner::dropIfStale);
    connect(&job_, &BackgroundJob::progressed, this, &FitRunner::progressed);
    connect(&job_, &BackgroundJob::failed, this, [this](const Error& error) {
        cancel();
        emit failed(tr("%1 failed: %2").arg(task_.activity, toQString(describe(error))));
    });
}

void FitRunner::fit(const Prepared& mesh, Id meshId, const FitOptions& options) {
    start({translated("Fit spheres"), tr("Fitting"), mesh->model, nullptr, {.mesh = meshId, .options = options}},
          [mesh, options](const FitRun& run) { return fitSpheres(mesh->index, options, run); });
}

void FitRunner::refit(const Prepared& mesh, const std::shared_ptr<const SphereFit>& old, const FitOptions& options) {
    start({translated("Refit spheres"), tr("Refitting"), mesh->model, old, {old->id, old->name, old->mesh, options}},
          [mesh, old, options](const FitRun& run) {
              return hasPins(old->tree) ? refitSpheres(mesh->index, old->tree, options, run)
                                        : fitSpheres(mesh->index, options, run);
          });
}

void FitRunner::close(const Prepared& mesh, const std::shared_ptr<const SphereFit>& old) {
    start({std::string(translationOf(closingStep)),
           tr("Closing the gaps"),
           mesh->model,
           old,
           {old->id, old->name, old->mesh, old->options}},
          [mesh, old](const FitRun& run) { return closeGaps(mesh->index, old->tree, old->options, run.progress); });
}

void FitRunner::start(Task task, std::function<Result<SphereTree>(const FitRun&)> work) {
    task_ = std::move(task);
    draft_ = nullptr;
    job_.start(
        [this, own = std::move(work)](const Progress& progress, const auto& post) {
            const auto levelDone = [&](const SphereTree& tree) { post([this, tree] { showDraft(tree); }); };
            return own({.progress = progress, .levelDone = levelDone}).map([this](const SphereTree& tree) {
                return BackgroundJob::News([this, tree] { finish(tree); });
            });
        },
        // A commit would throw away a gesture that the user has begun in the yard meanwhile.
        [this] { return document_.model().scene() == document_.scene(); });
    emit progressed(0.0);
    emit changed();
}

void FitRunner::cancel() {
    job_.cancel();
    draft_ = nullptr;
    emit changed();
}

void FitRunner::dropIfStale() {
    const Scene& scene = document_.scene();
    const auto mesh = scene.meshes.find(task_.result.mesh);
    const auto fit = scene.fits.find(task_.result.id);
    const bool sameSpheres = !task_.old || (fit && fit->tree == task_.old->tree);
    if (isRunning() && (!mesh || mesh->model != task_.model || !sameSpheres)) {
        cancel();
        emit reported(tr("%1 was stopped, as what it worked on has changed").arg(task_.activity));
    }
}

void FitRunner::showDraft(const SphereTree& tree) {
    SphereFit draft = task_.result;
    draft.tree = tree;
    draft_ = std::make_shared<const SphereFit>(std::move(draft));
    emit changed();
}

void FitRunner::finish(const SphereTree& tree) {
    draft_ = nullptr;
    SphereFit fit = task_.result;
    fit.tree = tree;
    Result<Scene> scene = document_.scene();
    if (task_.old) {
        fit.name = scene->fits.at(fit.id).name; // It may have been renamed meanwhile.
        scene->fits.put(std::move(fit));
    } else {
        scene = addFit(*scene, std::move(fit));
    }
    if (!scene) {
        emit failed(toQString(describe(scene.error())));
    } else if (*scene == document_.scene()) {
        emit reported(tr("The spheres came out as they were; another seed gives another fit"));
    } else {
        document_.commit(task_.step, std::move(*scene), document_.selection());
        if (task_.step == translationOf(closingStep)) {
            emit reported(growthOf(task_.old->tree, tree, Lengths(document_.scene().meshes.at(task_.result.mesh))));
        }
    }
    emit changed();
}

} // namespace yardwright
