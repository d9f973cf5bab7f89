#include "core/io/mesh_file.h"
#include "core/scene/edits/mesh_edits.h"
#include "editor/app/file_commands.h"
#include "editor/app/job.h"
#include "editor/app/mesh_dialog.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace yardwright {

std::optional<LoadedMesh> FileCommands::askForMesh(const QString& path, const MeshAsset* relinked) {
    const QString name = QFileInfo(path).fileName();
    const auto read = [&](const std::string& encoding) {
        return runJob<LoadedMesh>(&window_, tr("Reading %1").arg(name), [&](const Progress& progress) {
            return loadMesh(pathOf(path), {.encoding = encoding}, progress);
        });
    };
    std::optional<Result<LoadedMesh>> loaded =
        read(relinked != nullptr && relinked->file.filename() == pathOf(name) ? relinked->encoding : std::string());
    if (!loaded) {
        return std::nullopt;
    }
    if (!mayNeedEncoding(*loaded)) {
        if (!*loaded) {
            complain(tr("%1 could not be read.").arg(name), loaded->error());
            return std::nullopt;
        }
        if (!(*loaded)->mesh.hasTriangles()) {
            complain(tr("%1 has nothing to place or to fit.").arg(name), (*loaded)->warnings.back());
            return std::nullopt;
        }
        if (relinked != nullptr) {
            return **loaded;
        }
    }
    MeshDialog dialog(name, std::move(*loaded), read, &window_);
    if (relinked != nullptr) {
        dialog.keepFrameOf(*relinked);
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.loaded()) : std::nullopt;
}

void FileCommands::addLoaded(const LoadedMesh& loaded) {
    const Result<Scene> scene = addMesh(document_.scene(), loaded.mesh);
    if (!scene) {
        document_.refuse(scene.error());
        return;
    }
    document_.commit(translated("Import mesh"), *scene, {{scene->lastId}});
    warn(loaded.warnings, [mesh = scene->lastId](const Scene& now) { return now.meshes.find(mesh) != nullptr; });
    emit meshAdded(scene->lastId);
}

void FileCommands::importMesh(const QString& path) {
    emit sceneNeeded();
    if (const std::optional<LoadedMesh> loaded = askForMesh(path)) {
        if (isBlank()) {
            install({.scene = document_.scene(), .imported = true}, path);
        }
        addLoaded(*loaded);
    }
}

void FileCommands::chooseAndImportMesh() {
    if (const QString path = askToOpen(tr("Import mesh"), meshFilter()); !path.isEmpty()) {
        importMesh(path);
    }
}

} // namespace yardwright
