#include "core/spheres/cover_walk.h"

#include "core/base/threads.h"
#include "core/spheres/solid_probe.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace yardwright {
namespace {

using Chains = std::span<const std::uint32_t>;
using Quad = std::array<Vec3, 4>;

/// How many times larger the finest boxes are near an opening.
constexpr double vagueCoarseness = 200.0;

std::array<Box3, 2> halvesOf(const Box3& box) {
    Eigen::Index axis = 0;
    box.sizes().maxCoeff(&axis);
    std::array halves{box, box};
    halves[0].max()[axis] = halves[1].min()[axis] = box.center()[axis];
    return halves;
}

bool holds(const Sphere& sphere, std::span<const Vec3> corners) {
    return sphere.radius > 0.0 && std::ranges::all_of(corners, [&sphere](const Vec3& corner) {
               return (corner - sphere.centre).squaredNorm() <= sphere.radius * sphere.radius;
           });
}

} // namespace

Vec3 OpenPiece::middle() const {
    return isBox() ? Vec3((corners[0] + corners[7]) / 2.0)
                   : Vec3(std::accumulate(corners.begin(), corners.end(), Vec3(Vec3::Zero())) /
                          static_cast<double>(corners.size()));
}

/// One part of a walk.
class CoverWalk::Walker {
public:
    Walker(const CoverWalk& walk, const Visitor& visit, std::size_t part, const std::stop_token& stop)
        : walk_(walk), mesh_(*walk.duty_.mesh), visit_(visit), part_(part), stop_(stop) {}

    /// The part's number is its way down the hierarchy, one bit for each fork.
    void surface() {
        const MeshIndex::Node* node = &mesh_.nodes().front();
        std::size_t way = part_;
        for (std::size_t forks = 1; forks < parts && node->count == 0; forks *= 2, way /= 2) {
            node = &mesh_.nodes()[node->first + way % 2];
        }
        if (way == 0) {
            descend(*node, walk_.every_, 0);
        }
    }

    void inside() {
        Box3 box = mesh_.bounds();
        Eigen::Index up = 0;
        walk_.duty_.up.maxCoeff(&up);
        box.min()[up] = std::max(box.min()[up], walk_.duty_.excusedTo);
        if (box.sizes().minCoeff() <= 0.0) {
            return;
        }
        for (std::size_t bit = 1; bit < parts; bit *= 2) {
            box = halvesOf(box)[(part_ & bit) == 0 ? 0 : 1];
        }
        descend(box, walk_.every_, 0);
    }

private:
    /// The chains near the corners' hull, or nothing if there is nothing to do there.
    std::optional<Chains> sift(std::span<const Vec3> corners, Chains chains, std::size_t depth) {
        if (stop_.stop_requested() ||
            std::ranges::all_of(corners, [this](const Vec3& corner) { return walk_.duty_.excuses(corner); })) {
            return std::nullopt;
        }
        const Vec3 middle = OpenPiece{corners}.middle();
        double farthest = 0.0;
        for (const Vec3& corner : corners) {
            farthest = std::max(farthest, (corner - middle).squaredNorm());
        }
        const double reach = std::sqrt(farthest) + walk_.options_.reach;
        lists_.resize(std::max(lists_.size(), depth + 1));
        std::vector<std::uint32_t>& nearby = lists_[depth];
        nearby.clear();
        for (const std::uint32_t chain : chains) {
            bool near = true;
            bool held = true;
            for (std::size_t steps = 0; near && steps < walk_.length_; ++steps) {
                const Sphere& sphere = walk_.link(chain, steps);
                const double squared = (middle - sphere.centre).squaredNorm();
                near = squared <= (sphere.radius + reach) * (sphere.radius + reach);
                held = held && squared <= sphere.radius * sphere.radius && holds(sphere, corners);
            }
            if (near && held) {
                return std::nullopt;
            }
            if (near) {
                nearby.push_back(chain);
            }
        }
        return nearby;
    }

