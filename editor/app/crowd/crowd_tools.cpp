#include "editor/app/crowd/crowd_tools.h"

#include "editor/app/crowd/crowd_workspace.h"
#include "editor/tools/crowd/part_tools.h"
#include "editor/tools/crowd/placing_tools.h"
#include "editor/tools/crowd/station_select_tool.h"
#include "editor/tools/rotate_tool.h"
#include "editor/tools/track_tool.h"
#include "widgets/text.h"

namespace yardwright {

CrowdTools::CrowdTools(Document& document, CrowdWorkspace& workspace)
    : ToolBox(document, *workspace.plan, *workspace.viewport,
              {workspace.outline, workspace.properties, workspace.findings, workspace.timetable}),
      workspace_(workspace) {
    const Id& storey = workspace.storey();
    const auto spec = [](const QString& icon, const QString& text, Qt::Key key, const QString& tip) {
        return ActionSpec{"crowd-" + icon, text, icon, {key}, tip};
    };
    const auto addPart = [&](CrowdObject pattern, Qt::Key key, const QString& purpose,
                             std::vector<std::string_view> keys) {
        const auto kind = static_cast<CrowdKind>(pattern.index());
        add<PartTool>(spec(iconNameOf(kind), toQString(titleOf(kind)), key, purpose), storey, std::move(pattern),
                      purpose.toStdString() + ".", std::move(keys));
    };
    add<StationSelectTool>(
        spec("select", tr("Select"), Qt::Key_V, tr("Select, move and reshape, or pick a person")), storey,
        [&workspace](const Pointer& pointer) { return workspace.pickPerson(pointer); },
        [&workspace] { return workspace.plan->look().trains; });
    add<TrackTool>(spec("track", tr("Track"), Qt::Key_T, tr("Draw a track for a platform to lie along")));
    add<PlatformTool>(spec("platform", tr("Platform"), Qt::Key_P, tr("Make a platform beside a track")), storey);
    add<TrainTool>(spec("train", tr("Train"), Qt::Key_N, tr("Add a train to a platform's timetable")));
    addPart(crowd::Floor{}, Qt::Key_L, tr("People can walk here"), {});
    addPart(crowd::Wall{}, Qt::Key_W, tr("A wall or railing on a floor"), {"thickness", "height"});
    addPart(crowd::Obstacle{}, Qt::Key_O, tr("People walk round it"), {"height"});
    add<StairTool>(spec("stair", tr("Stair"), Qt::Key_S, tr("Join two storeys by stairs or an escalator")), storey);
    addPart(crowd::Gate{}, Qt::Key_G, tr("Ticket gates or a door, from wall to wall"), {"service_time", "passage"});
    add<SourceTool>(spec("source", tr("Source"), Qt::Key_U, tr("People start here")), storey);
    addPart(crowd::Exit{}, Qt::Key_E, tr("People leave here"), {});
    add<WaypointTool>(spec("waypoint", tr("Waypoint"), Qt::Key_Y, tr("Give a group a route")), storey);
    addPart(crowd::CountingLine{}, Qt::Key_C, tr("Measures the flow across it"), {});
    addPart(crowd::CountingArea{}, Qt::Key_A, tr("Measures density and speed"), {"use"});
    add<RotateTool>(spec("rotate", tr("Rotate"), Qt::Key_R, tr("Turn the selection")));
    connect(&document, &Document::replaced, this, [this] { activate("crowd-select"); });
    connect(&workspace, &CrowdWorkspace::viewChanged, this, &ToolBox::showFeedback);
}

void CrowdTools::escape() {
    if (&active() == entries().front().tool.get()) {
        workspace_.selectPerson(0);
    }
    ToolBox::escape();
}

void CrowdTools::locate(const Canvas* /*canvas*/, const Pointer& pointer) {
    const std::string reading = readingAt(document().scene(), workspace_.plan->look(), pointer.at);
    emit located(toQString(reading.empty() ? reading : reading + "   ") + placeText(pointer));
}

} // namespace yardwright
