#include "core/drawing/sheet/section_sheets.h"

#include "core/camera/plane_view.h"
#include "core/drawing/label_places.h"
#include "core/drawing/long_section.h"
#include "core/drawing/sheet/clipping.h"
#include "core/drawing/sheet/plotter.h"
#include "core/drawing/sheet/tiling.h"
#include "core/geometry/box_clipping.h"

#include <map>

namespace yardwright::sheet {
namespace {

// Millimetres.
constexpr double gap = 6.0;
constexpr double headWidth = 26.0; ///< Of the column that names the bands.
constexpr double inset = 5.0;      ///< Between that and the start of the track, and after its end.
constexpr double titleHeight = 7.0;
constexpr double leastWidth = 110.0;

struct BandStyle {
    BandKind kind;
    const char* title;
    double height;
};

/// From the top down.
constexpr std::array<BandStyle, 6> bandStyles{{{BandKind::Gradient, translatable("Gradient, ‰"), 7.0},
                                               {BandKind::VerticalRadius, translatable("Vertical radius"), 5.0},
                                               {BandKind::Level, translatable("Rail level"), 13.0},
                                               {BandKind::Chainage, translatable("Chainage"), 14.0},
                                               {BandKind::Curvature, translatable("Plan curvature"), 12.0},
                                               {BandKind::Class, translatable("Class"), 5.0}}};

constexpr double bandsHeight = [] {
    double sum = 0.0;
    for (const BandStyle& style : bandStyles) {
        sum += style.height;
    }
    return sum;
}();

/// Millimetres to the metre, along and up.
Vec2 scalesOf(const SheetOptions& options) {
    return Vec2(1.0, options.exaggeration) * 1000.0 / options.scale;
}

double levelStep(const SheetOptions& options) {
    return roundStep(8.0 / scalesOf(options).y());
}

/// With room for the words above and below the line.
Interval levelsOf(const Track& track, const Interval& stretch, const SheetOptions& options) {
    Box2 box;
    for (const double distance : track.profile.sampleDistances(1e-3)) {
        box.extend(Vec2(0.0, track.profile.levelAt(std::clamp(distance, stretch.from, stretch.to))));
    }
    for (const GradientPoint& point : track.profile.points()) {
        box.extend(stretch.contains(point.distance) ? Vec2(0.0, point.level) : box.min());
    }
    const double step = levelStep(options);
    const double room = 7.0 / scalesOf(options).y();
    return {step * std::floor((box.min().y() - room) / step), box.max().y() + 1.5 * room};
}

Vec2 sizeOf(const Panel& panel, const SheetOptions& options) {
    return {panelWidth(panel.stretch.length(), options),
            titleHeight + panel.levels.length() * scalesOf(options).y() + bandsHeight};
}

/// The longest round length from a distance on that fits the room. A steep one is cut shorter.
Panel panelFrom(const Track& track, double from, const Vec2& room, const SheetOptions& options) {
    const double step = roundStep(15.0 / scalesOf(options).x());
    const double most = (room.x() - headWidth - 2.0 * inset) / scalesOf(options).x();
    const double rest = track.length() - from;
    // What needs several parts is shared out evenly, so that the last is no stub.
    const double share = rest / std::ceil(rest / most);
    double length = rest <= most ? rest : step * std::min(std::ceil(share / step), std::floor(most / step));
    while (true) {
        Panel panel{track.id, {from, from + length}};
        panel.levels = levelsOf(track, panel.stretch, options);
        if (sizeOf(panel, options).y() <= room.y()) {
            return panel;
        }
        length = length > step ? step * std::ceil(length / step / 2.0 - 1e-9) : length / 2.0;
    }
}

class BandDrawer {
public:
    BandDrawer(const Panel& panel, const Eigen::Affine2d& toPaper, const Typesetter& typesetter,
               std::vector<Item>& items)
        : panel_(panel), toPaper_(toPaper), typesetter_(typesetter), items_(items) {}

    void draw(const Band& band, const Box2& row) {
        const Box2 part(Vec2(xOf(panel_.stretch.from), row.min().y()), Vec2(xOf(panel_.stretch.to), row.max().y()));
        double taken = -1.0;
        for (const BandCell& cell : band.cells) {
            const Interval extent = cell.extent.within(panel_.stretch.grown(1e-6));
            const Box2 box(Vec2(xOf(extent.from), row.min().y()), Vec2(xOf(extent.to), row.max().y()));
            if (band.kind != BandKind::Level && band.kind != BandKind::Chainage) {
                drawSpan(band.kind, cell, box);
            } else if (extent.length() >= 0.0 && box.min().x() > taken) {
                const Text text{{{box.min().x() + 0.75, row.center().y()}, pi / 2.0}, cell.text, 2.1, Align::Centre};
                items_.emplace_back(typesetter_.fitted(text, row.sizes().y() - 1.0));
                taken = box.min().x() + 2.4;
            }
        }
        std::vector<Vec2> graph;
        for (const Vec2& point : band.graph) {
            graph.emplace_back(xOf(point.x()), row.center().y() + 0.2 * row.sizes().y() * point.y());
        }
        for (std::vector<Vec2>& line : linesWithin(graph, part)) {
            items_.emplace_back(Line{std::move(line), black, medium});
        }
    }

private:
    [[nodiscard]] double xOf(double distance) const { return (toPaper_ * Vec2(distance, 0.0)).x(); }

