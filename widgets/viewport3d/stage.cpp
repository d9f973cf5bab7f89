#include "widgets/viewport3d/stage.h"

#include "core/drawing/solid/mesh_builder.h"

namespace yardwright {
namespace {

InstanceLayout solidLayout(Surface surface) {
    constexpr std::size_t row = 4 * sizeof(float);
    return {sizeof(Instance),
            {{"placeX", offsetof(Instance, place), 4},
             {"placeY", offsetof(Instance, place) + row, 4},
             {"placeZ", offsetof(Instance, place) + 2 * row, 4},
             {"tint", offsetof(Instance, tint), 4}},
            surface == Surface::Textured};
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

InstanceLayout ballLayout() {
    return {sizeof(Ball), {{"ballColour", offsetof(Ball, colour), 4}, {"ballShape", offsetof(Ball, centre), 4}}};
}

MeshPointer unitSquare() {
    MeshBuilder mesh({});
    mesh.quad({}, {Vec3{0.0, 0.0, 0.0}, Vec3{1.0, 0.0, 0.0}, Vec3{1.0, 1.0, 0.0}, Vec3{0.0, 1.0, 0.0}});
    return mesh.finish();
}

} // namespace

Stage::Stage(Qt3DCore::QNode* root, Setting setting)
    : root_(root), materials_(root, setting), backdrop_(squares(materials_.backdrop, {})),
      strokes_(squares(materials_.stroke, strokeLayout())),
      pools_{{Surface::TwoSided, materials_.twoSided}, {Surface::Textured, materials_.textured}} {
    if (setting == Setting::Outdoors) {
        patches_ = squares(materials_.patch, patchLayout());
        pools_.push_back({Surface::Painted, materials_.painted});
        pools_.push_back({Surface::Earth, materials_.earth});
        return;
    }
    pools_.push_back({Surface::Marking, materials_.marking});
    for (Qt3DRender::QMaterial* material : materials_.balls) {
        balls_.push_back(squares(material, ballLayout()));
    }
}

InstancedEntity Stage::squares(Qt3DRender::QMaterial* material, const InstanceLayout& layout) {
    InstancedEntity entity(root_, material, layout);
    entity.setMesh(unitSquare());
    return entity;
}

void Stage::show(const SolidDrawList& list) {
    strokes_.setInstances(list.strokes());
    if (patches_) {
        patches_->setInstances(list.patches());
    }
    for (std::size_t style = 0; style < balls_.size(); ++style) {
        if (list.studio() && list.studio()->balls == static_cast<Ball::Style>(style)) {
            balls_[style].setInstances(list.balls());
        } else {
            balls_[style].hide();
        }
    }
    for (Pool& pool : pools_) {
        showBatches(list.batches(), pool);
    }
}

void Stage::showBatches(const std::vector<Batch>& batches, Pool& pool) {
    std::vector<InstancedEntity>& entities = pool.entities;
    std::unordered_map<const Mesh*, std::size_t> spare;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        spare.emplace(entities[i].mesh().get(), i);
    }
    std::vector<const Batch*> homeless;
    for (const Batch& batch : batches) {
        if (const auto holder = spare.extract(batch.mesh.get())) {
            entities[holder.mapped()].setInstances(batch.instances);
        } else if (batch.mesh->surface == pool.surface) {
            homeless.push_back(&batch);
        }
    }
    // A user's model may be large, so its fine and its coarse mesh should not keep taking each other's place.
    constexpr std::size_t keptModels = 8;
    const bool holdsModels = pool.surface == Surface::TwoSided || pool.surface == Surface::Textured;
    for (const Batch* batch : homeless) {
        InstancedEntity& entity = spare.size() <= (holdsModels ? keptModels : 0)
                                      ? entities.emplace_back(root_, pool.material, solidLayout(pool.surface))
                                      : entities[spare.extract(spare.begin()).mapped()];
        entity.setMesh(batch->mesh);
        entity.setInstances(batch->instances);
    }
    for (const auto& [mesh, index] : spare) {
        entities[index].hide();
    }
}

} // namespace yardwright
