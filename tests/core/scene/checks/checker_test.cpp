#include "core/io/catalogue.h"
#include "core/scene/checks/checker.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/track_edits.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

MATCHER_P3(breach, rule, value, limit, "") {
    *result_listener << arg.rule << " " << arg.value << " " << arg.limit << ": " << arg.message;
    return arg.rule == rule && std::abs(arg.value - value) <= 1e-3 * std::max(value, 1e-3) &&
           std::abs(arg.limit - limit) <= 1e-9 * limit;
}

constexpr Id first{1};

/// A kilometre with one change of gradient, of 12 ‰, at 400 m.
Scene rounded(double radius, double change = -0.012, const std::string& rules = "jp-classic",
              TrackClass trackClass = TrackClass::Siding, Scene scene = straightYard(1000.0)) {
    const double length = scene.tracks.at(first).length();
    scene.rules = *std::ranges::find(ruleSets(), rules, &RuleSet::name);
    scene = must(setTrackClass(scene, first, {0.0, length}, trackClass));
    return must(
        setGradientPoints(scene, first, {{0.0, 0.0}, {400.0, 0.0, radius}, {length, change * (length - 400.0)}}));
}

/// A plan curve that starts at a distance.
Scene curvedFrom(double distance, double radius) {
    return must(
        layTrack(emptyScene(), {{0.0, 0.0}, {distance + radius, 0.0}, {distance + radius, 2.0 * radius}}, {radius}));
}

Scene fixed(const Scene& scene) {
    return must(checkScene(scene).at(0).fix.value_or(Fix{}).apply(scene));
}

TEST(Checks, EachRuleSetHasItsLeastVerticalRadii) {
    using enum TrackClass;
    const std::vector<std::tuple<std::string, TrackClass, double, double>> table{{"jp-classic", Main, 3000, 3000},
                                                                                 {"jp-classic", Siding, 3000, 3000},
                                                                                 {"jp-classic", Hump, 100, 100},
                                                                                 {"jp", Main, 2000, 2000},
                                                                                 {"jp", Hump, 250, 300},
                                                                                 {"eu", Main, 2000, 2000},
                                                                                 {"eu", Siding, 500, 900},
                                                                                 {"eu", Hump, 250, 300},
                                                                                 {"us", Main, 7620, 15240},
                                                                                 {"us", Siding, 1524, 2540},
                                                                                 {"us", Hump, 250, 300}};
    for (const auto& [rules, trackClass, crest, sag] : table) {
        for (const auto& [change, limit] : {std::pair{-0.012, crest}, std::pair{0.012, sag}}) {
            SCOPED_TRACE(rules + " " + keyOf(trackClass));
            EXPECT_THAT(checkScene(rounded(limit, change, rules, trackClass)), IsEmpty());
            const Scene tight = rounded(limit - 1.0, change, rules, trackClass);
            EXPECT_THAT(checkScene(tight), ElementsAre(breach("vertical-radius", limit - 1.0, limit)));
            EXPECT_EQ(fixed(tight), rounded(limit, change, rules, trackClass));
        }
    }
}

TEST(Checks, AnUnroundedPointHasRadiusZeroUnlessTheRulesExcuseIt) {
    EXPECT_THAT(checkScene(rounded(0.0, 0.009)), ElementsAre(breach("vertical-radius", 0.0, 3000.0)));
    EXPECT_THAT(checkScene(rounded(0.0, 0.009, "jp")), IsEmpty());
    EXPECT_THAT(checkScene(rounded(0.0, 0.010, "jp")), ElementsAre(breach("vertical-radius", 0.0, 2000.0)));
    EXPECT_THAT(checkScene(rounded(0.0, 0.0)), IsEmpty());
}

