#include "core/drawing/solid/diamond_piece.h"

#include "core/drawing/solid/lineside.h"
#include "core/drawing/solid/permanent_way.h"

namespace yardwright {
namespace {

/// Into how many equal steps a stretch is cut, so that none is longer than `step` metres.
int stepsOver(const Interval& stretch, double step) {
    return std::clamp(static_cast<int>(std::ceil(stretch.length() / step)), 1, 64);
}

/// A line across both tracks, square to the one that halves their angle.
struct CrossLine {
    Eigen::Isometry3d frame;
    Interval sleeper;

    [[nodiscard]] Vec3 onSleeper(double offset) const { return frame * Vec3{0.0, offset, -sleeperDepth}; }
};

class DiamondBuilder {
public:
    explicit DiamondBuilder(const DiamondLayout& layout)
        : layout_(layout), roads_(layout.roads()), gauge_(layout.legs[0].track->gauge),
          mesh_({.origin = layout.legs[0].frameAt(0.0).translation()}) {}

    Piece build(Detail detail) {
        addOutline();
        addMotors();
        if (detail == Detail::Coarse) {
            piece_.stripes = piece_.outline;
            addRailLines();
            return std::move(piece_);
        }
        for (std::size_t leg = 0; leg < layout_.legs.size(); ++leg) {
            for (const double side : bothSigns) {
                addRails(leg, side);
            }
        }
        for (const SlipRoad& road : roads_) {
            addSlipRails(road);
        }
        piece_.solids.push_back(mesh_.finishInPlace());
        addSleepers();
        return std::move(piece_);
    }

private:
    [[nodiscard]] Eigen::Isometry3d frameOn(const SlipRoad& road, double distance) const {
        const Pose pose = road.plan.poseAt(distance);
        const double level =
            std::lerp(layout_.legs[0].track->profile.levelAt(road.from.distance),
                      layout_.legs[1].track->profile.levelAt(road.to.distance), distance / road.plan.length());
        return Eigen::Translation3d(pose.point.x(), pose.point.y(), level) *
               Eigen::AngleAxisd(pose.heading, Vec3::UnitZ());
    }

    [[nodiscard]] CrossLine crossLineAt(double along) const {
        const Eigen::Isometry3d one = layout_.legs[0].frameAt(along);
        const Eigen::Isometry3d two = layout_.legs[1].frameAt(along);
        CrossLine line{one};
        line.frame.linear() = Eigen::Quaterniond(one.linear()).slerp(0.5, Eigen::Quaterniond(two.linear())).matrix();
        line.frame.translation() = (one.translation() + two.translation()) / 2.0;
        const Eigen::Isometry3d seen = line.frame.inverse();
        line.sleeper = Interval::between((seen * one.translation()).y(), (seen * two.translation()).y());
        for (const SlipRoad& road : roads_) {
            if (const double share = 0.5 + road.fromSign * along / (2.0 * layout_.diamond.reach);
                share > 0.0 && share < 1.0) {
                const double offset = (seen * frameOn(road, share * road.plan.length()).translation()).y();
                line.sleeper = {std::min(line.sleeper.from, offset), std::max(line.sleeper.to, offset)};
            }
        }
        line.sleeper = line.sleeper.grown(sleeperHalfLength(gauge_) / std::cos(layout_.angle / 2.0));
        return line;
    }

    [[nodiscard]] int sleeperCount() const {
        const double run = layout_.sleepers.length() * std::cos(layout_.angle / 2.0);
        return std::max(1, static_cast<int>(std::lround(run / sleeperPitch)));
    }

    [[nodiscard]] double alongSleepers(double share) const {
        return std::lerp(layout_.sleepers.from, layout_.sleepers.to, share);
    }

    void addOutline() {
        constexpr int steps = 12;
        const double each = static_cast<double>(sleeperCount()) / steps;
        CrossLine from = crossLineAt(layout_.sleepers.from);
        for (int step = 1; step <= steps; ++step) {
            const CrossLine to = crossLineAt(alongSleepers(static_cast<double>(step) / steps));
            piece_.outline.push_back({{from.onSleeper(from.sleeper.from), to.onSleeper(to.sleeper.from)},
                                      {from.onSleeper(from.sleeper.to), to.onSleeper(to.sleeper.to)},
                                      {each * (step - 1), each * step}});
            from = to;
        }
    }

    void addSleepers() {
        Solid sleepers = noSleepers();
        piece_.fastenings = noFastenings();
        const int count = sleeperCount();
        for (int i = 0; i < count; ++i) {
            const double along = alongSleepers((i + 0.5) / count);
            const CrossLine line = crossLineAt(along);
            sleepers.places.push_back(sleeperPlace(line.frame, line.sleeper));
            for (const TurnoutLeg& leg : layout_.legs) {
                const double centre = (line.frame.inverse() * leg.frameAt(along).translation()).y();
                for (const double side : bothSigns) {
                    const double seat = centre + side * railOffset(leg.track->gauge) / std::cos(layout_.angle / 2.0);
                    piece_.fastenings.places.push_back(Place(line.frame.affine()).translate(Vec3{0.0, seat, 0.0}));
                }
            }
        }
        piece_.solids.push_back(std::move(sleepers));
    }

    void addMotors() {
        if (roads_.empty()) {
            return;
        }
        piece_.equipment.mesh = pointMachineMesh(gauge_, 1.0);
        for (const double way : bothSigns) {
            const CrossLine line = crossLineAt(way * std::max(layout_.diamond.reach - 2.0 * sleeperPitch, 0.0));
            const Vec3 aside{0.0, line.sleeper.to - sleeperHalfLength(gauge_), 0.0};
            piece_.equipment.places.push_back(Place(line.frame.affine()).translate(aside));
        }
    }

