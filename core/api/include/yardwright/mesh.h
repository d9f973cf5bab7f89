#pragma once

#include <yardwright/basics.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

namespace yw {

/// Indices of positions.
using Triangle = std::array<std::uint32_t, 3>;

/// Triangles in their file's own unit and axes. A mesh never changes, so copies are cheap and threads may share it.
class YARDWRIGHT_API Mesh {
public:
    /// It may be open, flat or of many parts, but needs a triangle.
    Mesh(const std::vector<Vec3>& positions, std::vector<Triangle> triangles);

    /// Reads OBJ, STL, PLY, COLLADA or glTF. The encoding is for an OBJ file that is not UTF-8.
    static Mesh load(const std::filesystem::path& file, const std::string& encoding = {});

    [[nodiscard]] std::vector<Vec3> positions() const;
    [[nodiscard]] std::vector<Triangle> triangles() const;

    /// 1 unless the file states its unit.
    [[nodiscard]] double metresPerUnit() const;

    /// What was odd in the file, or left out.
    [[nodiscard]] std::vector<Message> warnings() const;

    /// To the nearest point of the surface, from either side.
    [[nodiscard]] double distanceTo(const Vec3& point) const;
    [[nodiscard]] bool encloses(const Vec3& point) const;

private:
    friend class SphereTree;
    struct Data;

    explicit Mesh(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> data_;
};

} // namespace yw
