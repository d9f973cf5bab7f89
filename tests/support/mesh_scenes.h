#pragma once

#include "core/io/scene_meshes.h"
#include "core/scene/edits/mesh_edits.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

namespace yardwright {

/// An L of 12 m by 8 m, open to the north-east, and 4 m high. It has a magenta roof and textured walls.
inline const std::filesystem::path shedFile = YARDWRIGHT_TEST_FILES "/shed.obj";

/// A root and two children, of which the second is pinned.
inline SphereTree smallTree() {
    return {{{{{{600.0, 200.0, -400.0}, 750.0}}},
             {{{{300.1, 200.0, -400.0}, 1600.0 / 3.0}}, {{{900.0, 200.0, -200.0}, 420.0}, 0, true}}}};
}

/// The hump yard with the mesh "shed", which has the fit "Tree 1", stands as "shed 1" at (400, 40), and is the body of
/// "DE10_01".
inline Scene yardWithShed(const std::filesystem::path& file = shedFile) {
    Scene scene = must(addMesh(humpYard(), must(loadMesh(file, {})).mesh));
    const Id mesh = scene.lastId;
    scene = must(addScenery(scene, {.mesh = mesh, .east = 400.0, .north = 40.0}));
    scene = must(addFit(scene, {.mesh = mesh, .tree = smallTree()}));
    return must(setVehicleBody(scene, idOf(scene, "DE10_01"), mesh));
}

} // namespace yardwright
