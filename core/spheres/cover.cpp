#include "core/spheres/cover.h"

#include "core/spheres/cover_walk.h"
#include "core/spheres/growth.h"

namespace yardwright {
namespace {

// In diagonals of the mesh.
constexpr double markSize = 0.004;     // Of a piece at the edge of a gap.
constexpr double broadMarkSize = 0.03; // Of one that no sphere comes near, and of a void.

/// Notes the piece if it has a point that is not covered, or is too small to cut further.
bool noteIfGap(const CoverWalk& walk, const OpenPiece& piece, CoverReport& report) {
    std::vector<Vec3> bare{piece.middle()};
    bare.insert(bare.end(), piece.corners.begin(), piece.corners.end());
    std::erase_if(
        bare, [&](const Vec3& point) { return walk.gapAt(point, piece.nearby) <= 0.0 || !walk.demands(piece, point); });
    if (bare.empty() && !piece.finest) {
        return false;
    }
    if (report.proven) {
        report.worstPlace = piece.middle();
    }
    for (const Vec3& point : bare) {
        // The nearby chains give an upper bound, which mostly spares trying them all.
        const double gap =
            walk.gapAt(point, piece.nearby) > report.worstGap ? walk.gapAt(point, walk.everyChain()) : 0.0;
        if (gap > report.worstGap) {
            report.worstGap = gap;
            report.worstPlace = point;
        } else if (gap > 0.0 && gap + piece.size < report.worstGap) {
            break;
        }
    }
    report.proven = false;
    if (piece.isBox()) {
        report.voids.emplace_back(piece.corners.front(), piece.corners.back());
    } else {
        for (std::size_t corner = 2; corner < piece.corners.size(); ++corner) {
            report.gaps.push_back({piece.corners[0], piece.corners[corner - 1], piece.corners[corner]});
        }
    }
    return true;
}

} // namespace

Result<CoverReport> checkCover(const MeshIndex& mesh, const SphereTree& tree, std::size_t level,
                               const FitOptions& options, const Progress& progress) {
    const Duty duty(mesh, options, level);
    const CoverWalk walk(duty, tree, level, {});
    std::vector<CoverReport> parts(CoverWalk::parts);
    const auto visit = [&](std::size_t part, const OpenPiece& piece) {
        const double largest = (piece.nearby.empty() || piece.isBox() ? broadMarkSize : markSize) * mesh.diagonal();
        return (piece.size > largest && !piece.finest) || !noteIfGap(walk, piece, parts[part]);
    };
    if (!walk.run(visit, progress.stop) || !progress.advance(1.0)) {
        return fail("cancelled");
    }
    CoverReport report;
    for (const SphereNode& node : tree.levels[level]) {
        const double bottom = duty.up.dot(node.sphere.centre) - (node.sphere.radius - duty.padding);
        report.belowFloor += bottom < duty.floor - duty.margin ? 1 : 0;
    }
    for (const CoverReport& part : parts) {
        if (!part.proven && (report.proven || part.worstGap > report.worstGap)) {
            report.proven = false;
            report.worstGap = part.worstGap;
            report.worstPlace = part.worstPlace;
        }
        report.gaps.insert(report.gaps.end(), part.gaps.begin(), part.gaps.end());
        report.voids.insert(report.voids.end(), part.voids.begin(), part.voids.end());
    }
    return report;
}

Result<SphereTree> closeGaps(const MeshIndex& mesh, SphereTree tree, const FitOptions& options,
                             const Progress& progress) {
    if (Result<void> valid = validate(tree).and_then([&] { return checkFittable(mesh, options); }); !valid) {
        return failure(valid);
    }
    for (std::size_t level = 0; level < tree.levels.size(); ++level) {
        if (Result<void> grown = growToCover(Duty(mesh, options, level), tree, level, progress.stop); !grown) {
            return failure(grown);
        }
        if (!progress.advance(static_cast<double>(level + 1) / static_cast<double>(tree.levels.size()))) {
            return fail("cancelled");
        }
    }
    return tree;
}

} // namespace yardwright
