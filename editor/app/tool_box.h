#pragma once

#include "editor/app/action_registry.h"
#include "editor/app/document.h"
#include "editor/tools/tool.h"
#include "widgets/canvas/canvas.h"

namespace yardwright {

class Viewport3d;

/// Holds the tools of a workspace, hands its views' input to the active one, and shows what that gives back.
class ToolBox : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec action;
        std::unique_ptr<Tool> tool;
    };

    /// The select tool is the first.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    void activate(const QString& id);

    [[nodiscard]] Tool& active() const { return *active_; }

    [[nodiscard]] bool inGesture() const;

    /// Takes back the last click of a gesture, or if there is none, the last edit.
    void undo();

    /// Drops the gesture; without one, goes back to the select tool; there, clears the selection.
    virtual void escape();

    void showFeedback();

signals:
    void activated(const QString& id);
    void hinted(const QString& hint);

    /// The user wants the actions for the selection.
    void menuRequested();

    /// Where the mouse is, in words.
    void located(const QString& place);

protected:
    /// The panels work on the committed scene, so going to one ends the gesture.
    ToolBox(Document& document, Canvas& plan, const Viewport3d& viewport, const QList<const QWidget*>& panels);

    /// An action without an icon gets the one named like it.
    template <typename Kind, typename... Arguments>
    Kind* add(ActionSpec action, Arguments&&... arguments) {
        auto tool = std::make_unique<Kind>(document_, std::forward<Arguments>(arguments)...);
        Kind* added = tool.get();
        action.icon = action.icon.isEmpty() ? action.id : action.icon;
        entries_.push_back({std::move(action), std::move(tool)});
        active_ = entries_.front().tool.get();
        return added;
    }

    /// Gives another view than the plan a tool of its own, for when the active one cannot work there.
    void addSideView(Canvas& canvas, Tool& tool);

    /// The pointer as the tool that gets it wants it.
    [[nodiscard]] virtual Pointer pointerOn(const Canvas* /*canvas*/, const Pointer& pointer) const { return pointer; }

    /// Called once a tool has had the pointer. Says where that is.
    virtual void locate(const Canvas* canvas, const Pointer& pointer);

    [[nodiscard]] Document& document() const { return document_; }

    /// A point of the plan in words.
    [[nodiscard]] QString placeText(const Pointer& pointer) const;

    /// The chainage, ready to go before other words; empty if there is no such track.
    [[nodiscard]] QString chainageText(Id track, double distance) const;

private:
    void connectCanvas(Canvas* canvas);

    /// False if there was no gesture.
    bool cancel();

    /// The tool that gets a canvas's input.
    [[nodiscard]] Tool& toolFor(const Canvas* canvas);

    Document& document_;
    Canvas& plan_;
    Canvas* sideView_ = nullptr;
    Tool* sideTool_ = nullptr;
    std::vector<Entry> entries_;
    Tool* active_ = nullptr;
    const Canvas* lastUsed_ = nullptr;
};

} // namespace yardwright
