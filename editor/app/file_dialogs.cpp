#include "core/io/mesh_file.h"
#include "core/io/mesh_sources.h"
#include "core/io/site/site_files.h"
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

/// It does not offer to replace a mesh's file, which would then be refused.
class SaveDialog : public QFileDialog {
public:
    SaveDialog(const Document& document, QWidget* parent, const QString& title, const QString& folder,
               const QString& filter)
        : QFileDialog(parent, title, folder, filter), document_(document) {
        setAcceptMode(AcceptSave);
    }

protected:
    void accept() override {
        if (!protectSources(document_.scene(), {pathOf(selectedFiles().value(0))})) {
            done(Accepted);
        } else {
            QFileDialog::accept();
        }
    }

private:
    const Document& document_;
};

QString patternsOf(const std::vector<std::string>& extensions) {
    QStringList patterns;
    for (const std::string& extension : extensions) {
        patterns << "*" + toQString(extension);
    }
    return patterns.join(' ');
}

} // namespace

QString FileCommands::meshFilter() {
    return tr("Meshes (%1);;All files (*)").arg(patternsOf(meshExtensions()));
}

QString FileCommands::pictureFilter() {
    return tr("Pictures (%1);;All files (*)").arg(patternsOf(pictureExtensions()));
}

QString FileCommands::drawingFilter() {
    return tr("DXF drawings (*.dxf);;All files (*)");
}

QString FileCommands::askToOpen(const QString& title, const QString& filter) {
    QFileDialog dialog(&window_, title, QSettings().value("folder").toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return choose(dialog);
}

QString FileCommands::folderToWriteIn() const {
    const QString folder =
        document_.path().isEmpty() ? QSettings().value("folder").toString() : QFileInfo(document_.path()).path();
    // That of the installed examples, for one, is read-only.
    return folder.isEmpty() || QFileInfo(folder).isWritable() ? folder : QDir::homePath();
}

QString FileCommands::askToSave(const QString& title, const QString& filter, const QString& extension,
                                const QString& name) {
    emit sceneNeeded();
    SaveDialog dialog(document_, &window_, title, folderToWriteIn(), QString("%1 (*%2)").arg(filter, extension));
    dialog.setDefaultSuffix(extension);
    const QString stem = QString(name.isEmpty() ? document_.name() : name).replace('/', '-');
    // A scene that began with a mesh is named after it.
    const bool taken = !protectSources(document_.scene(), {pathOf(dialog.directory().filePath(stem + extension))});
    dialog.selectFile(stem + (taken ? "-scene" : "") + extension);
    QString path = choose(dialog);
    if (const Result<void> safe = protectSources(document_.scene(), {pathOf(path)}); !safe) {
        complain(tr("%1 was not written.").arg(QFileInfo(path).fileName()), safe.error());
        return {};
    }
    return path;
}

bool FileCommands::mayDiscard() {
    emit sceneNeeded();
    if (mayDropWork_ && !mayDropWork_()) {
        return false;
    }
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

void FileCommands::warn(const std::vector<Error>& warnings, const std::function<bool(const Scene&)>& apply) {
    disconnect(warningWatch_);
    if (apply && !warnings.empty()) {
        warningWatch_ = connect(&document_, &Document::committed, this, [this, apply] {
            if (!apply(document_.scene())) {
                warn({});
            }
        });
    }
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
