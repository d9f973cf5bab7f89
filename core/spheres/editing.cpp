#include "core/spheres/editing.h"

#include <algorithm>
#include <numeric>

namespace yardwright {
namespace {

Result<EditedTree> checked(EditedTree edited) {
    return validate(edited.tree).map([&edited] { return std::move(edited); });
}

/// Keeps the nodes of a level that `order` lists, in that order. Gives each old node's new index, or for one that has
/// gone, the old number of nodes.
std::vector<std::size_t> rearrange(SphereLevel& nodes, const std::vector<std::size_t>& order) {
    std::vector<std::size_t> renumbered(nodes.size(), nodes.size());
    SphereLevel kept;
    for (const std::size_t old : order) {
        renumbered[old] = kept.size();
        kept.push_back(nodes[old]);
    }
    nodes = std::move(kept);
    return renumbered;
}

std::vector<std::size_t> indicesOf(const SphereLevel& nodes) {
    std::vector<std::size_t> indices(nodes.size());
    std::iota(indices.begin(), indices.end(), std::size_t{0});
    return indices;
}

/// Puts nodes that were appended to the group's level, and to those below, in order of parent.
Result<EditedTree> sorted(EditedTree edited) {
    std::vector<SphereLevel>& levels = edited.tree.levels;
    for (std::size_t level = edited.spheres.level; level < levels.size(); ++level) {
        std::vector<std::size_t> order = indicesOf(levels[level]);
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return levels[level][index].parent; });
        const std::vector<std::size_t> renumbered = rearrange(levels[level], order);
        if (level == edited.spheres.level) {
            for (std::size_t& index : edited.spheres.indices) {
                index = renumbered[index];
            }
        }
        if (level + 1 < levels.size()) {
            for (SphereNode& child : levels[level + 1]) {
                child.parent = renumbered[child.parent];
            }
        }
    }
    return checked(std::move(edited));
}

std::size_t bestParent(const SphereTree& tree, std::size_t level, const Vec3& point) {
    std::vector<double> gaps{-std::numeric_limits<double>::infinity()}; // How far outside each chain the point lies.
    for (std::size_t above = 1; above < level; ++above) {
        std::vector<double> next;
        for (const SphereNode& node : tree.levels[above]) {
            next.push_back(std::max(gaps[node.parent], node.sphere.gapTo(point)));
        }
        gaps = std::move(next);
    }
    return static_cast<std::size_t>(std::ranges::min_element(gaps) - gaps.begin());
}

/// Appends a node to the group's level, and to the group.
void append(EditedTree& edited, const Sphere& sphere, bool pinned) {
    SphereLevel& nodes = edited.tree.levels[edited.spheres.level];
    edited.spheres.indices.push_back(nodes.size());
    nodes.push_back({sphere, bestParent(edited.tree, edited.spheres.level, sphere.centre), pinned});
}

/// Appends changed copies of a node's descendants under the last node of the same level in `into`.
void appendDescendants(const SphereTree& tree, const NodeAddress& node,
                       const std::function<Sphere(const Sphere&)>& change, SphereTree& into) {
    const std::size_t parent = into.levels[node.level].size() - 1;
    const NodeRange children = childrenOf(tree, node);
    for (NodeAddress child{node.level + 1, children.first}; child.index < children.end; ++child.index) {
        into.levels[child.level].push_back({change(tree.at(child).sphere), parent, tree.at(child).pinned});
        appendDescendants(tree, child, change, into);
    }
}

tl::unexpected<Error> noSecondRoot() {
    return fail("A tree has only one root: choose a level below it");
}

} // namespace

std::string numberOf(const NodeAddress& node) {
    return node.level == 0 ? translated("Root") : fmt::format("{}.{}", node.level, node.index + 1);
}

Result<EditedTree> reshapeSpheres(SphereTree tree, const SphereGroup& group,
                                  const std::function<Sphere(const Sphere&)>& change) {
    for (const std::size_t index : group.indices) {
        Sphere& sphere = tree.at({group.level, index}).sphere;
        sphere = change(sphere);
        if (sphere.radius <= 0.0) {
            return fail("A radius must be more than 0");
        }
    }
    return checked({std::move(tree), group});
}

