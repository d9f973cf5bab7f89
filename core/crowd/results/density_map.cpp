#include "core/crowd/results/density_map.h"

#include "core/crowd/results/density_grid.h"

#include <map>

namespace yardwright::crowd {

struct DensityMeter::State {
    Scenario scenario;
    std::map<Id, DensityGrid> grids;

    [[nodiscard]] const Stair* stairOf(Id place) const {
        const auto found = std::ranges::find(scenario.stairs, place, &Stair::id);
        return found == scenario.stairs.end() ? nullptr : &*found;
    }

    [[nodiscard]] double levelOf(Id storey) const {
        const auto found = std::ranges::find(scenario.storeys, storey, &Storey::id);
        return found == scenario.storeys.end() ? 0.0 : found->level;
    }

    DensityGrid& gridOf(Id place) {
        if (const auto found = grids.find(place); found != grids.end()) {
            return found->second;
        }
        const Stair* stair = stairOf(place);
        // A floor that cannot be made stops the run, so there is nobody on it.
        return grids
            .try_emplace(place,
                         stair != nullptr ? Region{stair->footprint()} : walkableOf(scenario, place).value_or(Region()))
            .first->second;
    }

    void count(const Frame& frame) {
        for (const Person& person : frame.people) {
            gridOf(person.place).count(person.position.head<2>());
        }
    }

    void addMap(Id place, std::vector<DensityCell> cells, std::vector<DensityMap>& maps) const {
        if (cells.empty()) {
            return;
        }
        const Stair* stair = stairOf(place);
        const double low = levelOf(stair != nullptr ? stair->lower : place);
        const double high = levelOf(stair != nullptr ? stair->upper : place);
        for (DensityCell& cell : cells) {
            const double share =
                stair != nullptr ? nearestShare({stair->foot, stair->head}, cell.centre.head<2>()) : 0.0;
            cell.centre.z() = std::lerp(low, high, share);
        }
        maps.push_back({place, stair != nullptr ? AreaUse::Stairs : AreaUse::Walkway, std::move(cells)});
    }
};

DensityMeter::DensityMeter(const Scenario& scenario) : state_(std::make_unique<State>(State{scenario})) {}
DensityMeter::DensityMeter(DensityMeter&& other) noexcept = default;
DensityMeter& DensityMeter::operator=(DensityMeter&& other) noexcept = default;
DensityMeter::~DensityMeter() = default;

std::vector<DensityMap> DensityMeter::mapsOf(const Frame& frame) {
    state_->count(frame);
    std::vector<DensityMap> found;
    for (auto& [place, grid] : state_->grids) {
        state_->addMap(place, grid.takeFrame(), found);
    }
    return found;
}

void DensityMeter::add(const Frame& frame) {
    state_->count(frame);
    for (auto& [place, grid] : state_->grids) {
        grid.keepFrame();
    }
}

std::vector<DensityMap> DensityMeter::maps() const {
    std::vector<DensityMap> found;
    for (const auto& [place, grid] : state_->grids) {
        state_->addMap(place, grid.totals(), found);
    }
    return found;
}

} // namespace yardwright::crowd
