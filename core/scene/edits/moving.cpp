#include "core/scene/edits/moving.h"

#include "core/scene/edits/track_edits.h"

namespace yardwright {

std::set<Id> tracksUnder(const Scene& scene, const Selection& selection) {
    std::set<Id> tracks;
    for (const Pick& pick : selection) {
        tracks.insert(trackOf(scene, pick.id));
    }
    tracks.erase(Id::None);
    return tracks;
}

Result<Scene> moveSelection(Scene scene, const Selection& selection, const Motion& motion) {
    for (const Pick& pick : selection) {
        if (const auto old = scene.scenery.find(pick.id)) {
            Scenery moved = *old;
            moved.setPose(motion(old->pose()));
            if (Result<void> valid = validateFields(moved); !valid) {
                return failure(valid);
            }
            scene.scenery.put(std::move(moved));
        }
    }
    const std::set<Id> tracks = tracksUnder(scene, selection);
    return moveTracks(std::move(scene), tracks, motion);
}

} // namespace yardwright
