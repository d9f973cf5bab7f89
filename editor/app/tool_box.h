#pragma once

#include "editor/app/action_registry.h"
#include "editor/app/yard_workspace.h"
#include "editor/tools/placing_tools.h"
#include "editor/tools/profile_tool.h"
#include "editor/tools/scenery_tool.h"
#include "editor/tools/track_tool.h"

namespace yardwright {

/// Holds the tools, hands the views' input to the active one, and shows what it gives back.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(Document& document, YardWorkspace& workspace);

    struct Entry {
        ActionSpec action;
        std::unique_ptr<Tool> tool;
    };

    /// The select tool is the first.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    void activate(const QString& id);

    /// Activates the scenery tool for the mesh.
    void place(Id mesh);

    [[nodiscard]] Tool& active() const { return *active_; }

    [[nodiscard]] bool inGesture() const;

    /// Takes back the last click of a gesture, or if there is none, the last edit.
    void undo();

    /// Drops the gesture; without one, goes back to the select tool; there, clears the selection.
    void escape();

signals:
    void activated(const QString& id);
    void hinted(const QString& hint);

    /// The user wants the actions for the selection.
    void menuRequested();

    /// The user wants to place scenery, but the scene has no mesh.
    void meshNeeded();

    /// Where the mouse is, in words.
    void located(const QString& place);

private:
    template <typename Kind, typename... Arguments>
    Kind* add(ActionSpec action, Arguments... arguments);

    void connectCanvas(Canvas* canvas);
    void connectViewport();
    void connectLibrary();

    /// The tool that gets a canvas's input: in the profile, the active one only if it can work there.
    [[nodiscard]] Tool& toolFor(const Canvas* canvas);

    /// The pointer as the tool wants it: one in the profile becomes the same place in plan for a plan tool.
    [[nodiscard]] Pointer translated(const Canvas* canvas, const Pointer& pointer) const;

    /// Where a global position lies in plan, if it is over one of the three views.
    [[nodiscard]] std::optional<Pointer> pointerAtGlobal(const QPointF& position) const;

    void showFeedback();
    void locate(const Canvas* canvas, const Pointer& pointer);

    Document& document_;
    YardWorkspace& workspace_;
    std::vector<Entry> entries_;
    ProfileTool profileTool_;
    VehicleTool* vehicleTool_ = nullptr;
    SceneryTool* sceneryTool_ = nullptr;
    Tool* active_ = nullptr;
    const Canvas* lastUsed_ = nullptr;
    bool dropCancelled_ = false;
};

} // namespace yardwright
