#include "core/spheres/tight/point_cloud.h"

#include "core/base/threads.h"
#include "core/spheres/cover_walk.h"
#include "core/spheres/tight/unit_frame.h"

#include <algorithm>

namespace yardwright::tight {
namespace {

std::uint64_t cubeOf(const Vec3& point, double side) {
    const Eigen::Array3<std::uint64_t> place = ((point.array() + 1.0) / side).cast<std::uint64_t>();
    return place.x() << 42U | place.y() << 21U | place.z();
}

/// Keeps the point of highest merit in each cube.
class Sieve {
public:
    explicit Sieve(double side) : side_(side) {}

    void offer(const Vec3& point, double merit) {
        const Entry entry{cubeOf(point, side_), static_cast<float>(merit), point.cast<float>()};
        // Points come in runs, so most meet their cube's last entry here.
        std::size_t& recent = recent_[entry.cube % recent_.size()];
        if (recent < entries_.size() && entries_[recent].cube == entry.cube) {
            entries_[recent] = entry.merit > entries_[recent].merit ? entry : entries_[recent];
            return;
        }
        recent = entries_.size();
        entries_.push_back(entry);
        if (entries_.size() > 2 * settled_ + (1U << 18U)) {
            settle();
        }
    }

    void absorb(const Sieve& other) { entries_.insert(entries_.end(), other.entries_.begin(), other.entries_.end()); }

    std::vector<RatedPoint> points() {
        settle();
        std::vector<RatedPoint> points(entries_.size());
        std::ranges::transform(entries_, points.begin(),
                               [](const Entry& entry) { return RatedPoint{entry.point.cast<double>(), entry.merit}; });
        return points;
    }

private:
    struct Entry {
        std::uint64_t cube;
        float merit;
        Eigen::Vector3f point;
    };

    void settle() {
        std::ranges::stable_sort(entries_, [](const Entry& a, const Entry& b) {
            return std::tie(a.cube, b.merit) < std::tie(b.cube, a.merit);
        });
        entries_.erase(std::ranges::unique(entries_, {}, &Entry::cube).begin(), entries_.end());
        settled_ = entries_.size();
    }

    double side_;
    std::vector<Entry> entries_;
    std::size_t settled_ = 0;
    std::array<std::size_t, 509> recent_{}; ///< A prime number of them.
};

/// Calls `visit` at even steps strictly between two points.
template <typename Visit>
void between(const Vec3& from, const Vec3& to, double spacing, const Visit& visit) {
    const double steps = std::ceil((to - from).norm() / spacing);
    for (double step = 1.0; step < steps; ++step) {
        visit(from + (to - from) * (step / steps));
    }
}

std::vector<Vec3> insidePoints(const Duty& duty, double surfaceSpacing) {
    const UnitFrame frame(*duty.mesh);
    const Eigen::Array3d sides = duty.mesh->bounds().sizes().array() / frame.scale;
    // The inside is cheap to cover and the weakest points find what these miss, so they can be sparse.
    const Eigen::Array3i counts = (sides / std::max(3.0 * surfaceSpacing, 0.01)).ceil().max(1.0).cast<int>();
    std::vector<Vec3> points(static_cast<std::size_t>(counts.prod()));
    parallelFor(points.size(), [&](std::size_t index) {
        const int number = static_cast<int>(index);
        const Eigen::Array3i node(number % counts.x(), number / counts.x() % counts.y(),
                                  number / counts.x() / counts.y());
        const Vec3 point = sides * ((node.cast<double>() + 0.5) / counts.cast<double>() - 0.5);
        const Vec3 place = frame.toMesh(point);
        points[index] = !duty.excuses(place) && duty.mesh->encloses(place) ? point : Vec3::Constant(NAN);
    });
    std::erase_if(points, [](const Vec3& point) { return point.hasNaN(); });
    return points;
}

} // namespace

double spacingFor(const MeshIndex& mesh, std::size_t count) {
    const auto points = static_cast<double>(count);
    // A wire has next to no area, and needs points along its length.
    return std::max({std::sqrt(areaOf(mesh.mesh()) / points) / mesh.diagonal(), 2.0 / points, 1e-4});
}

std::vector<Vec3> evenPoints(const Duty& duty, double spacing) {
    const UnitFrame frame(*duty.mesh);
    const TriangleMesh& mesh = duty.mesh->mesh();
    Sieve sieve(spacing);
    const auto offering = [&](double merit) {
        return [&, merit](const Vec3& point) {
            if (!duty.excuses(frame.toMesh(point))) {
                sieve.offer(point, merit);
            }
        };
    };
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        Triangle corners = mesh.triangle(index);
        for (Vec3& corner : corners) {
            corner = frame.toUnit(corner);
            offering(2.0)(corner);
        }
        const auto& [a, b, c] = corners;
        between(a, b, spacing, offering(1.0));
        between(b, c, spacing, offering(1.0));
        between(c, a, spacing, offering(1.0));
        const double rows = std::ceil(2.0 * areaVector(corners).norm() / std::max((c - b).norm(), spacing) / spacing);
        for (double row = 1.0; row < rows; ++row) {
            between(a + (b - a) * (row / rows), a + (c - a) * (row / rows), spacing, offering(0.0));
        }
    }
    if (duty.solid) {
        std::ranges::for_each(insidePoints(duty, spacing), offering(0.0));
    }
    const std::vector<RatedPoint> kept = sieve.points();
    std::vector<Vec3> points(kept.size());
    std::ranges::transform(kept, points.begin(), &RatedPoint::point);
    return points;
}

std::vector<RatedPoint> weakestPoints(const Duty& duty, const SphereTree& tree, std::size_t level, double spacing,
                                      double depth, const std::stop_token& stop) {
    const UnitFrame frame(*duty.mesh);
    const double size = std::max(spacing, 1e-3) * frame.scale; // Needles make finer searches slow.
    const CoverWalk walk(duty, tree, level, {.inset = depth * frame.scale, .reach = size, .strictAncestors = true});
    std::vector<Sieve> parts(CoverWalk::parts, Sieve(1.5 * spacing));
    const auto visit = [&](std::size_t part, const OpenPiece& piece) {
        // The inside is seldom the weak place, and costs far more to search.
        if (piece.size > (piece.isBox() ? std::max(4.0 * size, 0.02 * frame.scale) : size)) {
            return true;
        }
        double worst = 0.0;
        Vec3 weakest = piece.corners.front();
        const auto consider = [&](const Vec3& point) {
            if (const double gap = walk.gapAt(point, piece.nearby); gap > worst && walk.demands(piece, point)) {
                worst = gap;
                weakest = point;
            }
        };
        piece.forEachSpot(consider);
        // Gaps come to a point, so it pays to climb towards that.
        for (double stride = 0.5; worst > 0.5 * depth * frame.scale && stride > (piece.isBox() ? 0.3 : 0.1);
             stride /= 2.0) {
            for (const Vec3& corner : piece.corners) {
                consider(weakest + stride * (corner - weakest));
            }
        }
        if (worst > 0.0) {
            parts[part].offer(frame.toUnit(weakest), std::min(worst / frame.scale - depth, 1e4));
        }
        return false;
    };
    walk.run(visit, stop);
    for (const Sieve& part : std::span(parts).subspan(1)) {
        parts.front().absorb(part);
    }
    return parts.front().points();
}

} // namespace yardwright::tight
