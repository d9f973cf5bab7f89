#pragma once

#include "core/drawing/solid/vehicles/bodies.h"

namespace yardwright {

/// How many of a vehicle's axles are in its front bogie and in its rear one.
std::array<int, 2> axlesPerBogie(const VehicleType& type);

/// A bogie with its wheels on the rails; for one axle, a bare wheelset.
void addBogie(MeshBuilder& mesh, int axles, double gauge);

/// Knuckle couplers whose faces lie at the vehicle's length, with a brake hose beside each.
void addCouplers(MeshBuilder& mesh, const VehicleType& type);

/// Side buffers, as wagons of European pattern carry.
void addBuffers(MeshBuilder& mesh, const VehicleType& type);

/// Sills, bolsters or axle guards, and brake gear under a floor at the given height.
void addUnderframe(MeshBuilder& mesh, const VehicleDesign& design, double floor);

/// A step and a white handwheel at the front, which also show which way a wagon faces.
void addHandbrake(MeshBuilder& mesh, const VehicleType& type, double floor);

/// A railing through the given points of its top rail, with a post from each down to the floor.
void addRailing(MeshBuilder& mesh, Paint paint, const std::vector<Vec3>& tops, double floor);

} // namespace yardwright
