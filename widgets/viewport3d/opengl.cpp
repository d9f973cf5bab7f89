#include "widgets/viewport3d/opengl.h"

#include "widgets/viewport3d/viewport3d.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace yardwright {
namespace {

QString probe() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) {
        return Viewport3d::tr("The 3D view needs OpenGL 3.3, and this display offers no OpenGL that it can use.");
    }
    // Asking for a version does not mean getting it.
    const QSurfaceFormat format = context.format();
    if (context.isOpenGLES() || format.version() < qMakePair(3, 3)) {
        return Viewport3d::tr("The 3D view needs OpenGL 3.3, and this display offers only %1 %2.%3.")
            .arg(context.isOpenGLES() ? "OpenGL ES" : "OpenGL")
            .arg(format.majorVersion())
            .arg(format.minorVersion());
    }
    return {};
}

} // namespace

void prepareOpenGl() {
    qputenv("QT3D_RENDERER", "opengl"); // The default renderer ignores GLSL materials.
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

const QString& openGlProblem() {
    static const QString problem = probe();
    return problem;
}

} // namespace yardwright
