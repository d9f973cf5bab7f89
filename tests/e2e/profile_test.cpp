#include "tests/e2e/user.h"
#include "tests/support/yards.h"

namespace yardwright {
namespace {

using LongSection = EditorTest;

TEST_F(LongSection, PointsAreAddedDraggedRoundedAndRemoved) {
    begin(straightYard());
    const auto points = [this] { return track("Track 1").profile.points(); };
    doubleClick(inProfile(100.0, 0.0));
    drag(inProfile(300.0, 0.0), inProfile(300.0, 2.0));
    ASSERT_EQ(points().size(), 4U);
    EXPECT_EQ(points()[1].level, 0.0);
    EXPECT_NEAR(points()[2].level, 2.0, 0.1);
    EXPECT_EQ(points()[2].radius, 3000.0);

    startDrag(inProfile(points()[2].distance, points()[2].level), inProfile(280.0, 1.0));
    type("2.5\t300\n");
    release(inProfile(280.0, 1.0));
    EXPECT_EQ(points()[2], (GradientPoint{300.0, 2.5, 3000.0}));

    const Vec2 handle = radiusHandles(track("Track 1").profile, 2, 1.0 / views.profile->view().scale.x())[1];
    drag(inProfile(handle.x(), handle.y()), inProfile(handle.x() - 18.75, handle.y()));
    EXPECT_NEAR(points()[2].radius, 1500.0, 100.0) << "half the tangent length";
    ASSERT_EQ(findings().size(), 1U);
    EXPECT_EQ(findings()[0].limit, 3000.0);

    key(Qt::Key_Delete);
    EXPECT_EQ(points().size(), 3U);
    EXPECT_THAT(findings(), testing::IsEmpty());
}

TEST_F(LongSection, APointStaysSelectedWhenItsEditAddsAnother) {
    begin(humpYard());
    click(inPlan({600.0, 9.0}));
    click(inProfile(track("Track 2").length(), 0.0));
    enter("level", "-1");
    ASSERT_EQ(track("Track 2").profile.points().size(), 3U);
    EXPECT_THAT(selection(), testing::ElementsAre(Pick{track("Track 2").id, Part::GradientPoint, 2}));
}

TEST_F(LongSection, FindingsFollowADragBeforeItEnds) {
    begin(straightYard());
    startDrag(inProfile(20.0, 0.0), inProfile(20.0, 2.0));
    ASSERT_EQ(views.findings->count(), 1);
    EXPECT_EQ(findings()[0].rule, "vertical-curve-overlap");
    key(Qt::Key_Escape);
    release(inProfile(20.0, 2.0));
    EXPECT_EQ(views.findings->count(), 0);
}

TEST_F(LongSection, AStretchIsClassedByDraggingAlongIt) {
    begin(straightYard());
    key(Qt::Key_C);
    drag(inProfile(100.0, 1.0), inProfile(200.0, 1.0));
    const std::vector<ClassChange> classes = track("Track 1").classes;
    ASSERT_EQ(classes.size(), 3U);
    EXPECT_EQ(classes[1].trackClass, TrackClass::Hump);
    EXPECT_NEAR(classes[1].distance, 100.0, 1.0);
    EXPECT_NEAR(classes[2].distance, 200.0, 1.0);
}

TEST_F(LongSection, OtherRulesGiveOtherFindings) {
    begin(humpYard());
    const GradientPoint crest = track("Track 1").profile.points()[2];
    click(inProfile(crest.distance, crest.level));
    enter("radius", "200");
    EXPECT_THAT(findings(), testing::IsEmpty());
    run("eu:");
    ASSERT_EQ(findings().size(), 1U);
    EXPECT_EQ(findings()[0].limit, 250.0);
    key(Qt::Key_Escape);
    click(at(views.findings->viewport(), {40.0, 12.0}));
    EXPECT_THAT(selection(), testing::ElementsAre(Pick{track("Track 1").id, Part::GradientPoint, 2}));
    EXPECT_NEAR(views.plan->view().centre.x(), crest.distance, 1e-6);
}

} // namespace
} // namespace yardwright
