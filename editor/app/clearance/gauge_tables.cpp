#include "editor/app/clearance/gauge_tables.h"

#include "core/gauging/gauge_edits.h"
#include "core/gauging/gauges.h"
#include "editor/tools/clearance/clearance_sheets.h"
#include "editor/tools/sheets.h"
#include "widgets/panels/action_button.h"
#include "widgets/properties/sheet_table.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace yardwright {
namespace {

/// Midway to the next point, or for the top one, to the point before.
Result<Scene> addPointAfter(const Scene& scene, std::size_t row) {
    const std::vector<Vec2> outline = gaugeInForce(scene.loadingGauge).outline;
    const std::size_t next = std::min(row + 1, outline.size() - 1);
    const Vec2 middle = (outline[next - 1] + outline[next]) / 2.0;
    return insertGaugePoint(scene, next, (1000.0 * middle).array().round() / 1000.0);
}

Result<Scene> addTighterCurve(const Scene& scene, std::size_t /*row*/) {
    const LoadingGauge gauge = gaugeInForce(scene.loadingGauge);
    const double radius = gauge.widening.empty() ? 250.0 : std::floor(0.8 * gauge.widening.back().radius);
    const SideRoom room = wideningOn(gauge, {0.0, 1.0 / std::max(radius, 1.0)});
    const auto rounded = [](double metres) { return std::round(1000.0 * metres) / 1000.0; };
    return setGaugeWidening(scene, gauge.widening.size(), {radius, rounded(room.left), rounded(room.right)});
}

} // namespace

GaugeTables::GaugeTables(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), named_(new QComboBox), outline_(new SheetTable), widening_(new SheetTable) {
    named_->setObjectName("named-gauges");
    named_->setAccessibleName(tr("Loading gauge"));
    named_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    named_->setMinimumContentsLength(6);
    widening_->setPlaceholder(tr("The gauge is no wider on curves."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 2, 2);
    outline_->setAccessibleName(tr("Outline"));
    widening_->setAccessibleName(tr("Widening on curves"));
    layout->addLayout(columnFor(outline_, named_, addPointAfter, removeGaugePoint), 3);
    layout->addLayout(
        columnFor(widening_, new QLabel(widening_->accessibleName()), addTighterCurve, removeGaugeWidening), 4);
    connect(named_, &QComboBox::activated, this, [this](int row) {
        if (row < std::ssize(namedGauges())) {
            const LoadingGauge& gauge = namedGauges()[static_cast<std::size_t>(row)].gauge;
            apply(translated("Choose loading gauge"),
                  [&gauge](const Scene& now) { return setLoadingGauge(now, gauge); });
        }
    });
    connect(&document.model(), &SceneModel::sceneChanged, this, &GaugeTables::refresh);
    refresh();
}

QLayout* GaugeTables::columnFor(SheetTable* table, QWidget* heading, const RowEdit& add, const RowEdit& remove) {
    connect(table, &SheetTable::refused, this,
            [this](const QString& cause) { document_.refuse({cause.toStdString()}); });
    auto* header = new QHBoxLayout;
    header->setSpacing(3);
    header->addWidget(heading, 1);
    const auto addButton = [&](const QString& icon, const QString& text, const RowEdit& edit) {
        auto* action = new QAction(iconNamed(icon), text, table);
        action->setObjectName(icon);
        connect(action, &QAction::triggered, this, [this, table, edit] {
            const int last = std::max(table->model()->rowCount() - 1, 0);
            const auto row =
                static_cast<std::size_t>(table->currentIndex().isValid() ? table->currentIndex().row() : last);
            apply(translated("Change loading gauge"), [&](const Scene& now) { return edit(now, row); });
        });
        header->addWidget(buttonFor(action, Qt::ToolButtonIconOnly));
    };
    addButton("add-row", tr("Add a row"), add);
    addButton("delete", tr("Remove the row"), remove);
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(table);
    return column;
}

void GaugeTables::apply(const std::string& step, const std::function<Result<Scene>(const Scene&)>& edit) {
    if (const Result<void> done = document_.apply(step, document_.model().scene(), edit); !done) {
        document_.refuse(done.error());
    }
}

void GaugeTables::refresh() {
    const Scene& scene = document_.model().scene();
    const LoadingGauge gauge = gaugeInForce(scene.loadingGauge);
    // Each sheet edits the scene that it was made for, so they are made anew even for the same gauge.
    outline_->display(gauge.outline.size(), [this, scene](std::size_t row) {
        return sheetOf(document_, scene, gaugePointSheet(scene, row));
    });
    widening_->display(gauge.widening.size(), [this, scene](std::size_t row) {
        return sheetOf(document_, scene, gaugeWideningSheet(scene, row));
    });
    if (std::exchange(shown_, gauge) == gauge) {
        return;
    }
    named_->clear();
    for (const auto& [each, source] : namedGauges()) {
        named_->addItem(toQString(each.name));
        named_->setItemData(named_->count() - 1, asRichText(toQString(source)), Qt::ToolTipRole);
    }
    const auto found = std::ranges::find(namedGauges(), gauge, &NamedGauge::gauge);
    if (found == namedGauges().end()) {
        named_->addItem(toQString(gauge.name));
    }
    named_->setCurrentIndex(static_cast<int>(found - namedGauges().begin()));
    named_->setToolTip(named_->currentData(Qt::ToolTipRole).toString());
}

} // namespace yardwright
