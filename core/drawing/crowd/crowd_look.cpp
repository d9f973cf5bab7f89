#include "core/drawing/crowd/crowd_look.h"

#include "core/camera/station_picking.h"
#include "core/drawing/crowd_charts.h"

#include <array>

namespace yardwright {
namespace {

/// After Okabe and Ito, whose colours stay apart with any common colour blindness.
constexpr std::array distinct{Paint::of(0x0072b2), Paint::of(0xe69f00), Paint::of(0x009e73), Paint::of(0xcc79a7),
                              Paint::of(0xd55e00), Paint::of(0x56b4e9), Paint::of(0x7a5195), Paint::of(0xb5a800)};

/// A value below `under` gets the paint. Both scales run from light to dark, so they also read in grey.
struct Band {
    double under;
    Paint paint;
};

constexpr std::array densityBands{Band{0.25, Paint::of(0xfff3b0)}, Band{0.5, Paint::of(0xfed976)},
                                  Band{1.0, Paint::of(0xfea847)},  Band{2.0, Paint::of(0xf5662e)},
                                  Band{3.0, Paint::of(0xd41f26)},  Band{4.0, Paint::of(0x930a3c)},
                                  Band{1e9, Paint::of(0x46054a)}};
constexpr std::array speedBands{Band{0.2, Paint::of(0x5c1a6e)}, Band{0.6, Paint::of(0x3b5fa8)},
                                Band{1.0, Paint::of(0x1f9e89)}, Band{1e9, Paint::of(0x9ccc2e)}};

Paint paintIn(std::span<const Band> bands, double value) {
    return std::ranges::find_if(bands.begin(), bands.end() - 1,
                                [value](const Band& band) { return value < band.under; })
        ->paint;
}

Legend legendOf(std::string title, std::span<const Band> bands) {
    Legend legend{std::move(title)};
    for (std::size_t i = 0; i < bands.size(); ++i) {
        legend.entries.push_back({bands[i].paint, i + 1 < bands.size() ? fmt::format("< {}", bands[i].under)
                                                                       : fmt::format("≥ {}", bands[i - 1].under)});
    }
    return legend;
}

Paint paintOfLevel(crowd::ServiceLevel level) {
    const auto [red, green, blue] = colourOf(level);
    return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green), static_cast<std::uint8_t>(blue)};
}

} // namespace

Paint MapLook::paintOf(const crowd::DensityCell& cell, crowd::AreaUse use) const {
    const double density = peak ? cell.peak : cell.mean;
    return scale == MapScale::Density ? paintIn(densityBands, density)
                                      : paintOfLevel(crowd::serviceLevelOf(density, use));
}

Legend MapLook::legend() const {
    if (scale == MapScale::Density) {
        return legendOf(translated("{} (people/m²)", title), densityBands);
    }
    Legend legend{translated("{} (Fruin)", title)};
    for (std::size_t index = 0; index < crowd::serviceLevels; ++index) {
        const auto level = static_cast<crowd::ServiceLevel>(index);
        legend.entries.push_back({paintOfLevel(level), std::string(1, crowd::letterOf(level))});
    }
    return legend;
}

const crowd::Person* CrowdLook::find(std::uint32_t number) const {
    if (!frame) {
        return nullptr;
    }
    const auto found = std::ranges::lower_bound(frame->people, number, {}, &crowd::Person::number);
    return found != frame->people.end() && found->number == number ? &*found : nullptr;
}

