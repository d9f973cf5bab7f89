#include "widgets/panels/mesh_picture.h"

#include "core/geometry/mesh_raster.h"

#include <QImage>

namespace yardwright {
namespace {

QColor colourOf(const Model& model, std::uint32_t triangle, const Eigen::Matrix3d& toView) {
    const auto range = std::ranges::upper_bound(model.ranges, triangle, {}, &MaterialRange::first) - 1;
    Vec3 colour = range->material.diffuse.cast<double>();
    if (!model.colours.empty()) {
        if (const VertexColour own = model.colours[model.shape.triangles[triangle][0]]; own[3] != 0) {
            colour = Vec3(own[0], own[1], own[2]) / 255.0;
        }
    }
    const Vec3 normal = (toView * areaVector(model.shape.triangle(triangle))).normalized();
    const double lit = (normal.z() < 0.0 ? -normal : normal).dot(Vec3(-0.4, 0.7, 0.6).normalized());
    const Eigen::Vector3f shaded = (colour * (0.6 + 0.33 * lit)).cast<float>();
    return QColor::fromRgbF(shaded.x(), shaded.y(), shaded.z());
}

} // namespace

QPixmap meshPicture(const MeshAsset& mesh, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio * 2.0, QImage::Format_ARGB32); // Scaling down smooths the edges.
    const Vec2 cells(image.width(), image.height());
    image.fill(Qt::transparent);
    if (mesh.hasTriangles() && mesh.model->bounds.sizes().maxCoeff() > 0.0) {
        const Model& model = *mesh.model;
        const Eigen::AffineCompact3d toView = Eigen::AngleAxisd(-0.38 * pi, Vec3::UnitX()) *
                                              Eigen::AngleAxisd(-0.18 * pi, Vec3::UnitZ()) * mesh.upright();
        Box3 seen;
        for (const ModelVertex& vertex : model.vertices) {
            seen.extend(toView * model.shape.positions[vertex.position]);
        }
        Eigen::AffineCompact3d toGrid(Eigen::Translation3d(cells.x() / 2.0, cells.y() / 2.0, 0.0));
        const Vec2 sizes = seen.sizes().head<2>().cwiseMax(0.1 * seen.sizes().z());
        toGrid.scale(0.92 * cells.cwiseQuotient(sizes).minCoeff()).translate(-seen.center());
        const MeshRaster raster = rasterOf(model.shape, toGrid * toView, image.width(), image.height());
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (const std::uint32_t triangle = raster.at(x, y); triangle != MeshRaster::nothing) {
                    image.setPixelColor(x, image.height() - 1 - y, colourOf(model, triangle, toView.linear()));
                }
            }
        }
    }
    QPixmap picture =
        QPixmap::fromImage(image.scaled(image.size() / 2.0, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace yardwright
