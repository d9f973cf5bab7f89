#include "core/drawing/solid/model_solid.h"
#include "tests/support/sphere_scenes.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

const Box3 unitBox(Vec3::Zero(), Vec3::Ones());

std::size_t trianglesDrawn(const ModelSolid& solid, const Vec3& target, double distance) {
    OrbitCamera camera;
    camera.lookAt(target, distance, 1.0, 0.5);
    SolidDrawList list(camera.eye(), 0.0);
    solid.draw(list, camera, Place::Identity(), Rgba::Zero());
    return list.batches().empty() ? 0 : list.batches().front().mesh->indices.size() / 3;
}

TEST(ModelSolid, SplitsVerticesAtCreasesOnly) {
    const MeshPointer mesh = ModelSolid(boxModel(unitBox, {1.0F, 0.0F, 0.0F}, 2)).meshes().at(0);
    EXPECT_EQ(mesh->vertices.size(), 6 * 9);
    for (const Vertex& vertex : mesh->vertices) {
        EXPECT_FLOAT_EQ(vertex.normal.dot(vertex.position), 0.5F);
        EXPECT_EQ(vertex.paint.red, 255);
    }
}

TEST(ModelSolid, KeepsTheFilesNormalsAndVertexColours) {
    Model model = boxModel(unitBox);
    model.normals = {{0.0F, 0.0F, 2.0F}};
    for (ModelVertex& vertex : model.vertices) {
        vertex.normal = 0;
    }
    model.colours.assign(8, {0, 0, 0, 0});
    model.colours[0] = {1, 2, 3, 255};
    const MeshPointer mesh = ModelSolid(model).meshes().at(0);
    ASSERT_EQ(mesh->vertices.size(), 8);
    EXPECT_EQ(mesh->vertices[0].normal, Eigen::Vector3f::UnitZ());
    EXPECT_EQ(mesh->vertices[0].paint.blue, 3);
    EXPECT_EQ(mesh->vertices[1].paint.red, 204);
}

TEST(ModelSolid, MaterialsShareAMeshUnlessTheirTexturesDiffer) {
    Model model = boxModel(unitBox);
    model.uvs = {{0.0F, 0.0F}};
    const Material wood{.texture = {.name = "wood.png", .file = "/wood.png"}};
    model.ranges = {
        {wood, 0, 2}, {{.diffuse = {0.0F, 1.0F, 0.0F}}, 2, 2}, {wood, 4, 2}, {{.texture = {.name = "lost.png"}}, 6, 6}};
    const ModelSolid solid(model);
    ASSERT_EQ(solid.meshes().size(), 2);
    const Mesh& textured = *solid.meshes()[0];
    EXPECT_EQ(textured.indices.size(), 12);
    EXPECT_EQ(textured.uvs.size(), textured.vertices.size());
    const Mesh& plain = *solid.meshes()[1];
    EXPECT_EQ(plain.vertices[plain.indices.front()].paint.green, 255);
    EXPECT_EQ(plain.vertices[plain.indices.back()].paint.green, 204);
}

TEST(ModelSolid, LosesNothingAtMapCoordinates) {
    const Vec3 corner{512345.678, 6712345.678, 100.0};
    const ModelSolid solid(boxModel({corner, corner + Vec3::Constant(0.01)}));
    for (const Vertex& vertex : solid.meshes().at(0)->vertices) {
        EXPECT_NEAR(std::abs(vertex.position.y()), 0.005, 1e-8);
    }
}

TEST(ModelSolid, ALargeOneIsSimplerFromAfarAndAbsentOutOfSight) {
    const Model model = boxModel({Vec3::Zero(), Vec3{10.0, 1.0, 1.0}}, {1.0F, 1.0F, 1.0F}, 100);
    const ModelSolid solid(model);
    EXPECT_EQ(trianglesDrawn(solid, Vec3::Zero(), 10.0), model.triangles.size());
    EXPECT_THAT(trianglesDrawn(solid, Vec3::Zero(), 200.0),
                testing::AllOf(testing::Gt(1000), testing::Lt(model.triangles.size() / 4)));
    EXPECT_EQ(trianglesDrawn(solid, {500.0, 0.0, 0.0}, 10.0), 0);
}

TEST(ModelSolids, KeepsASolidForAsLongAsItsModel) {
    ModelSolids solids;
    auto model = std::make_shared<const Model>(boxModel(unitBox));
    const std::weak_ptr<const ModelSolid> first = solids.of(model);
    EXPECT_EQ(solids.of(model), first.lock());
    model = std::make_shared<const Model>(boxModel(unitBox));
    EXPECT_NE(solids.of(model), nullptr);
    EXPECT_TRUE(first.expired());
}

} // namespace
} // namespace yardwright
