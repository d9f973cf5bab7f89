#include "editor/cli/commands.h"

namespace yardwright::cli {
namespace {

Json boxJson(const Box3& box) {
    const std::array corners{box.min().x(), box.min().y(), box.min().z(), box.max().x(), box.max().y(), box.max().z()};
    return box.isEmpty() ? Json() : listJson(corners, [](double number) { return Json::of(number); });
}

Json textureJson(const Material& material) {
    Json object = Json::object();
    object.add("material", material.name);
    object.add("name", material.texture.name);
    object.add("file", material.texture.file.empty() ? Json() : Json::of(material.texture.file.string()));
    object.add("embedded", !material.texture.bytes.empty());
    return object;
}

std::string materialText(const MaterialRange& range) {
    const Material& material = range.material;
    const TextureSource& texture = material.texture;
    std::string text = fmt::format("Material  {}: {}{}", material.name.empty() ? "(none)" : material.name,
                                   counted(range.count, "triangle"), material.defined ? "" : ", not defined");
    if (!texture.name.empty()) {
        const std::string where = texture.file.empty() ? texture.name + " (missing)" : texture.file.string();
        text += ", texture " + (texture.bytes.empty() ? where : "inside the file");
    }
    return text + "\n";
}

} // namespace

Result<Report> meshCommand(const LoadedMesh& loaded, const Request& /*request*/, const Progress& /*progress*/) {
    const Model& model = *loaded.mesh.model;
    const double metres = metresPer(loaded.mesh.unit);
    const double area = areaOf(model.shape) * metres * metres;
    const Box3 box = model.bounds.isEmpty() ? Box3() : Box3(metres * model.bounds.min(), metres * model.bounds.max());
    Report report{.text = fmt::format("{}, {} vertices{}\nArea      {:.6g} m²\n",
                                      counted(model.triangles.size(), "triangle"), model.vertices.size(),
                                      model.colours.empty() ? "" : " with colours", area)};
    for (int axis = 0; axis < 3 && !box.isEmpty(); ++axis) {
        report.text += fmt::format("{:<9} {:.6g} m, from {:.10g} to {:.10g}\n", "xyz"[axis], box.sizes()[axis],
                                   box.min()[axis], box.max()[axis]);
    }
    if (loaded.unitDoubt) {
        report.warnings.push_back(*loaded.unitDoubt);
    }
    Json materials = Json::list();
    Json undefined = Json::list();
    Json textures = Json::list();
    for (const MaterialRange& range : model.ranges) {
        const Material& material = range.material;
        if (!material.name.empty()) {
            materials.items.push_back(Json::of(material.name));
        }
        if (!material.defined) {
            undefined.items.push_back(Json::of(material.name));
        }
        if (!material.texture.name.empty()) {
            textures.items.push_back(textureJson(material));
        }
        report.text += model.ranges.size() > 1 || !material.name.empty() ? materialText(range) : "";
    }
    report.json.add("triangles", static_cast<double>(model.triangles.size()));
    report.json.add("vertices", static_cast<double>(model.vertices.size()));
    report.json.add("area", area);
    report.json.add("bbox", boxJson(box));
    report.json.add("materials", std::move(materials));
    report.json.add("undefined_materials", std::move(undefined));
    report.json.add("textures", std::move(textures));
    report.json.add("vertex_colours", !model.colours.empty());
    return report;
}

} // namespace yardwright::cli
