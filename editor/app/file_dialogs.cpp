#include "editor/app/file_commands.h"
#include "widgets/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace yardwright {
namespace {

/// The chosen file, or nothing. The next dialog starts in its folder.
QString choose(QFileDialog& dialog) {
    const QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (!path.isEmpty()) {
        QSettings().setValue("folder", QFileInfo(path).absolutePath());
    }
    return path;
}

} // namespace

QString FileCommands::askToOpen(const QString& title, const QString& filter) {
    QFileDialog dialog(&window_, title, QSettings().value("folder").toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return choose(dialog);
}

QString FileCommands::askToSave(const QString& title, const QString& filter, const QString& extension) {
    emit sceneNeeded();
    const QString folder =
        document_.path().isEmpty() ? QSettings().value("folder").toString() : QFileInfo(document_.path()).path();
    QFileDialog dialog(&window_, title, folder, QString("%1 (*%2)").arg(filter, extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(document_.name() + extension);
    return choose(dialog);
}

bool FileCommands::mayDiscard() {
    emit sceneNeeded();
    if (!document_.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"), tr("Save the changes to %1?").arg(document_.name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::warn(const std::vector<Error>& warnings) {
    QStringList texts;
    for (Error warning : warnings) {
        warning.file = std::filesystem::path(warning.file).filename();
        texts << toQString(describe(warning));
    }
    emit warned(texts);
}

void FileCommands::complain(const QString& title, const Error& error) {
    QMessageBox box(QMessageBox::Warning, tr("Yardwright"), title + "\n\n" + toQString(describe(error)),
                    QMessageBox::Ok, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

} // namespace yardwright