TEST(Checks, TheLargerRadiusAppliesWhereTheCurveOverlapsATightPlanCurve) {
    const auto onPlan = [](double radius, const Scene& plan) {
        return rounded(radius, -0.012, "jp-classic", TrackClass::Siding, plan);
    };
    // At 3000 m the vertical curve ends at 418 m.
    EXPECT_THAT(checkScene(onPlan(3000.0, curvedFrom(417.0, 800.0))),
                ElementsAre(breach("vertical-radius", 3000.0, 4000.0)));
    EXPECT_THAT(checkScene(onPlan(3000.0, curvedFrom(419.0, 800.0))), IsEmpty());
    EXPECT_THAT(checkScene(onPlan(3000.0, curvedFrom(300.0, 801.0))), IsEmpty());
    // The fix sees that 3000 m would reach into the plan curve.
    EXPECT_EQ(fixed(onPlan(500.0, curvedFrom(417.0, 800.0))).tracks.at(first).profile.points()[1].radius, 4000.0);
}

TEST(Checks, PlanRadiusDependsOnTheClass) {
    EXPECT_THAT(checkScene(curvedFrom(300.0, 150.0)), IsEmpty());
    EXPECT_THAT(checkScene(curvedFrom(300.0, 149.0)), ElementsAre(breach("plan-radius", 149.0, 150.0)));
    const Scene main = must(setTrackClass(curvedFrom(300.0, 200.0), first, {0.0, 310.0}, TrackClass::Main));
    EXPECT_THAT(checkScene(main), ElementsAre(breach("plan-radius", 200.0, 300.0)));
    EXPECT_THAT(checkScene(fixed(main)), IsEmpty());
    EXPECT_THAT(checkScene(must(setTrackClass(curvedFrom(300.0, 200.0), first, {0.0, 300.0}, TrackClass::Main))),
                IsEmpty());
}

TEST(Checks, GradientIsLimitedOnMainAndStandingTrackOnly) {
    EXPECT_THAT(checkScene(rounded(3000.0, 0.06)), IsEmpty());
    EXPECT_EQ(checkScene(rounded(3000.0, 0.11)).at(0).severity, Severity::Warning);
    EXPECT_THAT(checkScene(rounded(3000.0, 0.0125, "eu", TrackClass::Main)), IsEmpty());
    EXPECT_THAT(checkScene(rounded(3000.0, -0.013, "eu", TrackClass::Main)),
                ElementsAre(breach("gradient", 0.013, 0.0125)));
    EXPECT_THAT(checkScene(rounded(3000.0, 0.026, "jp-classic", TrackClass::Main)),
                ElementsAre(breach("gradient", 0.026, 0.025)));
    // Standing track that ends in the middle of the curve has half the gradient there.
    const Scene partly = must(setTrackClass(rounded(3000.0, 0.012, "eu"), first, {0.0, 400.0}, TrackClass::Standing));
    EXPECT_THAT(checkScene(partly), ElementsAre(breach("gradient", 0.006, 0.0025)));
}

TEST(Checks, OverlappingVerticalCurvesAreFoundAndFitted) {
    const Scene scene = must(setGradientPoints(straightYard(), first,
                                               {{0.0, 0.0}, {200.0, 0.0, 8000.0}, {300.0, 2.0, 3000.0}, {500.0, 2.0}}));
    EXPECT_THAT(checkScene(scene), ElementsAre(breach("vertical-curve-overlap", 110.0, 100.0)));
    EXPECT_THAT(checkScene(fixed(scene)), IsEmpty());
    EXPECT_NEAR(fixed(scene).tracks.at(first).profile.points()[1].radius, 7000.0, 5.0);
}

TEST(Checks, TracksThatCrossNeedHeadroom) {
    const auto crossedAt = [](double level) {
        return must(layTrack(straightYard(), {{200.0, -50.0}, {250.0, 50.0}}, {}, level));
    };
    ASSERT_THAT(checkScene(crossedAt(6.4)), ElementsAre(breach("crossing-headroom", 6.4, 6.5)));
    EXPECT_LT((checkScene(crossedAt(6.4))[0].position - Vec3(225.0, 0.0, 6.4)).norm(), 1e-9);
    EXPECT_THAT(checkScene(crossedAt(-6.5)), IsEmpty());
    for (const std::vector<Vec2>& other :
         {std::vector<Vec2>{{200.0, 50.0}, {200.0, 0.0}}, {{0.0, 0.0}, {500.0, 0.0}}}) {
        EXPECT_THAT(checkScene(must(layTrack(straightYard(), other, {}))),
                    ElementsAre(breach("crossing-headroom", 0.0, 6.5)));
    }
    const Scene loop =
        must(layTrack(emptyScene(), {{0.0, 0.0}, {900.0, 0.0}, {900.0, 500.0}, {400.0, 500.0}, {400.0, -99.0}}, {}));
    EXPECT_THAT(checkScene(loop), ElementsAre(breach("crossing-headroom", 0.0, 6.5)));
}

