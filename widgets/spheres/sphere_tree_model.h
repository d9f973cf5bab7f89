#pragma once

#include "core/drawing/spheres/lengths.h"

#include <QAbstractItemModel>

namespace yardwright {

/// A fit's spheres for a tree view, by name and radius. It holds no items, so that tens of thousands cost nothing.
class SphereTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// The fit may be null. Views keep their state while every sphere keeps its parent; false if they could not.
    /// It does not say which rows have changed, so a view must paint all again.
    bool display(std::shared_ptr<const SphereFit> fit, const Lengths& lengths);

    [[nodiscard]] QModelIndex indexOf(const NodeAddress& node, int column = 0) const;
    [[nodiscard]] static NodeAddress nodeOf(const QModelIndex& index);

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const SphereFit> fit_;
    Lengths lengths_;
};

} // namespace yardwright
