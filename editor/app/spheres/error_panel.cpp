#include "editor/app/spheres/error_panel.h"

#include "widgets/text.h"
#include "widgets/theme/icons.h"

#include <QHeaderView>

namespace yardwright {
namespace {

enum Column : std::uint8_t { Fit, Level, Spheres, Cover, Worst, Mean };

void fill(QTreeWidgetItem& row, const SphereFit& fit, std::size_t level, const LevelSurvey& known,
          const Lengths& lengths) {
    const QString pending = "…";
    row.setText(Fit, toQString(fit.name));
    row.setText(Level, QString::number(level));
    row.setText(Spheres, QString::number(fit.tree.levels[level].size()));
    row.setText(Cover, known.hasGaps() ? ErrorPanel::tr("Gap %1").arg(toQString(lengths.text(known.cover->worstGap)))
                       : known.coverIsFresh ? ErrorPanel::tr("Proven")
                                            : pending);
    row.setIcon(Cover, iconNamed(known.hasGaps() ? "gaps" : known.coverIsFresh ? "proven" : "waiting"));
    row.setToolTip(Cover, known.hasGaps() && known.metricsAreFresh
                              ? ErrorPanel::tr("%1 % of the surface is in no sphere of this level")
                                    .arg(toQString(threeDigits(100.0 * known.metrics->uncovered)))
                              : QString());
    row.setText(Worst, known.metricsAreFresh ? toQString(lengths.text(known.metrics->worstProtrusion)) : pending);
    row.setText(Mean, known.metricsAreFresh ? toQString(lengths.text(known.metrics->meanProtrusion)) : pending);
    for (const Column column : {Level, Spheres, Worst, Mean}) {
        row.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace

ErrorPanel::ErrorPanel(QWidget* parent) : QSplitter(parent), table(new QTreeWidget), chart(new ChartView) {
    table->setAccessibleName(tr("Error by level"));
    table->setFrameShape(QFrame::NoFrame);
    table->setRootIsDecorated(false);
    table->setHeaderLabels({tr("Fit"), tr("Level"), tr("Spheres"), tr("Cover"), tr("Worst"), tr("Mean")});
    QTreeWidgetItem* heading = table->headerItem();
    heading->setToolTip(Worst, tr("The most that the spheres stick out from the mesh"));
    heading->setToolTip(Mean, tr("How far they stick out on average"));
    for (const Column column : {Level, Spheres, Worst, Mean}) {
        heading->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    // In line with the texts below, which follow an icon, and clear of the heading before.
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    heading->setIcon(Cover, blank);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(Cover, QHeaderView::Stretch);
    addWidget(table);
    addWidget(chart);
    setChildrenCollapsible(false);
    setSizes({1000, 1000});
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated}) {
        connect(table, signal, this, [this](const QModelIndex& index) {
            const Place place = rows_.at(static_cast<std::size_t>(index.row()));
            emit chosen(place.fit, place.level);
        });
    }
    connect(chart, &ChartView::clicked, this, [this](ChartView::Point point) {
        const Place place = points_.at(chart->chart().series.at(point.series).subject).at(point.index);
        emit chosen(place.fit, place.level);
    });
}

void ErrorPanel::display(const std::vector<Entry>& entries, const Lengths& lengths) {
    showTable(entries, lengths);
    showChart(entries, lengths);
}

void ErrorPanel::showTable(std::vector<Entry> entries, const Lengths& lengths) {
    std::erase_if(entries, [](const Entry& entry) { return !entry.shownLevel; });
    table->setColumnHidden(Fit, entries.size() < 2);
    table->headerItem()->setText(Worst, entries.size() < 2 ? tr("Worst protrusion") : tr("Worst"));
    rows_.clear();
    // Level by level, so that what is compared stands together. Rows are reused: this may be called from a click on
    // one.
    for (std::size_t level = 0; level <= greatestDepth; ++level) {
        for (const Entry& entry : entries) {
            if (level >= entry.survey->levels().size()) {
                continue;
            }
            QTreeWidgetItem* row = table->topLevelItem(static_cast<int>(rows_.size()));
            row = row != nullptr ? row : new QTreeWidgetItem(table);
            fill(*row, *entry.survey->fit(), level, entry.survey->levels()[level], lengths);
            rows_.push_back({entry.survey->fit()->id, level});
            if (entry.isCurrent && entry.shownLevel == level) {
                table->setCurrentItem(row);
            }
        }
    }
    while (table->topLevelItemCount() > std::ssize(rows_)) {
        delete table->topLevelItem(table->topLevelItemCount() - 1);
        table->viewport()->update(); // Qt repaints only the columns whose width changes.
    }
}

void ErrorPanel::showChart(const std::vector<Entry>& entries, const Lengths& lengths) {
    Chart errors{.x = {translatable("Spheres"), "", true},
                 .y = {translatable("Protrusion"), std::string(lengths.symbol()), true},
                 .measures = {translatable("Worst"), translatable("Mean")}};
    points_.clear();
    for (const Entry& entry : entries) {
        ChartSeries worst{errors.subjects.size(), 0};
        ChartSeries mean{errors.subjects.size(), 1};
        std::vector<Place> places;
        for (std::size_t level = 0; level < entry.survey->levels().size(); ++level) {
            if (const LevelSurvey& known = entry.survey->levels()[level]; known.metricsAreFresh) {
                worst.marked = entry.shownLevel == level ? places.size() : worst.marked;
                const auto count = static_cast<double>(known.metrics->spheres);
                worst.points.emplace_back(count, lengths.shown(known.metrics->worstProtrusion));
                mean.points.emplace_back(count, lengths.shown(known.metrics->meanProtrusion));
                places.push_back({entry.survey->fit()->id, level});
            }
        }
        errors.subjects.push_back(entry.survey->fit()->name);
        if (!places.empty()) {
            errors.series.insert(errors.series.end(), {worst, mean});
        }
        points_.push_back(std::move(places));
    }
    chart->display(std::move(errors), entries.empty()
                                          ? tr("Each fit's error is charted here against its number of spheres.")
                                          : tr("Measuring…"));
}

} // namespace yardwright
