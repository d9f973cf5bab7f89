#pragma once

#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QMaterial>

#include <array>

namespace yardwright {

/// Under sky and sun with shadows, or against a plain backdrop. A renderer's shaders are made for one of these.
enum class Setting : std::uint8_t { Outdoors, Studio };

/// The stages of a picture, in the order of drawing. Veils are only given depth, so that of the translucent surfaces
/// that follow just the nearest shows.
enum class Pass : std::uint8_t { Shadows, Solids, Backdrop, Veils, Patches, Strokes };

/// What the frame graph matches a material's passes by.
Qt3DRender::QFilterKey* keyOf(Pass pass);

/// The root owns these: a material without a parent would die with the first entity that used it. Those that the
/// setting has no use for are null.
struct Materials {
    Materials(Qt3DCore::QNode* root, Setting setting);

    Qt3DRender::QMaterial* backdrop = nullptr;
    Qt3DRender::QMaterial* stroke = nullptr;
    Qt3DRender::QMaterial* twoSided = nullptr;
    Qt3DRender::QMaterial* textured = nullptr; ///< Each mesh needs a material of its own with this one's effect.

    // Outdoors.
    Qt3DRender::QMaterial* painted = nullptr;
    Qt3DRender::QMaterial* earth = nullptr;
    Qt3DRender::QMaterial* patch = nullptr;

    // In the studio.
    Qt3DRender::QMaterial* marking = nullptr;
    std::array<Qt3DRender::QMaterial*, 3> balls{}; ///< In the order of Ball::Style.
};

} // namespace yardwright
