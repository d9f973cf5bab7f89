#pragma once

#include "core/spheres/editing.h"
#include "widgets/spheres/sphere_tree_model.h"

#include <QTreeView>

namespace yardwright {

/// A fit's spheres as a tree, in which some of one level can be selected.
class SphereTreePanel : public QTreeView {
    Q_OBJECT

public:
    explicit SphereTreePanel(QWidget* parent = nullptr);

    /// The fit may be null.
    void display(std::shared_ptr<const SphereFit> fit, const Lengths& lengths, const SphereGroup& selected);

    [[nodiscard]] QModelIndex indexOf(const NodeAddress& node) const { return model_.indexOf(node); }

signals:
    void chosen(const yardwright::SphereGroup& spheres);

private:
    void reportSelection();

    SphereTreeModel model_;
    std::optional<SphereGroup> shown_; ///< Nothing while the rows that are selected are no one level's.
    bool displaying_ = false;
};

} // namespace yardwright
