#include "editor/app/tool_box.h"

#include "core/scene/nearest.h"
#include "widgets/text.h"
#include "widgets/viewport3d/viewport3d.h"

#include <QApplication>

namespace yardwright {

ToolBox::ToolBox(Document& document, Canvas& plan, const Viewport3d& viewport, const QList<const QWidget*>& panels)
    : document_(document), plan_(plan), lastUsed_(&plan) {
    connectCanvas(&plan);
    connect(&viewport, &Viewport3d::picked, this, [this](const Pick& pick, Qt::KeyboardModifiers modifiers) {
        active_->conclude();
        active_->cancel();
        document_.select(afterClick(document_.selection(), pick, modifiers.testFlag(Qt::ShiftModifier)));
    });
    connect(qApp, &QApplication::focusChanged, this, [this, panels](const QWidget* /*old*/, const QWidget* now) {
        for (const QWidget* panel : panels) {
            if (panel->isAncestorOf(now) && inGesture()) {
                active_->conclude();
                active_->cancel();
                showFeedback();
            }
        }
    });
    connect(&document.model(), &SceneModel::selectionChanged, this, &ToolBox::showFeedback);
    connect(&document, &Document::committed, this, [this] {
        // A gesture builds on the scene it began with, so it cannot outlast an undo or another edit.
        cancel();
        showFeedback();
    });
}

void ToolBox::addSideView(Canvas& canvas, Tool& tool) {
    sideView_ = &canvas;
    sideTool_ = &tool;
    connectCanvas(&canvas);
}

bool ToolBox::cancel() {
    const bool atSide = sideTool_ != nullptr && sideTool_->cancel();
    return active_->cancel() || atSide;
}

void ToolBox::activate(const QString& id) {
    active_->conclude();
    cancel();
    document_.hover({});
    active_ = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.action.id; })->tool.get();
    plan_.setCursor(active_ == entries_.front().tool.get() ? Qt::ArrowCursor : Qt::CrossCursor);
    if (plan_.isVisible()) {
        plan_.setFocus();
    }
    lastUsed_ = &plan_;
    emit activated(id);
    showFeedback();
}

bool ToolBox::inGesture() const {
    return active_->inGesture() || (sideTool_ != nullptr && sideTool_->inGesture());
}

void ToolBox::undo() {
    if (active_->stepBack() || (sideTool_ != nullptr && sideTool_->stepBack())) {
        showFeedback();
    } else {
        document_.history().undo();
    }
}

void ToolBox::escape() {
    if (cancel()) {
        showFeedback();
    } else if (active_ != entries_.front().tool.get()) {
        activate(entries_.front().action.id);
    } else {
        document_.select({});
    }
}

Tool& ToolBox::toolFor(const Canvas* canvas) {
    return canvas == sideView_ && !active_->worksAlongTrack() ? *sideTool_ : *active_;
}

void ToolBox::connectCanvas(Canvas* canvas) {
    const auto forward = [this, canvas](auto signal, auto handler) {
        connect(canvas, signal, this, [this, canvas, handler](const Pointer& pointer) {
            lastUsed_ = canvas;
            (toolFor(canvas).*handler)(pointerOn(canvas, pointer));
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
            activate(entries_.front().action.id);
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

void ToolBox::showFeedback() {
    const auto show = [this](Canvas& canvas, const Tool& own) {
        ToolOverlay overlay{own.handles(document_.model().scene(), 1.0 / canvas.view().scale.x())};
        const DrawList& drawn = own.feedback().overlay;
        overlay.drawing.paths.insert(overlay.drawing.paths.end(), drawn.paths.begin(), drawn.paths.end());
        overlay.drawing.marks.insert(overlay.drawing.marks.end(), drawn.marks.begin(), drawn.marks.end());
        overlay.figures = toolFor(&canvas).feedback().readout.lines();
        overlay.problem = toolFor(&canvas).feedback().problem;
        canvas.setOverlay(std::move(overlay));
    };
    show(plan_, *active_);
    if (sideView_ != nullptr) {
        show(*sideView_, *sideTool_);
    }
    emit hinted(toQString(toolFor(lastUsed_).hint()));
}

QString ToolBox::chainageText(Id track, double distance) const {
    const auto found = document_.model().scene().tracks.find(track);
    return found ? toQString(formatChainage(chainageAt(*found, distance))) + "   " : QString();
}

void ToolBox::locate(const Canvas* /*canvas*/, const Pointer& pointer) {
    emit located(placeText(pointer));
}

QString ToolBox::placeText(const Pointer& pointer) const {
    const TrackPlace place =
        nearestTrack(document_.model().scene(), pointer.at, 12.0 * pointer.pixel.x()).value_or(TrackPlace{});
    return chainageText(place.track, place.distance) +
           tr("E %1  N %2").arg(pointer.at.x(), 0, 'f', 2).arg(pointer.at.y(), 0, 'f', 2);
}

} // namespace yardwright
