#include "widgets/spheres/sphere_tree_panel.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace yardwright {

SphereTreePanel::SphereTreePanel(QWidget* parent) : QTreeView(parent) {
    setAccessibleName(tr("Tree of spheres"));
    setFrameShape(QFrame::NoFrame);
    setModel(&model_);
    setIndentation(12);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance("0.0000 mm"));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &SphereTreePanel::reportSelection);
}

void SphereTreePanel::reportSelection() {
    if (displaying_ || !currentIndex().isValid()) {
        return;
    }
    const NodeAddress current = SphereTreeModel::nodeOf(currentIndex());
    SphereGroup spheres{current.level, {}};
    bool mixed = false;
    for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
        const NodeAddress node = SphereTreeModel::nodeOf(index);
        mixed = mixed || node.level != spheres.level;
        if (index.column() == 0 && node.level == spheres.level) {
            spheres.indices.push_back(node.index);
        }
    }
    std::ranges::stable_partition(spheres.indices, [&current](std::size_t index) { return index != current.index; });
    shown_ = mixed ? std::nullopt : std::optional(spheres);
    emit chosen(spheres);
}

void SphereTreePanel::display(std::shared_ptr<const SphereFit> fit, const Lengths& lengths,
                              const SphereGroup& selected) {
    const QScopedValueRollback guard(displaying_, true);
    const bool hasFit = fit != nullptr;
    if (!model_.display(std::move(fit), lengths)) {
        shown_.reset();
        expand(model_.index(0, 0, {}));
    }
    viewport()->update();
    if (!hasFit || std::exchange(shown_, selected) == selected) {
        return;
    }
    // Runs of siblings go in as ranges, or selecting a whole level would take Qt minutes.
    QItemSelection rows;
    for (const std::size_t index : selected.indices) {
        const QModelIndex row = indexOf({selected.level, index});
        if (!rows.empty() && rows.back().parent() == row.parent() && rows.back().bottom() + 1 == row.row()) {
            rows.back() = QItemSelectionRange(rows.back().topLeft(), row.siblingAtColumn(1));
        } else {
            rows.select(row, row.siblingAtColumn(1));
        }
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!selected.indices.empty()) {
        const QModelIndex last = indexOf({selected.level, selected.indices.back()});
        selectionModel()->setCurrentIndex(last, QItemSelectionModel::NoUpdate);
        scrollTo(last);
    }
}

} // namespace yardwright
