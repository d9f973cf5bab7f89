// How a CrowdWorkspace shows its runs: the timeline, the moment on it, and the results.

#include "editor/app/crowd/crowd_workspace.h"
#include "widgets/text.h"

#include <QSplitter>

namespace yardwright {
namespace {} // namespace

void CrowdWorkspace::connectPlayback() {
    connect(timeline, &Timeline::timeChanged, this, &CrowdWorkspace::showMoment);
    connect(&runner, &CrowdRunner::changed, this, &CrowdWorkspace::showRun);
    connect(&runner, &CrowdRunner::progressed, this, [this](double share) {
        stateBar->setProgress(share);
        const bool wasEmpty = timeline->duration() == 0.0;
        showDuration();
        if (wasEmpty && timeline->duration() > 0.0) {
            showMoment();
        }
    });
    connect(&runner, &CrowdRunner::finished, this, [this] {
        raise(results);
        if (!runner.study()->first.stranded.empty()) {
            results->showTable("stranded");
        }
    });
    connect(results, &ResultsPanel::timeChosen, timeline, &Timeline::setTime);
    connect(results, &ResultsPanel::rowChosen, this, [this](const std::string& table, std::size_t row) {
        if (table == "stranded") {
            visitStranded(row);
        }
    });
}

void CrowdWorkspace::runTo(double time) {
    wantedTime_ = time;
    runner.start();
}

void CrowdWorkspace::showRun() {
    if (runner.current() == nullptr) {
        timeline->setPlaying(false);
        selectPerson(0);
    }
    insightJob_.cancel();
    insightTime_.reset();
    const CrowdRun* variant = runner.variant().get();
    variantModel.show(variant != nullptr ? variant->scene() : Scene());
    if (variantPlan->isHidden() == (variant != nullptr)) {
        variantPlan->setVisible(variant != nullptr);
        plans_->setSizes({plans_->width(), plans_->width()});
    }
    variantPlan->follow(*plan);
    showResults();
    showDuration();
    showMoment();
}

void CrowdWorkspace::showDuration() {
    const CrowdRun* run = runner.current();
    // Without a run, the trains can still be watched keeping to their timetable.
    std::vector<Interval> stops = run != nullptr ? run->stops() : timetabledStops(document_.scene());
    const double own = run != nullptr ? run->duration() : endOfService(stops);
    const bool growing = run != nullptr && runner.isRunning();
    timeline->setMarks(std::move(stops));
    timeline->setDuration(runner.variant() && !growing ? std::max(own, runner.variant()->duration()) : own, growing);
    if (wantedTime_ && (!growing || own >= *wantedTime_)) {
        timeline->setTime(std::exchange(wantedTime_, std::nullopt).value_or(0.0));
    }
}

void CrowdWorkspace::showResults() {
    const crowd::Study* study = runner.study();
    if (study == nullptr) {
        results->display({}, {}, {});
        return;
    }
    const crowd::Study* variant = runner.compared() != nullptr ? runner.compared()->study() : nullptr;
    RunReport report = reportOf(*study, variant, {runner.variantName(), translated("Current")});
    const std::string_view own = study->first.caveat();
    const QString caveat = toQString(own.empty() && variant != nullptr ? variant->first.caveat() : own);
    const QString outdated =
        runner.current() != nullptr ? QString() : tr("These results are from before the last edits. ");
    results->display(std::move(report.charts), std::move(report.tables), (outdated + caveat).trimmed());
}

void CrowdWorkspace::showMoment() {
    if (!isVisible()) {
        return;
    }
    const Scene& shown = document_.model().scene();
    const double time = timeline->time();
    CrowdRun* run = runner.current();
    CrowdLook look = run != nullptr ? run->lookAt(time, shown, style_)
                                    : CrowdLook{.time = time, .trains = trainsAt(shown, {}, time)};
    look.storey = storeyOrLowest(shown, storey_);
    look.person = person_;
    if (const crowd::Person* person = look.find(person_)) {
        constexpr double longestCarry = 3.0; // Seconds. An older insight would mislead.
        if (insight_ && std::abs(insightTime_.value_or(time) - time) < longestCarry) {
            look.insight = carriedTo(*insight_, *person);
        }
        askForInsight();
    }
    viewport->setLook(look);
    plan->setLook(std::move(look), runner.variant() ? translated("Current") : std::string());
    results->setTime(run != nullptr ? std::optional(time) : std::nullopt);
    showVariant();
    showProperties();
}

void CrowdWorkspace::showVariant() {
    CrowdLook look;
    if (CrowdRun* variant = runner.variant().get()) {
        look = variant->lookAt(timeline->time(), variant->scene(), style_);
        look.storey = storeyLike(variant->scene(), document_.scene(), storey_);
    }
    variantPlan->setLook(std::move(look), runner.variantName());
}

void CrowdWorkspace::askForInsight() {
    const double time = timeline->time();
    if (insightJob_.isRunning() || insightTime_ == time) {
        return;
    }
    insightJob_.start([this, run = runner.last(), time, number = person_](const Progress& progress,
                                                                          const auto&) -> Result<BackgroundJob::News> {
        return [this, time, insight = run->recording().insightAt(time, number, progress.stop)] {
            insight_ = insight;
            insightTime_ = time;
            showMoment();
        };
    });
}

void CrowdWorkspace::visitStranded(std::size_t index) {
    const CrowdRun* run = runner.current();
    if (run == nullptr || index >= run->study()->first.stranded.size()) {
        return;
    }
    const crowd::Person person = run->study()->first.stranded[index].person;
    const Vec3 around(8.0, 5.0, 0.0);
    timeline->setPlaying(false);
    timeline->setTime(run->duration());
    selectPerson(person.number);
    frame({person.position - around, person.position + around});
}

} // namespace yardwright
