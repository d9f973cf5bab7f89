// What FileCommands asks before it reads a floor plan.

#include "editor/app/crowd/layer_dialog.h"
#include "editor/app/file_commands.h"
#include "editor/app/job.h"

#include <QFileInfo>

namespace yardwright {

std::optional<ImportOptions> FileCommands::askForLayers(const QString& path) {
    if (!path.endsWith(".dxf", Qt::CaseInsensitive)) {
        return ImportOptions();
    }
    const QString name = QFileInfo(path).fileName();
    const auto layers = runJob<std::vector<DrawingLayer>>(
        &window_, tr("Reading %1").arg(name), [&path](const Progress&) { return layersOfDxf(pathOf(path)); });
    if (layers && !*layers) {
        complain(tr("%1 could not be read.").arg(name), layers->error());
    }
    if (!layers || !*layers) {
        return std::nullopt;
    }
    LayerDialog dialog(name, **layers, &window_);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace yardwright
