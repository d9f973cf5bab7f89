#include "widgets/shunting/cab_panel.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>
#include <QToolButton>

namespace yardwright {
namespace {

constexpr double kilometresPerHour = 3.6;
constexpr int neutralButton = 1; // A button group takes no negative numbers.

/// Makes a slider jump to where it is clicked.
class LeverStyle : public QProxyStyle {
public:
    explicit LeverStyle(QObject* owner) : QProxyStyle("Fusion") { setParent(owner); }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? static_cast<int>(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

} // namespace

CabPanel::CabPanel(QWidget* parent)
    : QWidget(parent), top_(new QHBoxLayout), speed_(new QLabel), state_(new QLabel),
      reverser_(new QButtonGroup(this)) {
    QFont large = font();
    large.setPointSizeF(1.5 * large.pointSizeF());
    large.setBold(true);
    speed_->setFont(large);
    speed_->setAccessibleName(tr("Speed"));
    for (QLabel* label : {speed_, state_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // The panel must not twitch as figures change.
    }
    top_->addWidget(speed_, 1);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(6, 0, 6, 0);
    form->setVerticalSpacing(4);
    form->addRow(top_);
    form->addRow(state_);

    auto* positions = new QHBoxLayout;
    positions->setSpacing(2);
    for (const QString& name : {tr("Reverse"), tr("Neutral"), tr("Forward")}) {
        auto* button = new QToolButton;
        button->setText(name);
        button->setToolTip(tr("The way that the locomotive pulls (Left, Right)"));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        reverser_->addButton(button, positions->count());
        positions->addWidget(button);
    }
    connect(reverser_, &QButtonGroup::idClicked, this, [this](int id) { ask(Action::Reverser, id - neutralButton); });
    form->addRow(tr("Reverser"), positions);
    notch_ = addLever(Action::Notch, tr("Notch"), tr("Power (Up, Down)"));
    brake_ = addLever(Action::Brake, tr("Train brake"), tr("Brakes all that is coupled (full stop and comma keys)"));
    brake_->setMaximum(brakeSteps);
    setFixedWidth(fontMetrics().horizontalAdvance(tr("Notch 14 of 14 · forward · moving north-west")) + 50);
    showReading();
}

QSlider* CabPanel::addLever(Action lever, const QString& name, const QString& tip) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setStyle(new LeverStyle(this));
    slider->setAccessibleName(name);
    slider->setObjectName(lever == Action::Notch ? "notch" : "brake");
    slider->setToolTip(tip);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setPageStep(1);
    slider->setTickInterval(1);
    slider->setTickPosition(QSlider::TicksBelow);
    connect(slider, &QSlider::valueChanged, this, [this, lever](int value) { ask(lever, value); });
    qobject_cast<QFormLayout*>(layout())->addRow(name, slider);
    return slider;
}

void CabPanel::addButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    top_->addWidget(button);
}

void CabPanel::ask(Action lever, int value) {
    emit moved(lever, value);
    showReading(); // A lever that was refused goes back.
}

void CabPanel::display(const Reading& reading) {
    if (std::exchange(reading_, reading) != reading) {
        showReading();
    }
}

void CabPanel::showReading() {
    const Reading& now = reading_;
    const QSignalBlocker unheardNotch(notch_);
    const QSignalBlocker unheardBrake(brake_);
    notch_->setMaximum(now.notches);
    notch_->setValue(now.notch);
    brake_->setValue(now.brake);
    reverser_->button(neutralButton + now.reverser)->setChecked(true);
    notch_->setEnabled(now.manned);
    brake_->setEnabled(now.manned);
    for (QAbstractButton* button : reverser_->buttons()) {
        QFont lettering = font();
        lettering.setBold(button->isChecked()); // A dark palette hardly shows which button is down.
        button->setFont(lettering);
        button->setEnabled(now.manned);
    }
    speed_->setText(tr("%1 km/h").arg(kilometresPerHour * now.speed, 0, 'f', 1));
    constexpr double standing = 0.005;
    const QString motion =
        now.speed < standing ? tr("standing") : tr("%1 m/s %2").arg(now.speed, 0, 'f', 2).arg(now.course);
    const QString way = now.reverser > 0 ? tr("forward") : now.reverser < 0 ? tr("reverse") : tr("neutral");
    state_->setText(now.manned ? tr("Notch %1 of %2 · %3 · %4").arg(now.notch).arg(now.notches).arg(way, motion)
                               : tr("No locomotive is driven"));
}

QString CabPanel::readout() const {
    return speed_->text() + '\n' + state_->text();
}

} // namespace yardwright
