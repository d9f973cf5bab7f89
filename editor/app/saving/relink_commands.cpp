// Giving a mesh, a picture or an underlay another file.

#include "core/io/relinking.h"
#include "core/io/site/site_files.h"
#include "core/scene/edits/mesh_edits.h"
#include "editor/app/file_commands.h"
#include "editor/app/job.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace yardwright {

std::optional<LoadedScene> FileCommands::askToRelink(Id owner, QString& path) {
    const Scene scene = document_.scene();
    const auto mesh = scene.meshes.find(owner);
    path = askToOpen(tr("Find the file of %1").arg(toQString(nameOf(scene, owner))), mesh ? meshFilter()
                                                                                     : scene.pictures.find(owner)
                                                                                         ? pictureFilter()
                                                                                         : drawingFilter());
    if (path.isEmpty()) {
        return std::nullopt;
    }
    const QString name = QFileInfo(path).fileName();
    std::optional<Result<LoadedScene>> loaded;
    if (!mesh) {
        loaded = runJob<LoadedScene>(&window_, tr("Reading %1").arg(name), [&](const Progress& progress) {
            return relinked(scene, owner, pathOf(path), progress);
        });
    } else if (const std::optional<LoadedMesh> found = askForMesh(path, mesh.get())) {
        loaded = relinkMesh(scene, owner, found->mesh.file, found->mesh.model, found->mesh.encoding)
                     .map([&found](Scene mended) { return LoadedScene{std::move(mended), found->warnings}; });
    }
    if (loaded && !*loaded) {
        complain(tr("%1 could not be read.").arg(name), loaded->error());
    }
    return loaded && *loaded ? std::optional(std::move(**loaded)) : std::nullopt;
}

void FileCommands::chooseAndRelink(Id owner) {
    emit sceneNeeded();
    const std::vector<MissingFile> missing = missingFiles(document_.scene());
    QString path;
    std::optional<LoadedScene> loaded = contains(document_.scene(), owner) ? askToRelink(owner, path) : std::nullopt;
    if (!loaded) {
        return;
    }
    if (const auto lost = std::ranges::find(missing, owner, &MissingFile::owner);
        lost != missing.end() && missing.size() > 1) {
        const auto others =
            runJob<LoadedScene>(&window_, tr("Looking for the other missing files"), [&](const Progress& progress) {
                return withMovedFiles(loaded->scene, lost->path, pathOf(path), progress);
            });
        if (others && *others) {
            loaded->scene = (*others)->scene;
            loaded->warnings.insert(loaded->warnings.begin(), (*others)->warnings.begin(), (*others)->warnings.end());
        }
    }
    const Scene before = document_.scene();
    document_.commit(tr("Relink").toStdString(), loaded->scene, document_.selection());
    if (document_.scene() == before) {
        return; // It was refused.
    }
    warn(loaded->warnings, [before](const Scene& now) { return now != before; });
    if (const std::size_t left = missingFiles(document_.scene()).size(); left < missing.size() && missing.size() > 1) {
        emit reported(tr("Found %1 of the %2 missing files").arg(missing.size() - left).arg(missing.size()));
    }
}

} // namespace yardwright
