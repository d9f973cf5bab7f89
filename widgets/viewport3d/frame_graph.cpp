#include "widgets/viewport3d/frame_graph.h"

#include "core/drawing/solid/daylight.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace yardwright {
namespace {

using namespace Qt3DRender;

void attach(QRenderTarget& target, QRenderTargetOutput::AttachmentPoint point, QAbstractTexture* texture) {
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target.addOutput(output);
}

QFrameGraphNode* addPass(QFrameGraphNode* parent, Pass pass) {
    auto* filter = new QRenderPassFilter(parent);
    filter->addMatch(keyOf(pass));
    return filter;
}

QFrameGraphNode* addClear(QFrameGraphNode* parent, QClearBuffers::BufferType buffers) {
    auto* clear = new QClearBuffers(parent);
    clear->setBuffers(buffers);
    return clear;
}

} // namespace

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QObject* surface, Setting setting)
    : surfaceSelector_(new QRenderSurfaceSelector), noDraw_(new QNoDraw(surfaceSelector_)),
      uniforms_(new QTechniqueFilter(new QViewport(noDraw_))), plain_(makeTarget(false)),
      multisampled_(makeTarget(true)) {
    surfaceSelector_->setSurface(surface);
    if (setting == Setting::Outdoors) {
        addShadowBranch();
    }
    addPictureBranch();

    auto* settings = new QRenderSettings;
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(surfaceSelector_);
    root->addComponent(settings);
}

FrameGraph::Target FrameGraph::makeTarget(bool multisampled) {
    Target target{new QRenderTarget(surfaceSelector_)};
    for (QAbstractTexture*& texture : target.textures) {
        texture = multisampled ? static_cast<QAbstractTexture*>(new QTexture2DMultisample) : new QTexture2D;
        texture->setSamples(multisampled ? 4 : 1);
    }
    const auto [colour, depth] = target.textures;
    colour->setFormat(QAbstractTexture::RGBA8_UNorm);
    depth->setFormat(QAbstractTexture::D24);
    attach(*target.node, QRenderTargetOutput::Color0, colour);
    attach(*target.node, QRenderTargetOutput::Depth, depth);
    return target;
}

void FrameGraph::addShadowBranch() {
    auto* map = new QTexture2D;
    map->setSize(shadowMapTexels, shadowMapTexels);
    map->setFormat(QAbstractTexture::D24);
    map->setMinificationFilter(QAbstractTexture::Linear);
    map->setMagnificationFilter(QAbstractTexture::Linear);
    map->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    map->setComparisonMode(QAbstractTexture::CompareRefToTexture);

    auto* target = new QRenderTarget;
    attach(*target, QRenderTargetOutput::Depth, map);
    auto* selector = new QRenderTargetSelector(uniforms_);
    selector->setTarget(target);
    addPass(addClear(selector, QClearBuffers::DepthBuffer), Pass::Shadows);
    setUniform("shadowMap", QVariant::fromValue(map));
}

void FrameGraph::addPictureBranch() {
    targetSelector_ = new QRenderTargetSelector(uniforms_);
    targetSelector_->setTarget(plain_.node);
    addPass(addClear(targetSelector_, QClearBuffers::ColorDepthBuffer), Pass::Solids);
    addPass(targetSelector_, Pass::Backdrop);
    addPass(targetSelector_, Pass::Veils);
    addPass(targetSelector_, Pass::Patches);
    capture_ = new QRenderCapture(addPass(targetSelector_, Pass::Strokes));
}

void FrameGraph::setTarget(QSize size, bool multisampled) {
    const Target& target = multisampled ? multisampled_ : plain_;
    for (QAbstractTexture* texture : target.textures) {
        texture->setSize(size.width(), size.height());
    }
    targetSelector_->setTarget(target.node);
    surfaceSelector_->setExternalRenderTargetSize(size);
}

void FrameGraph::setUniform(const QString& name, const QVariant& value) {
    QParameter*& parameter = parameters_[name];
    if (parameter == nullptr) {
        parameter = new QParameter(name, value);
        uniforms_->addParameter(parameter);
    }
    parameter->setValue(value);
}

} // namespace yardwright
