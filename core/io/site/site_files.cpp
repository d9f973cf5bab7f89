#include "core/io/site/site_files.h"

#include "core/base/plain_line.h"
#include "core/base/text.h"
#include "core/geometry/linework.h"
#include "core/io/catalogue.h"
#include "core/io/dxf/drawing.h"
#include "core/io/refusal.h"
#include "core/io/site/picture_file.h"
#include "core/io/site/world_file.h"
#include "core/scene/edits/site_edits.h"
#include "core/scene/layers.h"

#include <fmt/ranges.h>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

Linework lineworkOf(dxf::Drawing& drawing) {
    Linework linework{.tolerance = dxf::chordTolerance / drawing.metresInUnit};
    for (dxf::Layer& layer : drawing.layers) {
        Linework::Sheaf sheaf{layer.name};
        for (dxf::Path& path : layer.paths) {
            Linework::Stroke& stroke = sheaf.strokes.emplace_back(Linework::Stroke{std::move(path.points)});
            for (Vec2& point : stroke.points) {
                stroke.box.extend(point /= drawing.metresInUnit);
            }
            sheaf.box.extend(stroke.box);
        }
        if (!sheaf.strokes.empty()) {
            linework.layers.push_back(std::move(sheaf));
        }
    }
    return linework;
}

std::optional<Error> leftOutOf(const dxf::Drawing& drawing, const fs::path& path) {
    std::map<std::string, std::size_t> counts;
    int first = std::numeric_limits<int>::max();
    for (const dxf::Layer& layer : drawing.layers) {
        for (const auto& [kind, lines] : layer.leftOut) {
            counts[kind] += lines.size();
            first = std::min(first, lines.front());
        }
    }
    std::vector<std::string> words;
    for (const auto& [kind, count] : counts) {
        words.push_back(fmt::format("{} {}", count, kind));
    }
    return words.empty() ? std::nullopt
                         : std::optional(Error{
                               translated("an underlay shows lines only, and leaves out {}", fmt::join(words, ", ")),
                               path.string(), first});
}

template <typename Object>
Result<Scene> addOnOwnLayer(Scene scene, Object object) {
    object.layer = scene.nextId();
    return putOnSite(
        addLayer(std::move(scene), std::is_same_v<Object, Underlay> ? translated("Underlay") : translated("Picture")),
        object);
}

// These read the object's file anew, and leave all else as it is.

Result<void> reload(SitePicture& picture, const Progress& progress) {
    return guarded(picture.file.string(), [&] {
        picture.raster = readRaster(picture.file, progress);
        return Result<void>();
    });
}

Result<void> reload(Underlay& underlay, const Progress& progress) {
    // The unit only decides how finely arcs are followed.
    return loadUnderlay(underlay.file, {.encoding = underlay.encoding, .unit = unitOfLength(underlay.scale)}, progress)
        .map([&underlay](const LoadedUnderlay& loaded) { underlay.linework = loaded.underlay.linework; });
}

template <typename Visit, typename AnyScene>
void forEachFileTable(Visit visit, AnyScene& scene) {
    visit(scene.pictures);
    visit(scene.underlays);
}

} // namespace

const std::vector<std::string>& pictureExtensions() {
    static const std::vector<std::string> extensions{".png", ".jpg", ".jpeg", ".tif", ".tiff"};
    return extensions;
}

bool isPictureFile(const fs::path& path) {
    return std::ranges::count(pictureExtensions(), lowerCase(path.extension())) > 0;
}

Result<LoadedPicture> loadPicture(const fs::path& path, const Progress& progress) {
    LoadedPicture loaded{{.name = plainLine(path.stem().string()), .file = fs::absolute(path)}};
    return reload(loaded.picture, progress).map([&] {
        loaded.picture.width = loaded.picture.raster->width;
        loaded.picture.height = loaded.picture.raster->height;
        if (const fs::path worldFile = worldFileOf(path); !worldFile.empty()) {
            const Result<SitePicture> placed = placedByWorldFile(loaded.picture, worldFile);
            loaded.placed = placed.has_value();
            loaded.picture = placed.value_or(loaded.picture);
            if (!placed) {
                loaded.warnings.push_back(placed.error());
                loaded.warnings.back().cause += translated("; the world file was not used");
            }
        }
        return loaded;
    });
}

