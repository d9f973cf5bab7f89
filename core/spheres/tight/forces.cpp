#include "core/spheres/tight/forces.h"

#include "core/geometry/sampling.h"

#include <algorithm>

namespace yardwright::tight {
namespace {

std::vector<Tile> spreadDirections(std::size_t count) {
    std::vector<Vec3> directions(count);
    for (std::size_t index = 0; index < count; ++index) {
        directions[index] = spiralDirection(index, count);
    }
    return tiled(directions);
}

const Tile& sidesteps() {
    static const Tile tile = spreadDirections(laneCount).front();
    return tile;
}

/// The cap that sticks out is about protrusion / 2 radius of a sphere's surface, and is to get a dozen directions.
std::span<const Tile> directionsFor(double radius, double protrusion) {
    static const std::array sets{spreadDirections(64),  spreadDirections(128),  spreadDirections(256),
                                 spreadDirections(512), spreadDirections(1024), spreadDirections(2048)};
    return *std::find_if(sets.begin(), sets.end() - 1, [&](const std::vector<Tile>& set) {
        return static_cast<double>(set.size() * laneCount) * protrusion >= 24.0 * radius;
    });
}

} // namespace

ForceGauge::ForceGauge(const Arena& arena, const Layout& layout)
    : arena_(arena), layout_(layout), highest_(static_cast<float>(layout.worst)), least_(arena.targets->tileCount()),
      climbers_(layout.movers.size(), sidesteps()), forces_(layout.movers.size()) {}

const std::vector<Forces>& ForceGauge::measure(double width, double typicalProtrusion, Random& random) {
    if (!claims_ || travelled_ > slack_) {
        slack_ = 5.0 * width;
        claims_.emplace(arena_, layout_, slack_);
        travelled_ = 0.0;
    }
    balls_ = ballsIn(arena_, layout_);
    const Kernels& kernels = *arena_.kernels;
    const Samples samples = arena_.targets->samples();
    shareOut(least_.size(), 128, [&](std::size_t first, std::size_t end) {
        for (std::size_t tile = first; tile < end; ++tile) {
            kernels.leastGaps(samples, claims_->onTile(tile), balls_.data(), least_[tile]);
        }
    });
    std::array<float, 9> turn{};
    Eigen::Map<Eigen::Matrix3f>(turn.data()) = randomRotation(random).cast<float>();
    const Softness softness{highest_, static_cast<float>(width)};
    // A sphere just under another's surface must still be pushed, or it would burst out and back for ever.
    const auto veil = static_cast<float>(std::max(2.0 * width, 0.2 * typicalProtrusion));
    shareOut(forces_.size(), 8, [&](std::size_t first, std::size_t end) {
        std::vector<Cap> caps;
        for (std::size_t mover = first; mover < end; ++mover) {
            const Ball& ball = balls_[mover];
            findCaps(mover, veil, caps);
            const std::span<const Tile> directions =
                directionsFor(ball.radius, std::min(layout_.worst, 2.0 * typicalProtrusion));
            const auto tiles = static_cast<float>(directions.size());
            const Probes probes{directions, turn, &climbers_[mover], &sidesteps(), 0.3F / std::sqrt(tiles)};
            forces_[mover] = {kernels.pull(samples, claims_->ofMover(mover), ball, least_.data(), softness.width),
                              kernels.probe(ball, probes, caps, arena_.grid, softness),
                              ball.radius * ball.radius / tiles};
        }
    });
    highest_ = -1.0F;
    for (const Forces& own : forces_) {
        highest_ = std::max(highest_, own.showing.worst);
    }
    return forces_;
}

void ForceGauge::findCaps(std::size_t mover, float veil, std::vector<Cap>& caps) const {
    const Ball& own = balls_[mover];
    caps.clear();
    for (const std::size_t neighbour : claims_->neighboursOf(mover)) {
        const Ball& hider = balls_[neighbour];
        const float radius = std::max(0.0F, hider.radius - veil);
        const Eigen::Vector3f axis(hider.x - own.x, hider.y - own.y, hider.z - own.z);
        const float excess = (own.radius - radius) * (own.radius + radius);
        caps.push_back({axis.x(), axis.y(), axis.z(), (excess + axis.squaredNorm()) / (2.0F * own.radius)});
    }
}

} // namespace yardwright::tight
