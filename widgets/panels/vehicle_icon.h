#pragma once

#include "core/trains/vehicle.h"

#include <QPalette>
#include <QPixmap>

namespace yardwright {

/// A side view of the type, to one scale for all of up to 20 m, in its colour of the plan.
QPixmap vehicleIcon(const VehicleType& type, const QSize& size, const QPalette& palette);

} // namespace yardwright
