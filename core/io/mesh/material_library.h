#pragma once

#include "core/base/progress.h"
#include "core/geometry/model.h"
#include "core/io/mesh/file_search.h"
#include "core/io/mesh/mesh_warnings.h"

#include <set>

namespace yardwright {

/// The materials of an OBJ file's MTL files. Nothing that is wrong with them is more than a warning.
class MaterialLibrary {
public:
    MaterialLibrary(std::filesystem::path mesh, std::string encoding, MeshWarnings& warnings)
        : mesh_(std::move(mesh)), encoding_(std::move(encoding)), warnings_(warnings) {}

    /// Reads the files that an `mtllib` statement names: one whose name may hold blanks, or several.
    void load(const std::string& names, int line);

    /// The material that a `usemtl` statement names, with its texture found. The name is the file's own bytes.
    Material find(const std::string& name, int line);

    /// The material files read so far, and the textures of all their materials, used or not.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

    /// The same with their names, and those that are missing. Each comes after the file that names it.
    [[nodiscard]] std::vector<NamedFile> namedFiles() const;

private:
    struct Entry {
        Material material;
        std::filesystem::path library;
        int textureLine = 0;
        bool hasColour = false;
        bool hasDissolve = false; ///< `d` counts for more than `Tr`.
        bool movesTexture = false;
    };

    class Reader;

    void read(const std::filesystem::path& library);
    std::string shown(const std::string& name, const std::filesystem::path& file, int line);

    std::filesystem::path mesh_;
    std::string encoding_;
    MeshWarnings& warnings_;
    std::set<std::string> statements_;
    std::vector<NamedFile> libraries_;
    std::set<std::pair<std::filesystem::path, std::string>> maps_; ///< Textures of every kind, by library and name.
    std::map<std::string, Entry> entries_;
    bool lacksFile_ = false;
};

} // namespace yardwright
