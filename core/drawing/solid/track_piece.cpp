#include "core/drawing/solid/track_piece.h"

#include "core/drawing/solid/permanent_way.h"

namespace yardwright {
namespace {

/// Calls `visit` with each pair of neighbouring stations in a part of the stretch.
template <typename Visit>
void forEachChord(const std::vector<double>& stations, const Interval& part, Visit visit) {
    for (std::size_t i = 0; i + 1 < stations.size(); ++i) {
        if (const Interval chord = part.within({stations[i], stations[i + 1]}); chord.length() > 0.0) {
            visit(chord);
        }
    }
}

/// The pitch, evened out so that a whole number of sleepers fits the track.
double pitchOn(const Track& track) {
    return track.length() / std::max(1.0, std::round(track.length() / sleeperPitch));
}

/// Two parallel lines along a chord, at an offset to either side and a depth below the rail tops.
Strip stripAlong(const Track& track, const Interval& chord, double offset, double depth) {
    const Eigen::Isometry3d from = railFrameAt(track, chord.from);
    const Eigen::Isometry3d to = railFrameAt(track, chord.to);
    const Vec3 right{0.0, -offset, -depth};
    const Vec3 left{0.0, offset, -depth};
    const double pitch = pitchOn(track);
    return {{from * right, to * right}, {from * left, to * left}, {chord.from / pitch, chord.to / pitch}};
}

Solid solidRails(const Stretch& stretch, const std::vector<double>& stations, const TrackGaps& gaps) {
    const Track& track = stretch.track();
    MeshBuilder mesh({.origin = stretch.points().front()});
    for (const Interval& part : subtract(stretch.extent(), gaps.rails)) {
        std::vector<RailStation> rail{{railFrameAt(track, part.from)}};
        forEachChord(stations, part, [&](const Interval& chord) { rail.push_back({railFrameAt(track, chord.to)}); });
        for (const double side : bothSigns) {
            for (RailStation& station : rail) {
                station.offset = side * railOffset(track.gauge);
            }
            addRail(mesh, rail);
        }
    }
    return mesh.finishInPlace();
}

void addSleepers(Piece& piece, const Stretch& stretch, const TrackGaps& gaps) {
    const Track& track = stretch.track();
    const double pitch = pitchOn(track);
    Solid sleepers = noSleepers();
    piece.fastenings = noFastenings();
    for (const Interval& part : subtract(stretch.extent(), gaps.sleepers)) {
        for (auto i = std::lround(part.from / pitch); i < std::lround(part.to / pitch); ++i) {
            const Eigen::Isometry3d frame = railFrameAt(track, (static_cast<double>(i) + 0.5) * pitch);
            sleepers.places.push_back(sleeperPlace(frame, about(0.0, 2.0 * sleeperHalfLength(track.gauge))));
            for (const double side : bothSigns) {
                const Vec3 seat{0.0, side * railOffset(track.gauge), 0.0};
                piece.fastenings.places.push_back(Place(frame.affine()).translate(seat));
            }
        }
    }
    piece.solids.push_back(std::move(sleepers));
}

} // namespace

Piece trackPiece(const Stretch& stretch, const TrackGaps& gaps, Detail detail) {
    const Track& track = stretch.track();
    const std::vector<double> stations = stationsAlong(track, stretch.extent(), stretch.tolerance());
    const auto sleeperStrip = [&](const Interval& chord) {
        return stripAlong(track, chord, sleeperHalfLength(track.gauge), sleeperDepth);
    };
    Piece piece;
    forEachChord(stations, stretch.extent(),
                 [&](const Interval& chord) { piece.outline.push_back(sleeperStrip(chord)); });
    if (detail == Detail::Fine) {
        piece.solids.push_back(solidRails(stretch, stations, gaps));
        addSleepers(piece, stretch, gaps);
        return piece;
    }
    for (const Interval& part : subtract(stretch.extent(), gaps.sleepers)) {
        forEachChord(stations, part, [&](const Interval& chord) { piece.stripes.push_back(sleeperStrip(chord)); });
    }
    for (const Interval& part : subtract(stretch.extent(), gaps.rails)) {
        forEachChord(stations, part, [&](const Interval& chord) {
            const Strip rails = stripAlong(track, chord, railOffset(track.gauge), 0.0);
            piece.rails.insert(piece.rails.end(), {rails.right, rails.left});
        });
    }
    return piece;
}

} // namespace yardwright
