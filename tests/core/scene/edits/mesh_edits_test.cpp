#include "core/camera/plan_picking.h"
#include "core/io/catalogue.h"
#include "core/scene/bounds.h"
#include "core/scene/diff.h"
#include "core/scene/edits/clipboard.h"
#include "core/scene/edits/moving.h"
#include "core/scene/edits/removal.h"
#include "core/scene/mesh_placement.h"
#include "core/scene/validation.h"
#include "tests/support/mesh_scenes.h"
#include "tests/support/random_edits.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class MeshEdits : public testing::Test {
protected:
    Scene scene_ = yardWithShed();
    Id mesh_ = idOf(scene_, "shed");
    Id shed_ = idOf(scene_, "shed 1");
    Id engine_ = idOf(scene_, "DE10_01");
};

std::pair<MeshUnit, UpAxis> guessFor(const std::string& file, const Vec3& low, const Vec3& high) {
    const auto model = std::make_shared<const Model>(Model{.triangles = {{}}, .bounds = {low, high}});
    const MeshAsset mesh = guessedMesh(file, model);
    return {mesh.unit, mesh.up};
}

TEST(MeshGuess, GoesBySizeFormatAndWhatTheMeshStandsOn) {
    using enum MeshUnit;
    EXPECT_EQ(guessFor("a.obj", {-1, -1, -1}, {1, 1, 1}), std::pair(Metres, UpAxis::Y));
    EXPECT_EQ(guessFor("a.obj", {-500, 0, -100}, {500, 300, 100}), std::pair(Centimetres, UpAxis::Y));
    EXPECT_EQ(guessFor("a.obj", {-6000, -1400, 0}, {6000, 1400, 3600}), std::pair(Millimetres, UpAxis::Z));
    EXPECT_EQ(guessFor("a.STL", {0, 0, 0}, {400, 100, 100}), std::pair(Millimetres, UpAxis::Z));
    EXPECT_EQ(guessFor("a.obj", {5e5, 6.5e6, 30}, {5e5 + 900, 6.5e6 + 400, 60}), std::pair(Metres, UpAxis::Z));
}

TEST_F(MeshEdits, SceneryStandsOnTheMiddleOfItsFoot) {
    EXPECT_TRUE(boundsOf(scene_, Pick{shed_}).isApprox(Box3(Vec3(394, 36, 0), Vec3(406, 44, 4))));
    Scenery turned = scene_.scenery.at(shed_);
    turned.heading = pi / 2.0;
    turned.scale = 2.0;
    EXPECT_TRUE(
        boundsOf(must(changeScenery(scene_, turned)), Pick{shed_}).isApprox(Box3(Vec3(392, 28, 0), Vec3(408, 52, 8))));
    turned.scale = 0.0;
    EXPECT_THAT(errorOf(changeScenery(scene_, turned)), HasSubstr("Scale must be from"));
}

TEST_F(MeshEdits, ABodyFitsItsTypeAndLiesWithItsLongerSideAlongTheTrack) {
    MeshAsset mesh = scene_.meshes.at(mesh_);
    Vehicle vehicle = scene_.vehicles.at(engine_);
    EXPECT_NEAR(mesh.model->bounds.transformed(meshToBody(mesh, vehicle)).sizes().y(), vehicle.type.width, 1e-9);
    mesh.model = std::make_shared<const Model>(Model{.triangles = {{}}, .bounds = {Vec3(0, 0, 0), Vec3(100, 5, 5)}});
    EXPECT_NEAR(mesh.model->bounds.transformed(meshToBody(mesh, vehicle)).sizes().x(), vehicle.type.length, 1e-9);
    vehicle.bodyScaled = false;
    mesh.model =
        std::make_shared<const Model>(Model{.triangles = {{}}, .bounds = {Vec3(0, 50, 0), Vec3(300, 450, 1000)}});
    EXPECT_TRUE(
        mesh.model->bounds.transformed(meshToBody(mesh, vehicle)).isApprox(Box3(Vec3(-5, -1.5, 0), Vec3(5, 1.5, 4))));
}

