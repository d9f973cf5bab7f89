#pragma once

#include "core/scene/scene.h"

#include <filesystem>

namespace yardwright {

/// The built-in types. The first turnout is the default.
const std::vector<TurnoutType>& turnoutCatalogue();
const std::vector<VehicleType>& vehicleCatalogue();

/// The built-in rule sets, the default first.
const std::vector<RuleSet>& ruleSets();

Result<RuleSet> readRuleSet(const std::filesystem::path& path);

/// A file that `readRuleSet` reads.
Result<void> writeRuleSet(const RuleSet& rules, const std::filesystem::path& path);

/// Types that a user has added to the built-in ones.
struct Catalogue {
    std::vector<TurnoutType> turnouts;
    std::vector<VehicleType> vehicles;

    bool operator==(const Catalogue&) const = default;
};

/// Fails for a type that is impossible, or has the name of a built-in one or of another.
Result<void> validate(const Catalogue& catalogue);

/// A file with a list of either kind or both, like the built-in ones. Exact copies of built-in types are left out.
Result<Catalogue> readCatalogue(const std::filesystem::path& path);
Result<void> writeCatalogue(const Catalogue& catalogue, const std::filesystem::path& path);

/// The built-in types, the user's own, and then any with other names that the scene has brought along.
Catalogue typesFor(const Scene& scene, const Catalogue& own = {});

/// The wagon in which capacities are counted: the scene's commonest, or else the catalogue's first.
VehicleType usualWagonOf(const Scene& scene);

/// A scene with nothing in it, under the default rules.
Scene emptyScene();

} // namespace yardwright
