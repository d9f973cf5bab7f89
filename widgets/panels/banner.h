#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace yardwright {

/// A strip above the views for warnings that should be read but need no answer. It stays until dismissed.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// No warnings hide it.
    void display(const QStringList& warnings);

    /// Adds a button that shows while the action is enabled.
    void offer(QAction* action);

private:
    QLabel* text_;
    QPushButton* more_;
    QStringList warnings_;
};

} // namespace yardwright