PeoplePalette::PeoplePalette(const Scene& scene, Colouring colouring) : colouring_(colouring) {
    if (colouring == Colouring::Speed) {
        legend_ = legendOf(translated("Speed (m/s)"), speedBands);
    } else if (colouring == Colouring::Activity) {
        for (std::size_t i = 0; i <= static_cast<std::size_t>(crowd::Activity::Boarding); ++i) {
            legend_.entries.push_back({distinct.at(i), titleOf(static_cast<crowd::Activity>(i))});
        }
    } else {
        for (const auto& group : scene.groups) {
            const Paint paint = distinct.at(groups_.size() % distinct.size());
            groups_.emplace(group->id, paint);
            legend_.entries.push_back({paint, group->name});
        }
        groups_.emplace(Id::None, distinct.at(groups_.size() % distinct.size()));
        const auto alightsUngrouped = [](const auto& train) {
            return train->alighting > 0 && train->alightingGroup == Id::None;
        };
        if (std::ranges::any_of(scene.trains, alightsUngrouped) ||
            std::ranges::any_of(scene.sources, [](const auto& source) { return source->group == Id::None; })) {
            legend_.entries.push_back(
                {groups_.at(Id::None), scene.groups.empty() ? translated("Everyone") : translated("No group")});
        }
    }
}

Paint PeoplePalette::paintOf(const crowd::Person& person) const {
    if (colouring_ == Colouring::Group) {
        const auto found = groups_.find(person.group);
        return found == groups_.end() ? groups_.at(Id::None) : found->second;
    }
    return colouring_ == Colouring::Speed ? paintIn(speedBands, person.speed)
                                          : distinct.at(static_cast<std::size_t>(person.activity));
}

std::string readingAt(const Scene& scene, const CrowdLook& look, const Vec2& point) {
    if (!look.map.maps) {
        return {};
    }
    const auto covers = [&point](const crowd::DensityCell& cell) {
        return (cell.centre.head<2>() - point).cwiseAbs().maxCoeff() <= crowd::densityCellSize / 2.0;
    };
    for (const crowd::DensityMap& map : *look.map.maps) {
        const auto cell =
            isOnStorey(scene, map.place, look.storey) ? std::ranges::find_if(map.cells, covers) : map.cells.end();
        if (cell != map.cells.end()) {
            const double density = look.map.peak ? cell->peak : cell->mean;
            return translated("{:.2f} people/m², level {}", density, letterOf(crowd::serviceLevelOf(density, map.use)));
        }
    }
    return {};
}

const std::string& titleOf(crowd::Activity activity) {
    static const std::array<std::string, 5> titles{translated("Pausing"), translated("Walking"), translated("Riding"),
                                                   translated("Queueing"), translated("Boarding")};
    return titles.at(static_cast<std::size_t>(activity));
}

const std::string& titleOf(crowd::Influence::Kind kind) {
    static const std::array<std::string, 3> titles{translated("Pull of the route"), translated("Push of people"),
                                                   translated("Push of walls")};
    return titles.at(static_cast<std::size_t>(kind));
}

Paint paintOf(crowd::Influence::Kind kind) {
    constexpr std::array paints{Paint::of(0x00a070), Paint::of(0xe0301e), Paint::of(0x9b3fb5)};
    return paints.at(static_cast<std::size_t>(kind));
}

std::vector<crowd::Influence> arrowsOf(const crowd::Insight& insight) {
    constexpr double longestArrow = 1.5;
    constexpr double shortestArrow = 0.03;
    double longest = 1e-9;
    for (const crowd::Influence& influence : insight.influences) {
        longest = std::max(longest, influence.vector.norm());
    }
    std::vector<crowd::Influence> arrows = insight.influences;
    for (crowd::Influence& arrow : arrows) {
        arrow.vector *= longestArrow / longest;
    }
    std::erase_if(arrows, [](const crowd::Influence& arrow) { return arrow.vector.norm() < shortestArrow; });
    return arrows;
}

crowd::Insight carriedTo(crowd::Insight insight, const crowd::Person& person) {
    const Vec2 shift = (person.position - insight.person.position).head<2>();
    for (Vec2& point : insight.view) {
        point += shift;
    }
    if (!insight.route.empty()) {
        insight.route.front() = person.position;
    }
    insight.person = person;
    return insight;
}

} // namespace yardwright
