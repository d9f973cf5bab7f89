#include "editor/app/saving/safekeeping.h"

#include "core/io/pack/pack.h"
#include "core/io/relinking.h"
#include "editor/app/job.h"
#include "editor/app/saving/autosave.h"
#include "editor/app/saving/recovery_dialog.h"
#include "widgets/panels/banner.h"
#include "widgets/text.h"

#include <QFileDialog>

namespace yardwright {

Safekeeping::Safekeeping(Document& document, FileCommands& files, QWidget& window)
    : QObject(&window), document_(document), files_(files), window_(window), autosave_(new Autosave(document, this)) {
    connect(autosave_, &Autosave::failed, this, [this](const Error& error) {
        emit files_.warned({tr("Autosave has failed, so save your work often. It is tried again after each edit. %1")
                                .arg(toQString(describe({error.cause, AutosaveEntry::folder().toStdString()})))});
    });
}

void Safekeeping::addActions(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& editing) {
    actions.add(
        menu,
        {"pack", tr("&Pack scene…"), {}, {}, tr("Gather the scene and all the files that it uses into one folder")},
        [this] { chooseAndPack(); }, editing);
    QAction* find = actions.add(
        menu,
        {"find-missing",
         tr("&Find missing files…"),
         {},
         {},
         tr("Show where one has gone, and those beside it are found too")},
        [this] { files_.chooseAndRelink(missingFiles(document_.scene()).at(0).owner); },
        [this] { return !missingFiles(document_.scene()).empty(); });
    for (Banner* banner : window_.findChildren<Banner*>()) {
        banner->offer(find);
    }
    actions.add(menu, {"recover", tr("Reco&ver unsaved work…"), {}, {}, tr("From an editor that was stopped")}, [this] {
        if (!offerRecovery()) {
            emit files_.reported(tr("There is no unsaved work to recover"));
        }
    });
}

bool Safekeeping::offerRecovery() {
    std::shared_ptr<AutosaveEntry> entry;
    if (auto entries = AutosaveEntry::takeAbandoned(); entries.empty()) {
        return false;
    } else if (RecoveryDialog dialog(std::move(entries), &window_); dialog.exec() == QDialog::Accepted) {
        entry = dialog.chosen();
    }
    if (!entry || !files_.mayDiscard()) {
        return true;
    }
    const AutosaveOrigin& origin = entry->origin();
    std::optional<Result<LoadedScene>> loaded =
        runJob<LoadedScene>(&window_, tr("Reading %1").arg(origin.name),
                            [&](const Progress& progress) { return loadScene(pathOf(entry->sceneFile()), progress); });
    if (loaded && *loaded) {
        document_.reset(std::move((*loaded)->scene), origin.path, origin.name, origin.fingerprint);
        autosave_->adopt(entry);
        files_.warn((*loaded)->warnings);
        emit files_.reported(tr("Recovered %1; save it to keep it").arg(origin.name));
    } else if (loaded) {
        files_.complain(tr("%1 could not be recovered. Its autosave has been kept.").arg(origin.name), loaded->error());
    }
    return true;
}

void Safekeeping::chooseAndPack() {
    emit files_.sceneNeeded();
    QFileDialog dialog(&window_, tr("Pack the scene into a folder"), files_.folderToWriteIn());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const std::string name = document_.name().toStdString();
    const std::filesystem::path folder = freeFolderIn(pathOf(dialog.selectedFiles().value(0)), name);
    const auto packed = runJob<ExportedFiles>(
        &window_, tr("Packing %1").arg(document_.name()),
        [&, scene = document_.scene()](const Progress& progress) { return packScene(scene, folder, name, progress); });
    if (packed && *packed) {
        files_.warn((*packed)->warnings);
        emit files_.reported(tr("Packed the scene into %1").arg(QFile::decodeName(folder.c_str())));
    } else if (packed) {
        files_.complain(tr("The scene could not be packed, and the folder is as it was."), packed->error());
    }
}

} // namespace yardwright
