#pragma once

#include "core/base/property.h"
#include "editor/tools/session.h"

namespace yardwright {

/// One row of a property sheet, whose change is an edit of a scene.
struct SceneProperty {
    FieldInfo info;
    FieldValue value;
    std::function<Result<Scene>(const Scene&, const FieldValue&)> edit; ///< Empty if the value only shows.
    bool shared = false; ///< It makes sense to give several objects the same value.
};

/// Collects the rows for one object.
struct SheetBuilder {
    std::string title;
    std::vector<SceneProperty> rows;

    /// `edit` takes the scene and a Value.
    template <typename Value, typename Edit>
    SceneProperty& add(FieldInfo info, Value value, Edit edit) {
        return rows.emplace_back(
            SceneProperty{std::move(info), std::move(value), [edit](const Scene& scene, const FieldValue& next) {
                              return Result<Scene>(edit(scene, std::get<Value>(next)));
                          }});
    }

    /// A field of a struct. `edit` takes the scene and the struct as changed.
    template <typename Owner, typename Edit>
    SceneProperty& addField(const Owner& owner, std::string_view key, Edit edit) {
        const Field<Owner>& field = fieldOf<Owner>(key);
        return rows.emplace_back(SceneProperty{field.info, field.get(owner),
                                               [owner, &field, edit](const Scene& scene, const FieldValue& next) {
                                                   Owner changed = owner;
                                                   field.set(changed, next);
                                                   return Result<Scene>(edit(scene, changed));
                                               }});
    }

    void show(const std::string& label, Unit unit, double value, std::string help = {}) {
        rows.push_back({{label, label, unit, {}, std::move(help)}, value});
    }

    void show(const std::string& label, std::string text) { rows.push_back({{label, label}, std::move(text)}); }

    void addName(const Scene& scene, Id id);
};

/// The rows of a track, or of a part of it that exists.
SheetBuilder trackSheet(const Scene& scene, const Track& track, const Pick& pick);

} // namespace yardwright
