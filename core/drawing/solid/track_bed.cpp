#include "core/drawing/solid/track_bed.h"

#include "core/drawing/solid/bank.h"
#include "core/drawing/solid/paints.h"
#include "core/drawing/solid/permanent_way.h"

namespace yardwright {
namespace {

/// One half of a cut through the bed, from the centre line outwards.
struct HalfSection {
    enum Corner : std::uint8_t { Crown, BallastTop, BallastFoot, Shoulder, SlopeFoot, Toe, WallFoot, Underside, Count };

    std::array<Vec3, Count> corners;
    bool onDeck = false;
};

/// Into how many parts a stretch is cut where lower track may come close.
constexpr int closeSteps = 16;

/// For the face that runs outwards from each corner.
constexpr std::array facePaints{paints::ballast, paints::ballast,  paints::cess,    paints::bank,
                                paints::grass,   paints::concrete, paints::concrete};

class BedBuilder {
public:
    BedBuilder(const Stretch& stretch, const BedSurroundings& surroundings)
        : track_(stretch.track()), surroundings_(surroundings), bank_(track_.gauge),
          mesh_({.surface = Surface::Earth, .origin = stretch.points().front()}) {}

    /// The half to the left, after turning anticlockwise from the track's direction. It keeps clear of lower track
    /// within `window` metres ahead and behind.
    [[nodiscard]] HalfSection halfAt(double distance, double turn, double window) const {
        constexpr double deckThickness = 0.7;
        TrackPoint place = pointAt(track_, distance);
        place.heading += turn;
        place.gradient *= std::cos(turn);
        const double formation = place.position.z() - formationDepth;
        const double height = formation - surroundings_.groundLevel;
        const double room = bank_.roomLeftOf(place, window, surroundings_.lowerTracks);
        const double reach = std::clamp(room, bank_.ballastFoot, bank_.offsetAt(height));

        const Pose pose{place.position.head<2>(), place.heading};
        const auto at = [&pose](double offset, double level) -> Vec3 {
            return {pose.ahead(0.0, offset).x(), pose.ahead(0.0, offset).y(), level};
        };
        const auto onSlope = [&](double offset) {
            return at(std::min(offset, reach), formation - bank_.dropAt(std::min(offset, reach)));
        };
        const bool onDeck = room < bank_.ballastTop / 2.0;
        const double bottom = formation - (onDeck ? std::min(deckThickness, height) : height);
        const Eigen::Isometry3d frame = railFrameAt(track_, distance);
        const Vec2 edge = bank_.ballastTop * leftOf(directionOf(turn));
        return {{frame * Vec3{0.0, 0.0, -ballastDepth}, frame * Vec3{edge.x(), edge.y(), -ballastDepth},
                 onSlope(bank_.ballastFoot), onSlope(bank_.shoulder), onSlope(bank_.slopeFoot), onSlope(reach),
                 at(reach, bottom), at(onDeck ? 0.0 : reach, bottom)},
                onDeck};
    }

    /// Joins two left halves, of which the second lies ahead.
    void join(const HalfSection& behind, const HalfSection& ahead) {
        if (behind.onDeck != ahead.onDeck) {
            // The deck runs up to an abutment that closes the bank.
            const HalfSection& bank = behind.onDeck ? ahead : behind;
            const HalfSection& deck = behind.onDeck ? behind : ahead;
            HalfSection deckEnd = deck;
            for (Vec3& corner : deckEnd.corners) {
                corner += bank.corners[HalfSection::Crown] - deck.corners[HalfSection::Crown];
            }
            addAbutment(bank, behind.onDeck);
            addFaces(behind.onDeck ? deck : deckEnd, behind.onDeck ? deckEnd : deck);
        } else {
            addFaces(behind, ahead);
        }
    }

    /// Half a cone round the end of the track that lies ahead after the given turn.
    void roundOff(double distance, double turn) {
        constexpr int steps = 8;
        constexpr double window = 3.0;
        for (int step = 0; step < steps; ++step) {
            join(halfAt(distance, turn - pi * step / steps, window),
                 halfAt(distance, turn - pi * (step + 1) / steps, window));
        }
    }

    Solid finish() { return mesh_.finishInPlace(); }

private:
    void addFaces(const HalfSection& behind, const HalfSection& ahead) {
        for (std::size_t i = 0; i < facePaints.size(); ++i) {
            mesh_.quad(facePaints[i],
                       {behind.corners[i], ahead.corners[i], ahead.corners[i + 1], behind.corners[i + 1]});
        }
    }

    void addAbutment(const HalfSection& bank, bool facesBehind) {
        const auto onGround = [this](const Vec3& point) {
            return Vec3{point.x(), point.y(), surroundings_.groundLevel};
        };
        for (std::size_t i = 0; i < HalfSection::Toe; ++i) {
            const Vec3& first = bank.corners[facesBehind ? i : i + 1];
            const Vec3& second = bank.corners[facesBehind ? i + 1 : i];
            mesh_.quad(paints::concrete, {first, second, onGround(second), onGround(first)});
        }
    }

    const Track& track_;
    const BedSurroundings& surroundings_;
    Bank bank_;
    MeshBuilder mesh_;
};

/// The track's own stations, and where the bank's width may change, closer ones.
std::vector<double> bedStations(const Stretch& stretch, const BedSurroundings& surroundings) {
    const Interval& extent = stretch.extent();
    std::vector<double> stations = stationsAlong(stretch.track(), extent, stretch.tolerance());
    if (!surroundings.lowerTracks.empty()) {
        for (int step = 1; step < closeSteps; ++step) {
            stations.push_back(std::lerp(extent.from, extent.to, static_cast<double>(step) / closeSteps));
        }
        std::ranges::sort(stations);
        stations.erase(std::unique(stations.begin(), stations.end()), stations.end());
    }
    return stations;
}

} // namespace

Box3 bedBounds(const Stretch& stretch, double groundLevel) {
    Box3 box = stretch.box();
    const double reach = Bank(stretch.track().gauge).offsetAt(box.max().z() - formationDepth - groundLevel);
    box.min().head<2>().array() -= reach;
    box.max().head<2>().array() += reach;
    box.min().z() = groundLevel;
    return box;
}

Box3 overlookedRegion(const Stretch& stretch, double groundLevel) {
    constexpr double margin = 5.0;
    Box3 region = grown(bedBounds(stretch, groundLevel), margin);
    region.min().z() = groundLevel + formationDepth - 0.01;
    region.max().z() = stretch.box().max().z() - leastBuryingHeight;
    return region;
}

Solid trackBed(const Stretch& stretch, const BedSurroundings& surroundings) {
    BedBuilder bed(stretch, surroundings);
    const double window = 2.5 + stretch.extent().length() / closeSteps;
    std::vector<HalfSection> left;
    std::vector<HalfSection> right;
    for (const double distance : bedStations(stretch, surroundings)) {
        left.push_back(bed.halfAt(distance, 0.0, window));
        right.push_back(bed.halfAt(distance, pi, window));
    }
    for (std::size_t i = 0; i + 1 < left.size(); ++i) {
        bed.join(left[i], left[i + 1]);
        bed.join(right[i + 1], right[i]);
    }
    if (surroundings.openStart && stretch.extent().from == 0.0) {
        bed.roundOff(0.0, pi);
    }
    if (surroundings.openEnd && stretch.extent().to == stretch.track().length()) {
        bed.roundOff(stretch.extent().to, 0.0);
    }
    return bed.finish();
}

} // namespace yardwright
