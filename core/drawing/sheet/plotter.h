#pragma once

#include "core/drawing/sheet/sheet.h"

namespace yardwright::sheet {

/// Millimetres that a pixel of a draw list takes on paper.
inline constexpr double pixel = 0.2;

/// Puts draw lists into a window of a sheet: pictures, paths by layer, marks, captions, and those labels that find
/// room.
class Plotter {
public:
    struct View {
        Box2 window;
        Eigen::Affine2d toPaper;
        double zoom = 1.0;       ///< Chooses among what the lists show at different zooms.
        bool alongTrack = false; ///< Labels turn to run along their list's rails.
    };

    Plotter(const View& view, const Typesetter& typesetter);

    void plot(const std::vector<const DrawList*>& lists);

    /// Adds the words if nothing is in their way, and says whether it did.
    bool offer(const Text& text);

    /// Keeps words off a line that is added later.
    void keepClear(const std::vector<Vec2>& line);

    /// Adds a line in paper's coordinates, which words then keep off.
    void add(const Line& line);

    [[nodiscard]] Group finish(std::string name);

private:
    enum class Cover : std::uint8_t { Nothing, Line, Words };

    void plot(const PlacedRaster& placed);
    void plot(const Path& path);
    void plotSleepers(const Path& path, const std::vector<Vec2>& line);
    void plot(const Mark& mark);
    void plot(const Caption& caption);
    void plot(const Label& label, const DrawList& owner);

    [[nodiscard]] double headingOnPaper(double heading) const;

    /// Where a label may go, best first, each facing along the line that it belongs to. In the lists' coordinates.
    [[nodiscard]] std::vector<Pose> placesOf(const Label& label, const DrawList& owner) const;

    [[nodiscard]] std::vector<Vec2> edgeAround(const Text& text) const;

    /// Null outside the window.
    Cover* cellAt(const Vec2& point);

    /// The worst that lies in a rectangle, given by its corners. Outside the window, that is words.
    Cover coverOf(const std::vector<Vec2>& corners);
    void reserve(const std::vector<Vec2>& corners);
    void write(const Text& text, bool onWhite);

    View view_;
    const Typesetter& typesetter_;
    Eigen::Vector2i grid_;
    std::vector<Cover> cells_;
    std::vector<Item> items_;
};

} // namespace yardwright::sheet
