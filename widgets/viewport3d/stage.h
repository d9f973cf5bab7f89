#pragma once

#include "core/drawing/solid/draw_list.h"
#include "widgets/viewport3d/instanced_entity.h"
#include "widgets/viewport3d/materials.h"

namespace yardwright {

/// The entities that show a draw list. A mesh stays on the graphics card for as long as it stays in the lists.
class Stage {
public:
    Stage(Qt3DCore::QNode* root, Setting setting);

    void show(const SolidDrawList& list);

private:
    /// The entities for all meshes of one surface.
    struct Pool {
        Surface surface;
        Qt3DRender::QMaterial* material;
        std::vector<InstancedEntity> entities;
    };

    InstancedEntity squares(Qt3DRender::QMaterial* material, const InstanceLayout& layout);
    void showBatches(const std::vector<Batch>& batches, Pool& pool);

    Qt3DCore::QNode* root_;
    Materials materials_;
    InstancedEntity backdrop_;
    InstancedEntity strokes_;
    std::optional<InstancedEntity> patches_;
    std::vector<InstancedEntity> balls_; ///< One for each style.
    std::vector<Pool> pools_;
};

} // namespace yardwright
