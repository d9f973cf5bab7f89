#include "core/io/catalogue.h"
#include "core/io/scene_file.h"
#include "core/scene/edits/fan_levels.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/edits/yard_edits.h"
#include "core/scene/fouling.h"
#include "core/scene/network.h"
#include "core/scene/validation.h"
#include "tests/support/expect.h"
#include "tests/support/random_edits.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

YardSpec ladderOf(int tracks) {
    return {.tracks = tracks, .turnout = turnoutType("190-1:9")};
}

YardSpec fanOf(int tracks) {
    return {.form = YardForm::Fan, .tracks = tracks, .turnout = turnoutType("Symmetrical 215-1:4.8")};
}

const Yard& yardIn(const Scene& scene) {
    return **scene.yards.begin();
}

/// The middle of a track's usable length.
TrackPoint bodyOf(const Scene& scene, Id track) {
    return pointAt(scene.tracks.at(track), usableExtent(scene, track).middle());
}

void expectSound(const Scene& scene) {
    EXPECT_EQ(firstFlaw(scene).value_or(Flaw{}).cause, "");
    EXPECT_THAT(findingTexts(scene), IsEmpty());
}

TEST(YardEdits, ALadderHasTheTextbookFigures) {
    const Scene scene = must(addYard(emptyScene(), ladderOf(16), Pose{}));
    expectSound(scene);
    EXPECT_EQ(scene.turnouts.size(), 15U);
    EXPECT_EQ(scene.bufferStops.size(), 16U);
    const auto onLadder = turnoutsOn(scene, idOf(scene, "Track 16"));
    ASSERT_EQ(onLadder.size(), 14U);
    for (std::size_t i = 1; i < onLadder.size(); ++i) {
        EXPECT_NEAR(onLadder[i]->distance - onLadder[i - 1]->distance, 40.749, 0.0005);
    }
    for (const auto& turnout : scene.turnouts) {
        if (turnout != onLadder.back()) { // There the ladder curves away.
            EXPECT_NEAR(foulingPointOf(scene, *turnout).alongParent - turnout->type.toeLength, 31.5, 0.001);
        }
    }
    const Turnout& first = firstTurnoutOf(scene, yardIn(scene));
    const Vec2 span = toePose(*onLadder.back(), scene.tracks.at(onLadder.back()->parent)).point -
                      toePose(first, scene.tracks.at(first.parent)).point;
    EXPECT_NEAR(span.norm(), 570.0, 0.5);
    EXPECT_NEAR(bodyOf(scene, idOf(scene, "Track 16")).position.y(), 67.5, 1e-6);
}

TEST(YardEdits, AFanIsHalfAsLongAsALadder) {
    const Scene scene = must(addYard(emptyScene(), fanOf(16), Pose{}));
    expectSound(scene);
    for (const Id track : yardIn(scene).tracks) {
        EXPECT_NEAR(usableExtent(scene, track).length(), 400.0, 1.0);
        EXPECT_LT(scene.tracks.at(track).plan.poseAt(usableExtent(scene, track).from).point.x(), 330.0);
    }
}

TEST(YardEdits, EveryYardThatCanBeBuiltKeepsItsFiguresAndHasNoFindings) {
    int built = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        RandomEditor random(seed);
        const auto anySpec = [&] {
            return YardSpec{static_cast<YardForm>(random.below(2)),
                            2 + static_cast<int>(random.below(17)),
                            random.between(4.0, 7.0),
                            random.between(150.0, 700.0),
                            static_cast<YardEnds>(random.below(3)),
                            static_cast<Hand>(random.below(2)),
                            2 + static_cast<int>(random.below(7)),
                            random.below(2) == 0 ? 0.0 : random.between(0.0, 4.0),
                            random.between(150.0, 300.0),
                            turnoutCatalogue()[random.below(turnoutCatalogue().size())]};
        };
        Scene scene = emptyScene();
        scene.rules = ruleSets()[random.below(ruleSets().size())];
        const Pose start{{random.between(-6e6, 6e6), random.between(-6e6, 6e6)}, random.between(-pi, pi)};
        for (int round = 0; round < 3; ++round) {
            const YardSpec spec = anySpec();
            const Result<Scene> next =
                scene.yards.empty() ? addYard(scene, spec, start) : changeYard(scene, yardIn(scene).id, spec);
            if (!next) {
                EXPECT_THAT(next.error().cause, testing::ContainsRegex("at least|allowed|plain turnouts|one size"));
                continue;
            }
            ++built;
            scene = *next;
            expectSound(scene);
            const std::vector<Id>& tracks = yardIn(scene).tracks;
            double shortest = usableExtent(scene, tracks.front()).length();
            for (std::size_t i = 1; i < tracks.size(); ++i) {
                const bool gap = spec.form == YardForm::Fan && i % static_cast<std::size_t>(spec.groupSize) == 0;
                const auto across = [&](Id track) { return start.local(bodyOf(scene, track).position.head<2>()).y(); };
                EXPECT_NEAR(across(tracks[i]) - across(tracks[i - 1]),
                            (spec.hand == Hand::Left ? 1.0 : -1.0) * (spec.spacing + (gap ? spec.groupGap : 0.0)),
                            1e-3);
                shortest = std::min(shortest, usableExtent(scene, tracks[i]).length());
            }
            EXPECT_NEAR(shortest, spec.usableLength, 0.001);
            EXPECT_TRUE(must(parseScene(sceneText(scene), "")) == scene);
        }
    }
    EXPECT_GT(built, 150);
}

