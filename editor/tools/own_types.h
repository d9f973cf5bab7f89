#pragma once

#include "core/base/property.h"
#include "core/io/catalogue.h"

namespace yardwright {

/// The types that this user has added. Like a setting, they belong to no scene.
Catalogue& ownTypes();

/// What tools and sheets offer for a scene.
inline Catalogue typesOnOffer(const Scene& scene) {
    return typesFor(scene, ownTypes());
}

/// A tool's choice of turnout. `type` must outlive it, and is brought up to date with the catalogue.
Property turnoutChoice(const Scene& scene, TurnoutType& type, bool plainOnly = false);

} // namespace yardwright
