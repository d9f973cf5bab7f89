#include "core/base/random.h"
#include "core/io/catalogue.h"
#include "core/scene/edits/fixture_edits.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/yard_edits.h"
#include "core/scene/fouling.h"
#include "core/scene/shunting/driver.h"
#include "core/trains/footprint.h"
#include "tests/support/expect.h"
#include "tests/support/rolling.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

const VehicleType& anyType(Random& random) {
    return vehicleCatalogue()[random.below(vehicleCatalogue().size())];
}

/// Short and long steps are equally likely, as are slow and fast vehicles.
double spreadOver(Random& random, double least, double most) {
    return random.share() < 0.2 ? most : least * std::pow(most / least, random.share());
}

/// Straight tracks along x, jointed end to end, some of them laid the other way, with a buffer stop at either end.
struct Line {
    Scene scene = emptyScene();
    double length = 0.0;
    std::vector<double> joints; ///< The x of each.
    std::vector<double> detectors;

    explicit Line(Random& random) {
        std::optional<Port> last;
        while (length < 600.0) {
            const double part = length == 0.0 ? 150.0 : spreadOver(random, 0.3, 120.0);
            const bool turned = length > 0.0 && random.share() < 0.5;
            const double start = turned ? length + part : length;
            const double sign = turned ? -1.0 : 1.0;
            scene = must(layTrack(scene, {{start, 0.0}, {start + sign * part, 0.0}}, {}));
            const Port entry{scene.lastId, turned ? Side::End : Side::Start};
            for (int rail = 1; 25.0 * rail <= part - 1.0; ++rail) {
                joints.push_back(start + sign * 25.0 * rail);
            }
            if (part > 5.0) {
                scene = must(placeRetarder(scene, {.track = entry.track, .distance = 2.3, .length = 0.5}));
                detectors.insert(detectors.end(), {start + sign * 2.05, start + sign * 2.55});
            }
            if (last) {
                scene.joints.put({scene.newId(), *last, entry});
                joints.push_back(length);
            } else {
                scene = must(addBufferStop(scene, entry));
            }
            last = {entry.track, opposite(entry.side)};
            length += part;
        }
        scene.bufferStops.put({scene.newId(), last.value_or(Port{})});
    }

    [[nodiscard]] double xOf(const Traffic& traffic, std::size_t body, double ahead) const {
        const RailSpot spot = traffic.spotOf(body, ahead);
        const RailEdge& edge = traffic.railway().edges[spot.edge];
        return pointAt(scene.tracks.at(edge.track), edge.start + spot.distance).position.x();
    }
};

std::ptrdiff_t countBetween(const std::vector<double>& marks, double from, double to) {
    return std::ranges::count_if(marks, [&](double mark) { return from < mark && mark < to; });
}

TEST(TrafficProperty, NoJointDetectorOrBufferStopIsSkipped) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Line line(random);
        putVehicle(line.scene, anyType(random).name, "Track 1", random.between(20.0, 100.0), random.share() < 0.5);
        const double speed = spreadOver(random, 3.0, 100.0);
        Traffic traffic = trafficOf(line.scene, {speed}, frictionless);
        const Wagon wagon = traffic.bodies()[0].wagon;
        std::vector<double> starts;
        starts.reserve(static_cast<std::size_t>(wagon.axles));
        for (int axle = 0; axle < wagon.axles; ++axle) {
            starts.push_back(line.xOf(traffic, 0, wagon.axleAt(axle)));
        }
        std::vector<std::array<int, 2>> counts(starts.size());
        while (!traffic.isStill()) {
            traffic.advance(spreadOver(random, 0.005, 1.0));
            for (const AxlePassing& passing : traffic.passings()) {
                const auto axle = static_cast<std::size_t>(passing.axle);
                ++counts[axle][passing.mark.retarder == nowhere ? 0 : 1];
                const RailEdge& edge = traffic.railway().edges[passing.edge];
                const double x =
                    pointAt(line.scene.tracks.at(edge.track), edge.start + passing.mark.distance).position.x();
                ASSERT_NEAR(passing.time, (x - starts[axle]) / speed, 0.02);
            }
        }
        ASSERT_THAT(kindsOf(traffic), testing::ElementsAre(EventKind::BufferImpact));
        ASSERT_NEAR(line.xOf(traffic, 0, 0.0), line.length - wagon.length / 2.0, 1e-6);
        for (std::size_t axle = 0; axle < starts.size(); ++axle) {
            const double end = line.xOf(traffic, 0, wagon.axleAt(static_cast<int>(axle)));
            ASSERT_EQ(counts[axle][0], countBetween(line.joints, starts[axle], end));
            ASSERT_EQ(counts[axle][1], countBetween(line.detectors, starts[axle], end));
        }
    }
}