TEST(YardEdits, OffsetEndsMakeALaddersTracksEquallyLong) {
    YardSpec spec = ladderOf(8);
    spec.ends = YardEnds::Offset;
    const Scene scene = must(addYard(emptyScene(), spec, Pose{}));
    for (const Id track : yardIn(scene).tracks) {
        EXPECT_NEAR(usableExtent(scene, track).length(), 400.0, 45.0);
    }
    EXPECT_TRUE(scene.bufferStops.empty());
}

TEST(YardEdits, ARefusalNamesItsLimit) {
    const auto errorFor = [](YardSpec spec, auto change) {
        change(spec);
        return errorOf(addYard(emptyScene(), spec, Pose{}));
    };
    EXPECT_EQ(errorFor(ladderOf(4), [](YardSpec& spec) { spec.spacing = 3.9; }),
              "The least track spacing allowed is 4 m");
    EXPECT_THAT(errorFor(ladderOf(4), [](YardSpec& spec) { spec.radius = 140.0; }), HasSubstr("150 m"));
    EXPECT_THAT(errorFor(fanOf(4), [](YardSpec& spec) { spec.spacing = 4.0; }), HasSubstr("at least 4.27 m apart"));
    EXPECT_THAT(errorFor(fanOf(4), [](YardSpec& spec) { spec.form = YardForm::Ladder; }), HasSubstr("plain turnouts"));
    EXPECT_THAT(errorFor(ladderOf(4), [](YardSpec& spec) { spec.tracks = 65; }), HasSubstr("64"));
}

TEST(YardEdits, WagonsAndNamesOutlastNewFigures) {
    Scene scene = must(addYard(emptyScene(), ladderOf(6), Pose{}));
    const Id track = idOf(scene, "Track 4");
    scene = must(addRake(scene, vehicleType("Eaos"), 3, {track, usableExtent(scene, track).from + 100.0}));
    const auto pastFoulingPoint = [track](const Scene& now) {
        return vehiclesOn(now, track).at(1).distance - usableExtent(now, track).from;
    };
    for (const YardSpec& spec : {fanOf(9), ladderOf(4), ladderOf(12)}) {
        scene = must(changeYard(scene, yardIn(scene).id, spec));
        expectSound(scene);
        EXPECT_EQ(nameOf(scene, yardIn(scene).tracks[3]), "Track 4");
        EXPECT_NEAR(pastFoulingPoint(scene), 100.0, 1e-3);
    }
    EXPECT_THAT(errorOf(changeYard(scene, yardIn(scene).id, ladderOf(3))),
                HasSubstr("Track 4 would go, but it still has Eaos"));
}

TEST(YardEdits, TracksThatAreJointedToAYardFollowIt) {
    Scene scene = straightYard(300.0);
    const Id approach = scene.lastId;
    YardSpec spec = ladderOf(5);
    spec.ends = YardEnds::Offset;
    scene = must(addYard(scene, spec, Port{approach, Side::End}));
    const Port exit{yardIn(scene).tracks.back(), Side::End};
    const Vec2 far = outwardPose(scene.tracks.at(exit.track), exit.side).ahead(500.0);
    const Id onward = scene.nextId();
    scene = must(extendTrack(scene, exit, {far}, {}));
    for (YardSpec next : {ladderOf(7), fanOf(4)}) {
        next.ends = YardEnds::Offset;
        scene = must(changeYard(scene, yardIn(scene).id, next));
        expectSound(scene);
        EXPECT_EQ(scene.joints.size(), 2U);
        EXPECT_LT((outwardPose(scene.tracks.at(onward), Side::End).point - far).norm(), 1e-6);
    }
}

