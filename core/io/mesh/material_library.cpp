#include "core/io/mesh/material_library.h"

#include "core/base/text.h"
#include "core/io/line_scanner.h"
#include "core/io/mesh/file_search.h"
#include "core/io/refusal.h"
#include "core/io/text_blocks.h"

namespace yardwright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestLibrary = 64; // Megabytes.
constexpr std::size_t fewWarnings = 5;

bool endsInMtl(const std::string& name) {
    return name.size() >= 4 && lowerCase(name.substr(name.size() - 4)) == ".mtl";
}

/// A name ends at a blank that has no backslash before it; in a list of `.mtl` files, only after that extension.
std::vector<std::string> namesIn(const std::string& list) {
    const bool usual = endsInMtl(list);
    std::vector<std::string> names(1);
    for (const char letter : list) {
        std::string& name = names.back();
        const bool blank = letter == ' ' || letter == '\t';
        if (blank && name.ends_with('\\')) {
            name.back() = letter;
        } else if (!blank || (usual && !name.empty() && !endsInMtl(name))) {
            name += letter;
        } else if (!name.empty()) {
            names.emplace_back();
        }
    }
    return names;
}

} // namespace

class MaterialLibrary::Reader {
public:
    Reader(MaterialLibrary& library, fs::path path) : library_(library), path_(std::move(path)) {}

    void read(std::string_view block) {
        for (text_.start(block); text_.hasLine(); text_.nextLine()) {
            const std::string keyword = lowerCase(std::string(text_.word()));
            if (keyword.find('\0') != std::string::npos) {
                refuse(text_.line(), "it is not plain text; {}", translationOf(encodingHint));
            }
            if (keyword == "newmtl") {
                entry_ = &(library_.entries_[text_.name()] = Entry{.library = path_});
            } else if (entry_ != nullptr) {
                readStatement(keyword);
            }
        }
    }

private:
    void readStatement(const std::string& keyword) {
        static const std::set<std::string_view> otherMaps{"bump", "decal", "disp", "norm", "refl"};
        Material& material = entry_->material;
        if (keyword == "kd") {
            readColour();
        } else if (keyword == "d") {
            material.opacity = share(1.0).value_or(material.opacity);
            entry_->hasDissolve = true;
        } else if (keyword == "tr" && !entry_->hasDissolve) {
            material.opacity = 1.0F - share(1.0).value_or(0.0F);
        } else if (keyword == "ns") {
            // The exponent runs to 1000. Blender writes it as the square of one less the roughness.
            material.gloss = std::sqrt(share(1000.0).value_or(material.gloss * material.gloss));
        } else if (keyword == "map_kd") {
            readTexture();
        } else if (keyword.starts_with("map_") ? keyword != "map_aat" : otherMaps.contains(keyword)) {
            const bool movedBefore = entry_->movesTexture;
            readMapName();
            entry_->movesTexture = movedBefore;
        }
    }

    /// The next number as a share of the greatest that it can be.
    std::optional<float> share(double greatest) {
        const std::optional<double> value = text_.number();
        if (value && std::isfinite(*value)) {
            return static_cast<float>(std::clamp(*value / greatest, 0.0, 1.0));
        }
        library_.warnings_.add("material value", {translated("a finite number is missing, so this line is left out"),
                                                  path_, text_.line()});
        return std::nullopt;
    }

    void readColour() {
        const std::optional<float> red = share(1.0);
        const bool grey = !red || !text_.more();
        const std::optional<float> green = grey ? red : share(1.0);
        const std::optional<float> blue = grey || !green ? green : share(1.0);
        if (blue) {
            entry_->material.diffuse = {*red, *green, *blue};
            entry_->hasColour = true;
        }
    }

    /// Takes one option if the next word is one, and not the start of the file's name.
    bool takeOption() {
        static const std::map<std::string_view, int> valuesOf{
            {"-blendu", 1},  {"-blendv", 1}, {"-bm", 1}, {"-boost", 1}, {"-cc", 1}, {"-clamp", 1},  {"-colorspace", 1},
            {"-imfchan", 1}, {"-mm", 2},     {"-o", 3},  {"-s", 3},     {"-t", 3},  {"-texres", 1}, {"-type", 1}};
        LineScanner ahead = text_;
        const auto option = valuesOf.find(ahead.word());
        if (option == valuesOf.end()) {
            return false;
        }
        if (option->second == 1) {
            ahead.word();
        }
        for (int i = 0; i < option->second && option->second > 1; ++i) {
            const std::optional<double> value = ahead.number();
            const bool moves = (option->first == "-o" && value != 0.0) || (option->first == "-s" && value != 1.0);
            entry_->movesTexture = entry_->movesTexture || (value && moves && i < 2);
        }
        text_ = ahead;
        return true;
    }

