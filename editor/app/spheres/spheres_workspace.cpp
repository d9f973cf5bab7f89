#include "editor/app/spheres/spheres_workspace.h"

#include "core/drawing/spheres/sphere_picking.h"
#include "core/scene/cloth/cloth_host.h"
#include "editor/tools/cloth/carried_sheets.h"
#include "editor/tools/sheets.h"
#include "editor/tools/spheres/sphere_sheet.h"
#include "widgets/text.h"

#include <QHBoxLayout>
#include <fmt/ranges.h>

namespace yardwright {
namespace {

QString captionOf(const SphereScene& scene) {
    if (scene.spheres().empty()) {
        return {};
    }
    const QString name = scene.fit->name.empty() ? SpheresWorkspace::tr("New fit") : toQString(scene.fit->name);
    const std::size_t count = scene.spheres().size();
    return SpheresWorkspace::tr("%1, level %2: %3 %4")
        .arg(name, QString::number(scene.level), QString::number(count),
             count == 1 ? SpheresWorkspace::tr("sphere") : SpheresWorkspace::tr("spheres"));
}

QString noticeFor(const MeshAsset* mesh) {
    if (mesh == nullptr) {
        return SpheresWorkspace::tr(
            "Drop a mesh here to fit spheres to it.\nOBJ, STL, PLY, COLLADA and glTF files are read.");
    }
    if (!mesh->hasTriangles()) {
        return (mesh->model ? SpheresWorkspace::tr("%1 has no faces.")
                            : SpheresWorkspace::tr("%1 is missing or cannot be read.\nIts fits are kept."))
            .arg(toQString(mesh->file.filename().string()));
    }
    return {};
}

} // namespace

SpheresWorkspace::SpheresWorkspace(Document& document, QWidget* parent)
    : QMainWindow(parent), view(new SphereView), comparison(new SphereView),
      coverBar(new StateBar("sphere-fit", "fit")), banner(new Banner), fitList(new FitList), tree(new SphereTreePanel),
      options(new PropertyPanel), properties(new PropertyPanel), errors(new ErrorPanel), editor(document),
      runner(document), document_(document), fitButtons_(new QHBoxLayout) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    addDocks();
    connectPanels();
    connectView();
    connect(&document, &Document::committed, this, [this] {
        // A drag builds on the spheres it began with, so it cannot outlast an undo or another edit.
        dropDrag();
        editor.follow();
        followCloths();
        options->clearRefusal();
        properties->clearRefusal();
        refresh();
    });
    connect(&document, &Document::replaced, this, [this] {
        adding = false;
        editor.restart();
        cloth_ = Id::None;
        refresh();
    });
    connect(&runner, &FitRunner::changed, this, [this] {
        // The runner hears of a commit first, and the editor must not be left behind with what has gone.
        editor.follow();
        cloth_ = Id::None;
        refresh();
    });
    connect(&runner, &FitRunner::progressed, coverBar, &StateBar::setProgress);
    connect(&runner, &FitRunner::failed, banner, [this](const QString& cause) { banner->display({cause}); });
    connect(&surveyor, &Surveyor::learned, this, &SpheresWorkspace::refresh);
}

void SpheresWorkspace::connectPanels() {
    connect(fitList, &FitList::chosen, this, [this](Id id) {
        options->clearRefusal();
        if (document_.scene().cloths.find(id)) {
            showCloth(id);
            return;
        }
        cloth_ = Id::None;
        editor.focus(id);
        refresh();
    });
    connect(tree, &SphereTreePanel::chosen, this, [this](const SphereGroup& spheres) {
        if (isEditable()) {
            editor.select(spheres);
        }
        refresh();
    });
    connect(tree, &QTreeView::doubleClicked, this, &SpheresWorkspace::frameSelection);
    connect(errors, &ErrorPanel::chosen, this, [this](Id fit, std::size_t level) {
        editor.focus(fit);
        editor.setLevel(level);
        refresh();
    });
    for (const PropertyPanel* panel : {options, properties}) {
        connect(panel, &PropertyPanel::entered, this, &SpheresWorkspace::refresh);
        connect(panel, &PropertyPanel::done, view, qOverload<>(&QWidget::setFocus));
    }
}

