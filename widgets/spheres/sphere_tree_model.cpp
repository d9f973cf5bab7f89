#include "widgets/spheres/sphere_tree_model.h"

#include "core/drawing/chart.h"
#include "core/spheres/editing.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"

namespace yardwright {

bool SphereTreeModel::display(std::shared_ptr<const SphereFit> fit, const Lengths& lengths) {
    const auto sameParents = [](const SphereLevel& first, const SphereLevel& second) {
        return std::ranges::equal(first, second, {}, &SphereNode::parent, &SphereNode::parent);
    };
    const bool same = fit == fit_ || (fit && fit_ && fit->id == fit_->id &&
                                      std::ranges::equal(fit->tree.levels, fit_->tree.levels, sameParents));
    if (!same) {
        beginResetModel();
    }
    fit_ = std::move(fit);
    lengths_ = lengths;
    if (!same) {
        endResetModel();
    }
    return same;
}

NodeAddress SphereTreeModel::nodeOf(const QModelIndex& index) {
    return {index.internalId() / mostSpheresOnLevel, index.internalId() % mostSpheresOnLevel};
}

QModelIndex SphereTreeModel::indexOf(const NodeAddress& node, int column) const {
    const SphereTree& tree = fit_->tree;
    const std::size_t first = node.level == 0 ? 0 : childrenOf(tree, {node.level - 1, tree.at(node).parent}).first;
    return createIndex(static_cast<int>(node.index - first), column, node.level * mostSpheresOnLevel + node.index);
}

QModelIndex SphereTreeModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    if (!parent.isValid()) {
        return indexOf({}, column);
    }
    const NodeAddress above = nodeOf(parent);
    return indexOf({above.level + 1, childrenOf(fit_->tree, above).first + static_cast<std::size_t>(row)}, column);
}

QModelIndex SphereTreeModel::parent(const QModelIndex& child) const {
    const NodeAddress node = nodeOf(child);
    return !child.isValid() || node.level == 0 ? QModelIndex() : indexOf({node.level - 1, fit_->tree.at(node).parent});
}

int SphereTreeModel::rowCount(const QModelIndex& parent) const {
    if (!fit_ || parent.column() > 0) {
        return 0;
    }
    return parent.isValid() ? static_cast<int>(childrenOf(fit_->tree, nodeOf(parent)).size()) : 1;
}

QVariant SphereTreeModel::data(const QModelIndex& index, int role) const {
    const NodeAddress node = nodeOf(index);
    const bool isName = index.column() == 0;
    if (role == Qt::DisplayRole) {
        return toQString(isName ? numberOf(node)
                                : fmt::format("{} {}", threeDigits(lengths_.shown(fit_->tree.at(node).sphere.radius)),
                                              lengths_.symbol()));
    }
    if (role == Qt::DecorationRole && isName && fit_->tree.at(node).pinned) {
        return iconNamed("pin");
    }
    return role == Qt::TextAlignmentRole && !isName ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
}

QVariant SphereTreeModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? section == 0 ? tr("Sphere") : tr("Radius") : QVariant();
}

} // namespace yardwright
