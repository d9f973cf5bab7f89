#include "editor/app/spheres/sphere_exchange.h"

#include "core/io/output_file.h"
#include "core/scene/edits/mesh_edits.h"
#include "editor/app/job.h"
#include "editor/app/spheres/sphere_export_dialog.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QPainter>

namespace yardwright {
namespace {

/// The options that would make a tree of this shape, as a start for refitting it.
FitOptions optionsLike(const SphereTree& tree) {
    FitOptions options;
    if (tree.levels.size() == 2) {
        options.layout = FitLayout::Flat;
        options.count = static_cast<int>(tree.levels.back().size());
    } else {
        options.branch = static_cast<int>(branchOf(tree));
        options.depth = static_cast<int>(tree.levels.size()) - 1;
    }
    return validate(options) ? options : FitOptions{};
}

/// With the cover of those levels that it has not come to yet.
Result<FitSurvey> withAllCover(const MeshIndex& mesh, FitSurvey survey, const Progress& progress) {
    for (std::size_t level = 0; level < survey.levels().size(); ++level) {
        if (!survey.levels()[level].coverIsFresh) {
            const Result<LevelSurvey> found = FitSurvey::run(mesh, *survey.fit(), {level, true}, progress);
            if (!found) {
                return failure(found);
            }
            survey.record({level, true}, *found);
        }
    }
    return survey;
}

} // namespace

void SphereExchange::import(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const auto mesh = workspace_.editor.mesh();
    if (!mesh || !mesh->hasTriangles()) {
        files_.complain(tr("%1 was not imported.").arg(name),
                        {translated("Spheres belong to a mesh: add the mesh first, then its spheres.")});
        return;
    }
    const auto loaded = runJob<LoadedTree>(
        &workspace_, tr("Reading %1").arg(name), [&, ready = workspace_.surveyor.mesh()](const Progress&) {
            return ready ? readSphereTree(pathOf(path), ready->index)
                         : readSphereTree(pathOf(path), MeshIndex(mesh->model->shape));
        });
    if (!loaded) {
        return;
    }
    Session& session = workspace_.editor.session();
    const Result<Scene> scene = loaded->and_then([&](const LoadedTree& found) {
        return addFit(session.scene(), {.name = QFileInfo(path).completeBaseName().toStdString(),
                                        .mesh = mesh->id,
                                        .options = optionsLike(found.tree),
                                        .tree = found.tree});
    });
    if (!scene) {
        files_.complain(tr("%1 could not be read.").arg(name), scene.error());
        return;
    }
    session.commit(translated("Import spheres"), *scene, session.selection());
    files_.warn((*loaded)->warnings, [fit = scene->fits.referringTo(mesh->id).back()->id](const Scene& now) {
        return now.fits.find(fit) != nullptr;
    });
    emit files_.reported((*loaded)->frame == SphFrame::Centred
                             ? tr("Imported %1. Its centres were relative to the middle of the mesh's box, as the "
                                  "Trinity toolkit writes them.")
                                   .arg(name)
                             : tr("Imported %1. Its centres were in the mesh's own coordinates.").arg(name));
}

void SphereExchange::chooseAndImport() {
    if (const QString path = files_.askToOpen(tr("Import spheres"), tr("Sphere trees (*.sph);;All files (*)"));
        !path.isEmpty()) {
        import(path);
    }
}

void SphereExchange::chooseAndExport() {
    const auto mesh = workspace_.editor.mesh();
    const auto prepared = workspace_.surveyor.mesh();
    const FitSurvey survey = *workspace_.survey();
    const auto checked = runJob<FitSurvey>(&workspace_, tr("Checking the cover"), [&](const Progress& progress) {
        return withAllCover(prepared->index, survey, progress);
    });
    if (!checked || !*checked) {
        return;
    }
    SphereExportDialog dialog(*mesh, **checked, workspace_.editor.spheres().level, &workspace_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const SphereFormat& format = dialog.format();
    const QString path = files_.askToSave(tr("Export spheres"), toQString(format.title),
                                          toQString(format.extensions.front()), fileName());
    if (path.isEmpty()) {
        return;
    }
    const auto written =
        runJob<void>(&workspace_, tr("Writing %1").arg(QFileInfo(path).fileName()),
                     [&, options = dialog.options()](const Progress&) {
                         return writeSphereTree(pathOf(path), survey.fit()->tree, mesh->model->shape, options);
                     });
    if (written) {
        report(path, *written);
    }
}

void SphereExchange::exportViews() {
    files_.exportPicture(
        tr("Sphere view as PNG"),
        [this] {
            QImage own = workspace_.view->labelledPicture();
            if (workspace_.comparison->isHidden() || own.isNull()) {
                return own;
            }
            QImage both = own.copy(0, 0, 2 * own.width(), own.height());
            QPainter(&both).drawImage(own.rect().translated(own.width(), 0), workspace_.comparison->labelledPicture());
            return both;
        },
        fileName());
}

void SphereExchange::exportChart() {
    const QString path = files_.askToSave(tr("Export"), tr("Chart as CSV"), ".csv", fileName() + "-errors");
    if (!path.isEmpty()) {
        report(path, writeFile(pathOf(path), csvOf(workspace_.errors->chart->chart())));
    }
}

QString SphereExchange::fileName() const {
    return toQString(workspace_.editor.mesh()->name) + "-spheres";
}

void SphereExchange::report(const QString& path, const Result<void>& written) {
    if (written) {
        emit files_.reported(tr("Exported %1").arg(QFileInfo(path).fileName()));
    } else {
        files_.complain(tr("%1 could not be written.").arg(QFileInfo(path).fileName()), written.error());
    }
}

} // namespace yardwright