TEST(TrafficProperty, VehiclesKeepTheirOrderBetweenTheBufferStops) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Line line(random);
        std::vector<double> speeds;
        for (int vehicle = 0; vehicle < 6; ++vehicle) {
            putVehicle(line.scene, anyType(random).name, "Track 1", 12.0 + 24.0 * vehicle, random.share() < 0.5);
            speeds.push_back((random.share() < 0.7 ? 1.0 : -1.0) * spreadOver(random, 0.5, 100.0));
        }
        Traffic traffic = trafficOf(line.scene, speeds);
        while (traffic.time() < 30.0) {
            traffic.advance(spreadOver(random, 0.02, 1.0));
            double limit = -1e-6;
            for (std::size_t body = 0; body < speeds.size(); ++body) {
                const double half = traffic.bodies()[body].wagon.length / 2.0;
                ASSERT_GE(line.xOf(traffic, body, 0.0) - half, limit) << body;
                limit = line.xOf(traffic, body, 0.0) + half - couplerSlack - couplerTravel;
            }
            ASSERT_LE(limit + couplerSlack + couplerTravel, line.length + 1e-6);
        }
    }
}

TEST(TrafficProperty, WagonsOnNeighbouringTracksNeverCouple) {
    const Scene straight = straightYard(1200.0);
    const Scene yard = withSiding(straight, straight.lastId, 100.0, 4.5, 1100.0);
    const double fouling = foulingPointOf(yard, **yard.turnouts.begin()).alongBranch;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Scene scene = yard;
        // The first creeps or races past the second's couplers, which may be within the turnout.
        const double standing = random.between(12.0, 2.0 * fouling);
        putVehicle(scene, anyType(random).name, "Track 1", 100.0 + standing + 22.0, random.share() < 0.5);
        putVehicle(scene, anyType(random).name, "Track 2", standing, random.share() < 0.5);
        Traffic traffic = trafficOf(scene, {-spreadOver(random, 0.7, 100.0)}, frictionless);
        while (traffic.time() < 60.0) {
            traffic.advance(spreadOver(random, 0.02, 1.0));
        }
        ASSERT_THAT(kindsOf(traffic), testing::Each(testing::AnyOf(EventKind::SideCollision, EventKind::TrackEnd)));
        ASSERT_EQ(consistOf(traffic, 0).size(), 1U);
        ASSERT_EQ(placeOf(traffic, 1).distance, standing);
    }
}

/// Three wagons couple, the last is uncoupled, and the first two are drawn away. Gives where each ends.
std::vector<double> coupleAndPart(const Line& base, unsigned flips, std::uint64_t seed) {
    Random random(seed);
    Line line = base;
    const auto flipped = [flips](unsigned body) { return (flips >> body & 1U) != 0; };
    for (unsigned body = 0; body < 3; ++body) {
        putVehicle(line.scene, anyType(random).name, "Track 1", 94.0 + 22.0 * body, flipped(body));
    }
    Traffic traffic = trafficOf(line.scene, {random.between(1.0, 1.45)}, frictionless);
    const double step = spreadOver(random, 0.02, 1.0);
    const auto runFor = [&](double seconds) {
        for (const double until = traffic.time() + seconds; traffic.time() < until;) {
            traffic.advance(step);
        }
    };
    runFor(200.0);
    EXPECT_THAT(kindsOf(traffic), testing::ElementsAre(EventKind::Coupled, EventKind::Coupled));
    const Consist whole = consistOf(traffic, 0);
    EXPECT_EQ(whole, (Consist{{0, flipped(0)}, {1, flipped(1)}, {2, flipped(2)}}));
    EXPECT_FALSE(traffic.uncouple(2, flipped(2) ? 1 : 0));
    EXPECT_TRUE(traffic.uncouple(2, flipped(2) ? 0 : 1));
    traffic.control(0, {.traction = flipped(0) ? 0.2 : -0.2, .power = 100.0, .startingEffort = 100.0});
    runFor(10.0);
    EXPECT_EQ(consistOf(traffic, 0).size(), 2U);
    EXPECT_EQ(traffic.bodies()[2].couplers[flipped(2) ? 0 : 1].state, Coupler::State::Free);
    return {line.xOf(traffic, 0, 0.0), line.xOf(traffic, 1, 0.0), line.xOf(traffic, 2, 0.0)};
}

