// The tool bars, the cover bar and the hints of SphereCommands.

#include "core/scene/cloth/cloth_host.h"
#include "core/scene/edits/cloth_edits.h"
#include "editor/app/spheres/sphere_commands.h"
#include "editor/app/tool_bars.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace yardwright {
namespace {

constexpr int sectionSteps = 200;

/// It leaves the focus, and so the keys, with the view.
template <typename Control>
Control* addControl(QToolBar& bar, Control* control, const QString& name, int width) {
    control->setAccessibleName(name);
    control->setToolTip(name);
    control->setFixedWidth(width);
    control->setFocusPolicy(Qt::TabFocus);
    bar.addWidget(control);
    return control;
}

void showOtherFits(QComboBox& list, const SphereEditor& editor) {
    list.clear();
    for (const auto& fit : editor.fits()) {
        if (fit != editor.fit()) {
            list.addItem(toQString(fit->name), static_cast<std::uint32_t>(fit->id));
        }
    }
    list.setCurrentIndex(editor.compared() ? list.findData(static_cast<std::uint32_t>(editor.compared()->id)) : -1);
    list.setEnabled(editor.fit() && list.count() > 0);
}

/// The slider is for the level of the spheres on show, or for that which the cloth on show lies on.
void showLevel(const SpheresWorkspace& workspace, QLabel& label, QSlider& slider) {
    const Scene& scene = workspace.editor.session().scene();
    const auto cloth = scene.cloths.find(workspace.cloth());
    const auto fit = cloth ? fitUnder(scene, *cloth, cloth->host) : workspace.view->scene().fit;
    slider.setMaximum(fit ? static_cast<int>(fit->tree.levels.size()) - 1 : 0);
    slider.setValue(cloth ? cloth->level : static_cast<int>(workspace.view->scene().level));
    slider.setEnabled(workspace.isEditable() || (cloth && fit));
    label.setText(fit ? SphereCommands::tr("Level %1").arg(slider.value()) : SphereCommands::tr("Level"));
}

void chooseLevel(SpheresWorkspace& workspace, int level) {
    Session& session = workspace.editor.session();
    const auto shown = session.scene().cloths.find(workspace.cloth());
    if (!shown) {
        workspace.editor.setLevel(static_cast<std::size_t>(level));
        return;
    }
    Cloth cloth = *shown;
    cloth.level = level;
    workspace.conclude(session.apply(translated("Set Tree level"), session.scene(),
                                     [&cloth](const Scene& now) { return changeCloth(now, cloth); }));
}

/// A sentence on the first level that reaches below the floor; empty if none is known to.
QString floorFaultOf(const FitSurvey& survey) {
    for (std::size_t level = 0; level < survey.levels().size(); ++level) {
        const LevelSurvey& known = survey.levels()[level];
        if (const std::size_t count = known.coverIsFresh ? known.cover->belowFloor : 0; count > 0) {
            return count == 1
                       ? SphereCommands::tr("1 sphere of level %1 reaches below the floor.").arg(level)
                       : SphereCommands::tr("%1 spheres of level %2 reach below the floor.").arg(count).arg(level);
        }
    }
    return {};
}

std::optional<std::size_t> levelWorseThanRoot(const FitSurvey& survey) {
    const std::vector<LevelSurvey>& levels = survey.levels();
    for (std::size_t level = 1; level < levels.size() && levels[0].metricsAreFresh; ++level) {
        if (levels[level].metricsAreFresh &&
            levels[level].metrics->worstProtrusion > levels[0].metrics->worstProtrusion) {
            return level;
        }
    }
    return std::nullopt;
}

QString proofOf(const FitSurvey& survey, const MeshAsset& mesh) {
    const FitOptions& asked = survey.fit()->options;
    const Lengths lengths(mesh);
    const QString name = toQString(survey.fit()->name);
    const QString gap = toQString(lengths.text(floorGapOf(asked, mesh)));
    if (const std::optional<std::size_t> level = levelWorseThanRoot(survey); level && asked.keepAboveFloor) {
        return SphereCommands::tr(
                   "%1 is proven, but level %2 sticks out further than the root. A floor gap wider than %3 helps.")
            .arg(name, QString::number(*level), gap);
    }
    return SphereCommands::tr("Every level of %4 is proven to cover the %1%2%3.")
        .arg(asked.solid ? SphereCommands::tr("whole solid") : SphereCommands::tr("surface"),
             asked.padding > 0.0 ? SphereCommands::tr(" with %1 of padding").arg(toQString(lengths.text(asked.padding)))
                                 : QString(),
             asked.keepAboveFloor ? SphereCommands::tr(", but for a gap of %1 at the floor").arg(gap) : QString(),
             name);
}

} // namespace

