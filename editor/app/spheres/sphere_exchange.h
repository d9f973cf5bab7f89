#pragma once

#include "editor/app/file_commands.h"
#include "editor/app/spheres/spheres_workspace.h"

#include <QCoreApplication>

namespace yardwright {

/// The dialogs, jobs and messages for taking spheres, and pictures of them, in and out of the workspace.
class SphereExchange {
    Q_DECLARE_TR_FUNCTIONS(SphereExchange)

public:
    SphereExchange(SpheresWorkspace& workspace, FileCommands& files) : workspace_(workspace), files_(files) {}

    /// Adds a `.sph` file as a fit of the mesh on show, and says which frame it was in.
    void import(const QString& path);
    void chooseAndImport();

    // These need a fit, a mesh and a chart on show.
    void chooseAndExport();
    void exportViews();
    void exportChart();

    /// What exports propose, without an extension. It needs a mesh on show.
    [[nodiscard]] QString fileName() const;

private:
    void report(const QString& path, const Result<void>& written);

    SpheresWorkspace& workspace_;
    FileCommands& files_;
};

} // namespace yardwright