    std::string readMapName() {
        while (takeOption()) {
        }
        std::string name = text_.name();
        if (!name.empty()) {
            library_.maps_.emplace(path_, name);
        }
        return name;
    }

    void readTexture() {
        entry_->textureLine = text_.line();
        entry_->material.texture.name = readMapName();
    }

    MaterialLibrary& library_;
    fs::path path_;
    LineScanner text_;
    Entry* entry_ = nullptr;
};

void MaterialLibrary::load(const std::string& names, int line) {
    if (names.empty() || !statements_.insert(names).second) {
        return;
    }
    std::error_code absent;
    const bool isOne = fs::is_regular_file(mesh_.parent_path() / names, absent);
    for (const std::string& name : isOne ? std::vector{names} : namesIn(names)) {
        const fs::path found = findNamedFile(name, {mesh_.parent_path()});
        libraries_.push_back({name, found, mesh_});
        if (!found.empty()) {
            read(found);
            continue;
        }
        lacksFile_ = true;
        warnings_.add(
            "library",
            {translated("the material file {} is missing", quotedWord(shown(name, mesh_, line))), mesh_, line},
            fewWarnings);
    }
}

std::vector<fs::path> MaterialLibrary::files() const {
    return pathsOf(namedFiles());
}

std::vector<NamedFile> MaterialLibrary::namedFiles() const {
    std::vector<NamedFile> files = libraries_;
    for (const auto& [library, name] : maps_) {
        files.push_back({name, findNamedFile(name, {library.parent_path(), mesh_.parent_path()}), library});
    }
    return files;
}

void MaterialLibrary::read(const fs::path& library) {
    Reader reader(*this, library);
    try {
        readTextBlocks({library, encoding_, largestLibrary}, {}, [&reader](std::string_view block) {
            reader.read(block);
            return true;
        });
    } catch (const Refusal& refusal) {
        lacksFile_ = true;
        warnings_.add("library", {refusal.what(), library, refusal.line()}, fewWarnings);
    }
}

std::string MaterialLibrary::shown(const std::string& name, const fs::path& file, int line) {
    std::string text = wellFormed(name);
    if (text.find("\uFFFD") != std::string::npos) {
        warnings_.add("name", {translated("the name {} has bytes that are not text; {}", quotedWord(text),
                                          translationOf(encodingHint)),
                               file, line});
    }
    return text;
}

Material MaterialLibrary::find(const std::string& name, int line) {
    const auto found = entries_.find(name);
    if (found == entries_.end()) {
        if (!name.empty() && !lacksFile_) {
            warnings_.add("material", {translated("no material file defines {}", quotedWord(name)), mesh_, line},
                          fewWarnings);
        }
        return {.name = shown(name, mesh_, line), .defined = name.empty()};
    }
    const Entry& entry = found->second;
    Material material = entry.material;
    material.name = shown(name, mesh_, line);
    TextureSource& texture = material.texture;
    if (texture.name.empty()) {
        return material;
    }
    texture.file = findNamedFile(texture.name, {entry.library.parent_path(), mesh_.parent_path()});
    texture.name = shown(texture.name, entry.library, entry.textureLine);
    if (texture.file.empty()) {
        warnings_.add(
            "texture",
            {translated("the texture {} is missing", quotedWord(texture.name)), entry.library, entry.textureLine},
            fewWarnings);
        return material;
    }
    if (entry.movesTexture) {
        warnings_.add("texture option",
                      {translated("the texture's offset and scale are left out"), entry.library, entry.textureLine});
    }
    // The colour tints the texture. Programs that replace the one with the other write black, or none.
    if (!entry.hasColour || material.diffuse.isZero()) {
        material.diffuse.setOnes();
    }
    return material;
}

} // namespace yardwright
