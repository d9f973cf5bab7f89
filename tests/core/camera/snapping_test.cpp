#include "core/camera/snapping.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

Snap snapAt(const Vec2& point, const SnapContext& context = {}, bool control = false) {
    return snap(straightYard(), {point, Vec2::Ones(), false, control}, context);
}

TEST(Snapping, AnEndWinsUnlessControlIsHeld) {
    EXPECT_EQ(snapAt({504.0, 3.0}).port, (Port{Id{1}, Side::End}));
    EXPECT_EQ(snapAt({504.0, 3.0}, {}, true).point, Vec2(504.0, 3.0));
}

TEST(Snapping, AnEndThatFacesAwayDoesNotCatchTrackBeingDrawn) {
    EXPECT_FALSE(snapAt({500.0, 4.5}, {Vec2(100.0, 4.5)}).port);
    EXPECT_TRUE(snapAt({500.0, 4.5}, {Vec2(700.0, 40.0)}).port);
}

TEST(Snapping, LinesCatchThePointerAtARoundLength) {
    EXPECT_EQ(snapAt({620.3, 3.0}).kind, SnapKind::Tangent);
    EXPECT_EQ(snapAt({620.3, 3.0}).point, Vec2(620.0, 0.0));
    EXPECT_EQ(snapAt({310.4, 12.0}, {Vec2(100.0, 9.0)}).point, Vec2(310.0, 9.0));
    const Snap angled = snapAt({172.0, 402.0}, {Vec2(0.0, 300.0)});
    EXPECT_EQ(angled.kind, SnapKind::Angle);
    EXPECT_LT((angled.point - Vec2(100.0 * std::sqrt(3.0), 400.0)).norm(), 1e-9);
}

TEST(Snapping, TheGridCatchesOnlyNearItsPoints) {
    EXPECT_EQ(snapAt({252.0, 347.0}).point, Vec2(250.0, 350.0));
    EXPECT_EQ(snapAt({262.0, 347.0}).kind, SnapKind::None);
}

} // namespace
} // namespace yardwright
