#include "editor/app/yard/tables_panel.h"

#include "core/base/text.h"
#include "core/scene/quantities.h"
#include "editor/tools/own_types.h"
#include "editor/tools/sheets.h"
#include "editor/tools/yard/yard_sheets.h"
#include "widgets/properties/sheet_table.h"
#include "widgets/text.h"

#include <QCollator>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace yardwright {

TablesPanel::TablesPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), wagons_(new QComboBox), tracks_(new SheetTable(document.model())),
      quantities_(new QTreeWidget) {
    wagons_->setObjectName("wagon");
    tracks_->setAccessibleName(tr("Tracks"));
    tracks_->setPlaceholder(tr("Each track's usable length and capacity shows here."));
    quantities_->setAccessibleName(tr("Quantities"));
    quantities_->setHeaderLabels({tr("Item"), tr("Quantity")});
    quantities_->setRootIsDecorated(false);
    quantities_->setSelectionMode(QAbstractItemView::NoSelection);
    quantities_->header()->setStretchLastSection(false);
    quantities_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    quantities_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* side = new QFormLayout;
    side->addRow(tr("Count in"), wagons_);
    side->addRow(quantities_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 2, 4, 2);
    layout->addWidget(tracks_, 3);
    layout->addLayout(side, 2);
    connect(wagons_, &QComboBox::textActivated, this, [this](const QString& name) {
        wagon_ = name.toStdString();
        refresh();
    });
    connect(tracks_, &SheetTable::refused, this,
            [this](const QString& cause) { document_.refuse({cause.toStdString()}); });
    connect(&document, &Document::committed, this, &TablesPanel::refresh);
}

void TablesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TablesPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Scene& scene = document_.scene();
    const std::vector<VehicleType> types = typesOnOffer(scene).vehicles;
    const auto chosen = std::ranges::find(types, wagon_, &VehicleType::name);
    const VehicleType wagon = chosen == types.end() ? usualWagonOf(scene) : *chosen;
    wagons_->clear();
    for (const VehicleType& type : types) {
        wagons_->addItem(toQString(type.name));
    }
    wagons_->setCurrentText(toQString(wagon.name));

    QCollator order{QLocale(QLocale::English)}; // The C locale ignores the numeric mode.
    order.setNumericMode(true);
    std::vector<std::pair<QString, Id>> named;
    named.reserve(scene.tracks.size());
    for (const auto& track : scene.tracks) {
        named.emplace_back(toQString(track->name), track->id);
    }
    std::ranges::sort(named, order, &std::pair<QString, Id>::first);
    std::vector<Id> ids(named.size());
    std::ranges::transform(named, ids.begin(), &std::pair<QString, Id>::second);
    tracks_->display(std::move(ids), [this, scene, wagon](Id track) {
        return sheetOf(document_, scene, trackRow(scene, track, wagon));
    });

    quantities_->clear();
    for (const Quantity& row : quantitiesOf(scene)) {
        // The type of track is the key of its class.
        const std::vector<Choice>& classes = fieldOf<ClassChange>("class").info.choices;
        const auto trackClass = std::ranges::find(classes, row.item == "track" ? row.type : "", &Choice::key);
        const std::string type = trackClass == classes.end() ? row.type : lowerCase(trackClass->label);
        QString item = toQString(translationOf(row.item)) + toQString(type.empty() ? "" : ", " + type);
        item[0] = item[0].toUpper();
        const std::string amount = formatQuantity(std::round(10.0 * row.amount) / 10.0, row.unit);
        (new QTreeWidgetItem(quantities_, {item, toQString(amount)}))
            ->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace yardwright
