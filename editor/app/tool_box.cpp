#include "editor/app/tool_box.h"

#include "editor/tools/end_tools.h"
#include "editor/tools/rotate_tool.h"
#include "editor/tools/select_tool.h"
#include "widgets/text.h"

#include <QApplication>

namespace yardwright {

template <typename Kind, typename... Arguments>
Kind* ToolBox::add(ActionSpec action, Arguments... arguments) {
    auto tool = std::make_unique<Kind>(document_, arguments...);
    Kind* added = tool.get();
    action.icon = action.id;
    entries_.push_back({std::move(action), std::move(tool)});
    return added;
}

ToolBox::ToolBox(Document& document, YardWorkspace& workspace)
    : document_(document), workspace_(workspace), profileTool_(document), lastUsed_(workspace.plan) {
    active_ = add<SelectTool>({"select", tr("Select"), {}, {Qt::Key_V}, tr("Select, move and reshape")});
    auto* track =
        add<TrackTool>({"track", tr("Track"), {}, {Qt::Key_T}, tr("Draw new track, or extend a track from its end")});
    add<TurnoutTool>({"turnout", tr("Turnout"), {}, {Qt::Key_W}, tr("Insert a turnout, and draw its branch")},
                     [this, track](const Port& heel) {
                         activate("track");
                         track->startFrom(heel);
                     });
    add<HumpTool>({"hump", tr("Hump"), {}, {Qt::Key_H}, tr("Raise a hump on a track")});
    add<BufferStopTool>({"buffer-stop", tr("Buffer stop"), {}, {Qt::Key_B}, tr("Close the end of a track")});
    add<SplitTool>({"split", tr("Split"), {}, {Qt::Key_S}, tr("Cut a track in two")});
    add<JoinTool>({"join", tr("Join"), {}, {Qt::Key_J}, tr("Make one track of two")});
    add<ClassTool>({"class", tr("Class"), {}, {Qt::Key_C}, tr("Mark a stretch as main, siding, standing or hump")});
    add<RotateTool>({"rotate", tr("Rotate"), {}, {Qt::Key_R}, tr("Turn the selected track or scenery")});
    vehicleTool_ = add<VehicleTool>(
        {"vehicle", tr("Vehicles"), {}, {Qt::Key_A}, tr("Place the Library's wagon or locomotive on a track")});
    sceneryTool_ = add<SceneryTool>({"scenery", tr("Scenery"), {}, {Qt::Key_M}, tr("Stand a mesh in the yard")},
                                    [this] { emit meshNeeded(); });

    connectCanvas(workspace.plan);
    connectCanvas(workspace.profile);
    connectViewport();
    connectLibrary();
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*old*/, const QWidget* now) {
        // These panels work on the committed scene, so going to one ends the gesture.
        for (const QWidget* panel :
             std::initializer_list<const QWidget*>{workspace_.outline, workspace_.properties, workspace_.findings}) {
            if (panel->isAncestorOf(now) && inGesture()) {
                active_->conclude();
                active_->cancel();
                showFeedback();
            }
        }
    });
    connect(workspace.profile, &ProfileView::trackChanged, this, [this](Id shown) { profileTool_.setTrack(shown); });
    connect(&document.model(), &SceneModel::selectionChanged, this, &ToolBox::showFeedback);
    connect(&document, &Document::committed, this, [this] {
        // A gesture builds on the scene it began with, so it cannot outlast an undo or another edit.
        active_->cancel();
        profileTool_.cancel();
        showFeedback();
    });
    connect(&document, &Document::replaced, this,
            [this] { activate(isEmpty(document_.scene()) ? "track" : "select"); });
}

void ToolBox::activate(const QString& id) {
    active_->conclude();
    active_->cancel();
    profileTool_.cancel();
    document_.hover({});
    active_ = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.action.id; })->tool.get();
    workspace_.plan->setCursor(id == "select" ? Qt::ArrowCursor : Qt::CrossCursor);
    workspace_.plan->setFocus();
    lastUsed_ = workspace_.plan;
    emit activated(id);
    showFeedback();
}

void ToolBox::place(Id mesh) {
    workspace_.library->choose(mesh);
    sceneryTool_->choose(mesh);
    activate("scenery");
}

bool ToolBox::inGesture() const {
    return active_->inGesture() || profileTool_.inGesture();
}

void ToolBox::undo() {
    if (active_->stepBack() || profileTool_.stepBack()) {
        showFeedback();
    } else {
        document_.history().undo();
    }
}

void ToolBox::escape() {
    dropCancelled_ = true;
    if (active_->cancel() || profileTool_.cancel()) {
        showFeedback();
    } else if (active_ != entries_.front().tool.get()) {
        activate("select");
    } else {
        document_.select({});
    }
}

Tool& ToolBox::toolFor(const Canvas* canvas) {
    return canvas == workspace_.profile && !active_->worksAlongTrack() ? profileTool_ : *active_;
}

Pointer ToolBox::translated(const Canvas* canvas, const Pointer& pointer) const {
    const auto track = document_.scene().tracks.find(workspace_.profile->track());
    if (canvas != workspace_.profile || !active_->worksAlongTrack() || !track) {
        return pointer;
    }
    return {track->plan.poseAt(pointer.at.x()).point, Vec2::Constant(pointer.pixel.x()), pointer.shift,
            pointer.control};
}

