// The half of Plotter that finds room for words.

#include "core/drawing/label_places.h"
#include "core/drawing/sheet/clipping.h"
#include "core/drawing/sheet/plotter.h"
#include "core/drawing/site_drawing.h"
#include "core/geometry/box_clipping.h"

namespace yardwright::sheet {
namespace {

/// Millimetres, of the grid that knows what is taken.
constexpr double cell = 0.4;

constexpr double captionSize = 2.8;

/// Calls `visit` with points all over a rectangle, given by its corners, for as long as that returns true.
template <typename Visit>
void cover(const std::vector<Vec2>& corners, Visit visit) {
    const std::vector<Vec2> upwards = pointsAlong({Vec2::Zero(), corners[3] - corners[0]}, 0.7 * cell);
    for (const Vec2& foot : pointsAlong({corners[0], corners[1]}, 0.7 * cell)) {
        if (!std::ranges::all_of(upwards, [&](const Vec2& up) { return visit(Vec2(foot + up)); })) {
            return;
        }
    }
}

} // namespace

Plotter::Plotter(const View& view, const Typesetter& typesetter)
    : view_(view), typesetter_(typesetter), grid_((view.window.sizes() / cell).cast<int>().array() + 1),
      cells_(static_cast<std::size_t>(grid_.prod())) {}

Plotter::Cover* Plotter::cellAt(const Vec2& point) {
    if (!view_.window.contains(point)) {
        return nullptr;
    }
    const Eigen::Vector2i place = ((point - view_.window.min()) / cell).cast<int>();
    return cells_.data() + std::ptrdiff_t{place.y()} * grid_.x() + place.x();
}

Plotter::Cover Plotter::coverOf(const std::vector<Vec2>& corners) {
    Cover worst = Cover::Nothing;
    cover(corners, [&](const Vec2& point) {
        const Cover* found = cellAt(point);
        worst = std::max(worst, found != nullptr ? *found : Cover::Words);
        return worst != Cover::Words;
    });
    return worst;
}

void Plotter::reserve(const std::vector<Vec2>& corners) {
    cover(corners, [this](const Vec2& point) {
        if (Cover* found = cellAt(point)) {
            *found = Cover::Words;
        }
        return true;
    });
}

void Plotter::keepClear(const std::vector<Vec2>& line) {
    for (const Vec2& point : pointsAlong(line, cell / 2.0)) {
        if (Cover* found = cellAt(point)) {
            *found = std::max(*found, Cover::Line);
        }
    }
}

void Plotter::add(const Line& line) {
    keepClear(line.points);
    items_.emplace_back(line);
}

std::vector<Vec2> Plotter::edgeAround(const Text& text) const {
    const double width = typesetter_.widthOf(text);
    const double left = -width * static_cast<int>(text.align) / 2.0 - 0.4;
    std::vector<Vec2> corners =
        edgeOf({Vec2(left, -0.15 * text.size), Vec2(left + width + 0.8, (capitalHeight + 0.08) * text.size)});
    for (Vec2& corner : corners) {
        corner = text.at.ahead(corner.x(), corner.y());
    }
    return corners;
}

void Plotter::write(const Text& text, bool onWhite) {
    reserve(edgeAround(text));
    if (onWhite) {
        items_.emplace_back(Area{edgeAround(text), white});
    }
    items_.emplace_back(text);
}

bool Plotter::offer(const Text& text) {
    const bool free = coverOf(edgeAround(text)) == Cover::Nothing;
    if (free) {
        write(text, false);
    }
    return free;
}

void Plotter::plot(const Caption& caption) {
    constexpr double widest = 55.0;
    constexpr double leading = 1.3 * captionSize;
    const Vec2 at = view_.toPaper * caption.at;
    Text text{{at}, caption.text, captionSize, Align::Centre, colourOf(caption.ink)};
    if (!caption.target) {
        text.at.heading = readableHeading(headingOnPaper(caption.heading));
        text.at.point = text.at.ahead(0.0, 0.9);
        if (grown(view_.window, widest).contains(at)) {
            text = typesetter_.fitted(text, 2.0 * widest);
            write(text, coverOf(edgeAround(text)) != Cover::Nothing);
        }
        return;
    }
    const Vec2 target = view_.toPaper * *caption.target;
    for (const std::vector<Vec2>& part : linesWithin({target, at}, view_.window)) {
        add({part, text.colour});
    }
    if (view_.window.contains(target)) {
        items_.emplace_back(Area{circleOf(target, 0.5), text.colour});
    }
    std::vector<Text> lines = typesetter_.wrapped(text, widest);
    Vec2 half(0.0, leading * static_cast<double>(lines.size()) / 2.0);
    for (const Text& line : lines) {
        half.x() = std::max(half.x(), typesetter_.widthOf(line) / 2.0);
    }
    const Box2 box = grown(Box2(at - half, at + half), 1.0);
    if (!view_.window.intersects(box)) {
        return;
    }
    reserve(edgeOf(box));
    items_.insert(items_.end(), {Area{edgeOf(box), white}, Line{edgeOf(box), text.colour}});
    double base = at.y() + half.y() + 0.28 * leading;
    for (Text& line : lines) {
        line.at.point.y() = base -= leading;
        items_.emplace_back(line);
    }
}

std::vector<Pose> Plotter::placesOf(const Label& label, const DrawList& owner) const {
    std::vector<Vec2> points = label.places;
    // A name that may stand anywhere along its track should do so on every sheet that the track crosses.
    for (const Path& path : owner.paths) {
        if (view_.alongTrack && label.places.size() > 1 && label.rank == 0 && isCentreLine(path)) {
            const double step = 25.0 / view_.toPaper.linear().col(0).norm();
            for (const auto& part : linesWithin(path.points, view_.window.transformed(view_.toPaper.inverse()))) {
                std::ranges::copy(pointsAlong(part, step), std::back_inserter(points));
            }
        }
    }
    std::vector<Pose> places;
    for (const Vec2& point : points) {
        if (view_.window.contains(view_.toPaper * point)) {
            const std::optional<double> along = view_.alongTrack ? headingAlongRails(owner, point) : std::nullopt;
            const Vec2 level = view_.toPaper.linear().inverse() * Vec2::UnitX();
            places.push_back({point, along ? readableHeading(*along) : headingOf(level)});
        }
    }
    return places;
}

void Plotter::plot(const Label& label, const DrawList& owner) {
    constexpr double widest = 60.0;
    const std::vector<Pose> places = placesOf(label, owner);
    if (places.empty()) {
        return;
    }
    const bool onVehicle = label.rank <= vehicleRank;
    const Text text =
        typesetter_.fitted({{}, label.text, label.rank == 0 ? 2.5 : 2.0, Align::Centre, colourOf(label.ink)}, widest);
    const auto placed = [&](const Pose& place, double lift) {
        Text result = text;
        const double heading = headingOnPaper(place.heading);
        result.at = {Pose{view_.toPaper * place.point, heading}.ahead(0.0, lift), readableHeading(heading)};
        result.at.point = result.at.ahead(0.0, -capitalHeight * text.size / 2.0);
        return result;
    };
    // Clear of the track's own lines: one, or from a certain zoom on, its sleepers.
    const double clear = 0.5 * text.size + (!view_.alongTrack ? 1.5 : view_.zoom < railScale ? 0.8 : 0.45 * view_.zoom);
    const double side = label.lift < 0.0 ? -1.0 : 1.0;
    for (const double lift : {side * clear, -side * clear, side * (clear + 1.0), -side * (clear + 1.0)}) {
        const bool allowed = !onVehicle && (label.eitherSide || lift * side > 0.0);
        if (allowed && std::ranges::any_of(places, [&](const Pose& place) { return offer(placed(place, lift)); })) {
            return;
        }
    }
    // What matters most may break a line, where there is no room beside it.
    const auto room = std::ranges::find_if(
        places, [&](const Pose& place) { return coverOf(edgeAround(placed(place, 0.0))) != Cover::Words; });
    if (label.rank <= 0 && room != places.end()) {
        write(placed(*room, 0.0), true);
    }
}

} // namespace yardwright::sheet
