#pragma once

#include "core/geometry/polygon.h"

#include <array>
#include <functional>
#include <memory>

namespace yardwright::pdf {

// Lengths are points, from the top left corner of the page, with y downwards.

/// Red, green and blue from 0 to 255.
using Colour = std::array<int, 3>;

inline constexpr Colour ink{28, 32, 38};
inline constexpr Colour faintInk{104, 112, 122};
inline constexpr Colour ruleInk{208, 213, 219};

struct Pen {
    Colour colour = ink;
    double width = 0.6;
    std::size_t style = 0; ///< Solid, dashed, dotted, or both; and so on round.
};

enum class Align { Left, Centre, Right };

struct TextStyle {
    double size = 9.0;
    bool bold = false;
    Colour colour = ink;
    Align align = Align::Left;
    int mostLines = 1; ///< What does not fit ends in an ellipsis.
};

/// The pages of a PDF, by cairo and Pango. Text is never read as markup, and may be in any script that has a font.
class Canvas {
public:
    Canvas(const Vec2& pageSize, const std::string& title);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    void line(std::span<const Vec2> points, const Pen& pen);
    void outline(std::span<const Polygon> polygons, const Pen& pen);
    void fill(std::span<const Polygon> polygons, const Colour& colour);
    void fill(const Box2& box, const Colour& colour);

    /// What is drawn by `draw` shows only inside the polygons.
    void within(std::span<const Polygon> polygons, const std::function<void()>& draw);

    /// In a column of the given width, from its top left corner.
    void text(const std::string& words, const Vec2& corner, double width, const TextStyle& style);
    [[nodiscard]] Vec2 sizeOf(const std::string& words, double width, const TextStyle& style) const;

    void nextPage();

    /// The file's bytes. Nothing may be drawn afterwards.
    Result<std::string> finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace yardwright::pdf
