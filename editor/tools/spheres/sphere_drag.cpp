#include "editor/tools/spheres/sphere_drag.h"

namespace yardwright {
namespace {

/// How far along the axis, from the point, the ray passes closest to it.
double alongAxis(const Ray& ray, const Vec3& point, int axis) {
    const Vec3 toOrigin = ray.origin - point;
    const double cosine = ray.direction[axis];
    return (toOrigin[axis] - cosine * toOrigin.dot(ray.direction)) / std::max(1.0 - cosine * cosine, 1e-3);
}

double distanceFrom(const Ray& ray, const Vec3& point) {
    return ray.direction.cross(point - ray.origin).norm();
}

} // namespace

SphereDrag::SphereDrag(const SphereScene& scene, Grip grip, const Ray& ray)
    : start_(scene.fit), group_{scene.level, scene.selected}, held_(scene.spheres()[scene.selected.back()].sphere),
      lengths_(scene.lengths), grip_(grip), first_(ray), now_(ray), preview_(scene.fit) {
    std::ignore = propose(); // For the first read-out.
}

double SphereDrag::measure(const std::string& label, double fromMouse) {
    const FieldInfo field = lengths_.field({.label = label});
    const double value = readout_.measure(field.label, field.unit, lengths_.toField(fromMouse));
    return readout_.hasTyped() ? lengths_.fromField(value) : fromMouse;
}

Result<EditedTree> SphereDrag::propose() {
    readout_.begin();
    if (grip_ == Grip::Radius) {
        constexpr double leastShare = 0.02; // So that a drag past the centre leaves something to take hold of.
        const double grown = distanceFrom(now_, held_.centre) - distanceFrom(first_, held_.centre);
        const double radius = measure(translated("Radius"), std::max(held_.radius + grown, leastShare * held_.radius));
        return reshapeSpheres(start_->tree, group_, [&](const Sphere& sphere) {
            return Sphere{sphere.centre, sphere.radius / held_.radius * radius};
        });
    }
    if (grip_ == Grip::Body) {
        const auto onPlane = [this](const Ray& ray) {
            return ray.at(distanceToPlane(ray, held_.centre, first_.direction).value_or(0.0));
        };
        const Vec3 offset = onPlane(now_) - onPlane(first_);
        readout_.note(translated("Moved {}", lengths_.text(offset.norm())));
        return moveSpheres(start_->tree, group_, offset);
    }
    const int axis = static_cast<int>(grip_);
    const double distance = measure(translated("Along {}", "XYZ"[axis]),
                                    alongAxis(now_, held_.centre, axis) - alongAxis(first_, held_.centre, axis));
    return moveSpheres(start_->tree, group_, distance * Vec3::Unit(axis));
}

void SphereDrag::move(const Ray& ray) {
    now_ = ray;
    Result<EditedTree> edited = propose();
    problem_ = edited ? readout_.problem() : edited.error();
    if (!problem_) {
        preview_ = std::make_shared<const SphereFit>(
            SphereFit{start_->id, start_->name, start_->mesh, start_->options, std::move(edited->tree)});
    }
}

void SphereDrag::type(char character) {
    if (readout_.type(character)) {
        move(now_);
    }
}

std::string SphereDrag::step() const {
    const bool single = group_.indices.size() == 1;
    if (grip_ == Grip::Radius) {
        return single ? translated("Resize sphere") : translated("Resize spheres");
    }
    return single ? translated("Move sphere") : translated("Move spheres");
}

std::vector<std::string> SphereDrag::readout() const {
    std::vector<std::string> lines = readout_.lines();
    if (problem_) {
        lines.push_back(problem_->cause);
    }
    return lines;
}

} // namespace yardwright
