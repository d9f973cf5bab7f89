#include "core/io/pack/packing_list.h"

#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/io/mesh_sources.h"
#include "core/io/refusal.h"
#include "core/io/site/world_file.h"
#include "core/scene/box_mesh.h"

#include <set>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

/// What follows the folder in a path that starts with it, letter for letter.
std::optional<fs::path> restOf(const fs::path& path, const fs::path& folder) {
    const std::string start = folder / "";
    return path.string().starts_with(start) ? std::optional<fs::path>(path.string().substr(start.size()))
                                            : std::nullopt;
}

/// The last so many names of a path, or all that it has.
fs::path tailOf(const fs::path& path, std::ptrdiff_t count) {
    const fs::path names = path.lexically_normal().relative_path();
    fs::path tail;
    std::ptrdiff_t left = std::distance(names.begin(), names.end());
    for (const fs::path& name : names) {
        if (left-- <= count) {
            tail /= name;
        }
    }
    return tail;
}

/// On this machine, or on the one that the file was made on.
bool isAbsolute(const std::string& name) {
    const std::size_t first = name.starts_with('"') ? 1 : 0;
    return name.find_first_of("/\\") == first || name.find(':') != std::string::npos;
}

/// The meshes of one folder and all that they name, each by its route from that folder.
class MeshFolder {
public:
    MeshFolder(fs::path folder, std::vector<NamedFile> named) : folder_(std::move(folder)), named_(std::move(named)) {
        for (const NamedFile& each : named_) {
            routes_.emplace(each.file, routeTo(each));
        }
    }

    /// Where the meshes lie in a folder that no route leads out of.
    [[nodiscard]] fs::path home() const {
        std::ptrdiff_t climbs = 0;
        for (const auto& [file, route] : routes_) {
            climbs = std::max(climbs, std::ranges::count(route, ".."));
        }
        std::error_code unreachable;
        fs::path real = fs::weakly_canonical(folder_, unreachable);
        fs::path home;
        for (; climbs > 0; --climbs, real = real.parent_path()) {
            home = (real.has_filename() ? real.filename() : "root") / home;
        }
        return home;
    }

    void addTo(PackingList& list, const fs::path& place) const {
        for (const auto& [file, route] : routes_) {
            const fs::path& other =
                list.files.try_emplace((place / route).lexically_normal(), file).first->second.source;
            if (std::error_code absent; !fs::equivalent(other, file, absent)) {
                refuse(0, "{} and {} would take the same place; rename one of them", other.string(), file.string());
            }
        }
        for (const NamedFile& each : named_) {
            if (isAbsolute(each.name)) {
                const fs::path namer = (place / routeOfNamer(each)).lexically_normal();
                list.files.at(namer).renames[each.name] =
                    (place / routes_.at(each.file)).lexically_normal().lexically_relative(namer.parent_path());
            }
        }
    }

private:
    [[nodiscard]] fs::path routeOfNamer(const NamedFile& named) const {
        const auto known = routes_.find(named.namedBy);
        return known != routes_.end() ? known->second : named.namedBy.filename();
    }

    [[nodiscard]] fs::path routeTo(const NamedFile& named) const {
        const fs::path base = routeOfNamer(named).parent_path();
        if (const std::optional<fs::path> rest = restOf(named.file, named.namedBy.parent_path())) {
            return (base / *rest).lexically_normal();
        }
        if (const std::optional<fs::path> rest = restOf(named.file, folder_)) {
            return rest->lexically_normal();
        }
        return (base / ownTailOf(named.file)).lexically_normal();
    }

    /// For a file that is named by its absolute path: its folder and name, or as much more as tells it from the others.
    /// Readers look for the end of such a path, so it is found even where the path cannot be rewritten.
    [[nodiscard]] fs::path ownTailOf(const fs::path& file) const {
        for (std::ptrdiff_t count = 2;; ++count) {
            fs::path tail = tailOf(file, count);
            const auto shares = [&](const NamedFile& other) {
                std::error_code absent;
                return tailOf(other.file, count) == tail && !fs::equivalent(other.file, file, absent);
            };
            if (std::ranges::none_of(named_, shares) || tail == tailOf(file, count + 1)) {
                return tail;
            }
        }
    }

