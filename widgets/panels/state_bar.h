#pragma once

#include <QFrame>

#include <array>

class QLabel;
class QProgressBar;
class QToolButton;

namespace yardwright {

/// A strip above a view that always says how things stand, or how work is getting on, and offers what to do next.
class StateBar : public QFrame {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Working, Waiting, Good, Bad, Doubtful };

    StateBar(QString idleIcon, QString workingIcon, QWidget* parent = nullptr);

    /// Up to three actions show as buttons.
    void display(State state, const QString& text, const QList<QAction*>& offers = {});

    /// From 0 to 1; it shows while working.
    void setProgress(double share);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] QString text() const;

private:
    void changeEvent(QEvent* event) override;
    void showIcon();

    State state_ = State::Idle;
    QString idleIcon_;
    QString workingIcon_;
    QLabel* icon_;
    QLabel* text_;
    QProgressBar* progress_;
    std::array<QToolButton*, 3> buttons_{};
};

} // namespace yardwright