void ToolBox::connectCanvas(Canvas* canvas) {
    const auto forward = [this, canvas](auto signal, auto handler) {
        connect(canvas, signal, this, [this, canvas, handler](const Pointer& pointer) {
            lastUsed_ = canvas;
            (toolFor(canvas).*handler)(translated(canvas, pointer));
            if (canvas == workspace_.plan) {
                workspace_.profile->follow();
            }
            locate(canvas, pointer);
            showFeedback();
        });
    };
    forward(&Canvas::pressed, &Tool::press);
    forward(&Canvas::moved, &Tool::move);
    forward(&Canvas::released, &Tool::release);
    forward(&Canvas::doubleClicked, &Tool::doubleClick);
    connect(canvas, &Canvas::confirmed, this, [this, canvas] {
        toolFor(canvas).confirm();
        showFeedback();
    });
    connect(canvas, &Canvas::rightClicked, this, [this, canvas](const Pointer& pointer) {
        Tool& tool = toolFor(canvas);
        if (tool.inGesture()) {
            tool.confirm();
        } else if (active_ != entries_.front().tool.get()) {
            activate("select");
        } else {
            // Pressing and letting go without a release selects what is under the mouse, or keeps it selected.
            tool.press(pointer);
            tool.cancel();
            emit menuRequested();
        }
        showFeedback();
    });
    connect(canvas, &Canvas::left, this, [this, canvas] {
        toolFor(canvas).leave();
        emit located({});
        showFeedback();
    });
    connect(canvas, &Canvas::zoomed, this, &ToolBox::showFeedback);
    canvas->setTypist([this, canvas](char character) {
        const bool used = toolFor(canvas).type(character);
        showFeedback();
        return used;
    });
}

void ToolBox::connectViewport() {
    connect(workspace_.viewport, &Viewport3d::picked, this, [this](const Pick& pick, Qt::KeyboardModifiers modifiers) {
        active_->conclude();
        active_->cancel();
        document_.select(afterClick(document_.selection(), pick, modifiers.testFlag(Qt::ShiftModifier)));
    });
}

void ToolBox::connectLibrary() {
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
            active_->move(*pointer);
        } else {
            active_->leave();
        }
        showFeedback();
    });
    connect(library, &LibraryPanel::dropped, this, [this](const QPointF& position) {
        if (const std::optional<Pointer> pointer = dropCancelled_ ? std::nullopt : pointerAtGlobal(position)) {
            active_->press(*pointer);
            active_->release(*pointer);
        }
        activate("select");
    });
}

std::optional<Pointer> ToolBox::pointerAtGlobal(const QPointF& position) const {
    const auto within = [&position](const QWidget* view) {
        return view->isVisible() && QRectF(view->rect()).contains(view->mapFromGlobal(position));
    };
    for (const Canvas* canvas : std::initializer_list<const Canvas*>{workspace_.plan, workspace_.profile}) {
        if (within(canvas)) {
            return translated(canvas, canvas->pointerAt(canvas->mapFromGlobal(position)));
        }
    }
    const Viewport3d* viewport = workspace_.viewport;
    const std::optional<Vec3> point =
        within(viewport) ? viewport->pointUnder(viewport->mapFromGlobal(position)) : std::nullopt;
    constexpr double usualPixel = 0.25; // Metres; perspective has no one scale.
    return point ? std::optional(Pointer{point->head<2>(), Vec2::Constant(usualPixel)}) : std::nullopt;
}

void ToolBox::showFeedback() {
    for (Canvas* canvas : std::initializer_list<Canvas*>{workspace_.plan, workspace_.profile}) {
        const Tool& own = canvas == workspace_.plan ? *active_ : profileTool_;
        ToolOverlay overlay{own.handles(document_.model().scene(), 1.0 / canvas->view().scale.x())};
        const DrawList& drawn = own.feedback().overlay;
        overlay.drawing.paths.insert(overlay.drawing.paths.end(), drawn.paths.begin(), drawn.paths.end());
        overlay.drawing.marks.insert(overlay.drawing.marks.end(), drawn.marks.begin(), drawn.marks.end());
        overlay.figures = toolFor(canvas).feedback().readout.lines();
        overlay.problem = toolFor(canvas).feedback().problem;
        canvas->setOverlay(std::move(overlay));
    }
    emit hinted(toQString(toolFor(lastUsed_).hint()));
}

void ToolBox::locate(const Canvas* canvas, const Pointer& pointer) {
    const Scene& scene = document_.model().scene();
    std::optional<TrackPlace> place = TrackPlace{workspace_.profile->track(), pointer.at.x()};
    QString text = tr("level %1 m").arg(pointer.at.y(), 0, 'f', 2);
    if (canvas == workspace_.plan) {
        place = nearestTrack(scene, pointer.at, 12.0 * pointer.pixel.x());
        text = tr("E %1  N %2").arg(pointer.at.x(), 0, 'f', 2).arg(pointer.at.y(), 0, 'f', 2);
    }
    const auto track = place ? scene.tracks.find(place->track) : nullptr;
    if (place && track) {
        text.prepend(toQString(formatChainage(chainageAt(*track, place->distance))) + "   ");
    }
    emit located(text);
}

} // namespace yardwright
