#include "core/crowd/site/inlet.h"

#include "core/crowd/limits.h"

namespace yardwright::crowd {
namespace {

/// The height of a row of a triangular lattice, in pitches.
constexpr float rowHeight = 0.8660254F;

/// Metres: the closest that people have been measured to start.
constexpr float leastPitch = 0.27F;

/// The spots of a source that gives people over time.
constexpr double usualSpotCount = 2000.0;

/// Each cell takes the lattice's point that falls in it, so a thin shape across a wide box costs little.
std::vector<Point> latticeOver(const Ground& ground, std::uint32_t deck, const Polygon& shape,
                               const std::vector<Cell>& cells, float pitch) {
    std::vector<Point> spots;
    const Point anchor = ground.lattice.centreOf(cells[cells.size() / 2]);
    for (const Cell cell : cells) {
        const Point centre = ground.lattice.centreOf(cell) - anchor;
        const float row = std::round(centre.y / (rowHeight * pitch));
        const float shift = static_cast<int>(row) % 2 == 0 ? 0.0F : 0.5F;
        const Point spot = anchor + pitch * Point{std::round(centre.x / pitch - shift) + shift, row * rowHeight};
        if (ground.lattice.cellAt(deck, spot) == cell && ground.hasRoomAt(deck, spot) &&
            contains(shape, ground.layout.world(spot))) {
            spots.push_back(spot);
        }
    }
    return spots;
}

void takePoints(Inlet& inlet, const Source& source, const Ground& ground, const RouteField& field) {
    for (const Vec2& point : source.points) {
        const std::optional<Point> spot = ground.roomNear(inlet.deck, ground.layout.local(point));
        if (!spot || !field.at(ground.lattice.cellAt(inlet.deck, *spot)).isReached()) {
            inlet.lost = spot;
            return;
        }
        inlet.spots.push_back(*spot);
    }
}

/// The cells of the shape that are joined to the goal. A shape too small for any takes the nearest.
std::vector<Cell> joinedCells(Inlet& inlet, const Source& source, const Ground& ground, const RouteField& field) {
    std::vector<Cell> cells = ground.cellsIn(inlet.deck, source.shape);
    if (const auto near = cells.empty() ? ground.roomNear(inlet.deck, ground.layout.local(pointInside(source.shape)))
                                        : std::nullopt) {
        cells.push_back(ground.lattice.cellAt(inlet.deck, *near));
    }
    const auto lost = std::ranges::stable_partition(cells, [&](Cell cell) { return field.at(cell).isReached(); });
    if (!lost.empty()) {
        inlet.lost = ground.lattice.centreOf(lost[lost.size() / 2]);
    }
    inlet.floorArea = static_cast<double>(cells.size()) * cellSize * cellSize;
    cells.erase(lost.begin(), lost.end());
    inlet.joinedArea = static_cast<double>(cells.size()) * cellSize * cellSize;
    return cells;
}

} // namespace

Inlet inletOf(const Source& source, const Ground& ground, const Goals& goals, float bodyRadius) {
    Inlet inlet{ground.layout.deckOf(source.storey), goals.planOf(source.group)};
    const RouteField& field = *goals.all[goals.plans[inlet.plan].goalOf(0)].field;
    if (source.release == Release::AtPoints) {
        takePoints(inlet, source, ground, field);
        return inlet;
    }
    const std::vector<Cell> cells = joinedCells(inlet, source, ground, field);
    const bool atOnce = source.release == Release::AtOnce;
    const auto needed = static_cast<std::size_t>(atOnce ? std::max(source.count, 1) : 1);
    if (cells.empty() || static_cast<double>(needed) > std::max(1.0, densestStart * inlet.joinedArea)) {
        return inlet;
    }
    const double wanted = atOnce ? 1.5 * static_cast<double>(needed) : usualSpotCount;
    const float body = 2.0F * bodyRadius;
    float pitch = std::max(1.1F * body, static_cast<float>(std::sqrt(inlet.joinedArea / wanted / rowHeight)));
    inlet.spots = latticeOver(ground, inlet.deck, source.shape, cells, pitch);
    while (inlet.spots.size() < needed && 0.96F * pitch >= leastPitch) {
        pitch *= 0.96F;
        inlet.spots = latticeOver(ground, inlet.deck, source.shape, cells, pitch);
    }
    if (const auto near =
            inlet.spots.empty() ? ground.roomNear(inlet.deck, ground.lattice.centreOf(cells.front())) : std::nullopt) {
        inlet.spots.push_back(*near);
    }
    inlet.play = std::max(0.0F, (pitch - body) / 2.0F);
    inlet.spacing = 0.98F * (atOnce ? std::min(body, pitch) : body);
    return inlet;
}

} // namespace yardwright::crowd
