#pragma once

#include "core/scene/selection.h"

namespace yardwright {

/// The object's own layer, or that of the track that it lies on.
Id layerOf(const Scene& scene, Id id);

/// The tracks, scenery and parts of the site that name the layer.
Selection objectsOn(const Scene& scene, Id layer);

bool hidesAnything(const Scene& scene);

/// Whether the object's layer is hidden, or that of any track that it lies on.
bool isHidden(const Scene& scene, Id id);

/// The same for a kind that names its own layer, without a search.
template <typename Object>
bool onHiddenLayer(const Scene& scene, const Object& object) {
    return object.layer != Id::None && scene.layers.at(object.layer).hidden;
}

/// The scene as it is drawn. It is for showing only: vehicles may overhang an end whose neighbour has gone.
Scene withoutHidden(Scene scene);

/// Fails if an edit adds, changes or removes anything on a locked layer. Vehicles stay free, and so do joints and
/// diamonds with track that is not locked.
Result<void> requireUnlocked(const Scene& before, const Scene& after);

/// Adds a layer, which gets the scene's next id, under a name like this one.
Scene addLayer(Scene scene, const std::string& name);

/// Puts those of the objects that can name a layer on this one, which may be None.
Scene moveToLayer(Scene scene, const Selection& objects, Id layer);

} // namespace yardwright
