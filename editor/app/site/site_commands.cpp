#include "editor/app/site/site_commands.h"

#include "core/io/site/site_files.h"
#include "core/scene/bounds.h"
#include "core/scene/layers.h"
#include "editor/app/job.h"
#include "editor/app/site/sheet_dialog.h"
#include "widgets/panels/layers_panel.h"
#include "widgets/text.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace yardwright {
namespace {

SheetOptions rememberedOptions() {
    SheetOptions options;
    for (const Field<SheetOptions>& field : fieldsOf<SheetOptions>()) {
        const QVariant kept = QSettings().value("sheets/" + toQString(field.info.key));
        const std::array<FieldValue, 3> readings{kept.toDouble(), kept.toBool(), kept.toString().toStdString()};
        if (const FieldValue& value = readings.at(field.get(options).index());
            kept.isValid() && validate(field.info, value)) {
            field.set(options, value);
        }
    }
    return options;
}

void remember(const SheetOptions& options) {
    for (const Field<SheetOptions>& field : fieldsOf<SheetOptions>()) {
        const std::string text =
            std::visit([](const auto& value) { return fmt::to_string(value); }, field.get(options));
        QSettings().setValue("sheets/" + toQString(field.info.key), toQString(text));
    }
}

} // namespace

SiteCommands::SiteCommands(Document& document, YardWorkspace& workspace, YardTools& tools, FileCommands& files,
                           ActionRegistry& actions, QMenu* menu, const std::function<bool()>& inYard)
    : QObject(&tools), document_(document), workspace_(workspace), tools_(tools), files_(files) {
    const auto addOpener = [&](const ActionSpec& spec, const QString& filter, auto add) {
        const auto run = [this, title = spec.tip, filter, add] {
            if (const QString path = files_.askToOpen(title, filter); !path.isEmpty()) {
                (this->*add)(path);
            }
        };
        actions.add(menu, spec, run, inYard);
    };
    addOpener({"add-picture", tr("Add background &picture…"), "picture", {}, tr("Lay a map or a scan under the plan")},
              FileCommands::pictureFilter(), &SiteCommands::addPicture);
    addOpener(
        {"add-underlay", tr("Add DXF &underlay…"), "underlay", {}, tr("Lay a drawing under the plan, to snap to")},
        FileCommands::drawingFilter(), &SiteCommands::addUnderlay);
    for (const char* id : {"two-points", "dimension", "callout"}) {
        for (QObject* holder : actions.at(id)->associatedObjects()) {
            if (auto* other = qobject_cast<QMenu*>(holder)) {
                other->removeAction(actions.at(id));
            }
        }
        menu->addAction(actions.at(id));
    }
    menu->insertSeparator(actions.at("dimension"));
    menu->addSeparator();
    auto* button = new QToolButton;
    button->setDefaultAction(actions.add(
        menu, {"new-layer", tr("New &layer"), "layer", {}, tr("With the selected track, scenery and notes on it")},
        [this] { addLayer(); }, inYard));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    workspace.layers->parentWidget()->layout()->addWidget(button);
    connect(workspace.layers, &LayersPanel::changeRequested, this, &SiteCommands::changeLayer);
    connect(&files, &FileCommands::pictureChosen, this, &SiteCommands::addPicture, Qt::QueuedConnection);

    auto* scale = new QAction(tr("Scale by two points"), this);
    auto* other = new QAction(tr("Relink file…"), this);
    connect(scale, &QAction::triggered, this, [this] { tools_.activate("two-points"); });
    connect(other, &QAction::triggered, this, [this] { files_.chooseAndRelink(selectedFile()); });
    for (QAction* action : {scale, other}) {
        action->setVisible(false);
        connect(&document.model(), &SceneModel::selectionChanged, action,
                [this, action] { action->setVisible(selectedFile() != Id::None); });
        workspace.properties->addButton(action);
    }
}

Id SiteCommands::selectedFile() const {
    const Id id = document_.selection().size() == 1 ? document_.selection().front().id : Id::None;
    return document_.scene().pictures.find(id) || document_.scene().underlays.find(id) ? id : Id::None;
}

