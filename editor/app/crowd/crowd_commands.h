#pragma once

#include "editor/app/action_registry.h"
#include "editor/app/crowd/crowd_exchange.h"

namespace yardwright {

class CrowdTools;
class CrowdWorkspace;

/// The Crowd menu, and the bars that offer its actions. They are available only while their workspace is on show.
class CrowdCommands : public QObject {
    Q_OBJECT

public:
    CrowdCommands(Document& document, CrowdWorkspace& workspace, CrowdTools& tools, FileCommands& files,
                  ActionRegistry& actions, QMenu* menu);

    /// For the Export menu.
    void addExports(QMenu* menu);

    /// Call it once the window's own actions and the exports exist.
    void addToolBars();

    [[nodiscard]] CrowdExchange& exchange() { return exchange_; }

private:
    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run,
                 const std::function<bool()>& available = {});
    void addTools(QMenu* menu);
    void addEditActions(QMenu* menu);
    void addRunActions(QMenu* menu);
    void addPlaybackActions(QMenu* menu);

    /// Commits an edit that adds an object, and selects that.
    void addObject(const std::string& step, const std::function<Result<Scene>(const Scene&)>& edit);
    void addTrain();
    void changeStorey(int steps);
    void run();
    void playOrPause();

    // In crowd_bars.cpp.
    void addOptionBars();
    void addTimelineBar();
    void addPanelActions();
    void showState();
    void showOutcome();

    Document& document_;
    CrowdWorkspace& workspace_;
    CrowdTools& tools_;
    FileCommands& files_;
    ActionRegistry& actions_;
    CrowdExchange exchange_;
};

} // namespace yardwright
