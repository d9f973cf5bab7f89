#pragma once

#include "core/crowd/scenario.h"
#include "core/crowd/site/point.h"

#include <cstdint>

namespace yardwright::crowd {

/// Stands for no index.
inline constexpr std::uint32_t none = UINT32_MAX;

/// Metres that everyone's centre keeps from a wall, however hard they are pushed.
inline constexpr float wallClearance = 0.15F;

/// A plane that people walk on: a storey, or one stair.
struct Deck {
    Id place = Id::None;
    Region region; ///< In the world's frame.
    std::vector<Edge> walls;
    double level = 0.0;  ///< Of a storey, or of a stair's foot.
    Edge flight;         ///< A stair's centre line, from its foot.
    float slope = 0.0F;  ///< Rise over run.
    float cosine = 1.0F; ///< Run over the length along the slope.
    float belt = 0.0F;   ///< An escalator's speed in plan, negative downwards.

    [[nodiscard]] bool isStair() const { return flight.length > 0.0F; }
    [[nodiscard]] double heightAt(Point point) const { return level + slope * flight.along.dot(point - flight.from); }
};

/// A gate, or the open end of a stair. Forward is to the left of its edge.
struct Threshold {
    Edge edge;
    bool forward = true; ///< Whether people may ever cross that way.
    bool backward = true;
    std::uint32_t leftDeck = 0;
    std::uint32_t rightDeck = 0;
};

/// A scenario's floors and stairs as walls and thresholds.
struct Layout {
    Vec2 origin = Vec2::Zero();
    std::vector<Deck> decks;           ///< The scenario's storeys, then its stairs.
    std::vector<Threshold> thresholds; ///< The scenario's gates, then the ends of stairs.
    std::uint32_t storeyCount = 0;
    std::uint32_t gateCount = 0;

    [[nodiscard]] Point local(const Vec2& world) const {
        return {static_cast<float>(world.x() - origin.x()), static_cast<float>(world.y() - origin.y())};
    }
    [[nodiscard]] Vec2 world(Point point) const { return origin + Vec2(point.x, point.y); }
    [[nodiscard]] Vec3 world(std::uint32_t deck, Point point) const {
        return {origin.x() + point.x, origin.y() + point.y, decks[deck].heightAt(point)};
    }
    [[nodiscard]] std::uint32_t deckOf(Id place) const;
};

/// The middle of the box becomes the origin. Stairs that have no length or do not rise are left without a floor.
Result<Layout> layoutOf(const Scenario& scenario, const Box2& extent);

} // namespace yardwright::crowd
