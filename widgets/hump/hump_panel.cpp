#include "widgets/hump/hump_panel.h"

#include "core/drawing/hump/study_tables.h"
#include "widgets/panels/action_button.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QTabWidget>

namespace yardwright {
namespace {

constexpr int routeRow = 10; // Below any headline.

QString sentence(const std::string& words) {
    static const QRegularExpression beforeUnit(R"((?<=\d) (?=(m|s)\b))");
    const QString text = toQString(words).replace(beforeUnit, QString(QChar::Nbsp));
    return (text.left(1).toUpper() + text.mid(1) + (text.endsWith('.') ? "" : ".")).toHtmlEscaped();
}

QLabel& labelAt(QGridLayout& grid, int row, int column) {
    if (grid.itemAtPosition(row, column) == nullptr) {
        auto* label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        if (column > 0) {
            QFont bold = label->font();
            bold.setBold(true);
            label->setFont(bold);
            label->setWordWrap(true);
        }
        grid.addWidget(label, row, column, Qt::AlignTop);
    }
    return *qobject_cast<QLabel*>(grid.itemAtPosition(row, column)->widget());
}

} // namespace

HumpPanel::HumpPanel(HumpModel& hump, QWidget* parent)
    : QScrollArea(parent), routes(new FigureView), retarders(new FigureView), switches(new FigureView),
      settings(new PropertyPanel), hump_(hump), figures_(new QWidget), grid_(new QGridLayout(figures_)),
      routeList_(new QComboBox), verdict_(new QLabel), buttons_(new QHBoxLayout), pages_(new QTabWidget) {
    setAccessibleName(tr("Hump"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    routeList_->setObjectName("route");
    routeList_->setToolTip(tr("The route whose curves the profile shows"));
    routeList_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    routeList_->setAccessibleName(routeList_->toolTip());
    routeList_->setFocusPolicy(Qt::TabFocus);
    routeList_->setMaxVisibleItems(20);
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(3);
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(new QLabel(tr("Route on show")), routeRow, 0);
    grid_->addWidget(routeList_, routeRow, 1);
    verdict_->setObjectName("verdict");
    verdict_->setTextFormat(Qt::RichText);
    verdict_->setWordWrap(true);
    buttons_->addStretch();
    pages_->setDocumentMode(true);
    pages_->setMinimumHeight(9 * fontMetrics().height());
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (const auto& [table, title] : {std::pair(routes, tr("Routes")), std::pair(retarders, tr("Retarders")),
                                       std::pair(switches, tr("Switches"))}) {
        table->setAccessibleName(title);
        pages_->addTab(table, title);
        connect(table, &FigureView::rowChosen, this, &HumpPanel::objectChosen);
    }
    pages_->addTab(settings, tr("Settings"));

    auto* top = new QVBoxLayout;
    top->setContentsMargins(8, 6, 6, 0);
    top->addWidget(figures_);
    top->addWidget(verdict_);
    top->addLayout(buttons_);
    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(pages_, 1);
    setWidget(layout->parentWidget());

    connect(&hump, &HumpModel::studyChanged, this, &HumpPanel::refresh);
    connect(&hump, &HumpModel::choiceChanged, this, &HumpPanel::refresh);
    connect(pages_, &QTabWidget::currentChanged, this, &HumpPanel::refresh);
    connect(routeList_, &QComboBox::activated, this,
            [this] { emit routeChosen(static_cast<Id>(routeList_->currentData().toUInt())); });
    connect(verdict_, &QLabel::linkActivated, this,
            [this](const QString& id) { emit objectChosen(static_cast<Id>(id.toUInt())); });
}

void HumpPanel::setActions(QAction* design, QAction* raise) {
    raise_ = buttonFor(raise);
    buttons_->insertWidget(0, buttonFor(design));
    buttons_->insertWidget(1, raise_);
}

void HumpPanel::showPage(QWidget* page) {
    pages_->setCurrentWidget(page);
}

void HumpPanel::setInSight(bool inSight) {
    inSight_ = inSight;
    refresh();
}

void HumpPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HumpPanel::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void HumpPanel::refresh() {
    if (!isInSight()) {
        return;
    }
    const std::shared_ptr<const HumpStudy> study = hump_.study();
    figures_->setVisible(study != nullptr);
    if (raise_ != nullptr) {
        raise_->setVisible(study == nullptr);
    }
    if (study) {
        showHeadlines(*study);
        showShortfalls(*study);
        showRouteList(*study);
    } else {
        const QString advice =
            hump_.sceneModel().scene().turnouts.empty()
                ? tr("Lay a lead and a fan of tracks with the Track and Ladder tools. Then have a hump designed for "
                     "them, or raise one with the Hump tool.")
                : tr("Have a hump designed for the largest fan of tracks, or raise one with the Hump tool.");
        verdict_->setText("<p>" + sentence(hump_.lack()) + "</p><p>" + advice + "</p>");
    }
    showTable();
}

void HumpPanel::showHeadlines(const HumpStudy& study) {
    int row = 0;
    for (const Headline& line : headlinesOf(hump_.sceneModel().scene(), study)) {
        labelAt(*grid_, row, 0).setText(toQString(line.label));
        QLabel& value = labelAt(*grid_, row++, 1);
        value.setObjectName(toQString(line.label));
        value.setText(toQString(line.text));
        setInk(value, line.fails ? Ink::Error : Ink::Text);
    }
}

void HumpPanel::showShortfalls(const HumpStudy& study) {
    QStringList lines;
    for (const Shortfall& shortfall : shortfallsOf(hump_.sceneModel().scene(), study)) {
        lines << QString("<a href='%1' style='color: %2; text-decoration: none'>▲ %3</a>")
                     .arg(QString::number(static_cast<std::uint32_t>(shortfall.object)),
                          colourOf(Ink::Error, palette()).name(), sentence(shortfall.text));
    }
    verdict_->setText(lines.isEmpty()
                          ? QString("<span style='color: %1'>✓ %2</span>")
                                .arg(colourOf(Ink::Standing, palette()).name(), tr("The hump meets its rules."))
                          : lines.join("<br>"));
}

void HumpPanel::showRouteList(const HumpStudy& study) {
    const auto count = static_cast<int>(study.routes.size());
    while (routeList_->count() != count + 1) {
        routeList_->count() > count ? routeList_->removeItem(count + 1) : routeList_->addItem(tr("The hardest"), 0U);
    }
    const Scene& scene = hump_.sceneModel().scene();
    int place = 0;
    for (const RouteStudy* route : routesByName(scene, study)) {
        routeList_->setItemText(++place, toQString(nameOf(scene, route->track)));
        routeList_->setItemData(place, static_cast<std::uint32_t>(route->track));
    }
    routeList_->setCurrentIndex(std::max(routeList_->findData(static_cast<std::uint32_t>(hump_.chosen())), 0));
}

void HumpPanel::showTable() {
    auto* view = qobject_cast<FigureView*>(pages_->currentWidget());
    const Scene& scene = hump_.sceneModel().scene();
    const RouteStudy* route = hump_.route();
    if (view == nullptr) {
        return;
    }
    if (route == nullptr) {
        view->display({}, tr("The study's figures show here once there is a hump."));
    } else if (view == routes) {
        view->display(routeTable(scene, *hump_.study()));
        view->mark(route->track);
    } else if (view == retarders) {
        view->display(
            retarderTable(scene, {route}),
            tr("There is no retarder on the way to %1. Place one with the Retarder tool, or have the hump designed.")
                .arg(toQString(nameOf(scene, route->track))));
        view->hideColumn(0);
    } else {
        view->display(switchTable(scene, *hump_.study()), tr("No routes part below this hump."));
    }
}

} // namespace yardwright
