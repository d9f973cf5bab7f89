#pragma once

#include "editor/app/tool_box.h"
#include "editor/app/yard_workspace.h"
#include "editor/tools/placing_tools.h"
#include "editor/tools/profile_tool.h"
#include "editor/tools/scenery_tool.h"

namespace yardwright {

class DriveTool;

/// The tools of the Yard workspace, which also get input from the profile and the Library.
class YardTools : public ToolBox {
    Q_OBJECT

public:
    YardTools(Document& document, YardWorkspace& workspace);

    /// Activates the scenery tool for the mesh.
    void place(Id mesh);

    [[nodiscard]] DriveTool& driveTool() const { return *driveTool_; }

    void escape() override;

signals:
    /// The user wants to place scenery, but the scene has no mesh.
    void meshNeeded();

private:
    /// A pointer in the profile becomes the same place in plan for a plan tool.
    [[nodiscard]] Pointer pointerOn(const Canvas* canvas, const Pointer& pointer) const override;
    void locate(const Canvas* canvas, const Pointer& pointer) override;

    void connectLibrary();

    /// Where a global position lies in plan, if it is over one of the three views.
    [[nodiscard]] std::optional<Pointer> pointerAtGlobal(const QPointF& position) const;

    YardWorkspace& workspace_;
    ProfileTool profileTool_;
    VehicleTool* vehicleTool_ = nullptr;
    SceneryTool* sceneryTool_ = nullptr;
    DriveTool* driveTool_ = nullptr;
    bool dropCancelled_ = false;
};

} // namespace yardwright
