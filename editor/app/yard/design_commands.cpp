#include "editor/app/yard/design_commands.h"

#include "core/scene/edits/fan_levels.h"
#include "editor/app/yard/catalogue_dialog.h"
#include "editor/app/yard/rules_dialog.h"
#include "editor/tools/commands.h"
#include "editor/tools/own_types.h"
#include "widgets/text.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>

namespace yardwright {
namespace {

/// Beside the settings.
QFileInfo catalogueFile() {
    return QFileInfo(QFileInfo(QSettings().fileName()).dir(), "catalogue.json");
}

Result<Catalogue> savedTypes() {
    return catalogueFile().exists() ? readCatalogue(pathOf(catalogueFile().filePath())) : Catalogue{};
}

} // namespace

DesignCommands::DesignCommands(Document& document, FileCommands& files, ActionRegistry& actions, QMenu* menu,
                               const std::function<bool()>& available)
    : QObject(menu), document_(document), files_(files), window_(menu->parentWidget()->window()) {
    // A file that cannot be read is reported when the catalogue is opened, and is never written over.
    ownTypes() = savedTypes().value_or(Catalogue{});
    actions.add(
        menu,
        {"spread-levels",
         tr("Give &levels to the whole fan"),
         {},
         {Qt::CTRL | Qt::Key_L},
         tr("All tracks that branch from the selected one take its profile. Select more tracks to change only those")},
        [this] { spreadLevelsOfSelection(); },
        [this, available] {
            return available() && !selectedIn(document_.scene().tracks, document_.selection()).empty();
        });
    addRulesMenu(actions, menu->addMenu(tr("Design &rules")), available);
    actions.add(
        menu, {"catalogue", tr("Catal&ogue…"), {}, {}, tr("Copy and edit types of turnout and vehicle")},
        [this] { editCatalogue(); }, available);
}

void DesignCommands::addRulesMenu(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& available) {
    for (const RuleSet& set : ruleSets()) {
        QAction* action = actions.add(
            menu,
            {"rules-" + toQString(set.name),
             toQString(set.name + ": " + std::string(translationOf(set.title))),
             {},
             {},
             tr("Check by these rules")},
            [this, &set] { setRules(document_, set); }, available);
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, &set] { action->setChecked(document_.scene().rules == set); });
    }
    menu->addSeparator();
    actions.add(
        menu, {"rules-edit", tr("Edit the rules…"), {}, {}, tr("Change this scene's limits, or save them as a file")},
        [this] {
            if (RulesDialog dialog(document_.scene().rules, files_, window_); dialog.exec() == QDialog::Accepted) {
                setRules(document_, dialog.rules());
            }
        },
        available);
    actions.add(menu, {"rules-file", tr("Rules from a file…")}, [this] { files_.chooseRules(); }, available);
}

void DesignCommands::spreadLevelsOfSelection() {
    const Scene& scene = document_.scene();
    const std::vector<Id> tracks = selectedIn(scene.tracks, document_.selection());
    const std::set<Id> among = tracks.size() > 1 ? std::set(tracks.begin(), tracks.end()) : std::set<Id>{};
    Result<Scene> spread = spreadLevels(scene, tracks.front(), among);
    if (spread && *spread == scene) {
        spread = fail("No track that branches from {} has other levels", nameOf(scene, tracks.front()));
    }
    if (spread) {
        document_.commit(translated("Give levels to the fan"), std::move(*spread), document_.selection());
    } else {
        document_.refuse(spread.error());
    }
}

void DesignCommands::editCatalogue() {
    const Result<Catalogue> saved = savedTypes();
    if (!saved) {
        files_.complain(tr("Your catalogue could not be read. Mend or remove the file."), saved.error());
        return;
    }
    CatalogueDialog dialog(*saved, files_, window_);
    while (dialog.exec() == QDialog::Accepted) {
        QDir().mkpath(catalogueFile().path());
        const Result<void> written = writeCatalogue(dialog.catalogue(), pathOf(catalogueFile().filePath()));
        if (written) {
            ownTypes() = dialog.catalogue();
            emit typesChanged();
            return;
        }
        files_.complain(tr("Your catalogue could not be saved."), written.error());
    }
}

} // namespace yardwright
