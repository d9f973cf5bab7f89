#pragma once

#include "core/scene/scene.h"

#include <QWidget>

class QListWidget;
class QSpinBox;

namespace yardwright {

/// The catalogue's vehicles and the scene's meshes, to be clicked and then placed, or dragged into the yard.
///
/// It follows the drag itself in place of starting a system one, so that the views can preview the drop.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(std::vector<VehicleType> types, int mostVehicles, QWidget* parent = nullptr);

    [[nodiscard]] const VehicleType& type() const;
    [[nodiscard]] int count() const;

    void setTypes(std::vector<VehicleType> types);

    /// Lists these below the vehicles.
    void display(const Table<MeshAsset>& meshes);

    /// None while a vehicle is chosen.
    [[nodiscard]] Id mesh() const;
    void choose(Id mesh);

    [[nodiscard]] QSize sizeHint() const override { return {210, 300}; }

signals:
    /// The type or the number has changed.
    void choiceChanged();

    /// An entry was clicked, and not dragged.
    void clicked();

    void dragStarted();

    // In global coordinates.
    void dragged(const QPointF& position);
    void dropped(const QPointF& position);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void takePalette();

    std::vector<VehicleType> types_;
    std::size_t type_ = 0; ///< The last that was chosen.
    Table<MeshAsset> meshes_;
    QListWidget* list_;
    QSpinBox* count_;
    std::optional<QPointF> pressed_;
    bool dragging_ = false;
};

} // namespace yardwright
