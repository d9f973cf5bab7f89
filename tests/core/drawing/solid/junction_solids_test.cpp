#include "core/drawing/solid/diamond_piece.h"
#include "core/drawing/solid/permanent_way.h"
#include "core/drawing/solid/solid_picking.h"
#include "core/drawing/solid/solid_view.h"
#include "core/drawing/solid/turnout_piece.h"
#include "core/scene/bounds.h"
#include "core/scene/edits/fitting.h"
#include "tests/core/drawing/solid/probes.h"
#include "tests/support/expect.h"
#include "tests/support/maps.h"
#include "tests/support/random_edits.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

Scene crossing(const std::string& tags, double rise = 10.0) {
    MapSketch map;
    return map.way({{-90, 0}, {0, 0}, {90, 0}})
        .way({{-90, -rise}, {0, 0}, {90, rise}})
        .tag({0, 0}, tags)
        .imported()
        .scene;
}

Vec2 beside(const TurnoutLeg& leg, double along, double offset) {
    return (leg.frameAt(along) * Vec3{0.0, offset, 0.0}).head<2>();
}

/// Tells quickly whether a point lies under the head of a rail of level track.
class RailHeads {
public:
    explicit RailHeads(const Solid& rails) {
        forEachTriangle(rails, [this](const std::array<Vec3, 3>& c) {
            if (std::min({c[0].z(), c[1].z(), c[2].z()}) > -0.01) {
                faces_.push_back({c[0].x(), c[0].y(), c[1].x(), c[1].y(), c[2].x(), c[2].y()});
            }
        });
    }

    [[nodiscard]] bool cover(const Vec2& point) const {
        return std::ranges::any_of(faces_, [x = point.x(), y = point.y()](const Face& f) {
            return (f.ax - x) * (f.by - y) > (f.ay - y) * (f.bx - x) &&
                   (f.bx - x) * (f.cy - y) > (f.by - y) * (f.cx - x) &&
                   (f.cx - x) * (f.ay - y) > (f.cy - y) * (f.ax - x);
        });
    }

private:
    struct Face {
        double ax, ay, bx, by, cx, cy;
    };

    std::vector<Face> faces_;
};

TEST(JunctionSolids, WheelsOfBothRoadsHaveRailsAndFlangewaysThroughADiamond) {
    for (const double rise : {10.0, -20.0, 200.0}) {
        const Scene scene = crossing("", rise);
        const DiamondLayout layout = layoutOf(scene, **scene.diamonds.begin());
        const RailHeads heads(diamondPiece(layout, Detail::Fine).solids[0]);
        for (const TurnoutLeg& leg : layout.legs) {
            int onRail = 0;
            for (int i = 0; i < 200; ++i) {
                const double along = std::lerp(layout.rails.from, layout.rails.to, (i + 0.5) / 200.0);
                const double side = i % 2 == 0 ? 1.0 : -1.0;
                onRail += heads.cover(beside(leg, along, side * railOffset(1.435))) ? 1 : 0;
                const double flange = side * (1.435 / 2.0 - flangeway / 2.0);
                EXPECT_FALSE(heads.cover(beside(leg, along, flange))) << rise << " at " << along;
            }
            EXPECT_GT(onRail, 170) << rise;
        }
    }
}

TEST(JunctionSolids, SlipRoadsHaveRailsOnTheSharedSleepers) {
    const Scene scene = crossing("railway=switch");
    const DiamondLayout layout = layoutOf(scene, **scene.diamonds.begin());
    const Piece piece = diamondPiece(layout, Detail::Fine);
    ASSERT_EQ(layout.roads().size(), 2U);
    for (const SlipRoad& road : layout.roads()) {
        for (const double side : bothSigns) {
            const Pose middle = road.plan.poseAt(road.plan.length() / 2.0);
            EXPECT_NEAR(topAt(piece.solids[0], middle.ahead(0.0, side * railOffset(1.435))), 0.0, 1e-3);
            double top = nothing;
            for (const double along : {-0.2, 0.0, 0.2}) {
                top = std::max(top, topAt(piece.solids[1], middle.ahead(along, side * 1.2)));
            }
            EXPECT_NEAR(top, -sleeperDepth, 1e-3);
        }
    }
    EXPECT_EQ(piece.equipment.places.size(), 2U);
}

