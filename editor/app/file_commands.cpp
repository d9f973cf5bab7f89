#include "editor/app/file_commands.h"

#include "core/io/catalogue.h"
#include "core/io/examples.h"
#include "core/io/fingerprint.h"
#include "core/io/mesh_file.h"
#include "core/io/output_file.h"
#include "core/io/scene_file.h"
#include "core/io/site/site_files.h"
#include "editor/app/job.h"
#include "editor/tools/commands.h"
#include "widgets/text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace yardwright {
namespace {

QString importPatterns() {
    QStringList patterns;
    for (const ImportFormat& format : importFormats()) {
        for (const std::string& extension : format.extensions) {
            patterns << "*" + toQString(extension);
        }
    }
    return patterns.join(' ');
}

} // namespace

std::filesystem::path pathOf(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

void FileCommands::remember(const QString& path) {
    constexpr int mostRecent = 8;
    QStringList recent = recentFiles();
    recent.removeAll(QFileInfo(path).absoluteFilePath());
    recent.prepend(QFileInfo(path).absoluteFilePath());
    QSettings().setValue("recentFiles", recent.mid(0, mostRecent));
}

QStringList FileCommands::recentFiles() {
    QStringList recent = QSettings().value("recentFiles").toStringList();
    recent.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return recent;
}

std::vector<Resource> FileCommands::examples(std::string_view folder) {
    std::vector<Resource> found = resources();
    std::erase_if(found, [folder](const Resource& resource) {
        return std::filesystem::path(resource.path).parent_path() != folder || !resource.path.ends_with(sceneExtension);
    });
    return found;
}

QString FileCommands::titleOf(const Resource& example) {
    const std::string stem = std::filesystem::path(example.path).stem();
    if (const std::string_view title = translationOf(stem, "example"); title != stem) {
        return toQString(title);
    }
    const QString words = toQString(stem).replace('-', ' ');
    return QString(words.left(1).toUpper() + words.mid(1))
        .replace(QRegularExpression("^Rimea 0?(\\d+)"), "RiMEA \\1 -")
        .replace(QRegularExpression("^Imo 0?(\\d+)"), "IMO \\1 -");
}

bool FileCommands::startEmpty(const QString& name) {
    if (!mayDiscard()) {
        return false;
    }
    document_.reset(emptyScene(), {}, name);
    warn({});
    return true;
}

bool FileCommands::startNew() {
    return startEmpty(tr("Untitled"));
}

bool FileCommands::close() {
    return startEmpty({});
}

void FileCommands::openExample(const Resource& example) {
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/yardwright/examples";
    if (const Result<LoadedScene> loaded = loadExample(example, pathOf(folder)); !loaded) {
        complain(tr("The example could not be opened."), loaded.error());
    } else if (mayDiscard()) {
        document_.reset(loaded->scene, {}, titleOf(example));
        warn(loaded->warnings);
    }
}

std::optional<LoadedScene> FileCommands::load(const QString& path, std::string* fingerprint) {
    const QString name = QFileInfo(path).fileName();
    const std::optional<ImportOptions> options = askForLayers(path);
    if (!options) {
        return std::nullopt;
    }
    std::optional<Result<LoadedScene>> loaded =
        runJob<LoadedScene>(&window_, tr("Reading %1").arg(name), [&](const Progress& progress) {
            if (fingerprint != nullptr) { // First, so that a change meanwhile is noticed.
                *fingerprint = fingerprintOfFile(pathOf(path));
            }
            return loadScene(pathOf(path), progress, *options);
        });
    if (loaded && !*loaded) {
        complain(tr("%1 could not be read.").arg(name), loaded->error());
    }
    return loaded && *loaded ? std::optional(std::move(**loaded)) : std::nullopt;
}

void FileCommands::install(LoadedScene loaded, const QString& path, const std::string& fingerprint) {
    document_.reset(std::move(loaded.scene), loaded.imported ? QString() : QFileInfo(path).absoluteFilePath(),
                    QFileInfo(path).completeBaseName(), fingerprint);
    warn(loaded.warnings);
}

void FileCommands::open(const QString& path) {
    // The question comes first, since its answer may be to save to this very file.
    if (!mayDiscard()) {
        return;
    }
    if (isMeshFile(pathOf(path))) {
        if (const std::optional<LoadedMesh> mesh = askForMesh(path)) {
            remember(path);
            install({.scene = emptyScene(), .imported = true}, path);
            addLoaded(*mesh);
        }
    } else {
        openScene(path);
    }
}

void FileCommands::openScene(const QString& path) {
    std::string fingerprint;
    if (std::optional<LoadedScene> loaded = load(path, &fingerprint)) {
        remember(path);
        install(std::move(*loaded), path, fingerprint);
    }
}

Result<void> FileCommands::openQuietly(const QString& path) {
    const std::string fingerprint = fingerprintOfFile(pathOf(path));
    return loadScene(pathOf(path)).map([&](LoadedScene loaded) { install(std::move(loaded), path, fingerprint); });
}

void FileCommands::chooseAndOpen() {
    const QString filter =
        tr("Scenes, alignments, meshes and floor plans (*.yard %1);;All files (*)").arg(importPatterns());
    if (const QString path = askToOpen(tr("Open"), filter); !path.isEmpty()) {
        open(path);
    }
}

bool FileCommands::isBlank() const {
    return isEmpty(document_.scene()) && document_.path().isEmpty() && !document_.isModified();
}

void FileCommands::import(const QString& path) {
    if (isMeshFile(pathOf(path))) {
        importMesh(path);
        return;
    }
    if (isPictureFile(pathOf(path))) {
        emit pictureChosen(path);
        return;
    }
    if (QStringList{"wkt", "dxf"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) && !isBlank()) {
        emit floorPlanChosen(path);
        return;
    }
    emit sceneNeeded();
    std::optional<LoadedScene> loaded = load(path);
    if (loaded && isBlank()) {
        loaded->imported = true; // Even a scene file is only a source here, and never saved over unasked.
        install(std::move(*loaded), path);
    } else if (loaded) {
        const std::string& ours = document_.scene().coordinateSystem.epsgCode;
        if (const std::string& theirs = loaded->scene.coordinateSystem.epsgCode;
            !ours.empty() && !theirs.empty() && ours != theirs) {
            loaded->warnings.insert(
                loaded->warnings.begin(),
                {translated("its coordinates are EPSG {} and the scene's are EPSG {}; they were not converted", theirs,
                            ours),
                 path.toStdString()});
        }
        if (const double gap = importGap(document_.scene(), loaded->scene); gap > 0.0) {
            loaded->warnings.insert(
                loaded->warnings.begin(),
                {translated("it lies {:.0f} km from the rest of the scene; to work on it alone, undo this and open it",
                            gap / 1000.0),
                 path.toStdString()});
        }
        const Scene before = document_.scene();
        importInto(document_, loaded->scene);
        warn(loaded->warnings, [before](const Scene& scene) { return scene != before; });
        emit imported();
    }
}

void FileCommands::chooseAndImport() {
    const QString filter =
        tr("Alignments, maps, meshes, floor plans and scenes (%1 *.yard);;All files (*)").arg(importPatterns());
    if (const QString path = askToOpen(tr("Import"), filter); !path.isEmpty()) {
        import(path);
    }
}

void FileCommands::exportAs(const QString& title, const QString& extension, const ExportOptions& options) {
    const QString path = askToSave(tr("Export"), title, extension);
    if (path.isEmpty()) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    const auto written = runJob<ExportedFiles>(&window_, tr("Writing %1").arg(name),
                                               [&, scene = document_.scene()](const Progress& progress) {
                                                   return exportScene(scene, pathOf(path), options, progress);
                                               });
    if (written && *written) {
        warn((*written)->warnings);
        emit reported(tr("Exported %1").arg(name));
    } else if (written) {
        complain(tr("%1 could not be written.").arg(name), written->error());
    }
}

void FileCommands::exportPicture(const QString& title, const std::function<QImage()>& picture, const QString& name) {
    const QString path = askToSave(tr("Export"), title, ".png", name);
    if (path.isEmpty()) {
        return;
    }
    if (const Result<void> written = writePicture(picture(), path)) {
        emit reported(tr("Exported %1").arg(QFileInfo(path).fileName()));
    } else {
        complain(tr("%1 could not be written.").arg(QFileInfo(path).fileName()), written.error());
    }
}

void FileCommands::exportWith(const QString& title, const QString& extension, const QString& suffix,
                              const std::function<Result<void>(const std::filesystem::path&, const Progress&)>& work) {
    const QString path = askToSave(tr("Export"), title, extension, document_.name() + suffix);
    if (path.isEmpty()) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    const auto written = runJob<void>(&window_, tr("Writing %1").arg(name),
                                      [&](const Progress& progress) { return work(pathOf(path), progress); });
    if (written && *written) {
        emit reported(tr("Exported %1").arg(name));
    } else if (written) {
        complain(tr("%1 could not be written.").arg(name), written->error());
    }
}

void FileCommands::chooseRules() {
    const QString path = askToOpen(tr("Load rules"), tr("Rule sets (*.json);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    if (const Result<RuleSet> rules = readRuleSet(pathOf(path))) {
        setRules(document_, *rules);
    } else {
        complain(tr("%1 could not be read.").arg(QFileInfo(path).fileName()), rules.error());
    }
}

Result<void> writePicture(const QImage& picture, const QString& path) {
    QBuffer buffer;
    if (!picture.save(&buffer, "PNG")) {
        return tl::unexpected(Error{translated("the view has no picture to save"), path.toStdString()});
    }
    return writeFile(pathOf(path), {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace yardwright