TEST(YardEdits, AYardAtAHeelKeepsToTheTurnoutsLevels) {
    Scene scene = straightYard(100.0);
    scene = must(insertTurnout(scene, {.type = turnoutType("190-1:9"), .parent = scene.lastId, .distance = 50.0}));
    scene = must(addYard(scene, ladderOf(3), Port{scene.lastId, Side::End}));
    for (const char* edited : {"Track 3", "Track 1"}) {
        const Track& track = scene.tracks.at(idOf(scene, edited));
        scene = must(setGradientPoint(scene, track.id, 0, {0.0, track.profile.levelAt(0.0) + 0.05}));
        expectSound(scene);
    }
}

TEST(YardEdits, CuttingOneOfItsTracksLeavesPlainTrack) {
    const Scene scene = must(addYard(emptyScene(), ladderOf(4), Pose{}));
    const Id track = idOf(scene, "Track 2");
    for (const Scene& cut : {must(splitTrack(scene, track, 200.0)), must(removeObjects(scene, {track})),
                             must(removeObjects(scene, {idOf(scene, "Turnout 2")})), reverseTrack(scene, track)}) {
        EXPECT_TRUE(cut.yards.empty());
        EXPECT_EQ(firstFlaw(cut).value_or(Flaw{}).cause, "");
    }
}

TEST(YardEdits, GradientsReachEveryTrackOfEveryForm) {
    for (YardSpec spec : {ladderOf(7), fanOf(7)}) {
        for (const YardEnds ends : {YardEnds::One, YardEnds::InLine, YardEnds::Offset}) {
            SCOPED_TRACE(fmt::format("form {}, ends {}", static_cast<int>(spec.form), static_cast<int>(ends)));
            spec.ends = ends;
            Scene scene = must(addYard(emptyScene(), spec, Pose{}, 10.0));
            scene = must(setYardGradients(scene, yardIn(scene).id, {-0.002, -0.0006}));
            spec.spacing += 0.25;
            for (const Scene& each : {scene, must(changeYard(scene, yardIn(scene).id, spec))}) {
                expectSound(each);
                EXPECT_NEAR(must(gradientsOf(each, yardIn(each))).throat, -0.002, 1e-9);
                for (const Id id : yardIn(each).tracks) {
                    const Track& track = each.tracks.at(id);
                    EXPECT_NEAR(track.profile.gradientAt(usableExtent(each, id).to - 100.0), -0.0006, 2e-5);
                    EXPECT_LE(track.profile.points().size(), 7U);
                }
            }
        }
    }
}

TEST(YardEdits, ATwoEndedYardFollowsTheProfileOfItsFirstTrack) {
    for (const YardEnds ends : {YardEnds::InLine, YardEnds::Offset}) {
        YardSpec spec = ladderOf(5);
        spec.ends = ends;
        Scene scene = must(addYard(emptyScene(), spec, Pose{}));
        scene = must(addGradientPoint(scene, idOf(scene, "Track 1"), 380.0, -0.4));
        expectSound(scene);
        for (const Id id : yardIn(scene).tracks) {
            const Track& track = scene.tracks.at(id);
            EXPECT_NEAR(track.profile.levelAt(track.plan.project({380.0, 0.0}).distance), -0.4, 0.01) << track.name;
        }
    }
}

TEST(FanLevels, BranchesWithLevelsOfTheirOwnTakeTheLeadsAgain) {
    Scene scene = humpYard();
    const Id lead = idOf(scene, "Track 1");
    for (const char* name : {"Track 2", "Track 3"}) {
        scene = must(addGradientPoint(scene, idOf(scene, name), 200.0, 0.5));
    }
    scene = must(addGradientPoint(scene, lead, 520.0, -0.4));
    const Scene spread = must(spreadLevels(scene, lead));
    for (const auto& turnout : spread.turnouts) {
        EXPECT_TRUE(turnout->sharesLevels);
        EXPECT_NEAR(spread.tracks.at(turnout->branch.track).profile.levelAt(250.0),
                    spread.tracks.at(lead).profile.levelAt(turnout->distance + 250.0), 1e-9);
    }
    const Scene partly = must(spreadLevels(scene, lead, {idOf(scene, "Track 2")}));
    EXPECT_EQ(partly.tracks.at(idOf(scene, "Track 3")), scene.tracks.at(idOf(scene, "Track 3")));
}

} // namespace
} // namespace yardwright
