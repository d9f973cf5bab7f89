#include "editor/app/crowd/crowd_workspace.h"

#include "core/camera/station_picking.h"
#include "editor/tools/crowd/choices.h"
#include "editor/tools/crowd/crowd_sheets.h"
#include "editor/tools/sheets.h"

#include <QSplitter>
#include <QToolBar>

namespace yardwright {

CrowdWorkspace::CrowdWorkspace(Document& document, QWidget* parent)
    : QMainWindow(parent), plan(new CrowdPlanView(document.model())), variantPlan(new CrowdPlanView(variantModel)),
      viewport(new Viewport3d), outline(new StationOutline(document.model())), outlineBar(new QToolBar),
      properties(new PropertyPanel), findings(new FindingsPanel(document.model())),
      timetable(new SheetTable(document.model())), timetableBar(new QToolBar), results(new ResultsPanel),
      timeline(new Timeline(this)), stateBar(new StateBar("group", "run")), banner(new Banner), runner(document),
      checker(document.model()), document_(document), views_(new QSplitter), plans_(new QSplitter) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    addDocks();
    connectPanels();
    connectPlayback();
    connect(&document, &Document::replaced, this, [this] {
        checker.restart();
        wantedTime_.reset();
        timeline->setPlaying(false);
        timeline->setTime(0.0);
        showStorey(firstStoreyOf(document_.scene()));
        showFirstView();
    });
}

CrowdWorkspace::~CrowdWorkspace() {
    delete variantPlan; // Before its model.
}

void CrowdWorkspace::connectPanels() {
    const SceneModel* model = &document_.model();
    viewport->mirror(*model);
    viewport->setEmptyNotice(tr("What you draw in the plan appears here."));
    viewport->installEventFilter(this);
    timetable->setAccessibleName(tr("Timetable"));
    timetable->setPlaceholder(tr("No train is due. Click a platform with the Train tool (N), or import a timetable."));
    connect(viewport, &Viewport3d::hovered, this, [this](Id id) { document_.hover({id}); });
    connect(viewport, &Viewport3d::personPicked, this, &CrowdWorkspace::selectPerson);
    connect(model, &SceneModel::sceneChanged, this, &CrowdWorkspace::showMoment);
    connect(model, &SceneModel::selectionChanged, this, &CrowdWorkspace::followSelection);
    connect(&document_, &Document::committed, this, &CrowdWorkspace::showScene);
    connect(properties, &PropertyPanel::entered, this, &CrowdWorkspace::showProperties);
    connect(properties, &PropertyPanel::done, plan, qOverload<>(&QWidget::setFocus));
    connect(timetable, &SheetTable::refused, &document_, &Document::refused);
    connect(outline, &StationOutline::frameRequested, this, &CrowdWorkspace::frameSelection);
    connect(outline, &StationOutline::modelChosen, this, [this] { selectPerson(0); });
    connect(findings, &FindingsPanel::visited, this, [this](const Finding& finding) {
        const Vec3 around(12.0, 8.0, 0.0);
        finding.object.id == Id::None ? frameAll() : frame({finding.position - around, finding.position + around});
    });
    connect(findings, &FindingsPanel::fixRequested, this, [this](const Fix& fix) {
        if (const Result<void> fixed = document_.apply(fix.label, document_.model().scene(), fix.apply); !fixed) {
            document_.refuse(fixed.error());
        }
    });
    for (const auto& [leader, follower] : {std::pair(plan, variantPlan), std::pair(variantPlan, plan)}) {
        for (const auto signal : {&Canvas::zoomed, &Canvas::panned}) {
            connect(leader, signal, follower, [this, from = leader, to = follower] {
                // The variant's plan also zooms when it is first laid out, which must not move the other.
                if (from == plan || from->underMouse()) {
                    to->follow(*from);
                }
            });
        }
    }
}

void CrowdWorkspace::showEvent(QShowEvent* /*event*/) {
    showScene();
}

void CrowdWorkspace::hideEvent(QHideEvent* /*event*/) {
    timeline->setPlaying(false);
}

void CrowdWorkspace::showScene() {
    const Scene& scene = document_.scene();
    storey_ = storeyOrLowest(scene, storey_);
    if (!isVisible()) {
        return;
    }
    outline->display(scene, storey_);
    timetable->display(trainsByArrival(scene),
                       [this, scene](Id train) { return sheetOf(document_, scene, crowdSheet(scene, {train})); });
    properties->clearRefusal();
    showDuration();
    showMoment();
    followIn3d();
    emit viewChanged();
}

void CrowdWorkspace::showStorey(Id storey) {
    if (std::exchange(storey_, storey) != storey) {
        outline->display(document_.scene(), storey_);
        showMoment();
        emit viewChanged();
    }
}

std::vector<Property> CrowdWorkspace::viewOptions() {
    std::vector<Choice> storeys;
    for (const crowd::Storey& each : storeysByLevel(document_.scene())) {
        storeys.insert(storeys.begin(), {keyOf(each.id), each.name});
    }
    if (storeys.empty()) {
        storeys.push_back({keyOf(Id::None), translated("None yet")});
    }
    std::vector<Property> options{{{.key = "shown-storey",
                                    .label = translated("Storey"),
                                    .help = translated("The one on show, which tools draw on"),
                                    .choices = storeys},
                                   keyOf(storey_),
                                   [this](const FieldValue& key) {
                                       showStorey(idOfKey(std::get<std::string>(key)));
                                       return Result<void>();
                                   }}};
    for (const Field<RunStyle>& field : fieldsOf<RunStyle>()) {
        options.push_back({field.info, field.get(style_), [this, &field](const FieldValue& value) {
                               field.set(style_, value);
                               showMoment();
                               return Result<void>();
                           }});
    }
    return options;
}

void CrowdWorkspace::followSelection() {
    const Selection& selection = document_.selection();
    if (!selection.empty()) {
        selectPerson(0);
        showStorey(storeyShowing(document_.scene(), selection.back().id, storey_));
    }
    properties->clearRefusal();
    showProperties();
}

void CrowdWorkspace::showProperties() {
    if (!isVisible()) {
        return;
    }
    const Scene& shown = document_.model().scene();
    if (!document_.selection().empty()) {
        properties->display(sheetOf(document_, shown));
    } else {
        properties->display(
            sheetOf(document_, shown, person_ == 0 ? modelSheet(shown) : personSheet(shown, plan->look())));
    }
}

void CrowdWorkspace::selectPerson(std::uint32_t number) {
    if (std::exchange(person_, number) == number) {
        return;
    }
    insightJob_.cancel();
    insight_.reset();
    insightTime_.reset();
    if (const crowd::Person* person = plan->look().find(number)) {
        document_.select({});
        showStorey(storeyShowing(document_.scene(), person->place, storey_));
    }
    showMoment();
}

bool CrowdWorkspace::pickPerson(const Pointer& pointer) {
    constexpr double reachPixels = 4.0;
    const std::shared_ptr<const crowd::Frame> people = plan->look().frame;
    selectPerson(people ? personAt(document_.scene(), storey_, *people, pointer.at, reachPixels * pointer.pixel.x())
                        : 0);
    return person_ != 0;
}

} // namespace yardwright
