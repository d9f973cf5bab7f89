#include "editor/app/background_job.h"

#include <QThread>

#include <atomic>
#include <mutex>
#include <thread>

namespace yardwright {

struct BackgroundJob::Run {
    std::function<bool()> ready;
    int loopLevel = QThread::currentThread()->loopLevel();
    std::atomic<double> share = 0.0;
    std::mutex mutex; ///< For `posted`.
    News posted;
    Result<News> result; ///< The worker's until it has finished.
    std::atomic<bool> finished = false;
    std::jthread worker; ///< Last, so that it is joined before the rest goes.

    void perform(const Work& work, const std::stop_token& stop) {
        const auto post = [this](News news) {
            const std::scoped_lock lock(mutex);
            posted = std::move(news);
        };
        try {
            result = work({stop, [this](double done) { share = done; }}, post);
        } catch (const std::exception& exception) {
            result = fail("{}", exception.what());
        }
        finished = true;
    }

    News takePosted() {
        const std::scoped_lock lock(mutex);
        return std::exchange(posted, {});
    }
};

BackgroundJob::BackgroundJob() {
    timer_.setInterval(15);
    connect(&timer_, &QTimer::timeout, this, &BackgroundJob::poll);
}

BackgroundJob::~BackgroundJob() = default;

void BackgroundJob::start(Work work, std::function<bool()> ready) {
    cancel();
    current_ = &runs_.emplace_back();
    current_->ready = std::move(ready);
    current_->worker =
        std::jthread([run = current_, own = std::move(work)](const std::stop_token& stop) { run->perform(own, stop); });
    timer_.start();
}

void BackgroundJob::cancel() {
    if (current_ != nullptr) {
        std::exchange(current_, nullptr)->worker.request_stop();
    }
}

void BackgroundJob::poll() {
    runs_.remove_if([this](const Run& run) { return &run != current_ && run.finished; });
    if (runs_.empty()) {
        timer_.stop();
    }
    if (current_ == nullptr) {
        return;
    }
    if (current_->finished && QThread::currentThread()->loopLevel() <= current_->loopLevel &&
        (!current_->ready || current_->ready())) {
        if (const Result<News> result = std::move(std::exchange(current_, nullptr)->result)) {
            (*result)();
        } else {
            emit failed(result.error());
        }
    } else if (const News news = current_->takePosted()) {
        news();
    } else {
        emit progressed(current_->share);
    }
}

} // namespace yardwright
