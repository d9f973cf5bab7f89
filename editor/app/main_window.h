#pragma once

#include "core/scene/edits/clipboard.h"
#include "editor/app/file_commands.h"
#include "editor/app/status_line.h"
#include "editor/app/tool_box.h"

class QStackedWidget;

namespace yardwright {

/// One window on one scene: the start page at first, then the workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] FileCommands& files() { return files_; }
    [[nodiscard]] YardWorkspace& workspace() { return *workspace_; }
    [[nodiscard]] const StatusLine& status() const { return *status_; }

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
    void addHelpMenu();

    void addToolBars();
    void settleInput();
    [[nodiscard]] bool editing() const;

    Document document_;
    FileCommands files_;
    ActionRegistry actions_;
    QStackedWidget* pages_;
    YardWorkspace* workspace_;
    StatusLine* status_;
    std::unique_ptr<ToolBox> tools_;
    Clipping clipping_;
};

} // namespace yardwright
