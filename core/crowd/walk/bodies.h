// People as they see each other during one step, a column for each quantity, so that vector instructions can load many.
#pragma once

#include "core/crowd/walk/population.h"

namespace yardwright::crowd {

enum class Gait : std::uint8_t {
    Still,
    Direct, ///< Along the route whoever is about: on an escalator, or into a place in a line.
    Free,   ///< By the walking model.
};

/// What one person means to do in a step.
struct Intent {
    Gait gait = Gait::Still;
    Point route;           ///< A unit vector.
    float speed = 0.0F;    ///< With nobody in the way.
    bool isOwnWay = false; ///< Nobody else is bound for the same place.
};

struct Bodies {
    /// The widest vector, in floats. Each column has so many entries to spare.
    static constexpr std::size_t padding = 16;

    /// A height at which nobody is felt.
    static constexpr float nowhere = 1e9F;

    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> z;
    std::vector<float> layer; ///< The deck of a storey, or -1 on a stair, from which both its storeys are felt.
    std::vector<float> routeX;
    std::vector<float> routeY;
    std::vector<float> speed;
    std::vector<float> party; ///< The same for all who are bound for one place. They never squeeze past each other.
    std::vector<float> girth; ///< The share of their width that they take up while squeezing past someone.
    std::vector<Gait> gaits;
    std::vector<Cell> cells;

    // Only the `platform` model has a heading apart from its route.
    std::vector<float> headX;
    std::vector<float> headY;

    void resize(std::size_t count) {
        for (std::vector<float>* column :
             {&x, &y, &z, &layer, &routeX, &routeY, &speed, &party, &girth, &headX, &headY}) {
            column->resize(count + padding);
        }
        std::fill_n(z.begin() + static_cast<std::ptrdiff_t>(count), padding, -nowhere);
        gaits.resize(count);
        cells.resize(count);
    }

    [[nodiscard]] Point pointOf(std::size_t index) const { return {x[index], y[index]}; }
    [[nodiscard]] Point routeOf(std::size_t index) const { return {routeX[index], routeY[index]}; }
};

/// Two people who may overlap after the step. Each lists the other.
struct Touch {
    std::uint32_t own = 0;
    std::uint32_t other = 0;
    float room = 0.0F; ///< The distance of their centres when they touch.
};

} // namespace yardwright::crowd