    void drawSpan(BandKind kind, const BandCell& cell, const Box2& box) {
        if (box.sizes().x() < 1e-3) {
            return;
        }
        Text text{{box.center() - Vec2(0.0, 0.8)}, cell.text, 2.2, Align::Centre};
        double room = box.sizes().x() - 0.6;
        if (kind == BandKind::Curvature) {
            text.at.point.y() = box.max().y() - 2.6;
            room += 6.0;
        } else {
            if (cell.ink != Ink::Paper) {
                items_.emplace_back(Area{edgeOf(box), colourOf(cell.ink), 0.12});
            }
            items_.emplace_back(Line{edgeOf(box), black, hairline});
        }
        if (kind == BandKind::Gradient) {
            Text full = text;
            full.words += translated(" over {:.1f} m", cell.extent.length());
            text = typesetter_.widthOf(full) <= room ? full : text;
        }
        // A figure that is cut short would mislead. One that is too long for its cell stands beside it.
        if (typesetter_.widthOf(text) > room / 0.75 && kind == BandKind::VerticalRadius) {
            text = {{{box.max().x() + 0.6, text.at.point.y()}}, text.words, 1.8};
        } else if (typesetter_.widthOf(text) <= room / 0.75) {
            text = typesetter_.fitted(text, room);
        } else {
            return;
        }
        const double left = text.at.point.x() - typesetter_.widthOf(text) * static_cast<int>(text.align) / 2.0;
        if (double& right = written_[kind]; left >= right) {
            right = left + typesetter_.widthOf(text) + 0.3;
            items_.emplace_back(text);
        }
    }

