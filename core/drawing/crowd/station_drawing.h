#pragma once

#include "core/drawing/draw_list.h"
#include "core/scene/crowd_scenario.h"
#include "core/scene/diff.h"
#include "core/scene/station_parts.h"

#include <map>

namespace yardwright {

/// The plan of a station: each part in full on its own storey, and as a ghost on the others.
class StationDrawing {
public:
    /// `changes` leads from the scene of the last call, at first an empty one, to this one.
    void update(const Scene& scene, const SceneDiff& changes);

    /// The lists that may show in the box. With None, all are ghosts. They last until the next update.
    [[nodiscard]] std::vector<const DrawList*> within(const Box2& box, Id storey) const;

    /// The floors, platforms and stairs of a storey.
    [[nodiscard]] std::vector<const Polygon*> groundOf(Id storey) const;

private:
    struct Entry {
        StationPart part;
        DrawList full;
        DrawList ghost;
    };

    void refresh(const Scene& scene, Id id);

    std::map<Id, Entry> entries_;
};

/// Adds a glow over a crowd object: for a train, where it stops and its doors; for a group, its sources and its route.
void drawStationHighlight(const Scene& scene, const Pick& pick, double opacity, DrawList& list);

void drawRunningTrain(const Scene& scene, const RunningTrain& train, DrawList& list);

} // namespace yardwright
