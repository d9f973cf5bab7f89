#pragma once

#include "core/io/site/site_files.h"
#include "tests/support/mesh_scenes.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/site_scenes.h"

namespace yardwright {

/// Makes a file, and the folders that lead to it.
inline std::filesystem::path deepFile(const ScratchFolder& folder, const std::string& name, const std::string& bytes) {
    std::filesystem::create_directories((folder / name).parent_path());
    return folder.file(name, bytes);
}

/// The yard with the shed, the picture "map" and the underlay "survey". Their files are in job/art and job/maps.
inline Scene yardWithFiles(const ScratchFolder& folder) {
    for (const std::string name : {"shed.obj", "shed.mtl", "shed.ppm"}) {
        deepFile(folder, "job/art/" + name, contentsOf(shedFile.parent_path() / name));
    }
    const Scene scene =
        must(addPicture(yardWithShed(folder / "job/art/shed.obj"),
                        must(loadPicture(deepFile(folder, "job/maps/map.tif", tiffOf(40, 20)))).picture));
    return must(addUnderlay(scene, must(loadUnderlay(deepFile(folder, "job/maps/survey.dxf", surveyDxf()))).underlay));
}

/// Without what was read from other files, which is never equal between two readings.
inline Scene withoutContents(Scene scene) {
    const auto clear = []<typename Object>(Table<Object>& table, auto contents) {
        for (const auto& loaded : Table<Object>(table)) {
            Object bare = *loaded;
            bare.*contents = nullptr;
            table.put(std::move(bare));
        }
    };
    clear(scene.meshes, &MeshAsset::model);
    clear(scene.pictures, &SitePicture::raster);
    clear(scene.underlays, &Underlay::linework);
    return scene;
}

} // namespace yardwright
