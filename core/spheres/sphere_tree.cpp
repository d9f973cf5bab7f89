#include "core/spheres/sphere_tree.h"

#include <algorithm>

namespace yardwright {

NodeRange childrenOf(const SphereTree& tree, const NodeAddress& node) {
    if (node.level + 1 >= tree.levels.size()) {
        return {};
    }
    const SphereLevel& below = tree.levels[node.level + 1];
    const auto children = std::ranges::equal_range(below, node.index, {}, &SphereNode::parent);
    return {static_cast<std::size_t>(children.begin() - below.begin()),
            static_cast<std::size_t>(children.end() - below.begin())};
}

std::size_t branchOf(const SphereTree& tree) {
    std::size_t branch = 1;
    for (std::size_t level = 0; level + 1 < tree.levels.size(); ++level) {
        for (std::size_t index = 0; index < tree.levels[level].size(); ++index) {
            branch = std::max(branch, childrenOf(tree, {level, index}).size());
        }
    }
    return branch;
}

Result<void> validate(const SphereTree& tree) {
    if (tree.levels.empty() || tree.levels.front().size() != 1) {
        return fail("a sphere tree needs exactly one root");
    }
    if (tree.levels.size() > greatestDepth + 1) {
        return fail("a sphere tree may have {} levels below its root, not {}", greatestDepth, tree.levels.size() - 1);
    }
    for (std::size_t level = 0; level < tree.levels.size(); ++level) {
        const SphereLevel& nodes = tree.levels[level];
        if (nodes.empty() || nodes.size() > mostSpheresOnLevel) {
            return fail("a level may have from 1 to {} spheres, but level {} has {}", mostSpheresOnLevel, level,
                        nodes.size());
        }
        const std::size_t parents = level == 0 ? 1 : tree.levels[level - 1].size();
        if (!std::ranges::is_sorted(nodes, {}, &SphereNode::parent) || nodes.back().parent >= parents) {
            return fail("the spheres of level {} must name parents that exist, in order", level);
        }
        for (const SphereNode& node : nodes) {
            if (!node.sphere.centre.allFinite() || !std::isfinite(node.sphere.radius) || node.sphere.radius <= 0.0) {
                return fail("a sphere of level {} needs a finite centre and a positive radius", level);
            }
        }
    }
    return {};
}

} // namespace yardwright
