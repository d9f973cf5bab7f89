#include "core/drawing/solid/permanent_way.h"

#include "core/drawing/solid/paints.h"

namespace yardwright {
namespace {

/// From the left edge of the foot over the head to the right edge: (left, up) from the middle of the head's top.
const std::array<Vec2, 12>& railSection() {
    static const std::array<Vec2, 12> section{{{0.072, -0.15},
                                               {0.011, -0.122},
                                               {0.011, -0.055},
                                               {0.035, -0.042},
                                               {0.035, -0.008},
                                               {0.027, 0.0},
                                               {-0.027, 0.0},
                                               {-0.035, -0.008},
                                               {-0.035, -0.042},
                                               {-0.011, -0.055},
                                               {-0.011, -0.122},
                                               {-0.072, -0.15}}};
    return section;
}

Vec3 pointOn(const RailStation& station, std::size_t corner) {
    const Vec2& point = railSection()[corner];
    return station.frame * Vec3{0.0, station.offset + station.width * point.x(), point.y()};
}

/// Where a left-hand rail would be, which also feels a change of cant.
Vec3 probe(const Track& track, double distance) {
    return railFrameAt(track, distance) * Vec3::UnitY();
}

} // namespace

void addRail(MeshBuilder& mesh, const std::vector<RailStation>& stations, bool running) {
    const std::size_t last = railSection().size() - 1;
    for (std::size_t i = 0; i + 1 < stations.size(); ++i) {
        for (std::size_t corner = 0; corner < last; ++corner) {
            const bool polished = running && railSection()[corner].y() + railSection()[corner + 1].y() > -0.01;
            mesh.quad(polished ? paints::polishedSteel : paints::rust,
                      {pointOn(stations[i], corner), pointOn(stations[i], corner + 1),
                       pointOn(stations[i + 1], corner + 1), pointOn(stations[i + 1], corner)});
        }
    }
    for (std::size_t left = 0; left < last / 2 && stations.size() > 1; ++left) {
        const std::size_t right = last - left;
        const RailStation& start = stations.front();
        const RailStation& end = stations.back();
        mesh.quad(paints::rust,
                  {pointOn(start, left), pointOn(start, right), pointOn(start, right - 1), pointOn(start, left + 1)});
        mesh.quad(paints::rust,
                  {pointOn(end, right), pointOn(end, left), pointOn(end, left + 1), pointOn(end, right - 1)});
    }
}

Solid noSleepers() {
    static const MeshPointer sleeper = [] {
        MeshBuilder mesh({});
        mesh.box(paints::timber, about(0.0, 0.24), {0.0, 1.0}, {-sleeperDepth - 0.12, -sleeperDepth});
        return mesh.finish();
    }();
    return {sleeper, {}};
}

Solid noFastenings() {
    static const MeshPointer fastening = [] {
        MeshBuilder mesh({});
        mesh.box(paints::rust, about(0.0, 0.16), about(0.0, 0.32), {-sleeperDepth, -sleeperDepth + 0.014});
        mesh.box(paints::iron, about(0.0, 0.06), about(0.0, 0.21), {-sleeperDepth, -sleeperDepth + 0.042});
        return mesh.finish();
    }();
    return {fastening, {}};
}

Place sleeperPlace(const Eigen::Isometry3d& frame, const Interval& across) {
    return Place(frame.affine()).translate(Vec3{0.0, across.from, 0.0}).scale(Vec3{1.0, across.length(), 1.0});
}

std::vector<double> stationsAlong(const Track& track, const Interval& stretch, double tolerance) {
    // Try equal steps, and then leave out every station that the chord past it does not miss.
    constexpr std::size_t steps = 32;
    std::array<Vec3, steps + 1> points;
    const auto distanceOfStep = [&](std::size_t step) {
        return std::lerp(stretch.from, stretch.to, static_cast<double>(step) / steps);
    };
    for (std::size_t step = 0; step <= steps; ++step) {
        points[step] = probe(track, distanceOfStep(step));
    }
    const auto straight = [&](std::size_t from, std::size_t to) {
        const Vec3 along = (points[to] - points[from]).normalized();
        return std::all_of(&points[from], &points[to], [&](const Vec3& point) {
            return along.cross(point - points[from]).squaredNorm() <= tolerance * tolerance;
        });
    };
    std::vector<double> stations{stretch.from};
    for (std::size_t from = 0, to = 2; to <= steps; ++to) {
        if (!straight(from, to)) {
            from = to - 1;
            stations.push_back(distanceOfStep(from));
        }
    }
    stations.push_back(stretch.to);
    return stations;
}

} // namespace yardwright
