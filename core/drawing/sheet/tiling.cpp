#include "core/drawing/sheet/tiling.h"

#include "core/drawing/plan_symbols.h"
#include "core/drawing/sheet/clipping.h"
#include "core/drawing/sheet/sheet.h"
#include "core/drawing/site_drawing.h"
#include "core/geometry/box_clipping.h"
#include "core/scene/bounds.h"
#include "core/scene/site_shapes.h"

#include <map>

namespace yardwright::sheet {
namespace {

Box2 boxOf(const std::vector<Vec2>& line, const Eigen::Affine2d& turn) {
    Box2 box;
    for (const Vec2& point : line) {
        box.extend(turn * point);
    }
    return box;
}

Box2 boxOf(const Subject& subject, double heading) {
    Box2 box;
    for (const std::vector<Vec2>& line : subject) {
        box.extend(boxOf(line, Tiling{heading}.fromWorld()));
    }
    return box;
}

/// The heading, to a thousandth of a radian, in which the most line runs; and then exactly that of its longest chord.
double commonestHeading(const Subject& subject) {
    struct Bin {
        double total = 0.0;
        double longest = 0.0;
        double heading = 0.0;
    };
    std::map<long, Bin> bins{{0, {}}};
    for (const std::vector<Vec2>& line : subject) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const double heading = readableHeading(headingOf(line[i] - line[i - 1]));
            const double length = (line[i] - line[i - 1]).norm();
            Bin& bin = bins[std::lround(1000.0 * heading)];
            bin = {bin.total + length, std::max(bin.longest, length), length > bin.longest ? heading : bin.heading};
        }
    }
    return std::ranges::max_element(bins, {}, [](const auto& entry) { return entry.second.total; })->second.heading;
}

/// The starts of as few steps as cover a stretch, with the same to spare at either end.
std::vector<double> startsOver(const Interval& stretch, double step) {
    const double count = std::max(std::ceil(stretch.length() / step - 1e-9), 1.0);
    std::vector<double> starts(static_cast<std::size_t>(std::min(count, 1e6)));
    for (std::size_t i = 0; i < starts.size(); ++i) {
        starts[i] = stretch.middle() + (static_cast<double>(i) - count / 2.0) * step;
    }
    return starts;
}

/// The stretches of y that the lines take up within a box, upwards. Those that one tile can span are merged.
std::vector<Interval> stretchesIn(const Subject& turned, const Box2& column, double height) {
    std::vector<Interval> taken;
    for (const std::vector<Vec2>& line : turned) {
        for (const std::vector<Vec2>& part : linesWithin(line, column)) {
            const Box2 box = boxOf(part, Eigen::Affine2d::Identity());
            taken.push_back({box.min().y(), box.max().y()});
        }
    }
    std::ranges::sort(taken, {}, &Interval::from);
    std::vector<Interval> merged;
    for (const Interval& stretch : taken) {
        if (merged.empty() || stretch.from > merged.back().to + height) {
            merged.push_back(stretch);
        }
        merged.back().to = std::max(merged.back().to, stretch.to);
    }
    return merged;
}

/// Columns side by side, each with its tiles round what lies in it, so that a curved line is followed.
Tiling tilingAlong(Subject turned, double heading, const Vec2& size) {
    Tiling tiling{heading};
    const Box2 whole = boxOf(turned, heading);
    if (whole.sizes().cwiseQuotient(size).maxCoeff() > 10.0 * mostSheets) {
        return tiling;
    }
    for (std::vector<Vec2>& line : turned) {
        std::ranges::transform(line, line.begin(), [turn = tiling.fromWorld()](const Vec2& p) { return turn * p; });
    }
    for (const double left : startsOver({whole.min().x(), whole.max().x()}, size.x())) {
        const Box2 column(Vec2(left, whole.min().y() - 1.0), Vec2(left + size.x(), whole.max().y() + 1.0));
        const auto first = std::ssize(tiling.tiles);
        for (const Interval& stretch : stretchesIn(turned, column, size.y())) {
            // Where all of it fits one row, the sheets line up.
            const Interval rows = whole.sizes().y() <= size.y() ? Interval{whole.min().y(), whole.max().y()} : stretch;
            for (const double bottom : startsOver(rows, size.y())) {
                tiling.tiles.emplace_back(Vec2(left, bottom), Vec2(left, bottom) + size);
            }
        }
        std::reverse(tiling.tiles.begin() + first, tiling.tiles.end());
        if (tiling.tiles.size() > mostSheets) {
            return {heading};
        }
    }
    return tiling;
}

} // namespace

Subject subjectOf(const Scene& scene, double margin) {
    Subject subject;
    for (const auto& track : scene.tracks) {
        subject.push_back(lineAlong(track->plan, {0.0, track->length()}));
    }
    for (const auto& scenery : scene.scenery) {
        const Box3 box = boundsOf(scene, Pick{scenery->id});
        subject.push_back(edgeOf({box.min().head<2>(), box.max().head<2>()}));
    }
    for (const auto& dimension : scene.dimensions) {
        subject.push_back(traceOf(*dimension));
    }
    for (const auto& callout : scene.callouts) {
        subject.push_back(traceOf(*callout));
        subject.push_back(circleOf(lineOf(*callout).to, margin));
    }
    return subject;
}

std::vector<double> headingsFor(const Subject& subject) {
    constexpr int steps = 90;
    double narrowest = 0.0;
    double least = boxOf(subject, 0.0).sizes().y();
    for (int step = 1; step <= steps; ++step) {
        const double heading = pi * step / steps - pi / 2.0;
        if (const double breadth = boxOf(subject, heading).sizes().y(); breadth < least) {
            least = breadth;
            narrowest = heading;
        }
    }
    return {commonestHeading(subject), 0.0, narrowest};
}

Tiling tilingOf(const Subject& subject, const std::vector<double>& headings, const Vec2& size) {
    Tiling best;
    for (const double heading : headings) {
        Tiling tiling = tilingAlong(subject, heading, size);
        if (!tiling.tiles.empty() && (best.tiles.empty() || tiling.tiles.size() < best.tiles.size())) {
            best = std::move(tiling);
        }
    }
    return best;
}

} // namespace yardwright::sheet
