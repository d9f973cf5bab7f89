#include "editor/app/job.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <thread>

namespace yardwright {

bool runJob(QWidget* window, const QString& title, const std::function<void(const Progress&)>& work) {
    constexpr int patience = 300; // Milliseconds before the dialog shows.
    constexpr int steps = 1000;
    std::atomic<double> share = 0.0;
    std::atomic<bool> finished = false;
    QEventLoop loop;
    std::jthread worker([&](const std::stop_token& stop) {
        work({stop, [&share](double done) { share = done; }});
        finished = true;
        QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection);
    });
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    timer.start(patience);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (finished) {
        return true;
    }

    QProgressDialog dialog(title, QProgressDialog::tr("Cancel"), 0, steps, window);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&worker] { worker.request_stop(); });
    dialog.show();
    timer.start(50);
    while (!finished) {
        const bool stopping = worker.get_stop_token().stop_requested();
        loop.exec(stopping ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents);
        if (!dialog.wasCanceled()) {
            dialog.setValue(static_cast<int>(share * steps));
        }
    }
    return !worker.get_stop_token().stop_requested();
}

} // namespace yardwright
