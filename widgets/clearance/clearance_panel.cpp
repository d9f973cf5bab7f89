#include "widgets/clearance/clearance_panel.h"

#include "core/gauging/clearance_figures.h"
#include "widgets/charts/chart_view.h"
#include "widgets/clearance/clearance_model.h"
#include "widgets/clearance/section_view.h"
#include "widgets/panels/action_button.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>

namespace yardwright {

ClearancePanel::ClearancePanel(SceneModel& scene, QWidget* parent)
    : QWidget(parent), model(new ClearanceModel(scene, this)), chart(new ChartView), section(new SectionView(*model)),
      routes_(new QComboBox), verdict_(new QLabel), header_(new QHBoxLayout), pages_(new QStackedWidget) {
    setAccessibleName(tr("Clearance"));
    routes_->setObjectName("clearance-routes");
    routes_->setToolTip(tr("The route on show"));
    routes_->setAccessibleName(routes_->toolTip());
    routes_->setFocusPolicy(Qt::TabFocus);
    routes_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    routes_->setMinimumContentsLength(10);
    verdict_->setObjectName("clearance-verdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setWordWrap(true);
    verdict_->setContentsMargins(6, 0, 4, 0);
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    chart->setToolTip(tr("Click or drag to move the vehicle along its route"));
    header_->setContentsMargins(4, 2, 2, 0);
    header_->addWidget(routes_);
    header_->addStretch();
    pages_->addWidget(chart);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(header_);
    column->addWidget(verdict_);
    column->addWidget(pages_, 1);
    auto* halves = new QSplitter;
    halves->addWidget(column->parentWidget());
    halves->addWidget(section);
    halves->setChildrenCollapsible(false);
    halves->setSizes({1200, 800});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(halves);

    // Most checks are over before anyone could read that one is under way.
    auto* slow = new QTimer(this);
    slow->setSingleShot(true);
    slow->setInterval(400);
    connect(slow, &QTimer::timeout, this, [this] {
        verdict_->setText(tr("Sweeping…"));
        setInk(*verdict_, Ink::Faint);
    });
    connect(model, &ClearanceModel::busyChanged, this, [this, slow] {
        model->isBusy() ? slow->start() : slow->stop();
        showVerdict();
    });
    connect(model, &ClearanceModel::changed, this, &ClearancePanel::refresh);
    connect(model, &ClearanceModel::cursorMoved, this, [this] { chart->setRule(model->cursor().distance); });
    connect(chart, &ChartView::scrubbed, model, &ClearanceModel::moveCursor);
    connect(routes_, &QComboBox::activated, this,
            [this, &scene] { scene.request({{static_cast<Id>(routes_->currentData().toUInt())}}); });
}

void ClearancePanel::addButton(QAction* action, bool named) {
    header_->addWidget(buttonFor(action, named ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly));
}

void ClearancePanel::replaceChart(QWidget* page) {
    if (page != nullptr && pages_->indexOf(page) < 0) {
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page != nullptr ? page : chart);
}

void ClearancePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ClearancePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        showVerdict();
    }
}

void ClearancePanel::refresh() {
    const RouteClearance* swept = model->shown();
    routes_->clear();
    for (const RouteClearance& each : model->routes()) {
        routes_->addItem(toQString(each.route.name), static_cast<unsigned>(each.route.id));
        routes_->setCurrentIndex(&each == swept ? routes_->count() - 1 : routes_->currentIndex());
    }
    routes_->setVisible(swept != nullptr);
    showVerdict();
    chart->display(swept != nullptr ? chartOf(*swept) : Chart(),
                   swept != nullptr
                       ? toQString(swept->conflicts.empty() ? "" : swept->conflicts.front().finding.message)
                       : tr("To sweep a vehicle and its load along a route, choose New route, click the "
                            "vehicle, and click where it goes."));
}

void ClearancePanel::showVerdict() {
    const RouteClearance* swept = model->shown();
    verdict_->setVisible(swept != nullptr);
    if (swept != nullptr) {
        const std::size_t count = swept->conflicts.size();
        const QString verdict = count == 0   ? tr("✓ Clear.")
                                : count == 1 ? tr("▲ 1 finding.")
                                             : tr("▲ %1 findings.").arg(count);
        verdict_->setText(verdict + ' ' + toQString(summaryOf(*swept)));
        setInk(*verdict_, count == 0 ? Ink::Standing : Ink::Error);
    }
}

} // namespace yardwright
