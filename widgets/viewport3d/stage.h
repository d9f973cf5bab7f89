#pragma once

#include "core/drawing/solid/draw_list.h"
#include "widgets/viewport3d/instanced_entity.h"
#include "widgets/viewport3d/materials.h"

namespace yardwright {

/// The entities that show a draw list. A mesh stays on the graphics card for as long as it stays in the lists.
class Stage {
public:
    explicit Stage(Qt3DCore::QNode* root);

    void show(const SolidDrawList& list);

private:
    void showBatches(const std::vector<Batch>& batches, Surface surface, std::vector<InstancedEntity>& pool);

    Qt3DCore::QNode* root_;
    Materials materials_;
    InstancedEntity backdrop_;
    InstancedEntity patches_;
    InstancedEntity strokes_;
    std::vector<InstancedEntity> painted_;
    std::vector<InstancedEntity> earth_;
};

} // namespace yardwright