TEST(TrafficProperty, AFlippedWagonCouplesAndPartsLikeAnyOther) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const Line line(random);
        const std::vector<double> unflipped = coupleAndPart(line, 0, seed);
        for (unsigned flips = 1; flips < 8; ++flips) {
            SCOPED_TRACE(fmt::format("seed {}, flips {}", seed, flips));
            EXPECT_THAT(coupleAndPart(line, flips, seed), testing::Pointwise(testing::DoubleNear(1e-3), unflipped));
        }
    }
}

/// A yard with a throat at each end, and beside it two tracks that cross at a double slip.
Scene tangle(Random& random) {
    const bool fan = random.share() < 0.5;
    Scene scene = must(addYard(emptyScene(),
                               {.form = fan ? YardForm::Fan : YardForm::Ladder,
                                .tracks = 4,
                                .usableLength = 100.0,
                                .ends = YardEnds::InLine,
                                .turnout = turnoutType(fan ? "Symmetrical 215-1:4.8" : "190-1:9")},
                               Pose{}));
    scene = must(layTrack(scene, {{0.0, -100.0}, {240.0, -100.0}}, {}));
    const Id first = scene.lastId;
    scene = must(layTrack(scene, {{0.0, -113.3}, {240.0, -86.7}}, {}));
    const double middle = scene.tracks.at(scene.lastId).length() / 2.0;
    return must(placeDiamond(scene, {Id::None, {}, first, 120.0, scene.lastId, middle, Slips::Both}, 190.0));
}

/// The ground under the body, less what a curve or a pressed buffer could account for.
std::optional<Footprint> footprintOf(const Scene& scene, const Traffic& traffic, std::size_t body) {
    const TrackSpot place = placeOf(traffic, body);
    if (place.track == Id::None) {
        return std::nullopt;
    }
    const Pose pose = scene.tracks.at(place.track).plan.poseAt(place.distance);
    return Footprint{pose, {traffic.bodies()[body].wagon.length / 2.0 - 0.4, 1.2}};
}

TEST(TrafficProperty, NothingPassesThroughAnythingWhateverThePointsDo) {
    std::map<EventKind, int> seen;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Scene scene = tangle(random);
        for (const auto& track : scene.tracks) {
            const Interval clear = usableExtent(scene, track->id);
            for (const double share : {0.2, 0.5, 0.8}) {
                putVehicle(scene, anyType(random).name, track->name, std::lerp(clear.from, clear.to, share),
                           random.share() < 0.5);
            }
        }
        Traffic traffic = trafficOf(scene, {});
        const std::size_t count = traffic.bodies().size();
        while (traffic.time() < 150.0) {
            traffic.control(random.below(count),
                            {.traction = random.between(-1.0, 1.0), .power = 900.0, .startingEffort = 60.0});
            traffic.setPoints(random.below(traffic.railway().points.size()), random.share() < 0.5);
            traffic.uncouple(random.below(count), random.below(2));
            traffic.advance(spreadOver(random, 0.1, 1.0));
            std::vector<Footprint> earlier;
            for (std::size_t body = 0; body < count; ++body) {
                if (const std::optional<Footprint> footprint = footprintOf(scene, traffic, body)) {
                    ASSERT_TRUE(std::ranges::none_of(
                        earlier, [&](const Footprint& other) { return overlap(*footprint, other); }))
                        << "body " << body << " at " << traffic.time();
                    earlier.push_back(*footprint);
                }
            }
        }
        for (const EventKind kind : kindsOf(traffic)) {
            ++seen[kind];
        }
    }
    for (const EventKind kind :
         {EventKind::Coupled, EventKind::HardImpact, EventKind::RunThrough, EventKind::SideCollision}) {
        EXPECT_GT(seen[kind], 20) << keyOf(kind);
    }
}

} // namespace
} // namespace yardwright
