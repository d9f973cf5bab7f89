// Between the installed interface, in namespace yw, and the core.
#pragma once

#include "core/base/result.h"
#include "core/geometry/mesh_index.h"

#include <yardwright/mesh.h>

namespace yw {

namespace core = yardwright;

template <typename T>
T orThrow(core::Result<T> result) {
    if (!result) {
        throw Error({result.error().cause, result.error().file, result.error().line});
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Throws with the cause unless the condition holds.
void require(bool condition, const char* cause);

std::vector<Message> messagesOf(const std::vector<core::Error>& warnings);

/// Throws unless it is finite.
core::Vec3 inwards(const Vec3& point);
Vec3 outwards(const core::Vec3& point);

struct Mesh::Data {
    explicit Data(core::TriangleMesh triangles) : shape(std::move(triangles)), index(shape) {}
    Data(const Data&) = delete; // The index points at the shape.
    Data& operator=(const Data&) = delete;

    core::TriangleMesh shape;
    core::MeshIndex index;
    double metresPerUnit = 1.0;
    std::vector<Message> warnings;
};

} // namespace yw
