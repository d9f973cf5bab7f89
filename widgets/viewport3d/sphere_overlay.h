#pragma once

#include "core/drawing/spheres/sphere_handles.h"

#include <QPointF>
#include <QString>

class QPainter;

namespace yardwright {

/// What is painted over the picture of a sphere scene, apart from what the scene itself says.
struct SphereOverlay {
    QString caption;
    QString notice;
    QString readout;
    QPointF cursor;                ///< The read-out goes beside it.
    std::optional<Sphere> hovered; ///< Under the mouse, or about to be added.
    std::optional<Grip> grip;      ///< Under the mouse, or held.
};

/// The caption, the axes, the legend, and the worst gap and protrusion: all that belongs in a saved picture.
void paintSphereLabels(QPainter& painter, const SphereScene& scene, const OrbitCamera& camera, const QString& caption);

/// Those, and what serves the mouse.
void paintSphereOverlay(QPainter& painter, const SphereScene& scene, const OrbitCamera& camera,
                        const SphereOverlay& overlay);

} // namespace yardwright
