#include "core/spheres/growth.h"

#include "core/spheres/cover_walk.h"

#include <algorithm>

namespace yardwright {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Growing an ancestor spoils a level that was finished, so it counts this much more.
constexpr double ancestorCost = 20.0;

struct Need {
    NodeAddress node;
    double growth = 0.0;
};

/// One walk over the pieces of one size. It only collects what is needed, so the order of the pieces does not matter.
class Round {
public:
    Round(const Duty& duty, const SphereTree& tree, std::size_t level, double size,
          std::span<const double> usefulRadii = {})
        : duty_(duty), tree_(tree), level_(level), size_(size), usefulRadii_(usefulRadii),
          walk_(duty, tree, level, {.reach = size}) {}

    Result<std::vector<Need>> collect(const std::stop_token& stop) {
        const auto visit = [this](std::size_t part, const OpenPiece& piece) {
            if (piece.size > size_ && !piece.finest) {
                return true;
            }
            mend(piece, parts_[part]);
            return false;
        };
        if (!walk_.run(visit, stop)) {
            return fail("cancelled");
        }
        std::vector<Need> needs;
        for (const std::vector<Need>& part : parts_) {
            needs.insert(needs.end(), part.begin(), part.end());
        }
        if (std::ranges::count(needs, infinity, &Need::growth) > 0) {
            return fail("level {} has a gap that only pinned spheres could close; unpin one, or add a sphere", level_);
        }
        return needs;
    }

    [[nodiscard]] std::vector<Need> collect(std::span<const Vec3> points) const {
        std::vector<Need> needs;
        for (const Vec3& point : points) {
            claim({&point, 1}, {}, needs);
        }
        return needs;
    }

    void grant(std::vector<Need> needs, SphereTree& tree) const {
        std::ranges::sort(needs, [](const Need& a, const Need& b) {
            return std::tie(a.node, b.growth) < std::tie(b.node, a.growth);
        });
        needs.erase(std::ranges::unique(needs, {}, &Need::node).begin(), needs.end());
        for (const Need& need : needs) {
            const double growth = need.growth + duty_.margin;
            const double rise = std::max(0.0, growth - slackOf(need.node));
            Sphere& sphere = tree.at(need.node).sphere;
            sphere = {sphere.centre + rise * duty_.up, sphere.radius + growth};
        }
    }

private:
    /// How much the sphere can grow before it meets the floor.
    [[nodiscard]] double slackOf(const NodeAddress& node) const {
        const Sphere& sphere = tree_.at(node).sphere;
        const double bottom = duty_.up.dot(sphere.centre) - (sphere.radius - duty_.padding);
        return node.level == 0 ? infinity : std::max(0.0, bottom - duty_.floor);
    }

    /// A coarse piece asks only for its points, as spheres may share it. The finest must go whole into one chain.
    void mend(const OpenPiece& piece, std::vector<Need>& needs) const {
        if (piece.finest) {
            claim(piece.corners, piece, needs);
            return;
        }
        piece.forEachSpot([&](const Vec3& spot) {
            if (walk_.gapAt(spot, piece.nearby) > 0.0 && walk_.demands(piece, spot)) {
                claim({&spot, 1}, piece, needs);
            }
        });
    }

    void claim(std::span<const Vec3> points, const OpenPiece& piece, std::vector<Need>& needs) const {
        auto [cost, chain] = cheapest(points, piece.nearby);
        if (cost > size_) {
            std::tie(cost, chain) = cheapest(points, walk_.everyChain());
        }
        if (cost == infinity) {
            needs.push_back({{}, infinity});
            return;
        }
        alongChain(chain, [&](const NodeAddress& node) {
            const double growth = growthFor(node, points);
            if (growth > 0.0 && !needs.empty() && needs.back().node == node) {
                needs.back().growth = std::max(needs.back().growth, growth);
            } else if (growth > 0.0) {
                needs.push_back({node, growth});
            }
            return true;
        });
    }

    [[nodiscard]] std::pair<double, std::size_t> cheapest(std::span<const Vec3> points,
                                                          std::span<const std::uint32_t> chains) const {
        std::pair<double, std::size_t> best{infinity, 0};
        for (const std::uint32_t chain : chains) {
            double cost = 0.0;
            alongChain(chain, [&](const NodeAddress& node) {
                cost += costOf(node, growthFor(node, points));
                return cost < best.first;
            });
            best = cost < best.first ? std::pair<double, std::size_t>{cost, chain} : best;
        }
        return best;
    }

    [[nodiscard]] double costOf(const NodeAddress& node, double growth) const {
        if (node.level < level_) {
            return ancestorCost * growth;
        }
        if (usefulRadii_.empty() || growth == 0.0) {
            return growth;
        }
        const double beyond = tree_.at(node).sphere.radius + growth - usefulRadii_[node.index];
        return 0.2 * growth + 0.8 * std::max(0.0, beyond);
    }

    /// From the level upwards, for as long as `visit` says so.
    template <typename Visit>
    void alongChain(std::size_t chain, const Visit& visit) const {
        for (NodeAddress node{level_, chain}; visit(node) && node.level > 0;) {
            node = {node.level - 1, tree_.at(node).parent};
        }
    }

    [[nodiscard]] double growthFor(const NodeAddress& node, std::span<const Vec3> points) const {
        const auto& [centre, padded] = tree_.at(node).sphere;
        const double slack = slackOf(node);
        double most = 0.0;
        for (const Vec3& point : points) {
            double growth = (point - centre).norm() - (padded - duty_.padding);
            if (growth > slack) {
                const double resting = padded - duty_.padding + slack;
                const double height = resting + duty_.up.dot(point - centre);
                growth = height > 0.0 ? slack + ((point - centre).squaredNorm() - resting * resting) / (2.0 * height)
                                      : infinity;
            }
            most = std::max(most, growth);
        }
        return most > 0.0 && tree_.at(node).pinned ? infinity : most;
    }

    const Duty& duty_;
    const SphereTree& tree_;
    std::size_t level_;
    double size_;
    std::span<const double> usefulRadii_;
    CoverWalk walk_;
    std::array<std::vector<Need>, CoverWalk::parts> parts_;
};

} // namespace

Result<void> growToCover(const Duty& duty, SphereTree& tree, std::size_t level, const std::stop_token& stop,
                         std::span<const double> usefulRadii) {
    // Coarse rounds close the wide gaps, so that few pieces are ever cut fine.
    for (const double fineness : {512.0, 64.0, 8.0, 1.0}) {
        Round round(duty, tree, level, fineness * duty.finestSize, usefulRadii);
        Result<std::vector<Need>> needs = round.collect(stop);
        if (!needs) {
            return failure(needs);
        }
        round.grant(std::move(*needs), tree);
    }
    return {};
}

void growAncestorsFor(const Duty& duty, SphereTree& tree, std::size_t level, std::span<const Vec3> points) {
    const Round round(duty, tree, level, 0.0);
    std::vector<Need> needs = round.collect(points);
    std::erase_if(needs, [level](const Need& need) { return need.node.level == level || need.growth == infinity; });
    round.grant(std::move(needs), tree);
}

} // namespace yardwright
