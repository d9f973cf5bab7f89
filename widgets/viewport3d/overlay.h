#pragma once

#include "core/camera/orbit_camera.h"
#include "widgets/viewport3d/viewport3d.h"

class QPainter;

namespace yardwright {

/// Pins that point at the findings.
void paintMarkers(QPainter& painter, const OrbitCamera& camera, const std::vector<Viewport3d::Marker>& markers);

/// The topmost marker whose pin is at the position, or null.
const Viewport3d::Marker* markerAt(QPointF position, const OrbitCamera& camera,
                                   const std::vector<Viewport3d::Marker>& markers);

/// In the top right corner.
void paintCompass(QPainter& painter, const OrbitCamera& camera);

/// A line of advice on a plate in the middle of the area.
void paintNotice(QPainter& painter, const QRect& area, const QString& text);

} // namespace yardwright
