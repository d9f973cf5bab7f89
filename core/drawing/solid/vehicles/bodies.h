#pragma once

#include "core/drawing/solid/mesh_builder.h"
#include "core/drawing/solid/paints.h"
#include "core/drawing/solid/vehicles/vehicle_model.h"

namespace yardwright {

// Each adds everything but bogies and couplers, with x to the front and z up from the rails, and returns the livery.
Paint addLocomotive(MeshBuilder& mesh, const VehicleDesign& design);
Paint addVan(MeshBuilder& mesh, const VehicleDesign& design);
Paint addOpenWagon(MeshBuilder& mesh, const VehicleDesign& design);
Paint addTankWagon(MeshBuilder& mesh, const VehicleDesign& design);
Paint addContainerFlat(MeshBuilder& mesh, const VehicleDesign& design);
Paint addCommuterCar(MeshBuilder& mesh, const VehicleDesign& design);

/// From the middle to the end of a wagon's frame, in metres. The couplers take the rest.
inline double halfFrameLength(const VehicleType& type) {
    return type.length / 2.0 - 0.42;
}

/// The place of one of `parts + 1` things spread evenly from end to end of a stretch. Halves give the bays between.
inline double spread(const Interval& stretch, double index, int parts) {
    return std::lerp(stretch.from, stretch.to, index / parts);
}

/// Into how many equal bays of about the given length a stretch divides.
inline int baysIn(const Interval& stretch, double bay) {
    return std::max(1, static_cast<int>(std::lround(stretch.length() / bay)));
}

} // namespace yardwright
