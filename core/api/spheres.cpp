#include "core/api/bridge.h"
#include "core/io/sphere_files.h"
#include "core/spheres/collider.h"
#include "core/spheres/cover.h"
#include "core/spheres/fit.h"

#include <yardwright/spheres.h>

namespace yw {
namespace {

core::FitOptions optionsOf(const FitOptions& options) {
    require(options.count == 0 || options.protrusion == 0.0, "give a count or a protrusion, not both");
    core::FitOptions made{.branch = options.branch,
                          .depth = options.depth,
                          .protrusion = options.protrusion,
                          .solid = options.solid,
                          .padding = options.padding,
                          .seed = options.seed};
    if (options.count != 0) {
        made.layout = core::FitLayout::Flat;
        made.count = options.count;
    } else if (options.protrusion != 0.0) {
        made.layout = core::FitLayout::Tolerance;
    }
    return made;
}

Eigen::Isometry3d motionOf(const Pose& pose) {
    const Eigen::Quaterniond rotation(pose.qw, pose.qx, pose.qy, pose.qz);
    require(std::isnormal(rotation.norm()), "a pose's quaternion must be finite, and not 0");
    return Eigen::Translation3d(inwards(pose.translation)) * rotation.normalized();
}

} // namespace

struct SphereTree::Data {
    Mesh mesh;
    core::SphereTree tree;
    std::size_t branch = 0; ///< That it was fitted with, which `.sph` files state.
    std::vector<Message> warnings;
    core::Collider collider{tree};
};

SphereTree::SphereTree(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

SphereTree SphereTree::fit(const Mesh& mesh, const FitOptions& options) {
    require(options.threads >= 0, "the number of threads cannot be negative");
    const core::FitOptions wanted = optionsOf(options);
    return SphereTree(std::make_shared<Data>(
        Data{mesh, orThrow(core::fitSpheres(mesh.data_->index, wanted, {.threads = options.threads})),
             wanted.layout == core::FitLayout::Tree ? static_cast<std::size_t>(wanted.branch) : 0}));
}

SphereTree SphereTree::load(const std::filesystem::path& file, const Mesh& mesh) {
    core::LoadedTree loaded = orThrow(core::readSphereTree(file, mesh.data_->index));
    return SphereTree(std::make_shared<Data>(Data{mesh, std::move(loaded.tree), 0, messagesOf(loaded.warnings)}));
}

void SphereTree::save(const std::filesystem::path& file, const SaveOptions& options) const {
    const double metresPerUnit = options.metresPerUnit.value_or(data_->mesh.metresPerUnit());
    require(std::isfinite(metresPerUnit) && metresPerUnit > 0.0, "metresPerUnit must be more than 0");
    orThrow(core::writeSphereTree(file, data_->tree, data_->mesh.data_->shape,
                                  {.format = options.format,
                                   .metresPerUnit = metresPerUnit,
                                   .link = options.link,
                                   .leastBranch = data_->branch}));
}

std::vector<std::vector<TreeNode>> SphereTree::levels() const {
    std::vector<std::vector<TreeNode>> levels;
    for (const core::SphereLevel& level : data_->tree.levels) {
        std::ranges::transform(level, std::back_inserter(levels.emplace_back()), [](const core::SphereNode& node) {
            return TreeNode{{outwards(node.sphere.centre), node.sphere.radius}, node.parent};
        });
    }
    return levels;
}

std::vector<Message> SphereTree::warnings() const {
    return data_->warnings;
}

bool SphereTree::coversSurface() const {
    return orThrow(core::checkCover(data_->mesh.data_->index, data_->tree, data_->tree.levels.size() - 1, {}, {}))
        .proven;
}

bool SphereTree::touches(const Sphere& sphere) const {
    require(sphere.radius >= 0.0, "a radius must be 0 or more");
    return data_->collider.leafTouching({inwards(sphere.centre), sphere.radius}).has_value();
}

bool SphereTree::touches(const SphereTree& other, const Pose& pose, double margin) const {
    require(margin >= 0.0, "a margin must be 0 or more");
    return data_->collider.contactWith(other.data_->collider, motionOf(pose), margin).has_value();
}

double SphereTree::leastDistanceTo(const Vec3& point) const {
    return data_->collider.leastDistanceTo(inwards(point));
}

std::optional<double> SphereTree::firstHit(const Vec3& origin, const Vec3& direction) const {
    const core::Vec3 along = inwards(direction);
    require(std::isnormal(along.norm()), "a ray needs a direction");
    const auto hit = data_->collider.firstHit(inwards(origin), along.normalized());
    return hit ? std::optional(hit->distance) : std::nullopt;
}

} // namespace yw
