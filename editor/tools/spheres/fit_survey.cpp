#include "editor/tools/spheres/fit_survey.h"

namespace yardwright {

void FitSurvey::follow(std::shared_ptr<const SphereFit> fit) {
    if (fit == fit_) {
        return;
    }
    levels_.resize(fit->tree.levels.size());
    bool sameChains = fit_ && fit_->options == fit->options;
    for (std::size_t level = 0; fit_ && level < std::min(levels_.size(), fit_->tree.levels.size()); ++level) {
        const SphereLevel& before = fit_->tree.levels[level];
        const SphereLevel& now = fit->tree.levels[level];
        const bool sameSpheres = std::ranges::equal(before, now, {}, &SphereNode::sphere, &SphereNode::sphere);
        sameChains =
            sameChains && sameSpheres && std::ranges::equal(before, now, {}, &SphereNode::parent, &SphereNode::parent);
        LevelSurvey& known = levels_[level];
        known.coverIsFresh = known.coverIsFresh && sameChains;
        known.metricsAreFresh = known.metricsAreFresh && sameSpheres;
        if (before.size() != now.size()) {
            known.metrics = nullptr; // Its protrusions would go to other spheres.
        }
    }
    fit_ = std::move(fit);
}

std::optional<FitSurvey::Step> FitSurvey::next(std::size_t shownLevel) const {
    for (const bool provesCover : {true, false}) {
        for (std::size_t offset = 0; offset < levels_.size(); ++offset) {
            const std::size_t level = (shownLevel + offset) % levels_.size();
            if (!(provesCover ? levels_[level].coverIsFresh : levels_[level].metricsAreFresh)) {
                return Step{level, provesCover};
            }
        }
    }
    return std::nullopt;
}

Result<LevelSurvey> FitSurvey::run(const MeshIndex& mesh, const SphereFit& fit, const Step& step,
                                   const Progress& progress) {
    if (step.provesCover) {
        return checkCover(mesh, fit.tree, step.level, fit.options, progress).map([](CoverReport report) {
            return LevelSurvey{.cover = std::make_shared<const CoverReport>(std::move(report))};
        });
    }
    return measureLevel(mesh, fit.tree.levels.at(step.level), progress).map([](LevelMetrics metrics) {
        return LevelSurvey{.metrics = std::make_shared<const LevelMetrics>(std::move(metrics))};
    });
}

void FitSurvey::record(const Step& step, const LevelSurvey& found) {
    LevelSurvey& known = levels_.at(step.level);
    if (step.provesCover) {
        known.cover = found.cover;
        known.coverIsFresh = true;
    } else {
        known.metrics = found.metrics;
        known.metricsAreFresh = true;
    }
}

bool FitSurvey::isProven() const {
    return std::ranges::all_of(levels_,
                               [](const LevelSurvey& level) { return level.coverIsFresh && level.cover->proven; });
}

std::optional<std::size_t> FitSurvey::levelWithGaps(std::size_t shownLevel) const {
    if (shownLevel < levels_.size() && levels_[shownLevel].hasGaps()) {
        return shownLevel;
    }
    const auto first = std::ranges::find_if(levels_, &LevelSurvey::hasGaps);
    return first == levels_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(first - levels_.begin()));
}

} // namespace yardwright
