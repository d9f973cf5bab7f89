#include "core/geometry/triangle_mesh.h"

namespace yardwright {

Box3 boundsOf(const TriangleMesh& mesh) {
    Box3 box;
    for (const TriangleIndices& corners : mesh.triangles) {
        for (const std::uint32_t corner : corners) {
            box.extend(mesh.positions[corner]);
        }
    }
    return box;
}

double areaOf(const TriangleMesh& mesh) {
    double area = 0.0;
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        area += areaVector(mesh.triangle(index)).norm();
    }
    return area;
}

} // namespace yardwright
