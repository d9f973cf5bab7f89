#include "core/scene/studies/overrides.h"

#include "core/base/text.h"
#include "core/scene/validation.h"

#include <fmt/ranges.h>

#include <map>
#include <set>

namespace yardwright::studies {
namespace {

/// A scalar of a scene that a study may vary.
struct Parameter {
    std::string owner; ///< Empty for a plain setting.
    const FieldInfo* field = nullptr;
    FieldValue value;
    std::function<void(Scene&, const FieldValue&)> set;

    [[nodiscard]] std::string key() const { return owner.empty() ? field->key : owner + "." + field->key; }
};

class Parameters {
public:
    Parameters(const Scene& scene, Subject subject) : scene_(scene) {
        if (subject == Subject::Hump) {
            addSettings("", [](auto& of) -> auto& { return of.shunting.hump; });
            addSettings("", [](auto& of) -> auto& { return of.shunting.running; });
            addObjects(&Scene::retarders);
            return;
        }
        addSettings("", [](auto& of) -> auto& { return of.crowdSettings; });
        addSettings("headway", [](auto& of) -> auto& { return of.crowdSettings.headway; });
        addSettings("platform", [](auto& of) -> auto& { return of.crowdSettings.platform; });
        addSettings("habits", [](auto& of) -> auto& { return of.crowdSettings.habits; });
        addObjects(&Scene::sources);
        addObjects(&Scene::groups);
        addObjects(&Scene::gates);
        addObjects(&Scene::stairs);
        addObjects(&Scene::exits);
        addObjects(&Scene::platforms);
        addObjects(&Scene::trains);
    }

    /// Letter case counts only where it tells two apart.
    [[nodiscard]] Result<const Parameter*> find(const std::string& key) const {
        std::vector<const Parameter*> found = those([&](const Parameter& each) { return each.key() == key; });
        if (found.empty()) {
            found = those([&](const Parameter& each) { return lowerCase(each.key()) == lowerCase(key); });
        }
        if (found.size() > 1) {
            return fail("\"{}\" could mean {} objects; give them names of their own", key, found.size());
        }
        return found.empty() ? unknown(key) : Result<const Parameter*>(found.front());
    }

private:
    template <typename Part>
    void addSettings(const std::string& owner, Part part) {
        for (const auto& field : fieldsOf<std::remove_cvref_t<decltype(part(scene_))>>()) {
            add({owner, &field.info, field.get(part(scene_)),
                 [part, &field](Scene& scene, const FieldValue& value) { field.set(part(scene), value); }});
        }
    }

    template <typename Object>
    void addObjects(Table<Object> Scene::* table) {
        for (const auto& object : scene_.*table) {
            for (const Field<Object>& field : fieldsOf<Object>()) {
                add({object->name, &field.info, field.get(*object),
                     [table, id = object->id, &field](Scene& scene, const FieldValue& value) {
                         Object changed = (scene.*table).at(id);
                         field.set(changed, value);
                         (scene.*table).put(std::move(changed));
                     }});
            }
        }
    }

    void add(Parameter parameter) {
        const bool freeText = std::holds_alternative<std::string>(parameter.value) && parameter.field->choices.empty();
        if (!freeText && parameter.key() != "seed") {
            all_.push_back(std::move(parameter));
        }
    }

    template <typename Test>
    [[nodiscard]] std::vector<const Parameter*> those(const Test& test) const {
        std::vector<const Parameter*> found;
        for (const Parameter& parameter : all_) {
            if (test(parameter)) {
                found.push_back(&parameter);
            }
        }
        return found;
    }

    /// Lists what there is in its place.
    [[nodiscard]] tl::unexpected<Error> unknown(const std::string& key) const {
        const std::size_t dot = key.rfind('.');
        const std::string owner = lowerCase(dot == std::string::npos ? "" : key.substr(0, dot));
        std::vector<std::string> keys;
        std::set<std::string> owners;
        for (const Parameter& parameter : all_) {
            if (lowerCase(parameter.owner) == owner) {
                keys.push_back(parameter.field->key);
            } else if (!parameter.owner.empty()) {
                owners.insert(parameter.owner);
            }
        }
        constexpr std::size_t mostListed = 12;
        std::vector<std::string> listed(owners.begin(), owners.end());
        if (listed.size() > mostListed) {
            listed.resize(mostListed);
            listed.emplace_back("...");
        }
        std::string hint = keys.empty() ? "" : fmt::format("; there are {}", fmt::join(keys, ", "));
        if ((keys.empty() || owner.empty()) && !listed.empty()) {
            hint += fmt::format("; NAME.KEY is for one of {}", fmt::join(listed, ", "));
        }
        return fail("there is no parameter \"{}\"{}", key, hint);
    }

