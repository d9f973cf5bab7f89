#pragma once

#include "core/drawing/solid/piece.h"
#include "core/track/track.h"

#include <functional>

namespace yardwright {

/// A stretch of one track, as a node of a binary tree that halves it. Halves are only worked out when asked for, so a
/// track of any length costs little until it is looked at closely.
class Stretch {
public:
    using Test = std::function<bool(const Stretch&)>;

    /// The whole track.
    explicit Stretch(std::shared_ptr<const Track> track);

    [[nodiscard]] const Track& track() const { return *track_; }
    [[nodiscard]] const Interval& extent() const { return extent_; }

    /// Unique within the track.
    [[nodiscard]] std::uint32_t number() const { return number_; }

    /// Round the centre line.
    [[nodiscard]] const Box3& box() const { return box_; }

    /// The centre line at equal steps from end to end.
    [[nodiscard]] const std::array<Vec3, 9>& points() const { return points_; }

    /// How far, in metres, what is drawn for this stretch may stray from the true line.
    [[nodiscard]] double tolerance() const;

    [[nodiscard]] bool isShortest() const;

    /// Whether an eye there is so close that the halves have to be drawn instead.
    [[nodiscard]] bool isTooCoarseFrom(const Vec3& eye) const;

    /// Not for the shortest stretches.
    std::vector<Stretch>& halves();

    /// The parts that `matters` accepts, each halved for as long as `tooCoarse` says so. Halving stops early on a track
    /// that coils past one place many times, to bound the work.
    std::vector<Stretch*> parts(const Test& matters, const Test& tooCoarse);

    /// Adds the chords of the centre line that touch the box, from stretches no longer than `longest` metres.
    void collectChords(const Box3& region, double longest, std::vector<Line>& chords);

private:
    Stretch(std::shared_ptr<const Track> track, const Interval& extent, std::uint32_t number);

    std::shared_ptr<const Track> track_;
    Interval extent_;
    std::uint32_t number_;
    std::array<Vec3, 9> points_;
    Box3 box_;
    std::vector<Stretch> halves_;
};

} // namespace yardwright
