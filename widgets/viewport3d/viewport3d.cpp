#include "widgets/viewport3d/viewport3d.h"

#include <QSurfaceFormat>

namespace yardwright {

void prepareOpenGl() {
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Viewport3d::Viewport3d(QWidget* parent) : QWidget(parent) {}
Viewport3d::~Viewport3d() = default;
void Viewport3d::setScene(const Scene&) {}
void Viewport3d::setSelection(const Selection&) {}
void Viewport3d::setHover(Id) {}
void Viewport3d::setMarkers(std::vector<Marker>) {}
void Viewport3d::frame(const Box3&) {}
QImage Viewport3d::picture() {
    return {};
}
std::optional<QPointF> Viewport3d::toScreen(const Vec3&) const {
    return {};
}
std::optional<Vec3> Viewport3d::pointUnder(QPointF) const {
    return {};
}
bool Viewport3d::isAvailable() const {
    return false;
}

} // namespace yardwright
