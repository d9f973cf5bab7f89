#pragma once

#include "core/camera/orbit_camera.h"
#include "core/drawing/crowd/crowd_look.h"
#include "core/drawing/solid/draw_list.h"
#include "core/drawing/solid/vehicles/vehicle_model.h"
#include "core/scene/station_parts.h"

#include <set>

namespace yardwright {

struct CrowdHit {
    Id id = Id::None;         ///< A part of the station, or ...
    std::uint32_t person = 0; ///< ... someone in it.
    double depth = 0.0;       ///< Along the ray.
};

/// A station in 3D, with the people and trains of one moment. A storey that would hide the look's own is left out.
class CrowdSolids {
public:
    /// Builds again what differs from the last scene.
    void update(const Scene& scene, double groundLevel);

    void draw(const CrowdLook& look, const OrbitCamera& camera, const Selection& selection, Id hover,
              SolidDrawList& list);

    /// The first person or part that the ray meets.
    [[nodiscard]] std::optional<CrowdHit> hit(const CrowdLook& look, const Ray& ray) const;

private:
    struct Entry {
        StationPart part;
        Solid solid;
    };

    /// The storeys and stairs that are left out.
    [[nodiscard]] std::set<Id> hiddenFrom(Id storey) const;
    void drawTrains(const CrowdLook& look, const OrbitCamera& camera, SolidDrawList& list);

    Scene scene_;
    double groundLevel_ = 0.0;
    std::map<Id, Entry> entries_;
    std::vector<VehicleModel> cars_;
};

} // namespace yardwright
