#include "core/drawing/sheet/border.h"

#include "core/camera/plane_view.h"
#include "core/drawing/plan_symbols.h"

#include <fmt/ranges.h>

#include <set>

namespace yardwright::sheet {
namespace {

constexpr double stripHeight = 36.0;
constexpr double creditHeight = 6.0;

Box2 partOf(const Box2& box, const Interval& across, const Interval& up) {
    return {box.min() + box.sizes().cwiseProduct(Vec2(across.from, up.from)),
            box.min() + box.sizes().cwiseProduct(Vec2(across.to, up.to))};
}

void addTitleBlock(const TitleBlock& block, const Layout& layout, const Particulars& particulars,
                   const Typesetter& typesetter, std::vector<Item>& items) {
    const auto field = [&](const Interval& across, int row, const std::string& label, const std::string& value,
                           bool bold = false) {
        const Box2 box = partOf(layout.titleBlock, across, {(3 - row) / 4.0, (4 - row) / 4.0});
        items.insert(items.end(), {Line{edgeOf(box)}, headingIn(box, label)});
        const Text text{{box.min() + Vec2(1.5, 1.6)}, value, bold ? 3.9 : 3.2, Align::Left, black, bold};
        items.emplace_back(typesetter.fitted(text, box.sizes().x() - 3.0));
    };
    field({0.0, 0.6}, 0, translated("Project"), block.project);
    field({0.6, 1.0}, 0, translated("Organisation"), block.organisation);
    field({0.0, 0.6}, 1, translated("Title"), block.title, true);
    field({0.6, 0.85}, 1, translated("Drawing number"), block.number, true);
    field({0.85, 1.0}, 1, translated("Revision"), block.revision);
    field({0.0, 0.6}, 2, translated("Content"), particulars.subject);
    field({0.6, 1.0}, 2, translated("Scale at {}", layout.paper), particulars.scales);
    field({0.0, 0.3}, 3, translated("Drawn by"), block.drawnBy);
    field({0.3, 0.6}, 3, translated("Checked by"), block.checkedBy);
    field({0.6, 0.82}, 3, translated("Date"), block.date);
    field({0.82, 1.0}, 3, translatedAs("paper", "Sheet"),
          translated("{0} of {1}", particulars.number, particulars.count));
    items.emplace_back(Line{edgeOf(layout.titleBlock), black, medium});
}

void addScaleBar(const Box2& box, int scale, std::vector<Item>& items) {
    // The longest round length that fits, in parts that are round too.
    const double room = (box.sizes().x() - 12.0) * scale / 1000.0;
    const double longer = roundStep(room * (1.0 + 1e-9));
    const double metres = roundStep(longer / 2.6);
    const int parts = std::abs(roundStep(metres / 4.0) - metres / 4.0) < 1e-9 * metres ? 4 : 5;
    const double length = metres * 1000.0 / scale;
    const Vec2 start(box.center().x() - length / 2.0 - 1.0, box.min().y() + 4.0);
    for (int part = 0; part <= parts; ++part) {
        const Vec2 at = start + Vec2(length * part / parts, 0.0);
        if (part % 2 == 0 && part < parts) {
            items.emplace_back(Area{edgeOf({at, at + Vec2(length / parts, 1.5)})});
        }
        items.emplace_back(
            Text{{at + Vec2(0.0, 2.6)}, formatNumber(metres * part / parts, Unit::Metres), 2.0, Align::Centre});
    }
    items.emplace_back(Line{edgeOf({start, start + Vec2(length, 1.5)}), black, hairline});
    items.emplace_back(Text{{start + Vec2(length + 1.2, 0.0)}, "m", 2.0});
}

void addNorthArrow(const Pose& north, std::vector<Item>& items) {
    const std::vector<Vec2> needle{north.ahead(6.0), north.ahead(-5.0, 2.6), north.ahead(-2.8), north.ahead(-5.0, -2.6),
                                   north.ahead(6.0)};
    items.insert(items.end(),
                 {Line{circleOf(north.point, 6.0), grey, hairline}, Area{{needle[0], needle[1], needle[2]}},
                  Line{needle}, Text{{north.ahead(8.3) - Vec2(0.0, 1.1)}, "N", 3.0, Align::Centre, black, true}});
}

void addCredit(const Scene& scene, const Box2& box, const Typesetter& typesetter, std::vector<Item>& items) {
    const CoordinateSystem& system = scene.coordinateSystem;
    std::vector<std::string> notes{scene.attribution};
    if (!system.name.empty() || !system.epsgCode.empty()) {
        notes.push_back(
            translated("Coordinates: {}", system.epsgCode.empty() ? system.name : "EPSG " + system.epsgCode));
    }
    notes.push_back(system.verticalDatum.empty() ? "" : translated("Levels: {}", system.verticalDatum));
    notes.emplace_back(translated("Lengths and levels in metres"));
    std::erase(notes, "");
    // A credit must be given whole, so a long one is set smaller, on as many lines as it takes.
    Text text{{}, fmt::format("{}", fmt::join(notes, "   ·   ")), 2.4};
    std::ranges::replace(text.words, '\n', ' ');
    std::vector<Text> lines = typesetter.wrapped(text, box.sizes().x() - 3.0);
    while (1.15 * text.size * static_cast<double>(lines.size()) > box.sizes().y() - 0.6) {
        text.size *= 0.9;
        lines = typesetter.wrapped(text, box.sizes().x() - 3.0);
    }
    double base = box.center().y() + 1.15 * text.size * (static_cast<double>(lines.size()) / 2.0 + 0.2);
    for (Text& line : lines) {
        line.at.point = {box.min().x() + 1.5, base -= 1.15 * text.size};
        items.emplace_back(line);
    }
}

} // namespace

Layout::Layout(PaperSize paperSize) {
    static const std::array<Vec2, 5> sizes{{{297, 210}, {420, 297}, {594, 420}, {841, 594}, {1189, 841}}};
    const std::size_t index = static_cast<std::size_t>(paperSize) - static_cast<std::size_t>(PaperSize::A4);
    paper = fmt::format("A{}", 4 - index);
    size = sizes.at(index);
    frame = {Vec2(20.0, 10.0), size - Vec2(10.0, 10.0)}; // With room for filing on the left, as in ISO 5457.
    const double stripTop = frame.min().y() + stripHeight;
    credit = {Vec2(frame.min().x(), stripTop), Vec2(frame.max().x(), stripTop + creditHeight)};
    window = {credit.corner(Box2::TopLeft), frame.max()};
    double right = frame.max().x();
    const auto take = [&](double width) {
        right -= width;
        return Box2(Vec2(right, frame.min().y()), Vec2(right + width, stripTop));
    };
    titleBlock = take(paperSize <= PaperSize::A3 ? 150.0 : 180.0);
    scale = take(paperSize <= PaperSize::A3 ? 64.0 : 116.0);
    legend = paperSize == PaperSize::A4 ? Box2() : take(80.0);
    key = take(right - frame.min().x());
}

Text headingIn(const Box2& box, std::string words) {
    return {{box.corner(Box2::TopLeft) + Vec2(1.5, -2.5)}, std::move(words), 1.9, Align::Left, grey};
}

Group borderOf(const Scene& scene, const Layout& layout, const Particulars& particulars, const Typesetter& typesetter) {
    Group group{"border"};
    std::vector<Item>& items = group.items;
    items.insert(items.end(), {Line{edgeOf(layout.credit)}, Line{edgeOf(layout.scale)}});
    addTitleBlock(scene.titleBlock, layout, particulars, typesetter, items);
    addScaleBar(layout.scale, particulars.scale, items);
    if (particulars.north) {
        addNorthArrow({layout.scale.center() + Vec2(0.0, 5.5), *particulars.north}, items);
    } else {
        items.emplace_back(headingIn(layout.scale, translated("Distance along the track")));
    }
    addCredit(scene, layout.credit, typesetter, items);
    items.emplace_back(Line{edgeOf(layout.frame), black, thick});
    return group;
}

Group legendOf(const Scene& scene, const Box2& box) {
    Group group{"legend", {}, {Line{edgeOf(box)}, headingIn(box, translated("Legend"))}};
    const auto row = [&](int column, int number, const std::string& words) {
        const Pose at{box.corner(Box2::TopLeft) + Vec2(3.0 + 40.0 * column, -8.5 - 6.5 * number)};
        group.items.emplace_back(Text{{at.ahead(12.0, -0.85)}, words, 2.3});
        return at;
    };
    std::set<TrackClass> classes;
    for (const auto& track : scene.tracks) {
        for (const ClassChange& change : track->classes) {
            classes.insert(change.trackClass);
        }
    }
    static const std::array<std::string, 4> names{translated("Main track"), translated("Siding"),
                                                  translated("Standing track"), translated("Hump")};
    int count = 0;
    for (const TrackClass kind : classes) {
        const Pose at = row(0, count++, names.at(static_cast<std::size_t>(kind)));
        const bool heavy = kind == TrackClass::Main || kind == TrackClass::Hump;
        group.items.emplace_back(Line{{at.point, at.ahead(10.0)}, colourOf(inkOf(kind)), heavy ? 0.5 : medium});
    }
    count = 0;
    if (!scene.turnouts.empty()) {
        const Pose at = row(1, count++, translated("Turnout"));
        group.items.insert(group.items.end(), {Line{{at.point, at.ahead(10.0)}, black, medium},
                                               Area{{at.ahead(2.0), at.ahead(10.0), at.ahead(10.0, 1.3)}}});
        group.items.emplace_back(
            Area{circleOf(row(1, count++, translated("Fouling point")).ahead(5.0), 0.4), colourOf(Ink::Warning)});
    }
    if (!scene.retarders.empty()) {
        const Pose at = row(1, count++, translated("Retarder"));
        group.items.emplace_back(Line{{at.point, at.ahead(10.0)}, colourOf(Ink::Warning), 1.8});
    }
    if (!scene.bufferStops.empty()) {
        const Pose at = row(1, count++, translated("Buffer stop"));
        group.items.insert(group.items.end(),
                           {Line{{at.point, at.ahead(10.0)}, black, medium},
                            Line{{at.ahead(9.1, -1.0), at.ahead(10.0, -1.0), at.ahead(10.0, 1.0), at.ahead(9.1, 1.0)},
                                 black,
                                 medium}});
    }
    return group;
}

} // namespace yardwright::sheet
