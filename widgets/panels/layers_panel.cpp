#include "widgets/panels/layers_panel.h"

#include "core/scene/layers.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace yardwright {

LayersPanel::LayersPanel(SceneModel& model, QWidget* parent) : SceneTree(model, parent) {
    setAccessibleName(tr("Layers"));
    setColumnCount(3);
    header()->setMinimumSectionSize(0);
    for (const int column : {Shown, Locked}) {
        header()->setSectionResizeMode(column, QHeaderView::Fixed);
        header()->resizeSection(column, 26);
    }
}

void LayersPanel::display(const Scene& scene) {
    bool same = scene.layers == listed_.layers;
    forEachSiteTable([&same](const auto& old, const auto& now) { same = same && old == now; }, listed_, scene);
    listed_ = scene;
    if (!same) {
        const QScopedValueRollback guard(mirroring_, true);
        std::set<Id> collapsed;
        for (const auto& [id, item] : std::exchange(items_, {})) {
            collapsed.insert(item->childCount() > 0 && !item->isExpanded() ? id : Id::None);
        }
        clear();
        for (const auto& layer : scene.layers) {
            QTreeWidgetItem* row = addRow(layer->id, Id::None, "layer");
            row->setIcon(Shown, iconNamed(layer->hidden ? "hidden" : "shown"));
            row->setToolTip(Shown, layer->hidden ? tr("Hidden; click to show") : tr("Shown; click to hide"));
            row->setIcon(Locked, iconNamed(layer->locked ? "locked" : "unlocked"));
            row->setToolTip(Locked, layer->locked ? tr("Locked; click to unlock") : tr("Click to lock"));
            row->setExpanded(!collapsed.contains(layer->id));
        }
        const auto add = [this](const auto& table, const QString& icon, const auto& isMissing) {
            for (const auto& object : table) {
                QTreeWidgetItem* row = addRow(object->id, object->layer, icon);
                row->setFirstColumnSpanned(true);
                if (isMissing(*object)) {
                    row->setText(Name, tr("%1 (missing)").arg(row->text(Name)));
                    row->setForeground(Name, colourOf(Ink::Error, palette()));
                }
            }
        };
        const auto never = [](const auto& /*object*/) { return false; };
        add(scene.pictures, "picture", [](const SitePicture& picture) { return !picture.raster; });
        add(scene.underlays, "underlay", [](const Underlay& underlay) { return !underlay.linework; });
        add(scene.dimensions, "dimension", never);
        add(scene.callouts, "callout", never);
    }
    showSelection();
}

QTreeWidgetItem* LayersPanel::addRow(Id id, Id layer, const QString& icon) {
    auto* row = items_[id] = layer == Id::None ? new QTreeWidgetItem(this) : new QTreeWidgetItem(items_.at(layer));
    const QString name = toQString(nameOf(listed_, id));
    row->setData(Name, Qt::UserRole, static_cast<unsigned>(id));
    row->setText(Name, name);
    row->setToolTip(Name, asRichText(name));
    row->setIcon(Name, iconNamed(icon));
    if (yardwright::isHidden(listed_, id)) {
        row->setFlags(Qt::NoItemFlags);
    }
    return row;
}

QTreeWidgetItem* LayersPanel::itemOf(Id id) const {
    const auto entry = items_.find(id);
    return entry == items_.end() ? nullptr : entry->second;
}

bool LayersPanel::toggleAt(const QMouseEvent& event) {
    const QTreeWidgetItem* row = itemAt(event.position().toPoint());
    const auto layer = row != nullptr ? listed_.layers.find(idOf(row)) : nullptr;
    const int column = columnAt(event.position().toPoint().x());
    if (!layer || column < Shown || event.button() != Qt::LeftButton) {
        return false;
    }
    SiteLayer changed = *layer;
    bool& flag = column == Shown ? changed.hidden : changed.locked;
    flag = !flag;
    emit changeRequested(changed);
    return true;
}

void LayersPanel::mousePressEvent(QMouseEvent* event) {
    if (!toggleAt(*event)) {
        SceneTree::mousePressEvent(event);
    }
}

void LayersPanel::mouseDoubleClickEvent(QMouseEvent* event) {
    const QTreeWidgetItem* row = itemAt(event->position().toPoint());
    const Id id = row != nullptr ? idOf(row) : Id::None;
    if (!listed_.layers.find(id)) {
        SceneTree::mouseDoubleClickEvent(event);
    } else if (!toggleAt(*event)) {
        model_.request(objectsOn(listed_, id));
    }
}

void LayersPanel::paintEvent(QPaintEvent* event) {
    SceneTree::paintEvent(event);
    if (items_.empty()) {
        QPainter painter(viewport());
        painter.setPen(colourOf(Ink::Faint, palette()));
        painter.drawText(viewport()->rect().adjusted(10, 10, -10, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("To hide or lock track or scenery, select it and make a new layer."));
    }
}

} // namespace yardwright
