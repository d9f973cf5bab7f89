#include "widgets/crowd/station_outline.h"

#include "core/scene/crowd_scenario.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"

#include <QScopedValueRollback>

namespace yardwright {

QString iconNameOf(CrowdKind kind) {
    constexpr std::array<const char*, std::variant_size_v<CrowdObject>> names{
        "storey", "floor",    "obstacle",      "wall",          "platform", "stair",  "gate",
        "exit",   "waypoint", "counting-line", "counting-area", "group",    "source", "train"};
    return names.at(static_cast<std::size_t>(kind));
}

StationOutline::StationOutline(SceneModel& model, QWidget* parent) : SceneTree(model, parent) {
    setContextMenuPolicy(Qt::ActionsContextMenu);
    rebuild();
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (idOf(item) == Id::None) {
            emit modelChosen();
        }
    });
}

void StationOutline::display(const Scene& scene, Id storey) {
    if (crowdMayDiffer(listed_, scene)) {
        listed_ = scene;
        rebuild();
        showSelection();
    }
    for (const auto& each : listed_.storeys) {
        QFont weighted = font();
        weighted.setBold(each->id == storey);
        items_.at(each->id)->setFont(0, weighted);
    }
}

QTreeWidgetItem* StationOutline::add(QTreeWidgetItem* parent, Id id, CrowdKind kind, const QString& figure) {
    auto* item = items_[id] = new QTreeWidgetItem(parent, {toQString(nameOf(listed_, id)), figure});
    item->setData(0, Qt::UserRole, static_cast<unsigned>(id));
    item->setToolTip(0, asRichText(toQString(titleOf(kind)) + ": " + item->text(0)));
    item->setIcon(0, iconNamed(iconNameOf(kind)));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

void StationOutline::rebuild() {
    const QScopedValueRollback guard(mirroring_, true);
    std::set<Id> collapsed;
    for (const auto& [id, item] : std::exchange(items_, {})) {
        if (item->childCount() > 0 && !item->isExpanded()) {
            collapsed.insert(id);
        }
    }
    qDeleteAll(invisibleRootItem()->takeChildren());
    auto* settings = new QTreeWidgetItem(this, {tr("Walking model")});
    settings->setIcon(0, iconNamed("walking-model"));
    for (const auto& group : listed_.groups) {
        add(invisibleRootItem(), group->id, CrowdKind::Group);
    }
    std::vector<crowd::Storey> storeys = storeysByLevel(listed_);
    std::ranges::reverse(storeys);
    for (const crowd::Storey& storey : storeys) {
        add(invisibleRootItem(), storey.id, CrowdKind::Storey, tr("%1 m").arg(storey.level, 0, 'f', 1));
    }
    // A platform that lies wholly beyond its track is no part, but must be within reach.
    for (const auto& platform : listed_.platforms) {
        add(items_.at(platform->storey), platform->id, CrowdKind::Platform);
    }
    for (const StationPart& part : stationPartsOf(listed_)) {
        const auto source = listed_.sources.find(part.id);
        if (part.kind != CrowdKind::Platform) {
            add(items_.at(part.storey), part.id, part.kind,
                source ? QString::number(source->expectedCount(), 'f', 0) : QString());
        }
    }
    for (const Id train : trainsByArrival(listed_)) {
        add(items_.at(listed_.trains.at(train).platform), train, CrowdKind::Train);
    }
    for (const auto& [id, item] : items_) {
        if (item->childCount() > 0) {
            item->setExpanded(!collapsed.contains(id));
        }
    }
}

QTreeWidgetItem* StationOutline::itemOf(Id id) const {
    const auto entry = items_.find(id);
    return entry == items_.end() ? nullptr : entry->second;
}

} // namespace yardwright
