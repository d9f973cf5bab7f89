#pragma once

#include "core/camera/orbit_camera.h"
#include "core/scene/selection.h"

#include <QFont>
#include <QPointF>

class QPainter;

namespace yardwright {

/// Each call-out whose place is in view, with its words above that and clear of those that are nearer.
void paintCallouts(QPainter& painter, const OrbitCamera& camera, const Scene& scene, const Selection& selection);

/// The call-out whose words are at the position, when they are painted in the font.
Id calloutAt(QPointF position, const OrbitCamera& camera, const Scene& scene, const QFont& font);

} // namespace yardwright
