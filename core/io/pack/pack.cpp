#include "core/io/pack/pack.h"

#include "core/io/input_file.h"
#include "core/io/pack/packing_list.h"
#include "core/io/refusal.h"
#include "core/io/scene_file.h"
#include "core/io/staged_file.h"

#include <fstream>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

/// The files and folders that have been made. Unless they are kept, they go with this.
class NewFiles {
public:
    NewFiles() = default;
    NewFiles(const NewFiles&) = delete;
    NewFiles& operator=(const NewFiles&) = delete;

    ~NewFiles() {
        for (std::error_code ignored; !made_.empty(); made_.pop_back()) {
            fs::remove(made_.back(), ignored);
        }
    }

    /// For a file that is about to be written. Makes the folders that lead to it.
    void prepare(const fs::path& file) {
        fs::path folder;
        for (const fs::path& name : file.parent_path()) {
            if (folder /= name; !fs::is_directory(folder) && fs::create_directory(folder)) {
                made_.push_back(folder);
            }
        }
        if (fs::exists(file)) { // On a disk that ignores letter case.
            throw std::system_error(EEXIST, std::generic_category());
        }
        made_.push_back(file);
    }

    void keep() { made_.clear(); }

private:
    std::vector<fs::path> made_;
};

/// Replaces a name wherever it stands alone, in OBJ, MTL, JSON or XML.
void replaceName(std::string& text, const std::string& from, const std::string& to) {
    const auto parts = [&text](std::size_t at) {
        return at >= text.size() || std::string_view(" \t\r\n\"<>").find(text[at]) != std::string_view::npos;
    };
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
        if (parts(at - 1) && parts(at + from.size())) {
            text.replace(at, from.size(), to);
        }
    }
}

/// Throws a std::system_error for what cannot be written.
Result<void> copyInto(const StagedFile& copy, const PackedFile& file, const std::function<void(std::size_t)>& count) {
    constexpr std::size_t largestText = 2000; // Megabytes, as for OBJ.
    if (!file.renames.empty()) {
        return readFile(file.source, largestText).map([&](std::string text) {
            count(text.size());
            // The parts of a binary glTF file have stated lengths.
            for (const auto& [from, to] : file.renames) {
                replaceName(text, from, text.starts_with("glTF") ? from : to);
            }
            copy.append(text);
        });
    }
    std::ifstream source(file.source, std::ios::binary);
    std::string block(1U << 20U, '\0');
    while (source.read(block.data(), std::ssize(block)).gcount() > 0) {
        copy.append({block.data(), static_cast<std::size_t>(source.gcount())});
        count(static_cast<std::size_t>(source.gcount()));
    }
    if (!source.eof() || source.bad()) {
        Error error = fail("cannot be read: {}", std::generic_category().message(errno)).value();
        error.file = file.source;
        return tl::unexpected(error);
    }
    return {};
}

Scene withPlaces(Scene scene, const PackingList& list, const fs::path& folder) {
    const auto move = [&]<typename Object>(Table<Object>& table) {
        for (const auto& [id, place] : list.places) {
            if (const auto old = table.find(id)) {
                Object moved = *old;
                moved.file = folder / place;
                table.put(std::move(moved));
            }
        }
    };
    move(scene.meshes);
    move(scene.pictures);
    move(scene.underlays);
    return scene;
}

bool isFree(const fs::path& folder) {
    std::error_code unreachable;
    return fs::is_directory(folder, unreachable) ? fs::is_empty(folder, unreachable) : !fs::exists(folder, unreachable);
}

std::string fileNameOf(std::string name) {
    std::ranges::replace(name, '/', '-');
    return name.find_first_not_of('.') == std::string::npos ? "scene" : name;
}

Result<ExportedFiles> pack(const Scene& scene, const fs::path& folder, const std::string& name,
                           const Progress& progress) {
    if (folder.empty() || !isFree(folder)) {
        return fail("a scene is packed into a new or an empty folder, so that nothing is replaced");
    }
    const PackingList list = packingListOf(scene, progress);
    double total = 1.0;
    double done = 0.0;
    for (const auto& [place, file] : list.files) {
        total += static_cast<double>(fs::file_size(file.source));
    }
    const auto count = [&](std::size_t bytes) {
        advanceOrRefuse(progress, (done += static_cast<double>(bytes)) / total);
    };
    const fs::path sceneFile = folder / (fileNameOf(name) + std::string(sceneExtension));
    ExportedFiles packed{{sceneFile}, list.warnings};
    NewFiles made;
    fs::path current;
    try {
        for (const auto& [place, file] : list.files) {
            made.prepare(current = packed.files.emplace_back(folder / place));
            StagedFile copy;
            copy.open(current);
            if (const Result<void> copied = copyInto(copy, file, count); !copied) {
                return failure(copied);
            }
            copy.close();
            copy.commit();
        }
        // The scene comes last, so that a folder which has it is whole, even after a crash.
        made.prepare(current = sceneFile);
    } catch (const std::system_error& error) {
        return tl::unexpected(unwritable(error, current));
    }
    return saveScene(withPlaces(scene, list, fs::canonical(folder)), sceneFile).map([&] {
        made.keep();
        return packed;
    });
}

} // namespace

Result<ExportedFiles> packScene(const Scene& scene, const fs::path& folder, const std::string& name,
                                const Progress& progress) {
    return guarded(folder.string(), [&] { return pack(scene, folder, name, progress); });
}

fs::path freeFolderIn(const fs::path& folder, const std::string& name) {
    const auto isFreeName = [&folder](const std::string& each) { return isFree(folder / each); };
    return isFree(folder) ? folder : folder / firstFreeName(fileNameOf(name), isFreeName);
}

} // namespace yardwright
