// A page of a drawing, for any kind of file. Lengths are millimetres from its bottom left corner, with y upwards.
#pragma once

#include "core/drawing/draw_list.h"

#include <cstdint>
#include <functional>
#include <variant>

namespace yardwright::sheet {

/// 0xRRGGBB.
using Colour = std::uint32_t;

inline constexpr Colour black = 0x000000;
inline constexpr Colour grey = 0x595F66;
inline constexpr Colour lightGrey = 0xC4C8CD;
inline constexpr Colour white = 0xFFFFFF;

// Pens, after ISO 128.
inline constexpr double hairline = 0.13;
inline constexpr double thin = 0.18;
inline constexpr double medium = 0.35;
inline constexpr double thick = 0.7;

// Of a dashed line, in its own widths.
inline constexpr double dashLength = 9.0;
inline constexpr double gapLength = 4.0;

Colour colourOf(Ink ink);

struct Line {
    std::vector<Vec2> points;
    Colour colour = black;
    double width = thin;
    bool dashed = false;
    double opacity = 1.0;
};

/// Filled by the even-odd rule.
struct Area {
    std::vector<Vec2> points;
    Colour colour = black;
    double opacity = 1.0;
};

enum class Align { Left, Centre, Right };

/// The height of capitals, as a share of a font's size.
inline constexpr double capitalHeight = 0.73;

/// One line of words, which are never markup.
struct Text {
    Pose at; ///< On the base line.
    std::string words;
    double size = 2.5; ///< Of the font.
    Align align = Align::Left;
    Colour colour = black;
    bool bold = false;
};

struct Image {
    std::shared_ptr<const Raster> raster;
    Eigen::Affine2d toPaper; ///< From its pixels.
    double opacity = 1.0;
};

using Item = std::variant<Line, Area, Text, Image>;

struct Group {
    std::string name; ///< One word in lower case.
    Box2 clip;        ///< Empty for none.
    std::vector<Item> items;
};

struct Sheet {
    Vec2 size;
    std::string title;
    std::vector<Group> groups; ///< From the bottom up.
};

/// The corners of a box, and the first again.
std::vector<Vec2> edgeOf(const Box2& box);

/// The same round a circle.
std::vector<Vec2> circleOf(const Vec2& centre, double radius);

/// Sets words so that they fit, by the font of whatever will show them.
class Typesetter {
public:
    /// `widthOf` measures a line of words in a font of size 1.
    explicit Typesetter(std::function<double(const std::string& words, bool bold)> widthOf)
        : widthOf_(std::move(widthOf)) {}

    [[nodiscard]] double widthOf(const Text& text) const { return text.size * widthOf_(text.words, text.bold); }

    /// On one line: smaller if need be, and then cut short with an ellipsis.
    [[nodiscard]] Text fitted(Text text, double width) const;

    /// Broken into lines, at spaces where it can be. Each is like `text` but for its words.
    [[nodiscard]] std::vector<Text> wrapped(const Text& text, double width) const;

private:
    /// How many of the first letters fit, but at least one.
    [[nodiscard]] std::size_t fittingOf(std::u32string_view letters, Text like, double width) const;

    std::function<double(const std::string&, bool)> widthOf_;
};

} // namespace yardwright::sheet
