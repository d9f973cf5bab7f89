// What the 3D formats share: the walk through all of a scene's solids.
#pragma once

#include "core/base/progress.h"
#include "core/drawing/solid/shown_mesh.h"
#include "core/scene/scene.h"

namespace yardwright {

/// Takes the solids of one object after another.
class SolidSink {
public:
    virtual ~SolidSink() = default;

    /// Comes first. Most readers hold floats, so a scene far from the origin gets one close by, in whole kilometres.
    virtual void setOrigin(const Vec3& origin) = 0;
    virtual void beginObject(const std::string& name) = 0;
    virtual void add(const Solid& solid) = 0;

    /// One whose mesh other objects have too.
    virtual void addShared(const Solid& solid) { add(solid); }
    virtual void add(ShownMesh& mesh, const Place& place) = 0;
};

/// Every sleeper and wheel is written out, so larger scenes are refused at once.
struct SolidLimits {
    std::string_view file; ///< For messages: "an OBJ file".
    double track = 0.0;    ///< Metres.
    std::size_t vehicles = 0;
    std::size_t triangles = 0;   ///< Of scenery and bodies.
    double withSleepers = track; ///< Metres of track beyond which sleepers are left out, as they are most of a file.
};

/// Gives the sink the ground and all that stands on it. The result is a list of warnings.
Result<std::vector<std::string>> walkSolids(const Scene& scene, const SolidLimits& limits, SolidSink& sink,
                                            const Progress& progress);

/// "the model's origin is at ..."
std::string originNote(const Vec3& origin);

} // namespace yardwright