void SphereCommands::addToolBars() {
    QToolBar* bar = addBar(workspace_, "sphere-tools");
    bar->addActions({actions_.at("save"), actions_.at("undo"), actions_.at("redo")});
    bar->addSeparator();
    for (const char* id : {"add-mesh", "fit", "refit", "close-gaps"}) {
        addNamed(*bar, actions_.at(id));
    }
    bar->addSeparator();
    addNamed(*bar, actions_.at("add-sphere"));
    addNamed(*bar, actions_.at("pin"));
    QAction* mirror = workspace_.window()->findChild<QMenu*>("mirror")->menuAction();
    mirror->setIcon(iconNamed("mirror"));
    mirror->setIconText(tr("Mirror"));
    addNamed(*bar, mirror);
    qobject_cast<QToolButton*>(bar->widgetForAction(mirror))->setPopupMode(QToolButton::InstantPopup);
    connect(actions_.at("mirror-x"), &QAction::enabledChanged, mirror, &QAction::setEnabled);
    bar->addActions({actions_.at("duplicate"), actions_.at("delete")});
    bar->addSeparator();
    addNamed(*bar, actions_.at("drop-sheet"));
    bar->addSeparator();
    addNamed(*bar, actions_.at("import-spheres"));
    addNamed(*bar, actions_.at("export-spheres"));
    workspace_.addToolBarBreak();
    addViewBar();

    workspace_.addFitButton(actions_.at("fit"));
    workspace_.addFitButton(actions_.at("refit"));
    for (const char* id :
         {"delete-fit", "export-spheres", "import-spheres", "add-mesh", "relink-mesh", "remove-mesh"}) {
        workspace_.fitList->addAction(actions_.at(id));
    }
    workspace_.tree->addActions(
        {actions_.at("frame"), actions_.at("pin"), mirror, actions_.at("duplicate"), actions_.at("delete")});
    auto* context = new QMenu(&workspace_);
    context->addActions(workspace_.tree->actions());
    connect(&workspace_, &SpheresWorkspace::menuRequested, context, [context] { context->popup(QCursor::pos()); });
}

void SphereCommands::addViewBar() {
    QToolBar* bar = addBar(workspace_, "sphere-views");
    auto* label =
        addControl(*bar, new QLabel, {}, workspace_.fontMetrics().horizontalAdvance(tr("Level %1").arg(100)) + 6);
    label->setIndent(6);
    auto* level = addControl(*bar, new QSlider(Qt::Horizontal), tr("Level"), 130);
    level->setPageStep(1);
    level->setTickPosition(QSlider::TicksBelow);
    bar->addSeparator();
    for (const char* id : {"solid", "translucent", "wire", "heat-map"}) {
        addNamed(*bar, actions_.at(id));
    }
    bar->addSeparator();
    addNamed(*bar, actions_.at("section"));
    auto* axis = addControl(*bar, new QComboBox, tr("Axis of the section"), 48);
    axis->addItems({"X", "Y", "Z"});
    auto* place = addControl(*bar, new QSlider(Qt::Horizontal), tr("Place of the section"), 130);
    place->setRange(0, sectionSteps);
    bar->addSeparator();
    addNamed(*bar, actions_.at("compare"));
    auto* other = addControl(*bar, new QComboBox, tr("Fit to compare with"), 110);
    other->setPlaceholderText(tr("with…"));
    bar->addSeparator();
    addNamed(*bar, actions_.at("worst-protrusion"));

    SphereLook& look = workspace_.look;
    const auto follow = [this](auto* control, auto signal, const std::function<void(int)>& take) {
        connect(control, signal, this, [this, take](int value) {
            take(value);
            workspace_.refresh();
        });
    };
    follow(level, &QSlider::valueChanged, [this](int value) { chooseLevel(workspace_, value); });
    follow(axis, &QComboBox::activated, [&look](int index) {
        look.section = true;
        look.sectionAxis = index;
    });
    follow(place, &QSlider::valueChanged, [&look](int value) {
        look.section = true;
        look.sectionShare = static_cast<double>(value) / sectionSteps;
    });
    follow(other, &QComboBox::activated,
           [this, other](int index) { editor_.compareWith(static_cast<Id>(other->itemData(index).toUInt())); });
    connect(&workspace_, &SpheresWorkspace::refreshed, bar, [=, this, &look] {
        const QSignalBlocker quietLevel(level);
        const QSignalBlocker quietPlace(place);
        const SphereScene& shown = workspace_.view->scene();
        showLevel(workspace_, *label, *level);
        axis->setCurrentIndex(look.sectionAxis);
        axis->setEnabled(shown.mesh != nullptr);
        place->setValue(static_cast<int>(std::lround(look.sectionShare * sectionSteps)));
        place->setEnabled(shown.mesh != nullptr);
        if (QApplication::activePopupWidget() == nullptr) {
            showOtherFits(*other, editor_);
        }
    });
}

