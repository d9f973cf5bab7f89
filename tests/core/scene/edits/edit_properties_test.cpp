#include "core/scene/checks/checker.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/standing_line.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/stance.h"
#include "core/scene/validation.h"
#include "tests/support/expect.h"
#include "tests/support/random_edits.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

// Seeded property tests: each seed grows its own yard from random edits.

namespace yardwright {
namespace {

constexpr unsigned seeds = 60;

/// Expects `after` at `map(s)` to be `before` at s, moved by the motion and maybe running the other way.
template <typename Map>
void expectSameTrack(const Track& before, const Interval& stretch, const Track& after, Map map,
                     const Motion& motion = {}) {
    const double sign = map(1.0) > map(0.0) ? 1.0 : -1.0;
    for (int i = 0; i < 40; ++i) {
        const double distance = std::lerp(stretch.from, stretch.to, (i + 0.37) / 40.0);
        const TrackPoint was = pointAt(before, distance);
        const TrackPoint is = pointAt(after, map(distance));
        const Pose moved = motion({was.position.head<2>(), was.heading});
        ASSERT_TRUE(
            nearlyEqual({is.position.head<2>(), is.heading}, sign > 0.0 ? moved : moved.turnedRound(), 1e-5, 1e-7))
            << before.name << " at " << distance;
        ASSERT_NEAR(is.position.z(), was.position.z(), 1e-5) << before.name << " at " << distance;
        ASSERT_NEAR(is.gradient, sign * was.gradient, 1e-6);
        ASSERT_NEAR(is.curvature, sign * was.curvature, 1e-8);
        ASSERT_NEAR(is.cant, sign * was.cant, 1e-7);
        ASSERT_EQ(classAt(after, map(distance)), classAt(before, distance));
    }
}

void expectSameEquipment(const Scene& before, const Scene& after, const Motion& motion = {}) {
    ASSERT_EQ(after.vehicles.size(), before.vehicles.size());
    for (const auto& vehicle : before.vehicles) {
        const Eigen::Isometry3d was = stanceOf(before, *vehicle).body;
        const Eigen::Isometry3d is = stanceOf(after, after.vehicles.at(vehicle->id)).body;
        const auto poseOf = [](const Eigen::Isometry3d& body) {
            return Pose{body.translation().head<2>(), headingOf(body.linear().col(0).head<2>())};
        };
        EXPECT_TRUE(nearlyEqual(poseOf(is), motion(poseOf(was)), 1e-4, 1e-5)) << vehicle->name;
        EXPECT_NEAR(is.translation().z(), was.translation().z(), 1e-4) << vehicle->name;
    }
    for (const auto& turnout : before.turnouts) {
        const Turnout& now = after.turnouts.at(turnout->id);
        EXPECT_TRUE(nearlyEqual(toePose(now, after.tracks.at(now.parent)),
                                motion(toePose(*turnout, before.tracks.at(turnout->parent))), 1e-5, 1e-7));
    }
    for (const auto& stop : before.bufferStops) {
        const Port now = after.bufferStops.at(stop->id).port;
        EXPECT_TRUE(nearlyEqual(outwardPose(after.tracks.at(now.track), now.side),
                                motion(outwardPose(before.tracks.at(stop->port.track), stop->port.side)), 1e-5, 1e-7));
    }
    EXPECT_EQ(firstFlaw(after).value_or(Flaw{}).cause, "");
}

TEST(EditProperties, SplitKeepsGeometryProfileAndWagons) {
    int splits = 0;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        RandomEditor editor(seed);
        const Scene before = editor.yard(60);
        for (const auto& track : before.tracks) {
            const double at = editor.between(0.0, track->length());
            const Result<Scene> after = splitTrack(before, track->id, at);
            if (!after) {
                EXPECT_THAT(after.error().cause, testing::ContainsRegex("inside (Turnout|Diamond|Slip)"));
                continue;
            }
            ++splits;
            const Track& second = after->tracks.at(before.nextId());
            expectSameTrack(*track, {0.0, at}, after->tracks.at(track->id), std::identity());
            expectSameTrack(*track, {at, track->length()}, second, [at](double s) { return s - at; });
            EXPECT_NEAR(chainageAt(second, 0.0), chainageAt(*track, at), 1e-9);
            expectSameEquipment(before, *after);

            const Scene rejoined = must(joinTracks(*after, {track->id, Side::End}, {second.id, Side::Start}));
            expectSameTrack(*track, {0.0, track->length()}, rejoined.tracks.at(track->id), std::identity());
            EXPECT_EQ(rejoined.tracks.at(track->id).plan.elements().size(), track->plan.elements().size());
        }
    }
    EXPECT_GT(splits, 200);
}

TEST(EditProperties, ReverseKeepsGeometryProfileAndWagons) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const Scene before = RandomEditor(seed).yard(60);
        for (const auto& track : before.tracks) {
            const Scene after = reverseTrack(before, track->id);
            expectSameTrack(*track, {0.0, track->length()}, after.tracks.at(track->id),
                            [&](double s) { return track->length() - s; });
            expectSameEquipment(before, after);
        }
    }
}

TEST(EditProperties, MoveKeepsGeometryProfileAndWagons) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        RandomEditor editor(seed);
        const Scene before = editor.yard(60);
        const Motion motion{{}, {{editor.between(-7e6, 7e6), editor.between(-7e6, 7e6)}, editor.between(-pi, pi)}};
        std::set<Id> all;
        for (const auto& track : before.tracks) {
            all.insert(track->id);
        }
        const Scene after = must(moveTracks(before, all, motion));
        for (const auto& track : before.tracks) {
            expectSameTrack(*track, {0.0, track->length()}, after.tracks.at(track->id), std::identity(), motion);
        }
        expectSameEquipment(before, after, motion);
    }
}

std::vector<std::string> textsOf(const std::vector<Finding>& findings) {
    std::vector<std::string> texts(findings.size());
    std::ranges::transform(findings, texts.begin(), [](const Finding& finding) {
        return fmt::format("{} {} {}", static_cast<unsigned>(finding.object.id), finding.distance, finding.message);
    });
    return texts;
}

TEST(EditProperties, EveryEditLeavesASoundSceneAndLiveFindingsEqualFreshOnes) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        RandomEditor editor(seed);
        Scene scene = humpYard();
        Checker checker;
        checker.update(scene, diff({}, scene));
        for (int step = 0; step < 120; ++step) {
            const Scene next = editor.edit(scene).value_or(scene);
            SCOPED_TRACE(fmt::format("seed {}, step {}: {}", seed, step, editor.last()));
            ASSERT_EQ(firstFlaw(next).value_or(Flaw{}).cause, "");
            checker.update(next, diff(scene, next));
            const std::vector<Finding> findings = checkScene(next);
            ASSERT_EQ(textsOf(checker.findings()), textsOf(findings));
            for (const Finding& finding : findings) {
                ASSERT_NE(finding.rule, "port-mismatch") << nameOf(next, finding.object.id) << ": " << finding.message;
            }
            for (const auto& track : next.tracks) {
                ASSERT_EQ(errorOf(checkVehiclesClear(next, track->id)), "no error");
            }
            scene = next;
        }
    }
}

} // namespace
} // namespace yardwright
