#pragma once

#include "core/drawing/solid/mesh.h"
#include "core/scene/scene.h"

namespace yardwright {

/// A buffer stop on rails of its own, with its face at the origin and x pointing away from the track.
MeshPointer bufferStopMesh(double gauge);
Place bufferStopPlace(const Track& track, Side side);

/// Brake beams on both sides of each rail, with their cylinders, as a row of equal units along the track.
MeshPointer retarderMesh(double gauge);
std::vector<Place> retarderPlaces(const Track& track, const Retarder& retarder);

/// A striped block at a turnout's fouling point.
Solid foulingMarkSolid(const Scene& scene, const Turnout& turnout);

/// A motor with its rods and its indicator, in a rail frame. It stands on the left for a side of +1.
MeshPointer pointMachineMesh(double gauge, double side);

} // namespace yardwright
