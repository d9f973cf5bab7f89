// Where the parts of a CrowdWorkspace go, and where its views look.

#include "core/drawing/crowd/person_model.h"
#include "core/scene/bounds.h"
#include "editor/app/crowd/crowd_workspace.h"

#include <QDockWidget>
#include <QEvent>
#include <QSettings>
#include <QSplitter>
#include <QToolBar>
#include <QVBoxLayout>

namespace yardwright {
namespace {

QWidget* stacked(std::initializer_list<QWidget*> widgets) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget == *std::prev(widgets.end()) ? 1 : 0);
    }
    return column;
}

QDockWidget* dockOf(const QWidget* panel) {
    QWidget* holder = panel->parentWidget();
    while (qobject_cast<QDockWidget*>(holder) == nullptr) {
        holder = holder->parentWidget();
    }
    return qobject_cast<QDockWidget*>(holder);
}

/// The station, or until there is one, the yard that it will serve.
Box3 subjectOf(const Scene& scene) {
    const Box3 station = stationBoundsOf(scene);
    return station.isEmpty() ? boundsOf(scene) : station;
}

} // namespace

void CrowdWorkspace::addDocks() {
    plans_->addWidget(variantPlan);
    plans_->addWidget(plan);
    plans_->setChildrenCollapsible(false);
    variantPlan->setAccessibleName(tr("Plan of the variant"));
    variantPlan->hide();
    views_->addWidget(plans_);
    views_->addWidget(viewport);
    views_->setChildrenCollapsible(false);
    setCentralWidget(stacked({banner, stateBar, views_}));
    for (QToolBar* bar : {outlineBar, timetableBar}) {
        bar->setIconSize({16, 16});
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    for (const auto& [name, title, panel] : std::initializer_list<std::tuple<const char*, QString, QWidget*>>{
             {"station-outline", tr("Outline"), stacked({outlineBar, outline})},
             {"crowd-properties", tr("Properties"), properties},
             {"crowd-findings", tr("Findings"), findings},
             {"timetable", tr("Timetable"), stacked({timetableBar, timetable})},
             {"results", tr("Results"), results}}) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setWidget(panel);
    }
    connect(&document_.model(), &SceneModel::findingsChanged, this, [this] {
        const std::size_t count = document_.model().findings().size();
        dockOf(findings)->setWindowTitle(count == 0 ? tr("Findings") : tr("Findings (%1)").arg(count));
    });
    // Their tabs name these two already, and the views need the height.
    for (QDockWidget* dock : {dockOf(timetable), dockOf(results)}) {
        dock->setFeatures(dock->features() | QDockWidget::DockWidgetVerticalTitleBar);
    }
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resetLayout();
}

void CrowdWorkspace::raise(const QWidget* panel) {
    // A floating panel would come up over another workspace.
    if (QDockWidget* dock = dockOf(panel); dock->parentWidget()->isVisible()) {
        dock->show();
        dock->raise();
    }
}

void CrowdWorkspace::resetLayout() {
    const auto place = [this](const QWidget* panel, Qt::DockWidgetArea area) {
        QDockWidget* dock = dockOf(panel);
        dock->setFloating(false);
        addDockWidget(area, dock, Qt::Vertical);
        dock->show();
        return dock;
    };
    const QList<QDockWidget*> docks{place(outline, Qt::LeftDockWidgetArea), place(findings, Qt::LeftDockWidgetArea),
                                    place(properties, Qt::RightDockWidgetArea),
                                    place(timetable, Qt::BottomDockWidgetArea)};
    tabifyDockWidget(docks[3], place(results, Qt::BottomDockWidgetArea));
    docks[3]->raise();
    resizeDocks({docks[0], docks[1], docks[3]}, {440, 260, std::max(175, window()->height() * 23 / 100)}, Qt::Vertical);
    resizeDocks({docks[0], docks[2]}, {215, 255}, Qt::Horizontal);
    viewport->show();
    stacked_.reset();
    arrangeViews();
}

void CrowdWorkspace::arrangeViews() {
    // Platforms are long and thin, so where there is the height, both views get the full width.
    constexpr int tall = 880;
    const Box3 station = stationBoundsOf(document_.scene());
    const bool isLong = station.isEmpty() || station.sizes().x() > 2.2 * station.sizes().y();
    const bool above = stacked_.value_or(window()->height() >= tall && isLong);
    views_->setOrientation(above ? Qt::Vertical : Qt::Horizontal);
    views_->setSizes(above ? QList{1150, 850} : QList{1200, 800});
}

