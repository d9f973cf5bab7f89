#include "core/drawing/long_section.h"

#include "core/base/text.h"
#include "core/drawing/plan_symbols.h"
#include "core/scene/network.h"

namespace yardwright {
namespace {

std::vector<Vec2> levelsAlong(const Profile& profile, const Interval& stretch) {
    constexpr double tolerance = 5e-4;
    std::vector<Vec2> points{{stretch.from, profile.levelAt(stretch.from)}};
    for (const double distance : profile.sampleDistances(tolerance)) {
        if (distance > stretch.from && distance < stretch.to) {
            points.emplace_back(distance, profile.levelAt(distance));
        }
    }
    points.emplace_back(stretch.to, profile.levelAt(stretch.to));
    return points;
}

void drawEquipment(const Scene& scene, const Track& track, const Selection& selection, const Pick& hover,
                   DrawList& list) {
    const auto bar = [&](Id id, const Interval& stretch, Ink ink, Layer layer, double pixels, double opacity) {
        const std::vector<Vec2> line = levelsAlong(track.profile, stretch);
        list.paths.push_back({line, ink, layer, PathStyle::Line, pixels, 0.0, opacity});
        if (involves(selection, id) || hover.id == id) {
            list.paths.push_back({line, Ink::Selected, Layer::Highlight, PathStyle::Line, pixels + 6.0, 0.0, 0.45});
        }
    };
    for (const auto& turnout : scene.turnouts.referringTo(track.id)) {
        const double toe = distanceOf(track, turnout->branch.side);
        const double heel = toe - outwardSign(turnout->branch.side) * branchLegLength(turnout->type);
        const Interval extent = turnout->parent == track.id ? turnout->extent() : Interval::between(toe, heel);
        bar(turnout->id, extent, Ink::Text, Layer::Equipment, 6.0, 0.45);
        list.labels.push_back(
            {{{extent.middle(), track.profile.levelAt(extent.middle())}}, turnout->name, Ink::Faint, 2, -15.0});
    }
    for (const auto& diamond : scene.diamonds.referringTo(track.id)) {
        const double middle = diamond->first == track.id ? diamond->firstDistance : diamond->secondDistance;
        bar(diamond->id, Interval{middle, middle}.grown(diamond->reach), Ink::Text, Layer::Equipment, 6.0, 0.45);
        list.labels.push_back({{{middle, track.profile.levelAt(middle)}}, diamond->name, Ink::Faint, 2, -15.0});
    }
    for (const auto& retarder : scene.retarders.referringTo(track.id)) {
        bar(retarder->id, retarder->extent(), Ink::Warning, Layer::Equipment, 6.0, 0.9);
    }
    for (const auto& vehicle : scene.vehicles.referringTo(track.id)) {
        bar(vehicle->id, vehicle->extent().grown(-0.5), inkOf(vehicle->type.body), Layer::Vehicles, 9.0, 1.0);
    }
    for (const auto& stop : scene.bufferStops.referringTo(track.id)) {
        const double distance = distanceOf(track, stop->port.side);
        list.marks.push_back({{distance, track.profile.levelAt(distance)},
                              MarkShape::Stop,
                              involves(selection, stop->id) ? Ink::Selected : Ink::Text,
                              stop->port.side == Side::End ? 0.0 : pi});
    }
}

Band curvatureBand(const Track& track, double step) {
    const Alignment& plan = track.plan;
    Band band{BandKind::Curvature};
    const double greatest = std::max(plan.greatestCurvature({0.0, plan.length()}), 1e-9);
    for (std::size_t i = 0; i < plan.elements().size(); ++i) {
        const PlanElement& element = plan.elements()[i];
        const int steps = element.easing.shape == EasingShape::Linear ? 1 : 8;
        for (int part = 0; part <= steps; ++part) {
            const double along = element.length * part / steps;
            band.graph.emplace_back(plan.extentOf(i).from + along, element.curvatureAt(along) / greatest);
        }
        if (element.isArc()) {
            // A curve shorter than the step between stations has room for its radius alone.
            const double cant = element.length < step ? 0.0 : std::abs(cantAt(track.cant, plan.extentOf(i).middle()));
            band.cells.push_back(
                {plan.extentOf(i),
                 fmt::format("R {:.0f}{}", 1.0 / element.greatestCurvature(),
                             cant > 0.0 ? translated(", cant {}", formatNumber(cant, Unit::Millimetres)) : "")});
        }
    }
    return band;
}

/// The distances in view at which the chainage is a multiple of the step.
std::vector<double> stationsOf(const Track& track, const Interval& visible, double step) {
    std::vector<double> stations;
    double from = 0.0;
    for (std::size_t i = 0; i <= track.chainageJumps.size(); ++i) {
        const double to = i < track.chainageJumps.size() ? track.chainageJumps[i].distance : track.length() + 1e-6;
        const Interval part = Interval{from, to}.within(visible);
        const double chainage = chainageAt(track, part.from);
        const double first = part.from + (std::ceil(chainage / step) * step - chainage);
        for (int count = 0; first + count * step < part.to; ++count) {
            stations.push_back(first + count * step);
        }
        from = to;
    }
    return stations;
}

} // namespace

DrawList drawLongSection(const Scene& scene, const Track& track, const Selection& selection, const Pick& hover) {
    DrawList list;
    const Profile& profile = track.profile;
    constexpr double farBelow = 1e5;
    for (std::size_t i = 0; i < track.classes.size(); ++i) {
        const Interval extent = classExtent(track, i);
        const Ink ink = inkOf(track.classes[i].trackClass);
        std::vector<Vec2> line = levelsAlong(profile, extent);
        list.paths.push_back({line, ink, Layer::Rails, PathStyle::Line, 2.2});
        line.insert(line.end(), {{extent.to, -farBelow}, {extent.from, -farBelow}});
        const bool selected = std::ranges::count(selection, Pick{track.id, Part::ClassStretch, i}) > 0;
        list.paths.push_back(
            {line, selected ? Ink::Selected : ink, Layer::Bed, PathStyle::Filled, 0.0, 0.0, selected ? 0.3 : 0.12});
    }
    Path tangents{{}, Ink::Faint, Layer::Sleepers, PathStyle::Dashed};
    for (std::size_t i = 0; i < profile.points().size(); ++i) {
        const Vec2 at(profile.points()[i].distance, profile.points()[i].level);
        const Pick pick{track.id, Part::GradientPoint, i};
        tangents.points.push_back(at);
        list.marks.push_back({at, MarkShape::Square, Ink::Text});
        if (std::ranges::count(selection, pick) > 0 || hover == pick) {
            list.marks.push_back({at, MarkShape::Circle, Ink::Selected});
            list.paths.push_back({levelsAlong(profile, profile.curve(i).extent()), Ink::Selected, Layer::Highlight,
                                  PathStyle::Line, 7.0, 0.0, 0.45});
        }
        list.labels.push_back(
            {{at}, fmt::format("{:.2f}", std::round(at.y() * 100.0) / 100.0 + 0.0), Ink::Text, 1, 16.0});
    }
    list.paths.push_back(std::move(tangents));
    drawEquipment(scene, track, selection, hover, list);
    return list;
}

Box2 longSectionBounds(const Track& track, const Interval& stretch) {
    return longSectionBounds(track, stretch, Box2());
}

Box2 longSectionBounds(const Track& track, const Interval& stretch, Box2 box) {
    for (const Vec2& point : levelsAlong(track.profile, stretch)) {
        box.extend(point);
    }
    for (const GradientPoint& point : track.profile.points()) {
        if (stretch.contains(point.distance)) {
            box.extend(Vec2(point.distance, point.level));
        }
    }
    // A level track still needs room above it, for a hump to be drawn.
    constexpr double leastHeight = 4.0;
    const double lack = std::max(leastHeight - box.sizes().y(), 0.0);
    box.min().y() -= 0.2 * lack;
    box.max().y() += 0.8 * lack;
    return box;
}

std::vector<Band> bandsOf(const Track& track, const Interval& visible, double step) {
    Band classes{BandKind::Class};
    for (std::size_t i = 0; i < track.classes.size(); ++i) {
        const TrackClass trackClass = track.classes[i].trackClass;
        const Choice& name = fieldOf<ClassChange>("class").info.choices[static_cast<std::size_t>(trackClass)];
        classes.cells.push_back({classExtent(track, i), lowerCase(name.label), inkOf(trackClass)});
    }
    Band gradients{BandKind::Gradient};
    Band radii{BandKind::VerticalRadius};
    const std::vector<GradientPoint>& points = track.profile.points();
    for (std::size_t i = 1; i < points.size(); ++i) {
        const VerticalCurve& curve = track.profile.curve(i);
        const double rounded = std::round(curve.gradientIn * 1e5) / 1e5;
        gradients.cells.push_back({{points[i - 1].distance, points[i].distance},
                                   (rounded > 0.0 ? "+" : "") + formatNumber(rounded, Unit::PerMille)});
        if (curve.extent().length() > 0.0) {
            radii.cells.push_back({curve.extent(), fmt::format("{:.0f}", curve.point.radius), Ink::Faint});
        }
    }
    Band levels{BandKind::Level};
    Band chainages{BandKind::Chainage};
    for (const double distance : stationsOf(track, visible, step)) {
        const double level = std::round(track.profile.levelAt(distance) * 1000.0) / 1000.0 + 0.0;
        levels.cells.push_back({{distance, distance}, fmt::format("{:.3f}", level)});
        chainages.cells.push_back({{distance, distance}, formatChainage(chainageAt(track, distance))});
    }
    return {classes, gradients, radii, curvatureBand(track, step), levels, chainages};
}

} // namespace yardwright