TEST(JunctionSolids, ATurnoutAsLaidEndsBeyondItsFrog) {
    const Scene traced = tracedStation().imported().scene;
    for (const Scene& scene : {traced, must(fitTracks(traced, tracedTracksOf(traced))).scene}) {
        for (const auto& turnout : scene.turnouts) {
            const TurnoutLayout layout = layoutOf(scene, *turnout);
            EXPECT_NEAR(layout.spreadAt(layout.branch.heel), 1.835, 0.05) << turnout->name;
            const Solid rails = turnoutPiece(layout, Detail::Fine).solids[0];
            for (const double share : {0.05, 0.5, 0.95}) {
                const Vec2 stock = beside(layout.branch, share * layout.branch.heel, layout.hand * railOffset(1.435));
                EXPECT_NEAR(topAt(rails, stock), 0.0, 1e-3) << turnout->name;
            }
        }
    }
}

TEST(JunctionSolids, DiamondsAndRetardersCanBePickedAndAreExported) {
    const Scene scene = tracedStation().imported().scene;
    SolidScene solids;
    solids.update(scene);
    const ScratchFolder folder;
    must(exportScene(scene, folder / "a.obj"));
    const std::string obj = contentsOf(folder / "a.obj");
    const auto expectShown = [&](Id id, const TrackSpot& spot, const std::string& objName) {
        const Vec3 point = pointAt(scene.tracks.at(spot.track), spot.distance).position;
        OrbitCamera camera;
        camera.lookAt(point, 30.0, 1.0, 0.8);
        EXPECT_EQ(objectAt(solids, camera, camera.toScreen(point).value()).value().id, id) << objName;
        EXPECT_NE(obj.find("\no " + objName + "\n"), std::string::npos) << objName;
    };
    for (const auto& diamond : scene.diamonds) {
        expectShown(diamond->id, diamond->firstSpot(), diamond->slips == Slips::None ? "Diamond_1" : "Slip_1");
    }
    const Retarder& retarder = **scene.retarders.begin();
    expectShown(retarder.id, {retarder.track, retarder.distance}, "Retarder_1");
}

/// How much is drawn, and where its middle lies.
Eigen::Vector4d weightOf(const SolidDrawList& list) {
    Eigen::Vector4d sum = Eigen::Vector4d::Zero();
    for (const Batch& batch : list.batches()) {
        for (const Instance& instance : batch.instances) {
            sum += (instance.place.cast<double>() * batch.mesh->bounds.center().homogeneous()).homogeneous();
        }
    }
    for (const Stroke& stroke : list.strokes()) {
        sum += (stroke.from + stroke.to).cast<double>().homogeneous();
    }
    return {sum.x() / sum.w(), sum.y() / sum.w(), sum.z() / sum.w(), sum.w()};
}

TEST(JunctionSolids, AfterAnyEditThePictureIsThatOfAFreshScene) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        RandomEditor editor(seed);
        Scene scene = tracedStation().imported().scene;
        SolidScene solids;
        SolidView view;
        OrbitCamera camera;
        const Vec2 target = MapSketch::onGrid({seed % 2 == 0 ? 350.0 : 590.0, 4.0});
        camera.lookAt({target.x(), target.y(), 0.0}, 50.0, seed % 4 < 2 ? 0.2 : 3.0, 0.3);
        for (int step = 0; step < 40; ++step) {
            scene = editor.edit(scene).value_or(scene);
            solids.update(scene);
            SolidScene fresh;
            fresh.update(scene);
            const Eigen::Vector4d expected = weightOf(drawSolids(fresh, camera));
            if (const Eigen::Vector4d live = weightOf(view.draw(solids, camera)); live.w() + expected.w() > 0.0) {
                ASSERT_LT((live - expected).norm(), 1e-3) << seed << ", " << step << ": " << editor.last();
            }
        }
    }
}

} // namespace
} // namespace yardwright
