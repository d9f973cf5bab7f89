#pragma once

#include "editor/app/document.h"
#include "editor/app/saving/autosave_entry.h"

#include <QThreadPool>
#include <QTimer>

namespace yardwright {

/// Keeps a copy of the document's unsaved work, written on another thread shortly after each edit. The copy goes once
/// the work is saved or given up. Nothing runs between edits.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, QObject* parent);

    /// Brings the copy up to date, and waits for that.
    void flush();

    /// The user has given the work up.
    void discard();

    /// The document has just been recovered from this copy, which is its own from now on.
    void adopt(std::shared_ptr<AutosaveEntry> entry);

    /// Whether an edit has yet to reach the disk.
    [[nodiscard]] bool isPending() const { return timer_.isActive() || writing_ > 0; }

signals:
    /// Not again until one has succeeded.
    void failed(const yardwright::Error& error);

private:
    void follow();
    void write();
    void finish(const Result<void>& written, std::chrono::milliseconds took);

    Document& document_;
    std::shared_ptr<AutosaveEntry> entry_; ///< Only the worker calls it.
    QTimer timer_;
    int writing_ = 0;
    bool failing_ = false;
    QThreadPool worker_; ///< One thread, so that writing and removing keep their order. Last, as it waits for them.
};

} // namespace yardwright
