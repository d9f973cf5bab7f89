#pragma once

#include "core/drawing/draw_list.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace yardwright {

/// The foot of the window: the tool's hint, for a while replaced by news or a refusal, and where the mouse is.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(QWidget* parent = nullptr);

    void setHint(const QString& hint);
    void setPlace(const QString& place);
    void report(const QString& news);
    void refuse(const QString& cause);

    /// Back to the hint.
    void dismiss();

    /// What the left side shows now.
    [[nodiscard]] QString text() const;

private:
    void showForAWhile(const QString& text, Ink ink);

    QLabel* text_;
    QLabel* place_;
    QString hint_;
    QTimer timer_;
};

} // namespace yardwright
