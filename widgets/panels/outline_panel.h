#pragma once

#include "widgets/scene_model.h"

#include <QCollator>
#include <QTreeWidget>

#include <map>

namespace yardwright {

/// Every object in a tree: tracks by name, and under each what lies on it, in order of distance. Then come
/// the meshes, each with its scenery and fits.
class OutlinePanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(SceneModel& model, QWidget* parent = nullptr);

    /// Takes committed scenes only, so that rows do not flicker under a preview.
    void display(const Scene& scene);

    /// Null if the object is not listed.
    [[nodiscard]] QTreeWidgetItem* itemOf(Id id) const;

    [[nodiscard]] QSize sizeHint() const override { return {210, 300}; }

signals:
    /// A double click or Enter: the selection should be framed.
    void frameRequested();

private:
    void leaveEvent(QEvent* event) override;
    [[nodiscard]] int rowFor(const QString& name) const;
    void fill(QTreeWidgetItem& item, const Track& track);
    void listMeshes();
    void showSelection();

    SceneModel& model_;
    Scene listed_;
    QCollator order_{QLocale::English}; ///< Puts "Track 9" before "Track 10", which the C locale would not.
    std::map<Id, QTreeWidgetItem*> trackItems_;
    std::map<Id, QTreeWidgetItem*> meshItems_; ///< Of meshes, scenery and fits.
    bool mirroring_ = false;                   ///< The tree is being changed to match the model, not by the user.
};

} // namespace yardwright
