#pragma once

#include "core/scene/edits/clipboard.h"
#include "editor/app/file_commands.h"
#include "editor/app/spheres/sphere_commands.h"
#include "editor/app/status_line.h"
#include "editor/app/yard_tools.h"

class QStackedWidget;

namespace yardwright {

class CrowdCommands;
class CrowdTools;
class CrowdWorkspace;
class Safekeeping;

/// One window on one scene: the start page at first, then one of the workspaces.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Workspace : std::uint8_t { Yard, Spheres, Crowd };

    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] FileCommands& files() { return files_; }
    [[nodiscard]] Safekeeping& safekeeping() { return *safekeeping_; }
    [[nodiscard]] YardWorkspace& workspace() { return *workspace_; }
    [[nodiscard]] SpheresWorkspace& spheres() { return *spheres_; }
    [[nodiscard]] CrowdWorkspace& crowd() { return *crowd_; }
    [[nodiscard]] const StatusLine& status() const { return *status_; }

    /// From the start page, this begins an empty scene.
    void showWorkspace(Workspace workspace);

private:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

    // In menus.cpp.
    void addFileMenu();
    void addExportMenu(QMenu* menu);
    void addEditMenu();
    void addViewMenu();
    void addToolMenus();
    void addWorkspaceSwitch(QMenu* menu);
    void addHelpMenu();

    void showStartPage();
    void closeScene();
    void addToolBars();
    void connectTools(ToolBox& tools, Workspace workspace);
    void connectCrowd();
    void settleInput();
    void openDropped(const QString& path);
    [[nodiscard]] bool editing() const { return inPlan() || inSpheres(); }
    [[nodiscard]] bool inYard() const;
    [[nodiscard]] bool inSpheres() const;
    [[nodiscard]] bool inCrowd() const;

    /// In one of the two workspaces that have a plan, tools and a 3D view of the scene.
    [[nodiscard]] bool inPlan() const { return inYard() || inCrowd(); }

    // Those of the Crowd workspace while that is on show, and otherwise the Yard's.
    [[nodiscard]] ToolBox& tools() const;
    [[nodiscard]] PlanView& plan() const;
    [[nodiscard]] Viewport3d& viewport() const;

    /// Calls `act` with the workspace, whatever its type.
    template <typename Act>
    void visit(Workspace workspace, Act act) const {
        workspace == Workspace::Yard      ? act(*workspace_)
        : workspace == Workspace::Spheres ? act(*spheres_)
                                          : act(*crowd_);
    }

    Document document_;
    FileCommands files_;
    ActionRegistry actions_;
    Safekeeping* safekeeping_;
    QStackedWidget* pages_;
    YardWorkspace* workspace_;
    SpheresWorkspace* spheres_;
    CrowdWorkspace* crowd_;
    StatusLine* status_;
    std::unique_ptr<YardTools> tools_;
    std::unique_ptr<CrowdTools> crowdTools_;
    std::unique_ptr<CrowdCommands> crowdCommands_;
    std::unique_ptr<SphereCommands> sphereCommands_;
    Workspace shown_ = Workspace::Yard; ///< Once the start page has gone.
    std::set<Workspace> visited_;       ///< Those whose layout has been restored.
    bool fileCameToYard_ = false;
    Clipping clipping_;
};

} // namespace yardwright
