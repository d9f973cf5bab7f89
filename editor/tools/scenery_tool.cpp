#include "editor/tools/scenery_tool.h"

#include "core/drawing/solid/solid_scene.h"
#include "core/scene/edits/cargo_edits.h"
#include "core/scene/edits/mesh_edits.h"
#include "editor/tools/along_track_tool.h"
#include "editor/tools/cloth/load_drags.h"
#include "editor/tools/mesh_sheets.h"

namespace yardwright {

std::shared_ptr<const MeshAsset> SceneryTool::mesh() const {
    const auto chosen = scene().meshes.find(model_.mesh);
    return chosen || scene().meshes.empty() ? chosen : *std::prev(scene().meshes.end());
}

std::string SceneryTool::hint() const {
    return mesh()
               ? translated(
                     "Click the ground to place {}, or drag to turn it. Click a wagon to load it, unless Ctrl is held.",
                     mesh()->name)
               : translated("Click the plan to import a mesh, or drop its file on the window.");
}

std::vector<Property> SceneryTool::options() {
    if (!mesh()) {
        return {};
    }
    const Property choice{{.key = "mesh", .label = translated("Mesh"), .choices = meshChoices(scene())},
                          keyOf(mesh()->id),
                          [this](const FieldValue& key) {
                              choose(meshWithKey(std::get<std::string>(key)));
                              return Result<void>();
                          }};
    return {choice, propertyOf(model_, "heading"), propertyOf(model_, "scale")};
}

double SceneryTool::groundLevel() {
    if (!ground_ || ground_->first != scene()) {
        SolidScene solids;
        solids.update(scene());
        ground_ = {scene(), solids.groundLevel()};
    }
    return ground_->second;
}

std::optional<Proposal> SceneryTool::propose(Feedback& feedback) {
    if (!mesh()) {
        return std::nullopt;
    }
    const Pointer where = pressed().value_or(pointer());
    if (const auto wagon = scene().vehicles.find(where.control ? Id::None : vehicleAt(scene(), where.at))) {
        return proposeCargo(scene(), *wagon, mesh()->id, pointer(), feedback);
    }
    Scenery scenery = model_;
    scenery.mesh = mesh()->id;
    scenery.level = groundLevel();
    if (dragging()) {
        constexpr double step = pi / 36.0;
        const double aim = headingOf(pointer().at - where.at);
        scenery.heading = wrapAngle(feedback.readout.measure(translated("Heading"), Unit::Degrees,
                                                             pointer().control ? aim : step * std::round(aim / step)));
        feedback.overlay.paths.push_back({{where.at, pointer().at}, Ink::Guide, Layer::Highlight, PathStyle::Dashed});
    }
    scenery.east = feedback.readout.measure(translated("East"), Unit::Metres, roundedDistance(where.at.x(), where));
    scenery.north = feedback.readout.measure(translated("North"), Unit::Metres, roundedDistance(where.at.y(), where));
    return Proposal{translated("Place scenery"), addScenery(scene(), scenery), Selection{{scene().nextId()}}};
}

void SceneryTool::onRelease() {
    accept();
    if (!mesh()) {
        meshNeeded_();
    }
}

} // namespace yardwright
