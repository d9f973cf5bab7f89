// Saving the scene, without replacing unasked what someone else has written.

#include "core/io/export_files.h"
#include "core/io/fingerprint.h"
#include "editor/app/file_commands.h"
#include "editor/app/job.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace yardwright {
namespace {

enum class Way : std::uint8_t { Overwrite, Elsewhere, Reload, Cancel };

Way askAboutChange(QWidget& window, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const bool there = QFileInfo::exists(path);
    QMessageBox box(QMessageBox::Warning, FileCommands::tr("The file has changed"),
                    there ? FileCommands::tr("%1 has been changed since you opened or saved it.\n\nOverwriting loses "
                                             "that change, and reloading loses yours. Saving under another name keeps "
                                             "both.")
                                .arg(name)
                          : FileCommands::tr("%1 has been deleted or moved since you opened or saved it.").arg(name),
                    QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* elsewhere = box.addButton(FileCommands::tr("Save &as…"), QMessageBox::AcceptRole);
    const QPushButton* overwrite = box.addButton(
        there ? FileCommands::tr("&Overwrite") : FileCommands::tr("&Save it again"), QMessageBox::DestructiveRole);
    const QPushButton* reload =
        there ? box.addButton(FileCommands::tr("&Reload"), QMessageBox::DestructiveRole) : nullptr;
    box.setDefaultButton(elsewhere);
    box.exec();
    const QAbstractButton* chosen = box.clickedButton();
    return chosen == elsewhere         ? Way::Elsewhere
           : chosen == overwrite       ? Way::Overwrite
           : there && chosen == reload ? Way::Reload
                                       : Way::Cancel;
}

bool wantsAnotherPlace(QWidget& window, const QString& name, const Error& error) {
    QMessageBox box(
        QMessageBox::Warning, FileCommands::tr("Yardwright"),
        FileCommands::tr("%1 could not be saved. The scene is still open, and any old file is as it was.").arg(name) +
            "\n\n" + toQString(describe(error)),
        QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* elsewhere = box.addButton(FileCommands::tr("Save &elsewhere…"), QMessageBox::AcceptRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == elsewhere;
}

} // namespace

bool FileCommands::save() {
    emit sceneNeeded();
    return document_.path().isEmpty() ? saveAs() : saveTo(QString(document_.path()));
}

bool FileCommands::saveAs() {
    const QString path = askToSave(tr("Save as"), tr("Yardwright scene"), ".yard");
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path, bool overChanges) {
    const QString name = QFileInfo(path).fileName();
    std::error_code absent;
    const bool own =
        path == document_.path() || std::filesystem::equivalent(pathOf(path), pathOf(document_.path()), absent);
    const std::string expected = own && !overChanges ? document_.fingerprint() : std::string();
    bool changed = false;
    const auto write = [&, scene = document_.scene()](const Progress&) {
        return sceneFile(scene, pathOf(path)).and_then([&](const ExportFile& file) -> Result<std::string> {
            // As late as can be, so that hardly a change can slip between this and the writing.
            changed = !expected.empty() && fingerprintOfFile(file.path) != expected;
            return changed ? std::string()
                           : writeExport(scene, {file}).map([&file](const auto&) { return fingerprintOf(file.bytes); });
        });
    };
    const auto saved = runJob<std::string>(&window_, tr("Saving %1").arg(name), write);
    if (!saved || !*saved) {
        return saved && wantsAnotherPlace(window_, name, saved->error()) && saveAs();
    }
    if (changed) {
        const Way way = askAboutChange(window_, path);
        if (way == Way::Reload) {
            openScene(path);
        }
        return way == Way::Overwrite ? saveTo(path, true) : way == Way::Elsewhere && saveAs();
    }
    remember(path);
    document_.markSaved(path, **saved);
    emit reported(tr("Saved %1").arg(name));
    return true;
}

} // namespace yardwright