    const Scene& scene_;
    std::vector<Parameter> all_;
};

Result<FieldValue> parseValue(const Parameter& parameter, std::string_view typed) {
    const std::string text = lowerCase(std::string(trimmed(typed)));
    if (std::holds_alternative<std::string>(parameter.value)) {
        return FieldValue(text);
    }
    if (std::holds_alternative<bool>(parameter.value)) {
        const bool yes = text == "true" || text == "yes";
        return yes || text == "false" || text == "no" ? Result<FieldValue>(yes)
                                                      : fail("\"{}\" is neither true nor false", typed);
    }
    // A bare number is as in a scene file. With the editor's symbol, such as ‰, it is as the editor shows it.
    const std::optional<double> bare = parseNumber(text);
    return (bare ? Result<double>(*bare) : parseQuantity(typed, parameter.field->unit)).map([](double number) {
        return FieldValue(number + 0.0); // Never -0.
    });
}

Result<std::set<Override>> parseOverride(const Parameters& parameters, std::string_view text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos) {
        return fail("\"{}\" is not of the form KEY=VALUE", text);
    }
    const Result<const Parameter*> found = parameters.find(std::string(trimmed(text.substr(0, equals))));
    if (!found) {
        return failure(found);
    }
    const Parameter& parameter = **found;
    std::set<Override> overrides;
    for (std::size_t start = equals + 1; start <= text.size();) {
        const std::string_view typed = text.substr(start, text.find(',', start) - start);
        start += typed.size() + 1;
        const Result<FieldValue> value = parseValue(parameter, typed);
        const Result<void> valid = value.and_then([&](const auto& read) { return validate(*parameter.field, read); });
        if (!valid) {
            return fail("{}={}: {}", parameter.key(), typed, valid.error().cause);
        }
        overrides.insert({parameter.key(), *value});
    }
    return overrides;
}

} // namespace

Result<std::vector<Overrides>> casesOf(const Scene& scene, Subject subject, const std::vector<std::string>& texts) {
    const Parameters parameters(scene, subject);
    std::map<std::string, std::set<Override>> byKey;
    for (const std::string& text : texts) {
        const Result<std::set<Override>> values = parseOverride(parameters, text);
        if (!values) {
            return failure(values);
        }
        if (!byKey.emplace(values->begin()->key, *values).second) {
            return fail("{} is set twice; for several values, put commas between them", values->begin()->key);
        }
    }
    std::vector<Overrides> cases(1);
    for (const auto& [key, values] : byKey) {
        if (cases.size() * values.size() > mostCases) {
            return fail("these values make more cases than the limit of {}", mostCases);
        }
        for (const Overrides& shorter : std::exchange(cases, {})) {
            for (const Override& value : values) {
                cases.emplace_back(shorter).push_back(value);
            }
        }
    }
    return cases;
}

Result<Scene> overridden(Scene scene, Subject subject, const Overrides& overrides) {
    if (overrides.empty()) {
        return scene;
    }
    const Parameters parameters(scene, subject);
    for (const auto& [key, value] : overrides) {
        const Result<const Parameter*> parameter = parameters.find(key);
        if (!parameter) {
            return failure(parameter);
        }
        (*parameter)->set(scene, value);
    }
    if (const std::optional<Flaw> flaw = firstFlaw(scene)) {
        return fail("with {}: {}", overridesText(overrides), flaw->cause);
    }
    return scene;
}

std::string valueText(const FieldValue& value) {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::string overridesText(const Overrides& overrides) {
    std::string text;
    for (const auto& [key, value] : overrides) {
        text += fmt::format("{}{}={}", text.empty() ? "" : ", ", key, valueText(value));
    }
    return text;
}

} // namespace yardwright::studies
