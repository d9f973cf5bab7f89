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

/// The mesh that is read from the file, by whatever path or link; or null.
const MeshAsset* meshIn(const Scene& scene, const QString& path) {
    const std::filesystem::path file = pathOf(path);
    for (const auto& mesh : scene.meshes) {
        std::error_code missing;
        if (!file.empty() && (mesh->file.lexically_normal() == file.lexically_normal() ||
                              std::filesystem::equivalent(mesh->file, file, missing))) {
            return mesh.get();
        }
    }
    return nullptr;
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
        if (meshIn(document_.scene(), selectedFiles().value(0)) != nullptr) {
            done(Accepted);
        } else {
            QFileDialog::accept();
        }
    }

private:
    const Document& document_;
};

} // namespace

QString FileCommands::askToOpen(const QString& title, const QString& filter) {
    QFileDialog dialog(&window_, title, QSettings().value("folder").toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return choose(dialog);
}

QString FileCommands::askToSave(const QString& title, const QString& filter, const QString& extension,
                                const QString& name) {
    emit sceneNeeded();
    const QString folder =
        document_.path().isEmpty() ? QSettings().value("folder").toString() : QFileInfo(document_.path()).path();
    SaveDialog dialog(document_, &window_, title, folder, QString("%1 (*%2)").arg(filter, extension));
    dialog.setDefaultSuffix(extension);
    const QString stem = QString(name.isEmpty() ? document_.name() : name).replace('/', '-');
    // A scene that began with a mesh is named after it.
    const bool taken = meshIn(document_.scene(), dialog.directory().filePath(stem + extension)) != nullptr;
    dialog.selectFile(stem + (taken ? "-scene" : "") + extension);
    QString path = choose(dialog);
    if (const MeshAsset* mesh = meshIn(document_.scene(), path)) {
        complain(tr("%1 was not written.").arg(QFileInfo(path).fileName()),
                 {fmt::format("It is the file of the mesh {}, which would be lost. Choose another name.", mesh->name)});
        return {};
    }
    return path;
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