    fs::path folder_;
    std::vector<NamedFile> named_; ///< Each after the file that names it.
    std::map<fs::path, fs::path> routes_;
};

class Packer {
public:
    void addMeshes(const fs::path& folder, const std::vector<const MeshAsset*>& meshes, const Progress& progress) {
        std::vector<NamedFile> named;
        std::set<fs::path> seen;
        for (const MeshAsset* mesh : meshes) {
            advanceOrRefuse(progress, 0.0);
            if (seen.insert(mesh->file).second && isThere(mesh->file, mesh->name)) {
                named.push_back({.file = mesh->file, .namedBy = mesh->file});
                std::ranges::copy_if(filesNamedBy(*mesh), std::back_inserter(named),
                                     [&](const NamedFile& each) { return isThere(each); });
            }
        }
        const MeshFolder together(folder, std::move(named));
        const fs::path place = claim("meshes", plainName(folder.filename()), {}) / together.home();
        together.addTo(list, place);
        for (const MeshAsset* mesh : meshes) {
            list.places[mesh->id] = (place / mesh->file.filename()).lexically_normal();
        }
    }

    template <typename Object>
    void addSiteFiles(const Table<Object>& table, const fs::path& folder) {
        std::map<fs::path, fs::path> places; // By source.
        for (const auto& object : table) {
            const fs::path& file = object->file;
            if (!places.contains(file)) {
                places[file] = claim(folder, file.stem(), file.extension());
                if (isThere(file, object->name)) {
                    list.files[places[file]] = {file};
                }
            }
            list.places[object->id] = places[file];
        }
    }

    /// The scene holds a picture's place, so these are for other programs.
    void addWorldFiles(const Table<SitePicture>& pictures) {
        for (const auto& picture : pictures) {
            if (const fs::path file = worldFileOf(picture->file); !file.empty()) {
                list.files[fs::path(list.places.at(picture->id)).replace_extension(file.extension())] = {file};
            }
        }
    }

    PackingList list;

private:
    /// One that is not hidden, and that a scene file can hold.
    static std::string plainName(const std::string& name) {
        return name.empty() || name.starts_with('.') ? "folder" + wellFormed(name) : wellFormed(name);
    }

    /// A place whose stem no other has in any letter case, as the folder may go to a disk that ignores that.
    fs::path claim(const fs::path& folder, const std::string& stem, const std::string& extension) {
        const auto isFree = [&](const std::string& name) { return claimed_.insert(lowerCase(folder / name)).second; };
        return folder / (firstFreeName(stem, isFree) + extension);
    }

    bool isThere(const fs::path& file, const std::string& owner) {
        std::error_code absent;
        const bool there = fs::is_regular_file(file, absent);
        if (!there) {
            list.warnings.push_back({translated("the file of \"{}\" is missing, and was not packed", owner), file});
        }
        return there;
    }

    bool isThere(const NamedFile& named) {
        std::error_code absent;
        const bool there = fs::is_regular_file(named.file, absent);
        const Error warning{translated("\"{}\" is missing, and was not packed", wellFormed(named.name)), named.namedBy};
        if (!there && std::ranges::count(list.warnings, warning) == 0) {
            list.warnings.push_back(warning);
        }
        return there;
    }

    std::set<std::string> claimed_;
};

} // namespace

std::string firstFreeName(const std::string& name, const std::function<bool(const std::string&)>& isFree) {
    std::string numbered = name;
    for (int number = 2; !isFree(numbered); ++number) {
        numbered = fmt::format("{}-{}", name, number);
    }
    return numbered;
}

PackingList packingListOf(const Scene& scene, const Progress& progress) {
    std::map<fs::path, std::vector<const MeshAsset*>> byFolder;
    for (const auto& mesh : scene.meshes) {
        if (!isBox(*mesh)) {
            byFolder[mesh->file.parent_path()].push_back(mesh.get());
        }
    }
    Packer packer;
    for (const auto& [folder, meshes] : byFolder) {
        packer.addMeshes(folder, meshes, progress);
    }
    packer.addSiteFiles(scene.pictures, "pictures");
    packer.addWorldFiles(scene.pictures);
    packer.addSiteFiles(scene.underlays, "underlays");
    return std::move(packer.list);
}

} // namespace yardwright
