#include "core/io/crowd/report_maps.h"

#include "core/io/refusal.h"

namespace yardwright {
namespace {

using namespace crowd;
using Line = std::array<Vec2, 2>;

constexpr pdf::Colour floorColour{241, 243, 245};
constexpr pdf::Colour exitColour{0, 100, 40};
constexpr pdf::Colour gateColour{130, 40, 160};
constexpr pdf::TextStyle smallPrint{.size = 7.0, .colour = pdf::faintInk};

// Points.
constexpr double tallestMap = 290.0;
constexpr double captionHeight = 14.0;
constexpr double scaleBarHeight = 20.0;
constexpr double legendHeight = 40.0;

/// One plan, with north up.
class MapPainter {
public:
    MapPainter(pdf::Canvas& canvas, const Box2& world, const Vec2& corner, double scale)
        : canvas_(canvas), world_(world), corner_(corner), scale_(scale) {}

    [[nodiscard]] Vec2 onPage(const Vec2& point) const {
        return corner_ + scale_ * Vec2(point.x() - world_.min().x(), world_.max().y() - point.y());
    }

    [[nodiscard]] Region onPage(Region region) const {
        const auto move = [this](Ring& ring) {
            std::ranges::transform(ring, ring.begin(), [this](const Vec2& point) { return onPage(point); });
        };
        for (Polygon& polygon : region) {
            move(polygon.outline);
            std::ranges::for_each(polygon.holes, move);
        }
        return region;
    }

    void paintPlace(const Region& floor, Id place, const Results& results, float DensityCell::* density) const {
        const Region shape = onPage(floor);
        canvas_.fill(shape, floorColour);
        if (const auto map = std::ranges::find(results.maps, place, &DensityMap::place); map != results.maps.end()) {
            canvas_.within(shape, [&] { paintCells(*map, density); });
        }
        canvas_.outline(shape, {pdf::ink, std::clamp(0.1 * scale_, 0.15, 0.7)});
    }

    void paintMarks(const Scenario& scenario, const Results& results, Id storey) const {
        for (const Exit& exit : scenario.exits) {
            if (exit.storey == storey) {
                canvas_.outline(onPage(Region{exit.shape}), {exitColour, 1.4});
            }
        }
        const auto paintLines = [&](const auto& lines, const pdf::Pen& pen) {
            for (const auto& line : lines) {
                if (line.storey == storey) {
                    canvas_.line(Line{onPage(line.from), onPage(line.to)}, pen);
                }
            }
        };
        paintLines(scenario.gates, {gateColour, 1.6});
        paintLines(scenario.countingLines, {pdf::ink, 0.7, 1});
        for (const Stranded& stranded : results.stranded) {
            if (const Vec2 point = onPage(Vec2(stranded.person.position.head<2>())); stranded.person.place == storey) {
                canvas_.line(Line{point, point}, {pdf::ink, 2.2});
            }
        }
    }

    void paintScaleBar() const {
        const double most = std::max(0.25 * scale_ * world_.sizes().x(), 30.0) / scale_;
        const double decade = std::pow(10.0, std::floor(std::log10(most)));
        const double metres = decade * (most >= 5.0 * decade ? 5.0 : most >= 2.0 * decade ? 2.0 : 1.0);
        const Vec2 start(corner_.x(), corner_.y() + scale_ * world_.sizes().y() + 9.0);
        canvas_.line(Line{start, start + Vec2(scale_ * metres, 0.0)}, {pdf::faintInk, 1.2});
        canvas_.text(formatQuantity(metres, Unit::Metres), start + Vec2(scale_ * metres + 4.0, -4.0), 50.0, smallPrint);
    }

private:
    /// Each level is one shape that the worse ones are painted over, so that a viewer shows no seams between cells.
    void paintCells(const DensityMap& map, float DensityCell::* density) const {
        for (std::size_t index = 0; index < serviceLevels; ++index) {
            const auto level = static_cast<ServiceLevel>(index);
            std::vector<Box2> runs;
            for (const DensityCell& cell : map.cells) {
                if (serviceLevelOf(cell.*density, map.use) < level) {
                    continue;
                }
                const Vec2 centre = cell.centre.head<2>();
                const Box2 box(centre.array() - densityCellSize / 2.0, centre.array() + densityCellSize / 2.0);
                if (!runs.empty() && runs.back().corner(Box2::BottomRight) == box.min()) {
                    runs.back().extend(box);
                } else {
                    runs.push_back(box);
                }
            }
            Region shapes(runs.size());
            std::ranges::transform(runs, shapes.begin(), rectangleOf);
            canvas_.fill(onPage(std::move(shapes)), colourOf(level));
        }
    }

