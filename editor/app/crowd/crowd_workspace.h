#pragma once

#include "editor/app/crowd/crowd_checker.h"
#include "editor/app/crowd/crowd_runner.h"
#include "widgets/crowd/crowd_plan_view.h"
#include "widgets/crowd/results_panel.h"
#include "widgets/crowd/station_outline.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/findings_panel.h"
#include "widgets/panels/state_bar.h"
#include "widgets/panels/timeline.h"
#include "widgets/properties/property_panel.h"
#include "widgets/properties/sheet_table.h"
#include "widgets/viewport3d/viewport3d.h"

#include <QMainWindow>

class QSplitter;
class QToolBar;

namespace yardwright {

/// The views and panels for drawing a station, running its crowd and reading the results.
class CrowdWorkspace : public QMainWindow {
    Q_OBJECT

public:
    explicit CrowdWorkspace(Document& document, QWidget* parent = nullptr);
    ~CrowdWorkspace() override;

    SceneModel variantModel;
    CrowdPlanView* const plan;
    CrowdPlanView* const variantPlan;
    Viewport3d* const viewport;
    StationOutline* const outline;
    QToolBar* const outlineBar;
    PropertyPanel* const properties;
    FindingsPanel* const findings;
    SheetTable* const timetable;
    QToolBar* const timetableBar;
    ResultsPanel* const results;
    Timeline* const timeline;
    StateBar* const stateBar;
    Banner* const banner;

    CrowdRunner runner;
    CrowdChecker checker;

    /// The storey on show, which tools draw on; None while the scene has none. The reference stays good.
    [[nodiscard]] const Id& storey() const { return storey_; }
    void showStorey(Id storey);

    /// The storey, the colours and the map.
    [[nodiscard]] std::vector<Property> viewOptions();

    /// 0 selects nobody.
    void selectPerson(std::uint32_t number);

    /// Selects whoever is at the pointer, or nobody, and says whether there was someone.
    bool pickPerson(const Pointer& pointer);

    /// Runs the crowd, and shows this time as soon as the run has got there.
    void runTo(double time);

    /// Whether anything is still being worked out that will change what it shows.
    [[nodiscard]] bool isBusy() const { return runner.isRunning() || checker.isBusy() || insightJob_.isRunning(); }

    /// Brings a panel out from behind another, or back if it was closed.
    static void raise(const QWidget* panel);

    void frameAll();
    void frameSelection();

    void saveLayout() const;
    void restoreLayout();
    void resetLayout();
    void setViewsStacked(bool stacked);
    [[nodiscard]] bool viewsStacked() const;

signals:
    /// The storey or another of the view options.
    void viewChanged();

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    // In crowd_layout.cpp.
    void addDocks();
    void frame(const Box3& box);
    void showFirstView();
    void followIn3d();
    void frameIn3d(const Box3& box);

    /// Puts the views above or beside each other, as the user has chosen, or else as suits the station.
    void arrangeViews();

    void connectPanels();
    void followSelection();
    void showScene();
    void showProperties();

    // In crowd_playback.cpp.
    void connectPlayback();
    void showRun();
    void showDuration();
    void showResults();
    void showMoment();
    void showVariant();
    void askForInsight();
    void visitStranded(std::size_t index);

    Document& document_;
    QSplitter* views_;
    QSplitter* plans_;
    Id storey_ = Id::None;
    RunStyle style_;
    std::uint32_t person_ = 0;
    std::optional<crowd::Insight> insight_;
    std::optional<double> insightTime_; ///< Of the last that was asked for.
    BackgroundJob insightJob_;
    std::optional<double> wantedTime_;
    std::optional<bool> stacked_; ///< As the user has chosen.
    Box3 followed_;               ///< What the 3D view last framed by itself.
    bool following_ = true;       ///< The 3D view keeps the whole station in sight until the user moves it.
};

} // namespace yardwright
