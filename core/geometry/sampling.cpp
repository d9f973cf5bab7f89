#include "core/geometry/sampling.h"

namespace yardwright {

Vec3 randomDirection(Random& random) {
    while (true) {
        Vec3 point;
        for (double& coordinate : point) {
            coordinate = random.between(-1.0, 1.0);
        }
        if (const double length = point.norm(); length > 0.01 && length <= 1.0) {
            return point / length;
        }
    }
}

Eigen::Matrix3d randomRotation(Random& random) {
    const Vec3 first = randomDirection(random);
    const Vec3 second = first.cross(randomDirection(random)).normalized();
    Eigen::Matrix3d rotation;
    rotation << first, second, first.cross(second);
    return rotation;
}

Vec3 spiralDirection(std::size_t index, std::size_t count) {
    const auto turn = static_cast<double>(index);
    const double height = 1.0 - (2.0 * turn + 1.0) / static_cast<double>(count);
    const Vec2 round = std::sqrt(1.0 - height * height) * directionOf(2.0 * pi * turn / std::numbers::phi);
    return {round.x(), round.y(), height};
}

std::vector<Vec3> pointsOn(const TriangleMesh& mesh, std::size_t count, Random& random) {
    const double areaEach = areaOf(mesh) / static_cast<double>(count);
    std::vector<Vec3> points;
    if (areaEach <= 0.0) {
        return points;
    }
    double owed = random.share();
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        const auto [a, b, c] = mesh.triangle(index);
        for (owed += areaVector({a, b, c}).norm() / areaEach; owed >= 1.0; owed -= 1.0) {
            const double along = std::sqrt(random.share());
            const double across = random.share();
            points.emplace_back(a + along * (b - a + across * (c - b)));
        }
    }
    return points;
}

std::vector<Vec3> usedPositions(const TriangleMesh& mesh) {
    std::vector<bool> seen(mesh.positions.size());
    std::vector<Vec3> used;
    for (const TriangleIndices& corners : mesh.triangles) {
        for (const std::uint32_t corner : corners) {
            if (!seen[corner]) {
                seen[corner] = true;
                used.push_back(mesh.positions[corner]);
            }
        }
    }
    return used;
}

} // namespace yardwright