    pdf::Canvas& canvas_;
    Box2 world_;
    Vec2 corner_;  ///< The top left one, on the page.
    double scale_; ///< Points in a metre.
};

void paintLegend(pdf::Canvas& canvas, const Box2& room) {
    const double pitch = room.sizes().x() / serviceLevels;
    for (std::size_t index = 0; index < serviceLevels; ++index) {
        const auto level = static_cast<ServiceLevel>(index);
        const Vec2 corner = room.min() + Vec2(pitch * static_cast<double>(index), 0.0);
        canvas.fill(Box2(corner, corner + Vec2(9.0, 9.0)), colourOf(level));
        const bool last = level == ServiceLevel::F;
        canvas.text(fmt::format("{}  {} {:.2f}", letterOf(level), last ? translated("over") : translated("up to"),
                                densestOf(last ? ServiceLevel::E : level, AreaUse::Walkway)),
                    corner + Vec2(13.0, 0.0), pitch - 13.0, {.size = 7.5});
    }
    pdf::TextStyle note = smallPrint;
    note.mostLines = 3;
    canvas.text(
        translated(
            "People/m² on Fruin's scale for walkways; stairs are coloured by his scale for stairs. Exits are outlined "
            "in green, gates are violet, counting lines dashed, and people who did not arrive black dots."),
        room.min() + Vec2(0.0, 14.0), room.sizes().x(), note);
}

} // namespace

void addMaps(pdf::Document& document, const Scenario& scenario, const Results& results, const Storey& storey) {
    std::vector<std::pair<Id, Region>> places{{storey.id, orRefuse(walkableOf(scenario, storey.id))}};
    for (const Stair& stair : scenario.stairs) {
        if (stair.lower == storey.id || stair.upper == storey.id) {
            places.emplace_back(stair.id, Region{stair.footprint()});
        }
    }
    Box2 world;
    for (const auto& [place, floor] : places) {
        for (const Polygon& part : floor) {
            world.extend(boxOf(part));
        }
    }
    if (places.front().second.empty()) {
        return;
    }
    // Side by side if that makes them nearly as large as one above the other.
    const double half = pdf::Document::width / 2.0;
    const auto scaleIn = [&world](double width) {
        return std::min(width / world.sizes().x(), tallestMap / world.sizes().y());
    };
    const bool beside = scaleIn(half - 12.0) >= 0.7 * scaleIn(pdf::Document::width);
    const double scale = scaleIn(beside ? half - 12.0 : pdf::Document::width);
    const double each = captionHeight + scale * world.sizes().y() + scaleBarHeight;
    const double height = (beside ? each : 2.0 * each) + legendHeight;
    document.heading(translated("Level of service: {}", storey.name), height);
    const Box2 room = document.take(height);
    Vec2 corner = room.min();
    for (const auto& [caption, density] : {std::pair{translated("Mean, while anyone was near"), &DensityCell::mean},
                                           {translated("Peak"), &DensityCell::peak}}) {
        document.canvas().text(caption, corner, half, {.size = 8.0, .colour = pdf::faintInk});
        const MapPainter painter(document.canvas(), world, corner + Vec2(0.0, captionHeight), scale);
        for (const auto& [place, floor] : places) {
            painter.paintPlace(floor, place, results, density);
        }
        painter.paintMarks(scenario, results, storey.id);
        painter.paintScaleBar();
        corner += beside ? Vec2(half, 0.0) : Vec2(0.0, each);
    }
    paintLegend(document.canvas(), {Vec2(room.min().x(), room.max().y() - legendHeight), room.max()});
}

} // namespace yardwright
