#pragma once

#include "widgets/panels/scene_tree.h"

namespace yardwright {

/// The layers, each with an eye and a padlock to click, and under each its pictures, underlays, dimensions and
/// call-outs. Those that are on no layer follow.
class LayersPanel : public SceneTree {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Shown, Locked };

    explicit LayersPanel(SceneModel& model, QWidget* parent = nullptr);

    void display(const Scene& scene);
    [[nodiscard]] QTreeWidgetItem* itemOf(Id id) const override;

signals:
    /// The user wants the layer to be like this.
    void changeRequested(const yardwright::SiteLayer& layer);

private:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    /// False if the event is on no eye or padlock.
    bool toggleAt(const QMouseEvent& event);
    QTreeWidgetItem* addRow(Id id, Id layer, const QString& icon);

    Scene listed_;
    std::map<Id, QTreeWidgetItem*> items_;
};

} // namespace yardwright
