#include "widgets/crowd/results_panel.h"

#include "widgets/text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QSplitter>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace yardwright {
namespace {

QWidget* columnOf(QComboBox* list, const QString& name, QWidget* view) {
    list->setAccessibleName(name);
    list->setFocusPolicy(Qt::TabFocus);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMaxVisibleItems(20);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(list);
    layout->addWidget(view, 1);
    return column;
}

template <typename Titled>
void fill(QComboBox& list, const std::vector<Titled>& entries, const QVariant& chosen) {
    list.clear();
    for (const Titled& entry : entries) {
        list.addItem(toQString(entry.title), toQString(entry.key));
    }
    list.setCurrentIndex(std::max(list.findData(chosen), 0));
    list.setVisible(!entries.empty());
}

QStringList textsOf(const std::vector<std::string>& cells) {
    QStringList texts;
    std::ranges::transform(cells, std::back_inserter(texts), toQString);
    return texts;
}

void fill(QTreeWidget& view, const TextTable& table) {
    view.clear();
    view.setColumnCount(static_cast<int>(table.headings.size()));
    view.setHeaderLabels(textsOf(table.headings));
    for (const std::vector<std::string>& row : table.rows) {
        view.addTopLevelItem(new QTreeWidgetItem(textsOf(row)));
    }
    for (int column = 0; column < view.columnCount(); ++column) {
        for (int row = -1; row < view.topLevelItemCount() && column > 0; ++row) {
            (row < 0 ? view.headerItem() : view.topLevelItem(row))
                ->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        view.resizeColumnToContents(column);
    }
}

} // namespace

ResultsPanel::ResultsPanel(QWidget* parent)
    : QWidget(parent), chart(new ChartView), table(new QTreeWidget), chartList(new QComboBox), tableList(new QComboBox),
      note_(new QLabel) {
    table->setAccessibleName(tr("Results"));
    table->setFrameShape(QFrame::NoFrame);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    table->header()->setStretchLastSection(false);
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    note_->setIndent(4);
    auto* halves = new QSplitter;
    halves->addWidget(columnOf(chartList, tr("Chart"), chart));
    halves->addWidget(columnOf(tableList, tr("Table"), table));
    halves->setChildrenCollapsible(false);
    halves->setSizes({800, 1200});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(halves, 1);
    layout->addWidget(note_);
    for (const auto& [list, chosen] : {std::pair(chartList, &chosenChart_), std::pair(tableList, &chosenTable_)}) {
        connect(list, &QComboBox::activated, this, [this, own = list, key = chosen] {
            *key = own->currentData();
            showChosen();
        });
    }
    connect(chart, &ChartView::clicked, this, [this](ChartView::Point point) {
        if (isOverTime()) {
            emit timeChosen(chart->chart().series.at(point.series).points.at(point.index).x());
        }
    });
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated}) {
        connect(table, signal, this, [this](const QModelIndex& index) {
            emit rowChosen(std::string(shownTable()->key), static_cast<std::size_t>(index.row()));
        });
    }
    display({}, {}, {});
}

void ResultsPanel::display(std::vector<TitledChart> charts, std::vector<TextTable> tables, const QString& note) {
    charts_ = std::move(charts);
    tables_ = std::move(tables);
    commonNote_ = note;
    fill(*chartList, charts_, chosenChart_);
    fill(*tableList, tables_, chosenTable_);
    showChosen();
}

void ResultsPanel::showTable(const std::string& key) {
    if (const int index = tableList->findData(toQString(key)); index >= 0) {
        tableList->setCurrentIndex(index);
        showChosen();
    }
}

const TextTable* ResultsPanel::shownTable() const {
    return tables_.empty() ? nullptr : &tables_.at(static_cast<std::size_t>(tableList->currentIndex()));
}

QString ResultsPanel::note() const {
    return note_->text();
}

QString ResultsPanel::chartKey() const {
    return chartList->currentData().toString();
}

QImage ResultsPanel::picture() const {
    QImage plot = chart->picture();
    if (commonNote_.isEmpty()) {
        return plot;
    }
    const QRectF foot(QPointF(0.0, plot.deviceIndependentSize().height()),
                      QSizeF(plot.deviceIndependentSize().width(), 2.5 * fontMetrics().height()));
    QImage page((QSizeF(foot.right(), foot.bottom()) * plot.devicePixelRatio()).toSize(), plot.format());
    page.setDevicePixelRatio(plot.devicePixelRatio());
    page.fill(palette().base().color());
    QPainter painter(&page);
    painter.drawImage(0, 0, plot);
    painter.setPen(palette().text().color());
    painter.drawText(foot, Qt::AlignCenter | Qt::TextWordWrap, commonNote_);
    return page;
}

bool ResultsPanel::isOverTime() const {
    return chart->chart().x.title == "Time";
}

void ResultsPanel::setTime(std::optional<double> time) {
    time_ = time;
    chart->setRule(isOverTime() ? time : std::nullopt);
}

void ResultsPanel::showChosen() {
    chart->display(charts_.empty() ? Chart() : charts_.at(static_cast<std::size_t>(chartList->currentIndex())).chart,
                   charts_.empty() ? tr("Charts and tables appear here once a run has ended.")
                                   : tr("Nothing to chart."));
    setTime(time_);
    const TextTable* shown = shownTable();
    table->parentWidget()->setVisible(shown != nullptr);
    fill(*table, shown != nullptr ? *shown : TextTable());
    const QString own = shown != nullptr ? toQString(shown->note) : QString();
    note_->setText((own.contains(commonNote_)   ? own
                    : commonNote_.contains(own) ? commonNote_
                                                : commonNote_ + ' ' + own));
    note_->setVisible(!note_->text().isEmpty());
    fitNote();
}

void ResultsPanel::fitNote() {
    // A dock does not ask how tall wrapped text is, and would cut it off.
    const QRect room(0, 0, width() - 2 * note_->indent(), height());
    note_->setFixedHeight(note_->fontMetrics().boundingRect(room, Qt::TextWordWrap, note_->text()).height() + 2);
}

void ResultsPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitNote();
}

} // namespace yardwright
