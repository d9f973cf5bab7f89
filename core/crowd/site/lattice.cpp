#include "core/crowd/site/lattice.h"

namespace yardwright::crowd {
namespace {

/// The first cell whose centre is not below the coordinate.
int firstFrom(double coordinate) {
    return static_cast<int>(std::ceil(coordinate / cellSize - 0.5));
}

} // namespace

void forSpansIn(const Layout& layout, std::span<const Polygon> polygons,
                const std::function<void(int, int, int)>& visit) {
    // Shapes may reach beyond any floor, where there are no cells.
    const auto bounded = [](double coordinate) { return firstFrom(std::clamp(coordinate, -5000.0, 5000.0)); };
    std::vector<std::pair<int, int>> crossings;
    for (const Polygon& polygon : polygons) {
        crossings.clear();
        for (const Segment& edge : edgesOf(polygon)) {
            const Vec2 a = edge.from - layout.origin;
            const Vec2 b = edge.to - layout.origin;
            const int end = bounded(std::max(a.y(), b.y()));
            for (int row = bounded(std::min(a.y(), b.y())); row < end; ++row) {
                const double share = ((row + 0.5) * cellSize - a.y()) / (b.y() - a.y());
                crossings.emplace_back(row, bounded(a.x() + share * (b.x() - a.x())));
            }
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            if (crossings[index].second < crossings[index + 1].second) {
                visit(crossings[index].first, crossings[index].second, crossings[index + 1].second);
            }
        }
    }
}

Lattice::Lattice(const Layout& layout) {
    for (std::uint32_t deck = 0; deck < layout.decks.size(); ++deck) {
        addSheet(layout, deck);
    }
}

void Lattice::addSheet(const Layout& layout, std::uint32_t deck) {
    Sheet& sheet = sheets_.emplace_back();
    const Region& region = layout.decks[deck].region;
    if (region.empty()) {
        return;
    }
    Box2 box;
    for (const Polygon& polygon : region) {
        box.extend(boxOf(polygon));
    }
    const Point least = layout.local(box.min());
    const Point most = layout.local(box.max());
    sheet.west = (latticeIndexOf(least.x) >> 4) - 1;
    sheet.south = (latticeIndexOf(least.y) >> 4) - 1;
    sheet.width = static_cast<std::uint32_t>((latticeIndexOf(most.x) >> 4) + 2 - sheet.west);
    sheet.height = static_cast<std::uint32_t>((latticeIndexOf(most.y) >> 4) + 2 - sheet.south);
    sheet.tiles.assign(std::size_t{sheet.width} * sheet.height, none);

    // At a stair's end people stand in cells whose centres are off their deck, so each span takes two cells around it.
    constexpr int margin = 2;
    forSpansIn(layout, region, [&](int row, int first, int end) {
        for (int y = (row - margin) >> 4; y <= (row + margin) >> 4; ++y) {
            for (int x = (first - margin) >> 4; x <= (end - 1 + margin) >> 4; ++x) {
                std::uint32_t& tile = sheet.tiles[static_cast<std::size_t>(y - sheet.south) * sheet.width +
                                                  static_cast<std::size_t>(x - sheet.west)];
                if (tile == none) {
                    tile = static_cast<std::uint32_t>(tiles_.size());
                    tiles_.push_back({deck, x, y});
                }
            }
        }
    });
}

} // namespace yardwright::crowd
