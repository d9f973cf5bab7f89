#pragma once

#include <yardwright/mesh.h>

#include <optional>

namespace yw {

struct Sphere {
    Vec3 centre;
    double radius = 0.0;
};

struct TreeNode {
    Sphere sphere;
    std::size_t parent = 0; ///< Its index on the level above.
};

/// A rigid motion: first the rotation, which is a quaternion of any length but 0, and then the translation.
struct Pose {
    Vec3 translation;
    double qw = 1.0;
    double qx = 0.0;
    double qy = 0.0;
    double qz = 0.0;
};

/// Lengths are in the mesh's unit. With `count` or `protrusion`, the tree is a root and one level.
struct FitOptions {
    int branch = 8;
    int depth = 3;           ///< Levels below the root.
    int count = 0;           ///< If not 0, a flat set of so many.
    double protrusion = 0.0; ///< If not 0, a flat set of as few as stick out by at most this.
    bool solid = false;      ///< Cover the inside as well as the surface.
    double padding = 0.0;    ///< Cover all within this of the mesh too.
    int seed = 1;
    int threads = 0; ///< 0 uses every core. The result is the same on any number.
};

struct SaveOptions {
    std::string format;                  ///< As the command line names it. Empty takes it from the extension.
    std::string link = "link";           ///< What the robotics formats call the body.
    std::optional<double> metresPerUnit; ///< Those formats are in metres. By default the mesh's.
};

/// Ever more and tighter spheres over a mesh, in its unit and axes. Copies are cheap, and threads may share it.
///
/// Queries are about what each leaf has in common with its ancestors. None misses any of the mesh that the tree covers,
/// but only a `solid` tree covers the inside.
class YARDWRIGHT_API SphereTree {
public:
    /// The cover of every level is proven.
    static SphereTree fit(const Mesh& mesh, const FitOptions& options = {});

    /// Reads a `.sph` file of any program that belongs to the mesh.
    static SphereTree load(const std::filesystem::path& file, const Mesh& mesh);

    /// Writes `.sph` or `.json`, or the last level as `.urdf`, `.mjcf`, `.yml` or `.obj`; whole or not at all.
    void save(const std::filesystem::path& file, const SaveOptions& options = {}) const;

    /// The first holds only the root.
    [[nodiscard]] std::vector<std::vector<TreeNode>> levels() const;

    /// What was odd in the file that it was read from.
    [[nodiscard]] std::vector<Message> warnings() const;

    /// Whether it can be proven that the last level covers the mesh's surface.
    [[nodiscard]] bool coversSurface() const;

    [[nodiscard]] bool touches(const Sphere& sphere) const;

    /// Whether the two come within the margin of each other. The pose takes the other's coordinates to this one's.
    [[nodiscard]] bool touches(const SphereTree& other, const Pose& pose, double margin = 0.0) const;

    /// Never more than the distance to the spheres; 0 inside them.
    [[nodiscard]] double leastDistanceTo(const Vec3& point) const;

    /// How far a ray goes before it enters the spheres. The direction may have any length but 0.
    [[nodiscard]] std::optional<double> firstHit(const Vec3& origin, const Vec3& direction) const;

private:
    struct Data;

    explicit SphereTree(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> data_;
};

} // namespace yw
