#pragma once

#include "editor/app/tool_box.h"

namespace yardwright {

class CrowdWorkspace;

/// The tools of the Crowd workspace. They draw on the storey that it shows.
class CrowdTools : public ToolBox {
    Q_OBJECT

public:
    CrowdTools(Document& document, CrowdWorkspace& workspace);

    /// A selected person is let go like any other selection.
    void escape() override;

private:
    /// Also reads out the map.
    void locate(const Canvas* canvas, const Pointer& pointer) override;

    CrowdWorkspace& workspace_;
};

} // namespace yardwright
