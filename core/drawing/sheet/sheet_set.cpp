#include "core/drawing/sheet/sheet_set.h"

#include "core/drawing/sheet/plan_sheets.h"
#include "core/drawing/sheet/section_sheets.h"
#include "core/scene/layers.h"

namespace yardwright::sheet {
namespace {

Scene shownOf(const Scene& scene, const SheetOptions& options) {
    Scene shown = withoutHidden(scene);
    if (!options.vehicles) {
        shown.vehicles = {};
    }
    for (const auto& picture : scene.pictures) {
        if (!options.background || !picture->raster) {
            shown.pictures.erase(picture->id);
        }
    }
    if (!options.background) {
        shown.underlays = {};
    }
    return shown;
}

/// The metres that a sheet shows within its match lines.
Vec2 tileSizeOf(const Layout& layout, const SheetOptions& options) {
    return (layout.window.sizes().array() - 2.0 * overlap) * options.scale / 1000.0;
}

/// The paper that is asked for, or else the smallest from A3 on that is large enough.
Layout layoutFor(const SheetOptions& options, const std::function<bool(const Layout&)>& holdsAll) {
    for (const PaperSize paper : {PaperSize::A3, PaperSize::A2, PaperSize::A1}) {
        if (options.paper == PaperSize::Fit && holdsAll(Layout(paper))) {
            return Layout(paper);
        }
    }
    return Layout(options.paper == PaperSize::Fit ? PaperSize::A0 : options.paper);
}

} // namespace

struct SheetSet::Contents {
    Scene scene;
    SheetOptions options;
    Layout layout;
    std::optional<PlanSheets> plan;
    std::vector<std::vector<Panel>> sections;
};

Result<SheetSet> SheetSet::of(const Scene& scene, const SheetOptions& options) {
    const Scene shown = shownOf(scene, options);
    const bool withPlan = options.content != SheetContent::Sections;
    Result<std::vector<Id>> tracks = validateFields(options).and_then([&] { return sectionedTracks(shown, options); });
    if (!tracks || tracks->empty()) {
        return tracks ? fail("there is nothing to draw: no track is shown") : failure(tracks);
    }
    if (options.content == SheetContent::Plan) {
        tracks->clear();
    }
    constexpr double calloutRoom = 22.0; // Millimetres.
    Subject subject = withPlan ? subjectOf(shown, calloutRoom * options.scale / 1000.0) : Subject();
    const std::vector<double> headings = options.northUp || !withPlan ? std::vector{0.0} : headingsFor(subject);
    const Layout layout = layoutFor(options, [&](const Layout& tried) {
        const auto fits = [&](Id id) {
            return panelWidth(shown.tracks.at(id).length(), options) < tried.window.sizes().x() - 2.0 * overlap;
        };
        return withPlan ? tilingOf(subject, headings, tileSizeOf(tried, options)).tiles.size() == 1
                        : std::ranges::all_of(*tracks, fits);
    });
    Tiling tiling = withPlan ? tilingOf(subject, headings, tileSizeOf(layout, options)) : Tiling();
    auto contents = std::make_shared<Contents>(
        Contents{shown, options, layout, std::nullopt, panelsOf(shown, *tracks, layout.window, options)});
    if ((withPlan && tiling.tiles.empty()) || tiling.tiles.size() + contents->sections.size() > mostSheets) {
        return fail("at 1:{} on {} this takes more than the limit of {} sheets; choose a smaller scale, larger paper "
                    "or fewer long sections",
                    options.scale, layout.paper, mostSheets);
    }
    if (withPlan) {
        contents->plan.emplace(shown, std::move(subject), std::move(tiling), options.scale, *tracks);
    }
    return SheetSet(std::move(contents));
}

std::size_t SheetSet::count() const {
    return planCount() + contents_->sections.size();
}

std::size_t SheetSet::planCount() const {
    return contents_->plan ? contents_->plan->count() : 0;
}

const std::string& SheetSet::paper() const {
    return contents_->layout.paper;
}

Sheet SheetSet::draw(std::size_t index, const Typesetter& typesetter) const {
    const auto& [scene, options, layout, plan, sections] = *contents_;
    Particulars particulars{
        translated("Plan"), fmt::format("1:{}", options.scale), options.scale, {}, index + 1, count()};
    Sheet sheet{layout.size};
    if (index < planCount()) {
        particulars.north = plan->north();
        sheet.groups.push_back(plan->planOf(index, layout.window, typesetter));
        if (planCount() > 1) {
            particulars.subject += translated(", part {} of {}", index + 1, planCount());
            sheet.groups.push_back(plan->keyOf(index, layout.key));
        }
        if (!layout.legend.isEmpty()) {
            sheet.groups.push_back(legendOf(scene, layout.legend));
        }
    } else {
        const std::vector<Panel>& panels = sections.at(index - planCount());
        particulars.subject = panels.front().track == panels.back().track
                                  ? translated("Long section of {}", nameOf(scene, panels.front().track))
                                  : translated("Long sections");
        particulars.scales += translated(", heights 1:{:.6g}", 1.0 * options.scale / options.exaggeration);
        for (const Panel& panel : panels) {
            std::ranges::move(drawPanel(scene, panel, options, typesetter), std::back_inserter(sheet.groups));
        }
    }
    sheet.title = particulars.subject;
    sheet.groups.push_back(borderOf(scene, layout, particulars, typesetter));
    return sheet;
}

} // namespace yardwright::sheet
