#include "editor/tools/spheres/sphere_sheet.h"

#include "core/drawing/chart.h"
#include "core/scene/edits/names.h"

namespace yardwright {
namespace {

Property nameRow(Session& session, Id id, const std::string& key, const std::string& label) {
    return {{key, label}, nameOf(session.scene(), id), [&session, id](const FieldValue& name) {
                return session.apply(translated("Rename"), session.scene(), [&](const Scene& scene) {
                    return rename(scene, id, std::get<std::string>(name));
                });
            }};
}

Property meshRow(Session& session, const MeshAsset& mesh, std::string_view key) {
    const Field<MeshAsset>& field = fieldOf<MeshAsset>(key);
    return {field.info, field.get(mesh), [&session, &field, id = mesh.id](const FieldValue& value) {
                return session.apply(translated("Set {}", field.info.label), session.scene(), [&](Scene scene) {
                    MeshAsset changed = scene.meshes.at(id);
                    field.set(changed, value);
                    scene.meshes.put(std::move(changed));
                    return Result<Scene>(std::move(scene));
                });
            }};
}

PropertySheet meshSheet(SphereEditor& editor, const MeshAsset& mesh) {
    Session& session = editor.session();
    PropertySheet sheet{editor.fit() ? translated("Fit and mesh") : translated("Mesh")};
    std::vector<Property>& rows = sheet.properties;
    if (editor.fit()) {
        rows.push_back(nameRow(session, editor.fit()->id, "name", translated("Fit")));
    }
    rows.push_back(nameRow(session, mesh.id, "mesh", translated("Mesh")));
    rows.push_back(meshRow(session, mesh, "unit"));
    rows.push_back(meshRow(session, mesh, "up"));
    if (mesh.hasTriangles()) {
        const Lengths lengths(mesh);
        const Vec3 sides = mesh.model->bounds.sizes();
        rows.push_back({{.key = "size", .label = translated("Size"), .help = translated("Along X, Y and Z")},
                        fmt::format("{} × {} × {} {}", threeDigits(lengths.shown(sides.x())),
                                    threeDigits(lengths.shown(sides.y())), threeDigits(lengths.shown(sides.z())),
                                    lengths.symbol())});
        rows.push_back({{"triangles", translated("Triangles")}, static_cast<double>(mesh.model->triangles.size())});
    }
    return sheet;
}

/// A length of the selected spheres. `set` changes a sphere to have it.
Property lengthRow(SphereEditor& editor, const Lengths& lengths, FieldInfo info, double value,
                   const std::function<void(Sphere&, double)>& set) {
    constexpr double farthest = 1e12;
    info.range = {-farthest, farthest};
    return {lengths.field(info), lengths.toField(value),
            [&editor, lengths, set, step = translated("Set {}", info.label)](const FieldValue& entered) {
                return editor.edit(step, [&](const SphereTree& tree) {
                    return reshapeSpheres(tree, editor.spheres(), [&](Sphere sphere) {
                        set(sphere, lengths.fromField(std::get<double>(entered)));
                        return sphere;
                    });
                });
            }};
}

} // namespace

PropertySheet sphereSheet(SphereEditor& editor, const SphereScene& shown) {
    if (shown.selected.empty()) {
        return editor.mesh() ? meshSheet(editor, *editor.mesh()) : PropertySheet{translated("No mesh")};
    }
    const bool single = shown.selected.size() == 1;
    const std::size_t index = shown.selected.back();
    const Sphere& sphere = shown.spheres()[index].sphere;
    PropertySheet sheet{
        single ? (shown.level == 0 ? numberOf({0, index}) : translated("Sphere {}", numberOf({shown.level, index})))
               : translated("{} spheres", shown.selected.size())};
    for (int axis = 0; single && axis < 3; ++axis) {
        const FieldInfo info{.key = {"xyz"[axis]},
                             .label = {"XYZ"[axis]},
                             .help = translated("Of its centre, along the mesh's own axis")};
        sheet.properties.push_back(lengthRow(editor, shown.lengths, info, sphere.centre[axis],
                                             [axis](Sphere& changed, double at) { changed.centre[axis] = at; }));
    }
    sheet.properties.push_back(lengthRow(editor, shown.lengths, {"radius", translated("Radius")}, sphere.radius,
                                         [](Sphere& changed, double radius) { changed.radius = radius; }));
    sheet.properties.push_back(
        {{.key = "pinned",
          .label = translated("Pinned"),
          .help = translated("Refitting and closing gaps leave it as it is")},
         editor.selectionIsPinned(),
         [&editor](const FieldValue& pinned) { return editor.pinSelected(std::get<bool>(pinned)); }});
    if (single) {
        sheet.properties.push_back(
            {{.key = "protrusion",
              .label = translated("Protrusion"),
              .help = translated("How far it sticks out where no other hides it")},
             shown.metrics ? shown.lengths.text(shown.metrics->protrusions.at(index).distance) : "…"});
    }
    return sheet;
}

} // namespace yardwright