    void descend(const MeshIndex::Node& node, Chains chains, std::size_t depth) {
        const std::optional<Chains> nearby = sift(cornersOf(node.box), chains, depth);
        if (!nearby) {
            return;
        }
        if (node.count == 0) {
            descend(mesh_.nodes()[node.first], *nearby, depth + 1);
            descend(mesh_.nodes()[node.first + 1], *nearby, depth + 1);
            return;
        }
        for (const std::uint32_t own : mesh_.trianglesOf(node)) {
            descend(mesh_.mesh().triangle(own), *nearby, depth + 1);
        }
    }

    /// Halving a needle's longest edge would make three needles of half the length. Its two right-angled parts, taken
    /// as quads whose sharpest corner counts twice, are cut across instead.
    void descend(const Triangle& triangle, Chains chains, std::size_t depth) {
        const std::optional<Chains> nearby = sift(triangle, chains, depth);
        if (!nearby) {
            return;
        }
        const Vec3 lengths((triangle[1] - triangle[2]).squaredNorm(), (triangle[2] - triangle[0]).squaredNorm(),
                           (triangle[0] - triangle[1]).squaredNorm());
        std::size_t apex = 0;
        const double longest = lengths.maxCoeff(&apex);
        if (!offer(triangle, std::sqrt(longest), *nearby)) {
            return;
        }
        const Vec3& top = triangle[apex];
        const Vec3& from = triangle[(apex + 1) % 3];
        const Vec3& to = triangle[(apex + 2) % 3];
        const Vec3 foot = from + (to - from) * std::clamp((to - from).dot(top - from) / longest, 0.0, 1.0);
        for (const Vec3& end : {from, to}) {
            const bool lying = (end - foot).squaredNorm() > (top - foot).squaredNorm();
            descend(lying ? Quad{end, end, foot, top} : Quad{top, top, foot, end}, *nearby, depth + 1);
        }
    }

    void descend(const Quad& quad, Chains chains, std::size_t depth) {
        const std::optional<Chains> nearby = sift(quad, chains, depth);
        if (!nearby) {
            return;
        }
        const auto& [a, b, c, d] = quad;
        const double width = std::max((b - a).squaredNorm(), (c - d).squaredNorm());
        const double length = std::max((d - a).squaredNorm(), (c - b).squaredNorm());
        if (!offer(quad, std::sqrt(std::max({width, length, (c - a).squaredNorm(), (d - b).squaredNorm()})), *nearby)) {
            return;
        }
        const bool across = length >= width;
        const Vec3 one = (a + (across ? d : b)) / 2.0;
        const Vec3 other = (c + (across ? b : d)) / 2.0;
        descend(across ? Quad{a, b, other, one} : Quad{a, one, other, d}, *nearby, depth + 1);
        descend(across ? Quad{one, other, c, d} : Quad{one, b, c, other}, *nearby, depth + 1);
    }

    /// Whether to cut the piece further.
    bool offer(std::span<const Vec3> corners, double size, Chains nearby, double coarseness = 1.0) {
        const bool finest = size <= coarseness * walk_.duty_.finestSize;
        return visit_(part_, {corners, size, finest, nearby}) && !finest;
    }

    void descend(const Box3& box, Chains chains, std::size_t depth) {
        const std::array<Vec3, 8> corners = cornersOf(box);
        const std::optional<Chains> nearby = sift(corners, chains, depth);
        if (!nearby) {
            return;
        }
        const SolidProbe::Lie lie = probe_.lieOf(box);
        if (lie == SolidProbe::Lie::Outside || (lie == SolidProbe::Lie::AcrossFaces && holdsSolidPart(box, *nearby))) {
            return;
        }
        // Where the inside ends without a face, no hull helps, and its end is a matter of convention anyway.
        const double size = box.diagonal().norm();
        const bool vague = size <= vagueCoarseness * walk_.duty_.finestSize && lie != SolidProbe::Lie::Inside &&
                           std::abs(std::remainder(mesh_.winding(box.center()), 1.0)) > SolidProbe::plainlyOutside;
        if (offer(corners, size, *nearby, vague ? vagueCoarseness : 1.0)) {
            for (const Box3& half : halvesOf(box)) {
                descend(half, *nearby, depth + 1);
            }
        }
    }