void CrowdWorkspace::saveLayout() const {
    QSettings settings;
    settings.setValue("crowd/docks", saveState());
    settings.setValue("crowd/views", stacked_ ? views_->saveState() : QByteArray());
}

void CrowdWorkspace::restoreLayout() {
    const QSettings settings;
    if (!restoreState(settings.value("crowd/docks").toByteArray())) {
        resetLayout();
    }
    if (views_->restoreState(settings.value("crowd/views").toByteArray())) {
        stacked_ = viewsStacked();
    } else {
        arrangeViews();
    }
}

void CrowdWorkspace::setViewsStacked(bool stacked) {
    stacked_ = stacked;
    arrangeViews();
}

bool CrowdWorkspace::viewsStacked() const {
    return views_->orientation() == Qt::Vertical;
}

void CrowdWorkspace::frame(const Box3& box) {
    plan->frame(box);
    frameIn3d(box);
    following_ = false;
}

void CrowdWorkspace::frameIn3d(const Box3& box) {
    if (box.isEmpty()) {
        viewport->frame(box);
        return;
    }
    // Unlike a yard, a station reads best from its side and from high up, where people do not hide each other.
    const double heading = box.sizes().x() >= box.sizes().y() ? 1.2 : 1.2 + pi / 2.0;
    constexpr double pitch = 0.6;
    OrbitCamera camera(OrbitCamera::Footing::Free);
    camera.resize(viewport->camera().size());
    camera.lookAt(box.center(), 1.0, heading, pitch);
    camera.frame({box.min(), box.max() + personHeight * Vec3::UnitZ()});
    const Vec3 target = camera.eye() + camera.focusDistance() * camera.axes().row(2).transpose();
    viewport->lookAt(target, camera.focusDistance(), heading, pitch);
}

void CrowdWorkspace::frameAll() {
    frame(followed_ = subjectOf(document_.scene()));
    following_ = true;
}

void CrowdWorkspace::frameSelection() {
    const Vec3 around(6.0, 4.0, 0.0);
    if (const crowd::Person* person = plan->look().find(person_)) {
        frame({person->position - around, person->position + around});
    } else if (const Box3 box = boundsOf(document_.scene(), document_.selection()); !box.isEmpty()) {
        frame(box);
    } else {
        frameAll();
    }
}

void CrowdWorkspace::showFirstView() {
    if (!stacked_) {
        arrangeViews();
    }
    frameAll();
    // A whole platform is a thin line in 3D, and its people specks. This looks over the track at the first instead.
    if (const Scene& scene = document_.scene(); !scene.platforms.empty()) {
        const Platform& first = **scene.platforms.begin();
        const Track& track = scene.tracks.at(first.track);
        const TrackPoint near = pointAt(track, std::clamp((first.from + first.to) / 2.0, 0.0, track.length()));
        const double side = first.side == PlatformSide::Left ? 1.0 : -1.0;
        const Vec2 middle =
            Pose{near.position.head<2>(), near.heading}.ahead(0.0, side * (first.edgeOffset + first.width / 3.0));
        viewport->lookAt({middle.x(), middle.y(), scene.storeys.at(first.storey).level + 1.0}, 48.0,
                         near.heading + 0.85 * side, 0.5);
        following_ = false;
    }
}

void CrowdWorkspace::followIn3d() {
    const Box3 bounds = following_ ? subjectOf(document_.scene()) : Box3();
    const auto isMuchSmaller = [&](const Box3& box) {
        return followed_.merged(bounds).diagonal().norm() > 1.1 * box.diagonal().norm();
    };
    if (!bounds.isEmpty() && (followed_.isEmpty() || isMuchSmaller(followed_) || isMuchSmaller(bounds))) {
        frameIn3d(followed_ = bounds);
    }
}

bool CrowdWorkspace::eventFilter(QObject* /*watched*/, QEvent* event) {
    following_ = following_ && event->type() != QEvent::Wheel && event->type() != QEvent::MouseButtonPress;
    if (following_ && event->type() == QEvent::Resize) {
        frameIn3d(followed_);
    }
    return false;
}

} // namespace yardwright
