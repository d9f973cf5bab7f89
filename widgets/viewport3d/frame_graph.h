#pragma once

#include "widgets/viewport3d/materials.h"

#include <QHash>
#include <QSize>
#include <QVariant>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechniqueFilter>

#include <array>

namespace yardwright {

/// Draws the shadow map if outdoors, and then each other pass into a texture that can be read back.
class FrameGraph {
public:
    /// Becomes the root's frame graph. The root owns every node.
    FrameGraph(Qt3DCore::QEntity* root, QObject* surface, Setting setting);

    /// The size is in device pixels.
    void setTarget(QSize size, bool multisampled);

    /// For every shader that declares it.
    void setUniform(const QString& name, const QVariant& value);

    /// While this is off, a frame only clears. Qt 3D hangs if the whole graph is switched off instead.
    void setDrawing(bool drawing) { noDraw_->setEnabled(!drawing); }

    [[nodiscard]] Qt3DRender::QRenderCapture& capture() const { return *capture_; }

private:
    struct Target {
        Qt3DRender::QRenderTarget* node = nullptr;
        std::array<Qt3DRender::QAbstractTexture*, 2> textures{}; ///< Colour and depth.
    };

    Target makeTarget(bool multisampled);
    void addShadowBranch();
    void addPictureBranch();

    Qt3DRender::QRenderSurfaceSelector* surfaceSelector_;
    Qt3DRender::QNoDraw* noDraw_;
    Qt3DRender::QTechniqueFilter* uniforms_;
    Qt3DRender::QRenderTargetSelector* targetSelector_ = nullptr;
    Qt3DRender::QRenderCapture* capture_ = nullptr;
    Target plain_;
    Target multisampled_;
    QHash<QString, Qt3DRender::QParameter*> parameters_;
};

} // namespace yardwright
