#pragma once

#include "editor/app/action_registry.h"
#include "editor/app/spheres/sphere_exchange.h"

namespace yardwright {

/// The Spheres menu, and the tool bars and the cover bar that offer its actions. They are available only while their
/// workspace is on show.
class SphereCommands : public QObject {
    Q_OBJECT

public:
    SphereCommands(SpheresWorkspace& workspace, FileCommands& files, ActionRegistry& actions, QMenu* menu);

    /// Call it once the window's own actions exist, such as "undo".
    void addToolBars();

    /// For the Export menu.
    void addExports(QMenu* menu);

    // What the window's own actions do in this workspace.
    [[nodiscard]] bool hasSelection() const;
    void deleteSelection();
    void duplicateSelection();
    void selectAll();

    [[nodiscard]] SphereExchange& exchange() { return exchange_; }

signals:
    void workspaceNeeded();
    void hinted(const QString& hint);

private:
    /// The workspace is refreshed after `run`.
    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run,
                 const std::function<bool()>& available);
    void addSwitch(QMenu* menu, const ActionSpec& spec, const std::function<bool()>& isOn,
                   const std::function<void(bool)>& set, const std::function<bool()>& available);

    void addFitActions(QMenu* menu);
    void addEditActions(QMenu* menu);
    void addViewActions(QMenu* menu);
    void addViewBar();
    void showState();
    void showCover();
    [[nodiscard]] QString hint() const;

    SpheresWorkspace& workspace_;
    SphereEditor& editor_;
    FileCommands& files_;
    ActionRegistry& actions_;
    SphereExchange exchange_;
    std::vector<std::pair<QAction*, std::function<bool()>>> switches_;
};

} // namespace yardwright