    template <typename FrameAt>
    void addRailLines(const Interval& stretch, double gauge, FrameAt frameAt) {
        const int steps = stepsOver(stretch, 4.0);
        Eigen::Isometry3d from = frameAt(stretch.from);
        for (int step = 1; step <= steps; ++step) {
            const Eigen::Isometry3d to = frameAt(stretch.from + stretch.length() * step / steps);
            for (const double side : bothSigns) {
                const Vec3 rail{0.0, side * railOffset(gauge), 0.0};
                piece_.rails.push_back({from * rail, to * rail});
            }
            from = to;
        }
    }

    void addRailLines() {
        for (const TurnoutLeg& leg : layout_.legs) {
            addRailLines(layout_.rails, leg.track->gauge, [&leg](double along) { return leg.frameAt(along); });
        }
        for (const SlipRoad& road : roads_) {
            addRailLines({0.0, road.plan.length()}, gauge_, [&](double along) { return frameOn(road, along); });
        }
    }

    /// Where a line at an offset from one leg is at another offset from the other. Near an end if it never is.
    [[nodiscard]] double whereOffsetsMeet(std::size_t leg, double ours, double theirs) const {
        const auto miss = [&](double along) {
            const Vec3 point = layout_.legs.at(leg).frameAt(along) * Vec3{0.0, ours, 0.0};
            return (layout_.legs.at(1 - leg).frameAt(along * std::cos(layout_.angle)).inverse() * point).y() - theirs;
        };
        const bool rises = (layout_.angle < 0.0) == (leg == 0);
        Interval bracket = layout_.rails.grown(1.0);
        while (bracket.length() > 2e-3) {
            ((miss(bracket.middle()) < 0.0) == rises ? bracket.from : bracket.to) = bracket.middle();
        }
        return bracket.middle();
    }

    /// The parts of a rail that stay clear of the other track's flangeways, which reach `beyond` metres further out.
    [[nodiscard]] std::vector<Interval> clearParts(std::size_t leg, double offset, const Interval& stretch,
                                                   double beyond) const {
        const double edge = layout_.legs.at(1 - leg).track->gauge / 2.0;
        std::vector<Interval> gaps;
        for (const double side : bothSigns) {
            gaps.push_back(
                Interval::between(whereOffsetsMeet(leg, offset, side * (edge - flangeway - railHeadWidth / 2.0)),
                                  whereOffsetsMeet(leg, offset, side * (edge + beyond))));
        }
        return subtract(stretch.within(layout_.rails), std::move(gaps));
    }

    template <typename OffsetAt>
    void addRailOver(const TurnoutLeg& leg, const Interval& part, bool running, OffsetAt offsetAt) {
        const int steps = stepsOver(part, running ? 1.5 : 0.5);
        std::vector<RailStation> stations;
        for (int step = 0; step <= steps; ++step) {
            const double along = part.from + part.length() * step / steps;
            stations.push_back({leg.frameAt(along), offsetAt(along)});
        }
        addRail(mesh_, stations, running);
    }

    /// A running rail, and a check rail beside it wherever the wheel at the other end of the axle passes a gap.
    void addRails(std::size_t leg, double side) {
        constexpr double checkReach = 1.8;
        constexpr double flareLength = 0.5;
        const TurnoutLeg& track = layout_.legs.at(leg);
        const double rail = side * railOffset(track.track->gauge);
        for (const Interval& part : clearParts(leg, rail, layout_.rails, railHeadWidth / 2.0)) {
            addRailOver(track, part, true, [rail](double) { return rail; });
        }
        const double check = rail - side * (railHeadWidth + flangeway);
        for (const double theirs : bothSigns) {
            const double gap = whereOffsetsMeet(leg, -rail, theirs * layout_.legs.at(1 - leg).track->gauge / 2.0);
            for (const Interval& part : clearParts(leg, check, about(gap, 2.0 * checkReach), 1.5 * railHeadWidth)) {
                addRailOver(track, part, false, [&](double along) {
                    const double out = std::abs(along - gap) - (checkReach - flareLength);
                    return check - side * flare * std::max(out, 0.0) / flareLength;
                });
            }
        }
    }

    /// Its rails are blades at both ends, which stand open, as the slip is set for the straight roads.
    void addSlipRails(const SlipRoad& road) {
        constexpr double tip = 0.4;
        constexpr double opening = 0.1;
        const Interval stretch = Interval{0.0, road.plan.length()}.grown(-tip);
        const double curvature = road.plan.curvatureAt(0.0);
        const int steps = stepsOver(stretch, 1.0);
        for (const double side : bothSigns) {
            std::vector<RailStation> stations;
            for (int step = 0; step <= steps && stretch.length() > 0.0; ++step) {
                const double along = stretch.from + stretch.length() * step / steps;
                const double fromEnd = std::min(along, road.plan.length() - along);
                const double spread = std::abs(curvature) * fromEnd * fromEnd / 2.0;
                const double open = std::max(0.0, opening - spread / 2.0) * (curvature > 0.0 ? 1.0 : -1.0);
                stations.push_back({frameOn(road, along), side * railOffset(gauge_) + open,
                                    std::clamp(0.2 + spread / railHeadWidth, 0.2, 1.0)});
            }
            addRail(mesh_, stations);
        }
    }

    const DiamondLayout& layout_;
    std::vector<SlipRoad> roads_;
    double gauge_;
    MeshBuilder mesh_;
    Piece piece_;
};

} // namespace

Piece diamondPiece(const DiamondLayout& layout, Detail detail) {
    return DiamondBuilder(layout).build(detail);
}

} // namespace yardwright
