#include "widgets/viewport3d/materials.h"

#include <QFile>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace yardwright {
namespace {

using namespace Qt3DRender;

QByteArray shaderFile(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void addBlending(QRenderPass& pass) {
    auto* blend = new QBlendEquationArguments;
    blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
    blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    blend->setSourceAlpha(QBlendEquationArguments::Zero); // The picture itself stays opaque.
    blend->setDestinationAlpha(QBlendEquationArguments::One);
    pass.addRenderState(blend);
    pass.addRenderState(new QBlendEquation);
    pass.addRenderState(new QNoDepthMask);
}

QRenderPass* renderPass(Pass stage, const QString& vertexShader, const QString& fragmentShader) {
    const QByteArray common = shaderFile("common.glsl");
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(common + shaderFile(vertexShader + ".vert"));
    program->setFragmentShaderCode(common + shaderFile("lighting.glsl") + shaderFile(fragmentShader + ".frag"));

    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(keyOf(stage));

    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::LessOrEqual);
    pass->addRenderState(depth);

    const bool translucent = stage == Pass::Patches || stage == Pass::Strokes;
    auto* culling = new QCullFace;
    culling->setMode(translucent ? QCullFace::NoCulling : QCullFace::Back);
    pass->addRenderState(culling);
    if (translucent) {
        addBlending(*pass);
    }
    return pass;
}

QMaterial* material(Qt3DCore::QNode* root, std::initializer_list<QRenderPass*> passes) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (QRenderPass* pass : passes) {
        technique->addRenderPass(pass);
    }
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* result = new QMaterial(root);
    result->setEffect(effect);
    return result;
}

} // namespace

QFilterKey* keyOf(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

Materials::Materials(Qt3DCore::QNode* root)
    : painted(material(root,
                       {renderPass(Pass::Shadows, "shadow", "shadow"), renderPass(Pass::Solids, "solid", "painted")})),
      earth(material(root, {renderPass(Pass::Solids, "solid", "earth")})),
      backdrop(material(root, {renderPass(Pass::Backdrop, "backdrop", "backdrop")})),
      patch(material(root, {renderPass(Pass::Patches, "patch", "patch")})),
      stroke(material(root, {renderPass(Pass::Strokes, "stroke", "stroke")})) {}

} // namespace yardwright
