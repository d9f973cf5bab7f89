#pragma once

#include "core/base/units.h"

#include <map>
#include <vector>

namespace yardwright {

/// The figures shown beside the cursor during a gesture. A number typed for one of them replaces the mouse.
class Readout {
public:
    /// Starts the figures of one step of the gesture. What was typed stays.
    void begin();

    /// Shows a figure, and returns the one to use: the typed one if there is one, else the mouse's.
    double measure(const std::string& label, Unit unit, double fromMouse);

    /// Adds a line that cannot be typed over.
    void note(std::string text) { notes_.push_back(std::move(text)); }

    /// Takes a character of a number, backspace, or a tab that moves on to the next figure. False for any other.
    bool type(char character);

    void clearTyped();
    [[nodiscard]] bool hasTyped() const;

    /// Why what was typed is no number, if it is not.
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }

    [[nodiscard]] std::vector<std::string> lines() const;

private:
    struct Figure {
        std::string label;
        Unit unit = Unit::None;
        double value = 0.0;
    };

    std::vector<Figure> figures_;
    std::vector<std::string> notes_;
    std::map<std::string, std::string> typed_; ///< By label.
    std::size_t active_ = 0;
    std::optional<Error> problem_;
};

} // namespace yardwright
