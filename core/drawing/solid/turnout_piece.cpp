#include "core/drawing/solid/turnout_piece.h"

#include "core/drawing/solid/lineside.h"
#include "core/drawing/solid/permanent_way.h"
#include "core/drawing/solid/turnout_rails.h"

namespace yardwright {
namespace {

/// A line square to the through leg that takes in both tracks.
struct CrossLine {
    Eigen::Isometry3d frame; ///< Of the through leg.
    double branchOffset;     ///< To the left.
    Interval sleeper;

    [[nodiscard]] Vec3 onSleeper(double offset) const { return frame * Vec3{0.0, offset, -sleeperDepth}; }
};

CrossLine crossLineAt(const TurnoutLayout& layout, double alongBranch) {
    const double offset = layout.hand * layout.spreadAt(alongBranch);
    return {layout.through.frameAt(layout.abreastOf(alongBranch)), offset,
            Interval::between(0.0, offset).grown(sleeperHalfLength(layout.through.track->gauge))};
}

int sleeperCount(const TurnoutLayout& layout) {
    return std::max(1, static_cast<int>(std::lround(layout.branch.lastLongSleeper / sleeperPitch)));
}

std::vector<Strip> sleeperStrips(const TurnoutLayout& layout) {
    constexpr int steps = 8;
    const double sleepersPerStep = static_cast<double>(sleeperCount(layout)) / steps;
    std::vector<Strip> strips;
    CrossLine from = crossLineAt(layout, 0.0);
    for (int step = 1; step <= steps; ++step) {
        const CrossLine to = crossLineAt(layout, layout.branch.lastLongSleeper * step / steps);
        strips.push_back({{from.onSleeper(from.sleeper.from), to.onSleeper(to.sleeper.from)},
                          {from.onSleeper(from.sleeper.to), to.onSleeper(to.sleeper.to)},
                          {sleepersPerStep * (step - 1), sleepersPerStep * step}});
        from = to;
    }
    return strips;
}

void addRailLines(Piece& piece, const TurnoutLeg& leg) {
    const std::vector<double> stations = stationsAlong(*leg.track, leg.extentTo(leg.heel), 0.02);
    for (std::size_t i = 0; i + 1 < stations.size(); ++i) {
        for (const double side : bothSigns) {
            const Vec3 rail{0.0, side * railOffset(leg.track->gauge), 0.0};
            piece.rails.push_back(
                {railFrameAt(*leg.track, stations[i]) * rail, railFrameAt(*leg.track, stations[i + 1]) * rail});
        }
    }
}

void addSleepers(Piece& piece, const TurnoutLayout& layout) {
    Solid sleepers = noSleepers();
    piece.fastenings = noFastenings();
    const int count = sleeperCount(layout);
    for (int i = 0; i < count; ++i) {
        const CrossLine line = crossLineAt(layout, layout.branch.lastLongSleeper * (i + 0.5) / count);
        sleepers.places.push_back(sleeperPlace(line.frame, line.sleeper));
        for (const double centre : {0.0, line.branchOffset}) {
            for (const double side : bothSigns) {
                const Vec3 seat{0.0, centre + side * railOffset(layout.through.track->gauge), 0.0};
                piece.fastenings.places.push_back(Place(line.frame.affine()).translate(seat));
            }
        }
    }
    piece.solids.push_back(std::move(sleepers));
}

} // namespace

Piece turnoutPiece(const TurnoutLayout& layout, Detail detail) {
    Piece piece{.outline = sleeperStrips(layout)};
    piece.equipment = {pointMachineMesh(layout.through.track->gauge, -layout.hand),
                       {Place(layout.through.frameAt(2.0 * sleeperPitch).affine())}};
    if (detail == Detail::Fine) {
        piece.solids.push_back(turnoutRails(layout));
        addSleepers(piece, layout);
    } else {
        piece.stripes = piece.outline;
        addRailLines(piece, layout.through);
        addRailLines(piece, layout.branch);
    }
    return piece;
}

} // namespace yardwright