    /// The part of a box that is solid lies in the hull of the faces' parts in it and of its corners that are inside.
    /// Without this, a box across a face would have to be cut until it was thinner than the spheres stick out.
    bool holdsSolidPart(const Box3& box, Chains chains) {
        std::vector<std::uint32_t> holders(chains.begin(), chains.end());
        const auto settled = [&](const Box3& bounds) {
            return std::ranges::all_of(holders,
                                       [&](std::uint32_t chain) { return chainHolds(chain, cornersOf(bounds)); });
        };
        const auto keepHolders = [&](std::span<const Vec3> points) {
            std::erase_if(holders, [&](std::uint32_t chain) { return !chainHolds(chain, points); });
            return !holders.empty();
        };
        return probe_.allFaceParts(box, settled, keepHolders) &&
               std::ranges::all_of(cornersOf(box), [&](const Vec3& corner) {
                   return (!holders.empty() && settled(Box3(corner))) ||
                          std::abs(mesh_.winding(corner)) < SolidProbe::plainlyOutside || keepHolders({&corner, 1});
               });
    }

    [[nodiscard]] bool chainHolds(std::uint32_t chain, std::span<const Vec3> points) const {
        return std::ranges::all_of(std::span(&walk_.link(chain, 0), walk_.length_),
                                   [points](const Sphere& sphere) { return holds(sphere, points); });
    }

    const CoverWalk& walk_;
    const MeshIndex& mesh_;
    const Visitor& visit_;
    std::size_t part_;
    const std::stop_token& stop_;
    SolidProbe probe_{mesh_};
    std::deque<std::vector<std::uint32_t>> lists_; ///< One for each depth of recursion.
};

CoverWalk::CoverWalk(const Duty& duty, const SphereTree& tree, std::size_t level, const Options& options)
    : duty_(duty), options_(options), length_(level + 1), every_(tree.levels.at(level).size()) {
    std::iota(every_.begin(), every_.end(), 0U);
    for (const std::uint32_t chain : every_) {
        std::size_t index = chain;
        for (std::size_t steps = 0; steps < length_; ++steps) {
            const SphereNode& node = tree.at({level - steps, index});
            links_.push_back(
                {node.sphere.centre, node.sphere.radius - duty.padding - (steps == 0 ? options.inset : 0.0)});
            index = node.parent;
        }
    }
}

bool CoverWalk::run(const Visitor& visit, const std::stop_token& stop) const {
    if (duty_.mesh->mesh().triangles.empty()) {
        return true;
    }
    parallelFor(parts, [&](std::size_t part) {
        Walker walker(*this, visit, part, stop);
        walker.surface();
        if (duty_.solid) {
            walker.inside();
        }
    });
    return !stop.stop_requested();
}

double CoverWalk::gapAt(const Vec3& point, Chains chains) const {
    double least = std::numeric_limits<double>::infinity();
    for (const std::uint32_t chain : chains) {
        double gap = link(chain, 0).gapTo(point);
        for (std::size_t steps = 1; steps < length_ && gap < least; ++steps) {
            // An ancestor that holds the point has no say in how deep the point lies.
            if (const double above = link(chain, steps).gapTo(point); above > 0.0) {
                gap = std::max(gap, options_.strictAncestors ? 1e4 * above : above);
            }
        }
        least = std::min(least, gap);
    }
    return least;
}

bool CoverWalk::demands(const OpenPiece& piece, const Vec3& point) const {
    return !duty_.excuses(point) && (!piece.isBox() || duty_.mesh->encloses(point));
}

} // namespace yardwright