TEST_F(MeshEdits, IsPickedByItsOutlineAndBelowTrack) {
    EXPECT_EQ(objectAt(scene_, {396.0, 42.0}, 0.1), shed_);
    EXPECT_EQ(objectAt(scene_, {404.0, 42.0}, 0.1), Id::None) << "the open corner of the L";
    EXPECT_THAT(objectsIn(scene_, {Vec2(390, 30), Vec2(410, 50)}, false), ElementsAre(Pick{shed_}));
    const Scene over = must(moveSelection(scene_, {{shed_}}, Motion::shift({200.0, -38.0})));
    EXPECT_EQ(objectAt(over, {600.0, 0.0}, 0.1), idOf(scene_, "Track 1"));
    EXPECT_TRUE(over.tracks.sharesAllWith(scene_.tracks));
}

TEST_F(MeshEdits, DeletingAMeshTakesItsFitsAndSceneryButOnlyTheBodyOfAVehicle) {
    Scene expected = humpYard();
    expected.lastId = scene_.lastId;
    EXPECT_TRUE(must(removeObjects(scene_, {mesh_})) == expected);
    EXPECT_EQ(must(removeObjects(scene_, {shed_, engine_})).meshes.size(), 1U);
}

TEST_F(MeshEdits, AChangeOfUnitReachesAllThatShowsTheMesh) {
    Scene changed = scene_;
    MeshAsset mesh = scene_.meshes.at(mesh_);
    mesh.unit = MeshUnit::Inches;
    changed.meshes.put(mesh);
    EXPECT_THAT(diff(scene_, changed).changed, testing::UnorderedElementsAre(mesh_, shed_, engine_));
    EXPECT_TRUE(diff(scene_, changed).staleTracks.contains(trackOf(scene_, engine_)));
    EXPECT_THAT(diff(scene_, must(removeObjects(scene_, {shed_}))).staleTracks, testing::IsEmpty());
}

TEST_F(MeshEdits, CopiesShareTheirMeshAndBringItToAnotherScene) {
    const Scene twice = must(duplicate(scene_, {{shed_}, {engine_}}));
    EXPECT_EQ(twice.meshes.size(), 1U);
    EXPECT_GT(twice.scenery.at(idOf(twice, "shed 2")).east, 412.0);
    EXPECT_EQ(twice.vehicles.referringTo(mesh_).size(), 2U);

    const Scene other = must(paste(straightYard(), copyOf(scene_, {{shed_}, {engine_}}), {100.0, 20.0}));
    ASSERT_EQ(other.meshes.size(), 1U);
    EXPECT_EQ(other.scenery.at(idOf(other, "shed 1")).pose().point, Vec2(100.0, 20.0));
    EXPECT_EQ(other.vehicles.at(idOf(other, "DE10_01")).bodyMesh, idOf(other, "shed"));
    EXPECT_TRUE(other.fits.empty());
    EXPECT_FALSE(firstFlaw(other));
}

TEST_F(MeshEdits, ACopiedMeshBringsItsFits) {
    const Scene other = must(pasteInPlace(emptyScene(), copyOf(scene_, {{mesh_}})));
    EXPECT_TRUE(other.fits.at(idOf(other, "Tree 1")).tree == smallTree());
    EXPECT_TRUE(other.scenery.empty());
    EXPECT_FALSE(firstFlaw(other));
}

TEST_F(MeshEdits, AFitNeedsItsMeshAndAValidTree) {
    const Scene two = must(addFit(scene_, {.mesh = mesh_, .tree = smallTree()}));
    EXPECT_EQ(nameOf(two, two.lastId), "Tree 2");
    EXPECT_THAT(errorOf(addFit(scene_, {.mesh = shed_, .tree = smallTree()})), HasSubstr("no longer in the scene"));
    EXPECT_THAT(errorOf(addFit(scene_, {.mesh = mesh_})), HasSubstr("exactly one root"));
}

TEST_F(MeshEdits, RandomEditsLeaveNoFlaw) {
    for (unsigned seed = 1; seed <= 10; ++seed) {
        RandomEditor editor(seed);
        Scene scene = scene_;
        for (int step = 0; step < 100; ++step) {
            scene = editor.edit(scene).value_or(scene);
            const std::optional<Flaw> flaw = firstFlaw(scene);
            ASSERT_FALSE(flaw) << flaw->cause;
        }
    }
}

} // namespace
} // namespace yardwright
