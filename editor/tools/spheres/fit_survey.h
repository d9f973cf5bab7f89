#pragma once

#include "core/drawing/spheres/sphere_scene.h"

namespace yardwright {

/// What is known of one level. After an edit the old answer stays on show, as stale, until there is a new one.
struct LevelSurvey {
    std::shared_ptr<const CoverReport> cover;
    std::shared_ptr<const LevelMetrics> metrics;
    bool coverIsFresh = false;
    bool metricsAreFresh = false;

    [[nodiscard]] bool hasGaps() const { return coverIsFresh && !cover->proven; }
};

/// The cover and the protrusions of each level of a fit, gathered a step at a time and kept through edits where they
/// still hold.
class FitSurvey {
public:
    struct Step {
        std::size_t level = 0;
        bool provesCover = false; ///< Or else it measures.

        bool operator==(const Step&) const = default;
    };

    /// The same fit after an edit, over the same mesh.
    void follow(std::shared_ptr<const SphereFit> fit);

    /// What is most wanted by someone who is looking at a level. Nothing once all is known.
    [[nodiscard]] std::optional<Step> next(std::size_t shownLevel) const;

    /// Slow, and safe on any thread. It fills in only what the step is for.
    static Result<LevelSurvey> run(const MeshIndex& mesh, const SphereFit& fit, const Step& step,
                                   const Progress& progress);

    /// The step must have run on the fit as it is now.
    void record(const Step& step, const LevelSurvey& found);

    [[nodiscard]] const std::shared_ptr<const SphereFit>& fit() const { return fit_; }
    [[nodiscard]] const std::vector<LevelSurvey>& levels() const { return levels_; }

    [[nodiscard]] bool isProven() const;

    /// The level shown if that is known to have gaps, or else the first that is.
    [[nodiscard]] std::optional<std::size_t> levelWithGaps(std::size_t shownLevel) const;

private:
    std::shared_ptr<const SphereFit> fit_;
    std::vector<LevelSurvey> levels_;
};

} // namespace yardwright
