#include "core/camera/plan_picking.h"
#include "core/camera/site_picking.h"
#include "core/scene/edits/clipboard.h"
#include "core/scene/edits/moving.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/site_edits.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/layers.h"
#include "core/scene/validation.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

/// "Track 2", with its wagons, is on the layer "Old".
Scene layered(bool hidden, bool locked) {
    Scene scene = addLayer(humpYard(), "Old");
    scene = moveToLayer(scene, {{idOf(scene, "Track 2")}}, scene.lastId);
    scene.layers.put({scene.lastId, "Old", hidden, locked});
    return scene;
}

TEST(Layers, HideATrackWithAllThatIsOnIt) {
    const Scene scene = layered(true, false);
    const Scene shown = withoutHidden(scene);
    EXPECT_EQ(shown.tracks.size(), 2U);
    EXPECT_EQ(shown.turnouts.size(), 1U);
    EXPECT_TRUE(shown.vehicles.empty());
    EXPECT_TRUE(isHidden(scene, idOf(scene, "DE10_01")));
    EXPECT_EQ(objectAt(scene, {600.0, 9.0}, 1.0), Id::None);
    EXPECT_EQ(objectAt(scene, {310.0, 0.0}, 1.0), idOf(scene, "Track 1"));
    EXPECT_EQ(snapToMeasure(scene, {{612.3, 9.1}, Vec2::Constant(0.1)}).kind, SnapKind::None);
    for (const Pick& pick : objectsIn(scene, {Vec2(-10.0, -50.0), Vec2(800.0, 50.0)}, true)) {
        EXPECT_TRUE(contains(shown, pick.id)) << nameOf(scene, pick.id);
    }
}

TEST(Layers, ALockHoldsAgainstEditsThatOnlyReachItThroughOthers) {
    const Scene scene = layered(false, true);
    const Id lead = idOf(scene, "Track 1");
    const Id locked = idOf(scene, "Track 2");
    const auto refusal = [&scene](const Result<Scene>& after) { return errorOf(requireUnlocked(scene, must(after))); };
    EXPECT_THAT(refusal(moveTracks(scene, {lead}, Motion::shift({0.0, 5.0}))),
                HasSubstr("Track 2 is on the locked layer \"Old\""));
    EXPECT_THAT(refusal(removeObjects(scene, {locked})), HasSubstr("locked layer"));
    EXPECT_THAT(refusal(removeObjects(scene, {idOf(scene, "Buffer stop on Track 2")})), HasSubstr("locked layer"));
    EXPECT_THAT(refusal(removeObjects(scene, {idOf(scene, "Old")})), HasSubstr("locked layer"));
    EXPECT_THAT(refusal(moveToLayer(scene, {{lead}}, idOf(scene, "Old"))), HasSubstr("Track 1 would be on"));
    EXPECT_EQ(refusal(removeObjects(scene, {idOf(scene, "DE10_01")})), "no error");
    EXPECT_EQ(refusal(splitTrack(scene, idOf(scene, "Track 3"), 200.0)), "no error");
    EXPECT_EQ(refusal(layered(false, false)), "no error");
    EXPECT_EQ(refusal(duplicate(scene, {{locked}})), "no error");
}

TEST(Layers, PartsAndCopiesStayOnTheirsAndOutliveIt) {
    const Scene scene = layered(false, false);
    const Id layer = idOf(scene, "Old");
    const Id track = idOf(scene, "Track 2");
    EXPECT_EQ(objectsOn(must(splitTrack(scene, track, 300.0)), layer).size(), 2U);
    EXPECT_EQ(objectsOn(must(duplicate(scene, {{track}})), layer).size(), 2U);
    EXPECT_EQ(objectsOn(reverseTrack(scene, track), layer).size(), 1U);
    const Scene without = must(removeObjects(scene, {layer}));
    EXPECT_EQ(without.tracks.at(track).layer, Id::None);
    EXPECT_FALSE(firstFlaw(without));
    EXPECT_FALSE(firstFlaw(must(paste(straightYard(), copyOf(scene, {{track}}), {0.0, 200.0}))));
}

TEST(Measuring, SnapsSquareAcrossToTheNextTrack) {
    const Scene scene = humpYard();
    const Snap first = snapToMeasure(scene, {{612.3, 0.4}, Vec2::Constant(0.1)});
    EXPECT_EQ(first.kind, SnapKind::Track);
    const Snap second = snapToMeasure(scene, {{613.1, 8.7}, Vec2::Constant(0.1)}, first.point);
    EXPECT_EQ(second.kind, SnapKind::Square);
    EXPECT_NEAR((second.point - first.point).norm(), 9.0, 1e-9);
    EXPECT_LT((snapToMeasure(scene, {{300.4, 0.3}, Vec2::Constant(0.1)}).point - Vec2(300.0, 0.0)).norm(), 1e-9);
}

TEST(Measuring, RefusesADimensionOfNoLengthAndACalloutOfNoWords) {
    EXPECT_THAT(errorOf(putOnSite(humpYard(), spanning({}, {{1.0, 1.0}, {1.0, 1.0}}))), HasSubstr("Length must be"));
    EXPECT_THAT(errorOf(putOnSite(humpYard(), Callout{.text = " "})), HasSubstr("needs some words"));
}

} // namespace
} // namespace yardwright
