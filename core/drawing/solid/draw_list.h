#pragma once

#include "core/drawing/solid/piece.h"

#include <unordered_map>

namespace yardwright {

/// sRGB and opacity, from 0 to 1.
using Rgba = Eigen::Vector4f;

// These three go to the graphics card as they are. Their positions are relative to the eye, so that floats are at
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

struct Batch {
    MeshPointer mesh;
    std::vector<Instance> instances;
};

/// All that one picture shows, apart from sky and ground.
class SolidDrawList {
public:
    SolidDrawList(Vec3 eye, double groundLevel) : eye_(std::move(eye)), groundLevel_(groundLevel) {}

    void add(const MeshPointer& mesh, const Place& place, const Rgba& tint);
    void add(const Solid& solid, const Rgba& tint);
    void add(const Line& line, const Stroke::Style& style);
    void add(const Strip& strip, Patch::Pattern pattern, const Rgba& colour);

    /// `rollBack` takes away all that was added after the last `mark`.
    void mark();
    void rollBack();

    [[nodiscard]] double groundLevel() const { return groundLevel_; }
    [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; } ///< One for each mesh.
    [[nodiscard]] const std::vector<Stroke>& strokes() const { return strokes_; }
    [[nodiscard]] const std::vector<Patch>& patches() const { return patches_; }

private:
    [[nodiscard]] Eigen::Vector3f fromEye(const Vec3& point) const { return (point - eye_).cast<float>(); }
    [[nodiscard]] Instance instanceAt(const Place& place, const Rgba& tint) const;
    std::vector<Instance>& instancesOf(const MeshPointer& mesh);

    Vec3 eye_;
    double groundLevel_;
    std::vector<Batch> batches_;
    std::unordered_map<const Mesh*, std::size_t> batchOfMesh_;
    std::vector<Stroke> strokes_;
    std::vector<Patch> patches_;
    std::vector<std::size_t> markedInstances_; ///< For each batch.
    std::size_t markedStrokes_ = 0;
    std::size_t markedPatches_ = 0;
};

} // namespace yardwright
