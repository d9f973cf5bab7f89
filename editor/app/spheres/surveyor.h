#pragma once

#include "editor/app/background_job.h"
#include "editor/tools/spheres/fit_survey.h"

#include <map>

namespace yardwright {

/// In the background, prepares the mesh on show, and then checks and measures its fits again whenever they change.
class Surveyor : public QObject {
    Q_OBJECT

public:
    struct Subject {
        std::shared_ptr<const SphereFit> fit;
        std::size_t shownLevel = 0;
    };

    Surveyor();

    /// The model has triangles, or is null. The most urgent fit comes first. Work on what has changed is dropped, and
    /// starts again once the changes have paused for so many milliseconds.
    void watch(const std::shared_ptr<const Model>& model, std::vector<Subject> subjects, int pause);

    /// Null until it is ready.
    [[nodiscard]] const std::shared_ptr<const PreparedMesh>& mesh() const { return mesh_; }

    [[nodiscard]] bool watches(Id fit) const { return surveys_.contains(fit); }

    /// The fit must be among those watched.
    [[nodiscard]] const FitSurvey& surveyOf(Id fit) const { return surveys_.at(fit); }

    /// Why it has stopped short, if it has. It tries again after the next change.
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }

    [[nodiscard]] bool isBusy() const { return job_.isRunning() || pause_.isActive(); }

signals:
    void learned();

private:
    void goOn();
    void startStep(const std::shared_ptr<const SphereFit>& fit, const FitSurvey::Step& step);

    std::shared_ptr<const Model> model_;
    std::shared_ptr<const PreparedMesh> mesh_;
    std::vector<Subject> subjects_;
    std::map<Id, FitSurvey> surveys_;
    std::optional<Error> problem_;
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace yardwright