TEST(Checks, TracksThatMeetAtPortsDoNotCross) {
    EXPECT_THAT(checkScene(must(splitTrack(humpYard(), first, 300.0))), IsEmpty());
}

TEST(Checks, ACurveSharedWithABranchIsReportedOnceAndMendedOnTheParent) {
    Scene scene = withSiding(rounded(3000.0), first, 100.0, 6.0, 600.0);
    scene = must(setGradientPoint(scene, first, 1, {400.0, 0.0, 500.0}));
    EXPECT_THAT(checkScene(scene), ElementsAre(breach("vertical-radius", 500.0, 3000.0)));
    EXPECT_THAT(checkScene(fixed(scene)), IsEmpty());
}

TEST(Checks, ABranchOffAHumpIsASidingThatMayShareTheHumpsCurves) {
    const Scene scene = withSiding(rounded(400.0, -0.012, "jp-classic", TrackClass::Hump), first, 350.0, 6.0, 300.0);
    EXPECT_EQ(classAt(*trackNamed(scene, "Track 2"), 200.0), TrackClass::Siding);
    EXPECT_THAT(checkScene(scene), IsEmpty());
}

TEST(Checks, OnlyTheUsRulesKeepTurnoutsOutOfVerticalCurves) {
    EXPECT_THAT(checkScene(withSiding(rounded(5000.0, -0.012, "eu"), first, 420.0, 6.0, 300.0)), IsEmpty());
    EXPECT_THAT(checkScene(withSiding(rounded(5000.0, -0.012, "us"), first, 420.0, 6.0, 300.0)),
                ElementsAre(breach("turnout-in-vertical-curve", 10.0, 0.0)));
}

TEST(Checks, AConstantGradientWithLevelsToTheMillimetreHasNoKink) {
    const auto through = [](double level) {
        return checkScene(
            must(setGradientPoints(straightYard(1000.0), first, {{0.0, 100.0}, {70.0, level}, {1000.0, 103.333}})));
    };
    EXPECT_THAT(through(100.233), IsEmpty());
    EXPECT_THAT(through(100.236), ElementsAre(breach("vertical-radius", 0.0, 3000.0)));
}

TEST(Checks, OneLongTightArcIsOneFinding) {
    Scene scene = emptyScene();
    const Alignment plan({{{}, 150.0 * pi, 0.01, 0.01}});
    scene.tracks.put({scene.newId(), "Loop", plan, Profile::straight(plan.length())});
    EXPECT_THAT(checkScene(scene), ElementsAre(breach("plan-radius", 100.0, 150.0)));
}

TEST(Checks, ABranchThatAFileHasPutOnTheWrongSideIsReported) {
    Scene scene = humpYard();
    Turnout turnout = **scene.turnouts.begin();
    turnout.hand = Hand::Right;
    scene.turnouts.put(turnout);
    EXPECT_THAT(checkScene(scene), ElementsAre(breach("port-mismatch", 3.67, 0.005)));
}

TEST(Checks, AJointThatAFileHasPulledApartIsReported) {
    Scene scene = must(splitTrack(straightYard(), first, 200.0));
    Track moved = scene.tracks.at(first);
    moved.plan = moved.plan.moved(Motion::shift({0.0, 0.5}));
    scene.tracks.put(moved);
    EXPECT_THAT(checkScene(scene), ElementsAre(breach("port-mismatch", 0.5, 0.005)));
}

} // namespace
} // namespace yardwright