Result<EditedTree> moveSpheres(SphereTree tree, const SphereGroup& group, const Vec3& offset) {
    return reshapeSpheres(std::move(tree), group,
                          [&offset](const Sphere& sphere) { return Sphere{sphere.centre + offset, sphere.radius}; });
}

Result<EditedTree> resizeSpheres(SphereTree tree, const SphereGroup& group, double radius) {
    return reshapeSpheres(std::move(tree), group,
                          [radius](const Sphere& sphere) { return Sphere{sphere.centre, radius}; });
}

Result<EditedTree> pinSpheres(SphereTree tree, const SphereGroup& group, bool pinned) {
    for (const std::size_t index : group.indices) {
        tree.at({group.level, index}).pinned = pinned;
    }
    return EditedTree{std::move(tree), group};
}

Result<EditedTree> addSphere(const SphereTree& tree, std::size_t level, const Sphere& sphere) {
    if (level == 0) {
        return noSecondRoot();
    }
    EditedTree edited{tree, {level, {}}};
    append(edited, sphere, false);
    return sorted(std::move(edited));
}

Result<EditedTree> deleteSpheres(const SphereTree& tree, const SphereGroup& group) {
    if (group.level == 0) {
        return fail("The root cannot be deleted; delete the whole fit instead");
    }
    std::vector<SphereLevel> levels = tree.levels;
    std::vector<bool> gone(levels[group.level].size());
    for (const std::size_t index : group.indices) {
        gone.at(index) = true;
    }
    for (std::size_t level = group.level; level < levels.size(); ++level) {
        std::vector<std::size_t> order = indicesOf(levels[level]);
        std::erase_if(order, [&gone](std::size_t index) { return gone[index]; });
        const std::vector<std::size_t> renumbered = rearrange(levels[level], order);
        gone.clear();
        if (level + 1 < levels.size()) {
            for (SphereNode& child : levels[level + 1]) {
                child.parent = renumbered[child.parent];
                gone.push_back(child.parent == renumbered.size());
            }
        }
    }
    std::erase_if(levels, [](const SphereLevel& nodes) { return nodes.empty(); });
    const std::size_t level = std::min(group.level, levels.size() - 1);
    return checked({{std::move(levels)}, {level, {}}});
}

Result<EditedTree> duplicateSpheres(const SphereTree& tree, const SphereGroup& group, const Vec3& offset) {
    if (group.level == 0) {
        return noSecondRoot();
    }
    EditedTree edited{tree, {group.level, {}}};
    for (const std::size_t index : group.indices) {
        const Sphere& sphere = tree.at({group.level, index}).sphere;
        append(edited, {sphere.centre + offset, sphere.radius}, false);
    }
    return sorted(std::move(edited));
}

Result<EditedTree> mirrorSpheres(const SphereTree& tree, const SphereGroup& group, int axis, double middle) {
    if (group.level == 0) {
        return noSecondRoot();
    }
    const auto imageOf = [axis, middle](Sphere sphere) {
        sphere.centre[axis] = middle - (sphere.centre[axis] - middle);
        return sphere;
    };
    EditedTree edited{tree, {group.level, {}}};
    for (const std::size_t index : group.indices) {
        const SphereNode& node = tree.at({group.level, index});
        const Sphere image = imageOf(node.sphere);
        const auto isImage = [&image](const SphereNode& other) {
            constexpr double alike = 1e-3; // Of the radius.
            return (other.sphere.centre - image.centre).norm() + std::abs(other.sphere.radius - image.radius) <
                   alike * image.radius;
        };
        if (std::ranges::none_of(tree.levels[group.level], isImage)) {
            append(edited, image, node.pinned);
            appendDescendants(tree, {group.level, index}, imageOf, edited.tree);
        }
    }
    if (edited.spheres.indices.empty()) {
        return fail("The mirror image is there already");
    }
    return sorted(std::move(edited));
}

} // namespace yardwright
