#include "core/drawing/spheres/sphere_picking.h"

namespace yardwright {
namespace {

/// How far along the ray what the section leaves begins. Nothing if it never does.
std::optional<double> startOf(const SphereScene& scene, const Ray& ray) {
    const std::optional<Plane> plane = scene.section();
    return plane ? distanceToPlane(ray, plane->projection(ray.origin), plane->normal()) : 0.0;
}

/// The share of directions round the given one in which nothing of the mesh lies, from the place.
double clearanceOf(const MeshIndex& mesh, const Vec3& place, const Vec3& direction) {
    constexpr int rays = 6;
    const Vec3 side = direction.unitOrthogonal();
    double clear = 0.0;
    for (int step = 0; step <= rays; ++step) {
        const Vec3 tilt = (step == 0 ? 0.0 : 0.6) * (Eigen::AngleAxisd(2.0 * pi * step / rays, direction) * side);
        const Vec3 way = (direction + tilt).normalized();
        clear += mesh.firstHit(place + 1e-4 * mesh.diagonal() * way, way) ? 0.0 : step == 0 ? rays : 1.0;
    }
    return clear / (2.0 * rays);
}

} // namespace

std::optional<Vec3> meshPointOn(const SphereScene& scene, const Ray& ray) {
    const std::optional<double> start = scene.mesh ? startOf(scene, ray) : std::nullopt;
    const auto hit = start ? scene.mesh->index.firstHit(ray.at(*start), ray.direction) : std::nullopt;
    return hit ? std::optional(hit->point) : std::nullopt;
}

std::optional<SphereHit> firstHit(const SphereScene& scene, const Ray& ray) {
    const std::optional<double> start = startOf(scene, ray);
    if (!start) {
        return std::nullopt;
    }
    std::optional<SphereHit> hit;
    std::pair nearest(std::numeric_limits<double>::infinity(), 0.0);
    if (const std::optional<Vec3> point = meshPointOn(scene, ray)) {
        hit = SphereHit{*point};
        nearest.first = (*point - ray.origin).norm();
    }
    for (std::size_t index = 0; index < scene.spheres().size(); ++index) {
        const Sphere& sphere = scene.spheres()[index].sphere;
        const double middle = ray.direction.dot(sphere.centre - ray.origin);
        const double squared = sphere.radius * sphere.radius - (ray.at(middle) - sphere.centre).squaredNorm();
        const double halfChord = std::sqrt(std::max(squared, 0.0));
        const double reach = std::max(middle - halfChord, *start);
        if (squared < 0.0 || reach <= 0.0 || reach > middle + halfChord) {
            continue;
        }
        // On the section many are as near, and the smallest is taken, which could not be picked elsewhere.
        if (const std::pair rank(reach, sphere.radius); rank < nearest) {
            nearest = rank;
            hit = SphereHit{ray.at(reach), index};
        }
    }
    return hit;
}

std::optional<Sphere> sphereToAddOn(const SphereScene& scene, const Ray& ray) {
    const std::optional<Vec3> point = scene.spheres().empty() ? std::nullopt : meshPointOn(scene, ray);
    if (!point) {
        return std::nullopt;
    }
    std::vector<double> radii;
    for (const SphereNode& node : scene.spheres()) {
        radii.push_back(node.sphere.radius);
    }
    std::ranges::sort(radii);
    const double radius = radii[radii.size() / 2];
    const auto farSide = scene.mesh->index.firstHit(*point + 1e-3 * radius * ray.direction, ray.direction);
    const double depth = farSide ? std::min(farSide->distance, radius) / 2.0 : 0.0;
    return Sphere{*point + depth * ray.direction, radius};
}

Viewpoint viewpointOf(const SphereScene& scene, const Vec3& place, double size) {
    const Staging staging = scene.staging();
    const MeshIndex& mesh = scene.mesh->index;
    const Vec3 outward = (place - mesh.bounds().center()) / mesh.diagonal();
    Viewpoint best{staging.toStage(place),
                   std::clamp(9.0 * size * staging.scale(), 0.6 * Staging::diagonal, 2.5 * Staging::diagonal)};
    double bestScore = -1.0;
    constexpr int headings = 12;
    for (const double pitch : {0.3, 0.9, -0.3, -0.9}) {
        for (int step = 0; step < headings; ++step) {
            const double heading = 2.0 * pi * (step + 0.5) / headings;
            const Vec2 ahead = std::cos(pitch) * directionOf(heading);
            const Vec3 toEye = staging.axes().transpose() * Vec3{-ahead.x(), -ahead.y(), std::sin(pitch)};
            const double score =
                clearanceOf(mesh, place, toEye) + 0.05 * toEye.dot(outward) + (pitch > 0.0 ? 0.02 : 0.0);
            if (score > bestScore) {
                bestScore = score;
                best.heading = heading;
                best.pitch = pitch;
            }
        }
    }
    return best;
}

} // namespace yardwright