    const Panel& panel_;
    const Eigen::Affine2d& toPaper_;
    const Typesetter& typesetter_;
    std::vector<Item>& items_;
    std::map<BandKind, double> written_; ///< How far to the right each band has words.
};

/// The bands, with level and chainage also at each gradient point and at the ends. Those win over round chainages.
std::vector<Band> bandsFor(const Track& track, const Interval& stretch, double scale) {
    std::vector<Band> bands =
        bandsOf(track, stretch.grown(1e-6).within({0.0, track.length() + 1e-6}), roundStep(15.0 / scale));
    for (Band& band : bands) {
        if (band.kind != BandKind::Level && band.kind != BandKind::Chainage) {
            continue;
        }
        std::vector<BandCell> own;
        for (const GradientPoint& point : track.profile.points()) {
            const double at = point.distance;
            std::erase_if(band.cells,
                          [&](const BandCell& cell) { return std::abs(cell.extent.from - at) * scale < 2.5; });
            own.push_back({{at, at},
                           band.kind == BandKind::Chainage
                               ? formatChainage(chainageAt(track, at))
                               : fmt::format("{:.3f}", std::round(track.profile.levelAt(at) * 1e3) / 1e3 + 0.0)});
        }
        band.cells.insert(band.cells.end(), own.begin(), own.end());
        std::erase_if(band.cells,
                      [&](const BandCell& cell) { return !stretch.grown(1e-6).contains(cell.extent.from); });
        std::ranges::sort(band.cells, {}, [](const BandCell& cell) { return cell.extent.from; });
    }
    return bands;
}

} // namespace

Result<std::vector<Id>> sectionedTracks(const Scene& scene, const SheetOptions& options) {
    std::vector<Id> ids;
    for (const std::string& name : options.tracks) {
        const auto track = trackNamed(scene, name);
        if (!track) {
            return fail("no track that is shown is named \"{}\"", name);
        }
        ids.push_back(track->id);
    }
    for (const auto& track : scene.tracks) {
        const auto [low, high] = std::ranges::minmax(track->profile.points(), {}, &GradientPoint::level);
        if (options.tracks.empty() && !track->assumedLevels && high.level - low.level > 1e-3) {
            ids.push_back(track->id);
        }
    }
    if (ids.empty() && !scene.tracks.empty()) {
        ids.push_back(
            (*std::ranges::max_element(scene.tracks, {}, [](const auto& each) { return each->length(); }))->id);
    }
    return ids;
}

double panelWidth(double metres, const SheetOptions& options) {
    return std::max(headWidth + 2.0 * inset + metres * scalesOf(options).x(), leastWidth);
}

std::vector<std::vector<Panel>> panelsOf(const Scene& scene, const std::vector<Id>& tracks, const Box2& window,
                                         const SheetOptions& options) {
    const Box2 room = grown(window, -gap);
    std::vector<std::vector<Panel>> sheets;
    Vec2 corner = room.corner(Box2::TopLeft); // Of the next panel, if it fits beside the last.
    double lowest = corner.y();
    for (const Id id : tracks) {
        const Track& track = scene.tracks.at(id);
        for (double from = 0.0; from < track.length() - 1e-6 && sheets.size() <= mostSheets;) {
            Panel panel = panelFrom(track, from, room.sizes(), options);
            const Vec2 size = sizeOf(panel, options);
            if (corner.x() + size.x() > room.max().x() + 1e-6) {
                corner = {room.min().x(), lowest - gap};
            }
            if (sheets.empty() || corner.y() - size.y() < room.min().y() - 1e-6) {
                sheets.emplace_back();
                corner = room.corner(Box2::TopLeft);
                lowest = corner.y();
            }
            panel.box = {corner - Vec2(0.0, size.y()), corner + Vec2(size.x(), 0.0)};
            corner.x() += size.x() + gap;
            lowest = std::min(lowest, panel.box.min().y());
            from = panel.stretch.to;
            sheets.back().push_back(panel);
        }
    }
    return sheets;
}

std::vector<Group> drawPanel(const Scene& scene, const Panel& panel, const SheetOptions& options,
                             const Typesetter& typesetter) {
    const Track& track = scene.tracks.at(panel.track);
    const Box2 graph(panel.box.min() + Vec2(headWidth, bandsHeight), panel.box.max() - Vec2(0.0, titleHeight));
    const Eigen::Affine2d toPaper = Eigen::Translation2d(graph.min() + Vec2(inset, 0.0)) *
                                    Eigen::Scaling(scalesOf(options).x(), scalesOf(options).y()) *
                                    Eigen::Translation2d(-panel.stretch.from, -panel.levels.from);
    Group table{"bands"};
    std::vector<Item>& items = table.items;
    const std::string range = translated("{} to {}{}", formatChainage(chainageAt(track, panel.stretch.from)),
                                         formatChainage(chainageAt(track, panel.stretch.to)),
                                         track.assumedLevels ? translated(", levels assumed") : "");
    const Text title = typesetter.fitted(
        {{panel.box.corner(Box2::TopLeft) - Vec2(0.0, 4.0)}, track.name, 3.5, Align::Left, black, true},
        panel.box.sizes().x() - 62.0);
    items.insert(items.end(),
                 {title, Text{{title.at.ahead(typesetter.widthOf(title) + 4.0)}, range, 2.5, Align::Left, grey}});

    const double step = levelStep(options);
    for (int count = 0; count * step <= panel.levels.length(); ++count) {
        const double level = roundTo(panel.levels.from + count * step, step);
        const Vec2 at(graph.min().x(), (toPaper * Vec2(0.0, level)).y());
        items.insert(items.end(), {Line{{at - Vec2(1.0, 0.0), {graph.max().x(), at.y()}}, lightGrey, hairline},
                                   Text{{at + Vec2(-1.8, count == 0 ? 0.8 : -0.75)},
                                        count == 0 ? translated("Datum {}", formatNumber(level, Unit::Metres))
                                                   : formatNumber(level, Unit::Metres),
                                        2.1,
                                        Align::Right}});
    }
    const std::vector<Band> bands = bandsFor(track, panel.stretch, scalesOf(options).x());
    for (const BandCell& cell : std::ranges::find(bands, BandKind::Level, &Band::kind)->cells) {
        const Vec2 top = toPaper * Vec2(cell.extent.from, track.profile.levelAt(cell.extent.from));
        items.emplace_back(Line{{{top.x(), graph.min().y()}, top}, lightGrey, hairline});
    }
    BandDrawer drawer(panel, toPaper, typesetter, items);
    double top = graph.min().y();
    for (const BandStyle& style : bandStyles) {
        const Box2 row(Vec2(panel.box.min().x(), top - style.height), Vec2(panel.box.max().x(), top));
        drawer.draw(*std::ranges::find(bands, style.kind, &Band::kind), row);
        items.insert(items.end(), {Line{edgeOf(row)}, Text{{{row.min().x() + 1.5, row.center().y() - 0.85}},
                                                           std::string(translationOf(style.title)),
                                                           2.3}});
        top -= style.height;
    }
    items.emplace_back(Line{{{graph.min().x(), panel.box.min().y()}, graph.corner(Box2::TopLeft)}});

    Plotter plotter({graph, toPaper, 1.0}, typesetter);
    const DrawList list = drawLongSection(scene, track, {}, {});
    plotter.plot({&list});
    return {std::move(table), plotter.finish("section")};
}

} // namespace yardwright::sheet