void SpheresWorkspace::connectView() {
    connect(view, &OrbitView::cameraMoved, comparison, [this] { comparison->follow(*view); });
    connect(comparison, &OrbitView::cameraMoved, view, [this] { view->follow(*comparison); });
    const auto sphereOn = [this](const Ray& ray) {
        const std::optional<SphereHit> hit = isEditable() ? firstHit(view->scene(), ray) : std::nullopt;
        return hit ? hit->sphere : std::nullopt;
    };
    connect(view, &SphereView::clicked, this, [this, sphereOn](const Ray& ray, Qt::KeyboardModifiers modifiers) {
        const bool shift = modifiers.testFlag(Qt::ShiftModifier);
        if (adding) {
            conclude(editor.addOn(view->scene(), ray).map([&] { adding = shift; }));
        } else {
            editor.click(sphereOn(ray), shift);
            properties->clearRefusal();
            refresh();
        }
    });
    connect(view, &SphereView::menuRequested, this, [this, sphereOn](const Ray& ray) {
        if (const auto sphere = sphereOn(ray); sphere && std::ranges::count(editor.spheres().indices, *sphere) == 0) {
            editor.click(sphere, false);
        }
        adding = false;
        refresh();
        emit menuRequested();
    });
    connect(comparison, &SphereView::clicked, this, [this] {
        document_.refuse({translated("This fit is only for comparing: choose it under Meshes to edit it")});
    });
    const auto steer = [this](auto handler) {
        return [this, handler](const auto& input) {
            if (drag_) {
                ((*drag_).*handler)(input);
                refresh();
            }
        };
    };
    connect(view, &SphereView::grabbed, this, [this](Grip grip, const Ray& ray) {
        drag_.emplace(view->scene(), grip, ray);
        refresh();
    });
    connect(view, &SphereView::dragged, this, std::function<void(const Ray&)>(steer(&SphereDrag::move)));
    connect(view, &SphereView::typed, this, std::function<void(char)>(steer(&SphereDrag::type)));
    connect(view, &SphereView::dropped, this, [this] {
        if (const std::optional<SphereDrag> drag = std::exchange(drag_, std::nullopt)) {
            conclude(editor.edit(drag->step(), [&](const SphereTree&) -> Result<EditedTree> {
                if (drag->problem()) {
                    return tl::unexpected(*drag->problem());
                }
                return EditedTree{drag->preview()->tree, editor.spheres()};
            }));
        }
    });
}

void SpheresWorkspace::conclude(const Result<void>& edited) {
    refresh();
    if (!edited) {
        document_.refuse(edited.error());
    }
}

bool SpheresWorkspace::isEditable() const {
    return survey() != nullptr && !runner.isRunning();
}

const FitSurvey* SpheresWorkspace::survey() const {
    const auto fit = editor.fit();
    return fit && surveyor.mesh() && surveyor.watches(fit->id) ? &surveyor.surveyOf(fit->id) : nullptr;
}

void SpheresWorkspace::showCloth(Id cloth) {
    cloth_ = cloth;
    editor.focus(document_.scene().cloths.at(cloth).host);
    refresh();
}

void SpheresWorkspace::followCloths() {
    const Scene& scene = document_.scene();
    for (const auto& each : scene.cloths) {
        cloth_ = !knownCloths_.find(each->id) && scene.meshes.find(each->host) ? each->id : cloth_;
    }
    knownCloths_ = scene.cloths;
    // A tree that is fitted for the cloth does not take its place.
    if (const auto shown = scene.cloths.find(cloth_); shown && editor.mesh() && editor.mesh()->id == shown->host) {
        editor.focus(shown->host);
    }
}

void SpheresWorkspace::dropDrag() {
    if (drag_) {
        drag_.reset();
        view->letGo();
    }
}

void SpheresWorkspace::escape() {
    if (drag_) {
        dropDrag();
    } else if (adding) {
        adding = false;
    } else if (runner.isRunning()) {
        runner.cancel();
    } else {
        editor.click(std::nullopt, false);
    }
    refresh();
}

void SpheresWorkspace::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SpheresWorkspace::refresh() {
    if (!isVisible()) {
        return; // Work in the yard should not pay for this.
    }
    if (drag_ && (runner.isRunning() || editor.spheres() != SphereGroup{view->scene().level, view->scene().selected})) {
        dropDrag();
    }
    const auto mesh = editor.mesh();
    const auto fit = editor.fit();
    const auto sheet = document_.scene().cloths.find(cloth_);
    cloth_ = sheet && mesh && !fit && sheet->host == mesh->id ? cloth_ : Id::None;
    shareHeight();
    watchFits();
    adding = adding && isEditable();
    const FitOptions asked = form.options();
    form.follow(mesh, fit);
    if (form.options() != asked) {
        options->clearRefusal();
    }
    showViews();
    showErrors();
    view->setCloth(document_.scene(), cloth_);
    fitList->display(document_.scene(), cloth_ != Id::None ? cloth_ : fit ? fit->id : mesh ? mesh->id : Id::None);
    const SphereScene& shown = view->scene();
    tree->display(shown.fit, shown.lengths, {shown.level, shown.selected});
    options->display(form.sheet());
    const Scene& scene = document_.scene();
    properties->display(cloth_ != Id::None ? sheetOf(document_, scene, clothSheet(scene, *sheet))
                                           : sphereSheet(editor, shown));
    emit refreshed();
}

