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
}

struct PassRecipe {
    Pass stage;
    QString vertexShader;
    QString fragmentShader;
    QByteArray variant; ///< A macro for both shaders.
    bool culled = false;
    QDepthTest::DepthFunction depth = QDepthTest::LessOrEqual;
};

QRenderPass* renderPass(const PassRecipe& recipe, Setting setting) {
    const QByteArray common =
        shaderFile("common.glsl") + (recipe.variant.isEmpty() ? QByteArray() : "#define " + recipe.variant + "\n");
    const QByteArray lighting = shaderFile(setting == Setting::Studio ? "studio.glsl" : "lighting.glsl");
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(common + shaderFile(recipe.vertexShader + ".vert"));
    program->setFragmentShaderCode(common + lighting + shaderFile(recipe.fragmentShader + ".frag"));

    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(keyOf(recipe.stage));

    auto* depth = new QDepthTest;
    depth->setDepthFunction(recipe.depth);
    pass->addRenderState(depth);

    auto* culling = new QCullFace;
    culling->setMode(recipe.culled ? QCullFace::Back : QCullFace::NoCulling);
    pass->addRenderState(culling);
    if (recipe.stage >= Pass::Veils) {
        addBlending(*pass);
    }
    if (recipe.stage > Pass::Veils) {
        pass->addRenderState(new QNoDepthMask);
    }
    return pass;
}

QMaterial* material(Qt3DCore::QNode* root, Setting setting, std::initializer_list<PassRecipe> passes) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (const PassRecipe& pass : passes) {
        if (setting == Setting::Outdoors || pass.stage != Pass::Shadows) {
            technique->addRenderPass(renderPass(pass, setting));
        }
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

Materials::Materials(Qt3DCore::QNode* root, Setting setting) {
    const auto of = [&](std::initializer_list<PassRecipe> passes) { return material(root, setting, passes); };
    const PassRecipe shadow{Pass::Shadows, "shadow", "shadow"};
    backdrop = of({{Pass::Backdrop, "backdrop", setting == Setting::Studio ? "studio_backdrop" : "backdrop"}});
    stroke = of({{Pass::Strokes, "stroke", "stroke"}});
    twoSided = of({shadow, {Pass::Solids, "solid", "two_sided"}});
    textured = of({shadow, {Pass::Solids, "solid", "two_sided", "TEXTURED"}});
    if (setting == Setting::Outdoors) {
        painted = of({{Pass::Shadows, "shadow", "shadow", {}, true}, {Pass::Solids, "solid", "painted", {}, true}});
        earth = of({{Pass::Solids, "solid", "earth", {}, true}});
        patch = of({{Pass::Patches, "patch", "patch"}});
        return;
    }
    marking = of({{Pass::Solids, "solid", "marking", "MARKING"},
                  {Pass::Strokes, "solid", "marking", "HIDDEN", false, QDepthTest::Always}});
    balls = {of({{Pass::Solids, "ball", "ball", "SOLID"}}),
             of({{Pass::Veils, "ball", "ball", "DEPTH_ONLY"}, {Pass::Patches, "ball", "ball"}}),
             of({{Pass::Patches, "ball", "ball", "WIRE"}})};
}

} // namespace yardwright
