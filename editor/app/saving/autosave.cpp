#include "editor/app/saving/autosave.h"

#include <QElapsedTimer>
#include <QGuiApplication>

namespace yardwright {
namespace {

constexpr std::chrono::milliseconds shortestWait{2000};

} // namespace

Autosave::Autosave(Document& document, QObject* parent) : QObject(parent), document_(document) {
    worker_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(shortestWait);
    connect(&timer_, &QTimer::timeout, this, [this] { writing_ > 0 ? timer_.start() : write(); });
    connect(&document, &Document::replaced, this, &Autosave::discard);
    connect(&document, &Document::statusChanged, this, &Autosave::follow);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::follow);
    connect(qApp, &QGuiApplication::commitDataRequest, this, &Autosave::flush, Qt::DirectConnection);
}

void Autosave::follow() {
    if (!document_.isModified()) {
        discard();
    } else if (!timer_.isActive()) { // Not anew, or someone who never pauses would never get one.
        timer_.start();
    }
}

void Autosave::write() {
    if (!entry_) {
        entry_ = std::make_shared<AutosaveEntry>(
            AutosaveOrigin{document_.name(), document_.path(), document_.fingerprint()});
    }
    ++writing_;
    worker_.start([this, entry = entry_, scene = document_.scene()] {
        QElapsedTimer clock;
        clock.start();
        const Result<void> written = entry->write(scene);
        const std::chrono::milliseconds took(clock.elapsed());
        QMetaObject::invokeMethod(this, [this, written, took] { finish(written, took); }, Qt::QueuedConnection);
    });
}

void Autosave::finish(const Result<void>& written, std::chrono::milliseconds took) {
    constexpr int restsPerWrite = 10; // A large scene takes no more than about a tenth of a core.
    --writing_;
    timer_.setInterval(std::max(shortestWait, restsPerWrite * took));
    if (!std::exchange(failing_, !written) && failing_) {
        emit failed(written.error());
    }
}

void Autosave::flush() {
    if (timer_.isActive() || (failing_ && document_.isModified())) {
        timer_.stop();
        write();
    }
    worker_.waitForDone();
}

void Autosave::discard() {
    timer_.stop();
    if (entry_) {
        worker_.start([entry = std::exchange(entry_, nullptr)] { entry->remove(); });
    }
}

void Autosave::adopt(std::shared_ptr<AutosaveEntry> entry) {
    discard();
    document_.history().resetClean();
    timer_.stop();
    entry_ = std::move(entry);
}

} // namespace yardwright
