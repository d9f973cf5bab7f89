#include "widgets/viewport3d/stage.h"

#include "core/drawing/solid/mesh_builder.h"

namespace yardwright {
namespace {

InstanceLayout solidLayout() {
    constexpr std::size_t row = 4 * sizeof(float);
    return {sizeof(Instance),
            {{"placeX", offsetof(Instance, place), 4},
             {"placeY", offsetof(Instance, place) + row, 4},
             {"placeZ", offsetof(Instance, place) + 2 * row, 4},
             {"tint", offsetof(Instance, tint), 4}}};
}

InstanceLayout patchLayout() {
    constexpr std::size_t corner = sizeof(Eigen::Vector3f);
    return {sizeof(Patch),
            {{"patchColour", offsetof(Patch, colour), 4},
             {"rightStart", offsetof(Patch, corners), 3},
             {"rightEnd", offsetof(Patch, corners) + corner, 3},
             {"leftStart", offsetof(Patch, corners) + 2 * corner, 3},
             {"leftEnd", offsetof(Patch, corners) + 3 * corner, 3},
             {"sleepers", offsetof(Patch, sleepers), 2},
             {"patchPattern", offsetof(Patch, pattern), 1}}};
}

InstanceLayout strokeLayout() {
    return {sizeof(Stroke),
            {{"strokeColour", offsetof(Stroke, style.colour), 4},
             {"sizes", offsetof(Stroke, style.width), 3},
             {"from", offsetof(Stroke, from), 3},
             {"to", offsetof(Stroke, to), 3}}};
}

MeshPointer unitSquare() {
    MeshBuilder mesh({});
    mesh.quad({}, {Vec3{0.0, 0.0, 0.0}, Vec3{1.0, 0.0, 0.0}, Vec3{1.0, 1.0, 0.0}, Vec3{0.0, 1.0, 0.0}});
    return mesh.finish();
}

} // namespace

Stage::Stage(Qt3DCore::QNode* root)
    : root_(root), materials_(root), backdrop_(root, materials_.backdrop, {}),
      patches_(root, materials_.patch, patchLayout()), strokes_(root, materials_.stroke, strokeLayout()) {
    for (InstancedEntity* entity : {&backdrop_, &patches_, &strokes_}) {
        entity->setMesh(unitSquare());
    }
}

void Stage::show(const SolidDrawList& list) {
    patches_.setInstances(list.patches());
    strokes_.setInstances(list.strokes());
    showBatches(list.batches(), Surface::Painted, painted_);
    showBatches(list.batches(), Surface::Earth, earth_);
}

void Stage::showBatches(const std::vector<Batch>& batches, Surface surface, std::vector<InstancedEntity>& pool) {
    std::unordered_map<const Mesh*, std::size_t> spare;
    for (std::size_t i = 0; i < pool.size(); ++i) {
        spare.emplace(pool[i].mesh().get(), i);
    }
    std::vector<const Batch*> homeless;
    for (const Batch& batch : batches) {
        if (const auto holder = spare.extract(batch.mesh.get())) {
            pool[holder.mapped()].setInstances(batch.instances);
        } else if (batch.mesh->surface == surface) {
            homeless.push_back(&batch);
        }
    }
    Qt3DRender::QMaterial* material = surface == Surface::Earth ? materials_.earth : materials_.painted;
    for (const Batch* batch : homeless) {
        InstancedEntity& entity = spare.empty() ? pool.emplace_back(root_, material, solidLayout())
                                                : pool[spare.extract(spare.begin()).mapped()];
        entity.setMesh(batch->mesh);
        entity.setInstances(batch->instances);
    }
    for (const auto& [mesh, index] : spare) {
        pool[index].hide();
    }
}

} // namespace yardwright
