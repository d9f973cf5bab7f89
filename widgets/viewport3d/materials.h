#pragma once

#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QMaterial>

namespace yardwright {

/// The stages of a picture, in the order of drawing.
enum class Pass : std::uint8_t { Shadows, Solids, Backdrop, Patches, Strokes };

/// What the frame graph matches a material's passes by.
Qt3DRender::QFilterKey* keyOf(Pass pass);

/// The root owns these: a material without a parent would die with the first entity that used it.
struct Materials {
    explicit Materials(Qt3DCore::QNode* root);

    Qt3DRender::QMaterial* painted;
    Qt3DRender::QMaterial* earth;
    Qt3DRender::QMaterial* backdrop;
    Qt3DRender::QMaterial* patch;
    Qt3DRender::QMaterial* stroke;
};

} // namespace yardwright
