#pragma once

#include "core/scene/station_parts.h"
#include "widgets/panels/scene_tree.h"

#include <map>

namespace yardwright {

/// The name of the icon that stands for the kind.
QString iconNameOf(CrowdKind kind);

/// A crowd scenario in a tree: the walking model, the groups, and the storeys from the top down with what is on each.
class StationOutline : public SceneTree {
    Q_OBJECT

public:
    explicit StationOutline(SceneModel& model, QWidget* parent = nullptr);

    /// Takes committed scenes only, so that rows do not flicker under a preview. The storey on show is bold.
    void display(const Scene& scene, Id storey);

    [[nodiscard]] QTreeWidgetItem* itemOf(Id id) const override;

signals:

    /// A click on the walking model, which is what Properties shows when nothing is selected.
    void modelChosen();

private:
    void rebuild();
    QTreeWidgetItem* add(QTreeWidgetItem* parent, Id id, CrowdKind kind, const QString& figure = {});

    Scene listed_;
    std::map<Id, QTreeWidgetItem*> items_;
};

} // namespace yardwright
