#include "core/drawing/solid/solid_view.h"
#include "core/scene/bounds.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "tests/support/solid_scenes.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

#include <random>

namespace yardwright {
namespace {

OrbitCamera cameraAt(const Vec3& target, double distance) {
    OrbitCamera camera;
    camera.lookAt(target, distance, 0.3, 0.5);
    return camera;
}

std::set<MeshPointer> meshesOf(const SolidDrawList& list) {
    std::set<MeshPointer> meshes;
    for (const Batch& batch : list.batches()) {
        meshes.insert(batch.mesh);
    }
    return meshes;
}

/// Sums that change with almost any change to what is drawn, but not with the order of batches.
std::multiset<double> fingerprintOf(const SolidDrawList& list) {
    std::multiset<double> sums{list.groundLevel()};
    for (const Batch& batch : list.batches()) {
        const Box3& box = batch.mesh->bounds;
        const double shape = static_cast<double>(batch.mesh->indices.size()) + box.min().sum() + 2.0 * box.max().sum();
        for (const Instance& instance : batch.instances) {
            sums.insert(shape + instance.place.sum());
        }
    }
    for (const Stroke& stroke : list.strokes()) {
        sums.insert(stroke.from.sum() + 2.0 * stroke.to.sum());
    }
    for (const Patch& patch : list.patches()) {
        sums.insert(patch.corners[0].sum() + 2.0 * patch.corners[3].sum());
    }
    return sums;
}

template <typename Object>
Id anyOf(const Table<Object>& table, std::mt19937& random) {
    return table.empty() ? Id::None : (*(table.begin() + static_cast<std::ptrdiff_t>(random() % table.size())))->id;
}

Result<Scene> randomEdit(const Scene& scene, std::mt19937& random) {
    const Id track = anyOf(scene.tracks, random);
    const double distance = scene.tracks.at(track).length() * static_cast<double>(1 + random() % 99) / 100.0;
    const double amount = static_cast<double>(random() % 9) - 4.0;
    const Id turnout = anyOf(scene.turnouts, random);
    switch (random() % 7) {
    case 0:
        return splitTrack(scene, track, distance);
    case 1:
        return reverseTrack(scene, track);
    case 2:
        return addGradientPoint(scene, track, distance, amount);
    case 3:
        return moveTracks(scene, {track}, Motion::shift({amount, amount}), amount / 4.0);
    case 4:
        return addRake(scene, vehicleType("Eaos"), 2, {track, distance});
    case 5:
        return turnout == Id::None ? scene : removeTurnout(scene, turnout);
    default:
        return scene.tracks.size() > 2 ? removeObjects(scene, {track}) : scene;
    }
}

TEST(SolidView, AfterAnyEditsAndUndosTheCacheDrawsWhatANewOneWould) {
    for (unsigned seed = 1; seed <= 8; ++seed) {
        std::mt19937 random(seed);
        std::vector<Scene> history{humpYard()};
        putStraight(history.back(), {{0.0, -7.0}}, 280.0);
        SolidScene kept;
        for (int step = 0; step < 15; ++step) {
            const Scene earlier = history[random() % history.size()];
            history.push_back(step % 5 == 4 ? earlier : randomEdit(history.back(), random).value_or(history.back()));
            kept.update(history.back());
            SolidScene fresh;
            fresh.update(history.back());
            for (const OrbitCamera& camera : {cameraAt({320.0, 0.0, 0.0}, 30.0), cameraAt({200.0, 0.0, 0.0}, 300.0)}) {
                ASSERT_TRUE(fingerprintOf(drawSolids(kept, camera)) == fingerprintOf(drawSolids(fresh, camera)))
                    << "seed " << seed << ", step " << step;
            }
        }
    }
}

TEST(SolidView, ARestingViewDrawsWhatANewOneWouldThroughEveryStepOfADrag) {
    const OrbitCamera camera = cameraAt({260.0, 0.0, 0.0}, 150.0);
    for (unsigned seed = 1; seed <= 8; ++seed) {
        std::mt19937 random(seed);
        Scene start = humpYard();
        putStraight(start, {{0.0, -7.0}}, 280.0);
        SolidScene kept;
        SolidView view;
        for (int step = 0; step < 15; ++step) {
            const Scene shown = randomEdit(start, random).value_or(start);
            kept.update(shown);
            SolidScene fresh;
            fresh.update(shown);
            ASSERT_TRUE(fingerprintOf(view.draw(kept, camera)) == fingerprintOf(drawSolids(fresh, camera)))
                << "seed " << seed << ", step " << step;
        }
    }
}

TEST(SolidView, AnEditRebuildsOnlyWhatItTouches) {
    Scene scene = humpYard();
    SolidScene solids;
    solids.update(scene);
    const OrbitCamera camera = cameraAt({320.0, 0.0, 0.0}, 30.0);
    const std::set<MeshPointer> before = meshesOf(drawSolids(solids, camera));

    putStraight(scene, {{0.0, 900.0}}, 100.0, boundsOf(scene).max().z());
    putVehicle(scene, "DE10", idOf(scene, "Track 1"), 320.0);
    solids.update(scene);
    EXPECT_THAT(meshesOf(drawSolids(solids, camera)), testing::IsSupersetOf(before));
}

TEST(SolidView, AThousandKilometresCostLittleAndMemoryStaysBounded) {
    Scene scene;
    putStraight(scene, {}, 1e6);
    SolidScene solids;
    solids.update(scene);
    for (int step = 0; step < 600; ++step) {
        const SolidDrawList list = drawSolids(solids, cameraAt({1600.0 * step, 0.0, 0.0}, 10.0));
        ASSERT_LT(list.batches().size(), 40U);
        ASSERT_LT(solids.heldCount(), 3200U);
    }
}

TEST(SolidView, ATrackThatCoilsPastTheEyeIsDrawnInABoundedNumberOfParts) {
    Scene scene;
    scene.tracks.put({scene.newId(), "Coil", Alignment({{{}, 1e6, 0.005, 0.005}}), Profile::straight(1e6, 0.0, 1e-5)});
    SolidScene solids;
    solids.update(scene);
    EXPECT_THAT(drawSolids(solids, cameraAt({0.0, 0.0, 10.0}, 10.0)).batches().size(),
                testing::AllOf(testing::Gt(0U), testing::Le(800U)));
}

TEST(SolidView, DetailFallsWithDistanceButNothingVanishes) {
    Scene scene;
    const Id track = putStraight(scene, {}, 1000.0);
    for (int i = 0; i < 50; ++i) {
        putVehicle(scene, "TAKI", track, 10.0 + 14.0 * i);
    }
    SolidScene solids;
    solids.update(scene);

    OrbitCamera above;
    above.lookAt({350.0, 0.0, 0.0}, 700.0, pi / 2.0, pi / 2.0);
    const SolidDrawList nearer = drawSolids(solids, above);
    EXPECT_THAT(nearer.batches(), testing::Contains(testing::Field(&Batch::instances, testing::SizeIs(50))));

    const SolidDrawList far = drawSolids(solids, cameraAt({500.0, 0.0, 0.0}, 50e3));
    EXPECT_THAT(far.batches(), testing::IsEmpty());
    EXPECT_THAT(far.strokes(), testing::SizeIs(2 + 50));

    EXPECT_THAT(drawSolids(solids, cameraAt({0.0, 5000.0, 0.0}, 100.0)).strokes(), testing::IsEmpty());
}

} // namespace
} // namespace yardwright
