#include "core/geometry/face_splitter.h"

#include <algorithm>
#include <deque>

namespace yardwright {
namespace {

using Corner = std::uint32_t;

/// The corners in the plane square to Newell's normal, running anticlockwise, and within 1 of the first.
std::vector<Vec2> flattened(std::span<const Vec3> corners) {
    Vec3 normal = Vec3::Zero();
    double reach = 0.0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        normal += (corners[i - 1] - corners[0]).cross(corners[i] - corners[0]);
        reach = std::max(reach, (corners[i] - corners[0]).norm());
    }
    normal = normal.isZero(0.0) ? Vec3::UnitZ() : normal.stableNormalized();
    const Vec3 across = normal.unitOrthogonal();
    const Vec3 up = normal.cross(across);
    std::vector<Vec2> points;
    points.reserve(corners.size());
    for (const Vec3& corner : corners) {
        const Vec3 offset = (corner - corners[0]) / (reach > 0.0 ? reach : 1.0);
        points.emplace_back(offset.dot(across), offset.dot(up));
    }
    return points;
}

class EarClipper {
public:
    explicit EarClipper(std::vector<Vec2> points)
        : points_(std::move(points)), before_(points_.size()), after_(points_.size()), clipped_(points_.size()) {
        const auto count = static_cast<Corner>(points_.size());
        for (Corner corner = 0; corner < count; ++corner) {
            before_[corner] = (corner + count - 1) % count;
            after_[corner] = (corner + 1) % count;
        }
        for (Corner corner = 0; corner < count; ++corner) {
            if (turnAt(corner) <= rounding) {
                blockers_.push_back(corner);
            }
        }
        std::ranges::sort(blockers_, {}, [this](Corner corner) { return points_[corner].x(); });
    }

    std::vector<TriangleIndices> run() {
        // Clipping an ear changes only its neighbours, so a simple face needs one round. Further ones are for faces
        // that touch themselves; what is left then crosses itself, and has no right answer.
        constexpr int mostRounds = 8;
        for (int round = 0; round < mostRounds && !done(); ++round) {
            const std::size_t before = triangles_.size();
            clipEars();
            if (triangles_.size() == before) {
                clip(after_[alive_]);
            }
        }
        while (!done()) {
            clip(after_[alive_]);
        }
        triangles_.push_back({before_[alive_], alive_, after_[alive_]});
        return std::move(triangles_);
    }

private:
    /// Twice an area below this is none.
    static constexpr double rounding = 1e-14;

    [[nodiscard]] bool done() const { return triangles_.size() + 3 >= points_.size(); }

    [[nodiscard]] double turnAt(Corner corner) const {
        return cross(points_[corner] - points_[before_[corner]], points_[after_[corner]] - points_[corner]);
    }

    [[nodiscard]] bool isEar(Corner corner) const {
        const Vec2& a = points_[before_[corner]];
        const Vec2& b = points_[corner];
        const Vec2& c = points_[after_[corner]];
        if (const double turn = turnAt(corner); turn <= rounding) {
            // A repeated corner or a spike encloses nothing, and can go at once.
            return turn >= -rounding && (b - a).dot(c - b) <= 0.0;
        }
        const auto xOf = [this](Corner other) { return points_[other].x(); };
        const auto first = std::ranges::lower_bound(blockers_, std::min({a.x(), b.x(), c.x()}) - rounding, {}, xOf);
        const auto last = std::ranges::upper_bound(blockers_, std::max({a.x(), b.x(), c.x()}) + rounding, {}, xOf);
        return std::none_of(first, last, [&](Corner other) {
            const Vec2& point = points_[other];
            return cross(b - a, point - a) >= -rounding && cross(c - b, point - b) >= -rounding &&
                   cross(a - c, point - c) >= -rounding && !clipped_[other] && point != a && point != b && point != c;
        });
    }

    void clipEars() {
        std::deque<Corner> waiting;
        for (Corner corner = after_[alive_]; waiting.empty() || waiting.back() != alive_; corner = after_[corner]) {
            waiting.push_back(corner);
        }
        // A corner whose neighbour has just gone waits for the others, which makes fewer slivers than a fan.
        std::vector<int> turnsToWait(points_.size(), 1);
        for (; !waiting.empty() && !done(); waiting.pop_front()) {
            const Corner corner = waiting.front();
            if (--turnsToWait[corner] > 0 || clipped_[corner] || !isEar(corner)) {
                continue;
            }
            for (const Corner neighbour : {before_[corner], after_[corner]}) {
                waiting.push_back(neighbour);
                ++turnsToWait[neighbour];
            }
            clip(corner);
        }
    }

    void clip(Corner corner) {
        triangles_.push_back({before_[corner], corner, after_[corner]});
        after_[before_[corner]] = after_[corner];
        before_[after_[corner]] = before_[corner];
        clipped_[corner] = true;
        alive_ = before_[corner];
    }

    std::vector<Vec2> points_;
    std::vector<Corner> before_;
    std::vector<Corner> after_;
    std::vector<bool> clipped_;
    std::vector<Corner> blockers_; ///< The corners that are not convex, in order of x. Only they can lie in an ear.
    Corner alive_ = 0;             ///< Any corner that is not clipped.
    std::vector<TriangleIndices> triangles_;
};

} // namespace

std::vector<TriangleIndices> splitFace(std::span<const Vec3> corners) {
    return EarClipper(flattened(corners)).run();
}

} // namespace yardwright
