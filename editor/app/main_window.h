#pragma once

#include "core/scene/edits/clipboard.h"
#include "editor/app/file_commands.h"
#include "editor/app/spheres/sphere_commands.h"
#include "editor/app/status_line.h"
#include "editor/app/tool_box.h"

class QStackedWidget;

namespace yardwright {

/// One window on one scene: the start page at first, then one of the workspaces.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Workspace : std::uint8_t { Yard, Spheres };

    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] FileCommands& files() { return files_; }
    [[nodiscard]] YardWorkspace& workspace() { return *workspace_; }
    [[nodiscard]] SpheresWorkspace& spheres() { return *spheres_; }
    [[nodiscard]] const StatusLine& status() const { return *status_; }

    /// From the start page, this begins an empty scene.
    void showWorkspace(Workspace workspace);

private:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    // In menus.cpp.
    void addFileMenu();
    void addExportMenu(QMenu* menu);
    void addEditMenu();
    void addViewMenu();
    void addToolMenus();
    void addWorkspaceSwitch(QMenu* menu);
    void addHelpMenu();

    void addToolBars();
    void settleInput();
    void openDropped(const QString& path);
    [[nodiscard]] bool editing() const { return inYard() || inSpheres(); }
    [[nodiscard]] bool inYard() const;
    [[nodiscard]] bool inSpheres() const;

    Document document_;
    FileCommands files_;
    ActionRegistry actions_;
    QStackedWidget* pages_;
    YardWorkspace* workspace_;
    SpheresWorkspace* spheres_;
    StatusLine* status_;
    std::unique_ptr<ToolBox> tools_;
    std::unique_ptr<SphereCommands> sphereCommands_;
    std::set<Workspace> visited_; ///< Those whose layout has been restored.
    bool fileCameToYard_ = false;
    Clipping clipping_;
};

} // namespace yardwright
