#include "editor/app/yard_tools.h"

#include "core/scene/stance.h"
#include "editor/tools/clearance/clearance_tool.h"
#include "editor/tools/clearance/post_tool.h"
#include "editor/tools/end_tools.h"
#include "editor/tools/rotate_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/shunting/drive_tool.h"
#include "editor/tools/site/note_tools.h"
#include "editor/tools/track_tool.h"
#include "editor/tools/yard/construction_tools.h"
#include "editor/tools/yard/route_tool.h"
#include "editor/tools/yard/yard_tool.h"
#include "widgets/panels/layers_panel.h"

namespace yardwright {

YardTools::YardTools(Document& document, YardWorkspace& workspace)
    : ToolBox(document, *workspace.plan, *workspace.viewport,
              {workspace.outline, workspace.layers, workspace.properties, workspace.findings}),
      workspace_(workspace), profileTool_(document) {
    add<SelectTool>({"select", tr("Select"), {}, {Qt::Key_V}, tr("Select, move and reshape")});
    auto* track =
        add<TrackTool>({"track", tr("Track"), {}, {Qt::Key_T}, tr("Draw new track, or extend a track from its end")});
    add<TurnoutTool>({"turnout", tr("Turnout"), {}, {Qt::Key_W}, tr("Insert a turnout, and draw its branch")},
                     [this, track](const Port& heel) {
                         activate("track");
                         track->startFrom(heel);
                     });
    auto* yard = add<YardTool>(
        {"yard", tr("Ladder"), {}, {Qt::Key_Y}, tr("Generate a whole yard: a ladder or a fan of tracks")}, [this] {
            activate("select");
            workspace_.frameSelection();
        });
    connect(this, &ToolBox::activated, this, [this, yard](const QString& id) {
        workspace_.showToolSheet(id == "yard" ? std::function([yard] { return yard->sheet(); }) : nullptr);
    });
    add<HumpTool>({"hump", tr("Hump"), {}, {Qt::Key_H}, tr("Raise a hump on a track")});
    add<ParallelTool>({"parallel", tr("Parallel"), {}, {Qt::Key_P}, tr("Lay tracks beside another")});
    add<CrossoverTool>({"crossover", tr("Crossover"), {}, {Qt::Key_O}, tr("Link two tracks with a pair of turnouts")});
    add<DiamondTool>({"diamond", tr("Diamond or slip"), {}, {Qt::Key_D}, tr("Let two tracks cross on one level")});
    add<RetarderTool>({"retarder", tr("Retarder"), {}, {Qt::Key_E}, tr("Put a rail brake on a track")});
    add<BufferStopTool>({"buffer-stop", tr("Buffer stop"), {}, {Qt::Key_B}, tr("Close the end of a track")});
    add<SplitTool>({"split", tr("Split"), {}, {Qt::Key_S}, tr("Cut a track in two")});
    add<JoinTool>({"join", tr("Join"), {}, {Qt::Key_J}, tr("Join two ends by the best straight, curve or S-curve")});
    add<ClassTool>({"class", tr("Class"), {}, {Qt::Key_C}, tr("Mark a stretch as main, siding, standing or hump")});
    add<RotateTool>({"rotate", tr("Rotate"), {}, {Qt::Key_R}, tr("Turn the selected track or scenery")});
    add<RouteTool>(
        {"route", tr("Route"), {}, {Qt::Key_U}, tr("Show the route between two places, with its reversals")});
    vehicleTool_ = add<VehicleTool>(
        {"vehicle", tr("Vehicles"), {}, {Qt::Key_A}, tr("Place the Library's wagon or locomotive on a track")});
    driveTool_ =
        add<DriveTool>({"drive", tr("Drive"), {}, {Qt::Key_G}, tr("Drive the selected locomotive, or else the first")});
    sceneryTool_ = add<SceneryTool>({"scenery", tr("Scenery"), {}, {Qt::Key_M}, tr("Stand a mesh in the yard")},
                                    [this] { emit meshNeeded(); });
    add<PostTool>({"post", tr("Post"), {}, {Qt::SHIFT | Qt::Key_M}, tr("Stand a post or another box in the yard")});
    add<ClearanceTool>({"clearance-route",
                        tr("Clearance route"),
                        {},
                        {Qt::SHIFT | Qt::Key_U},
                        tr("Sweep a vehicle and its load along a route")},
                       [this] { activate("select"); });
    add<DimensionTool>({"dimension", tr("Dimension"), {}, {Qt::Key_I}, tr("Write the distance between two points")});
    add<CalloutTool>({"callout", tr("Call-out"), {}, {Qt::Key_N}, tr("Write a note that points at a place")}, [this] {
        activate("select");
        workspace_.beginTyping("text");
    });
    add<TwoPointsTool>({"two-points",
                        tr("Scale by two points"),
                        {},
                        {Qt::Key_Q},
                        tr("Scale, turn and place a picture or an underlay")},
                       [this] { activate("select"); });

    addSideView(*workspace.profile, profileTool_);
    connectLibrary();
    connect(workspace.profile, &ProfileView::trackChanged, this, [this](Id shown) { profileTool_.setTrack(shown); });
    connect(&document, &Document::replaced, this,
            [this, &document] { activate(isEmpty(document.scene()) ? "track" : "select"); });
}

void YardTools::place(Id mesh) {
    workspace_.library->choose(mesh);
    sceneryTool_->choose(mesh);
    activate("scenery");
}

void YardTools::escape() {
    dropCancelled_ = true;
    ToolBox::escape();
}

Pointer YardTools::pointerOn(const Canvas* canvas, const Pointer& pointer) const {
    const auto track = document().scene().tracks.find(workspace_.profile->track());
    if (canvas != workspace_.profile || !active().worksAlongTrack() || !track) {
        return pointer;
    }
    return {track->plan.poseAt(pointer.at.x()).point, Vec2::Constant(pointer.pixel.x()), pointer.shift,
            pointer.control};
}

void YardTools::connectLibrary() {
    const LibraryPanel* library = workspace_.library;
    connect(library, &LibraryPanel::choiceChanged, this, [this, library] {
        vehicleTool_->choose(library->type(), library->count());
        showFeedback();
    });
    const auto takeUp = [this, library] { library->mesh() == Id::None ? activate("vehicle") : place(library->mesh()); };
    connect(library, &LibraryPanel::clicked, this, takeUp);
    connect(library, &LibraryPanel::dragStarted, this, [this, takeUp] {
        takeUp();
        dropCancelled_ = false;
    });
    connect(library, &LibraryPanel::dragged, this, [this](const QPointF& position) {
        if (const std::optional<Pointer> pointer = dropCancelled_ ? std::nullopt : pointerAtGlobal(position)) {
            active().move(*pointer);
        } else {
            active().leave();
        }
        showFeedback();
    });
    connect(library, &LibraryPanel::dropped, this, [this](const QPointF& position) {
        if (const std::optional<Pointer> pointer = dropCancelled_ ? std::nullopt : pointerAtGlobal(position)) {
            active().press(*pointer);
            active().release(*pointer);
        }
        activate("select");
    });
}

std::optional<Pointer> YardTools::pointerAtGlobal(const QPointF& position) const {
    const auto within = [&position](const QWidget* view) {
        return view->isVisible() && QRectF(view->rect()).contains(view->mapFromGlobal(position));
    };
    for (const Canvas* canvas : std::initializer_list<const Canvas*>{workspace_.plan, workspace_.profile}) {
        if (within(canvas)) {
            return pointerOn(canvas, canvas->pointerAt(canvas->mapFromGlobal(position)));
        }
    }
    const Viewport3d* viewport = workspace_.viewport;
    std::optional<Vec3> point =
        within(viewport) ? viewport->pointUnder(viewport->mapFromGlobal(position)) : std::nullopt;
    // A mesh goes on the wagon that the mouse is on, and not on the ground behind it.
    const auto object =
        point && &active() == sceneryTool_ ? viewport->objectUnder(viewport->mapFromGlobal(position)) : std::nullopt;
    if (const auto wagon = document().scene().vehicles.find(object ? object->first.id : Id::None)) {
        const Eigen::Isometry3d body = stanceOf(document().scene(), *wagon).body;
        point = body * Vec3((body.inverse() * object->second).x(), 0.0, 0.0);
    }
    constexpr double usualPixel = 0.25; // Metres; perspective has no one scale.
    return point ? std::optional(Pointer{point->head<2>(), Vec2::Constant(usualPixel)}) : std::nullopt;
}

void YardTools::locate(const Canvas* canvas, const Pointer& pointer) {
    if (canvas == workspace_.plan) {
        workspace_.profile->follow();
        ToolBox::locate(canvas, pointer);
    } else {
        emit located(chainageText(workspace_.profile->track(), pointer.at.x()) +
                     tr("level %1 m").arg(pointer.at.y(), 0, 'f', 2));
    }
}

} // namespace yardwright
