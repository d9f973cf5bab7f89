#include "core/io/catalogue.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/fouling.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

/// A 1:9 turnout with its toe at 100 m of 500, whose branch runs straight on to a length of 300 m.
Scene forked() {
    Scene scene = straightYard();
    scene = must(insertTurnout(scene, {.type = turnoutCatalogue().front(), .parent = scene.lastId, .distance = 100.0}));
    return must(setTrackLength(scene, scene.lastId, 300.0));
}

TEST(Fouling, ThePointOfA1In9LiesNineTimesTheSpacingPastTheIntersection) {
    const Scene scene = forked();
    const FoulingPoint point = foulingPointOf(scene, **scene.turnouts.begin());
    EXPECT_NEAR(point.alongParent, 10.523 + 31.5, 0.002);
    EXPECT_NEAR(point.position.y(), 1.75, 1e-5);
    EXPECT_NEAR(usableExtent(scene, idOf(scene, "Track 1")).length(), 400.0 - 42.023, 0.002);
    EXPECT_NEAR(usableExtent(scene, idOf(scene, "Track 2")).length(), 300.0 - point.alongBranch, 1e-9);
}

TEST(Fouling, UsableLengthIsTheSidingBehindATurnoutAndNotTheLongerLeadBeforeIt) {
    const Scene scene = must(setTrackLength(forked(), Id{1}, 200.0));
    EXPECT_NEAR(usableExtent(scene, Id{1}).length(), 100.0 - 42.023, 0.002);
}

TEST(Fouling, ASidingThatNeverDrawsClearHasNoUsableLength) {
    const Scene scene = withSiding(straightYard(900.0), Id{1}, 100.0, 3.2, 700.0);
    EXPECT_FALSE(foulingPointOf(scene, **scene.turnouts.begin()).reached);
    EXPECT_EQ(usableExtent(scene, idOf(scene, "Track 2")).length(), 0.0);
}

TEST(Fouling, ItReachesAcrossAJoint) {
    Scene scene = forked();
    scene = must(splitTrack(scene, idOf(scene, "Track 1"), 130.0));
    scene = reverseTrack(scene, idOf(scene, "Track 3"));
    EXPECT_NEAR(usableExtent(scene, idOf(scene, "Track 3")).to, 400.0 - 42.023, 0.002);
    EXPECT_NEAR(usableExtent(scene, idOf(scene, "Track 1")).length(), 100.0, 1e-9);
}

TEST(Fouling, TheSpacingWidensOnTightCurves) {
    const RuleSet rules = emptyScene().rules;
    EXPECT_EQ(foulingSpacingOn(rules, 0.0), 3.5);
    EXPECT_NEAR(foulingSpacingOn(rules, 1.0 / 200.0), 3.62, 1e-12);
    EXPECT_NEAR(foulingSpacingOn(rules, 1.0 / 180.0), 3.68, 1e-12);
}

} // namespace
} // namespace yardwright
