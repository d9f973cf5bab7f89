// What the views show of a run, and in which colours.
#pragma once

#include "core/crowd/results/density_map.h"
#include "core/drawing/solid/mesh.h"
#include "core/scene/crowd_scenario.h"

#include <map>

namespace yardwright {

enum class Colouring { Group, Speed, Activity };
enum class MapScale { Density, Service };

struct LegendEntry {
    Paint paint;
    std::string text;
};

struct Legend {
    std::string title;
    std::vector<LegendEntry> entries;
};

/// Density maps, and how to read them.
struct MapLook {
    std::shared_ptr<const std::vector<crowd::DensityMap>> maps; ///< Null shows none.
    MapScale scale = MapScale::Density;
    bool peak = false; ///< Otherwise the mean.
    std::string title;

    [[nodiscard]] Paint paintOf(const crowd::DensityCell& cell, crowd::AreaUse use) const;
    [[nodiscard]] Legend legend() const;
};

/// One moment of a run.
struct CrowdLook {
    Id storey = Id::None; ///< The one being worked on.
    double time = 0.0;
    std::shared_ptr<const crowd::Frame> frame; ///< Null without a run.
    std::vector<RunningTrain> trains;
    Colouring colouring = Colouring::Group;
    MapLook map;
    std::uint32_t person = 0; ///< The selected one.
    std::optional<crowd::Insight> insight;
    std::vector<crowd::Person> stranded; ///< Who never arrived, once the run's end is on show.

    /// Null if the person is not there now.
    [[nodiscard]] const crowd::Person* find(std::uint32_t number) const;
};

class PeoplePalette {
public:
    PeoplePalette(const Scene& scene, Colouring colouring);

    [[nodiscard]] Paint paintOf(const crowd::Person& person) const;
    [[nodiscard]] const Legend& legend() const { return legend_; }

private:
    Colouring colouring_;
    std::map<Id, Paint> groups_;
    Legend legend_;
};

/// What the look's map says at a point of its storey, such as "1.3 people/m², level D". Empty where it has no cell.
std::string readingAt(const Scene& scene, const CrowdLook& look, const Vec2& point);

const std::string& titleOf(crowd::Activity activity);
const std::string& titleOf(crowd::Influence::Kind kind);
Paint paintOf(crowd::Influence::Kind kind);

/// The influences as arrows in metres. They keep their proportions, and the longest is a step or two.
std::vector<crowd::Influence> arrowsOf(const crowd::Insight& insight);

/// The insight moved to where the person is now, as it may be of a moment earlier.
crowd::Insight carriedTo(crowd::Insight insight, const crowd::Person& person);

} // namespace yardwright
