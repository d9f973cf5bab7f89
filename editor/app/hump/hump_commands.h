#pragma once

#include "editor/app/action_registry.h"
#include "editor/app/file_commands.h"

namespace yardwright {

class CutListCommands;
class HumpModel;
class HumpRunner;
class YardWorkspace;

/// The Hump menu, and the work behind the Hump and Cut list panels.
class HumpCommands : public QObject {
    Q_OBJECT

public:
    /// `inYard` says whether the Yard workspace is on show. The Hump tool and the action that plays a cut list must be
    /// among the actions already.
    HumpCommands(Document& document, YardWorkspace& workspace, FileCommands& files, ActionRegistry& actions,
                 QMenu* menu, const std::function<bool()>& inYard);

    /// Reads a file as the cut list. False if the scene has no hump, and so no use for one.
    bool takeCutList(const QString& path);

private:
    void addStudyActions(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& inYard);
    void addRunActions(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& inYard);
    void addExports(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& inYard);
    void connectPanels();
    void markRouteInPlan();

    /// Brings the figures and the curves into sight.
    void showStudy();
    void showCutList();
    void makeRoomForFigures();
    void makeRoomBelow();

    void showRoute(Id track);
    void showObject(Id object);
    void showSettings();
    void design();

    Document& document_;
    YardWorkspace& workspace_;
    FileCommands& files_;
    HumpModel& hump_;
    HumpRunner* runner_;
    CutListCommands* list_ = nullptr;
    QByteArray layoutBeforeStudy_; ///< Comes back with a scene that has no hump.
};

} // namespace yardwright
