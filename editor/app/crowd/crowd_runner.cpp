#include "editor/app/crowd/crowd_runner.h"

namespace yardwright {

CrowdRunner::CrowdRunner(const Document& document) : document_(document) {
    connect(&job_, &BackgroundJob::progressed, this, &CrowdRunner::progressed);
    connect(&job_, &BackgroundJob::failed, this, [this](const Error& error) {
        last_ = std::exchange(before_, nullptr);
        isCurrent_ = last_ && last_->isOf(document_.scene());
        failure_ = error;
        emit changed();
    });
    connect(&document, &Document::committed, this, &CrowdRunner::followEdit);
    connect(&document, &Document::replaced, this, [this] {
        job_.cancel();
        last_ = before_ = variant_ = nullptr;
        isCurrent_ = false;
        emit changed();
    });
}

void CrowdRunner::followEdit() {
    const bool wasCurrent = std::exchange(isCurrent_, last_ && last_->isOf(document_.scene()));
    if (std::exchange(failure_, std::nullopt) || wasCurrent != isCurrent_) {
        emit changed();
    }
}

void CrowdRunner::start() {
    if (!isRunning()) {
        before_ = last_;
    }
    last_ = std::make_shared<CrowdRun>(document_.scene(), seeds);
    isCurrent_ = true;
    failure_.reset();
    job_.start([this, run = last_](const Progress& progress, const auto&) {
        return run->simulate(progress).map([this](crowd::Study study) -> BackgroundJob::News {
            return [this, own = std::move(study)]() mutable {
                last_->finish(std::move(own));
                before_ = nullptr;
                emit changed();
                emit finished();
            };
        });
    });
    emit changed();
}

void CrowdRunner::stop() {
    job_.cancel();
    before_ = nullptr;
    emit changed();
}

void CrowdRunner::keep(std::shared_ptr<CrowdRun> run, std::string name) {
    variant_ = std::move(run);
    variantName_ = std::move(name);
    emit changed();
}

} // namespace yardwright
