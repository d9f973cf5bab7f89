#include "core/scene/edits/names.h"

namespace yardwright {

Namer::Namer(const Scene& scene) {
    forEachTable(
        [this](const auto& table) {
            for (const auto& object : table) {
                if constexpr (requires { object->name; }) {
                    taken_.insert(object->name);
                }
            }
        },
        scene);
}

std::string Namer::like(const std::string& name) {
    constexpr std::size_t mostDigits = 6;
    const std::size_t trailing = name.size() - (name.find_last_not_of("0123456789") + 1);
    const std::size_t digits = std::min(trailing, mostDigits);
    const std::string stem = digits > 0 ? name.substr(0, name.size() - digits) : name + " ";
    int number = static_cast<int>(parseNumber(name.substr(name.size() - digits)).value_or(1.0));
    std::string candidate = name;
    while (!taken_.insert(candidate).second) {
        candidate = fmt::format("{}{:0{}}", stem, ++number, std::max<std::size_t>(digits, 1));
    }
    return candidate;
}

Result<Scene> rename(Scene scene, Id id, std::string_view name) {
    name = trimmed(name);
    if (name.empty() || name.size() > longestText) {
        return fail("A name must have from 1 to {} bytes", longestText);
    }
    if (const auto other = trackNamed(scene, name); other && other->id != id && scene.tracks.find(id)) {
        return fail("Another track is already named \"{}\"", name);
    }
    forEachTable(
        [&](auto& table) {
            if constexpr (requires { table.at(id).name; }) {
                if (const auto object = table.find(id)) {
                    auto renamed = *object;
                    renamed.name = name;
                    table.put(std::move(renamed));
                }
            }
        },
        scene);
    return scene;
}

} // namespace yardwright