void SpheresWorkspace::watchFits() {
    std::vector<Surveyor::Subject> subjects;
    if (editor.fit()) {
        subjects.push_back({drag_ ? drag_->preview() : editor.fit(), editor.spheres().level});
    }
    if (editor.compared()) {
        subjects.push_back({editor.compared(), editor.comparedLevel()});
    }
    for (const auto& fit : editor.fits()) {
        if (fit != editor.fit() && fit != editor.compared()) {
            subjects.push_back({fit});
        }
    }
    constexpr int dragPause = 120; // Milliseconds for which the mouse must rest before cover is checked under it.
    const auto mesh = editor.mesh();
    surveyor.watch(mesh && mesh->hasTriangles() ? mesh->model : nullptr, std::move(subjects), drag_ ? dragPause : 0);
}

SphereScene SpheresWorkspace::sceneOf(const std::shared_ptr<const SphereFit>& fit, std::size_t level) const {
    const auto mesh = editor.mesh();
    if (!mesh) {
        return {};
    }
    SphereScene scene{
        .mesh = surveyor.mesh(), .up = mesh->up, .lengths = Lengths(*mesh), .fit = fit, .level = level, .look = look};
    if (fit && fit != runner.draft()) {
        const LevelSurvey& known = surveyor.surveyOf(fit->id).levels().at(level);
        scene.cover = known.cover;
        scene.metrics = known.metrics;
    }
    return scene;
}

void SpheresWorkspace::showViews() {
    const auto mesh = editor.mesh();
    const auto& draft = runner.draft();
    SphereScene own = draft && mesh && draft->mesh == mesh->id
                          ? sceneOf(draft, draft->tree.levels.size() - 1)
                          : sceneOf(drag_ ? drag_->preview() : editor.fit(), editor.spheres().level);
    own.selected = isEditable() ? editor.spheres().indices : std::vector<std::size_t>();
    SphereScene other = sceneOf(editor.compared(), editor.compared() ? editor.comparedLevel() : 0);
    // One scale for both, or their colours could not be compared.
    const auto worstOf = [](const SphereScene& scene) { return scene.metrics ? scene.metrics->worstProtrusion : 0.0; };
    own.heatTop = other.heatTop = std::max(worstOf(own), worstOf(other));

    const bool comparing = other.fit && other.mesh;
    {
        const QSignalBlocker keepCamera(comparison);
        comparison->setTexts(captionOf(other), {});
        comparison->setScene(comparing ? std::move(other) : SphereScene());
    }
    view->setTexts(captionOf(own), noticeFor(mesh.get()));
    view->setScene(std::move(own));
    view->setAdding(adding);
    view->setReadout(drag_ ? toQString(fmt::format("{}", fmt::join(drag_->readout(), "\n"))) : QString());
    if (comparing && comparison->isHidden()) {
        comparison->follow(*view);
    }
    comparison->setVisible(comparing);
}

void SpheresWorkspace::showErrors() {
    std::vector<ErrorPanel::Entry> entries;
    const auto sheet = document_.scene().cloths.find(cloth_);
    const auto underSheet = sheet ? fitUnder(document_.scene(), *sheet, sheet->host) : nullptr;
    for (const auto& fit : surveyor.mesh() ? editor.fits() : decltype(editor.fits())()) {
        ErrorPanel::Entry& entry = entries.emplace_back(ErrorPanel::Entry{&surveyor.surveyOf(fit->id)});
        entry.isCurrent = fit == editor.fit();
        if (entry.isCurrent || fit == editor.compared()) {
            entry.shownLevel = entry.isCurrent ? editor.spheres().level : editor.comparedLevel();
        } else if (underSheet && fit->id == underSheet->id) {
            entry.isCurrent = true;
            entry.shownLevel = std::min(static_cast<std::size_t>(sheet->level), fit->tree.levels.size() - 1);
        }
    }
    errors->display(entries, view->scene().lengths);
}

void SpheresWorkspace::frameAll() {
    constexpr double clothRoom = 0.1 * Staging::diagonal;
    const Box3 box = view->scene().stagedBounds();
    view->frame(cloth_ == Id::None || box.isEmpty() ? box : grown(box, clothRoom));
}

void SpheresWorkspace::frameSelection() {
    view->frame(view->scene().stagedSelection());
}

void SpheresWorkspace::showCloseUp(const Vec3& place, double size) {
    const Viewpoint from = viewpointOf(view->scene(), place, size);
    view->lookAt(from.target, from.distance, from.heading, from.pitch);
}

void SpheresWorkspace::showWorstProtrusion() {
    const std::shared_ptr<const LevelMetrics> metrics = view->scene().metrics;
    editor.click(metrics->worstSphere, false);
    refresh();
    showCloseUp(metrics->protrusions.at(metrics->worstSphere).place,
                view->scene().spheres()[metrics->worstSphere].sphere.radius);
}

void SpheresWorkspace::showWorstGap() {
    editor.setLevel(survey()->levelWithGaps(editor.spheres().level).value());
    refresh();
    showCloseUp(view->scene().cover->worstPlace, view->scene().cover->worstGap);
}

} // namespace yardwright