template <typename Loaded>
std::optional<Loaded> SiteCommands::load(const QString& path,
                                         const std::function<Result<Loaded>(const Progress&)>& work) {
    emit files_.sceneNeeded();
    const QString name = QFileInfo(path).fileName();
    const std::optional<Result<Loaded>> loaded = runJob<Loaded>(workspace_.window(), tr("Reading %1").arg(name), work);
    if (loaded && !*loaded) {
        files_.complain(tr("%1 could not be read.").arg(name), loaded->error());
    }
    return loaded && *loaded ? std::optional(**loaded) : std::nullopt;
}

void SiteCommands::addPicture(const QString& path) {
    auto loaded = load<LoadedPicture>(path, [&path](const Progress& each) { return loadPicture(pathOf(path), each); });
    if (!loaded) {
        return;
    }
    if (!loaded->placed) {
        // Until it is scaled, it fills the view.
        SitePicture& picture = loaded->picture;
        const Box2 view = workspace_.plan->view().visible();
        const double factor = 0.9 * view.sizes().cwiseQuotient(Vec2(picture.width, picture.height)).minCoeff();
        picture.setPose({view.center()});
        picture.width *= factor;
        picture.height *= factor;
    }
    showAdded(translated("Add picture"), yardwright::addPicture(document_.scene(), loaded->picture), loaded->warnings);
    tools_.activate(loaded->placed ? "select" : "two-points");
}

void SiteCommands::addUnderlay(const QString& path) {
    if (const auto loaded = load<LoadedUnderlay>(
            path, [&path](const Progress& each) { return loadUnderlay(pathOf(path), {}, each); })) {
        showAdded(translated("Add underlay"), yardwright::addUnderlay(document_.scene(), loaded->underlay),
                  loaded->warnings);
        tools_.activate("select");
    }
}

void SiteCommands::showAdded(const std::string& step, Result<Scene> scene, std::vector<Error> warnings) {
    if (!scene) {
        document_.refuse(scene.error());
        return;
    }
    constexpr double oneSite = 20e3;
    const Id id = scene->lastId;
    const Box3 own = boundsOf(*scene, Pick{id});
    if (const Box3 rest = boundsOf(document_.scene()); !rest.isEmpty() && rest.exteriorDistance(own) > oneSite) {
        warnings.push_back({translated("{} lies {:.0f} km from the rest of the scene; nothing converts coordinates",
                                       nameOf(*scene, id), rest.exteriorDistance(own) / 1000.0)});
    }
    document_.commit(step, std::move(*scene), {{id}});
    files_.warn(warnings, [id](const Scene& now) { return contains(now, id); });
    workspace_.plan->frame(own);
    workspace_.showPanel(workspace_.layers);
}

void SiteCommands::addLayer() {
    emit files_.sceneNeeded();
    const Id id = document_.scene().nextId();
    const Scene scene = yardwright::addLayer(document_.scene(), translated("Layer 1"));
    document_.commit(translated("New layer"), moveToLayer(scene, document_.selection(), id), {{id}});
    if (document_.scene().layers.find(id)) {
        workspace_.showPanel(workspace_.layers);
        workspace_.beginTyping("name");
    }
}

void SiteCommands::changeLayer(const SiteLayer& layer) {
    emit files_.sceneNeeded();
    Scene scene = document_.scene();
    const bool hiding = scene.layers.at(layer.id).hidden != layer.hidden;
    scene.layers.put(layer);
    document_.commit(hiding ? (layer.hidden ? translated("Hide layer") : translated("Show layer"))
                            : (layer.locked ? translated("Lock layer") : translated("Unlock layer")),
                     std::move(scene), document_.selection());
}

void exportSheets(Document& document, FileCommands& files, QWidget& window, const ExportFormat& format) {
    emit files.sceneNeeded();
    ExportOptions options{.format = format.name, .sheets = rememberedOptions()};
    {
        SheetDialog dialog(document.scene(), options.sheets, document.name(), &window);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        options.sheets = dialog.options();
        Scene scene = document.scene();
        scene.titleBlock = dialog.titleBlock();
        document.commit(translated("Change title block"), std::move(scene), document.selection());
    }
    remember(options.sheets);
    files.exportAs(toQString(format.title), toQString(format.extension), options);
}

} // namespace yardwright
