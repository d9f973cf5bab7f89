#include "core/drawing/sheet/sheet.h"

#include "core/base/plain_line.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace yardwright::sheet {

Colour colourOf(Ink ink) {
    // Dark enough to survive a copy in black and white.
    static const std::map<Ink, Colour> colours{{Ink::Paper, white},       {Ink::Faint, grey},
                                               {Ink::Main, 0x12407A},     {Ink::Standing, 0x00705A},
                                               {Ink::Hump, 0xB85C00},     {Ink::Locomotive, 0xD1452A},
                                               {Ink::Van, 0x8A5A3B},      {Ink::Open, 0x5D6B3C},
                                               {Ink::Tank, 0x2D8A8A},     {Ink::ContainerFlat, 0x5B62B3},
                                               {Ink::Commuter, 0xA8628F}, {Ink::Error, 0xC62828},
                                               {Ink::Warning, 0xC62828},  {Ink::Underlay, 0x969DA6},
                                               {Ink::Note, 0x7A2E4D}};
    const auto found = colours.find(ink);
    return found == colours.end() ? black : found->second;
}

std::vector<Vec2> edgeOf(const Box2& box) {
    return {box.min(), box.corner(Box2::BottomRight), box.max(), box.corner(Box2::TopLeft), box.min()};
}

std::vector<Vec2> circleOf(const Vec2& centre, double radius) {
    const int sides = radius < 1.0 ? 12 : 48;
    std::vector<Vec2> points;
    for (int corner = 0; corner <= sides; ++corner) {
        points.emplace_back(centre + radius * directionOf(2.0 * pi * corner / sides));
    }
    return points;
}

std::size_t Typesetter::fittingOf(std::u32string_view letters, Text like, double width) const {
    std::size_t fits = 1;
    for (std::size_t fails = letters.size() + 1; fits + 1 < fails;) {
        const std::size_t count = (fits + fails) / 2;
        like.words = utf8Of(letters.substr(0, count));
        (widthOf(like) <= width ? fits : fails) = count;
    }
    return fits;
}

Text Typesetter::fitted(Text text, double width) const {
    constexpr double smallest = 0.7; // Of the size asked for.
    text.words = plainLine(text.words);
    const double share = width / widthOf(text);
    text.size *= std::clamp(share, smallest, 1.0);
    if (share < smallest) {
        const std::u32string letters = lettersOf(text.words);
        text.words = utf8Of(letters.substr(0, fittingOf(letters, text, width - text.size))) + "…";
    }
    return text;
}

std::vector<Text> Typesetter::wrapped(const Text& text, double width) const {
    std::vector<Text> lines;
    for (const auto part : std::views::split(text.words, '\n')) {
        const std::u32string letters = lettersOf(plainLine({part.begin(), part.end()}));
        for (std::u32string_view rest = letters; !rest.empty();) {
            const std::size_t fits = fittingOf(rest, text, width);
            const std::size_t space = fits < rest.size() ? rest.rfind(U' ', fits) : std::u32string::npos;
            lines.push_back(text);
            lines.back().words = utf8Of(rest.substr(0, std::min(space, fits)));
            rest.remove_prefix(space == std::u32string::npos ? fits : space + 1);
        }
    }
    return lines;
}

} // namespace yardwright::sheet
