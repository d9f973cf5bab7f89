#pragma once

#include "core/scene/station_parts.h"
#include "widgets/scene_model.h"

#include <QTreeWidget>

#include <map>

namespace yardwright {

/// The name of the icon that stands for the kind.
QString iconNameOf(CrowdKind kind);

/// A crowd scenario in a tree: the walking model, the groups, and the storeys from the top down with what is on each.
class StationOutline : public QTreeWidget {
    Q_OBJECT

public:
    explicit StationOutline(SceneModel& model, QWidget* parent = nullptr);

    /// Takes committed scenes only, so that rows do not flicker under a preview. The storey on show is bold.
    void display(const Scene& scene, Id storey);

    /// Null if the object is not listed.
    [[nodiscard]] QTreeWidgetItem* itemOf(Id id) const;

    [[nodiscard]] QSize sizeHint() const override { return {210, 300}; }

signals:
    /// A double click or Enter: the selection should be framed.
    void frameRequested();

    /// A click on the walking model, which is what Properties shows when nothing is selected.
    void modelChosen();

private:
    void leaveEvent(QEvent* event) override;
    void rebuild();
    QTreeWidgetItem* add(QTreeWidgetItem* parent, Id id, CrowdKind kind, const QString& figure = {});
    void showSelection();

    SceneModel& model_;
    Scene listed_;
    std::map<Id, QTreeWidgetItem*> items_;
    bool mirroring_ = false; ///< The tree is being changed to match the model, not by the user.
};

} // namespace yardwright
