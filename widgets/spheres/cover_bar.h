#pragma once

#include <QFrame>

#include <array>

class QLabel;
class QProgressBar;
class QToolButton;

namespace yardwright {

/// A strip above the spheres that always says whether they cover the mesh, or how a fit is getting on, and offers what
/// to do next.
class CoverBar : public QFrame {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Working, Checking, Proven, Gaps, Failed };

    explicit CoverBar(QWidget* parent = nullptr);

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
    QLabel* icon_;
    QLabel* text_;
    QProgressBar* progress_;
    std::array<QToolButton*, 3> buttons_{};
};

} // namespace yardwright