Result<LoadedUnderlay> loadUnderlay(const fs::path& path, const ImportOptions& options, const Progress& progress) {
    return guarded(path.string(), [&]() -> Result<LoadedUnderlay> {
        dxf::Drawing drawing = dxf::readDrawing(path, options, progress);
        LoadedUnderlay loaded{{.name = plainLine(path.stem().string()),
                               .file = fs::absolute(path),
                               .encoding = options.encoding,
                               .scale = drawing.metresInUnit,
                               .linework = std::make_shared<const Linework>(lineworkOf(drawing))},
                              drawing.warnings};
        if (loaded.underlay.linework->layers.empty()) {
            return fail("the drawing has no lines in its model space");
        }
        if (const std::optional<Error> leftOut = leftOutOf(drawing, path)) {
            loaded.warnings.push_back(*leftOut);
        }
        return loaded;
    });
}

Result<Scene> addPicture(Scene scene, SitePicture picture) {
    return addOnOwnLayer(std::move(scene), std::move(picture));
}

Result<Scene> addUnderlay(Scene scene, Underlay underlay) {
    return addOnOwnLayer(std::move(scene), std::move(underlay));
}

Result<LoadedScene> importPicture(const fs::path& path, const Progress& progress) {
    return loadPicture(path, progress).and_then([&](LoadedPicture loaded) {
        if (!loaded.placed) {
            loaded.warnings.push_back(
                {translated("no world file places it, so a pixel stands for a metre until it is scaled"),
                 path.string()});
        }
        return addPicture(emptyScene(), loaded.picture).map([&loaded](Scene scene) {
            return LoadedScene{std::move(scene), loaded.warnings};
        });
    });
}

Result<LoadedScene> importUnderlay(const fs::path& path, const ImportOptions& options, const Progress& progress) {
    if (options.up || !options.layers.empty()) {
        return fail("an underlay takes no up axis, and no roles for its layers");
    }
    return loadUnderlay(path, options, progress).and_then([](const LoadedUnderlay& loaded) {
        return addUnderlay(emptyScene(), loaded.underlay).map([&loaded](Scene scene) {
            return LoadedScene{std::move(scene), loaded.warnings};
        });
    });
}

Result<LoadedScene> withSiteFiles(LoadedScene loaded, const Progress& progress) {
    forEachFileTable(
        [&]<typename Object>(Table<Object>& table) {
            for (const auto& bare : Table<Object>(table)) {
                Object object = *bare;
                if (const Result<void> read = reload(object, {progress.stop}); !read) {
                    loaded.warnings.push_back(read.error());
                    loaded.warnings.back().cause +=
                        translated("; \"{}\" keeps its place, and can be relinked", object.name);
                }
                table.put(std::move(object));
            }
        },
        loaded.scene);
    return progress.stop.stop_requested() ? fail("cancelled") : Result<LoadedScene>(std::move(loaded));
}

Result<LoadedScene> relinked(Scene scene, Id id, const fs::path& path, const Progress& progress) {
    Result<void> read = fail("Select a picture or an underlay first");
    forEachFileTable(
        [&](auto& table) {
            if (const auto old = table.find(id)) {
                auto object = *old;
                object.file = fs::absolute(path);
                read = reload(object, progress);
                table.put(std::move(object));
            }
        },
        scene);
    return read.map([&scene] { return LoadedScene{std::move(scene)}; });
}

Result<void> protectSiteFiles(const Scene& scene, const std::vector<fs::path>& outputs) {
    Result<void> safe;
    forEachFileTable(
        [&](const auto& table) {
            for (const auto& object : table) {
                for (const fs::path& output : outputs) {
                    if (std::error_code absent; fs::equivalent(object->file, output, absent)) {
                        safe = tl::unexpected(Error{translated("this is the file of \"{}\", which lies under the "
                                                               "plan, and would be replaced; give the output "
                                                               "another name",
                                                               object->name),
                                                    output.string()});
                    }
                }
            }
        },
        scene);
    return safe;
}

} // namespace yardwright
