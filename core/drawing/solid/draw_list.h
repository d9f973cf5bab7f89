#pragma once

#include "core/drawing/solid/piece.h"

#include <optional>
#include <unordered_map>

namespace yardwright {

/// sRGB and opacity, from 0 to 1.
using Rgba = Eigen::Vector4f;

// These four go to the graphics card as they are. Their positions are relative to the eye, so that floats are at
// their most exact where the picture is, whatever the map coordinates.

struct Instance {
    Eigen::Matrix<float, 3, 4, Eigen::RowMajor> place;
    Rgba tint; ///< Mixed into the paint by its opacity.
};

/// A line with soft edges that faces the eye.
struct Stroke {
    struct Style {
        Rgba colour;
        float width = 0.0F;        ///< Metres.
        float leastPixels = 1.0F;  ///< It is drawn no thinner than this, but fainter to make up for it...
        float leastOpacity = 0.0F; ///< ...down to this share of its colour's opacity.
    };

    Style style;
    Eigen::Vector3f from;
    Eigen::Vector3f to;
};

/// A translucent patch that lies on the ballast.
struct Patch {
    enum class Pattern : std::uint8_t { Sleepers, Plain, Shadow };

    Rgba colour;
    std::array<Eigen::Vector3f, 4> corners; ///< The right edge from start to end, then the left edge.
    Eigen::Vector2f sleepers;               ///< As in `Strip`, less a whole number.
    float pattern = 0.0F;
};

/// A sphere that is found pixel by pixel, so that it is round at any size and costs two triangles.
struct Ball {
    enum class Style : std::uint8_t { Solid, Translucent, Wire };

    Rgba colour;
    Eigen::Vector3f centre;
    float radius = 0.0F;
};

using Plane = Eigen::Hyperplane<double, 3>;

/// How a picture of one object looks, which has a plain backdrop and a lamp by the eye in place of sky, ground and sun.
struct Studio {
    Paint top;
    Paint bottom;
    Ball::Style balls = Ball::Style::Solid;
    std::optional<Plane> section; ///< What lies on the eye's side of it is cut away.
};

struct Batch {
    MeshPointer mesh;
    std::vector<Instance> instances;
};

/// All that one picture shows, apart from sky and ground.
class SolidDrawList {
public:
    SolidDrawList(Vec3 eye, double groundLevel) : eye_(std::move(eye)), groundLevel_(groundLevel) {}
    SolidDrawList(Vec3 eye, Studio studio) : eye_(std::move(eye)), studio_(std::move(studio)) {}

    void add(const MeshPointer& mesh, const Place& place, const Rgba& tint);
    void add(const Solid& solid, const Rgba& tint);
    void add(const Line& line, const Stroke::Style& style);
    void add(const Strip& strip, Patch::Pattern pattern, const Rgba& colour);
    void addBall(const Vec3& centre, double radius, const Rgba& colour); ///< Only a studio shows these.

    /// `rollBack` takes away all that was added after the last `mark`.
    void mark();
    void rollBack();

    [[nodiscard]] double groundLevel() const { return groundLevel_; }
    [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; } ///< One for each mesh.
    [[nodiscard]] const std::vector<Stroke>& strokes() const { return strokes_; }
    [[nodiscard]] const std::vector<Patch>& patches() const { return patches_; }
    [[nodiscard]] const std::vector<Ball>& balls() const { return balls_; }
    [[nodiscard]] const std::optional<Studio>& studio() const { return studio_; } ///< Nothing for outdoors.

private:
    [[nodiscard]] Eigen::Vector3f fromEye(const Vec3& point) const { return (point - eye_).cast<float>(); }
    [[nodiscard]] Instance instanceAt(const Place& place, const Rgba& tint) const;
    std::vector<Instance>& instancesOf(const MeshPointer& mesh);

    Vec3 eye_;
    double groundLevel_ = 0.0;
    std::optional<Studio> studio_;
    std::vector<Batch> batches_;
    std::unordered_map<const Mesh*, std::size_t> batchOfMesh_;
    std::vector<Stroke> strokes_;
    std::vector<Patch> patches_;
    std::vector<Ball> balls_;
    std::vector<std::size_t> markedInstances_; ///< For each batch.
    std::size_t markedStrokes_ = 0;
    std::size_t markedPatches_ = 0;
    std::size_t markedBalls_ = 0;
};

} // namespace yardwright