void SphereCommands::showCover() {
    using State = StateBar::State;
    StateBar& bar = *workspace_.coverBar;
    const auto mesh = editor_.mesh();
    const FitSurvey* survey = workspace_.survey();
    if (workspace_.runner.isRunning()) {
        bar.display(State::Working, workspace_.runner.activity() + "…", {actions_.at("cancel-fit")});
    } else if (!mesh) {
        bar.display(State::Idle, tr("There is no mesh yet."), {actions_.at("add-mesh")});
    } else if (!mesh->hasTriangles()) {
        bar.display(State::Doubtful, tr("Without the mesh, nothing can be fitted or checked."),
                    {actions_.at("relink-mesh")});
    } else if (const std::optional<Error>& problem = workspace_.surveyor.problem()) {
        bar.display(State::Doubtful, tr("Cover could not be checked: %1").arg(toQString(problem->cause)));
    } else if (!workspace_.surveyor.mesh()) {
        bar.display(State::Waiting, tr("Preparing the mesh…"));
    } else if (survey == nullptr) {
        bar.display(State::Idle,
                    editor_.fits().empty() ? tr("This mesh has no spheres yet.")
                                           : tr("The mesh alone. Choose one of its fits, or make another."),
                    {actions_.at("fit")});
    } else if (const std::optional<std::size_t> level = survey->levelWithGaps(editor_.spheres().level)) {
        const CoverReport& cover = *survey->levels()[*level].cover;
        const QString where = cover.gaps.empty() ? tr("inside the mesh") : tr("on the surface");
        bar.display(State::Bad,
                    tr("Level %1 of %4 has gaps %2, of up to %3. %5")
                        .arg(*level)
                        .arg(where, toQString(workspace_.view->scene().lengths.text(cover.worstGap)),
                             toQString(survey->fit()->name), floorFaultOf(*survey))
                        .trimmed(),
                    {actions_.at("worst-gap"), actions_.at("close-gaps"), actions_.at("refit")});
    } else if (const QString fault = floorFaultOf(*survey); !fault.isEmpty()) {
        bar.display(State::Doubtful, fault, {actions_.at("refit")});
    } else if (survey->isProven()) {
        bar.display(State::Good, proofOf(*survey, *mesh));
    } else {
        bar.display(State::Waiting, tr("Checking the cover…"));
    }
}

QString SphereCommands::hint() const {
    if (workspace_.inGesture()) {
        return tr("Type a number for an exact radius or distance along an axis. Escape cancels.");
    }
    if (workspace_.runner.isRunning()) {
        return tr("You can go on looking meanwhile. Escape cancels, and leaves everything as it was.");
    }
    if (workspace_.cloth() != Id::None) {
        return tr(
            "Drag the sheet to pull it, and beside it to orbit. Choose a fit under Meshes to go back to the spheres.");
    }
    if (workspace_.adding) {
        return tr("Click the mesh to add a sphere to this level; hold Shift to add several. Escape stops.");
    }
    if (hasSelection()) {
        return tr("Drag the sphere or an arrow to move it, and its outline to resize it.") +
               (editor_.spheres().level > 1 ? tr(" It covers only what its parent, drawn dashed, holds too.")
                                            : QString());
    }
    if (workspace_.isEditable()) {
        return tr("Click a sphere to edit it; Shift adds. Drag to orbit, drag with the right button to pan, and turn "
                  "the wheel to zoom.");
    }
    return editor_.mesh() ? tr("Set the fit options and choose Fit. Drag to orbit, and turn the wheel to zoom.")
                          : tr("Drop a mesh file on the window, or choose Add mesh.");
}

} // namespace yardwright
