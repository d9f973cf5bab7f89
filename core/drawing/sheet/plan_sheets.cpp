#include "core/drawing/sheet/plan_sheets.h"

#include "core/camera/plane_view.h"
#include "core/drawing/label_places.h"
#include "core/drawing/long_section.h"
#include "core/drawing/plan_symbols.h"
#include "core/drawing/sheet/plotter.h"
#include "core/geometry/box_clipping.h"

namespace yardwright::sheet {
namespace {

DrawList chainageOf(const Track& track, double step) {
    DrawList list;
    // Labels turn to follow this.
    list.paths.push_back({lineAlong(track.plan, {0.0, track.length()}), Ink::Text, Layer::Rails, PathStyle::Line, 0.0});
    const std::vector<Band> bands = bandsOf(track, Interval{0.0, track.length()}.grown(1e-6), step);
    for (const BandCell& cell : std::ranges::find(bands, BandKind::Chainage, &Band::kind)->cells) {
        const Pose at = track.plan.poseAt(cell.extent.from);
        list.marks.push_back({at.point, MarkShape::Circle, Ink::Faint});
        // Where a branch starts, its nought would seem to be that of the track it leaves.
        if (cell.extent.from > 0.0 || track.startChainage != 0.0) {
            list.labels.push_back({{at.point}, cell.text, Ink::Faint, 4, -1.0, {}, false});
        }
    }
    return list;
}

/// Crosses at round coordinates, which are written beside those near the window's edge.
void addGrid(const Plotter::View& view, double step, Plotter& plotter) {
    const Box2 inner = grown(view.window, -3.0);
    const Box2 world = inner.transformed(view.toPaper.inverse());
    const Vec2 first = (world.min() / step).array().ceil();
    const Eigen::Vector2i counts = ((world.max() / step).array().floor() - first.array() + 1.0).cast<int>();
    const double east = headingOf(view.toPaper.linear().col(0));
    for (int number = 0; number < counts.prod(); ++number) {
        const Vec2 node = step * (first + Eigen::Vector2i(number % counts.x(), number / counts.x()).cast<double>());
        const Pose at{view.toPaper * node, east};
        const auto isLast = [&](const Vec2& way) { return !inner.contains(view.toPaper * (node + step * way)); };
        if (!inner.contains(at.point)) {
            continue;
        }
        plotter.add({{at.ahead(-2.0), at.ahead(2.0)}, grey, hairline});
        plotter.add({{at.ahead(0.0, -2.0), at.ahead(0.0, 2.0)}, grey, hairline});
        if (isLast(-Vec2::UnitX())) {
            const std::string words = "N " + formatNumber(node.y(), Unit::Metres);
            const auto offer = [&](double away) {
                return plotter.offer({{at.ahead(away, -0.65), east}, words, 1.8, Align::Left, grey});
            };
            std::ignore = offer(3.2) || offer(overlap); // The second is beyond a match line.
        }
        if (isLast(-Vec2::UnitY())) {
            const std::string words = "E " + formatNumber(node.x(), Unit::Metres);
            plotter.offer({{at.ahead(0.65, 3.2), east + pi / 2.0}, words, 1.8, Align::Left, grey});
        }
    }
}

/// Where a tile meets another, given both on paper.
void addMatchLine(const Box2& own, const Box2& other, std::size_t number, Plotter& plotter) {
    constexpr double rounding = 1e-3;
    const Box2 common = grown(own, rounding).intersection(other);
    if (common.isEmpty() || common.sizes().maxCoeff() < 1.0) {
        return;
    }
    const bool upright = common.sizes().y() > common.sizes().x();
    const Pose start{common.min(), upright ? pi / 2.0 : 0.0};
    const double length = common.sizes().maxCoeff();
    plotter.add({{start.point, start.ahead(length)}, black, medium, true});
    const double aside = start.local(other.center()).y() > 0.0 ? 1.6 : -3.8;
    for (const double share : {0.2, 0.8, 0.1, 0.9, 0.5}) {
        if (plotter.offer({{start.ahead(share * length, aside), start.heading},
                           translated("Match line: sheet {}", number),
                           3.0,
                           Align::Centre,
                           black,
                           true})) {
            return;
        }
    }
}

} // namespace

PlanSheets::PlanSheets(const Scene& scene, Subject subject, Tiling tiling, int scale, const std::vector<Id>& sectioned)
    : subject_(std::move(subject)), tiling_(std::move(tiling)), scale_(1000.0 / scale) {
    subject_.resize(scene.tracks.size()); // The key shows only track.
    const SceneDiff all = diff(Scene(), scene);
    drawing_.update(scene, all);
    station_.update(scene, all);
    site_.update(scene, all);
    for (const Id id : sectioned) {
        chainages_.push_back(chainageOf(scene.tracks.at(id), roundStep(80.0 / scale_)));
    }
}

Group PlanSheets::planOf(std::size_t index, const Box2& window, const Typesetter& typesetter) const {
    const Eigen::Affine2d fromTiling = Eigen::Translation2d(window.center()) * Eigen::Scaling(scale_, scale_) *
                                       Eigen::Translation2d(-tiling_.tiles[index].center());
    // Down to 1:500 a plan shows centre lines. At larger scales it shows rails.
    const double zoom = scale_ > 2.0 ? 4.0 * scale_ : std::min(4.0 * scale_, symbolZoom);
    const Plotter::View view{window, fromTiling * tiling_.fromWorld(), zoom, true};
    const Box2 world = window.transformed(view.toPaper.inverse());
    std::vector<const DrawList*> lists = site_.within(world);
    std::ranges::copy(station_.within(world, Id::None), std::back_inserter(lists));
    std::ranges::copy(drawing_.within(world), std::back_inserter(lists));
    std::ranges::transform(chainages_, std::back_inserter(lists), [](const DrawList& list) { return &list; });
    Plotter plotter(view, typesetter);
    if (count() > 1) {
        plotter.keepClear(edgeOf(tiling_.tiles[index].transformed(fromTiling)));
    }
    plotter.plot(lists);
    for (std::size_t other = 0; other < count(); ++other) {
        if (other != index) {
            addMatchLine(tiling_.tiles[index].transformed(fromTiling), tiling_.tiles[other].transformed(fromTiling),
                         other + 1, plotter);
        }
    }
    addGrid(view, roundStep(80.0 / scale_), plotter);
    return plotter.finish("plan");
}

Group PlanSheets::keyOf(std::size_t index, const Box2& box) const {
    Box2 whole;
    for (const Box2& tile : tiling_.tiles) {
        whole.extend(tile);
    }
    const Box2 room(box.min() + Vec2(3.0, 2.5), box.max() - Vec2(3.0, 4.5));
    const double scale = room.sizes().cwiseQuotient(whole.sizes()).minCoeff();
    const Eigen::Affine2d toPaper =
        Eigen::Translation2d(room.center()) * Eigen::Scaling(scale, scale) * Eigen::Translation2d(-whole.center());
    Group group{"key",
                {},
                {headingIn(box, translated("Key")), Area{edgeOf(tiling_.tiles[index].transformed(toPaper)), 0xDDE6F2}}};
    for (const std::vector<Vec2>& line : subject_) {
        Line small{{}, grey, hairline};
        for (const Vec2& point : line) {
            const Vec2 at = toPaper * (tiling_.fromWorld() * point);
            if (small.points.empty() || &point == &line.back() || (at - small.points.back()).norm() > 0.3) {
                small.points.push_back(at);
            }
        }
        group.items.emplace_back(std::move(small));
    }
    for (std::size_t i = 0; i < count(); ++i) {
        const Box2 tile = tiling_.tiles[i].transformed(toPaper);
        const double size = std::min(2.5, tile.sizes().y() / 2.0);
        group.items.insert(group.items.end(),
                           {Line{edgeOf(tile), black, i == index ? medium : hairline},
                            Text{{tile.corner(Box2::TopLeft) + Vec2(0.3, -1.0) * size}, std::to_string(i + 1), size}});
    }
    return group;
}

} // namespace yardwright::sheet
